"""Where a true sentence is filed: on a story, or as background, a company fact or a public fact."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from geode_tui.gates.matching import Matcher
from geode_tui.gates.prose import ProseSentence, wording
from geode_tui.gates.suggest import background_kinds, employer_mention
from geode_tui.model.cards import Story
from geode_tui.model.finding import Finding, Gate
from geode_tui.strings import t
from geode_tui.text.sentence.clauses import Actor
from geode_tui.text.sentence.reading import read
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.names import short_title
from geode_tui.workflow.cards.card_edits import field_label
from geode_tui.workflow.checking.analyser import tokenise
from geode_tui.workflow.checking.passages import cards_like

_UNCITED_STORIES = 3
_SUBJECT_PARTICLES = tuple("은는이가")
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")


class Place(NamedTuple):
    kind: Literal["story", "background", "company", "public"]
    within: str = ""
    """A story's ID, or a kind of background."""


NEW_STORY, COMPANY, PUBLIC = Place("story"), Place("company"), Place("public")


def places_for(
    answer: Answer, cited_ids: Sequence[str], line: ProseSentence, findings: Sequence[Finding]
) -> tuple[Place, ...]:
    """Every place, the likeliest first. Never an unconfirmed story: that would confirm the rest of it."""
    stories = [card for card in answer.cards().values() if isinstance(card, Story) and card.is_evidence]
    stories = cards_like(stories, line.text)
    told = {*cited_ids, *(finding.subject for finding in findings)}
    cited = [Place("story", story.id) for story in stories if story.id in told]
    others = [Place("story", story.id) for story in stories if story.id not in told]
    kinds = background_kinds(line)
    background = Place("background", kinds[0] if kinds else "skill")
    likeliest = _outside_place(answer, line, findings, tells_story=bool(cited)) or (kinds and background)
    if not likeliest and _is_aside(line, [story for story in stories if story.id in told]):
        likeliest = NEW_STORY
    every = [*cited, NEW_STORY, background, COMPANY, PUBLIC, *others[:_UNCITED_STORIES]]
    return tuple(sorted(every, key=lambda place: place != likeliest))


def describe_place(place: Place, answer: Answer) -> str:
    if place == NEW_STORY:
        return t("clearing.place.new_story")
    if place.kind == "story":
        return t("clearing.place.story", title=short_title(answer.cards()[place.within]))
    kind = field_label(place.within) if place.within else ""
    return t(f"clearing.place.{place.kind}", kind=kind, company=answer.application.company)


def _is_aside(line: ProseSentence, stories: Sequence[Story]) -> bool:
    """What the writer does now is no part of the stories around it, unless its words tie it to one."""
    if line.tense == "past" or line.has("filing.leans_on_another"):
        return False
    matcher = Matcher([line.text], stories, tokenise)
    return not any(matcher.share([line.text], story) for story in stories)


def _outside_place(
    answer: Answer, line: ProseSentence, findings: Sequence[Finding], *, tells_story: bool
) -> Place | None:
    """For a sentence that is about the employer or the world, and not about the writer."""
    writer = wording("filing.writer", line.text).search(line.text)
    employer = employer_mention(line, answer.application.company)
    if writer:
        return COMPANY if employer and employer.start < writer.start() and line.tense != "past" else None
    if employer and line.text.startswith(_SUBJECT_PARTICLES, employer.end):
        return COMPANY
    if line.has("filing.source"):
        return PUBLIC
    (sentence,) = read([line.text], tokenise)
    # Korean leaves the writer unsaid, so only another subject shows that a sentence is not the writer's.
    if line.has("filing.topic") or any(clause.actor in (Actor.OTHER, Actor.THING) for clause in sentence.clauses):
        question = answer.question.text
        is_news = _YEAR.search(line.text) and not tells_story
        if employer:
            return COMPANY
        if is_news or line.has("filing.world") or wording("filing.world_question", question).search(question):
            return PUBLIC
    # The verifier's choice of gate is too unsure to make a sentence a fact about the employer.
    is_employers = any(it.gate is Gate.COMPANY and (employer or it.rule != "verifier") for it in findings)
    return COMPANY if is_employers else None
