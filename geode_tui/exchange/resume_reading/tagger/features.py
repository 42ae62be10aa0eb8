"""What the tagger is told about each word and line: its wording, its look, and which other lines are like it."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from geode_tui.exchange.readers.lines import is_dated, is_question, is_sentence, without_number
from geode_tui.exchange.readers.names import label_field, section_hint, section_kind, split_label
from geode_tui.exchange.readers.periods import find_period, split_period
from geode_tui.exchange.resume_reading.cues import is_contact, is_only_dates, is_place, is_role
from geode_tui.exchange.resume_reading.looks import ResumeLine
from geode_tui.exchange.resume_reading.rules import Guess, guesses_for
from geode_tui.exchange.resume_reading.tools import tool_spans
from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.sentence.dates import Period, read_period
from geode_tui.text.spelling.word_list import frequency
from geode_tui.text.tokens import has_hangul

_WORD = re.compile(r"[가-힣]+|[^\W\d_가-힣]+|\d+|\S")
_LONGEST_READ = 600
"""Characters of a line. What it is shows well before that."""
_CUES = (
    "role", "organisation", "department", "field", "piece_of_work", "made", "degree", "course", "club", "award",
    "certificate", "language", "military", "place", "citation", "first_person", "team_size", "result",
)  # fmt: skip
GUESSED = "rules:"
"""How the features begin that come from the rules."""
GROUPS, LINKS = 3, 5
"""How many of each `Features` has for a line."""


@dataclass(frozen=True)
class Features:
    spans: list[list[Span]]
    """Of each line's words. The first is empty, and stands for the line's start."""
    words: list[tuple[str, ...]]
    lines: list[list[str]]
    groups: list[list[int]]
    """For each way of being alike, the number of each line's group."""
    links: list[list[int]]
    """For each relation, such as the title above, the line that each line has it with, or else itself."""
    guesses: list[Guess]


@dataclass(frozen=True)
class _Wording:
    spans: list[Span]
    words: list[tuple[str, ...]]
    features: list[str]
    pattern: Hashable


def features_of(lines: Sequence[ResumeLine]) -> Features:
    wordings = [_wording(line.text[:_LONGEST_READ]) for line in lines]
    looks = [(line.look, line.weight) for line in lines]
    makes = [(look, wording.pattern) for look, wording in zip(looks, wordings, strict=True)]
    openings = [re.sub(r"\d", "0", line.text.partition(":")[0][:8]) for line in lines]
    ranks = [line.weight - line.block.level * line.is_bullet * 2 - line.block.indent / 500 for line in lines]
    groups = [_numbered(looks), _numbered(makes), _numbered(openings)]
    links = [_previous(groups[0]), _following(groups[0]), _previous(groups[1]), _following(groups[1]), _above(ranks)]
    guesses = guesses_for(lines)
    settings = zip(_settings(lines, groups, links), _datings(lines), wordings, guesses, strict=True)
    return Features(
        [wording.spans for wording in wordings],
        [word for it in zip(lines, wordings, guesses, strict=True) for word in _with_guessed_names(*it)],
        [[*setting, *dating, *wording.features, *_guessed(guess)] for setting, dating, wording, guess in settings],
        groups,
        links,
        guesses,
    )


def _guessed(guess: Guess) -> list[str]:
    pairs = (f"{guess.section}", f"{guess.section} {guess.part}", f"{guess.part} {guess.entry}", f"part {guess.part}")
    return [f"{GUESSED} {it}" for it in pairs]


def _with_guessed_names(line: ResumeLine, wording: _Wording, guess: Guess) -> Iterator[tuple[str, ...]]:
    found = [
        (name, at, at + len(text)) for name, text in guess.names.items() if text and (at := line.text.find(text)) >= 0
    ]
    for span, word in zip(wording.spans, wording.words, strict=True):
        inside = [(name, start, end) for name, start, end in found if start < span.end and span.start < end]
        yield (*word, *(f"{GUESSED} {name} {span.start <= start} {span.end >= end}" for name, start, end in inside))


@lru_cache(maxsize=512)
def _wording(text: str) -> _Wording:
    found = list(_WORD.finditer(text))
    marked = list(_marked_spans(text))
    field, value = split_label(text)
    words: list[tuple[str, ...]] = [("start", f"label {field}")]
    for at, word in enumerate(found):
        before = text[: word.start()]
        words.append(
            (
                *_spelling(word[0]),
                f"spaced {before[-1:].isspace()} {text[word.end() : word.end() + 1].isspace()} {at == len(found) - 1}",
                f"word {_step(at, 1, 2, 3, 5, 8, 14)}",
                f"cell {min(before.count('|'), 3)} {'|' in text[word.end() :]}",
                f"enclosed {before.count('(') + before.count('[') > before.count(')') + before.count(']')}",
                f"value {field if len(before) >= len(text) - len(value) else 'label'}",
                *dict.fromkeys(name for name, (start, end) in marked if start < word.end() and word.start() < end),
            )
        )
    rest = split_period(text)[1]
    tests = (is_dated, is_sentence, is_question, is_only_dates, is_contact, has_hangul, str.isupper, str.istitle)
    tools = sum(end - start for name, (start, end) in marked if name == "tool")
    is_numbered = without_number(text) != text
    features = [
        *(test.__name__ for test in tests if test(text)),
        *(test.__name__ for test in (is_role, is_place) if test(rest)),
        *dict.fromkeys(f"has {name}" for name, _ in marked),
        f"length {_step(len(text), 4, 8, 13, 20, 30, 45, 65, 90, 130, 200)}",
        f"section {section_kind(text)}",
        f"hint {section_hint(text) if len(text) < 40 else ''}",
        f"names {label_field(text)}",
        f"labelled {field}",
        f"numbered {is_numbered}",
        f"tools {_step(tools / max(len(text), 1), 0.01, 0.2, 0.5)}",
    ]
    opening = _shape(found[0][0])[:1] if found else ""
    pattern = (opening, is_numbered, is_dated(text), "|" in text, ": " in text[:30], is_sentence(text), field)
    return _Wording([Span(), *(Span(*it.span()) for it in found)], words, features, pattern)


