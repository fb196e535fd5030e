"""Space: a moon's launch pad, under a nebula and a ringed planet."""

import numpy as np

from assets.source.illustrations.rocket import comet
from assets.source.kit.canvas import Canvas, oval, rect, star

from .lighting import (
    FOCUS,
    Field,
    Patch,
    bell,
    blend,
    bloom,
    chance,
    ease,
    is_tall,
    noise,
    ramp,
    rgb,
    sunlight,
    survey,
    whole,
    wings,
)
from .space_craft import boulders, crystals, dome, launch_pad, saucer

HORIZON, EYE = 690, 250
DUST = ("#100e48", "#2c2c88", "#7464c4", "#dca8dc", "#fff0dc")


def paint(c: Canvas) -> None:
    hero, landmark = wings(c)
    nebula(c)
    stars(c)
    galaxy(c)
    with c.at(*((landmark - 30, 120, 0.85) if is_tall(c) else (landmark - 10, 205, 1.25)), -20):
        ringed_planet(c)
    with c.at(c.width / 2, 0):
        for x, y, scale in (
            (-590, 630, 0.72),
            (-110, 200, 0.26),
            (960, 420, 0.4),
            (-980, 220, 0.5),
        ):
            with c.at(x, y, scale):
                globe(c, living=x == -590)
        with c.at(-230, 95, 0.5, -16):
            comet(c)
    with c.at(c.width / 2, HORIZON):
        moon(c)
    for x, y, scale in ((-250, 790, 0.5), (-330, 805, 0.34), (270, 820, 0.7), (400, 835, 0.42)):
        with c.at(landmark + x, y, scale):
            dome(c)
    with c.at(*((landmark + 30, 900, 0.72) if is_tall(c) else (landmark, 800, 1))):
        launch_pad(c)
    for left, y, scale in (
        (hero - 290, 985, 1.5),
        (hero - 600, 1010, 1.9),
        (hero + 1330, 1030, 1.3),
        (hero + 580, 1020, 0.6),
    ):
        with c.at(left, y, scale):
            boulders(c)
    for left, y, scale, colour in (
        (hero + 190, 880, 0.4, "#ff60c0"), (hero - 165, 925, 1, "#30d8f0"),
        (hero - 215, 1015, 0.75, "#c060ff"), (hero - 520, 960, 1.3, "#ff60c0"),
        (c.width - 30, 1015, 0.9, "#30d8f0"), (hero + 640, 985, 0.45, "#30d8f0"),
    ):  # fmt: skip
        with c.at(left, y, scale):
            crystals(c, colour)
    bloom(c, 0.35, "#10086c")


def nebula(c: Canvas) -> None:
    p = whole(c, 0.35)
    x, y = p.x - c.width / 2, p.y
    u = x / 300 + 1.1 * noise(x / 260 + 5, y / 260, 4)
    v = y / 260 + 1.1 * noise(x / 260, y / 260 + 9, 4)
    gas, lit = noise(u, v, 6), noise(u - 0.06, v - 0.08, 5)
    band = bell(y - 400 - x * 0.16 - 90 * np.sin(x / 260), 290)
    density = ease(gas, 0.22, 0.85) * band * (0.55 + 0.5 * ease(np.abs(x), 150, 600))
    density += (gas - lit) * 1.3 * density + 0.12 * band
    warm = ramp(density, "#000000", "#381058", "#981c78", "#f05888", "#ffc0a0")
    cool = ramp(density, "#000000", "#081c60", "#0858a0", "#18b0c0", "#b0ffe8")
    glow = blend(warm, cool, ease(x + 700 * (gas - 0.5), -250, 450))
    night = ramp(y / 760, "#0a0a38", "#161058", "#24147c", "#4c2098")
    night = blend(night, "#e068c0", bell(y - 760, 130) * 0.7)
    p.paint(1 - (1 - night) * (1 - glow))


def stars(c: Canvas) -> None:
    for _ in range(int(c.width * 0.9)):
        spot = oval(
            c.random.uniform(0, c.width),
            c.random.uniform(0, 740),
            0.4 + c.random.random() ** 5 * 1.4,
        )
        c.fill(spot[::10], c.random.choice(("#ffffffe0", "#ffe0a0b0", "#a8e0ffb0", "#ffffff70")))
    for _ in range(int(c.width / 70)):
        with c.at(
            c.random.uniform(0, c.width), c.random.uniform(0, 600), c.random.uniform(0.35, 1.1)
        ):
            c.glow(0, 0, 34, c.random.choice(("#80c8ffa0", "#ff98e0a0")))
            c.fill(star(4, 16, 2), "#ffffff")


def galaxy(c: Canvas) -> None:
    with c.at(c.width / 2 + 60, 400, 1, -24):
        p = Patch(c, oval(0, 0, 230, 100), 0.4)
        out, turn = np.hypot(p.x, p.y * 2.4), np.arctan2(p.y * 2.4, p.x)
        arms = (0.5 + 0.5 * np.sin(2 * turn - 5 * np.log(out + 12))) ** 2
        dust = arms * (0.4 + noise(p.x / 9, p.y / 6, 3)) * bell(out, 115) * 0.6
        p.paint(ramp(out / 150, "#fff4dc", "#ffb0e0", "#90c0ff"), dust + bell(out, 34) * 0.8)


