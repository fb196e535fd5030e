"""What the map has yet to show a player: the story's scenes, and the things that they have won."""

from enum import Enum, auto
from typing import NamedTuple

from game.player.progress import Progress
from game.player.settings import Settings
from scenes.ui.look import WORLDS


class Subject(Enum):
    """What a piece of news is."""

    OPENING = auto()
    PLEA = auto()
    BEACON = auto()
    WISH = auto()
    THING = auto()
    ENDING = auto()


class News(NamedTuple):
    """One scene or arrival. Once it has been shown, its `key` is kept among the tips' keys."""

    subject: Subject
    world: str = ""
    number: int = 0
    """Which of its world's things it is, from 0."""

    @property
    def key(self) -> str:
        return f"story-{self.subject.name.lower()}-{self.world}-{self.number}"


def earned_news(progress: Progress, world: int) -> list[News]:
    """All that a world's map has to show for this progress, in order.

    There is nothing until a level has been played, so that no story stands before the first board.
    """
    if not progress.has_begun:
        return []
    name = WORLDS[world].name
    news = [News(Subject.OPENING)]
    if progress.is_lit(world):
        news += [News(Subject.BEACON, name), News(Subject.WISH, name)]
    else:
        news.append(News(Subject.PLEA, name))
    news += [News(Subject.THING, name, number) for number in range(progress.things_in(world))]
    if progress.has_ended:
        news.append(News(Subject.ENDING))
    return news


def unseen_news(progress: Progress, world: int, settings: Settings) -> list[News]:
    return [news for news in earned_news(progress, world) if news.key not in settings.taught]
