"""A card as labelled lines, for reading."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial

from geode_tui.model.cards import POSTING_ID, Background, Card, Fact, PublicFact, Result, Story, Value
from geode_tui.strings import t
from geode_tui.workflow.cards.card_edits import field_label


def card_lines(card: Card, stories: Sequence[Story] = ()) -> list[tuple[str, str]]:
    """Each filled field as (label, text). Facts come first. A value names those of `stories` by their titles."""
    label = partial(background_label, card.kind) if isinstance(card, Background) else field_label
    return [(label(field), text) for field, text in _fields(card, stories) if text]


def background_label(kind: str, field: str) -> str:
    has_own = kind in ("education", "employment", "military") and field in ("name", "organisation")
    return t(f"fields.background.{kind}_{field}") if has_own else field_label(field)


def card_kind(card: Card) -> str:
    return field_label(card.kind) if isinstance(card, Background) else t(f"fields.card.{card.PREFIX}")


def card_title(card: Card) -> str:
    """What to call a card on the screen, in place of its ID."""
    return t("fields.the_posting") if card.id == POSTING_ID else " ".join(card.label.split())


def describe_employment(entries: Iterable[Background], today: date) -> str:
    """The length of all confirmed employment, or nothing if its dates give none."""
    from geode_tui.text.experience import describe_months, months_worked

    worked = months_worked((it.period for it in entries if it.kind == "employment" and it.confirmed), today)
    length = describe_months(worked.least)
    if not length:
        return ""
    return t("cards.worked", length=length if worked.least == worked.most else t("cards.at_least", length=length))


def describe_result(result: Result) -> str:
    return f"{result.text} ({t(f'fields.kind.{result.kind}')}, {t(f'fields.owner.{result.owner}')})"


def _fields(card: Card, stories: Sequence[Story]) -> list[tuple[str, str]]:
    if isinstance(card, Story):
        shown = {field: card.texts_of(field) for field in card.FACT_FIELDS} | {
            "technologies": [", ".join(card.technologies)],
            "results": [describe_result(result) for result in card.results],
            "disclosure": [t(f"fields.disclosure.{card.disclosure}")],
            "interpretations": card.interpretations,
        }
        return [(field, text) for field, texts in shown.items() for text in texts]
    if isinstance(card, Background):
        return [
            ("kind", field_label(card.kind)),
            *((field, getattr(card, field)) for field in card.FACT_FIELDS),
            ("disclosure", t(f"fields.disclosure.{card.disclosure}")),
        ]
    if isinstance(card, PublicFact):
        return [("text", card.text), ("source", card.source), ("checked_at", card.checked_at)]
    if isinstance(card, Fact):
        grade = t(f"fields.grade.{card.grade}")
        return [("text", card.text), ("grade", grade), ("source", card.source), ("checked_at", card.checked_at)]
    titles = {story.id: story.title for story in stories}
    shown_in = card.stories if isinstance(card, Value) else []
    return [("text", card.label), ("stories", ", ".join(titles.get(name, name) for name in shown_in))]
