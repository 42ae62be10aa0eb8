"""`apply`: the tracker. `apply list` must start fast, so the readers of dates and words load on first use."""

from dataclasses import replace
from functools import partial

from geode_tui.commands.plain import columns
from geode_tui.commands.spec import APP, Arg, Reply, Run, command
from geode_tui.model.application import Application
from geode_tui.model.base import now
from geode_tui.strings import t
from geode_tui.workflow.checking.progress import Progress
from geode_tui.workflow.dashboard.overview import Overview, by_urgency, status_word

_DETAILS = (
    Arg("--deadline", "WHEN"),
    Arg("--url"),
    Arg("--notes", "TEXT"),
    Arg("--blind", choices=("on", "off")),
    Arg("--location", "TEXT"),
    Arg("--pay-posted", "TEXT"),
    Arg("--pay-offered", "TEXT"),
)


@command("commands.help.apply_list", Arg("--status", completes="status"))
def list_applications(run: Run, status: str | None) -> Reply:
    listing = run.vault.applications.listing()
    if listing.tracker_error:
        raise listing.tracker_error
    shown = _with_status(listing.attached, status) if status else listing.attached
    progress, today = Progress(run.vault), now()
    lines = {found.id: Overview(found, progress.of(found), today) for found in shown}
    progress.save()
    warnings = [*map(str, listing.problems), *(t("vault.detached", id=found.id) for found in listing.detached)]
    text = _table(run, [lines[found.id] for found in by_urgency(shown)]) if shown else t("commands.no_applications")
    return Reply(text, [line.to_json() for line in lines.values()], warnings=warnings)


@command("commands.help.apply_add", Arg("company"), Arg("position"), *_DETAILS)
def add(run: Run, **details: str | None) -> Reply:
    from geode_tui.workflow.applications import application_edits, tracking

    added = tracking.start_application(run.vault, _fields(details))
    twins = [t("commands.twin", id=twin.id) for twin in application_edits.twins_of(run.vault, added)]
    return _saved(run, "commands.application_added", added, details["deadline"], twins)


@command("commands.help.apply_edit", APP, Arg("--company"), Arg("--position"), *_DETAILS, Arg("--follow-up", "DATE"))
def edit(run: Run, app: str, **details: str | None) -> Reply:
    from geode_tui.workflow.applications import tracking

    edited = tracking.edit_typed(run.vault, run.vault.applications.find(app), _fields(details))
    return _saved(run, "commands.application_saved", edited, details["deadline"], [])


@command("commands.help.apply_status", APP, Arg("status", many=True, completes="status"), Arg("--at", "WHEN"))
def change_status(run: Run, app: str, status: list[str], at: str | None) -> Reply:
    from geode_tui.workflow.applications import tracking
    from geode_tui.workflow.applications.submission import freeze_report

    application = run.vault.applications.find(app)
    changed = tracking.move(run.vault, application, " ".join(status), at or "")
    warnings = freeze_report(run.vault, application, changed) + tracking.clash_warnings(run.vault, changed)
    return application_reply(run, "commands.status_changed", changed, warnings)


@command(
    "season.help.apply_stage", APP, Arg("name"), Arg("--at", "WHEN"), Arg("--notes", "TEXT"), Arg("--remove", flag=True)
)
def stage(run: Run, app: str, name: str, at: str | None, notes: str | None, remove: bool) -> Reply:
    from geode_tui.workflow.applications import tracking

    application = run.vault.applications.find(app)
    if remove:
        changed = tracking.remove_stage(run.vault, application, name)
    else:
        changed = tracking.set_stage(run.vault, application, name, at or "", notes)
    reply = application_reply(run, "commands.application_saved", changed, tracking.clash_warnings(run.vault, changed))
    reply.text = "\n".join([reply.text, *(tracking.describe_step(step) for step in changed.steps if step.name)])
    return reply


@command("season.help.apply_posting", APP, Arg("--from", "FILE", keyword="file"), Arg("--source", "TEXT"))
def posting(run: Run, app: str, file: str | None, source: str | None) -> Reply:
    from geode_tui.exchange.posting_file import read_posting
    from geode_tui.workflow.applications.application_edits import set_posting

    application = run.vault.applications.find(app)
    warnings: list[str] = []
    if file or source:
        text, name = read_posting(file, run.step, warnings) if file else (run.vault.posting(application.id).read(), "")
        set_posting(run.vault, application.id, text, source or name)
    text, details = run.vault.posting(application.id).read(), run.vault.applications.get(application.id).posting
    shown = t("commands.application_saved", **_names(application)) if file or source else text
    data = {"id": application.id, "text": text, "source": details.source, "read_at": details.read_at}
    return Reply(shown or t("tracker.no_posting", id=application.id), data, warnings=warnings)


@command("commands.help.apply_remove", APP)
def remove(run: Run, app: str) -> Reply:
    from geode_tui.workflow.upkeep import removal

    application = run.vault.applications.find(app)
    removal.remove(run.vault, application.id)
    return Reply(t("commands.removed", id=application.id), {"id": application.id, "removed": True})


@command("commands.help.apply_relink", APP, Arg("--to", "APP", completes="application"))
def relink(run: Run, app: str, to: str | None) -> Reply:
    from geode_tui.workflow.applications import application_edits

    on_file = run.vault.applications
    application_id = on_file.find(app).id
    application_edits.relink(run.vault, application_id, on_file.find(to).id if to else None, run.ask)
    return application_reply(run, "commands.application_saved", on_file.get(application_id))


def application_reply(run: Run, key: str, application: Application, warnings: list[str] | None = None) -> Reply:
    overview = Overview(application, Progress(run.vault).of(application), now())
    return Reply(t(key, **_names(application)), overview.to_json(), warnings=warnings or [])


def _names(application: Application) -> dict[str, str]:
    closed = f" ({t(f'workflow.closed.{application.closing_reason}')})" if application.closing_reason else ""
    status = status_word(application.status) + closed
    return {"id": application.id, "company": application.company, "position": application.position, "status": status}


def _with_status(applications: list[Application], word: str) -> list[Application]:
    from geode_tui.text.tracker.status_words import read_status_word

    meaning = read_status_word(word)
    if meaning.closing_reason:
        return [found for found in applications if found.closing_reason == meaning.closing_reason]
    return [found for found in applications if found.status == meaning.status]


def _saved(run: Run, key: str, application: Application, deadline: str | None, warnings: list[str]) -> Reply:
    """Says how a deadline was read, so that a misreading shows at once."""
    from geode_tui.workflow.applications import tracking

    if not deadline:
        return application_reply(run, key, application, warnings)
    read = tracking.deadline_of(application)
    reply = application_reply(run, key, application, warnings + tracking.deadline_warnings(read))
    reply.text += f"\n{t('tracker.deadline_is', when=tracking.describe_deadline(read) or '-')}"
    return reply


def _fields(details: dict[str, str | None]) -> dict[str, object]:
    given = {name: value for name, value in details.items() if value is not None}
    return {name: value == "on" if name == "blind" else value for name, value in given.items()}


def _table(run: Run, lines: list[Overview]) -> str:
    if run.via == "app":
        from geode_tui.workflow.answers.names import number_of

        lines = [replace(line, question_name=partial(number_of, run.vault)) for line in lines]
    names = ("company", "position", "status", "deadline", "answers", "next")
    header = ["ID", *(t(f"workflow.column.{name}") for name in names)]
    return columns([header, *([line.application.id, *line.cells()] for line in lines)], run.width)
