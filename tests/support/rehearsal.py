"""A game with no display says where to click in a real window, and what that should then show."""

from contextlib import closing

from PIL import ImageChops, ImageStat

from tests.support.desktop import eventually
from tests.support.player import Player

POINTS = 800, 500


def rehearse(size, *labels):
    """The place of each label as it is pressed, and the picture after the last."""
    with closing(Player()) as player:
        player.data.change(reduced_motion=True)
        player.resize(*size)
        places = []
        for label in labels:
            places.append(
                next(tuple(map(round, at)) for words, at in player.words() if words == label)
            )
            player.press(label)
            player.wait(1, 0.25)
        picture = player.photographed()
        player.resize(*POINTS)  # the size that the real window then opens at
    return places, picture


class Sharpness:
    """Clicks land, and the window is as one drawn at `scale` rather than one stretched to it."""

    def __init__(self, scale):
        self.size = tuple(round(side * scale) for side in POINTS)
        self.places, self.crisp = rehearse(self.size, "More", "Settings", "Game", "Keys")
        self.stretched = rehearse(POINTS, "More", "Settings", "Game", "Keys")[1].resize(self.size)

    def check(self, desktop):
        def error(picture):
            assert picture.size == self.size
            return sum(
                ImageStat.Stat(ImageChops.difference(picture.convert("RGB"), self.crisp)).rms
            )

        desktop.launch(title="Gridfall")
        desktop.click(self.places)
        eventually(lambda: error(desktop.screenshot()) < error(self.stretched) / 3)
