"""`approve` and `export`."""

from geode_tui.commands.spec import FORCE, QUESTION, Arg, Reply, Run, command
from geode_tui.errors import BlockedError
from geode_tui.exchange.user_files import write_user_file
from geode_tui.strings import t
from geode_tui.workflow import approval
from geode_tui.workflow.answers import Answer
from geode_tui.workflow.stages import Stage


@command("commands.help.approve", QUESTION, Arg("--confirm-all", flag=True))
def approve(run: Run, question: str, confirm_all: bool) -> Reply:
    answer = Answer.load(run.vault, run.vault.questions.find(question).id)
    statements = "\n".join(f"  - {text}" for text in approval.confirmation_texts())
    if not confirm_all:
        raise BlockedError(t("commands.needs_confirm_all", statements=statements))
    approval.approve(run.vault, [answer], run.via)
    data = {"id": answer.question.id, "stage": Stage.USER_APPROVED, "approved_via": run.via}
    return Reply(t("commands.approved", id=answer.question.id, statements=statements), data)


@command("commands.help.export", QUESTION, Arg("--out", "FILE"), FORCE)
def export(run: Run, question: str, out: str | None, force: bool) -> Reply:
    question_id = run.vault.questions.find(question).id
    text = approval.export_text(run.vault, question_id)
    path = str(write_user_file(out, text.encode(), force=force)) if out else None
    approval.mark_exported(run.vault, question_id, run.via)
    return Reply(t("commands.written", path=path) if path else text, {"id": question_id, "text": text, "path": path})
