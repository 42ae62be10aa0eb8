"""Better cards from imported passages. Code keeps only what each passage really holds."""

import re
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from geode_tui.assistant.channel import Channel
from geode_tui.assistant.models import estimated_tokens
from geode_tui.assistant.structured import ask_structured
from geode_tui.exchange.resume_import import ProposedCards
from geode_tui.model.base import Text
from geode_tui.model.cards import Owner, ResultKind, Story
from geode_tui.strings import t
from geode_tui.text.sentence.technologies import find_names
from geode_tui.text.tokens import has_hangul
from geode_tui.text.words import stems
from geode_tui.workflow.outbound import Outbound

_BATCH_TOKENS = 6_000
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_LEAST_SHARED = 0.6
_KEPT_FROM_RULES = ("title", "employer", "period", "my_role", "origin")


class _Result(BaseModel):
    text: Text
    kind: ResultKind
    owner: Owner


class _Card(BaseModel):
    passage: int
    title: Text
    period: Text
    situation: Text
    signal: Text
    constraints: Text
    team_scope: Text
    my_scope: Text
    my_role: Text
    first_attempt: Text
    alternatives: Text
    actions: list[Text]
    technologies: list[Text]
    results: list[_Result]
    changed_habit: Text


class _Cards(BaseModel):
    cards: list[_Card]


def improve(channel: Channel, proposal: ProposedCards) -> ProposedCards:
    """Only the proposed cards' passages are sent. One that gets no card keeps the card that it had."""
    outbound = Outbound(channel.vault)
    # A card takes about twice the room of its passage.
    room = channel.vault.settings.load().assistant.context_window // 8
    stories: list[Story] = []
    left_out: list[str] = []
    for batch in _batches(proposal.stories, min(room, _BATCH_TOKENS)):
        passages = [{"number": number, "text": story.origin} for number, story in enumerate(batch, 1)]
        cards = ask_structured(channel, ["import_cards", "cards"], {"passages": passages}, _Cards).cards
        for number, story in enumerate(batch, 1):
            check = _Check(f"{story.origin}\n{outbound.text(story.origin)}", left_out)
            better = [check.story(card, story) for card in cards if card.passage == number]
            stories += [found for found in better if found.actions or found.results] or [story]
    warnings = [t("imports.ungrounded", count=len(left_out))] if left_out else []
    return replace(proposal, stories=stories, warnings=proposal.warnings + warnings)


def _batches(stories: list[Story], tokens: int) -> list[list[Story]]:
    """Small enough that a reply is never cut off."""
    batches: list[list[Story]] = []
    for story in stories:
        if not batches or sum(estimated_tokens(other.origin) for other in [*batches[-1], story]) > tokens:
            batches.append([])
        batches[-1].append(story)
    return batches


class _Check:
    def __init__(self, passage: str, left_out: list[str]) -> None:
        self._passage = passage.casefold()
        self._stems = set(stems(passage))
        self._marks = _marks(passage)
        self._left_out = left_out

    def story(self, card: _Card, by_rule: Story) -> Story:
        fields: dict[str, Any] = {}
        for name, value in card.model_dump(exclude={"passage", "results"}).items():
            texts = list(filter(self._holds, value if isinstance(value, list) else [value]))
            fields[name] = texts if isinstance(value, list) else "".join(texts)
        fields["results"] = [result.model_dump() for result in card.results if self._holds(result.text)]
        kept = {name: fields.get(name) or getattr(by_rule, name) for name in _KEPT_FROM_RULES}
        return Story(**fields | kept)

    def _holds(self, text: str) -> bool:
        if not text.strip():
            return False
        words = stems(text)
        shared = sum(word in self._stems or word in self._passage for word in words)
        holds = _marks(text) <= self._marks and shared >= _LEAST_SHARED * len(words)
        self._left_out += [] if holds else [text]
        return holds


def _marks(text: str) -> set[str]:
    """Its numbers and technologies."""
    names = (name for line in text.split("\n") for name in find_names(line, has_hangul(line)))
    return {number.replace(",", "") for number in _NUMBER.findall(text)} | {
        name.name for name in names if name.is_known
    }
