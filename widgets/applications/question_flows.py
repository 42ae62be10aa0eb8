"""Adding questions, and correcting their wording, limits and counting rule."""

from dataclasses import asdict
from typing import Any

from geode_tui.commands.plain import one_line
from geode_tui.errors import GeodeError
from geode_tui.exchange.clipboard import copy_with_tool
from geode_tui.gates.length import rule_name
from geode_tui.model.question import COUNT_RULES, Prompt, Question
from geode_tui.strings import t
from geode_tui.text.portals import SAMPLE, Counting, portals
from geode_tui.widgets.applications.paste_form import Added, PasteForm
from geode_tui.widgets.applications.selection import selected, title_of
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.fields import Field
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.shell.desk import Desk
from geode_tui.workflow import questions

_LIMIT_FIELDS = ("max", "min", "count")


async def add(desk: Desk, pasted: str = "") -> None:
    application = selected(desk)

    def store(_: dict[str, Any], prompts: list[Prompt]) -> Added:
        if not prompts:
            raise GeodeError(t("workflow.needs_question"))
        return Added(application.id, [it.id for it in questions.add_questions(desk.vault, application.id, prompts)])

    title = f"{t('applying.add_questions')}: {title_of(application)}"
    if added := await desk.ask(PasteForm(desk, title, [], store, pasted)):
        await after_adding(desk, added)


async def after_adding(desk: Desk, added: Added) -> None:
    await desk.reload()
    desk.select(application=added.application_id, question=next(iter(added.question_ids), None))
    if added.wants_correction and added.question_ids:
        await _correct_limits(desk, [desk.vault.questions.get(name) for name in added.question_ids])


async def edit_open(desk: Desk) -> None:
    if not desk.question_id:
        raise GeodeError(t("reuse.no_question"))
    await edit(desk, desk.question_id)


async def edit(desk: Desk, question_id: str) -> None:
    question = desk.vault.questions.get(question_id)
    form_fields = [
        fields.text("text", t("applying.field.question"), question.text),
        *_limit_fields(question),
        fields.pick(
            "newline", t("shell.setting.newline"), {weight: str(weight) for weight in (0, 1, 2)}, question.newline
        ),
    ]
    notes = "\n".join(f"! {note}" for note in questions.read_question(desk.vault, question.text).notes)
    form: FormDialog[Question] = FormDialog(
        desk,
        question.id,
        form_fields,
        lambda _: questions.edit_typed(desk.vault, question.id, form.edited_values()),
        notes,
    )
    await desk.ask(form)


async def set_counting(desk: Desk) -> None:
    """One portal counts all of an application's answers."""
    application = selected(desk)
    presets = [
        Choice(it.name, f"{it.name}: {rule_name(Prompt(**asdict(it.counting)))}", t(f"limits.evidence.{it.evidence}"))
        for it in portals().values()
    ]
    choices = [Choice("", t("applying.by_shown_count")), *presets]
    dialog = ChoiceDialog(t("applying.counting"), choices, t("applying.counting_intro"))
    dialog.add_class("-wide")
    name = await desk.ask(dialog)
    if name is None:
        return
    if counting := questions.portal_counting(name) if name else await _counting_from_sample(desk):
        changed = await desk.work(lambda: questions.set_counting(desk.vault, application.id, counting))
        ids, rule = ", ".join(question.short_id for question in changed), rule_name(Prompt(**asdict(counting)))
        desk.say(t("limits.rule_set", id=ids, rule=rule) if changed else t("applying.counting_unchanged", rule=rule))


async def _counting_from_sample(desk: Desk) -> Counting | None:
    if not await desk.work(lambda: copy_with_tool(SAMPLE)):
        desk.app.copy_to_clipboard(SAMPLE)

    def identify(values: dict[str, Any]) -> Counting:
        return questions.identify_counting(questions.read_number(values["shown"]) or 0, "", newline=1)

    shown = fields.line("shown", t("applying.field.shown"))
    intro = f"{t('applying.sample_intro')}\n\n{SAMPLE}"
    return await desk.ask(FormDialog(desk, t("applying.counting"), [shown], identify, intro))


async def _correct_limits(desk: Desk, added: list[Question]) -> None:
    def save(values: dict[str, Any]) -> bool:
        with desk.vault.store.transaction():
            for question in added:
                typed = {name: values[f"{question.short_id} {name}"] for name in _LIMIT_FIELDS}
                questions.edit_typed(desk.vault, question.id, typed)
        return True

    intro = "\n".join(f"{question.short_id} {one_line(question.text, 34)}" for question in added)
    form_fields = [field for question in added for field in _limit_fields(question, f"{question.short_id} ")]
    await desk.ask(FormDialog(desk, t("applying.correct_limits"), form_fields, save, intro))


def _limit_fields(question: Question, prefix: str = "") -> list[Field]:
    rules = {rule: t(f"applying.rule.{rule}") for rule in COUNT_RULES}
    amounts = (
        fields.line(
            prefix + end, prefix + t(f"applying.field.{end}"), str(getattr(question, end) or ""), t("workflow.no_limit")
        )
        for end in ("max", "min")
    )
    return [*amounts, fields.pick(f"{prefix}count", prefix + t("applying.field.count"), rules, question.count)]