def _marked_spans(text: str) -> Iterator[tuple[str, tuple[int, int]]]:
    for cue in _CUES:
        for korean in (True, False):
            yield from ((cue, it.span()) for it in lexicon.cue(f"resume.cues.{cue}", korean).finditer(text))
    yield from (("tool", span) for span in tool_spans(text))
    if period := find_period(text):
        yield "period", period.span()


def _spelling(word: str) -> tuple[str, ...]:
    """Its ends stand in for a word that the tagger has never met."""
    small = word.lower()
    if has_hangul(word):
        ends = (f"< {word[:1]}", f"< {word[:2]}", f"> {word[-1:]}", f"> {word[-2:]}")
        return f"= {word}", f"syllables {min(len(word), 6)}", *dict.fromkeys(ends)
    if word.isalpha():
        usual = f"frequency {len(str(frequency(small)))}"
        return f"= {small}", f"shape {_shape(word)}", usual, f"< {small[:4]}", f"> {small[-2:]}", f"> {small[-3:]}"
    if word.isdigit():
        return f"digits {min(len(word), 7)} {word[:2] in ('19', '20')} {word[0] == '0'}", "shape 0"
    return f"= {word}", "mark"


def _shape(word: str) -> str:
    kinds = (
        "가" if has_hangul(it) else "A" if it.isupper() else "a" if it.isalpha() else "0" if it.isdigit() else it
        for it in word
    )
    return re.sub(r"(.)\1+", r"\1", "".join(kinds))[:4]


def _settings(lines: Sequence[ResumeLine], groups: list[list[int]], links: list[list[int]]) -> Iterator[list[str]]:
    """How each line is set, beside the lines around it and the rest of the document."""
    counts = [Counter(group) for group in groups]
    weights = sorted({line.weight for line in lines}, reverse=True)
    names = [line for line in lines if not line.is_bullet and section_kind(line.text) and not label_field(line.text)]
    usual = max(Counter(line.weight for line in names).items(), key=lambda it: it[::-1], default=(None,))[0]
    for at, line in enumerate(lines):
        block = line.block
        features = [
            f"{block.kind} {min(block.level, 8 if block.kind == 'heading' else 4)}",
            f"weight {_step(line.weight, 0, 0.1, 0.5, 1.1, 2, 3, 5, 9, 50)}",
            f"rank {min(weights.index(line.weight), 5) if line.weight > 0 else None}",
            f"beside sections {None if usual is None else _compare(line.weight, usual, 0.25)}",
            f"bold {block.bold}",
            f"italic {block.italic}",
            f"apart {block.is_apart} {bool(block.size)}",
            f"indent {_step(block.indent, 3, 15, 40, 100)}",
            f"line {_step(at, 1, 2, 4, 8)}",
            *(f"alike {way} {_step(counts[way][it[at]], 2, 3, 5, 9, 20)}" for way, it in enumerate(groups)),
            *(f"away {way} {_step(abs(it[at] - at), 1, 2, 3, 4, 7, 14)}" for way, it in enumerate(links)),
        ]
        for side in (-1, 1):
            if 0 <= at + side < len(lines):
                other = lines[at + side]
                depths = (it.block.level * it.is_bullet for it in (line, other))
                features += [
                    f"weight {side} {_compare(line.weight, other.weight, 0.1)}",
                    f"size {side} {_compare(block.size, other.block.size, 0.3)}",
                    f"indent {side} {_compare(block.indent, other.block.indent, 3)}",
                    f"depth {side} {_compare(next(depths), next(depths), 0)}",
                ]
        yield features


def _datings(lines: Sequence[ResumeLine]) -> Iterator[list[str]]:
    """Whether a line's dates lie within those of the dated lines above, as a project's do within its job's."""
    above: list[Period] = []
    for line in lines:
        own = read_period(split_period(line.text)[0]) if is_dated(line.text) else None
        if own is None:
            yield []
            continue
        inside = [it.first <= own.first and own.last <= it.last + 1 for it in above[-8:]]
        yield [f"months {_step(own.months, 2, 4, 7, 13, 30, 600)}", f"within {inside[-1:]} {any(inside)}"]
        above.append(own)


def _step(value: float, *bounds: float) -> int:
    return bisect(bounds, value)


def _compare(one: float, other: float, slack: float) -> int:
    return (one > other + slack) - (one < other - slack)


def _numbered(keys: Sequence[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(key, len(numbers)) for key in keys]


def _previous(group: list[int]) -> list[int]:
    last: dict[int, int] = {}
    found = []
    for at, number in enumerate(group):
        found.append(last.get(number, at))
        last[number] = at
    return found


def _following(group: list[int]) -> list[int]:
    return [len(group) - 1 - at for at in reversed(_previous(group[::-1]))]


def _above(ranks: list[float]) -> list[int]:
    """The nearest line above that outranks each."""
    higher: list[int] = []
    found = []
    for at, rank in enumerate(ranks):
        while higher and ranks[higher[-1]] <= rank + 0.01:
            higher.pop()
        found.append(higher[-1] if higher else at)
        higher.append(at)
    return found
