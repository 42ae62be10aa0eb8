"""Reviewing proposed cards: a list of them, and the chosen one beside its passage."""

from typing import Literal

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList

from geode_tui.exchange.resume_review import Decision, ImportReview, ReviewItem
from geode_tui.model.base import clean
from geode_tui.strings import t
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.dialogs.lists import SteadyList
from geode_tui.widgets.stories.views import card_facts
from geode_tui.workflow.cards.card_text import card_kind, card_title

Request = Literal["save", "edit", "retitle", "merge", "split"]
"""What needs another dialog, or ends the review."""

_NARROWEST_FOR_PASSAGE = 100
_COLOURS = {"open": "$dim", "read": "$dim", "kept": "$warning", "confirmed": "$success", "skipped": "$error"}
_HINTS = {
    "Ctrl+T": "confirm", "Ctrl+A": "confirm_read", "Enter": "keep", "Del": "skip", "Ctrl+E": "edit",
    "Ctrl+O": "retitle", "Ctrl+U": "merge", "Ctrl+X": "split", "Ctrl+Z": "undo", "Ctrl+S": "finish",
}  # fmt: skip


class ImportReviewDialog(Dialog[Request]):
    # Ctrl+T confirms, as in the card editor. The keys that mean "go on" only keep, so that a stray one cannot.
    BINDINGS = [
        Binding(keys, action, priority=True, show=False)
        for keys, action in {
            "enter,ctrl+n": "decide('kept')",
            "ctrl+t": "decide('confirmed')",
            "delete,ctrl+d": "decide('skipped')",
            "ctrl+a": "confirm_read",
            "ctrl+z": "undo",
            "ctrl+s": "request('save')",
            "f2,ctrl+e": "request('edit')",
            "ctrl+o": "request('retitle')",
            "ctrl+u": "request('merge')",
            "ctrl+x": "request('split')",
            "down": "read_on",
            "up": "move(-1)",
            "pagedown": "page(1)",
            "pageup": "page(-1)",
        }.items()
    ]

    def __init__(self, review: ImportReview, notes: list[str]) -> None:
        super().__init__(t("documents.review_title"), full=True)
        self._review, self._notes = review, notes
        self._list = SteadyList()
        self._card, self._passage = (
            VerticalScroll(Plain(), classes=name, can_focus=False) for name in ("card", "passage")
        )
        self._is_drawn = False

    def compose_body(self) -> ComposeResult:
        yield Plain("\n".join([t("documents.review_intro"), *(f"! {note}" for note in self._notes)]), classes="dim")
        yield self._list
        self._passage.border_title = t("documents.passage")
        yield Horizontal(self._card, self._passage, classes="sides")

    def hints(self) -> list[tuple[str, str]]:
        return [(key, t(f"documents.hint.{name}")) for key, name in _HINTS.items()]

    def on_mount(self) -> None:
        self.watch(self._card, "scroll_y", self._note_reading, init=False)
        self._show()

    def on_resize(self) -> None:
        self._show()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_move(event.option_index - self._review.at)

    def action_move(self, step: int) -> None:
        self._review.at = (self._review.at + step) % len(self._review.items)
        self._show()

    def action_read_on(self) -> None:
        """The rest of an unread card comes before the next card, so that Down alone reads them all."""
        item = self._review.current
        if item.cards and not item.is_read and self._has_more():
            self.action_page(1)
        else:
            self.action_move(1)

    def action_page(self, step: int) -> None:
        for side in (self._card, self._passage):
            side.scroll_relative(y=step * (side.size.height - 1), animate=False, immediate=True)

    def action_decide(self, decision: Decision) -> None:
        item = self._review.current
        if decision == "confirmed" and item.cards and not item.is_read:
            self.action_page(1)  # Nothing is confirmed unseen.
        elif self._review.decide(decision):
            self._show()
        else:
            self.close("save")

    def action_confirm_read(self) -> None:
        self._review.confirm_read()
        self._show_list()

    def action_undo(self) -> None:
        self._review.undo()
        self._show()

    def action_request(self, request: Request) -> None:
        self.close(request)

    def _show(self) -> None:
        item = self._review.current
        self._card.border_title = t("documents.card_of", number=self._review.at + 1, total=len(self._review.items))
        self._card.query_one(Plain).show(_facts(item))
        self._passage.query_one(Plain).show(item.story.origin if item.story else "")
        self._passage.display = bool(item.story) and self.app.size.width >= _NARROWEST_FOR_PASSAGE
        self._is_drawn = False
        for side in (self._card, self._passage):
            side.scroll_home(animate=False, immediate=True)
        self._show_list()
        self.call_after_refresh(self._drawn, item)

    def _drawn(self, item: ReviewItem) -> None:
        self._is_drawn |= item is self._review.current
        self._note_reading()

    def _has_more(self) -> bool:
        # From the text itself: after a quick key, the scroll range can still be the last card's.
        text, view = self._card.query_one(Plain), self._card.scrollable_content_region
        height = text.visual.get_height(text.styles.get_rules(), max(view.width, 1))
        return self._card.scroll_y + view.height < height

    def _note_reading(self) -> None:
        has_more = self._has_more()
        self._card.border_subtitle = t("documents.more_below") if has_more else ""
        if self._is_drawn and not has_more:
            self._review.mark_read()
            self._show_list()

    def _show_list(self) -> None:
        self._list.show({str(at): _line(item) for at, item in enumerate(self._review.items)}, str(self._review.at))


def item_title(item: ReviewItem) -> str:
    if not item.cards:
        return t("documents.left_over", count=len(item.left_over))
    return card_title(item.cards[0]) if len(item.cards) == 1 else t("documents.background", count=len(item.cards))


def _line(item: ReviewItem) -> Content:
    state = "read" if item.decision == "open" and item.is_read else item.decision
    word = Content.styled(t(f"documents.state.{state}") if item.cards else "", _COLOURS[state])
    return Content.assemble(word.truncate(11, pad=True), clean(item_title(item)))


def _facts(item: ReviewItem) -> Content:
    if item.story:
        return card_facts(item.story)
    lines = [Content.assemble((f"{card_kind(card)}: ", "$dim"), card.passages()[0][1]) for card in item.cards]
    lines += [Content.styled(t("documents.left_over_intro"), "$dim")] if item.left_over else []
    return Content("\n").join([*lines, *map(Content, item.left_over)])
