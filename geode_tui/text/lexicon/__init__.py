"""Word lists. In the TOML files beside this one, a list is one string: entries part at spaces, and `_` joins a phrase."""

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
    return frozenset(listed(entry(key)))


@cache
def groups(key: str) -> dict[str, str]:
    """Each word of a table of lists, mapped to the name of its list."""
    return {word: name for name, text in entry(key).items() for word in listed(text)}


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for the longest of `phrases` that fits."""
    return "(?:" + "|".join(re.escape(phrase) for phrase in sorted(phrases, key=lambda it: (-len(it), it))) + ")"


@cache
def pattern(key: str) -> re.Pattern[str]:
    """A list whose entries are regular expressions, as one pattern. There `_` is a space, and optional after Hangul."""
    options = [re.sub(r"(?<=[가-힣])_|_(?=[가-힣])", " ?", text).replace("_", "[ -]") for text in entry(key).split()]
    korean = [option for option in options if re.search("[가-힣]", option)]
    english = [option for option in options if option not in korean]
    return re.compile("|".join([*korean, rf"\b(?:{'|'.join(english)})\b"] if english else korean), re.IGNORECASE)
