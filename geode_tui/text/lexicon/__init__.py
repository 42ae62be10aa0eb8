"""Word lists, from the TOML files beside this one.

A list is one string: its entries part at spaces, and `_` joins the words of a phrase. A table with the keys `ko` and
`en` holds a list for each language.
"""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any


@cache
def _file(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / f"{name}.toml").read_text(encoding="utf-8"))


def entry(key: str) -> Any:
    """`english.stop` is the key `stop` of `english.toml`."""
    name, *path = key.split(".")
    found = _file(name)
    for step in path:
        found = found[step]
    return found


def listed(text: str) -> list[str]:
    return [word.replace("_", " ") for word in text.split()]


@cache
def words(key: str) -> frozenset[str]:
    found = entry(key)
    return frozenset(listed(found if isinstance(found, str) else " ".join(found.values())))


@cache
def groups(key: str) -> dict[str, str]:
    """Each word of a table of lists, mapped to the name of its list."""
    return {word: name for name, text in entry(key).items() for word in listed(text)}


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for the longest of `phrases` that fits."""
    return "(?:" + "|".join(re.escape(phrase) for phrase in sorted(phrases, key=lambda it: (-len(it), it))) + ")"


@cache
def cue(key: str, korean: bool) -> re.Pattern[str]:
    """One language's list of regular expressions, as one pattern.

    English entries match whole words in any case, with `_` for a space or hyphen. In Korean `_` is an optional space.
    """
    options = "|".join(entry(key).get("ko" if korean else "en", "").split()) or "(?!)"
    if korean:
        return re.compile(options.replace("_", " ?"))
    return re.compile(rf"\b(?:{options.replace('_', '[ -]')})(?!\w)", re.IGNORECASE | re.ASCII)
