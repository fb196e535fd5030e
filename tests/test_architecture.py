"""The claims of docs/architecture.md that import-linter cannot check."""

import ast
import re
import textwrap

import pytest

from game.catalog import PUZZLES
from scenes.puzzles import UI_LOADERS
from tests.support import ROOT

SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for package in ("game", "scenes")
    for path in sorted((ROOT / package).rglob("*.py"))
}
LISTS_OF_PUZZLES = "game/catalog.py", "scenes/puzzles/__init__.py"
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
QUOTES = re.findall(r"```python\n# (\S+\.py)\n(.*?)```", PAGE, re.DOTALL)


def nodes(source, node_type):
    return [node for node in ast.walk(ast.parse(source)) if isinstance(node, node_type)]


def test_the_two_lists_of_puzzles_agree():
    assert list(UI_LOADERS) == list(PUZZLES)


def test_shared_code_names_no_puzzle():
    modes = "|".join(PUZZLES)
    names_a_mode = re.compile(rf"({modes})\d*(-\S*|\*|:)?")
    imports_a_puzzle = re.compile(rf"(game|scenes\.puzzles)\.({modes})\b")
    found = []
    for name, source in SOURCES.items():
        if not re.search(rf"/({modes})/", name) and name not in LISTS_OF_PUZZLES:
            strings = (n.value for n in nodes(source, ast.Constant) if isinstance(n.value, str))
            found += [(name, string) for string in strings if names_a_mode.fullmatch(string)]
            found += [(name, match[0]) for match in imports_a_puzzle.finditer(source)]
    assert found == []


def test_no_class_is_more_than_three_deep():
    bases = {}
    for source in SOURCES.values():
        for node in nodes(source, ast.ClassDef):
            names = {ast.unparse(base).partition("[")[0] for base in node.bases}
            bases.setdefault(node.name, set()).update(names - {node.name})

    def depth(name):
        return 1 + max(map(depth, bases[name]), default=0) if name in bases else 0

    assert [name for name in bases if depth(name) > 3] == []


def test_every_class_with_several_methods_says_what_it_is():
    silent = [
        (name, node.name)
        for name, source in SOURCES.items()
        for node in nodes(source, ast.ClassDef)
        if sum(isinstance(part, ast.FunctionDef) for part in node.body) > 1
        and not ast.get_docstring(node)
    ]
    assert silent == []


@pytest.mark.parametrize(("name", "quote"), QUOTES, ids=[name for name, _quote in QUOTES])
def test_the_code_that_the_page_quotes_is_the_real_code(name, quote):
    source = (ROOT / name).read_text(encoding="utf-8")
    for part in re.split(r"^ *\.\.\.\n", quote, flags=re.MULTILINE):
        part = textwrap.dedent(part)
        assert any(textwrap.indent(part, " " * indent) in source for indent in range(0, 20, 4))


def test_the_page_quotes_code_and_names_only_files_that_exist():
    files = re.findall(r"`((?:game|scenes|tests)/[\w/]+(?:\.py)?)`", PAGE)
    assert len(QUOTES) > 8
    assert [file for file in files if "NAME" not in file and not (ROOT / file).exists()] == []
