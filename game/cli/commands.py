"""What each command does. Each gives an exit status, or a Launch."""

from argparse import Namespace
from collections.abc import Callable, Sequence

from game.catalog import puzzles
from game.cli import printing
from game.cli.games import Named, games_named, mode_named, stored
from game.cli.streams import say
from game.core.errors import BadInput, complain, tell
from game.core.session import AnySession
from game.launch import Launch
from game.spreadsheet import as_csv


def play(args: Namespace) -> Launch:
    if mode := mode_named(args.game):
        return Launch(mode=mode, picture=_kept_picture(args, mode, (1, 1)))
    first = games_named(args.game)[0]
    with first.session() as session:
        grid = session.state.grid
    picture = _kept_picture(args, session.rules.mode, (grid.width, grid.height))
    return Launch(session, first.is_replay, picture=picture)


def show(args: Namespace) -> int:
    games = games_named(args.game)
    return _for_each_game(games, lambda game: printing.board(game, args.moves, args.json))


def solve(args: Namespace) -> int:
    games = games_named(args.game)
    if args.method:
        return _for_each_game(games, lambda game: printing.method(game, args.json))
    return _for_each_game(games, lambda game: printing.solution(game, args.time, args.json))


def review(args: Namespace) -> int:
    games = games_named(args.game)
    return _for_each_game(games, lambda game: printing.review(game, args.moves, args.json))


def export(args: Namespace) -> int:
    from game.export import Request, export  # only pictures pay for Pillow
    from game.export.class_set import check_set

    named = games_named(args.game)
    check_set(len(named), sum(game.rooms for game in named))
    games: list[AnySession] = []
    status = _for_each_game(named, games.append)
    if games:
        _check_picture(args, games[0].rules.mode)
        request = Request(args.output, args.picture, args.solution, args.count)
        export(games, request, lambda words: tell(f"warning: {words}"))
    return status


def scores(args: Namespace) -> int:
    with stored() as store:
        results, moves = store.results(), store.all_moves() if args.json or args.csv else None
    if args.csv:
        say(as_csv(results, moves or {}).removesuffix("\n"))
    else:
        printing.results(results, moves)
    return 0


def desktop(args: Namespace) -> int:
    from game.desktop import install, remove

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
    if args.picture and not any(p.takes_picture for p in puzzles() if p.mode == mode):
        raise BadInput(f"--picture does not apply to {mode} games")


def _kept_picture(args: Namespace, mode: str, shape: tuple[int, int]) -> str | None:
    if not args.picture:
        return None
    from game.pictures.library import keep
    from game.pictures.loading import load_picture

    _check_picture(args, mode)
    return keep(load_picture(args.picture), shape)


COMMANDS: dict[str, Callable[[Namespace], int | Launch]] = {
    command.__name__: command for command in (play, show, solve, review, export, scores, desktop)
}
