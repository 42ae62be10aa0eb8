"""What becomes of a paste that no field takes: an essay starts an answer, and a dropped file is read."""

from typing import Any

from geode_tui.exchange.file_search import dropped_file
from geode_tui.exchange.posting_file import read_posting
from geode_tui.strings import t
from geode_tui.text.draft.addressee import position_in
from geode_tui.text.excerpts import opening
from geode_tui.text.questions.answered import Answered, split_answered
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.dialogs.progress import with_progress
from geode_tui.widgets.documents.resume_flows import import_document
from geode_tui.widgets.draft.pane import DraftPane
from geode_tui.workflow.editing.pasted_answer import guessed_employer, start_answers

_OPENING = 56


async def take_paste(state: AppState, pasted: str) -> None:
    """A draft that has text is left alone, and another answer begins."""
    pane, text = DraftPane.of(state), fields.pasted(pasted).strip()
    if path := dropped_file(text):
        text = await _read_dropped(state, str(path), path.name)
    if not text:
        return
    if pane.live and not pane.text.strip():
        pane.replace_text(text)
    elif not await _start_answers(state, text, is_first=not pane.live):
        state.say(t(f"clearing.paste.{'into_draft' if pane.live else 'dropped'}", key=state.key_of("show.draft")))
        return
    state.show("draft")
    await state.runner.run_action("draft.advance")


async def paste_beside_approved(state: AppState, pasted: str) -> None:
    """The cursor is still in the last answer when the next essay is pasted."""
    choices = [Choice(name, t(f"clearing.paste.{name}")) for name in ("as_new", "as_addition")]
    wanted = await state.runner.ask(ChoiceDialog(t("clearing.paste.title"), choices, t("clearing.paste.approved")))
    if wanted == "as_new":
        await take_paste(state, pasted)
    elif wanted:
        DraftPane.of(state).editor.insert(fields.pasted(pasted), maintain_selection_offset=False)


async def _read_dropped(state: AppState, path: str, name: str) -> str:
    """Its text if it is an essay. A resume is imported."""
    choices = [Choice(kind, t(f"clearing.paste.is_{kind}")) for kind in ("resume", "essay")]
    kind = await state.runner.ask(ChoiceDialog(t("clearing.paste.file_title"), choices, name))
    if kind == "essay":
        text, _ = await with_progress(state, name, lambda run: read_posting(path, run.step))
        return fields.pasted(text).strip()
    if kind:
        await import_document(state, path)
    return ""


async def _start_answers(state: AppState, text: str, *, is_first: bool) -> bool:
    """The first answer of the selected application is surely for that employer. A later one may be for another."""
    application = state.snapshot.application(state.application_id)
    company, position = (application.company, application.position) if application else ("", "")
    named, role = (
        guessed_employer(text),
        position_in(text) or position or state.snapshot.progress.shared.profile.target_role,
    )
    employer = [_guessed("company", named or company), _guessed("position", role)]
    found = split_answered(text)
    if len(found) > 1:
        asked = fields.toggle("split", t("clearing.paste.split", count=len(found)), True)
        intro = "\n".join(
            f"{number}. {opening(it.question or it.answer, _OPENING)}" for number, it in enumerate(found, 1)
        )
    else:
        asked = fields.line(
            "question", t("clearing.paste.question"), found[0].question, t("clearing.paste.question_hint")
        )
        intro = t("clearing.paste.intro", opening=opening(found[0].answer, _OPENING))
    has_posting = application is not None and state.vault.posting(application.id).path.exists()
    hint = t("clearing.paste.posting_kept", company=company) if has_posting else t("draft.paste.posting_hint")
    posting = fields.text("posting", t("draft.paste.posting"), hint=hint)

    def start(values: dict[str, Any]) -> str:
        answers = found if values.get("split") else [Answered("", text)]
        if values.get("question"):
            answers = [found[0]._replace(question=values["question"])]
        job = values.get("company", company), values.get("position", position)
        path = dropped_file(values["posting"])
        posted = read_posting(str(path))[0] if path else values["posting"]
        return start_answers(state.vault, answers, application, *job, posted)[0]

    form_fields = [*([] if application and is_first else employer), asked, posting]
    form = FormDialog(state, t("clearing.paste.title"), form_fields, start, intro)
    if named and role:  # The text has said where it is going, so the question is next.
        form.start_on(asked)
    if question_id := await state.runner.ask(form):
        await state.reload()
        state.select(question=question_id)
    return bool(question_id)


def _guessed(name: str, guess: str) -> fields.Field:
    """Typing replaces the guess."""
    widget = fields.CleanInput(guess)
    widget.select_on_focus = True
    return fields.Field(name, t(f"workflow.column.{name}"), widget, lambda: widget.value.strip())
