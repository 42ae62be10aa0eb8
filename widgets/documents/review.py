"""Reviewing proposed cards one by one, each beside its passage."""

from typing import Literal

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content

from geode_tui.model.cards import Story
from geode_tui.strings import t
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.stories.views import card_facts

Decision = Literal["keep", "confirm", "edit", "skip", "keep_all"]


class ReviewDialog(Dialog[Decision]):
    # Ctrl+T confirms, as in the card editor. The keys that mean "go on" only keep, so that a stray one cannot.
    BINDINGS = [
        Binding("enter,ctrl+n,ctrl+s", "decide('keep')", priority=True, show=False),
        Binding("ctrl+t", "decide('confirm')", priority=True, show=False),
        Binding("ctrl+e", "decide('edit')", priority=True, show=False),
        Binding("delete,ctrl+d", "decide('skip')", priority=True, show=False),
        Binding("ctrl+a", "decide('keep_all')", priority=True, show=False),
        Binding("down", "scroll_both(1)", priority=True, show=False),
        Binding("up", "scroll_both(-1)", priority=True, show=False),
        Binding("pagedown", "scroll_both(10)", priority=True, show=False),
        Binding("pageup", "scroll_both(-10)", priority=True, show=False),
    ]

    def __init__(self, story: Story, number: int, total: int, notes: list[str]) -> None:
        super().__init__(t("documents.review_title", number=number, total=total), full=True)
        self._story, self._notes = story, notes

    def compose_body(self) -> ComposeResult:
        yield Plain("\n".join([t("documents.review_intro"), *(f"! {note}" for note in self._notes)]), classes="dim")
        sides: dict[str, str | Content] = {"passage": self._story.origin, "card": card_facts(self._story)}
        with Horizontal(classes="sides"):
            for name, content in sides.items():
                side = VerticalScroll(Plain(content), classes="side", can_focus=False)
                side.border_title = t(f"documents.{name}")
                yield side

    def hints(self) -> list[tuple[str, str]]:
        keys = {"Enter": "keep", "Ctrl+T": "confirm", "Ctrl+E": "edit", "Del": "skip", "Ctrl+A": "keep_all"}
        return [(key, t(f"documents.hint.{name}")) for key, name in keys.items()]

    def action_decide(self, decision: Decision) -> None:
        self.close(decision)

    def action_scroll_both(self, lines: int) -> None:
        for side in self.query(".side"):
            side.scroll_relative(y=lines, animate=False)
