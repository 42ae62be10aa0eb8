"""The Draft pane: one question's text beside its checklist."""

from contextlib import suppress

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message
from textual.widgets import TextArea

from geode_tui.errors import GeodeError
from geode_tui.model.finding import Finding
from geode_tui.strings import t
from geode_tui.text.excerpts import opening
from geode_tui.widgets.base.actions import bindings
from geode_tui.widgets.base.layout import Row, show_last_in
from geode_tui.widgets.base.pane import Pane
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.fields import ESSAY_FROM
from geode_tui.widgets.draft.checklist import Checklist
from geode_tui.widgets.draft.draft_box import DraftBox
from geode_tui.widgets.draft.editor import DraftEditor
from geode_tui.widgets.draft.finding_detail import FindingDetail
from geode_tui.widgets.draft.finding_list import FindingList
from geode_tui.widgets.draft.live import LiveDraft
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.names import answer_name, with_titles
from geode_tui.workflow.checking.progress import Task, first_open
from geode_tui.workflow.dashboard.next_step import NextStep
from geode_tui.workflow.dashboard.snapshot import VaultSnapshot
from geode_tui.workflow.editing.open_draft import is_missing_note

_MARGIN_AFTER_SECONDS = 0.12
_LONGEST_SELECTED = 24
"""A finding up to this long is selected on arrival, so that typing replaces it."""


