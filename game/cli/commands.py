"""What each command does. Each gives an exit status, or a Launch."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.catalog import PUZZLES
from game.cli import printing
from game.cli.games import Named, games_named, mode_named, stored
from game.cli.streams import say
from game.core.errors import BadInput, complain, tell
from game.core.puzzle import ExportRequest
from game.core.session import AnySession
from game.files.spreadsheet import as_csv
from game.launch import Launch
from game.player import players
from game.system.writing import write_whole

if TYPE_CHECKING:
    from PIL.Image import Image


def play(args: Namespace) -> Launch:
    if mode := mode_named(args.game):
        launch, photo, shape = Launch(mode=mode), _photo(args, mode), (1, 1)
    else:
        first = games_named(args.game)[0]
        with first.session() as session:
            launch, shape = Launch(session, first.is_replay), session.state.grid[:2]
        photo = _photo(args, session.rules.mode) or first.photo
    is_new = args.player is not None and not players.find(args.player)
    player = players.add(args.player) if is_new else players.named(args.player)
    if photo:
        from game.pictures.library import cropped_jpeg, keep

        launch = launch._replace(picture=keep(cropped_jpeg(photo, shape), player.id))
    return launch._replace(player=player)


def show(args: Namespace) -> int:
    games = games_named(args.game, args.player)
    return _for_each_game(games, lambda game: printing.board(game, args.moves, args.json))


def solve(args: Namespace) -> int:
    games = games_named(args.game, args.player)
    if args.method:
        return _for_each_game(games, lambda game: printing.method(game, args.json))
    return _for_each_game(games, lambda game: printing.solution(game, args.time, args.json))


def review(args: Namespace) -> int:
    games = games_named(args.game, args.player)
    return _for_each_game(games, lambda game: printing.review(game, args.moves, args.json))


def export(args: Namespace) -> int:
    from game.files.paper.header import Header  # only an export pays for the font's import

    named = games_named(args.game, args.player)
    for mode in {game.mode for game in named if game.mode}:
        PUZZLES[mode].check_export_size(len(named), sum(game.cells for game in named))
    games: list[AnySession] = []
    status = _for_each_game(named, games.append)
    if not games:
        return status
    mode, *other_modes = sorted({game.rules.mode for game in games})
    if other_modes:
        raise BadInput(f"one file cannot hold both {' and '.join([mode, *other_modes])} games")
    _check_picture(args, mode)
    Header(args.title).check()
    request = ExportRequest(
        args.output,
        warn=lambda warning: tell(f"warning: {warning}"),
        picture=args.picture,
        photo=named[0].photo,
        with_solution=args.solution,
        set_size=args.count,
        title=args.title,
        per_page=args.per_page,
    )
    write_whole(args.output, PUZZLES[mode].export(games, request))
    return status


def scores(args: Namespace) -> int:
    with stored(args.player) as store:
        results, moves = store.results(), store.all_moves() if args.json or args.csv else None
    if args.csv:
        say(as_csv(results, moves or {}).removesuffix("\n"))
    else:
        printing.results(results, moves)
    return 0


def desktop(args: Namespace) -> int:
    from game.system.desktop import install, remove

    say(install() if args.action == "install" else remove())
    return 0


def _for_each_game(games: Sequence[Named], action: Callable[[AnySession], None]) -> int:
    """A bad game is reported, and the others still run."""
    status = 0
    for named in games:
        try:
            with named.session() as session:
                action(session)
        except BadInput as error:
            status = complain(error)
    return status


def _check_picture(args: Namespace, mode: str) -> None:
    if args.picture and not PUZZLES[mode].takes_picture:
        raise BadInput(f"--picture does not apply to {mode} games")


def _photo(args: Namespace, mode: str) -> "Image | None":
    if not args.picture:
        return None
    from game.pictures.loading import load_picture

    _check_picture(args, mode)
    return load_picture(args.picture)


COMMANDS: dict[str, Callable[[Namespace], int | Launch]] = {
    command.__name__: command for command in (play, show, solve, review, export, scores, desktop)
}
