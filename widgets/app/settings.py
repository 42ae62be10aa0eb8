"""The settings that people change often. The rest are in `settings.toml`."""

from typing import Any

from geode_tui.strings import locale_language, t
from geode_tui.widgets.base.language import LANGUAGES, apply_language
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.fields import Field, pick, toggle
from geode_tui.widgets.dialogs.form import FormDialog


async def edit_settings(state: AppState) -> None:
    old = state.snapshot.settings
    themes = {name: t(f"app.setting.{name}") for name in ("dark", "light")}
    fields: list[Field] = [
        pick("language", t("app.setting.language"), {"auto": t("app.setting.auto"), **LANGUAGES}, old.language),
        pick("theme", t("app.setting.theme"), themes, old.theme),
        toggle("quick_mode", t("app.setting.quick_mode"), old.quick_mode),
        pick("newline", t("app.setting.newline"), {0: "0", 1: "1", 2: "2"}, old.newline),
    ]
    form = FormDialog(state, t("app.settings"), fields, lambda values: _save(state, values), t("app.setting.intro"))
    if new := await state.runner.ask(form):
        state.app.theme = f"geode-{new['theme']}"
        if new["language"] != old.language:
            await apply_language(state, locale_language() if new["language"] == "auto" else new["language"])


async def switch_theme(state: AppState) -> None:
    theme = "light" if state.app.current_theme.dark else "dark"
    state.app.theme = f"geode-{theme}"
    await state.runner.work(lambda: _save(state, {"theme": theme}))


def _save(state: AppState, values: dict[str, Any]) -> dict[str, Any]:
    state.vault.settings.update(lambda settings: settings.changed(**values))
    return values
