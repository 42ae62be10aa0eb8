"""Reading the typing that was kept, also when its form can no longer be opened."""

from geode_tui.strings import t
from geode_tui.text.excerpts import clipped
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.text import ReadThroughDialog
from geode_tui.widgets.draft.copying import copy
from geode_tui.workflow.upkeep.unsaved import drop_typing, kept_typing


async def show_unsaved(state: AppState) -> None:
    runner, title = state.runner, t("app.unsaved.title")
    if not (kept := kept_typing(state.vault)):
        state.say(t("app.unsaved.none"))
        return
    choices = [Choice(key, entry.title, clipped(entry.text, 44)) for key, entry in kept.items()]
    key = await runner.ask(ChoiceDialog(title, choices))
    if key is None:
        return
    if not await runner.ask(ReadThroughDialog(kept[key].title, kept[key].text, t("app.unsaved.decide"))):
        return
    way = await runner.ask(ChoiceDialog(title, [Choice(way, t(f"app.unsaved.{way}")) for way in ("copy", "drop")]))
    if way == "copy":
        await copy(state, kept[key].text)
    elif way == "drop":
        await runner.work(lambda: drop_typing(state.vault, key))
