"""Korean morphemes, as the analyser process returns them."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

_HANGUL = re.compile("[가-힣]")


class Token(NamedTuple):
    form: str
    tag: str
    start: int
    end: int


Tokeniser = Callable[[Sequence[str]], list[list[Token]]]
"""Tokens for each text. Never called for text without Hangul."""


def has_hangul(text: str) -> bool:
    return _HANGUL.search(text) is not None
