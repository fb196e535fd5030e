"""A player's picture on a medal of their colour, by which they are known without reading."""

from game.player.players import Profile
from scenes.devices.events import Point
from scenes.ui import shapes
from scenes.ui.page import Page

SPRITES = {
    "seal": "residents/harbour-happy",
    "hedgehog": "residents/woodland-happy",
    "frog": "residents/pond-happy",
    "sheep": "residents/hills-happy",
    "mouse": "residents/hall-happy",
    "robot": "residents/space-happy",
    "octopus": "bosses/octopus",
    "peacock": "bosses/peacock",
}
"""The sprite of each of `players.PICTURES`."""
COLOURS = {
    "purple": "#9a4cf0",
    "teal": "#12a098",
    "pink": "#ee4c86",
    "blue": "#1c84f0",
    "orange": "#ec6a1e",
    "green": "#2c9c28",
}
"""The value of each of `players.COLOURS`. White lettering stands out on them all."""
PICTURE_SHARE = 0.86


def colour_of(profile: Profile) -> str:
    return COLOURS[profile.colour]


def place_portrait(page: Page, at: Point, side: float, profile: Profile) -> None:
    page.image(shapes.medal(page.px(side), colour_of(profile)), at)
    page.sprite(SPRITES[profile.picture], (at[0], at[1] - side * 0.03), side * PICTURE_SHARE)
