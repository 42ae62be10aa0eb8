"""Korean morphemes, as the analyser process returns them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Token(NamedTuple):
    form: str
    tag: str
    start: int
    end: int


Tokeniser = Callable[[Sequence[str]], list[list[Token]]]
"""Tokens for each text. Never called for text without Hangul."""
