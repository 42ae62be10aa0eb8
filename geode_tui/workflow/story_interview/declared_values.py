"""From a value that the user declares to a value card, by way of behaviour in two stories."""

import re
from collections.abc import Sequence

from geode_tui.model.cards import Story, Value
from geode_tui.strings import t
from geode_tui.text import lexicon
from geode_tui.text.tokens import has_hangul
from geode_tui.text.words import similarity
from geode_tui.vault.vault import Vault
from geode_tui.workflow.cards.card_edits import add_card

_SAME = 0.6
_MARK = re.compile(r"[^“”]+: “(.+)”")


def is_declared(sentence: str) -> bool:
    return bool(_cue(sentence).search(sentence))


def without_card(vault: Vault, values: Sequence[str]) -> list[str]:
    cards = vault.cards.values()
    return [value for value in values if value.strip() and not any(_same(value, card.text) for card in cards)]


def mark(value: str) -> str:
    """The interpretation by which a later interview finds that this story showed the value."""
    return f"{t('story_interview.may_show')}: “{value}”"


def propose(vault: Vault, story: Story, shown: Sequence[str], suggested: Value | None) -> Value | None:
    """Add an unconfirmed value, if `story` and a confirmed one both show it and it has no card yet."""
    others = [other for other in vault.cards.stories() if other.is_evidence and other.id != story.id]
    candidates = [Value(text=value, stories=[it.id for it in others if _is_marked(it, value)]) for value in shown]
    for candidate in [*candidates, *filter(None, [suggested])]:
        also = [other.id for other in others if other.id in candidate.stories]
        if also and without_card(vault, [candidate.text]):
            return add_card(vault, candidate.changed(stories=[*also, story.id]))
    return None


def _is_marked(story: Story, value: str) -> bool:
    return any(_same(found[1], value) for line in story.interpretations if (found := _MARK.fullmatch(line)))


def _same(first: str, second: str) -> bool:
    return similarity(_cue(first).sub(" ", first), _cue(second).sub(" ", second)) >= _SAME


def _cue(text: str) -> re.Pattern[str]:
    return lexicon.cue("conversation.declared_value", has_hangul(text))
