"""Photos to play with, and the steps that add and remove them."""

from PIL import Image

from game.pictures.library import cropped_jpeg


def jpeg(colour="blue"):
    """A square photo of one colour, as the Album would keep it."""
    return cropped_jpeg(Image.new("RGB", (90, 90), colour), (3, 3))


def play_photo(player, path, colour="red"):
    """Save a photo of one colour at `path`, drop it on the window, and press Play."""
    Image.new("RGB", (90, 90), colour).save(path)
    player.drop(path)
    player.until(lambda: player.screen == "Cropping")
    player.press("Play")
    player.until(lambda: player.screen in ("Play", "Confirm"))


def remove_newest_photo(player):
    player.nav.go_home()
    player.press("Album")
    player.press("My photo")
    player.press("Remove")
    player.press("Yes")