class EssayPasted(Message):
    """Into an answer that is approved, or as a dropped file."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


class DraftPane(Pane):
    BLANK = True
    BINDINGS = [
        *bindings("draft"),
        Binding("ctrl+z", "undo", show=False),
        Binding("pagedown", "page_detail(1)", show=False),
        Binding("pageup", "page_detail(-1)", show=False),
    ]

    def __init__(self, state: AppState) -> None:
        super().__init__(state, "draft", boxed=False)
        self.box, self.checklist = DraftBox(state), Checklist()
        self.editor = self.box.editor
        self._detail = FindingDetail()
        self.live: LiveDraft | None = None
        self._set_aside: dict[str, LiveDraft] = {}
        """Drafts that could not be saved when the user moved on."""
        self._snapshot: VaultSnapshot | None = None
        state.savers.append(self._save_all)

    def compose(self) -> ComposeResult:
        yield Row(self.box, self.checklist)

    @property
    def text(self) -> str:
        """The open draft as it stands, saved or not."""
        return self.editor.draft

    @property
    def unsaved(self) -> bool:
        return any(not live.draft.is_saved for live in self._open_drafts())

    @property
    def chosen(self) -> Finding | None:
        """The finding that the user is on in the checklist."""
        return self.checklist.list.chosen

    def current(self) -> LiveDraft:
        """The open draft, up to the last key."""
        if self.live is None:
            raise GeodeError(t("draft.pane.open_first"))
        self.live.typed(self.editor.draft)
        return self.live

    def change_text(self, text: str, *, based_on: Answer) -> None:
        """As one undoable edit, unless the draft has moved on since `based_on`."""
        draft = self.current().draft
        if (draft.id, draft.text) != (based_on.question.id, based_on.draft):
            raise GeodeError(t("draft.pane.text_moved_on"))
        self.editor.change_to(text)
        self.current().save_now()
        self._show()

    def replace_text(self, text: str) -> None:
        """As one undoable edit. The old text goes to the history first."""
        draft = self.current().draft
        draft.keep_in_history(draft.text)
        self.change_text(text, based_on=draft.answer)

    def takes_paste(self, text: str) -> bool:
        """A file's path is no part of an answer. A whole essay, pasted into an approved one, is likely the next."""
        from geode_tui.exchange.file_search import dropped_file

        if dropped_file(text):
            self.post_message(EssayPasted(text))
            return True
        if self.live is None or len(text) < ESSAY_FROM or self.editor.selected_text:
            return False
        answer = self.current().draft.answer
        if answer.question.approval is None or answer.changes():
            return False
        self.post_message(EssayPasted(text))
        return True

    def choose(self, finding: Finding) -> None:
        """Put the checklist on `finding`, with its ways out at hand."""
        self._show()
        self.screen.set_focus(self.checklist.list)
        self.checklist.list.choose(finding)

    def edit_at(self, finding: Finding | None) -> None:
        if finding and finding.span.end:
            self.editor.go_to(finding.span, select=finding.span.end - finding.span.start <= _LONGEST_SELECTED)
        self.screen.set_focus(self.editor)

    def take_focus(self) -> None:
        self.box.can_focus = self.live is None
        self.screen.set_focus(self.editor if self.live else self.box)

    def hints(self) -> list[tuple[str, str]]:
        if self.chosen:  # The ways out are numbered under the finding, and differ from one finding to the next.
            return [("Enter", t("draft.hint.edit_text")), ("Esc", t("draft.hint.back"))]
        if self.live and self.box.cuts_off(self.live.draft.answer.question.text):
            return [(self.state.key_of("draft.read_question"), t("draft.hint.question")), *super().hints()]
        return super().hints() if self.live else []

    def next_text(self, step: NextStep) -> str:
        draft = self.live.draft if self.live and self.live.draft.id == step.target else None
        if not (draft and draft.verdict) or step.action in (Task.EXPORT, Task.DONE):
            return step.text
        from geode_tui.workflow.editing.next_move import Move, next_move

        move = next_move(draft.answer, draft.verdict)
        if move is Move.FIX:
            finding = draft.findings()[0]
            words = "" if is_missing_note(finding) else opening(finding.span.of(draft.text), _LONGEST_SELECTED)
            return (words and f"‘{words}’: ") + with_titles(" ".join(finding.fix.split()), draft.answer.cards())
        return t(f"draft.next.{move}") if move in (Move.MATCH, Move.CLEAR) else step.text

    def redraw(self) -> None:
        state, before = self.state, self._snapshot
        self._snapshot = state.snapshot
        self._follow_application()
        if self.live is None or self.live.draft.id != state.question_id:
            self._open(state.question_id)
        elif state.snapshot is not before:
            state.runner.background(self.refresh_from_vault)
        else:
            self.checklist.show(self.live)  # The score, or the verifier's download, may have moved on.

    async def refresh_from_vault(self) -> None:
        """Pick up changed records, and a text that was written outside."""
        if (live := self.live) is None:
            return
        try:
            await live.reload_records()
            if live is self.live:
                self._take_outside_text(live)
        except GeodeError as error:
            if live is self.live and live.draft.is_saved:
                self._close(str(error))
        if live is self.live:
            self._show()
            live.check_soon()

    @on(TextArea.Changed)
    def _typed(self) -> None:
        if self.live:
            self.live.typed(self.editor.draft)
            self.call_after_refresh(self._show)  # The glyph goes out first.

    @on(TextArea.SelectionChanged)
    def _cursor_moved(self) -> None:
        self.state.runner.debounce("draft.margin", _MARGIN_AFTER_SECONDS, self._show_margin)

    @on(DraftEditor.Copied)
    def _copied(self) -> None:
        from geode_tui.widgets.draft.copying import copy

        text = self.editor.selected_text
        self.state.runner.start(lambda: copy(self.state, text))

    @on(FindingList.Moved)
    def _finding_highlighted(self) -> None:
        if (finding := self.chosen) and finding.span.end:
            self.editor.go_to(finding.span)
        self._show_margin()

    @on(FindingList.EditWanted)
    def _edit_wanted(self) -> None:
        self.edit_at(self.chosen)

    def action_undo(self) -> None:
        """Also from the checklist, where a fix was just applied."""
        self.editor.undo()

    def action_page_detail(self, step: int) -> None:
        page = self._detail.page
        page.scroll_relative(y=step * max(1, page.size.height - 1), animate=False)

    @on(events.DescendantFocus)
    @on(events.DescendantBlur)
    def _focus_moved(self) -> None:
        self._show_margin()

    def _follow_application(self) -> None:
        """The pane shows a question of the selected application."""
        state = self.state
        application = state.snapshot.application(state.application_id)
        answers = state.snapshot.progress.of(application) if application else []
        belongs = state.question_id.startswith(f"{state.application_id}/")
        with suppress(GeodeError):  # A damaged bookmark.
            # Asked of the vault, since the snapshot may not know of a new question yet.
            if belongs and state.vault.questions.path(state.question_id).exists():
                return
        chosen = first_open(answers) or next(iter(answers), None)
        state.question_id = chosen.question_id if chosen else ""

    def _open(self, question_id: str) -> None:
        state, had_focus = self.state, self.has_focus_within
        if not question_id:
            application, key = state.snapshot.application(state.application_id), state.key_of("next")
            name = "draft.pane.no_question" if application else "draft.pane.no_application"
            return self._close(t(name, company=application and application.company, key=key))
        try:
            live = self._set_aside.pop(question_id, None) or LiveDraft(
                state, question_id, self._show, self._show_progress
            )
        except GeodeError as error:
            return self._close(str(error))
        self._put_away()
        self.live = live
        self.editor.start_with(live.draft.text)
        self._show()
        if had_focus:
            self.take_focus()
        if state.snapshot.complete:  # Nothing heavy before the first frame.
            live.check_soon()
        return None

    def _show_progress(self) -> None:
        """One line only, since a key may be waiting behind it."""
        if self.live and self.text.strip():
            self.checklist.show_checked_by(self.live)

    def _close(self, reason: str) -> None:
        had_focus = self.has_focus_within
        self._put_away()
        self.editor.start_with("")
        self.box.show_nothing(reason)
        self.checklist.show(None)
        self._detail.display = False
        if had_focus:
            self.take_focus()

    def _put_away(self) -> None:
        self._save_all()
        if self.live and self.live.save_error:
            self._set_aside[self.live.draft.id] = self.live
            self.state.warn(self.live.save_error)
        self.live = None

    def _open_drafts(self) -> list[LiveDraft]:
        return [*self._set_aside.values(), *([self.current()] if self.live else [])]

    def _save_all(self) -> None:
        for live in self._open_drafts():
            live.save_now()
        self._set_aside = {key: live for key, live in self._set_aside.items() if live.save_error}

    def _take_outside_text(self, live: LiveDraft) -> None:
        from geode_tui.text.privacy.encoded_forms import was_purged

        old = self.current().draft.text
        if not live.draft.take_outside_text():
            return
        if was_purged(old, live.draft.text):
            self.editor.start_with(live.draft.text)  # Neither undo nor the history may keep the old text.
        else:
            self.editor.change_to(live.draft.text)
            if old.strip():
                with suppress(GeodeError):  # Undo still has it.
                    live.draft.keep_in_history(old)
                self.state.say(t("draft.pane.changed_outside", id=answer_name(live.draft.answer)))

    def _show(self) -> None:
        if self.live and self.is_attached:
            self.box.show(self.current())
            self.checklist.show(self.live)
            self._cursor_moved()

    def _show_margin(self) -> None:
        if self.live and self.is_attached and self.state.snapshot.complete:
            live, chosen = self.current(), self.chosen
            live.cursor = self.editor.cursor_index
            self.box.show_margin(live, chosen)
            show_last_in(self, self._detail, chosen is not None)
            if chosen:
                self._detail.show(chosen, live.draft.answer)
