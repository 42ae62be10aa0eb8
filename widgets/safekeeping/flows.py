"""The trash, backups and purging."""

from pathlib import Path
from typing import Any

from textual.binding import Binding

from geode_tui.exchange import backups
from geode_tui.strings import t
from geode_tui.text.excerpts import clipped
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.fields import line
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.dialogs.progress import with_progress
from geode_tui.widgets.dialogs.text import TextDialog, confirm
from geode_tui.workflow.upkeep import purging, removal

_EMPTY = "*"


class _PurgeForm(FormDialog[tuple[str, purging.Purge]]):
    KEEPS_TYPING = False

    def hints(self) -> list[tuple[str, str]]:
        return [("Enter", t("safekeeping.purge.search"))]


class _PurgePlan(TextDialog):
    """Only Ctrl+T agrees: neither an Enter too many nor a habit of saving may erase anything."""

    BINDINGS = [Binding("ctrl+t", "agree", priority=True, show=False)]
    agreed = False

    def hints(self) -> list[tuple[str, str]]:
        return [("Ctrl+T", t("safekeeping.purge.go")), *super().hints()]

    def action_agree(self) -> None:
        self.agreed = True
        self.close()


async def open_trash(state: AppState) -> None:
    items = await state.runner.work(state.vault.trash.items)
    if not items:
        state.say(t("safekeeping.trash.none"))
        return
    choices = [Choice(item.id, clipped(item.label, 50), f"{item.at:%m-%d %H:%M}") for item in items]
    choices.append(Choice(_EMPTY, t("safekeeping.trash.empty")))
    title = t("safekeeping.trash.title")
    chosen = await state.runner.ask(ChoiceDialog(title, choices, t("safekeeping.trash.intro")))
    if chosen and chosen != _EMPTY:
        item = await state.runner.work(lambda: removal.restore(state.vault, chosen))
        state.say(t("safekeeping.trash.is_back", label=clipped(item.label)))
    elif chosen and await confirm(state, title, t("safekeeping.trash.would_erase", count=len(items))):
        erased = await state.runner.work(lambda: removal.empty_trash(state.vault))
        state.say(t("safekeeping.trash.emptied", count=len(erased)))


async def back_up(state: AppState) -> None:
    def save(values: dict[str, Any]) -> backups.Backup:
        return backups.back_up(state.vault, values["file"])

    title = t("safekeeping.screen.backup")
    fields = [line("file", t("safekeeping.screen.file"), f"~/{backups.suggested_name()}")]
    if made := await state.runner.ask(FormDialog(state, title, fields, save, t("safekeeping.screen.backup_intro"))):
        skipped = [t("safekeeping.skipped", path=path) for path in made.skipped]
        await state.runner.ask(TextDialog(title, "\n".join([made.notice(), *skipped])))


async def restore(state: AppState) -> None:
    def check(values: dict[str, Any]) -> Path:
        return backups.checked(state.vault, values["file"])

    title = t("safekeeping.screen.restore")
    latest = max(state.vault.backups.read().items(), key=lambda entry: str(entry[1]), default=("",))[0]
    path = await state.runner.ask(FormDialog(state, title, [line("file", t("safekeeping.screen.file"), latest)], check))
    if path and await confirm(state, title, t("safekeeping.screen.replace")):
        restored = await with_progress(state, title, lambda _: backups.restore(state.vault, path, replace=True))
        await state.reload()
        await state.runner.ask(TextDialog(title, restored.notice()))


async def purge(state: AppState) -> None:
    def look(values: dict[str, Any]) -> tuple[str, purging.Purge]:
        return values["text"], purging.preview(state.vault, values["text"])

    title = t("safekeeping.purge.title")
    fields = [line("text", t("safekeeping.purge.text"), hint=t("safekeeping.purge.hint"))]
    if not (found := await state.runner.ask(_PurgeForm(state, title, fields, look, t("safekeeping.purge.intro")))):
        return
    text, report = found
    if not report.found_nothing:
        plan = _PurgePlan(title, purging.describe(state.vault, report, done=False))
        await state.runner.ask(plan)
        if not plan.agreed:
            return
        report = await with_progress(state, title, lambda _: purging.purge(state.vault, text))
        await state.reload()
    await state.runner.ask(TextDialog(title, purging.describe(state.vault, report, done=True)))
