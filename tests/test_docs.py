"""The examples in the manual are run, and its links lead somewhere."""

import doctest
import re
import shlex

import pytest

from game import catalog
from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
EXAMPLES = [
    example.partition("\n")[::2]
    for block in re.findall(r"```console\n(.*?)```", TEXT, re.DOTALL)
    for example in block.split("$ gridfall ")[1:]
]


@pytest.mark.parametrize(("command", "output"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_an_example_prints_what_the_manual_says(cli, tmp_path, monkeypatch, command, output):
    monkeypatch.chdir(tmp_path)
    status, out, err = cli(*shlex.split(command))
    assert out + err == output
    assert status == (2 if output.startswith("gridfall:") else 0)


def test_the_python_example_prints_what_the_manual_says():
    failed, attempted = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False)
    assert (failed, attempted > 10) == (0, True)


def test_every_code_in_the_manual_opens():
    codes = re.findall(r"`((?:slide|match|maze)\d-[\w-]+-[A-Z0-9]+)`", TEXT)
    assert codes
    assert [catalog.open_game(code).code for code in codes] == codes


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .* pytest$", TEXT, re.MULTILINE)
    assert command in (ROOT / ".ci" / "run").read_text().splitlines()
