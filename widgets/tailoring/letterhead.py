"""Asking for the name and contacts that head a resume or a letter."""

from typing import Any

from geode_tui.model.application import Application
from geode_tui.model.profile import Profile
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.workflow.cards.card_edits import edit_profile
from geode_tui.workflow.tailoring.letterhead import lacks_letterhead


async def complete_letterhead(state: AppState, application: Application) -> bool:
    """False if the user backs out. Saving the form empty goes on without them."""

    def save(values: dict[str, Any]) -> Profile:
        return edit_profile(state.vault, values, confirm_via="app" if profile.confirmed else None)

    profile = state.vault.profile.load()
    if not lacks_letterhead(profile, application):
        return True
    form_fields = [
        fields.line("name", t("context.field.name"), profile.name),
        fields.items("contacts", t("context.field.contacts"), profile.contacts, t("person.eg.contacts")),
    ]
    form = FormDialog(state, t("resume.letterhead"), form_fields, save, t("resume.letterhead_intro"))
    return await state.runner.ask(form) is not None
