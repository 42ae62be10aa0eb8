"""`history`, `trash`, `backup`, `restore` and `purge`."""

from dataclasses import asdict

from geode_tui.commands.plain import columns
from geode_tui.commands.spec import FORCE, Arg, Reply, Run, command
from geode_tui.errors import BlockedError, GeodeError
from geode_tui.strings import t
from geode_tui.text.excerpts import clipped
from geode_tui.workflow.upkeep import removal
from geode_tui.workflow.upkeep.versions import Timeline, compare, marked

_FILE = Arg("file")


@command(
    "safekeeping.help.history",
    Arg("name", "ID", completes="question"),
    Arg("--show", "N", convert=int),
    Arg("--diff", "N", convert=int),
    Arg("--restore", "N", convert=int),
)
def history(run: Run, name: str, show: int | None, diff: int | None, restore: int | None) -> Reply:
    timeline = Timeline.find(run.vault, name)
    subject = timeline.subject
    if [show, diff, restore].count(None) < 2:
        raise GeodeError(t("safekeeping.history.one_option"))
    if restore is not None:
        timeline.restore(restore)
        text = t("safekeeping.history.restored", id=subject, number=restore)
        return Reply(text, {"id": subject, "restored": restore})
    if show is not None:
        text = timeline.text_of(timeline.version(show))
        return Reply(text.removesuffix("\n"), {"id": subject, "number": show, "text": text})
    if diff is not None:
        pieces = compare(timeline.text_of(timeline.version(diff)), timeline.current_text())
        text = t("safekeeping.history.legend", number=diff) + "\n\n" + "".join(map(marked, pieces)).rstrip("\n")
        return Reply(text, {"id": subject, "number": diff, "diff": [{"kind": k, "text": part} for k, part in pieces]})
    found = [(version, timeline.summary_of(version)) for version in timeline.versions()]
    rows = [[str(version.number), f"{version.at.astimezone():%Y-%m-%d %H:%M}", words] for version, words in found]
    data = [{"number": version.number, "at": version.at.isoformat(), "summary": words} for version, words in found]
    return Reply(columns(rows) or t("safekeeping.history.none", id=subject), data)


@command("safekeeping.help.trash_list")
def list_trash(run: Run) -> Reply:
    problems: list[GeodeError] = []
    items = run.vault.trash.items(problems)
    rows = [[item.id, f"{item.at:%Y-%m-%d %H:%M}", clipped(item.label)] for item in items]
    data = [{"id": item.id, "label": item.label, "removed_at": item.at.isoformat()} for item in items]
    return Reply(columns(rows) or t("safekeeping.trash.none"), data, warnings=[str(problem) for problem in problems])


@command("safekeeping.help.trash_restore", Arg("record_id", "ID"))
def restore_from_trash(run: Run, record_id: str) -> Reply:
    item = removal.restore(run.vault, record_id)
    return Reply(
        t("safekeeping.trash.restored", id=item.id, label=clipped(item.label)), {"id": item.id, "restored": True}
    )


@command("safekeeping.help.trash_empty", FORCE)
def empty_trash(run: Run, force: bool) -> Reply:
    if not force and (count := len(run.vault.trash.items())):
        raise BlockedError(f"{t('safekeeping.trash.would_erase', count=count)} {t('safekeeping.needs_force')}")
    erased = removal.empty_trash(run.vault) if run.vault.exists else []
    text = t("safekeeping.trash.emptied", count=len(erased)) if erased else t("safekeeping.trash.none")
    return Reply(text, {"erased": [item.id for item in erased]})


@command("safekeeping.help.backup", _FILE, FORCE)
def back_up(run: Run, file: str, force: bool) -> Reply:
    from geode_tui.exchange import backups

    made = backups.back_up(run.vault, file, force=force)
    data = {"path": str(made.path), "files": made.files, "skipped": [str(path) for path in made.skipped]}
    warnings = [t("safekeeping.skipped", path=path) for path in made.skipped]
    return Reply(made.notice(), data, warnings=warnings)


@command("safekeeping.help.restore", _FILE, FORCE)
def restore(run: Run, file: str, force: bool) -> Reply:
    from geode_tui.exchange import backups

    restored = backups.restore(run.vault, file, replace=force)
    earlier = restored.replaced and str(restored.replaced.path)
    return Reply(restored.notice(), {"files": restored.files, "replaced_vault": earlier})


@command("safekeeping.help.purge", Arg("words", "TEXT", many=True), FORCE)
def purge(run: Run, words: list[str], force: bool) -> Reply:
    """It cannot be undone, so without --force it only shows what it would do."""
    from geode_tui.workflow.upkeep import purging

    report = (purging.purge if force else purging.preview)(run.vault, " ".join(words))
    data = {"purged": force} | {
        name: list(map(str, it)) if name != "rule" else it for name, it in asdict(report).items()
    }
    waits = not (force or report.found_nothing)
    text = purging.describe(run.vault, report, done=force)
    return Reply(text, data, int(waits), [t("safekeeping.needs_force")] if waits else [])
