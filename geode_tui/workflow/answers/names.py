"""What questions and cards are called on the screen, where no ID is shown."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress

from geode_tui.errors import GeodeError
from geode_tui.model.cards import POSTING_ID, Background, Card, Story
from geode_tui.model.question import Question
from geode_tui.strings import t, with_particle
from geode_tui.text.excerpts import opening
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.cards.card_edits import field_label
from geode_tui.workflow.cards.card_text import card_title

_TITLE_COLUMNS = 32
# An ID in a command or a path has to stay as it is.
_ID = re.compile(
    r"`[^`]*`|(?<![A-Za-z0-9/\\])(?P<id>[A-Z]\d{3,}(?:/Q\d+)?)(?![\d/\\]|\.[a-z])"
    r"(?:(?P<particle>으로|[을를이가은는과와로])(?![가-힣]))?"
)


def question_name(question: Question) -> str:
    """By the employer's own numbering, if it gave one."""
    return t("draft.question_name", number=question.number or question.short_id.removeprefix("Q"))


def answer_name(answer: Answer) -> str:
    return f"{answer.application.company} {question_name(answer.question)}"


def short_title(card: Card) -> str:
    return opening(card_title(card), _TITLE_COLUMNS)


def kind_or_title(card: Card) -> str:
    """Where a passage comes from. The title of a card of one line would only repeat the passage."""
    if isinstance(card, Story) or card.id == POSTING_ID:
        return short_title(card)
    return field_label(card.kind) if isinstance(card, Background) else t(f"draft.card_kind.{card.PREFIX}")


def name_of(vault: Vault, record_id: str) -> str:
    """What an application, question or card is called. One that is gone or unreadable has only its ID."""
    application_id, is_question, _ = record_id.partition("/")
    with suppress(GeodeError):
        if not record_id.startswith("A"):
            return _quoted(vault.cards.get(record_id))
        company = vault.applications.get(application_id).company
        return f"{company} {question_name(vault.questions.get(record_id))}" if is_question else company
    return record_id


def with_names(message: str, vault: Vault) -> str:
    """The message with the name of each application, question and card in place of its ID."""
    return _renamed(message, lambda record_id: name_of(vault, record_id))


def with_titles(message: str, cards: Mapping[str, Card]) -> str:
    """The same for these cards alone, without reading the vault."""
    return _renamed(message, lambda card_id: _quoted(cards[card_id]) if card_id in cards else card_id)


def _quoted(card: Card) -> str:
    return f"‘{short_title(card)}’"


def _renamed(message: str, name_for: Callable[[str], str]) -> str:
    def named(found: re.Match[str]) -> str:
        if not found["id"] or (name := name_for(found["id"])) == found["id"]:
            return found[0]
        particle = found["particle"]
        return with_particle(name, particle) if particle else name

    return _ID.sub(named, message)
