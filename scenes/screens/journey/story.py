"""The story's words: who lives in each world, what they want, and the names of the map's things."""

from typing import NamedTuple

from game.core.language import N_


class Resident(NamedTuple):
    """Someone who is waiting for their world's beacon."""

    name: str
    plea: tuple[str, ...]
    """The lines in which they say what they want."""
    thanks: str
    wish: str
    """The name of what comes to the map once the beacon is lit."""


RESIDENTS = {
    "harbour": Resident(
        N_("Sully the seal"),
        (
            N_("A light at last! Our lighthouse has gone out."),
            N_("My sister’s ship can’t find her way home."),
            N_("Follow any trail to the beacon, Pip, and light it!"),
        ),
        N_("Now my sister can see the way home! On to the woods, Pip!"),
        N_("The tall ship"),
    ),
    "woodland": Resident(
        N_("Mother Bramble"),
        (
            N_("My three eldest went out for berries."),
            N_("Then the lantern tree went dark, and they are lost."),
            N_("Light it, Pip, and they will see the way back."),
        ),
        N_("One, two, three! Here they come, all hungry. The pond needs you next."),
        N_("The picnic"),
    ),
    "pond": Resident(
        N_("Old Puddle"),
        (
            N_("I have tended one lotus for forty summers."),
            N_("It opens only by the pagoda’s light."),
            N_("I should so like to see it, just once."),
        ),
        N_("It was worth every summer. Now hurry to the hills, little light!"),
        N_("The giant lotus"),
    ),
    "hills": Resident(
        N_("Captain Woolly"),
        (
            N_("My crew are up there in the great balloon."),
            N_("They can’t land without the windmill’s lamp."),
            N_("And they ran out of sandwiches on Tuesday!"),
        ),
        N_("Now they can land! From up there they saw a glass spire. Go and see!"),
        N_("The great balloon"),
    ),
    "hall": Resident(
        N_("Miss Tinsel"),
        (
            N_("I cut ten thousand panes for this place."),
            N_("Without the spire’s light, every one is grey."),
            N_("Will you bring my colours back?"),
        ),
        N_("Oh, look at them all! Now look up, Pip: there is a beacon among the stars."),
        N_("The rainbow"),
    ),
    "space": Resident(
        N_("Bleep"),
        (
            N_("Beep. My best friend is a star."),
            N_("When our beacon went out, she thought it was bedtime."),
            N_("Please light it. It is very quiet without her."),
        ),
        N_("She is awake! Beep, beep, beep! That is how a robot sings."),
        N_("The star"),
    ),
}
"""Each world's resident, by the world's name."""

THINGS = {
    "harbour": (
        N_("Sandcastle"),
        N_("Fish stall"),
        N_("Tugboat"),
        N_("Little whale"),
        N_("Big wheel"),
    ),
    "woodland": (
        N_("Campfire"),
        N_("Acorn stall"),
        N_("Leaf boat"),
        N_("Owl house"),
        N_("Snail carousel"),
    ),
    "pond": (N_("Cranes"), N_("Koi kites"), N_("Water gate"), N_("Dragon boat"), N_("Tea house")),
    "hills": (N_("Scarecrow"), N_("Flower cart"), N_("Kites"), N_("Maypole"), N_("Airship")),
    "hall": (N_("Rose arch"), N_("Harp"), N_("Swan boat"), N_("Aviary"), N_("Carousel")),
    "space": (N_("Rover"), N_("Lander"), N_("Orrery"), N_("Space station"), N_("Great rocket")),
}
"""The names of the things that stars bring to each world's map, in the order that they come."""
