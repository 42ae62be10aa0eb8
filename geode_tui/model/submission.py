"""The copy of an application that is frozen when it is submitted. It refers to nothing outside itself."""

from datetime import datetime
from typing import Literal

from geode_tui.model.base import Record, Text, TextList, Via
from geode_tui.model.cards import Background, Card, Fact, PublicFact, Story, Value
from geode_tui.model.resume import Resume

Omission = Literal["not_approved", "needs_recheck", "blocked", "unchecked"]


class ClaimEvidence(Record):
    """Words of a claim, and the card's passage behind them."""

    kind: Text = ""
    """The gate that traced them. Empty when none did, and this is only the closest passage."""
    quote: Text = ""
    card: Text = ""
    field: Text = ""
    passage: Text = ""


class SubmittedClaim(Record):
    sentence: Text
    cites: TextList = []
    supports: list[ClaimEvidence] = []
    is_plan: bool = False


class SubmittedAnswer(Record):
    id: Text
    number: Text = ""
    """The employer's own, if it gave one."""
    question: Text
    text: Text
    """Exactly what export gave."""
    frozen_at: datetime
    approved_via: Via = "app"
    claims: list[SubmittedClaim] = []
    stories: list[Story] = []
    values: list[Value] = []
    facts: list[Fact] = []
    background: list[Background] = []
    public_facts: list[PublicFact] = []

    def cards(self) -> dict[str, Card]:
        cards = (*self.stories, *self.values, *self.background, *self.facts, *self.public_facts)
        return {card.id: card for card in cards}


class LeftOut(Record):
    id: Text
    reason: Omission


class Submission(Record):
    id: Text
    company: Text
    position: Text
    frozen_at: datetime
    posting: Text = ""
    posting_source: Text = ""
    requirements: TextList = []
    generalisations: dict[Text, Text] = {}
    """Each private term of that day, mapped to what may be said instead."""
    answers: list[SubmittedAnswer] = []
    left_out: list[LeftOut] = []
    resume: Resume | None = None
    """The one that was last exported before submitting."""
