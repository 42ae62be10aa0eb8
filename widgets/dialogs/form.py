"""A form that stays open, with all that was typed, until it has been saved."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from pydantic import ValidationError
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input

from geode_tui.errors import GeodeError
from geode_tui.model.base import describe
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import CleanInput, CleanTextArea, Field, FieldRow, Picker, Plain
from geode_tui.widgets.dialogs.lists import TickList
from geode_tui.workflow.answers.names import with_names
from geode_tui.workflow.upkeep.unsaved import CHOICE, Texts

T = TypeVar("T")

_Control = CleanInput | CleanTextArea | Picker | TickList


class FormDialog(Dialog[T]):
    """`save` gets the values by name and runs in a thread. Its result closes the form; its `GeodeError` is shown.

    `subject` names the record that it edits. Kept typing then survives a change to that record, and is erased with it.
    """

    KEEPS_TYPING = True
    """False for a form whose text must not reach the disk."""
    BINDINGS = [
        Binding("ctrl+s,ctrl+n", "save", priority=True, show=False),
        Binding("enter", "next_field", show=False),
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
    ]

    def __init__(
        self,
        state: AppState,
        title: str,
        fields: Sequence[Field],
        save: Callable[[dict[str, Any]], T],
        intro: str = "",
        *,
        full: bool = False,
        subject: str = "",
    ) -> None:
        super().__init__(title, full=full)
        self.state = state
        self.fields = list(fields)
        self._save = save
        self._intro = intro
        self._subject = subject
        self._initial = self.values()
        self._saving = False
        self._first: Field | None = None

    @property
    def unsaved(self) -> bool:
        return self.values() != self._initial

    def values(self) -> dict[str, Any]:
        if self.recovery:
            self.recovery.drop_purged()
        return {field.name: field.read() for field in self.fields}

    def edited_values(self) -> dict[str, Any]:
        """Saving only these leaves an outside edit to the other fields alone."""
        return {name: value for name, value in self.values().items() if value != self._initial.get(name)}

    def start_on(self, field: Field) -> None:
        """Call it before the form opens."""
        self._first = field

    def compose_body(self) -> ComposeResult:
        if self._intro:
            yield Plain(self._intro, classes="intro")
        yield from map(FieldRow, self.fields)

    def hints(self) -> list[tuple[str, str]]:
        return [("Ctrl+S", t("app.hint.save")), ("Tab", t("app.hint.next_field"))]

    def on_mount(self) -> None:
        controls = self._controls()

        def read() -> Texts:
            return {name: control.kept for name, control in controls.items()}

        def show(texts: Texts) -> None:
            for name, control in controls.items():
                if control.kept != texts[name]:
                    control.kept = texts[name]

        if self._first:
            self.set_focus(self._first.widget)
        if self.KEEPS_TYPING:
            self.keep_typing(self.state, self._subject, read, show)

    def action_save(self) -> None:
        values = self.values()
        self.attempt(lambda: self._save(values))

    @on(Input.Submitted)
    def action_next_field(self) -> None:
        if self.focused is self.focus_chain[-1]:
            self.action_save()
        else:
            self.focus_next()

    def attempt(self, job: Callable[[], T]) -> None:
        """Run `job` in a thread, then close with its result or show its error."""

        async def save() -> None:
            self.state.runner.type_ahead.hold()
            try:
                self.close(await self.state.runner.work(job))
            except GeodeError as error:
                self.show_error(with_names(str(error), self.state.vault))
            except ValidationError as error:
                self.show_error(t("commands.bad_value", reason=describe(error)))
            finally:
                self._saving = False

        if not self._saving:
            self._saving = True
            self.state.runner.background(save)

    def _controls(self) -> dict[str, _Control]:
        found = {}
        for field in self.fields:
            inside = (it for it in field.widget.walk_children(with_self=True) if isinstance(it, _Control))
            for number, control in enumerate(inside):
                found[f"{CHOICE * isinstance(control, Picker | TickList)}{field.name}.{number}"] = control
        return found
