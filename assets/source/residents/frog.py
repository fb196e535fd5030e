"""The pond's resident: a frog who gardens, in a straw hat and dungarees, with a potted flower."""

from assets.source.blender.materials import GOLD, Material, Tones
from assets.source.blender.solids import Solid, ball, draped, group, lathe, place, tube
from assets.source.bosses.face import SIDES
from assets.source.bosses.trimmings import flipped
from assets.source.emblems import paints
from assets.source.emblems.forms import around, drum, stroke
from assets.source.hero.materials import soften
from assets.source.hero.melting import melted
from assets.source.residents import figure
from assets.source.residents.face import Face, faced
from assets.source.residents.moods import Mood
from assets.source.residents.tailoring import band, cloth, patch

SKIN = Material(Tones("#98e850", "#147838", "#2ca434", "#5ccc30", "#a8f058"), 0.45, 0.25, 0.54)
STRAW = Material(Tones("#ffd070", "#c07820", "#e4a438", "#fccc60", "#ffec9c"), 0.7, 0, 0.54)
DENIM = Material(Tones("#50a8ff", "#1840a8", "#2064d0", "#3890f0", "#70c0ff"), 0.7, 0, 0.5)
CLAY = Material(Tones("#ff9050", "#983010", "#c84c1c", "#ec7030", "#ffa060"), 0.6, 0.1, 0.5)
FACE = Face("#104420", "#f0a018", "#ff8c80", "#e8fc98c0", (205, -150), (305, 70), 90, 175, False)
TROUSERS = ((0, 0.03), (0.18, 0.03), (0.25, 0.14), (0.236, 0.2), (0.2, 0.21))


def _straw_hat() -> Solid:
    """Its brim is a coil of plaited straw."""
    coils = [band(0.15 + 0.03 * i, 0.021, -0.0003 * i * i, STRAW) for i in range(8)]
    crown = lathe(
        ((0, 0), (0.165, 0), (0.165, 0.02), (0.165, 0.14), (0.1, 0.19), (0, 0.19)), STRAW, 3
    )
    ribbon = place(drum(0.174, 0.04, cloth(paints.RED)), (0, 0.07, 0))
    return group(*coils, soften(crown), ribbon)


def _head(mood: Mood) -> Solid:
    bumps = [place(ball((0.118, 0.125, 0.11), SKIN), (0.143 * side, 0.1, 0.09)) for side in SIDES]
    jaw = place(ball((0.315, 0.18, 0.22), SKIN, 2.2), (0, -0.05, 0))
    head = faced(melted([jaw, *bumps], SKIN, figure.VOXEL), SKIN, FACE, mood)
    nostrils = [
        figure.stuck_on(ball(0.007, paints.INK), head, 0.024 * side, -0.01) for side in SIDES
    ]
    hat = place(_straw_hat(), (0, 0.215, -0.07), (-14, 0, -4))
    return figure.on_neck(mood, head, *nostrils, hat)


def _dungarees(wearer: Solid) -> Solid:
    bib = ((-0.11, 0.17), (0.11, 0.17), (0.1, 0.32), (-0.1, 0.32))
    pocket = ((-0.04, 0.15), (0.04, 0.15), (0.055, 0.225), (-0.055, 0.225))
    parts = [soften(lathe(TROUSERS, DENIM)), patch(bib, wearer, DENIM, DENIM)]
    parts.append(patch(pocket, wearer, DENIM, cloth(paints.YELLOW), 0.028))
    for side in SIDES:
        strap = draped(flipped(((0.075, 0.31), (0.09, 0.36), (0.1, 0.41)), side), wearer)
        parts.append(tube(strap, 0.021, DENIM))
        parts.append(figure.stuck_on(ball((0.02, 0.02, 0.035), GOLD), wearer, 0.075 * side, 0.3))
    return group(*parts)


def _potted_flower(mood: Mood) -> Solid:
    """A drooping bud, which opens for joy."""
    if mood is Mood.HAPPY:
        stem = stroke(((0, 0.1), (-0.01, 0.17), (0, 0.24)), 0.011, paints.GREEN)
        petals = [place(ball((0.03, 0.04, 0.016), paints.PINK), (0, 0.046, 0)) for _ in range(6)]
        bloom = place(group(around(petals), ball(0.029, paints.YELLOW)), (0, 0.255, 0.02))
    else:
        stem = stroke(((0, 0.1), (-0.02, 0.25), (0.04, 0.3), (0.07, 0.25)), 0.011, paints.GREEN)
        bloom = place(ball((0.03, 0.044, 0.03), paints.PINK), (0.078, 0.222, 0), (0, 0, 15))
    leaves = [
        place(ball((0.04, 0.018, 0.012), paints.GREEN), (0.036 * side, 0.155, 0), (0, 0, 28 * side))
        for side in SIDES
    ]
    pot = lathe(((0, 0), (0.058, 0), (0.062, 0.02), (0.078, 0.1)), CLAY)
    lip = place(drum(0.088, 0.022, CLAY), (0, 0.105, 0))
    return place(group(pot, lip, stem, bloom, *leaves), (0.36, 0, 0.14))


def _webbed_feet() -> Solid:
    toes = [
        soften(tube(((0.1 * side, 0.045, 0.12), (x * side, 0.03, z)), (0.042, 0.026, 0.033), SKIN))
        for side in SIDES
        for x, z in ((0.075, 0.26), (0.155, 0.25), (0.22, 0.19))
    ]
    return group(*toes)


def model(mood: Mood) -> Solid:
    body = figure.body(SKIN)
    arms = figure.arms(mood, SKIN, SKIN)
    return figure.whole(
        mood, body, _dungarees(body), _webbed_feet(), arms, _head(mood), _potted_flower(mood)
    )
