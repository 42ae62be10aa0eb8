"""One sentence may not tell two stories as if they were one."""

from collections.abc import Iterator, Mapping

from geode_tui.gates.facts.statement import Statement
from geode_tui.gates.facts.support import Support
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.finding import Finding, Gate, Span, Trace
from geode_tui.text.clauses import Clause, Mood, Word
from geode_tui.text.meanings import Vocabulary

_ENOUGH = 2


def check_mixing(draft: ParsedDraft) -> Iterator[Finding | Trace]:
    for statement in draft.statements:
        stories = {card_id: draft.read[card_id] for card_id in statement.cited if card_id in draft.story_ids}
        if len(stories) < 2 or statement.is_heading or statement.sentence.find("stance.comparison"):
            continue
        if not any(clause.mood is Mood.PAST for clause in statement.sentence.clauses):
            continue
        marks = {card_id: _marks(statement, card_id, stories) for card_id in stories}
        told = [card_id for card_id, spans in marks.items() if len(spans) >= _ENOUGH]
        if len(told) >= 2 and not all(_is_placed(statement, card_id, stories) for card_id in told):
            nearest = stories[told[1]].nearest(statement.sentence.words)
            yield statement.finding(Gate.MIXING, statement.whole, "mixing", nearest, first=told[0], second=told[1])


def _marks(statement: Statement, card_id: str, stories: Mapping[str, Support]) -> list[Span]:
    """The details in the sentence that one passage of this story has, and no other story does."""
    story = stories[card_id]
    others = [support for other_id, support in stories.items() if other_id != card_id]
    clauses = [clause for clause in statement.sentence.clauses if clause.mood in (Mood.PAST, Mood.SUPPOSED)]
    words = [word for clause in clauses for word in clause.concrete if not any(word in other for other in others)]
    elsewhere = {it.value for other in others for passage in other.passages for it in passage.sentence.quantities}
    figures = [
        it
        for it in statement.sentence.quantities
        if not it.loose and it.value not in elsewhere and _within(it.span, clauses)
    ]
    names = [it for it in statement.sentence.names if it.is_known and _within(it.span, clauses)]
    names = [
        it
        for it in names
        if not any(
            it.name == known.name for other in others for passage in other.passages for known in passage.technologies
        )
    ]
    best: list[Span] = []
    for passage in story.passages:
        if passage.field == "changed_habit":
            continue
        vocabulary = passage.sentence.vocabulary
        spans = [word.span for word in _distinct(words) if vocabulary.has_stem(word)]
        told = [it.span for it in figures if any(it.value == known.value for known in passage.sentence.quantities)]
        spans += told * (_ENOUGH if passage.field == "results" else 1)  # a result's figure is enough by itself
        spans += [it.span for it in names if any(it.name == known.name for known in passage.technologies)]
        best = max(best, spans, key=len)
    return best


def _within(span: Span, clauses: list[Clause]) -> bool:
    return any(clause.span.overlaps(span) for clause in clauses)


def _distinct(words: list[Word]) -> list[Word]:
    return list({word.stem: word for word in words}.values())


def _is_placed(statement: Statement, card_id: str, stories: Mapping[str, Support]) -> bool:
    """Whether the story's part of the sentence says where it happened: 동아리에서는, "at the library"."""
    sentence = statement.sentence
    settings = {
        name: Vocabulary(word for it in story.in_fields("title", "situation", "my_role") for word in it.sentence.words)
        for name, story in stories.items()
    }
    for word in sentence.words:
        if word.kind == "noun" and [name for name, setting in settings.items() if word in setting] == [card_id]:
            if sentence.korean and sentence.find("stance.setting", Span(word.span.end, word.span.end + 8)):
                return True
            if not sentence.korean and sentence.find(
                "stance.setting", Span(max(0, word.span.start - 24), word.span.start)
            ):
                return True
    return False
