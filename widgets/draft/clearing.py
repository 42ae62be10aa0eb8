"""One screen that clears an answer: every stopped sentence, and one key for each."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import product
from typing import Any, Literal, get_args, get_type_hints

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from geode_tui.errors import GeodeError
from geode_tui.model.base import fingerprint
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Field, Plain
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.draft.pane import DraftPane
from geode_tui.widgets.draft.stop_row import StopRow
from geode_tui.widgets.draft.verdicts import final_verdict
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.names import answer_name
from geode_tui.workflow.editing.clearing import Decision, carry_out
from geode_tui.workflow.editing.places import NEW_STORY, PUBLIC, Place
from geode_tui.workflow.editing.stops import Stop, find_stops
from geode_tui.workflow.upkeep.unsaved import CHOICE, Texts

_KINDS = get_args(get_type_hints(Decision)["kind"])


class ClearingDialog(Dialog[list[Decision]]):
    """It closes with the last answer. Esc closes it sooner, with the answers so far."""

    TYPING_OUTLIVES_CLOSING = True  # Until the answers have been carried out.
    BINDINGS = [
        Binding("ctrl+t", "true", show=False),
        Binding("0", "decide('no_fact')", show=False),
        Binding("1", "take_offer", show=False),
        Binding("enter", "reword", show=False),
        Binding("delete,backspace", "decide('delete')", show=False),
        Binding("ctrl+z", "take_back", show=False),
        Binding("space", "tick", show=False),
        Binding("ctrl+a", "tick_paragraph", show=False),
        Binding("ctrl+x", "split", show=False),
        Binding("down", "move(1)", show=False),
        Binding("up", "move(-1)", show=False),
        Binding("right", "change_place(1)", show=False),
        Binding("left", "change_place(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("ctrl+n", "stay", priority=True, show=False),
    ]

    def __init__(self, state: AppState, answer: Answer, stops: Sequence[Stop], start: int = 0) -> None:
        super().__init__(t("clearing.title", answer=answer_name(answer)), full=True)
        self._app_state = state
        self._question_id = answer.question.id
        rows = [StopRow(stop, answer) for stop in stops]
        self._all_rows = [it for row in rows for it in (row, *row.parts)]
        self._current = rows[start]
        self._opened = events.Event().time  # By the clock that keys are stamped with.
        self._answered: list[list[StopRow]] = []
        """The rows that each key answered, for taking it back."""

    @property
    def unsaved(self) -> bool:
        return bool(self._answered)

    @property
    def is_finished(self) -> bool:
        return all(row.decision for row in self._rows)

    @property
    def _rows(self) -> list[StopRow]:
        return [row for row in self._all_rows if row.display]

    def compose_body(self) -> ComposeResult:
        yield Plain(t("clearing.intro"), classes="intro")
        yield from self._all_rows

    def hints(self) -> list[tuple[str, str]]:
        row = self._current
        keys = {
            "Ctrl+T": "true",
            "0": "" if row.stop.blocks else "no_fact",
            "1": "offer" if row.offer else "",
            "Enter": "reword",
            "Del": "delete",
            "←→": "place",
            "Space": "tick",
            "Ctrl+A": "tick_paragraph" if len(self._rows) > 1 else "",
            "Ctrl+X": "split" if row.parts else "",
            "Ctrl+Z": "take_back" if self._answered else "",
        }
        return [(key, t(f"clearing.hint.{name}")) for key, name in keys.items() if name]

    def on_mount(self) -> None:
        self.keep_typing(self._app_state, self._question_id, self._answers, self._show_answers)
        self._go(next((row for row in (self._current, *self._rows) if not row.decision), self._current))

    def on_key(self, event: events.Key) -> None:
        """A key that was pressed while this screen was still on its way is no answer to it."""
        if event.time < self._opened and event.key != "escape":
            event.prevent_default().stop()

    def on_click(self, event: events.Click) -> None:
        if event.widget and (row := next((it for it in self._rows if it in event.widget.ancestors_with_self), None)):
            self._go(row)

    def action_true(self) -> None:
        def decide(source: str = "") -> None:
            self._decide(lambda row: Decision(row.stop, "true", row.place, source))

        if not (self._chosen()[0].ticked or self._was_read("Ctrl+T")):
            return
        if public := [row.stop.words for row in self._chosen() if row.place == PUBLIC]:
            source = fields.line("text", t("fields.label.source"), hint=t("clearing.source_hint"))
            self._ask(t("clearing.source_title"), "\n".join(public), source, decide)
        else:
            decide()

    def action_decide(self, kind: Literal["no_fact", "delete"]) -> None:
        self._decide(lambda row: Decision(row.stop, kind))

    def action_take_offer(self) -> None:
        if offer := self._current.offer:
            self._reword(offer)

    def action_reword(self) -> None:
        words = self._current.stop.words
        self._ask(t("clearing.reword_title"), words, fields.text("text", t("clearing.wording"), words), self._reword)

    def action_take_back(self) -> None:
        if self._answered:
            rows = self._answered.pop()
            for row in rows:
                row.decision = None
            self._go(rows[0])

    def action_tick(self) -> None:
        if self._current.ticked or self._was_read("Space"):
            self._current.ticked = not self._current.ticked
            self.action_move(1)

    def action_tick_paragraph(self) -> None:
        """Ticks as much of the paragraph as is on the screen, and goes on to what follows. On a ticked row, unticks."""
        current = self._current
        if current.ticked:
            for row in self._paragraph_rows():
                row.ticked = False
            self._go(current)
        elif self._was_read("Ctrl+A"):
            for row in self._paragraph_rows():
                row.ticked = row.ticked or row is current or self._is_in_view(row)
            later = self._rows[self._rows.index(current) :]
            self._go(next((row for row in later if not (row.ticked or row.decision)), current), with_paragraph=True)

    def action_split(self) -> None:
        row = self._current
        if row.parts:
            row.decision, row.ticked = None, False
            self._answered = [rest for rows in self._answered if (rest := [it for it in rows if it is not row])]
            row.split()
            self._go(row.parts[0])

    def action_move(self, step: int) -> None:
        index = self._rows.index(self._current) + step
        self._go(self._rows[max(0, min(index, len(self._rows) - 1))])

    def action_change_place(self, step: int) -> None:
        row, places = self._current, self._current.stop.places
        row.place = places[max(0, min(places.index(row.place) + step, len(places) - 1))]
        row.decision = None
        self._go(row)

    def action_page(self, step: int) -> None:
        body = self.query_one(".body")
        body.scroll_relative(y=step * (body.size.height - 2), animate=False, immediate=True)

    def action_stay(self) -> None:
        """Pressing on must never confirm a fact."""
        self.show_error(t("clearing.answer_first"))

    def action_cancel(self) -> None:
        self.close([row.decision for row in self._rows if row.decision])

    def _named_rows(self) -> dict[str, StopRow]:
        """By their words, so that an answer returns only to the very sentence that it was given for."""
        words = [row.stop.words for row in self._all_rows]
        return {fingerprint([words[at], words[:at].count(words[at])]): row for at, row in enumerate(self._all_rows)}

    def _answers(self) -> Texts:
        texts = {CHOICE: ""}  # The first name tells one dialog from another, so it must not depend on the stops.
        for name, row in self._named_rows().items():
            said = row.decision
            texts[CHOICE + name], texts[name] = (_choice(said.kind, said.place), said.text) if said else ("", "")
        return texts

    def _show_answers(self, texts: Texts) -> None:
        for name, row in self._named_rows().items():
            for kind, place in product(_KINDS, {NEW_STORY, *row.stop.places}):
                if texts[CHOICE + name] == _choice(kind, place):
                    with suppress(GeodeError):  # What was an ask may be a block by now.
                        row.decision = Decision(row.stop, kind, place, texts[name])
        for row in self._rows:
            if any(part.decision for part in row.parts):
                row.split()
                self._current = row.parts[0] if row is self._current else self._current
        self._answered = [[row] for row in self._rows if row.decision]
        self._go(self._current)

    def _chosen(self) -> list[StopRow]:
        return [row for row in self._rows if row.ticked] or [self._current]

    def _paragraph_rows(self) -> list[StopRow]:
        return [row for row in self._rows if row.stop.passage == self._current.stop.passage and not row.decision]

    def _is_in_view(self, row: StopRow) -> bool:
        return self.query_one(".body").window_region.contains_region(row.virtual_region)

    def _was_read(self, key: str) -> bool:
        """Nothing is ticked or vouched for unseen: if the current row runs on below the screen, this turns the page."""
        window, place = self.query_one(".body").window_region, self._current.virtual_region
        if place.bottom > window.bottom:
            self.show_error(t("clearing.read_on", key=key))
            self.action_page(1)
        return place.bottom <= window.bottom

    def _reword(self, text: str) -> None:
        self._decide(lambda row: Decision(row.stop, "reword", text=text), [self._current])

    def _decide(self, decision_for: Callable[[StopRow], Decision], rows: list[StopRow] | None = None) -> None:
        rows = rows or self._chosen()
        try:
            decisions = [decision_for(row) for row in rows]
        except GeodeError as error:
            return self.show_error(str(error))
        for row, decision in zip(rows, decisions, strict=True):
            row.decision, row.ticked = decision, False
        self._answered.append(rows)
        index = self._rows.index(self._current)
        waiting = [row for row in (*self._rows[index:], *self._rows[:index]) if not row.decision]
        return self._go(waiting[0]) if waiting else self.action_cancel()

    def _ask(self, title: str, intro: str, field: Field, then: Callable[[str], None]) -> None:
        def typed(values: dict[str, Any]) -> str:
            if not values["text"]:
                raise GeodeError(t("clearing.needs_text"))
            return " ".join(values["text"].split())

        async def ask() -> None:
            subject = f"{self._question_id}/{fingerprint([title, intro])}"  # Kept typing returns only here.
            form = _OneFieldForm(self._app_state, title, [field], typed, intro, subject=subject)
            if text := await self._app_state.runner.ask(form):
                then(text)

        self._app_state.runner.start(ask)

    def _go(self, current: StopRow, *, with_paragraph: bool = False) -> None:
        self._current = current
        for row in self._rows:
            row.redraw(current)
        answered = sum(bool(row.decision) for row in self._rows)
        counts = [t("clearing.count", answered=answered, total=len(self._rows))]
        if ticked := sum(row.ticked for row in self._rows):  # They may have left the screen.
            counts.insert(0, t("clearing.ticked", count=ticked))
        self.query_one(".frame").border_subtitle = " ".join(counts)
        self.show_error("")
        self.refresh_hints()
        self.call_after_refresh(self._scroll_to_current, with_paragraph)

    def _scroll_to_current(self, with_paragraph: bool) -> None:
        body, row = self.query_one(".body"), self._current
        if row is self._rows[0]:
            body.scroll_home(animate=False)
        else:
            last = max(self._paragraph_rows() if with_paragraph else [], key=self._rows.index, default=row)
            wanted = row.virtual_region.union(last.virtual_region)
            body.scroll_to_region(wanted, animate=False, immediate=True, top=wanted.height >= body.size.height)


def _choice(kind: str, place: Place) -> str:
    return " ".join([kind, *place])


class _OneFieldForm(FormDialog[str]):
    BINDINGS = [Binding("enter", "save", priority=True, show=False)]

    def hints(self) -> list[tuple[str, str]]:
        return [("Enter", t("clearing.hint.done"))]


async def clear_stops(state: AppState, at: int | None = None) -> bool:
    """Starts on the stop at that offset, if there is one. True if the user answered every stop."""
    pane, verdict = DraftPane.of(state), await final_verdict(state)
    answer = pane.current().draft.answer
    stops = await state.runner.work(lambda: find_stops(answer, verdict))
    if not stops:
        state.say(t("clearing.nothing_asked"))
        return False
    start = next((index for index, it in enumerate(stops) if at is not None and it.span.start <= at <= it.span.end), 0)
    decisions = await state.runner.ask(dialog := ClearingDialog(state, answer, stops, start))
    if not decisions:
        return False
    revised = await state.runner.work(lambda: carry_out(state.vault, answer, decisions, verdict))
    pane.change_text(revised, based_on=answer)
    dialog.discard_typing()
    await pane.refresh_from_vault()
    return dialog.is_finished
