"""A form with a box for pasted questions, which shows how the deadline and each limit were read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, TextArea

from geode_tui.errors import GeodeError
from geode_tui.model.base import clean
from geode_tui.model.question import Prompt
from geode_tui.strings import t
from geode_tui.text.excerpts import clipped
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.fields import Field, Plain
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.workflow.answers import questions
from geode_tui.workflow.applications import tracking

_PAUSE_SECONDS = 0.15


@dataclass(frozen=True)
class Added:
    application_id: str
    question_ids: list[str]
    wants_correction: bool = False
    pasted: str = ""


class DeadlineForm(FormDialog[Any]):
    """Shows below the fields what they were taken to mean."""

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield Plain(classes="reading")

    def on_mount(self) -> None:
        self._show_reading()

    @on(Input.Changed)
    @on(TextArea.Changed)
    def _changed(self) -> None:
        self.state.runner.debounce("reading", _PAUSE_SECONDS, self._show_reading)

    def reading(self) -> list[Content]:
        values = self.values()
        try:
            deadline = tracking.read_when(
                values.get("deadline", ""), values.get("company", "") + values.get("position", "")
            )
        except GeodeError as error:
            return [remark(str(error))]
        when = tracking.describe_deadline(deadline)
        shown = [Content(t("tracker.deadline_is", when=when))] if when else []
        is_new = "deadline" in self.edited_values()
        return shown + [remark(warning) for warning in tracking.deadline_warnings(deadline) if is_new]

    def _show_reading(self) -> None:
        for reading in self.query(".reading").results(Plain):  # none, once the form has closed
            reading.show(Content("\n").join(self.reading()))


class PasteForm(DeadlineForm):
    BINDINGS = [Binding("ctrl+l", "save_and_correct", priority=True, show=False)]

    def __init__(
        self,
        state: AppState,
        title: str,
        first: Sequence[Field],
        add: Callable[[dict[str, Any], list[Prompt]], Added],
        pasted: str = "",
        subject: str = "",
    ) -> None:
        box = fields.text(
            "questions", t("applying.field.questions"), fields.pasted(pasted), hint=t("applying.paste_hint")
        )
        super().__init__(state, title, [*first, box], self._store, subject=subject)
        self._add = add

    def hints(self) -> list[tuple[str, str]]:
        return [*super().hints(), ("Ctrl+L", t("applying.hint.save_and_correct"))]

    def action_save_and_correct(self) -> None:
        values = self.values()
        self.attempt(lambda: replace(self._store(values), wants_correction=True))

    def reading(self) -> list[Content]:
        lines = super().reading()
        try:
            readings, left_out = questions.read_block(self.state.vault, self.values()["questions"])
        except GeodeError as error:
            return [*lines, remark(str(error))]
        for number, reading in enumerate(readings, 1):
            limit = (f"{reading.prompt.number or number}. {questions.describe_limit(reading.prompt)}", "bold $primary")
            lines.append(Content.assemble(limit, f"  {clipped(reading.prompt.text, 40)}"))
            lines += map(remark, reading.notes)
        return [*lines, *map(remark, left_out)]

    def _store(self, values: dict[str, Any]) -> Added:
        pasted = values.pop("questions")
        readings, _ = questions.read_block(self.state.vault, pasted)
        return replace(self._add(values, [reading.prompt for reading in readings]), pasted=pasted)


def remark(text: str) -> Content:
    return Content.styled(f"! {clean(text)}", "$warning")
