"""The parts of an answer that a writer may be given. Each still has to pass through `Outbound.data`."""

import re
from collections.abc import Iterable
from dataclasses import replace

from geode_tui.errors import BlockedError
from geode_tui.model.application import Application
from geode_tui.model.base import fingerprint
from geode_tui.model.cards import Background, Card, Fact, PublicFact, Story, Value
from geode_tui.model.case import Voice
from geode_tui.strings import t
from geode_tui.text.draft.notes import cited_ids
from geode_tui.text.privacy.private_tags import has_private, without_private
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.requirements import read_requirements
from geode_tui.workflow.answers.shared_records import SharedRecords
from geode_tui.workflow.outbound import Outbound


def drafting_material(outbound: Outbound, answer: Answer) -> dict[str, object]:
    """All that a writer gets, in the shape of a gate case."""
    application, question = answer.application, answer.question
    if not question.outline.approved:
        raise BlockedError(t("assistant.outline_unapproved", id=question.id))
    sent = as_sent(outbound, answer)
    shared, profile = sent.shared, sent.shared.profile
    return {
        "id": question.id,
        "company": application.company,
        "position": application.position,
        "blind": application.blind,
        "allowed_names": application.allowed_names,
        "question": question,
        "outline": sendable_outline(outbound, answer),
        "stories": shared.stories,
        "values": shared.values,
        "background": shared.background,
        "facts": sent.facts,
        "public_facts": shared.public_facts,
        "requirements": sendable_requirements(outbound, application),
        "voice": Voice(samples=profile.writing_samples, banned_expressions=profile.banned_expressions),
    }


def as_sent(outbound: Outbound, answer: Answer) -> Answer:
    """With only the outline's cards, filtered, and no private part. A check of this quotes nothing else of a card."""
    known = answer.cards()
    outlined = outbound.cards(known[name] for name in answer.question.outline.evidence if name in known)
    cards = [card.changed(**outbound.data(card)) for card in outlined]
    shared = SharedRecords(
        answer.shared.profile,
        [card for card in cards if isinstance(card, Story)],
        [card for card in cards if isinstance(card, Value)],
        [card for card in cards if isinstance(card, Background)],
        [card for card in cards if isinstance(card, PublicFact)],
    )
    facts = [card for card in cards if isinstance(card, Fact)]
    question = answer.question.changed(text=without_private(answer.question.text))
    return replace(answer, question=question, draft=without_private(answer.draft), facts=facts, shared=shared)


def withheld_evidence(outbound: Outbound, answer: Answer) -> dict[str, str]:
    """The outline's cards that may not leave, each with the reason."""
    return {name: reason for name in answer.question.outline.evidence if (reason := outbound.refusal(name))}


def sendable_outline(outbound: Outbound, answer: Answer) -> object:
    """Its wording stays behind if it may retell a card that does, or a private part of a card or the question."""
    outline, sent, cards = answer.question.outline, as_sent(outbound, answer), answer.cards()
    whole = _words(answer.question.text, *_passages(cards[name] for name in sent.cards()))
    private = whole - _words(sent.question.text, *_passages(sent.cards().values()))
    wording = _words(outbound.text("\n".join([outline.answer, *outline.paragraphs])))
    if withheld_evidence(outbound, answer) or private & wording:
        return {"approved": outline.approved, "evidence": outline.evidence}
    return outline


def sendable_draft(outbound: Outbound, answer: Answer) -> str:
    """The draft, unless it retells a card that may not leave."""
    if not answer.draft.strip():
        raise BlockedError(t("workflow.empty_draft", id=answer.question.id))
    if reasons := list(filter(None, map(outbound.refusal, cited_ids(answer.draft)))):
        raise BlockedError(t("privacy.draft_cites", reason=" ".join(reasons)))
    return answer.draft


def sendable_requirements(outbound: Outbound, application: Application) -> list[str]:
    """Stored ones are single lines of a posting, which no longer show whether they stood in a private part."""
    stored, posting = application.posting, outbound.vault.posting(application.id).read()
    if stored.requirements and stored.requirements_of in ("", fingerprint(posting)) and not has_private(posting):
        return [requirement.behaviour for requirement in stored.requirements]
    return [requirement.behaviour for requirement in read_requirements(outbound.text(posting), [])]


def is_quotable(outbound: Outbound, quote: str, text: str) -> bool:
    """False for a part of `text` that cuts through something private, such as one word of a school's name."""
    return outbound.text(quote).casefold() in outbound.text(text).casefold()


def _passages(cards: Iterable[Card]) -> list[str]:
    return [text for card in cards for _, text in card.passages()]


def _words(*texts: str) -> set[str]:
    return {word for text in texts for word in re.findall(r"\w+", text.casefold())}
