"""Korean slips: matchum's list and ours, and what the morphemes show of spacing and particles."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from geode_tui.model.finding import Span
from geode_tui.strings import PARTICLE_AFTER_CONSONANT, PARTICLE_AFTER_VOWEL, with_particle
from geode_tui.text import lexicon
from geode_tui.text.spelling.slip import Slip, SlipRule, listed_slips
from geode_tui.text.tokens import Token, has_hangul

# Not 로, which also ends nouns that the analyser splits, such as 산책로.
_VARYING = {*PARTICLE_AFTER_VOWEL, *PARTICLE_AFTER_CONSONANT} - {"으로", "로"}
_RATE = re.compile(r"(?<=[가-힣]{2})[율률]")
# The analyser reads these as something else when they are wrong, but they end no word.
_ONLY_A_PARTICLE = re.compile("(?<=[가-힣])([가-힣])(를|와|으로)(?= )")
_TWICE = re.compile("(?<=[가-힣])([를는에])\\1(?= )")
_ONE = re.compile("한 ")  # As in 결제 한 건, which the analyser reads as a verb.
_WORD_BEFORE = re.compile(r"[A-Za-z0-9가-힣]*\Z")
_WORD_AFTER = re.compile("[가-힣]*")


def korean_slips(text: str, tokens: Sequence[Token]) -> Iterator[Slip]:
    """Each covers whole words, with all their slips corrected at once."""
    found = [*listed_slips(text, "ko"), *_by_matchum(text), *_rates(text, tokens), *_particles(text, tokens)]
    found += [*_finals(text), *_spacing(text, tokens)]
    apart: list[Slip] = []
    for slip in found:
        if not any(_clash(slip, other) for other in apart):
            apart.append(slip)
    group: list[Slip] = []
    for slip in sorted(apart, key=lambda slip: slip.span):
        if group and not _words_at(text, slip.span).overlaps(_words_at(text, group[-1].span)):
            yield _as_one(text, group)
            group = []
        group.append(slip)
    if group:
        yield _as_one(text, group)


def _clash(slip: Slip, earlier: Slip) -> bool:
    """A space may be put in beside another correction, unless that brings its own."""
    if slip.span.start == slip.span.end == earlier.span.start:
        return earlier.correction.startswith(" ")
    if slip.span.start == slip.span.end == earlier.span.end:
        return earlier.correction.endswith(" ")
    return slip.span.start == earlier.span.start or slip.span.overlaps(earlier.span)


def _words_at(text: str, span: Span) -> Span:
    before, after = _WORD_BEFORE.search(text, 0, span.start), _WORD_AFTER.match(text, span.end)
    assert before and after
    return Span(before.start(), after.end())


def _as_one(text: str, slips: list[Slip]) -> Slip:
    whole = _words_at(text, Span(slips[0].span.start, slips[-1].span.end))
    corrected, at = "", whole.start
    for slip in slips:
        corrected += text[at : slip.span.start] + slip.correction
        at = slip.span.end
    rule: SlipRule = next((slip.rule for slip in slips if slip.rule != "spacing"), "spacing")
    # Without its ending, so that a word on a card covers every use of it.
    noun = slips[-1].word
    word = text[whole.start : at] + noun if rule == "misspelt" or noun else whole.of(text)
    return Slip(rule, whole, corrected + text[at : whole.end], word if len(word) > 1 else whole.of(text))


def _by_matchum(text: str) -> Iterator[Slip]:
    for found in _matchum().find(text):
        yield Slip("misspelt", Span(found.start, found.end), found.suggestion)


@cache
def _matchum() -> Any:
    """Without its spacing rules, which cannot tell a noun from a verb's ending."""
    from matchum import Category, Checker

    return Checker(ignore=lexicon.words("spelling.ko.accepted"), categories=[Category.SPELLING, Category.STYLE])


def _final(syllable: str) -> str:
    return unicodedata.normalize("NFD", syllable)[2:]


def _rates(text: str, tokens: Sequence[Token]) -> Iterator[Slip]:
    """율 follows a vowel or ㄴ, and 률 any other consonant."""
    for found in _RATE.finditer(text):
        right = "율" if _final(text[found.start() - 1]) in ("", "ᆫ") else "률"
        is_suffix = any(token.end == found.end() and token.tag == "XSN" for token in tokens)
        if found[0] != right and (is_suffix or not _is_in_word(found.start(), tokens)):
            yield Slip("misspelt", Span(*found.span()), right)


def _is_in_word(at: int, tokens: Sequence[Token]) -> bool:
    """As in 관련법률, or in a name."""
    return any(it.start <= at < it.end and (it.end - it.start == 2 or it.tag == "NNP") for it in tokens)


def _finals(text: str) -> Iterator[Slip]:
    """A syllable with the wrong last consonant for its ending: 맞출려고, 낮췃습니다, 주므로써."""
    for pattern, (wrong, right, ending) in lexicon.entry("spelling.ko.finals").items():
        for found in re.finditer(pattern, text):
            if _final(found[0][0]) == wrong:
                syllable = unicodedata.normalize("NFC", unicodedata.normalize("NFD", found[0])[:2] + right)
                yield Slip("misspelt", Span(*found.span()), syllable + ending)


def _particles(text: str, tokens: Sequence[Token]) -> Iterator[Slip]:
    for found in _TWICE.finditer(text):
        yield Slip("particle", Span(*found.span()), found[1])
    for noun, particle in pairwise(tokens):
        is_noun = noun.tag == "XSN" or (noun.tag == "NNG" and len(noun.form) > 1)
        is_pair = is_noun and particle.tag.startswith(("J", "VCP")) and noun.end == particle.start
        if is_pair and has_hangul(noun.form[-1]) and text[particle.end : particle.end + 1] == " ":
            word, written = text[noun.start : noun.end], text[particle.start : particle.end]
            if written in _VARYING and (right := with_particle(word, written).removeprefix(word)) != written:
                yield Slip("particle", Span(particle.start, particle.end), right)
    for found in _ONLY_A_PARTICLE.finditer(text):
        if (right := with_particle(found[1], found[2])[1:]) != found[2]:
            yield Slip("particle", Span(*found.span(2)), right)
    for token in tokens:
        if token.tag == "VCP" and token.end > token.start and text.startswith("이였", token.start):
            yield Slip("misspelt", Span(token.start, token.start + 2), "이었")


def _spacing(text: str, tokens: Sequence[Token]) -> Iterator[Slip]:
    names = [f"{token.form}/{token.tag}" for token in tokens]
    for at, (left, right) in enumerate(pairwise(tokens)):
        gap, endings = Span(left.end, right.start), ["+".join(names[start : at + 2]) for start in (at, max(at - 1, 0))]
        if gap.start == gap.end < right.end and any(map(_pairs("apart").fullmatch, endings)):
            # Before a noun it may be a name, such as 밝은미래.
            yield Slip("spacing", gap, " ", right.form if right.tag == "NNG" else "")
        elif gap.of(text) == " " and _pairs("together").fullmatch(endings[0]) and not _ONE.match(text, right.start):
            yield Slip("spacing", gap, "")


@cache
def _pairs(key: str) -> re.Pattern[str]:
    """In a row, a dot stays inside one morpheme."""
    table = lexicon.entry(f"spelling.ko.{key}").replace(".", "[^+]")
    rows = (row.split() for row in table.splitlines() if row and row[0] != "#")
    return re.compile("|".join(rf"(?:{left})\+(?:{right})(?:-[RI])?" for left, right in rows))
