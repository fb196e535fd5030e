"""What the player is told of each of a maze's tricks and extras."""

from typing import NamedTuple

from game.core.language import N_


class Trick(NamedTuple):
    title: str
    description: str
    """The line on its card."""
    rule: str
    """How it works, as its tip and the help say."""
    picture: str
    world: int
    """The number of the world that a maze with this trick is shown in."""


TRICKS = {
    "doors": Trick(
        N_("Doors"),
        N_("Find each key"),
        N_("A key opens the door of its own colour and shape."),
        "dioramas/tricks/key-1",
        world=1,
    ),
    "bridges": Trick(
        N_("Bridges"),
        N_("Over and under"),
        N_("Go straight over a bridge, or straight under it. There is no turning there."),
        "dioramas/tricks/icon-bridge",
        world=2,
    ),
    "wind": Trick(
        N_("Wind"),
        N_("One way only"),
        N_("You can pass a wind only the way that it points."),
        "dioramas/tricks/icon-wind",
        world=3,
    ),
    "ice": Trick(
        N_("Ice"),
        N_("Glide to a stop"),
        N_("On ice you glide until a wall or plain floor stops you. It counts as one step."),
        "dioramas/tricks/icon-ice",
        world=4,
    ),
    "portals": Trick(
        N_("Portals"),
        N_("In here, out there"),
        N_("A portal leads to the other with the same sign. To go back, step off and on."),
        "dioramas/tricks/icon-portal-1",
        world=5,
    ),
}


class Extra(NamedTuple):
    """An option that changes the whole maze, and that any maze has room for."""

    title: str
    description: str
    picture: str


EXTRAS = {
    "loops": Extra(N_("Loops"), N_("More than one way"), "cards/giant"),
    "fog": Extra(N_("Night walk"), N_("See only by Pip’s lamp"), "cards/night"),
    "gems": Extra(N_("Gems"), N_("Collect them all"), "cards/hunt"),
}
