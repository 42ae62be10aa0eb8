"""`approve` and `export`."""

import re

from geode_tui.commands.checks import reading_progress
from geode_tui.commands.spec import FORCE, QUESTION, Arg, Reply, Run, command
from geode_tui.errors import BlockedError
from geode_tui.exchange.answer_export import export_answers
from geode_tui.exchange.writers import FORMATS
from geode_tui.strings import t
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.stages import Stage
from geode_tui.workflow.checking import approval


@command("commands.help.approve", QUESTION, Arg("--confirm-all", flag=True))
def approve(run: Run, question: str, confirm_all: bool) -> Reply:
    answer = Answer.load(run.vault, run.vault.questions.find(question).id)
    statements = "\n".join(f"  - {text}" for text in approval.confirmation_texts())
    if not confirm_all:
        raise BlockedError(t("commands.needs_confirm_all", statements=statements))
    # Also when typed at the app's own prompt: only the read-through screen approves as the app.
    unasked = approval.approve(run.vault, [answer], "shell", reading_progress(run))
    lines = [t("commands.approved", id=answer.question.id, statements=statements)]
    lines += [t("workflow.approved_unasked"), *(f"  ? {sentence}" for sentence in unasked)] if unasked else []
    data = {"id": answer.question.id, "stage": Stage.USER_APPROVED, "approved_via": "shell", "unasked": unasked}
    return Reply("\n".join(lines), data)


@command(
    "commands.help.export",
    Arg("target", "Q|APP", completes="question"),
    Arg("--out", "FILE"),
    Arg("--format", "|".join(FORMATS), keyword="file_format"),
    Arg("--approved-only", flag=True),
    FORCE,
)
def export(run: Run, target: str, out: str | None, file_format: str | None, approved_only: bool, force: bool) -> Reply:
    # A company's name may hold a slash too.
    records = run.vault.questions if re.search(r"/\s*[Qq]?[0-9]+\s*$", target) else run.vault.applications
    found = records.find(target).id
    done = export_answers(run.vault, found, out, file_format, via=run.via, force=force, approved_only=approved_only)
    data = {"id": found, "text": done.text, "path": done.path and str(done.path), "answers": done.ids}
    warnings = [t("exports.left_out", reason=reason) for reason in done.left_out] + done.notes
    return Reply(
        t("commands.written", path=done.path) if done.path else done.text, data, warnings=warnings, verbatim=True
    )
