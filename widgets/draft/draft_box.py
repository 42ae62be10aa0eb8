"""The Draft box: the question, the text, the margin under it, and the count."""

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content

from geode_tui.model.finding import Finding
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.draft.editor import DraftEditor
from geode_tui.widgets.draft.live import LiveDraft
from geode_tui.widgets.draft.live_text import LiveLines, LiveText
from geode_tui.widgets.draft.wording import (
    approval_line,
    count_line,
    explanation,
    fix_line,
    one_line,
    outline_line,
    stage_word,
    styled,
)
from geode_tui.workflow.answers.answer_length import answer_length
from geode_tui.workflow.answers.names import answer_name

_QUESTION_ROWS = 4
"""As in draft.tcss."""


class DraftBox(Vertical):
    def __init__(self, state: AppState) -> None:
        super().__init__(classes="box")
        self._app_state = state
        self.editor = DraftEditor(t("draft.pane.placeholder"))
        self._question = Plain(id="question")
        self._outline = LiveText(id="outline", action="draft.outline")
        self._state = Plain(id="state")
        self._margin = LiveLines(id="margin")
        self._status = LiveText(id="status", action="question.edit")
        self._heading = self._job = ""

    def compose(self) -> ComposeResult:
        yield VerticalScroll(self._question, can_focus=False)
        yield from (self._outline, self._state, self.editor, self._margin, self._status)

    def cuts_off(self, question: str) -> bool:
        """Whether the question is too long for its rows. Reckoned, since it may not have been laid out yet."""
        width = self.size.width
        return width > 0 and len(styled(question.strip()[: 2 * width * _QUESTION_ROWS]).wrap(width)) > _QUESTION_ROWS

    def show_nothing(self, reason: str) -> None:
        self.add_class("-empty")
        self._name_it("")
        self._question.show(styled(reason, "$dim"))

    def show(self, live: LiveDraft) -> None:
        answer, state = live.draft.answer, self._app_state
        self.set_class(False, "-empty")
        ids = [found.question_id for found in state.snapshot.progress.of(answer.application)]
        place = f" ({ids.index(live.draft.id) + 1}/{len(ids)})" if live.draft.id in ids and len(ids) > 1 else ""
        self._name_it(f": {answer_name(answer)}{place}")
        self._question.show(answer.question.text.strip())
        self._outline.show(outline_line(answer))
        status = [approval_line(answer)]
        if live.had_conflict:
            status = [styled(f"! {t('draft.pane.conflict', id=answer_name(answer))}", "$warning"), *status]
        if live.save_error:
            warning = t("draft.pane.not_saved", key=state.key_of("draft.save"), reason=live.save_error)
            status = [styled(f"✗ {warning}", "bold $error")]
        self._state.show(Content("\n").join(line for line in status if line))
        self._state.display = any(status)
        self._status.show(
            count_line(answer_length(answer.draft, answer.question)), stage_word(live.draft.progress().stage)
        )
        self.editor.underline(live.draft.findings(), answer.draft)

    def show_margin(self, live: LiveDraft, chosen: Finding | None) -> None:
        """`chosen` is the finding picked in the checklist. Without one, the margin follows the cursor."""
        from geode_tui.widgets.draft import margin

        answer, offset = live.draft.answer, self.editor.cursor_index
        self.set_class(chosen is not None, "-choosing")
        self.editor.single_out(chosen)
        if chosen:
            return
        if finding := live.draft.finding_at(offset):
            title = f"{self._app_state.key_of('draft.findings')} {t('draft.margin.ways')}"
            self._margin.show(explanation(finding, answer, with_fix=False), fix_line(finding, answer))
        else:
            title = margin.paragraph_job(answer, offset)
            self._margin.show(margin.evidence_at(answer, offset, self._app_state.key_of("draft.note")))
        if title != self._job:
            self._job = title
            self._margin.border_title = one_line(title)

    def _name_it(self, detail: str) -> None:
        heading = f"{self._app_state.key_of('show.draft')} {t('app.pane.draft')}{detail}"
        if heading != self._heading:
            self._heading = heading
            self.border_title = one_line(heading)
