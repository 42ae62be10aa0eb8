"""One sentence may not tell two stories as if they were one."""

from collections.abc import Iterator, Mapping

from geode_tui.gates.facts.statement import Statement
from geode_tui.gates.facts.support import Passage, Support, joined
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.finding import Finding, Gate, Span
from geode_tui.text.clauses import Mood
from geode_tui.text.meanings import Vocabulary

_ENOUGH = 2


def check_mixing(draft: ParsedDraft) -> Iterator[Finding]:
    for statement in draft.statements:
        sentence = statement.sentence
        stories = {card_id: draft.read[card_id] for card_id in statement.cited if card_id in draft.story_ids}
        is_past = any(clause.mood is Mood.PAST for clause in sentence.clauses)
        if len(stories) < 2 or not is_past or statement.is_heading or sentence.find("stance.comparison"):
            continue
        told = [card_id for card_id in stories if _tells(statement, card_id, stories)]
        if len(told) >= 2 and not all(_is_placed(statement, card_id, stories) for card_id in told):
            nearest = stories[told[1]].nearest(sentence.words)
            yield statement.finding(Gate.MIXING, statement.whole, "mixing", nearest, first=told[0], second=told[1])


def _tells(statement: Statement, card_id: str, stories: Mapping[str, Support]) -> bool:
    """Whether the sentence has enough details that one passage of this story has, and no other story does."""
    sentence = statement.sentence
    others = joined(tuple(story for other_id, story in stories.items() if other_id != card_id))
    past = [clause for clause in sentence.clauses if clause.mood in (Mood.PAST, Mood.SUPPOSED)]
    words = {word.stem: word for clause in past for word in clause.concrete if word not in others}.values()
    values = {it.value for it in sentence.quantities if not it.loose and sentence.clause_at(it.span) in past}
    values -= {quantity.value for passage in others.passages for quantity in passage.sentence.quantities}

    def details(passage: Passage) -> int:
        figures = len(values & {quantity.value for quantity in passage.sentence.quantities})
        # Beside a result's own figure, a synonym is detail enough.
        vocabulary = passage.sentence.vocabulary
        is_retold = figures and passage.field == "results" and vocabulary.shared(words)
        return _ENOUGH if is_retold else figures + sum(map(vocabulary.has_stem, words))

    return any(details(it) >= _ENOUGH for it in stories[card_id].passages if it.field != "changed_habit")


def _is_placed(statement: Statement, card_id: str, stories: Mapping[str, Support]) -> bool:
    """Whether the sentence says where this story happened: 동아리에서는, "at the library"."""
    sentence = statement.sentence
    settings = {
        name: Vocabulary(word for it in story.in_fields("title", "situation", "my_role") for word in it.sentence.words)
        for name, story in stories.items()
    }
    for word in sentence.words:
        start, end = word.span
        marker = Span(end, end + 8) if sentence.korean else Span(max(0, start - 24), start)
        is_only_here = [name for name, setting in settings.items() if word in setting] == [card_id]
        if word.kind == "noun" and is_only_here and sentence.find("stance.setting", marker):
            return True
    return False
