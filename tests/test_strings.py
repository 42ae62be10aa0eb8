"""Every interface string exists, in both languages, with the same blanks."""

import ast
import string
import tomllib
from pathlib import Path

import pytest

from geode_tui import strings
from geode_tui.strings import set_language, t

ROOT = Path(__file__).parents[1]


def _entries(table, key):
    if isinstance(table.get("en", table.get("ko")), str):
        yield key, table
    else:
        for name, inner in table.items():
            yield from _entries(inner, f"{key}.{name}")


ENTRIES = {
    key: entry
    for path in Path(strings.__file__).parent.glob("*.toml")
    for key, entry in _entries(tomllib.loads(path.read_text(encoding="utf-8")), path.stem)
}
SOURCE_NODES = [
    node
    for folder in ("geode_tui", "widgets")
    for path in (ROOT / folder).rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]


def _blanks(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


def test_both_languages_have_the_same_blanks():
    assert len(ENTRIES) > 100
    assert [key for key, entry in ENTRIES.items() if _blanks(entry["en"]) != _blanks(entry["ko"])] == []


def test_each_call_names_a_string_and_fills_its_blanks():
    calls = [
        node
        for node in SOURCE_NODES
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "t" and isinstance(node.args[0], ast.Constant)
    ]
    assert len(calls) > 100
    assert [call.args[0].value for call in calls if call.args[0].value not in ENTRIES] == []
    given = [(call.args[0].value, {keyword.arg for keyword in call.keywords}) for call in calls]
    assert [key for key, names in given if None not in names and _blanks(ENTRIES[key]["en"]) - names] == []


def test_each_string_is_used():
    whole = {node.value for node in SOURCE_NODES if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    openings = (node.values[0] for node in SOURCE_NODES if isinstance(node, ast.JoinedStr) and node.values)
    built = tuple(node.value for node in openings if isinstance(node, ast.Constant) and "." in node.value)
    assert [key for key in ENTRIES if key not in whole and not key.startswith(built)] == []


@pytest.mark.parametrize(("card", "expected"), [("E001", "E001을"), ("E002", "E002를"), ("한빛랩", "한빛랩을")])
def test_a_particle_follows_its_word(card, expected):
    set_language("ko")
    assert t("commands.removed", id=card).startswith(expected)
