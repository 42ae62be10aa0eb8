"""The first run: one short form, which Esc skips."""

from geode_tui.strings import language, t
from geode_tui.widgets.base.language import LANGUAGES, apply_language
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.fields import line, pick, toggle, words
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.workflow.cards.person import introduce


async def run_wizard(state: AppState) -> None:
    vault = state.vault
    career, profile = vault.career.load(), vault.profile.load()
    known = {
        "target_role": profile.target_role or career.goals.seeking,
        "title": career.identity.title,
        "experience": career.identity.experience,
    }
    fields = [
        *(line(name, t(f"context.field.{name}"), value, t(f"person.eg.{name}")) for name, value in known.items()),
        words("skills", t("context.field.skills"), career.identity.skills, t("person.eg.skills")),
        line("name", t("context.field.name"), profile.name, t("person.eg.name")),
        toggle("quick_mode", t("app.setting.quick_mode"), state.snapshot.settings.quick_mode),
        pick("language", t("person.wizard.language"), LANGUAGES, language()),
    ]
    form = FormDialog(
        state, t("person.wizard.title"), fields, lambda values: introduce(vault, values), t("person.wizard.intro")
    )
    if await state.runner.ask(form):
        await apply_language(state, form.values()["language"])
    else:
        await state.runner.work(vault.create)  # So that it is not asked again.
