"""What each command does. Each takes the parsed arguments, and returns an exit status or Launch."""

import json
from argparse import Namespace
from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING

from game.catalog import PUZZLES
from game.cli import printing
from game.cli.games import NamedGame, games_named, mode_named, open_store
from game.cli.streams import print_line
from game.core.errors import BadInput, print_error, quoted, report_bad_input
from game.core.puzzle import ExportRequest
from game.core.session import AnySession
from game.files.spreadsheet import as_csv
from game.launch import Launch
from game.player import daily, players
from game.system.writing import write_atomically

if TYPE_CHECKING:
    from PIL.Image import Image

SQUARE = (1, 1)
"""The shape to which a photo is cropped when the board's is not yet known."""


def play(args: Namespace) -> Launch:
    """Return what the window should open: a mode, or the first game that GAME names.

    A player with a new name is added, and any photo is kept among that player's pictures.
    """
    if mode := mode_named(args.game):
        launch = Launch(mode=mode)
        shape = SQUARE
        photo = _load_picture_flag(args, mode)
    else:
        game = games_named(args.game)[0]
        with game.session() as session:
            launch = Launch(session, game.is_replay, replay_by=game.player)
            shape = (session.state.grid.width, session.state.grid.height)
        photo = _load_picture_flag(args, session.rules.mode) or game.photo
    if args.versus is not None:
        _check_two_can_play(launch)
    player = _find_or_add_player(args.player)
    if args.versus is not None:
        launch = launch._replace(versus=_find_or_add_player(args.versus))
        if launch.versus == player:
            raise BadInput(f"--versus needs a player other than {quoted(player.name)}")
    if photo:
        from game.pictures.library import cropped_jpeg, keep_photo

        launch = launch._replace(picture=keep_photo(cropped_jpeg(photo, shape), player.id))
    return launch._replace(player=player)


def show(args: Namespace) -> int:
    """Print each game's board after --moves, and return the exit status."""
    games = games_named(args.game, args.player)
    return _for_each_game(games, lambda game: printing.print_board(game, args.moves, args.json))


def solve(args: Namespace) -> int:
    """Print a solution of each game, by search or by --method, and return the exit status."""
    games = games_named(args.game, args.player)
    if args.method:
        return _for_each_game(games, lambda game: printing.print_taught_solution(game, args.json))
    return _for_each_game(games, lambda game: printing.print_solution(game, args.time, args.json))


def review(args: Namespace) -> int:
    """Print where each game lost ground, and return the exit status."""
    games = games_named(args.game, args.player)
    return _for_each_game(games, lambda game: printing.print_review(game, args.moves, args.json))


def export(args: Namespace) -> int:
    """Write the games that can be opened to one file, and return the exit status."""
    from game.files.paper.header import Header  # only an export pays for importing the font

    games = games_named(args.game, args.player)
    for mode in {game.mode for game in games if game.mode}:
        PUZZLES[mode].check_export_size(len(games), sum(game.cells for game in games))
    sessions: list[AnySession] = []
    status = _for_each_game(games, sessions.append)
    if not sessions:
        return status
    mode = _common_mode(sessions)
    _check_picture_flag(args, mode)
    Header(args.title).check()
    request = ExportRequest(
        args.output,
        warn=lambda warning: print_error(f"warning: {warning}"),
        picture=args.picture,
        photo=games[0].photo,
        with_solution=args.solution,
        set_size=args.count,
        title=args.title,
        per_page=args.per_page,
    )
    write_atomically(args.output, PUZZLES[mode].export(sessions, request))
    return status


def today(args: Namespace) -> int:
    """Print the code of each of a date's dailies, and return status 0."""
    day = args.date or date.today()
    for mode in daily.modes_on(day):
        code = daily.code_on(mode, day)
        print_line(json.dumps({"code": code, "mode": mode}) if args.json else code)
    return 0


def scores(args: Namespace) -> int:
    """Print a player's results as CSV, as JSON or as a table of bests, and return status 0."""
    with open_store(args.player) as store:
        results = store.results()
        moves = store.all_moves() if args.json or args.csv else {}
    if args.csv:
        print_line(as_csv(results, moves).removesuffix("\n"))
    elif args.json:
        printing.print_results_as_json(results, moves)
    else:
        printing.print_bests(results)
    return 0


def desktop(args: Namespace) -> int:
    """Add or remove the desktop launcher, print what was done, and return status 0."""
    from game.system.desktop import install, remove

    if args.action == "install":
        print_line(install())
    else:
        print_line(remove())
    return 0


def _for_each_game(games: Sequence[NamedGame], action: Callable[[AnySession], None]) -> int:
    """Open each game and call `action` with it. Returns the exit status, which is 0 if all worked.

    A bad game is reported on standard error, and the others still run.
    """
    status = 0
    for game in games:
        try:
            with game.session() as session:
                action(session)
        except BadInput as error:
            status = report_bad_input(error)
    return status


def _common_mode(sessions: Sequence[AnySession]) -> str:
    """The mode that all the games share. Raises BadInput if they are of several."""
    modes = sorted({session.rules.mode for session in sessions})
    if len(modes) > 1:
        raise BadInput(f"one file cannot hold both {' and '.join(modes)} games")
    return modes[0]


def _find_or_add_player(name: str | None) -> players.Profile:
    """The player with this name, who is added if new. With no name, whoever played last."""
    if name is not None and not players.find(name):
        return players.add(name)
    return players.require_player(name)


def _check_two_can_play(launch: Launch) -> None:
    """Raise BadInput unless what is to be opened is a new game that one of two players can win."""
    session = launch.session
    puzzle = PUZZLES[session.rules.mode if session else launch.mode or ""]
    if not puzzle.versus_kinds:
        raise BadInput(f"--versus does not apply to {puzzle.mode} games")
    if session and puzzle.is_endless(session.rules.typed_kind):
        raise BadInput(f"--versus needs a game that ends, and {session.rules.kind} does not")
    if session and session.record.turns:
        raise BadInput("--versus needs a game with no moves; give only its code or its board")


def _check_picture_flag(args: Namespace, mode: str) -> None:
    """Raise BadInput if --picture was given for a puzzle that shows no picture."""
    if args.picture and not PUZZLES[mode].takes_picture:
        raise BadInput(f"--picture does not apply to {mode} games")


def _load_picture_flag(args: Namespace, mode: str) -> "Image | None":
    """The image that --picture names, or None without that flag. Raises BadInput."""
    if not args.picture:
        return None
    from game.pictures.loading import load_picture

    _check_picture_flag(args, mode)
    return load_picture(args.picture)


COMMANDS: dict[str, Callable[[Namespace], int | Launch]] = {
    "play": play,
    "show": show,
    "solve": solve,
    "review": review,
    "export": export,
    "today": today,
    "scores": scores,
    "desktop": desktop,
}
