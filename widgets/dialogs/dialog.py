"""The frame that every dialog shares."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, TextArea

from geode_tui.model.base import clean
from geode_tui.strings import t
from geode_tui.styles.stylesheets import DIALOG_SHEETS, add_sheets
from geode_tui.widgets.base.keys import hint_phrases
from geode_tui.widgets.dialogs.fields import Phrases, Plain

if TYPE_CHECKING:
    from geode_tui.widgets.base.state import AppState
    from geode_tui.widgets.dialogs.recovery import Recovery
    from geode_tui.workflow.upkeep.unsaved import Texts

T = TypeVar("T")


class Dialog(ModalScreen[T | None]):
    """A title, a scrolling body, a line for errors and the keys. Esc gives None."""

    BINDINGS = [Binding("escape", "cancel", show=False)]
    BODY_TAKES_FOCUS = False
    """For a body with nothing focusable in it, so that the arrow keys scroll it."""
    TYPING_OUTLIVES_CLOSING = False

    def __init__(self, title: str, *, full: bool = False) -> None:
        super().__init__(classes="-full" if full else "")
        add_sheets(self.app, DIALOG_SHEETS)
        self.heading = title
        self.recovery: Recovery | None = None
        self._warned_of_loss = False

    @property
    def unsaved(self) -> bool:
        """Whether closing would lose typing."""
        return False

    def keep_typing(
        self, state: "AppState", subject: str, read: Callable[[], "Texts"], show: Callable[["Texts"], None]
    ) -> None:
        """Call it on mounting. `subject` names the record that the typing is about."""
        from geode_tui.widgets.dialogs.recovery import Recovery

        self.recovery = Recovery(state, self, self.heading, subject, read, show)

    def discard_typing(self) -> None:
        """The user has saved it or chosen to lose it, so no copy may stay."""
        if self.recovery:
            self.recovery.end(keep=False)

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def hints(self) -> list[tuple[str, str]]:
        """(key, meaning), without Esc."""
        return []

    def compose(self) -> ComposeResult:
        with Vertical(classes="frame") as frame:
            frame.border_title = Content(clean(self.heading))
            with VerticalScroll(classes="body", can_focus=self.BODY_TAKES_FOCUS):
                yield from self.compose_body()
            with Vertical(classes="foot"):
                yield Plain(classes="error")
                yield Phrases(self._hint_phrases(), classes="keys")

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # Each widget was styled as it was mounted.

    def refresh_hints(self) -> None:
        self.query_one(".foot > .keys", Phrases).show_phrases(self._hint_phrases())

    def show_error(self, message: str) -> None:
        error = self.query_one(".foot > .error", Plain)
        error.show(f"✗ {message}")
        error.set_class(bool(message), "-shown")

    def close(self, result: T | None = None) -> None:
        """Like `dismiss`, but a second key press that was already on its way does no harm."""
        if self.recovery:
            self.recovery.end(keep=self.TYPING_OUTLIVES_CLOSING)
        if self.is_active:
            self.dismiss(result)

    def action_cancel(self) -> None:
        if self.unsaved and not self._warned_of_loss:
            self._warned_of_loss = True
            self.show_error(t("app.esc_again"))
        else:
            self.close()

    @on(Input.Changed)
    @on(TextArea.Changed)
    @on(events.Key)
    def _withdraw_warning(self, event: object) -> None:
        """Only two Escs in a row throw typing away."""
        if self._warned_of_loss and not (isinstance(event, events.Key) and event.key == "escape"):
            self._warned_of_loss = False
            self.show_error("")

    def _hint_phrases(self) -> list[Content]:
        return hint_phrases([*self.hints(), ("Esc", t("app.hint.close"))])
