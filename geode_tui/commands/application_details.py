"""`apply show` and `apply contact`. What they print is in no other command's output."""

from geode_tui.commands.spec import APP, Arg, Reply, Run, command
from geode_tui.model.application import TERMS, Application
from geode_tui.strings import t
from geode_tui.workflow.applications import contacts, tracking


@command("season.help.apply_show", APP)
def show(run: Run, app: str) -> Reply:
    return _details(run.vault.applications.find(app))


@command(
    "season.help.apply_contact",
    APP,
    Arg("name"),
    Arg("--role", "TEXT"),
    Arg("--reach", "TEXT"),
    Arg("--referral", choices=("on", "off")),
    Arg("--remove", flag=True),
)
def contact(run: Run, app: str, remove: bool, referral: str | None, **typed: str | None) -> Reply:
    application = run.vault.applications.find(app)
    if remove:
        return _details(contacts.remove_contact(run.vault, application.id, typed["name"] or ""))
    fields = {**typed, "referral": referral and referral == "on"}
    given = {name: value for name, value in fields.items() if value is not None}
    return _details(contacts.set_contact(run.vault, application.id, given))


def _details(application: Application) -> Reply:
    stages = [step for step in application.steps if step.name]
    named = [
        ("url", application.row.url),
        ("notes", application.row.notes),
        *((name, getattr(application, name)) for name in TERMS),
        *(("contacts", contacts.describe_contact(person)) for person in application.contacts),
        *(("stage", f"{tracking.describe_step(step)}\n{step.notes}".strip().replace("\n", "\n  ")) for step in stages),
    ]
    lines = [f"{t(f'applying.field.{name}')}: {text}" for name, text in named if text]
    data = application.model_dump(mode="json", include={"id", "contacts", *TERMS}) | application.row.model_dump()
    data["stages"] = [step.model_dump(mode="json") for step in stages]
    return Reply("\n".join([f"{application.company}, {application.position} ({application.id})", *lines]), data)
