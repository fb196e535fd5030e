"""Runs the command line in this process."""

import io
import json
import sys

from game.__main__ import main


class Terminal:
    def __init__(self, capsys, monkeypatch):
        self.capsys, self.monkeypatch = capsys, monkeypatch

    def __call__(self, *args, stdin=b""):
        """The exit status, standard output and standard error."""
        self.monkeypatch.setattr(sys, "argv", ["gridfall", *map(str, args)])
        self.monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main()
        except SystemExit as stop:
            status = stop.code
        return status, *self.capsys.readouterr()

    def json(self, *args, **options):
        status, out, err = self(*args, "--json", **options)
        assert (status, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    def complaint(self, *args, **options):
        status, _, err = self(*args, **options)
        assert status == 2
        assert err.count("\n") == 1
        return err
