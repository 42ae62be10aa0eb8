"""Sentences that are all one length, or unlike the user's own writing."""

import re
from collections.abc import Iterator
from statistics import fmean

from geode_tui.gates.prose import ProseSentence, lines_of
from geode_tui.gates.rules import RULES
from geode_tui.model.case import Case
from geode_tui.model.finding import Finding, Span
from geode_tui.strings import t
from geode_tui.text.tokens import has_hangul

_ENOUGH_TO_COMPARE = 3
_ENOUGH_FOR_RHYTHM = 6
_LEAST_VARIATION = 0.1
"""The mean distance from the mean length, as a share of it."""
_FAR = 1.7
_MORE_LONG_WORDS = 0.1


def rhythm_warnings(case: Case) -> Iterator[Finding]:
    lines = lines_of(case.draft)
    lengths = [len(line.text) for line in lines]
    if len(lines) >= _ENOUGH_FOR_RHYTHM:
        mean = fmean(lengths)
        if fmean(abs(length - mean) for length in lengths) < _LEAST_VARIATION * mean:
            yield RULES["even_rhythm"].finding(Span(), t("advice.uniform"), t("advice.uniform_fix"))
    korean = has_hangul(case.draft)
    own = [line for sample in case.voice.samples if has_hangul(sample) == korean for line in lines_of(sample)]
    if min(len(own), len(lines)) >= _ENOUGH_TO_COMPARE:
        yield from _unlike_samples(lines, own)


def _unlike_samples(lines: list[ProseSentence], own: list[ProseSentence]) -> Iterator[Finding]:
    usual, here = (round(fmean(len(line.text) for line in text)) for text in (own, lines))
    longest = max(lines, key=lambda line: len(line.text))
    fix = t("advice.voice_fix")
    if not usual / _FAR <= here <= usual * _FAR:
        yield RULES["unlike_voice"].finding(Span(), t("advice.unlike_length", here=here, usual=usual), fix)
    elif len(longest.text) > _FAR * max(len(line.text) for line in own):
        yield RULES["unlike_voice"].finding(longest.span, t("advice.long_sentence"), fix)
    if not has_hangul(longest.text) and _long_word_share(lines) > _long_word_share(own) + _MORE_LONG_WORDS:
        yield RULES["unlike_voice"].finding(Span(), t("advice.unlike_words"), fix)


def _long_word_share(lines: list[ProseSentence]) -> float:
    words = [word for line in lines for word in re.findall("[A-Za-z]+", line.text)]
    return sum(len(word) >= 10 for word in words) / max(len(words), 1)
