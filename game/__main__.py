"""`gridfall` and `python -m game`: the command line, or the window."""

import gc
import sys

from game.core.errors import BadInput, complain, last_told
from game.launch import Launch

INTERRUPTED = 130


def main() -> int:
    status = _run()
    if last_told and _lacks_terminal():
        from scenes.devices.alert import alert

        alert("\n\n".join(last_told))
    return status


def _lacks_terminal() -> bool:
    """A box waits for a click, so a command that a script may have given never raises one."""
    if sys.stderr is None:
        return sys.platform == "win32"  # as under pythonw
    return len(sys.argv) == 1 and not sys.stderr.isatty()  # as from a launcher


def _run() -> int:
    """Each side is imported only when it is wanted: launching is mostly importing."""
    try:
        if len(sys.argv) == 1:
            return _open_window(Launch())
        from game import cli

        outcome = cli.run(sys.argv[1:])
        return _open_window(outcome) if isinstance(outcome, Launch) else outcome
    except BadInput as error:
        return complain(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        from game.system import crash

        return crash.report(error)


def _open_window(launch: Launch) -> int:
    gc.disable()  # importing makes no garbage; the app turns it back on
    from scenes import require_pygame_ce

    require_pygame_ce()
    from scenes.app import run

    return run(launch)


if __name__ == "__main__":
    sys.exit(main())
