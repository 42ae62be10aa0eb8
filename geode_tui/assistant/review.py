"""A second reading, for unsupported claims that rules cannot see."""

import re

from geode_tui.assistant.channel import Channel
from geode_tui.assistant.structured import ask_structured
from geode_tui.model.base import Record, Text
from geode_tui.model.finding import Verdict
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.checking.review_notes import keep_review
from geode_tui.workflow.checking.verdicts import check
from geode_tui.workflow.outbound import Outbound
from geode_tui.workflow.sendable import drafting_material, sendable_draft

_MOST_DOUBTS = 12
_LONGEST_REASON = 300


class Doubt(Record):
    quote: Text
    reason: Text


class ReviewReply(Record):
    findings: list[Doubt]


def review(channel: Channel, answer: Answer) -> tuple[Verdict, int]:
    """The gates' verdict with the model's findings added, and how many were dropped for quoting nothing in the text."""
    outbound = Outbound(channel.vault)
    data = drafting_material(outbound, answer) | {"draft": sendable_draft(outbound, answer)}
    found = ask_structured(channel, ["review", "cards"], data, ReviewReply, application=answer.application).findings
    located = [(_locate(doubt.quote, answer.draft), doubt.reason) for doubt in found[:_MOST_DOUBTS]]
    doubts = {quote: " ".join(reason.split())[:_LONGEST_REASON] for quote, reason in located if quote}
    keep_review(channel.vault, answer.question.id, answer.draft, doubts)
    channel.vault.journal.record("draft_reviewed", answer.question.id)
    return check(channel.vault, answer), sum(not quote for quote, _ in located)


def _locate(quote: str, draft: str) -> str:
    """The quote as it stands in the draft, however it was wrapped."""
    found = re.search(r"\s+".join(map(re.escape, quote.split())), draft)
    return found[0] if found else ""
