"""A sentence may not rest on an interpretation, or on an unconfirmed or blocked card, even without citing it."""

from collections.abc import Iterator
from typing import NamedTuple

from geode_tui.gates.facts.draft_sentence import DraftSentence
from geode_tui.gates.facts.evidence import Evidence, Passage
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.finding import Finding, Span
from geode_tui.text.sentence.clauses import Mood, Word
from geode_tui.text.sentence.synonyms import stems_of

# A borrowing needs at least this weight of words, and at least this share of those that its passage could lend.
_OF_A_STORY = (3, 0.5)
_OF_A_READING = (2, 0.35)
_OF_A_READING_IN_A_PLAN = (2, 0.6)
_ECHOED_WHOLE = 0.7
_SAME_WORD, _SYNONYM = 1.0, 0.75
_WEAK = 0.5
"""What is left of a word's weight if it is common, or if the evidence has a synonym."""


class Borrowing(NamedTuple):
    weight: float
    span: Span
    passage: Passage


def check_unconfirmed(draft: ParsedDraft) -> Iterator[Finding]:
    for sentence in draft.sentences:
        reading = borrowed_from(sentence, draft.interpretations, is_interpretation=True)
        if found := reading or borrowed_from(sentence, draft.unusable):
            rule, source = "rests_on_interpretation" if reading else "rests_on_unusable", found.passage.source
            yield sentence.finding(rule, found.span, source, subject=source.card_id)


def borrowed_from(sentence: DraftSentence, source: Evidence, *, is_interpretation: bool = False) -> Borrowing | None:
    """The stretch of the sentence whose words are in one passage of `source`, and not in its own evidence.

    An interpretation is as often echoed in the present tense. A story can only be borrowed as a past fact.
    """
    parsed, own = sentence.parsed, sentence.evidence.vocabulary
    clauses = [clause for clause in parsed.clauses if is_interpretation or clause.mood is Mood.PAST]
    fresh = {it.stem: it for clause in clauses for it in clause.words if not (own.has_stem(it) or it in sentence.given)}
    lent = [word for word in fresh.values() if word in source.anywhere]
    found = []
    for passage in source.passages if lent else ():
        is_cited = passage.source.card_id in sentence.cited and passage.field != "interpretations"
        taken = [] if is_cited else [word for word in lent if word in passage.sentence.vocabulary]
        weight = sum(_weight(sentence, passage, word) for word in taken)
        if weight >= 1 and weight >= _weight_needed(sentence, passage, taken, is_interpretation):
            first, last = (parsed.clause_at(edge(word.span for word in taken)) for edge in (min, max))
            found.append(Borrowing(weight, Span(first.span.start, last.span.end), passage))
    return max(found, key=lambda borrowing: borrowing.weight, default=None)


def _weight(sentence: DraftSentence, passage: Passage, word: Word) -> float:
    weight = _SAME_WORD if passage.sentence.vocabulary.has_stem(word) else _SYNONYM
    return weight * _WEAK if word.plain or word in sentence.evidence else weight


def _weight_needed(sentence: DraftSentence, passage: Passage, taken: list[Word], is_interpretation: bool) -> float:
    parsed = sentence.parsed
    theirs = [word for word in passage.sentence.words if word.stem not in stems_of("plain.guessing")]
    available = sum(_WEAK if word.plain else 1 for word in theirs if not sentence.evidence.vocabulary.has_stem(word))
    is_plan = all(parsed.clause_at(word.span).mood is Mood.PLAN for word in taken)
    is_echoed_whole = sum(word in parsed.vocabulary for word in theirs) >= max(2, len(theirs) * _ECHOED_WHOLE)
    if is_interpretation and is_echoed_whole and not is_plan:
        return 1
    least, share = (_OF_A_READING_IN_A_PLAN if is_plan else _OF_A_READING) if is_interpretation else _OF_A_STORY
    return max(least, available * share)
