"""`conflicts`."""

from geode_tui.commands.plain import columns
from geode_tui.commands.spec import Arg, Reply, Run, command
from geode_tui.errors import GeodeError
from geode_tui.strings import t
from geode_tui.vault.conflicts import all_conflicts
from geode_tui.workflow.upkeep.conflict_copies import differences, path_in_vault, settle
from geode_tui.workflow.upkeep.versions import marked


@command("conflicts.help", Arg("number", "N", optional=True, convert=int), Arg("--keep", choices=("current", "copy")))
def conflicts(run: Run, number: int | None, keep: str | None) -> Reply:
    found = dict(enumerate(all_conflicts(run.vault), 1))
    if number is None and not keep:
        rows = [[str(number), path_in_vault(run.vault, conflict.copy)] for number, conflict in found.items()]
        data = [{"number": number, "file": str(it.original), "copy": str(it.copy)} for number, it in found.items()]
        return Reply(f"{columns(rows)}\n\n{t('conflicts.how')}" if rows else t("conflicts.none"), data)
    if number not in found:
        raise GeodeError(t("conflicts.no_such"))
    conflict = found[number]
    if keep:
        settle(run.vault, conflict, keep_copy=keep == "copy")
        text = t("conflicts.settled", file=path_in_vault(run.vault, conflict.original))
        return Reply(text, {"file": str(conflict.original), "kept": keep})
    pieces = differences(conflict)
    text = f"{t('conflicts.legend', copy=conflict.copy.name)}\n\n{''.join(map(marked, pieces))}".rstrip("\n")
    return Reply(text, {"file": str(conflict.original), "diff": [{"kind": k, "text": part} for k, part in pieces]})
