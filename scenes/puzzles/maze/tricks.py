"""What the player is told of each of Maze 2's ideas."""

from typing import NamedTuple

from game.core.language import N_


class Trick(NamedTuple):
    title: str
    about: str
    rule: str
    picture: str
    world: int


TRICKS = {
    "doors": Trick(
        N_("Doors"),
        N_("Find each key in turn"),
        N_("A key opens the door of its own colour and shape."),
        "ideas/key-1",
        1,
    ),
    "bridges": Trick(
        N_("Bridges"),
        N_("Cross over and under"),
        N_("Go straight over a bridge, or straight under it. There is no turning there."),
        "ideas/bridge-across",
        2,
    ),
    "wind": Trick(
        N_("Wind"),
        N_("Some ways are one way"),
        N_("You can pass a wind only the way that it points."),
        "ideas/wind-R",
        3,
    ),
    "ice": Trick(
        N_("Ice"),
        N_("Glide until you are stopped"),
        N_("On ice you glide until a wall or plain floor stops you. It counts as one step."),
        "ideas/ice-icon",
        4,
    ),
    "portals": Trick(
        N_("Portals"),
        N_("In here, and out there"),
        N_("A portal leads to the other with the same sign. To go back, step off and on."),
        "ideas/portal-1",
        5,
    ),
}
