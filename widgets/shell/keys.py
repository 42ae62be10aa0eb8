"""Naming keys for people."""

from collections.abc import Iterable

from textual.content import Content

_NAMES = {"escape": "Esc", "delete": "Del", "pageup": "PgUp", "pagedown": "PgDn", "slash": "/"}


def key_name(keys: str) -> str:
    """`Ctrl+N` for `ctrl+n`. Of several keys, the first."""
    first = keys.split(",")[0].strip()
    return "+".join(_NAMES.get(part, part.capitalize()) for part in first.split("+"))


def hint_line(hints: Iterable[tuple[str, str]]) -> Content:
    """Each (key, meaning), joined so that a wrapped line never parts the two."""
    pieces = (
        Content.assemble((key, "bold $primary"), (f" {meaning}".replace(" ", "\u00a0"), "$dim"))
        for key, meaning in hints
    )
    return Content("  ").join(pieces)
