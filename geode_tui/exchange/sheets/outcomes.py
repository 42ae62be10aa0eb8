"""How far a row got, where that is spread over columns: a stage beside its result, rounds, or ticks."""

import re
from collections.abc import Iterable
from functools import lru_cache

from geode_tui.errors import GeodeError
from geode_tui.exchange.sheets.table import is_among
from geode_tui.text.tracker.status_words import StatusWord, read_status_word

_ASKS = re.compile(r"^date |\s*(?:결과|여부|일자?|날짜|\b(?:result|outcome|date|on|status))?\s*\??$", re.IGNORECASE)
_ROUND = re.compile(r"\d ?차(?: ?전형)?|최종(?: ?전형)?|(?:round|stage) ?\d|\d(?:st|nd|rd|th)(?: round)?|final", re.I)
_LADDER = (None, "draft", "applied", "interview", "offer", "rejected")


@lru_cache(maxsize=1024)
def meaning_of(text: str) -> StatusWord | None:
    try:
        return read_status_word(text)
    except GeodeError:
        return None


def names_outcome(header: str) -> bool:
    """Whether the column is about one stage, one round or one ending."""
    name = _ASKS.sub("", header)
    word = meaning_of(name)
    return bool(_ROUND.fullmatch(name) or (word and (word.step or word.status != "applied")))


def stage_with_result(stage: str, result: str) -> StatusWord | None:
    reached = meaning_of(stage) or StatusWord(None)
    if is_among(result, "passed") or (is_among(result, "failed") and reached.step):
        return meaning_of(f"{stage} {result.strip()}")
    ended = meaning_of(result)
    if ended and _is_ending(ended):
        return StatusWord(ended.status or reached.status, ended.step or reached.step, ended.closing_reason)
    return None


def furthest(word: StatusWord, cells: Iterable[tuple[str, str]]) -> StatusWord:
    """The status cell's `word`, unless other cells, given with their headers, tell of more. People forget that one."""
    if _is_ending(word):
        return word
    told = [found for header, text in cells if text.strip() and (found := _told(header, text.strip()))]
    best = max([*reversed(told), word], key=_reach)
    if _reach(best) == _reach(word):
        return word if word.step or not best.step else best
    return StatusWord(best.status or word.status, best.step, best.closing_reason)


def _told(header: str, text: str) -> StatusWord | None:
    name = _ASKS.sub("", header)
    named, ended = meaning_of(name), meaning_of(text)
    if named and not named.step and (is_among(text, "yes") or (_is_ending(named) and _is_date(text, named))):
        return named
    if not (_ROUND.fullmatch(name) or (named and (named.step or named.status == "interview"))):
        return None
    if named and is_among(text, "yes"):
        return named
    if is_among(text, "passed"):
        return meaning_of(f"{name} {text}") or StatusWord("applied", f"{name} {text}")
    if is_among(text, "failed") or (ended and ended.status == "rejected"):
        return StatusWord("rejected", name)
    if ended and ended.closing_reason == "withdrawn":
        return StatusWord(named.status if named else "applied", closing_reason="withdrawn")
    if ended == StatusWord("applied"):  # Sent in, or waiting for this stage's result.
        return ended
    return None


def _is_date(text: str, named: StatusWord) -> bool:
    """Under "No response" or "Expired", a date may be one that is still to come."""
    return named.closing_reason in ("", "withdrawn") and bool(re.search(r"\d[-./월] ?\d|[a-z]{3} \d", text, re.I))


def _is_ending(word: StatusWord) -> bool:
    return word.status in ("rejected", "offer") or bool(word.closing_reason)


def _reach(word: StatusWord) -> tuple[bool, int]:
    return _is_ending(word), _LADDER.index(word.status)
