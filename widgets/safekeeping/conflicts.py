"""Comparing each conflict copy with the file in use, and keeping one."""

from functools import partial

from textual.content import Content

from geode_tui.model.base import clean
from geode_tui.strings import t
from geode_tui.vault.conflicts import all_conflicts
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.text import ReadThroughDialog
from geode_tui.widgets.safekeeping.history import comparison
from geode_tui.workflow.upkeep.conflict_copies import differences, path_in_vault, settle


async def settle_conflicts(state: AppState) -> None:
    vault, runner = state.vault, state.runner
    conflicts = await runner.work(lambda: all_conflicts(vault))
    if not conflicts:
        state.say(t("conflicts.none"))
    ways = [Choice(False, t("conflicts.keep_current")), Choice(True, t("conflicts.keep_copy"))]
    for conflict in conflicts:
        name = path_in_vault(vault, conflict.original)
        heading = Content.styled(t("conflicts.legend", copy=clean(conflict.copy.name)) + "\n\n", "$dim")
        text = heading + comparison(await runner.work(partial(differences, conflict)))
        if not await runner.ask(ReadThroughDialog(name, text, t("conflicts.choose"))):
            continue
        if (keep_copy := await runner.ask(ChoiceDialog(name, ways, t("conflicts.intro")))) is not None:
            await runner.work(partial(settle, vault, conflict, keep_copy=keep_copy))
            state.say(t("conflicts.settled", file=name))
