"""`apply`: the tracker."""

from geode_tui.commands.plain import columns
from geode_tui.commands.spec import APP, Arg, Reply, Run, command
from geode_tui.model.application import Application
from geode_tui.model.base import now
from geode_tui.strings import t
from geode_tui.workflow import applications, removal
from geode_tui.workflow.overview import Overview, by_urgency, status_word
from geode_tui.workflow.progress import Progress
from geode_tui.workflow.submission import freeze_report

_DETAILS = (Arg("--url"), Arg("--notes", "TEXT"), Arg("--blind", choices=("on", "off")))


@command("commands.help.apply_list", Arg("--status", completes="status"))
def list_applications(run: Run, status: str | None) -> Reply:
    listing = run.vault.applications.listing()
    if listing.tracker_error:
        raise listing.tracker_error
    wanted = status and applications.read_status(status)
    shown = [found for found in listing.attached if not wanted or found.status == wanted]
    progress, today = Progress(run.vault), now()
    lines = {found.id: Overview(found, progress.of(found), today) for found in shown}
    progress.save()
    warnings = [*map(str, listing.problems), *(t("vault.detached", id=found.id) for found in listing.detached)]
    text = _table([lines[found.id] for found in by_urgency(shown)]) if shown else t("commands.no_applications")
    return Reply(text, [line.to_json() for line in lines.values()], warnings=warnings)


@command("commands.help.apply_add", Arg("company"), Arg("position"), *_DETAILS)
def add(run: Run, company: str, position: str, **details: str | None) -> Reply:
    added = applications.add_application(run.vault, company, position, **_fields(details))
    twins = [t("commands.twin", id=twin.id) for twin in applications.twins_of(run.vault, added)]
    return application_reply(run, "commands.application_added", added, twins)


@command("commands.help.apply_edit", APP, Arg("--company"), Arg("--position"), *_DETAILS)
def edit(run: Run, app: str, **details: str | None) -> Reply:
    edited = applications.edit_application(run.vault, run.vault.applications.find(app).id, **_fields(details))
    return application_reply(run, "commands.application_saved", edited)


@command("commands.help.apply_status", APP, Arg("status", completes="status"))
def change_status(run: Run, app: str, status: str) -> Reply:
    application = run.vault.applications.find(app)
    changed = applications.set_status(run.vault, application.id, applications.read_status(status))
    return application_reply(run, "commands.status_changed", changed, freeze_report(run.vault, application, changed))


@command("commands.help.apply_remove", APP)
def remove(run: Run, app: str) -> Reply:
    application = run.vault.applications.find(app)
    removal.remove(run.vault, application.id)
    return Reply(t("commands.removed", id=application.id), {"id": application.id, "removed": True})


@command("commands.help.apply_relink", APP, Arg("--to", "APP", completes="application"))
def relink(run: Run, app: str, to: str | None) -> Reply:
    on_file = run.vault.applications
    application_id = on_file.find(app).id
    on_file.reattach(application_id, on_file.find(to).id if to else None)
    return application_reply(run, "commands.application_saved", on_file.get(application_id))


def application_reply(run: Run, key: str, application: Application, warnings: list[str] | None = None) -> Reply:
    names = {"id": application.id, "company": application.company, "position": application.position}
    overview = Overview(application, Progress(run.vault).of(application), now())
    return Reply(t(key, **names, status=status_word(application.status)), overview.to_json(), warnings=warnings or [])


def _fields(details: dict[str, str | None]) -> dict[str, object]:
    given = {name: value for name, value in details.items() if value is not None}
    return {name: value == "on" if name == "blind" else value for name, value in given.items()}


def _table(lines: list[Overview]) -> str:
    names = ("company", "position", "status", "deadline", "answers", "next")
    header = ["ID", *(t(f"commands.column.{name}") for name in names)]
    return columns([header, *([line.application.id, *line.cells()] for line in lines)])
