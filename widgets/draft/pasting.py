"""What becomes of a paste that no field takes: an essay starts an answer, and a dropped file is read."""

from typing import Any

from geode_tui.exchange.file_search import dropped_file
from geode_tui.exchange.given_documents import is_resume, read_essay
from geode_tui.exchange.posting_file import read_posting
from geode_tui.model.application import Application
from geode_tui.strings import t
from geode_tui.text.draft.addressee import position_in
from geode_tui.text.excerpts import opening
from geode_tui.text.questions.answered import Answered, split_answered
from geode_tui.widgets.applications.paste_form import Added
from geode_tui.widgets.applications.question_flows import after_adding
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.dialogs.progress import with_progress
from geode_tui.widgets.dialogs.text import confirm
from geode_tui.widgets.documents.resume_flows import import_document, import_pasted
from geode_tui.widgets.draft.pane import DraftPane
from geode_tui.workflow.editing.pasted_answer import (
    Posting,
    file_under,
    guessed_employer,
    is_posting,
    job_of,
    names_company,
    start_answers,
)

_OPENING = 56


async def take_paste(state: AppState, pasted: str) -> None:
    """A draft that has text is left alone, and another answer begins."""
    pane, text = DraftPane.of(state), await _essay_in(state, pasted)
    if not text:
        return
    if pane.live and not pane.text.strip():
        pane.replace_text(text)
    elif not await _start_answers(state, text, is_first=not pane.live):
        state.say(t(f"clearing.paste.{'into_draft' if pane.live else 'dropped'}", key=state.key_of("show.draft")))
        return
    await _go_on(state)


async def paste_beside_approved(state: AppState, pasted: str) -> None:
    """The cursor is still in the last answer when the next essay is pasted, or a file is dropped."""
    if dropped_file(pasted):
        await take_paste(state, pasted)
    elif text := await _essay_in(state, pasted):
        if await _start_answers(state, text, is_first=False, note=t("clearing.paste.or_addition")):
            await _go_on(state)
        elif await confirm(state, t("clearing.paste.title"), t("clearing.paste.as_addition"), default=True):
            DraftPane.of(state).editor.insert(fields.pasted(pasted), maintain_selection_offset=False)


async def _go_on(state: AppState) -> None:
    state.show("draft")
    await state.runner.run_action("draft.advance")


async def _essay_in(state: AppState, pasted: str) -> str:
    """The pasted text, or the dropped file's, if it is an essay. A resume is imported, and a posting stored."""
    text = fields.pasted(pasted).strip()
    if path := dropped_file(text):
        text = fields.pasted(await with_progress(state, path.name, lambda run: read_essay(str(path), run.step))).strip()
    likely = await state.runner.work(
        lambda: "posting" if is_posting(text) else "resume" if is_resume(text) else "essay"
    )
    if path:
        likely = "resume" if likely == "essay" and not state.snapshot.progress.shared.stories else likely
    elif likely == "essay":
        return text
    title, name = ("file_title", path.name) if path else ("text_title", opening(text, _OPENING))
    kind = await _ask_kind(state, title, name, ["resume", "essay", "posting"], likely)
    if kind == "resume":
        await (import_document(state, str(path)) if path else import_pasted(state, text))
    elif kind == "posting":
        read = await state.runner.work(lambda: read_posting(str(path))) if path else (text, "")
        await _keep_posting(state, Posting(*read))
    return text if kind == "essay" else ""


async def _ask_kind(state: AppState, title: str, name: str, kinds: list[str], likely: str) -> str | None:
    choices = [Choice(kind, t(f"clearing.paste.is_{kind}")) for kind in kinds]
    return await state.runner.ask(ChoiceDialog(t(f"clearing.paste.{title}"), choices, name, start=kinds.index(likely)))


async def _keep_posting(state: AppState, posting: Posting) -> None:
    selected = state.snapshot.application(state.application_id)
    company, position = job_of(posting.text, selected)

    def keep(values: dict[str, Any]) -> Application:
        return file_under(state.vault, selected, values["company"], values["position"], posting)

    job = [_guessed("company", company), _guessed("position", position)]
    intro = [opening(posting.text, _OPENING), *([t("clearing.paste.posting_replaces")] if selected else [])]
    form = FormDialog(state, t("clearing.paste.posting_title"), job, keep, "\n".join(intro))
    if application := await state.runner.ask(form):
        await after_adding(state, Added(application.id, [], pasted=posting.text))
        state.show("draft")
        state.say(t("clearing.paste.posting_stored", company=application.company))


async def _start_answers(state: AppState, text: str, *, is_first: bool, note: str = "") -> bool:
    """The first answer of the selected application is surely for that employer. A later one may be for another."""
    application = state.snapshot.application(state.application_id)
    company, position = (application.company, application.position) if application else ("", "")
    named = guessed_employer(text) or (company if names_company(text, company) else "")
    role = position_in(text) or position or state.snapshot.progress.shared.profile.target_role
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

    def start(values: dict[str, Any]) -> Added:
        answers = found if values.get("split") else [Answered("", text)]
        if values.get("question"):
            answers = [found[0]._replace(question=values["question"])]
        job = values.get("company", company), values.get("position", position)
        path = dropped_file(values["posting"])
        posted = Posting(*read_posting(str(path))) if path else Posting(values["posting"])
        ids = start_answers(state.vault, answers, application, *job, posted)
        employers_words = "\n".join([posted.text, *(it.question for it in answers)])
        return Added(ids[0].partition("/")[0], ids, pasted=employers_words)

    form_fields = [*([] if application and is_first else employer), asked, posting]
    form = FormDialog(state, t("clearing.paste.title"), form_fields, start, f"{intro}\n{note}".strip())
    if named and role:  # The text has said where it is going, so the question is next.
        form.start_on(asked)
    if added := await state.runner.ask(form):
        await after_adding(state, added)
    return added is not None


def _guessed(name: str, guess: str) -> fields.Field:
    """Typing replaces the guess."""
    widget = fields.CleanInput(guess)
    widget.select_on_focus = True
    return fields.Field(name, t(f"workflow.column.{name}"), widget, lambda: widget.value.strip())
