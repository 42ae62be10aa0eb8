"""Showing text, and asking yes or no."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Plain

_WIDE_DIALOG, _FRAME_AND_SCROLLBAR = 118, 5
"""As in dialogs.tcss."""


def wide_text_width(state: AppState) -> int:
    return min(state.app.size.width, _WIDE_DIALOG) - _FRAME_AND_SCROLLBAR


class TextDialog(Dialog[None]):
    BINDINGS = [Binding("enter", "cancel", show=False)]
    BODY_TAKES_FOCUS = True

    def __init__(self, title: str, text: str | Content, *, wide: bool = False) -> None:
        super().__init__(title)
        self.set_class(wide, "-wide")
        self._text = text

    def compose_body(self) -> ComposeResult:
        yield Plain(self._text)

    def hints(self) -> list[tuple[str, str]]:
        return [("PgDn", t("app.hint.scroll"))]


class ReadThroughDialog(Dialog[bool]):
    """Text to read before agreeing to it. Only Enter agrees, so that a stray Ctrl+N cannot."""

    BINDINGS = [Binding("enter", "agree", priority=True, show=False)]
    BODY_TAKES_FOCUS = True

    def __init__(self, title: str, text: str | Content, agreement: str) -> None:
        super().__init__(title)
        self._text = text
        self._agreement = agreement

    def compose_body(self) -> ComposeResult:
        yield Plain(self._text)

    def hints(self) -> list[tuple[str, str]]:
        return [("Enter", self._agreement)]

    def action_agree(self) -> None:
        self.close(True)


class ProposalDialog(ReadThroughDialog):
    """A proposal that confirms no fact, so Ctrl+N may accept it too."""

    BINDINGS = [Binding("ctrl+s,ctrl+n", "agree", priority=True, show=False)]


async def confirm(state: AppState, title: str, question: str, *, default: bool = False) -> bool:
    choices = [Choice(True, t("app.yes")), Choice(False, t("app.no"))]
    dialog = ChoiceDialog(title, choices, question, start=int(not default))
    return bool(await state.runner.ask(dialog))
