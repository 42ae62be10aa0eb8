"""A sentence may not rest on an interpretation, or on a card that is unconfirmed or blocked, even without citing it."""

from collections.abc import Iterator

from geode_tui.gates.facts.statement import Statement
from geode_tui.gates.facts.support import Passage, Support
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.finding import Finding, Gate, Span, Trace
from geode_tui.text.clauses import Mood, Word
from geode_tui.text.meanings import stems_of


def check_unconfirmed(draft: ParsedDraft) -> Iterator[Finding | Trace]:
    for statement in draft.statements:
        if found := borrowed_from(statement, draft.interpretations, any_mood=True):
            yield statement.finding(
                Gate.EVIDENCE, found[0], "rests_on_interpretation", found[1].source, subject=found[1].source.card_id
            )
        elif found := borrowed_from(statement, draft.unusable, any_mood=False):
            yield statement.finding(
                Gate.EVIDENCE, found[0], "rests_on_unusable", found[1].source, subject=found[1].source.card_id
            )


def borrowed_from(statement: Statement, source: Support, any_mood: bool) -> tuple[Span, Passage] | None:
    """The stretch of the sentence whose words are in one passage of `source`, and not in its own evidence."""
    sentence = statement.sentence
    clauses = [it for it in sentence.clauses if any_mood or it.mood is Mood.PAST]
    fresh = [
        word
        for clause in clauses
        for word in clause.words
        if not (statement.support.vocabulary.has_stem(word) or word in statement.given)
    ]
    best: tuple[float, list[Word], Passage] | None = None
    for passage in source.passages:
        if passage.source.card_id in statement.cited and passage.field != "interpretations":
            continue
        theirs = {
            word.stem: word
            for word in passage.sentence.words
            if not statement.support.vocabulary.has_stem(word) and word.stem not in stems_of("plain.guessing")
        }
        taken = list({word.stem: word for word in fresh if word in passage.sentence.vocabulary}.values())
        weight = sum(_weight(word, passage, statement) for word in taken)
        available = sum(0.5 if word.plain else 1 for word in theirs.values())
        is_plan = all(sentence.clause_at(word.span).mood is Mood.PLAN for word in taken)
        needed = max(2.0, available * (0.6 if is_plan else 0.35)) if any_mood else max(3.0, available * 0.5)
        if any_mood and weight >= 1 and _is_echoed(statement, passage):
            needed = weight
        if weight >= needed and (best is None or weight > best[0]):
            best = weight, taken, passage
    if best is None:
        return None
    first, last = (sentence.clause_at(edge(word.span for word in best[1])) for edge in (min, max))
    return Span(first.span.start, last.span.end), best[2]


def _weight(word: Word, passage: Passage, statement: Statement) -> float:
    """A rare word taken as it stands says most; a common one, or a synonym of something in the evidence, least."""
    is_exact = passage.sentence.vocabulary.has_stem(word)
    if word.plain or word in statement.support:
        return 0.5 if is_exact else 0.25
    return 1.0 if is_exact else 0.75


def _is_echoed(statement: Statement, passage: Passage) -> bool:
    """Nearly all of the passage is in the sentence, even if most of its words are on the card elsewhere too."""
    words = [word for word in passage.sentence.words if word.stem not in stems_of("plain.guessing")]
    echoed = [word for word in words if word in statement.sentence.vocabulary]
    return len(echoed) >= max(2, len(words) * 0.7)
