"""Write the tables of the commands, keys and rules in `docs/` from the real ones: `python -m scripts.reference`."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from geode_tui.commands import table
from geode_tui.gates.rules import RULES
from geode_tui.strings import t
from geode_tui.widgets.base.actions import ACTIONS
from geode_tui.widgets.base.keys import key_name

DOCS = Path(__file__).parents[1] / "docs"
MARK = "<!-- The rest is written by `python -m scripts.reference`. -->\n"
CARD_KINDS = ("story", "value", "fact", "background", "public")
UNNAMED = {"story", "actions", "text", "name", "draft"}
"""Keys that a rule's example reads as well without."""


def _table(header: list[str], rows: list[list[str]]) -> str:
    return _row(header) + "|---" * len(header) + "|\n" + "".join(map(_row, rows))


def _row(cells: list[str]) -> str:
    """No pipe stands alone, where a word count would take it for a word."""
    return "".join("|" + (cell and cell.replace("|", "\\|") + " ") for cell in cells).rstrip() + "|\n"


def commands() -> str:
    rows: dict[str, str] = {}
    for name in table.COMMANDS:
        group, _, verb = name.partition(" ")
        command = table.load(name)
        usage = command.usage(f"CARD {verb}" if group in CARD_KINDS and _same_for_all_cards(verb) else name)
        rows[f"`{usage}`"] = t(command.help_key)
    return "\n" + _table(["Command", "Does"], [list(row) for row in rows.items()])


def _same_for_all_cards(verb: str) -> bool:
    found = [table.load(name) for kind in CARD_KINDS if (name := f"{kind} {verb}") in table.COMMANDS]
    return len(found) == len(CARD_KINDS) and len({(it.usage(verb), t(it.help_key)) for it in found}) == 1


def keys() -> str:
    sections = []
    for pane in ("", "context", "applications", "stories", "draft"):
        actions = sorted((it for it in ACTIONS.values() if it.pane == pane), key=lambda it: not it.keys)
        rows = [[", ".join(map(key_name, it.keys.split(","))), it.title, f"`{it.id}`"] for it in actions]
        title = t(f"app.pane.{pane}" if pane else "app.everywhere")
        sections.append(f"\n## {title}\n\n{_table(['Key', 'Does', 'ID'], rows)}")
    return "".join(sections)


def rules() -> str:
    rows = []
    for gate, group in groupby(RULES.values(), key=lambda rule: rule.gate):
        for place, rule in enumerate(group):
            given = "; ".join(_given({key: it for key, it in rule.example.items() if key != "draft"}))
            draft = _visible(rule.example["draft"])
            rows.append(["" if place else f"`{gate}`", f"`{rule.name}`", rule.level, given, draft])
    return "\n" + _table(["Gate", "Rule", "Level", "Given", "Draft"], rows)


def _given(value: object, path: tuple[str, ...] = ()) -> Iterator[str]:
    """Each value of an example, after the keys that lead to it, such as `question.max: 5`."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _given(inner, path if key in UNNAMED else (*path, key))
    elif isinstance(value, list) and value:
        for inner in value:
            yield from _given(inner, path)
    else:
        yield f"{'.'.join(path)}: {_visible(value)}" if path else _visible(value)


def _visible(value: object) -> str:
    """On one line, with what cannot be seen spelled out."""
    text = str(value).lower() if isinstance(value, bool) else str(value or "(none)")
    return re.sub("[\n\xa0\u0400-\u11ff\u200b]", lambda found: ascii(found[0])[1:-1], text).replace("<", "&lt;")


def pages() -> dict[Path, str]:
    tables = {DOCS / "commands.md": commands(), DOCS / "keys.md": keys(), DOCS / "gates.md": rules()}
    return {path: path.read_text(encoding="utf-8").partition(MARK)[0] + MARK + rest for path, rest in tables.items()}


if __name__ == "__main__":
    for page, text in pages().items():
        page.write_text(text, encoding="utf-8")
