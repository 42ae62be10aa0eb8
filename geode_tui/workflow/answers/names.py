"""What questions and cards are called on the screen, where no ID is shown."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress

from geode_tui.errors import GeodeError
from geode_tui.model.cards import POSTING_ID, Card, Story
from geode_tui.model.question import Question
from geode_tui.strings import t, with_particle
from geode_tui.text.excerpts import opening
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.cards.card_text import card_kind, card_title

_TITLE_COLUMNS = 32
_CODE = r"[A-Z]\d{3,}(?:/Q\d+)?"
# An ID stays in a command or a path, and as a cell of a listing, where it is there to be typed.
_ID = re.compile(
    rf"`[^`]*`|geode-tui .*|{_CODE}(?=  | --)| ?\((?P<aside>{_CODE})\)"
    rf"|(?<![A-Za-z0-9/\\])(?P<id>{_CODE})(?![\d/\\]|\.[a-z])"
    r"(?:(?P<particle>으로|[을를이가은는과와로])(?![가-힣]))?"
)


def question_number(question: Question) -> str:
    """The employer's own, if it gave one."""
    return question.number or question.short_id.removeprefix("Q")


def question_name(question: Question) -> str:
    return t("draft.question_name", number=question_number(question))


def numbered(question: Question) -> str:
    """Shorter than `question_name`, for lists."""
    return t("workflow.numbered", number=question_number(question))


def number_of(vault: Vault, question_id: str) -> str:
    try:
        return numbered(vault.questions.get(question_id))
    except GeodeError:  # broken or removed
        return numbered(Question(id=question_id))


def answer_name(answer: Answer) -> str:
    return f"{answer.application.company} {question_name(answer.question)}"


def short_title(card: Card) -> str:
    return opening(card_title(card), _TITLE_COLUMNS)


def kind_or_title(card: Card) -> str:
    """Where a passage comes from. The title of a card of one line would only repeat the passage."""
    return short_title(card) if isinstance(card, Story) or card.id == POSTING_ID else card_kind(card)


def name_of(vault: Vault, record_id: str) -> str:
    """What an application, question, card or memory is called. One that is erased or unreadable has only its ID."""
    application_id, is_question, _ = record_id.partition("/")
    with suppress(GeodeError):
        if record_id.startswith("M"):
            return _quoted(vault.memories.get(record_id).text)
        if not record_id.startswith("A"):
            return _quoted(card_title(vault.cards.get(record_id)))
        company = vault.applications.get(application_id).company
        return f"{company} {question_name(vault.questions.get(record_id))}" if is_question else company
    with suppress(GeodeError):
        return _quoted(vault.trash.get(record_id).label)
    return record_id


def with_names(message: str, vault: Vault) -> str:
    """The message with each record's name in place of its ID. An ID in brackets follows its name, and is left out."""
    return _renamed(message, lambda record_id: name_of(vault, record_id))


def with_titles(message: str, cards: Mapping[str, Card]) -> str:
    """The same for these cards alone, without reading the vault."""
    return _renamed(message, lambda card_id: _quoted(card_title(cards[card_id])) if card_id in cards else card_id)


def _quoted(title: str) -> str:
    return f"‘{opening(title, _TITLE_COLUMNS)}’"


def _renamed(message: str, name_for: Callable[[str], str]) -> str:
    def named(found: re.Match[str]) -> str:
        if found["aside"] and name_for(found["aside"]) != found["aside"]:
            return ""
        if not found["id"] or (name := name_for(found["id"])) == found["id"]:
            return found[0]
        particle = found["particle"]
        return with_particle(name, particle) if particle else name

    return _ID.sub(named, message)
