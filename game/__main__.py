"""The entry point of `gridfall` and `python -m game`: it runs a command, or opens the window."""

import gc
import sys
from functools import partial
from importlib import import_module

from game.core.errors import BadInput, recent_errors, report_bad_input
from game.launch import Launch

INTERRUPTED_STATUS = 130
"""The exit status that shells expect after Ctrl+C."""


def main() -> int:
    """Run Gridfall and return its exit status. With no terminal, errors go in a message box."""
    status = _run_and_report_errors()
    if recent_errors and _needs_message_box():
        from scenes.devices.alert import alert

        alert("\n\n".join(recent_errors))
    return status


def _needs_message_box() -> bool:
    """Whether a person started Gridfall with no terminal in which to read an error.

    A box waits for a click, so a command that a script may have given never raises one.
    """
    if sys.stderr is None:
        return sys.platform == "win32"  # pythonw has no standard error
    return len(sys.argv) == 1 and not sys.stderr.isatty()  # a desktop launcher started it


def _run_and_report_errors() -> int:
    """Run the command or the window, and return the exit status, even after an exception.

    Each is imported only when it is wanted, because launching is mostly importing.
    """
    try:
        if len(sys.argv) == 1:
            return _open_window(Launch())
        from game import cli

        outcome = cli.run(sys.argv[1:])
        if isinstance(outcome, Launch):
            return _open_window(outcome)
        return outcome
    except BadInput as error:
        return report_bad_input(error)
    except KeyboardInterrupt:
        return INTERRUPTED_STATUS
    except Exception as error:
        from game.system import crash

        return crash.report_crash(error)


def _open_window(launch: Launch) -> int:
    """Run the window until the player closes it, and return the exit status."""
    gc.disable()  # importing makes no garbage; the app turns collection back on
    from scenes import require_pygame_ce

    require_pygame_ce()
    from scenes.devices import display
    from scenes.devices.background import BackgroundTask

    # These are the two slowest parts of launching, so they are done side by side.
    importing = BackgroundTask(partial(import_module, "scenes.app"))
    try:
        display.start()
    finally:
        importing.result()
    from scenes.app import run

    return run(launch)


if __name__ == "__main__":
    sys.exit(main())
