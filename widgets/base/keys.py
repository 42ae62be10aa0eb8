"""Naming keys for people."""

from collections.abc import Iterable

from textual.content import Content

_NAMES = {"escape": "Esc", "delete": "Del", "pageup": "PgUp", "pagedown": "PgDn", "slash": "/"}


def key_name(keys: str) -> str:
    """`Ctrl+N` for `ctrl+n`. Of several keys, the first."""
    first = keys.split(",")[0].strip()
    return "+".join(_NAMES.get(part, part.capitalize()) for part in first.split("+"))


def hint_phrases(hints: Iterable[tuple[str, str]]) -> list[Content]:
    """One for each (key, meaning)."""
    return [Content.assemble((key, "bold $primary"), (f" {meaning}", "$dim")) for key, meaning in hints]


def hint_line(hints: Iterable[tuple[str, str]]) -> Content:
    return Content("  ").join(hint_phrases(hints))


def wrap_phrases(phrases: Iterable[Content], width: int, gap: str = "  ") -> Content:
    """A line breaks between two phrases, never inside one. With no width yet, it does not break."""
    lines: list[Content] = []
    for phrase in phrases:
        if lines and not 0 < width < lines[-1].cell_length + len(gap) + phrase.cell_length:
            lines[-1] += Content(gap) + phrase
        else:
            lines.append(phrase)
    return Content("\n").join(lines)
