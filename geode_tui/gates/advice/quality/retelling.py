"""The card passages that each sentence retells. Only these earn points."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from geode_tui.gates.advice.fingerprints import retells
from geode_tui.gates.prose import ProseParagraph, ProseSentence, read_prose
from geode_tui.model.cards import Card, Fact, Story
from geode_tui.model.case import Case
from geode_tui.model.finding import Gate, Verdict
from geode_tui.text.sentences import split_sentences
from geode_tui.text.words import stems

_LIST_ITEM_WORDS = 2.5
_LABEL_WORDS = 2
_SUBHEADING = re.compile(r"^(?:\*\*.*?\*\*|\[.*?\])")
_MAY_BE_A_BELIEF = ("statements", "changed_habit")


@dataclass(frozen=True, slots=True)
class RetoldPassage:
    card: Card
    field: str
    text: str

    @property
    def key(self) -> tuple[str, str]:
        return self.card.id, self.text


@dataclass(frozen=True, slots=True)
class Retelling:
    block: ProseParagraph
    line: ProseSentence
    passages: tuple[RetoldPassage, ...]
    """Those that no earlier sentence has retold: saying a thing twice earns nothing."""


def retellings(case: Case, verdict: Verdict) -> Iterator[Retelling]:
    """One for each sentence. A sentence that a gate blocks or asks about retells nothing."""
    cards = case.cards()
    seen: set[tuple[str, str]] = set()
    doubted = [finding.span for finding in verdict.findings if finding.asks or finding.blocks]
    for block in read_prose(case.draft):
        cited = [cards[name] for name in block.paragraph.cited if name in cards and cards[name].is_evidence]
        passages = [passage for card in cited for passage in _passages(card)]
        for line in block.lines:
            is_sound = not (any(map(line.span.overlaps, doubted)) or _is_list(line.text))
            # A subheading earns nothing alone, so it earns nothing with a sentence after it either.
            prose = replace(line, text=_SUBHEADING.sub("", line.text))
            found = [it for it in _retold(prose, passages, case, verdict) if it.key not in seen] if is_sound else []
            seen.update(passage.key for passage in found)
            yield Retelling(block, line, tuple(found))


def _passages(card: Card) -> Iterator[RetoldPassage]:
    for field, text in card.passages():
        pieces = [span.of(text) for span in split_sentences(text)] if isinstance(card, Fact) else [text]
        yield from (RetoldPassage(card, field, piece) for piece in pieces)


def _retold(
    line: ProseSentence, passages: Sequence[RetoldPassage], case: Case, verdict: Verdict
) -> Iterator[RetoldPassage]:
    """By its words, or by a traced figure. The posting counts only where it is said of the employer."""
    traces = (it for it in verdict.traces if it.gate is Gate.NUMBER and it.span.overlaps(line.span))
    sources = [trace.source for trace in traces if trace.source]
    names_employer = line.has("cues.employer") or any(word in line.text for word in case.company.split()[:1])
    for passage in passages:
        if isinstance(passage.card, Fact):
            is_apt = names_employer
        else:
            is_apt = not isinstance(passage.card, Story) or _may_tell(line, passage)
        is_traced = any(it.card_id == passage.card.id and it.text in passage.text for it in sources)
        if is_apt and (is_traced or retells(line, passage.text)):
            yield passage


def _may_tell(line: ProseSentence, passage: RetoldPassage) -> bool:
    """A plan or a belief tells no deed, and a label such as 팀원 turns up in any general remark."""
    if line.tense != "present":
        return line.tense == "past"
    is_label = len(set(stems(passage.text))) <= _LABEL_WORDS
    return passage.field in _MAY_BE_A_BELIEF or not (is_label or line.has("posting.belief"))


def _is_list(text: str) -> bool:
    """Keywords, and no sentence."""
    items = re.split("[,;/·]", text)
    return len(items) > 2 and len(text.split()) < _LIST_ITEM_WORDS * len(items)
