"""The first run: one short form, which Esc skips."""

from textual import events
from textual.binding import Binding

from geode_tui.strings import language, t
from geode_tui.widgets.base.language import LANGUAGES, apply_language
from geode_tui.widgets.base.state import AppState, Flow
from geode_tui.widgets.dialogs.fields import ESSAY_FROM, line, pick, toggle, words
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.workflow.cards.person import introduce


class _WelcomeForm(FormDialog[object]):
    """Whoever arrives with a resume or an essay goes straight on with it."""

    BINDINGS = [Binding("ctrl+r", "import_resume", priority=True, show=False)]
    then: Flow | None = None

    def hints(self) -> list[tuple[str, str]]:
        return [("Ctrl+R", t("clearing.hint.import_resume")), *super().hints()]

    def action_import_resume(self) -> None:
        self._go_on(lambda state: state.runner.run_action("import.resume"))

    def takes_paste(self, text: str) -> bool:
        from geode_tui.exchange.file_search import dropped_file
        from geode_tui.widgets.draft.pasting import take_paste

        if is_taken := len(text) >= ESSAY_FROM or dropped_file(text) is not None:
            self._go_on(lambda state: take_paste(state, text))
        return is_taken

    def on_paste(self, event: events.Paste) -> None:
        self.takes_paste(event.text)

    def _go_on(self, flow: Flow) -> None:
        self.then = flow
        if self.unsaved:
            self.action_save()
        else:
            self.close()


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
    form = _WelcomeForm(
        state, t("person.wizard.title"), fields, lambda values: introduce(vault, values), t("person.wizard.intro")
    )
    if await state.runner.ask(form):
        await apply_language(state, form.values()["language"])
    else:
        await state.runner.work(vault.create)  # So that it is not asked again.
    if form.then and not state.next_language:
        await state.reload()
        await form.then(state)
