"""The settings that people change often. The rest are in `settings.toml`."""

from typing import Any

from geode_tui.strings import Language, language, locale_language, t
from geode_tui.widgets.dialogs.fields import Field, pick, toggle
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.shell.desk import Desk
from geode_tui.widgets.shell.flows import app_of

LANGUAGES = {"ko": "한국어", "en": "English"}


async def edit_settings(desk: Desk) -> None:
    old = desk.board.settings
    themes = {name: t(f"shell.setting.{name}") for name in ("dark", "light")}
    fields: list[Field] = [
        pick("language", t("shell.setting.language"), {"auto": t("shell.setting.auto"), **LANGUAGES}, old.language),
        pick("theme", t("shell.setting.theme"), themes, old.theme),
        toggle("quick_mode", t("shell.setting.quick_mode"), old.quick_mode),
        pick("newline", t("shell.setting.newline"), {0: "0", 1: "1", 2: "2"}, old.newline),
    ]
    form = FormDialog(desk, t("shell.settings"), fields, lambda values: _save(desk, values), t("shell.setting.intro"))
    if new := await desk.ask(form):
        desk.app.theme = f"geode-{new['theme']}"
        if new["language"] != old.language:
            await apply_language(desk, locale_language() if new["language"] == "auto" else new["language"])


async def apply_language(desk: Desk, chosen: Language) -> None:
    if chosen != language():
        app_of(desk).next_language = chosen
        await desk.run_action("quit")


async def switch_theme(desk: Desk) -> None:
    theme = "light" if desk.app.current_theme.dark else "dark"
    desk.app.theme = f"geode-{theme}"
    await desk.work(lambda: _save(desk, {"theme": theme}))


def _save(desk: Desk, values: dict[str, Any]) -> dict[str, Any]:
    desk.vault.settings.update(lambda settings: settings.changed(**values))
    return values
