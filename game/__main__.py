"""`gridfall` and `python -m game`: the command line, or the window."""

import os
import sys

from game import cli
from game.cli.games import Launch
from game.core.errors import BadInput

INTERRUPTED = 130


def main() -> int:
    try:
        outcome = cli.run(sys.argv[1:])
        sys.stdout.flush()
        return _open_window(outcome) if isinstance(outcome, Launch) else outcome
    except BadInput as error:
        return cli.complain(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as from `| head`; Python would complain again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _open_window(launch: Launch) -> int:
    from scenes import require_pygame_ce

    require_pygame_ce()
    from scenes.app import App

    app = App()
    app.open(launch.session)
    return app.run()


if __name__ == "__main__":
    sys.exit(main())
