"""Opening a layer, and editing what feeds the layers."""

from typing import Any

from geode_tui.strings import t
from geode_tui.widgets.context.pane import ContextPane
from geode_tui.widgets.dialogs.fields import line, text, words
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.dialogs.text import TextDialog
from geode_tui.widgets.shell.desk import Desk
from geode_tui.widgets.shell.flows import dashboard_of
from geode_tui.workflow import person


async def open_layer(desk: Desk) -> None:
    layer = dashboard_of(desk).query_one(ContextPane).selected_layer()
    await desk.ask(TextDialog(layer.NAME, await desk.work(lambda: layer.detail)))


async def edit_career(desk: Desk) -> None:
    career = desk.vault.career.load()
    stored = career.identity.model_dump(exclude={"years_experience"}) | career.goals.model_dump()
    fields = [
        (words if isinstance(value, list) else line)(name, t(f"context.field.{name}"), value, t(f"person.eg.{name}"))
        for name, value in stored.items()
    ]
    form: FormDialog[object] = FormDialog(
        desk, t("person.career"), fields, lambda _: person.edit_career(desk.vault, form.edited_values())
    )
    await desk.ask(form)


async def edit_rules(desk: Desk) -> None:
    def save(_: dict[str, Any]) -> bool:
        for name, rules in form.edited_values().items():
            person.set_rules(desk.vault, name, rules)
        return True

    fields = [
        text(name, name, desk.vault.rules(name), t(f"person.eg.{name.removesuffix('.md').lower()}"))
        for name in ("PROJECT.md", "SOUL.md")
    ]
    form = FormDialog(desk, t("person.rules"), fields, save, t("person.rules_intro"))
    await desk.ask(form)