def daylit(p: Patch, surface: Field, air: str) -> Field:
    """A ball of radius 100, with a soft night side and air that shines at its edge."""
    front = np.sqrt(np.maximum(0, 1 - (p.x**2 + p.y**2) / 1e4))
    sun = 0.5 * front - 0.006 * p.x - 0.0062 * p.y
    colour = surface * ramp(
        sun * 0.85 + 0.25, "#241c68", "#483090", "#b880b8", "#fce8e0", "#ffffff"
    )
    return blend(colour, air, (1 - front) ** 2.5 * 0.9 + ease(sun, 0.8, 1.1) * 0.2)


def globe(c: Canvas, living: bool) -> None:
    air = "#80e0ff" if living else "#ffa8e0"
    c.glow(0, 0, 190, air + "c0")
    p = Patch(c, oval(0, 0, 100))
    bulge = 55 + np.sqrt(np.maximum(0, 1e4 - p.x**2 - p.y**2)) * 0.55
    u, v = p.x / bulge * 2.2 + c.random.uniform(0, 99), p.y / bulge * 2.2
    land = noise(u, v, 5)
    surface = ramp(land, "#6830a0", "#c058b0", "#ff9880", "#ffe0b0")
    if living:
        sea = ramp(land * 1.9, "#1038b0", "#1860e0", "#30c0f0")
        surface = blend(sea, ramp(land * 3 - 1.5, "#38c060", "#e8e070"), ease(land, 0.52, 0.535))
        surface = blend(surface, "#ffffff", ease(noise(u + land * 2, v * 2.4 + 7, 4), 0.54, 0.7))
    p.paint(daylit(p, surface, air))


def ringed_planet(c: Canvas) -> None:
    c.glow(0, 0, 210, "#ff98a0b0")
    p = Patch(c, oval(0, 0, 100))
    latitude = p.y - 0.27 * np.sqrt(np.maximum(0, 1e4 - p.x**2 - p.y**2))
    storms = latitude + 9 * noise(p.x / 26, latitude / 9, 4)
    bands = noise(storms / 13 + 40, storms * 0, 3) * 1.5 - 0.22
    surface = ramp(bands, "#d8406c", "#ff7c40", "#ffb850", "#fff0c8")
    shadow = bell(np.hypot(p.x, (p.y - 9) / 0.27) - 150, 26) * (p.y > 0)
    p.paint(daylit(p, blend(surface, "#581868", shadow * 0.6), "#ffc8d8"))
    p = Patch(c, oval(0, 0, 200, 56))
    radius = np.hypot(p.x, p.y / 0.27)
    grooves = noise(radius / 3.2, radius * 0, 2)
    colour = ramp((radius - 122) / 70, "#e070c0", "#ffd8b0", "#fff4e0", "#80e8e8", "#5890f0")
    colour = blend(colour, "#281868", ease(p.x, 135, 85) * ease(p.y, -2, -14) * (p.x > 0) * 0.75)
    cover = ease(radius, 120, 126) * ease(radius, 192, 189) * (1 - 0.9 * bell(radius - 166, 2.6))
    p.paint(colour, cover * (0.6 + 0.5 * grooves) * ((p.y > 0) | (np.hypot(p.x, p.y) > 100)))


def craters(x: Field, z: Field, size: float) -> Field:
    """At most one in each square of a grid."""
    v = z / size
    u = x / size + chance(v, v * 0) * 9
    radius = 0.1 + 0.17 * chance(u, v)
    out = np.hypot(u % 1 - 0.4 - 0.2 * chance(u + 9, v), v % 1 - 0.5) / radius
    depth = 0.16 * bell(out - 1, 0.2) - 0.3 * ease(out, 1, 0.35)
    return np.asarray(depth * radius * size * (chance(v, u + 5) > 0.35))


def regolith(x: Field, z: Field) -> Field:
    crags = sum(
        (1 - np.abs(2 * noise((x + z / 2) / size + 4, (z - x / 2) / size) - 1)) * size
        for size in (900, 380, 150)
    )
    ranges = (crags / 1430) ** 2 * bell(z - 4700, 950) * (260 + np.abs(x).clip(0, 3200) / 8)
    great = craters(x, z, 430)
    small = craters(x, z, 150) * ease(z, 2200, 1300) * bell(great, 14)
    plain = 36 * noise(x / 300, z / 300, 2) + great + small
    return np.asarray(ranges + plain)


def moon(c: Canvas) -> None:
    p = Patch(c, rect(-c.width / 2, -130, c.width, 440), 0.55)
    z, seen = survey(p, regolith, EYE, 560, 5600)
    x = p.x * z / FOCUS
    light = np.tanh(sunlight(regolith, x, z, 4) * 1.8)
    pool = bell(np.hypot((p.x + c.width / 2 - wings(c)[0]) / 300, (p.y - 255) / 85), 1)
    grit = noise(x / 60, z / 60, 2) * 0.1 + noise(x / 3, z / 6) * 0.05
    colour = ramp(0.38 + 0.42 * light + grit + 0.34 * pool - 0.2 * ease(p.y, 200, 320), *DUST)
    colour += rgb("#0878a0") * ease(light, -0.5, -1)[..., None] * 0.3
    from_pad = np.hypot((p.x + c.width / 2 - wings(c)[1]) / 330, (p.y - 130) / 70)
    colour += rgb("#ff9050") * bell(from_pad, 1)[..., None] * 0.3
    colour = blend(colour, "#ff90c8", ease(z, 1400, 3600) * ease(light, 0, 0.8) * 0.6)
    p.paint(
        blend(colour, "#7848c0", ease(z, 1500, 4200) * (0.25 + 0.45 * ease(p.y, -40, 60))), seen
    )


def paint_life(c: Canvas, frame: int) -> None:
    """A saucer, whose lights chase round its rim."""
    with c.at(500, 540, 5.6, 8):
        saucer(c, frame)
