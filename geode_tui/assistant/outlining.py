"""A sharper outline proposal from the model. Code checks each ID, and only the user approves."""

from dataclasses import replace

from geode_tui.assistant.channel import AssistantError, CancelledError, Channel, has_key
from geode_tui.assistant.structured import ask_structured
from geode_tui.model.application import Requirement
from geode_tui.model.base import Record, Text
from geode_tui.model.cards import POSTING_ID, Story
from geode_tui.model.question import Outline
from geode_tui.strings import t
from geode_tui.text.questions.parts import split_question
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.outline_proposal import OutlineProposal, propose_outline
from geode_tui.workflow.answers.outlines import offered_evidence
from geode_tui.workflow.answers.requirements import MOST_REQUIREMENTS, are_by_rules
from geode_tui.workflow.answers.story_ranking import RankedStory
from geode_tui.workflow.outbound import Outbound
from geode_tui.workflow.sendable import sendable_requirements

_MOST_STORIES = 12
_MOST_SUPPORT = 4
_MOST_PARAGRAPHS = 8
_LONGEST_POSTING = 20_000


class Behaviour(Record):
    behaviour: Text
    stories: list[Text]


class Fit(Record):
    story: Text
    reason: Text


class OutlineReply(Record):
    requirements: list[Behaviour]
    ranking: list[Fit]
    support: list[Text]
    answer: Text
    paragraphs: list[Text]


def propose(channel: Channel, question_id: str) -> tuple[OutlineProposal, str]:
    """By the model if there is one. Otherwise by the rules, together with what went wrong, if anything did."""
    offline = propose_outline(channel.vault, question_id)
    try:
        return _sharpen(channel, question_id, offline) if has_key() and offline.ranking else offline, ""
    except CancelledError:
        raise
    except AssistantError as error:
        return offline, str(error)


def _sharpen(channel: Channel, question_id: str, offline: OutlineProposal) -> OutlineProposal:
    answer = Answer.load(channel.vault, question_id)
    application, posting = answer.application, channel.vault.posting(answer.application.id).read()
    outbound = Outbound(channel.vault)
    sendable = [entry for entry in offline.ranking if not outbound.refusal(entry.story.id)]
    candidates = {entry.story.id: entry for entry in sendable[:_MOST_STORIES]}
    others = [card for card in outbound.cards(offered_evidence(answer)) if not isinstance(card, Story)]
    parts = split_question(outbound.text(answer.question.text))
    data = {
        "application": application,
        "question": answer.question,
        "question_parts": [{"text": part.text, "asks_for": part.kind.value} for part in parts],
        "posting": outbound.text(posting)[:_LONGEST_POSTING],
        "known_requirements": sendable_requirements(outbound, application),
        "profile": answer.shared.profile,
        "stories": [entry.story for entry in candidates.values()],
        "other_cards": [card for card in others if card.id != POSTING_ID],
    }
    plan = ask_structured(channel, ["outline", "cards"], data, OutlineReply, application=application)
    reasons = {fit.story: fit.reason for fit in plan.ranking if fit.story in candidates}
    if not (reasons and plan.answer.strip() and plan.paragraphs):
        raise AssistantError(t("assistant.failed.unusable"))
    ranking: list[RankedStory] = [replace(candidates[name], reasons=(reason,)) for name, reason in reasons.items()]
    ranking += [entry for entry in offline.ranking if entry.story.id not in reasons]
    offered = {*candidates, *(card.id for card in others)}
    evidence = list(dict.fromkeys([ranking[0].story.id, *(name for name in plan.support if name in offered)]))
    outline = Outline(
        answer=" ".join(plan.answer.split()),
        paragraphs=[" ".join(job.split()) for job in plan.paragraphs[:_MOST_PARAGRAPHS]],
        evidence=evidence[: 1 + _MOST_SUPPORT],
    )
    requirements = tuple(
        Requirement(behaviour=found.behaviour, stories=[name for name in found.stories if name in candidates])
        for found in plan.requirements[:MOST_REQUIREMENTS]
    )
    # Any others may be the user's own work.
    kept = requirements if requirements and are_by_rules(offline.requirements, posting) else offline.requirements
    return OutlineProposal(outline, offline.parts, kept, tuple(ranking), by_model=True)
