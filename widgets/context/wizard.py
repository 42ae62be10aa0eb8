"""The first run: one short form, which Esc skips."""

from geode_tui.strings import language, t
from geode_tui.widgets.dialogs.fields import line, pick, toggle, words
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.shell.desk import Desk
from geode_tui.widgets.shell.settings import LANGUAGES, apply_language
from geode_tui.workflow.person import introduce


async def run_wizard(desk: Desk) -> None:
    vault = desk.vault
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
        toggle("quick_mode", t("shell.setting.quick_mode"), desk.board.settings.quick_mode),
        pick("language", t("person.wizard.language"), LANGUAGES, language()),
    ]
    form = FormDialog(
        desk, t("person.wizard.title"), fields, lambda values: introduce(vault, values), t("person.wizard.intro")
    )
    if await desk.ask(form):
        await apply_language(desk, form.values()["language"])
    else:
        await desk.work(vault.create)  # So that it is not asked again.
