"""The pale moth that flies across Night flight's sky."""

from assets.source.kit.canvas import Canvas, Fade, curve, loop, oval, petal

FOREWING = loop((70, 0), (130, -200), (70, -430), (-40, -520), (-170, -400), (-160, -200), (-30, 0))
HINDWING = loop(
    (0, 0), (-90, -240), (-270, -310), (-370, -220), (-470, -170), (-340, -100), (-170, 0)
)


def moth(c: Canvas, spread: float) -> None:
    """Seen from the side, flying to the right. Its wings are raised by `spread`, from 0 to 1."""
    c.mould(FOREWING * (0.9, 0.9 * spread) + (110, -20), "#9ca4e8", 24)
    c.mould(oval(-110, 50, 190, 78), "#e8dcf4", 50)
    for x in (-220, -160, -100):
        c.stroke(curve((x, 0), (x - 14, 50), (x, 105)), "#b8a4dc", 12)
    c.mould(HINDWING * (1, spread), Fade(("#d8ccff", "#b0d8f4")), 26)
    c.mould(FOREWING * (1, spread), Fade(("#fffdf0", "#d8f8ec", "#b0dcf4")), 28)
    for x, y, radius in ((-25, -330, 62), (-255, -195, 40)):
        for share, colour in ((1, "#a890e0"), (0.72, "#ffd878"), (0.34, "#fffdf0")):
            c.fill(oval(x, y * spread, radius * share, radius * share * spread), colour)
    for degrees in (12, 48):
        with c.at(220, -40, 1, degrees):
            c.stroke(curve((0, 0), (-4, -50), (0, -100)), "#f0c070", 13)
            c.mould(petal(150, 70) - (0, 70), "#ffdc90", 16)
    c.mould(oval(75, 40, 115, 100), "#fff8ec", 60)
    c.mould(oval(210, 25, 92), "#fff4e4", 55)
    c.fill(oval(240, 12, 30, 35), "#241c58")
    c.fill(oval(249, -1, 11), "#ffffff")
    c.fill(oval(212, 66, 24, 15), "#ffb0c0")
