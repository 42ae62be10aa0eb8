"""Adding questions, and correcting their wording, limits and counting rule."""

from typing import Any

from geode_tui.errors import GeodeError
from geode_tui.exchange.clipboard import copy_with_tool
from geode_tui.model.question import COUNT_RULES, Prompt, Question
from geode_tui.strings import t
from geode_tui.text.draft.counting import rule_name
from geode_tui.text.excerpts import clipped
from geode_tui.text.questions.portals import SAMPLE, Counting, portals
from geode_tui.widgets.applications.paste_form import Added, PasteForm
from geode_tui.widgets.applications.selection import selected, title_of
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.fields import Field
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.dialogs.text import confirm
from geode_tui.workflow.answers import questions
from geode_tui.workflow.answers.names import numbered, question_name
from geode_tui.workflow.applications.application_edits import edit_application

_LIMIT_FIELDS = ("max", "min", "count")


async def add(state: AppState, pasted: str = "") -> None:
    application = selected(state)

    def store(_: dict[str, Any], prompts: list[Prompt]) -> Added:
        if not prompts:
            raise GeodeError(t("workflow.needs_question"))
        return Added(application.id, [it.id for it in questions.add_questions(state.vault, application.id, prompts)])

    title = f"{t('applying.add_questions')}: {title_of(application)}"
    if added := await state.runner.ask(PasteForm(state, title, [], store, pasted, application.id)):
        await after_adding(state, added)


async def after_adding(state: AppState, added: Added) -> None:
    await state.reload()
    state.select(application=added.application_id, question=next(iter(added.question_ids), None))
    if questions.should_offer_blind(state.vault, added.application_id, added.pasted) and await confirm(
        state, t("applying.field.blind"), t("applying.offer_blind"), default=True
    ):
        await state.runner.work(lambda: edit_application(state.vault, added.application_id, blind=True))
    if added.wants_correction and added.question_ids:
        await _correct_limits(state, [state.vault.questions.get(name) for name in added.question_ids])


async def edit_open(state: AppState) -> None:
    if not state.question_id:
        raise GeodeError(t("reuse.no_question"))
    await edit(state, state.question_id)


async def edit(state: AppState, question_id: str) -> None:
    question = state.vault.questions.get(question_id)
    form_fields = [
        fields.text("text", t("applying.field.question"), question.text),
        *_limit_fields(question),
        fields.line("number", t("applying.field.number"), question.number, t("applying.number_hint")),
        fields.pick(
            "newline", t("app.setting.newline"), {weight: str(weight) for weight in (0, 1, 2)}, question.newline
        ),
    ]
    notes = "\n".join(f"! {note}" for note in questions.read_question(state.vault, question.text).notes)
    form: FormDialog[Question] = FormDialog(
        state,
        question_name(question),
        form_fields,
        lambda _: questions.edit_typed(state.vault, question.id, form.edited_values()),
        notes,
        subject=question.id,
    )
    await state.runner.ask(form)


async def set_counting(state: AppState) -> None:
    """One portal counts all of an application's answers."""
    application = selected(state)
    presets = [
        Choice(it.name, t(f"limits.portal.{it.name}"), rule_name(it.counting.count, it.counting.newline))
        for it in portals().values()
    ]
    choices = [Choice("", t("applying.by_shown_count")), *presets]
    dialog = ChoiceDialog(t("applying.counting"), choices, f"{t('applying.counting_intro')} {t('limits.untried')}")
    name = await state.runner.ask(dialog)
    if name is None:
        return
    if counting := questions.portal_counting(name) if name else await _counting_from_sample(state):
        asked = state.vault.questions.of(application.id)
        changed = await state.runner.work(lambda: questions.set_counting(state.vault, asked, counting))
        names, rule = ", ".join(map(question_name, changed)), rule_name(counting.count, counting.newline)
        state.say(t("limits.rule_set", id=names, rule=rule) if changed else t("applying.counting_unchanged", rule=rule))


async def _counting_from_sample(state: AppState) -> Counting | None:
    if not await state.runner.work(lambda: copy_with_tool(SAMPLE)):
        state.app.copy_to_clipboard(SAMPLE)

    def identify(values: dict[str, Any]) -> Counting:
        return questions.identify_counting(questions.read_number(values["shown"]) or 0, "", newline=1)

    shown = fields.line("shown", t("applying.field.shown"))
    intro = f"{t('applying.sample_intro')}\n\n{SAMPLE}"
    return await state.runner.ask(FormDialog(state, t("applying.counting"), [shown], identify, intro))


async def _correct_limits(state: AppState, added: list[Question]) -> None:
    def save(values: dict[str, Any]) -> bool:
        with state.vault.store.transaction():
            for question in added:
                typed = {name: values[f"{question.short_id} {name}"] for name in _LIMIT_FIELDS}
                questions.edit_typed(state.vault, question.id, typed)
        return True

    intro = "\n".join(f"{numbered(question)} {clipped(question.text, 60)}" for question in added)
    form_fields = [field for question in added for field in _limit_fields(question, among_others=True)]
    await state.runner.ask(FormDialog(state, t("applying.correct_limits"), form_fields, save, intro))


def _limit_fields(question: Question, *, among_others: bool = False) -> list[Field]:
    key, label = (f"{question.short_id} ", f"{numbered(question)} ") if among_others else ("", "")
    rules = {rule: t(f"applying.rule.{rule}") for rule in COUNT_RULES}
    amounts = (
        fields.line(
            key + end, label + t(f"applying.field.{end}"), str(getattr(question, end) or ""), t("workflow.no_limit")
        )
        for end in ("max", "min")
    )
    return [*amounts, fields.pick(f"{key}count", label + t("applying.field.count"), rules, question.count)]
