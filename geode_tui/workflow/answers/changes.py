"""What has changed under an approved answer, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from geode_tui.model.cards import POSTING_ID, Card
from geode_tui.strings import t
from geode_tui.text.excerpts import clipped
from geode_tui.workflow.cards.additions import Piece, lost_pieces
from geode_tui.workflow.cards.card_edits import field_label

FIXED_PARTS = ("draft", "question", "outline", "employer", "privacy")
_SETTINGS = ("disclosure", "grade", "kind")
_QUOTE_COLUMNS = 60


class OutlineChange(NamedTuple):
    part: str
    """One of `FIXED_PARTS`, or a card's ID."""
    card: Card | None = None
    """As it is now."""
    approved: Card | None = None
    """As it was approved, if that is known."""

    @property
    def lost(self) -> list[Piece]:
        return lost_pieces(self.approved, self.card) if self.approved and self.card else []

    @property
    def only_adds(self) -> bool:
        return bool(self.approved and self.card and self.card.confirmed) and not self.lost


def describe_changes(changes: Sequence[OutlineChange]) -> str:
    return ", ".join(map(_described, changes))


def _described(change: OutlineChange) -> str:
    if change.part in FIXED_PARTS:
        return t(f"workflow.part.{change.part}")
    if change.part == POSTING_ID:
        return t("fields.the_posting")
    if change.card is None:
        return t("cards.change.gone", card=change.part)
    if lost := change.lost:
        quote = clipped(lost[0].text, _QUOTE_COLUMNS)
        key = "setting" if lost[0].field in _SETTINGS else "lost"
        return t(f"cards.change.{key}", card=change.part, field=field_label(lost[0].field), text=quote)
    return change.part if change.card.confirmed else t("cards.change.unconfirmed", card=change.part)
