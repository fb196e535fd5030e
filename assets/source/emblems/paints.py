"""The toys' colours."""

from dataclasses import replace

from assets.source.blender.materials import Material, Tones


def matt(material: Material) -> Material:
    """The same colour with no shine, and with deeper shadows."""
    return replace(material, roughness=0.7, coat=0, glow=0.42)


RED = Material(Tones("#ff5038", "#98001e", "#c8041e", "#f41c2a", "#ff5a4c"))
ORANGE = Material(Tones("#ffa040", "#b83800", "#e45800", "#ff8410", "#ffb444"))
YELLOW = Material(Tones("#ffd040", "#e87800", "#ffa400", "#ffd010", "#fff04c"))
GREEN = Material(Tones("#78dc28", "#087020", "#189814", "#44c414", "#98ec38"))
TEAL = Material(Tones("#40e8d0", "#00606c", "#008c90", "#0cc0b4", "#68f0d8"))
BLUE = Material(Tones("#30c0ff", "#0838c0", "#0860e8", "#1094ff", "#50d0ff"))
SKY = Material(Tones("#a0ecff", "#2080e0", "#38a8f4", "#68ccff", "#b0f0ff"))
NAVY = Material(Tones("#3848b0", "#101448", "#1a2068", "#28348c", "#4860c8"))
INK = Material(Tones("#383860", "#08081c", "#101028", "#1c1c38", "#3c3c60"))
GLASS = Material(Tones("#e0f8ff", "#78c0f0", "#a0dcfc", "#ccf0ff", "#f4fdff"))
PURPLE = Material(Tones("#d860ff", "#4c10a8", "#7418d4", "#a838f8", "#dc84ff"))
PINK = Material(Tones("#ff90d0", "#b00860", "#e82088", "#ff58ac", "#ffb0dc"))
POLISHED_GOLD = Material(
    Tones("#ffc030", "#b04400", "#e87c00", "#ffc410", "#fff060"), roughness=0.3, glow=0.5
)
CREAM = Material(Tones("#ffe8c0", "#c89058", "#e8c088", "#ffeccc", "#fffaec"), glow=0.5)
STEEL = Material(Tones("#b8d0f8", "#404c88", "#6878b0", "#a0b4dc", "#e4f0ff"), glow=0.48)
WOOD = Material(Tones("#e08838", "#70300c", "#a04c14", "#d07c28", "#f4ac50"), coat=0.3, glow=0.45)
DARK_WOOD = replace(WOOD, tones=Tones("#a85020", "#401408", "#642810", "#8c4018", "#b86428"))
SAND = matt(Material(Tones("#f8c070", "#b06828", "#d89448", "#f4c470", "#ffdf98")))
GRASS = matt(Material(Tones("#58b828", "#106424", "#248c1c", "#50b81c", "#8cdc30")))
