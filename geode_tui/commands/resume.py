"""`resume`: a resume for one posting."""

from geode_tui.commands.spec import APP, FORCE, Arg, Reply, Run, command
from geode_tui.exchange.resume_export import FORMATS, export_resume
from geode_tui.model.resume import ResumeChoices
from geode_tui.strings import t
from geode_tui.workflow.tailoring.selection import choose, put_first


@command(
    "resume.help",
    APP,
    Arg("--out", "FILE"),
    Arg("--format", "|".join(FORMATS), keyword="file_format"),
    Arg("--pin", "ID", many=True),
    Arg("--drop", "ID", many=True),
    Arg("--first", "ID", many=True),
    Arg("--language", choices=("ko", "en")),
    Arg("--paper", choices=("a4", "letter")),
    Arg("--reset", flag=True),
    Arg("--submitted", flag=True),
    FORCE,
)
def resume(
    run: Run,
    app: str,
    out: str | None,
    file_format: str | None,
    pin: list[str] | None,
    drop: list[str] | None,
    first: list[str] | None,
    language: str | None,
    paper: str | None,
    reset: bool,
    submitted: bool,
    force: bool,
) -> Reply:
    vault, application = run.vault, run.vault.applications.find(app)
    settings = {name: value for name, value in (("language", language), ("paper", paper)) if value}
    with vault.store.transaction():
        if reset or settings:
            vault.resume_choices(application.id).update(
                lambda it: (ResumeChoices() if reset else it).changed(**settings)
            )
        for card_id in pin or ():
            choose(vault, application.id, card_id, "pin")
        for card_id in drop or ():
            choose(vault, application.id, card_id, "drop")
        if first:
            put_first(vault, application.id, first)
    done = export_resume(vault, application, out, file_format, force=force, submitted=submitted)
    sections = done.resume.model_dump(mode="json")["sections"]
    data = {"id": application.id, "text": done.text, "path": done.path and str(done.path), "sections": sections}
    return Reply(t("commands.written", path=done.path) if done.path else done.text, data, warnings=done.notes)
