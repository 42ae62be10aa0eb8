"""Which stories answer a question. What it is about decides; the posting and a card's depth only break ties."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from geode_tui.model.application import Requirement
from geode_tui.model.cards import Story
from geode_tui.strings import t
from geode_tui.text.questions.parts import PartKind, split_question
from geode_tui.text.tokens import has_hangul
from geode_tui.text.topics import Topic, topics_of
from geode_tui.text.words import stems
from geode_tui.vault.ids import canonical_id
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.requirements import story_text, technologies_in
from geode_tui.workflow.cards.card_edits import DEPTH_FIELDS, gaps

_DECIDING_POINTS, _SIDE_POINTS, _WORD_POINTS = 3.0, 0.5, 1.0
_POSTING_POINTS, _LANGUAGE_POINTS, _REUSE_COST = 2.0, 0.5, 2.0
_MOST_WORDS = 3
_WORDS_FOR_A_FIT = 2
_ANY_STORY = (PartKind.EXPERIENCE, PartKind.ACTION, PartKind.RESULT, PartKind.ROLE, PartKind.LESSON)


@dataclass(frozen=True, slots=True)
class RankedStory:
    story: Story
    score: float
    reasons: tuple[str, ...]
    fits: bool = True


def rank_stories(
    stories: Sequence[Story], answer: Answer, requirements: Sequence[Requirement], used_in: Mapping[str, str]
) -> list[RankedStory]:
    """Those that fit come first. `used_in` names the question whose main story each already is."""
    ranked = (_rank(story, answer, requirements, used_in.get(story.id)) for story in stories)
    return sorted(ranked, key=lambda entry: (not entry.fits, -entry.score))


def _rank(story: Story, answer: Answer, requirements: Sequence[Requirement], used_in: str | None) -> RankedStory:
    question, company, text = answer.question.text, answer.application.company, story_text(story)
    topics = topics_of(question, company)
    shown = sum(story.id in requirement.stories for requirement in requirements)
    of_posting = (shown / len(requirements)) ** 0.5 if shown else 0
    score = 1 - len(gaps(story)) / len(DEPTH_FIELDS) + _LANGUAGE_POINTS * (has_hangul(question) == has_hangul(text))
    score += _POSTING_POINTS * of_posting
    fits = not topics and any(part.kind in _ANY_STORY for part in split_question(question, company))
    reasons = [t("outline_proposal.any_story")] * fits
    for topic in topics:
        decides = topic.rank == topics[0].rank
        for strength, reason in _speaks_to(topic, story, answer, of_posting):
            score += strength * (_DECIDING_POINTS if decides else _SIDE_POINTS)
            fits |= decides
            reasons.append(reason)
    if shared := sorted(word for word in set(stems(question)) & set(stems(text)) if len(word) > 1):
        score += _WORD_POINTS * min(len(shared), _MOST_WORDS)
        fits |= len(shared) >= (_WORDS_FOR_A_FIT if topics else 1)
        reasons.append(t("outline_proposal.shares_words", words=", ".join(shared[:_MOST_WORDS])))
    reasons += [t("outline_proposal.shows", shown=shown, total=len(requirements))] * bool(shown)
    reasons += [t("outline_proposal.used_in", name=used_in)] * bool(used_in)
    score -= _REUSE_COST * bool(used_in)
    return RankedStory(
        story, round(score, 1), (*[t("outline_proposal.off_topic")] * (not fits), *dict.fromkeys(reasons)), fits
    )


def _speaks_to(topic: Topic, story: Story, answer: Answer, of_posting: float) -> Iterator[tuple[float, str]]:
    """How strongly, and why."""
    if words := topic.shown_in(story_text(story))[:_MOST_WORDS]:
        strength = (len(words) + bool(topic.shown_in(story.title))) ** 0.5
        yield (
            strength,
            t("outline_proposal.on_topic", topic=t(f"outline_proposal.topic.{topic.name}"), words=", ".join(words)),
        )
    elif topic.by == "posting":
        strength = of_posting + bool(technologies_in(story_text(story))) / 2
        yield strength, t("outline_proposal.can_back", topic=t(f"outline_proposal.topic.{topic.name}"))
    elif topic.by == "values":
        values = [it for it in answer.shared.values if it.is_evidence and story.id in map(canonical_id, it.stories)]
        yield from ((1, t("outline_proposal.shows_value", value=value.text)) for value in values[:1])
        yield from [(0.5, t("outline_proposal.shows_habit"))] if story.changed_habit and not values else []
