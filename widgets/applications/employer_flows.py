"""What is known of the employer: the posting, company facts, the terms and the people."""

from typing import Any

from geode_tui.exchange.posting_file import read_posting
from geode_tui.model.application import TERMS, Application, Contact
from geode_tui.model.base import now
from geode_tui.model.cards import Card, Fact
from geode_tui.strings import t
from geode_tui.widgets.applications.selection import selected, title_of
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.stories.card_form import CardForm
from geode_tui.widgets.stories.flows import read_and_confirm
from geode_tui.workflow.applications import application_edits, contacts
from geode_tui.workflow.cards import card_edits


async def edit_posting(state: AppState) -> None:
    application = selected(state)
    stored = state.vault.posting(application.id).read()
    warnings: list[str] = []

    def save(values: dict[str, Any]) -> bool:
        text, name = read_posting(values["file"], warnings=warnings) if values["file"] else (values["text"], "")
        if (text, values["source"] or name) != (stored.strip(), application.posting.source):
            application_edits.set_posting(state.vault, application.id, text, values["source"] or name)
        return True

    form_fields = [
        fields.text("text", t("applying.section.posting"), stored, t("applying.posting_hint")),
        fields.line("file", t("applying.field.file"), hint=t("applying.file_hint")),
        fields.line("source", card_edits.field_label("source"), application.posting.source, application.row.url),
    ]
    intro = t("applying.posting_intro")
    await state.runner.ask(FormDialog(state, title_of(application), form_fields, save, intro, subject=application.id))
    for warning in warnings:
        state.warn(warning)


async def add_fact(state: AppState) -> None:
    application = selected(state)
    source = application.posting.source or application.row.url
    await edit_fact(state, Fact(source=source, checked_at=now().date().isoformat()))


async def edit_fact(state: AppState, fact: Fact) -> None:
    grades = {grade: t(f"fields.grade.{grade}") for grade in ("posting", "official", "interpretation")}
    form_fields = [
        fields.line("text", card_edits.field_label("text"), fact.text, t("applying.fact_hint")),
        fields.pick("grade", card_edits.field_label("grade"), grades, fact.grade),
        fields.line("source", card_edits.field_label("source"), fact.source),
        fields.line("checked_at", card_edits.field_label("checked_at"), fact.checked_at),
    ]
    title = f"{t('applying.section.fact')}: {title_of(selected(state))}"
    saved: Card | None = await state.runner.ask(CardForm(state, title, fact, form_fields, t("applying.fact_intro")))
    if saved and not saved.confirmed:
        await read_and_confirm(state, saved)


async def edit_terms(state: AppState) -> None:
    application = selected(state)
    form_fields = [
        fields.line(name, t(f"applying.field.{name}"), getattr(application, name), t(f"applying.{name}_hint"))
        for name in TERMS
    ]
    form: FormDialog[Application] = FormDialog(
        state,
        title_of(application),
        form_fields,
        lambda _: application_edits.edit_application(state.vault, application.id, **form.edited_values()),
        t("applying.never_sent"),
        subject=application.id,
    )
    await state.runner.ask(form)


async def add_contact(state: AppState) -> None:
    await edit_contact(state, Contact())


async def edit_contact(state: AppState, contact: Contact) -> None:
    application = selected(state)
    form_fields = [
        fields.line("name", t("applying.field.contact_name"), contact.name),
        fields.line("role", t("applying.field.contact_role"), contact.role, t("applying.role_hint")),
        fields.line("reach", t("applying.field.contact_reach"), contact.reach, t("applying.reach_hint")),
        fields.toggle("referral", t("applying.field.referrer"), contact.referral),
    ]
    form: FormDialog[Application] = FormDialog(
        state,
        f"{t('applying.field.contacts')}: {title_of(application)}",
        form_fields,
        lambda values: contacts.set_contact(
            state.vault, application.id, {"name": values["name"]} | form.edited_values(), contact.name
        ),
        t("applying.never_sent"),
        subject=f"{application.id}/{contact.name}",
    )
    await state.runner.ask(form)
