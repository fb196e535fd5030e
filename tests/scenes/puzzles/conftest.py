import pytest


@pytest.fixture
def drawn(player, monkeypatch):
    """A function that paints, and lists each art's name, frame, place and style in order."""
    calls = []
    canvas = player.app.canvas
    draw = canvas.draw

    def record(art, at, frame=0, **style):
        name = art.args[0] if art.slow else art.make.__name__
        calls.append((str(name).rpartition("/")[2], frame, at, style))
        draw(art, at, frame, **style)

    def paint(*prefixes):
        calls.clear()
        player.app.presenter.paint()
        return [call for call in calls if call[0].startswith(prefixes)]

    monkeypatch.setattr(canvas, "draw", record)
    return paint
