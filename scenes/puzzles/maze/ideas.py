"""What the player is told of each of Maze 2's ideas."""

from typing import NamedTuple

from game.core.language import later


class Idea(NamedTuple):
    title: str
    about: str
    rule: str
    picture: str
    world: int


IDEAS = {
    "doors": Idea(
        later("Doors"),
        later("Find each key in turn"),
        later("A key opens the door of its own colour and shape."),
        "ideas/key-1",
        1,
    ),
    "bridges": Idea(
        later("Bridges"),
        later("Cross over and under"),
        later("Go straight over a bridge, or straight under it. There is no turning there."),
        "ideas/bridge-across",
        2,
    ),
    "wind": Idea(
        later("Wind"),
        later("Some ways are one way"),
        later("You can pass a wind only the way that it points."),
        "ideas/wind-R",
        3,
    ),
    "ice": Idea(
        later("Ice"),
        later("Glide until you are stopped"),
        later("On ice you glide until a wall or plain floor stops you. It counts as one step."),
        "ideas/ice-icon",
        4,
    ),
    "portals": Idea(
        later("Portals"),
        later("In here, and out there"),
        later("A portal leads to the other with the same sign. To go back, step off and on."),
        "ideas/portal-1",
        5,
    ),
}
