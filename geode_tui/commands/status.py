"""`next` and `status`."""

from dataclasses import replace

from geode_tui.commands.plain import columns
from geode_tui.commands.spec import QUESTION, Reply, Run, command
from geode_tui.strings import t
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.changes import describe_changes
from geode_tui.workflow.answers.stages import Stage, preparation_stage
from geode_tui.workflow.checking.progress import Progress, Task, answer_progress
from geode_tui.workflow.checking.verdicts import check, remember_verdict
from geode_tui.workflow.dashboard import next_step as steps


@command("commands.help.next")
def next_step(run: Run) -> Reply:
    step = _next(run)
    if step.action in (Task.CHECK, Task.FIX, Task.APPROVE):
        _check(run, Answer.load(run.vault, step.target))
        step = _next(run)
    lines = [t("commands.next", step=step.text), f"  geode-tui {step.command}", step.advice]
    data = {"action": step.action, "target": step.target or None, "text": step.text, "command": step.command}
    return Reply("\n".join(filter(None, lines)), data | {"advice": step.advice or None})


@command("commands.help.status", replace(QUESTION, optional=True))
def status(run: Run, question: str | None) -> Reply:
    if question is None:
        return _overall(run)
    answer = Answer.load(run.vault, run.vault.questions.find(question).id)
    approval, changes = answer.question.approval, answer.changes()
    found = answer_progress(answer, _check(run, answer) if answer.draft.strip() and not approval else None)
    lines = [f"{found.question_id}  {_stage_name(run, found.stage)}"]
    if changes:
        lines.append(t("commands.changed", changes=describe_changes(changes)))
    if approval and approval.via == "shell":
        lines.append(t("commands.approved_in_shell"))
    data = {
        "id": found.question_id,
        "stage": found.stage,
        "changed": [change.part for change in changes],
        "next": found.task,
    }
    return Reply("\n".join(lines), data | {"approved_via": approval.via if approval else None})


def _stage_name(run: Run, stage: Stage) -> str:
    return stage if run.via == "shell" else t(f"draft.stage.{stage}")


def _next(run: Run) -> steps.NextStep:
    vault = run.vault
    return steps.next_step(vault, Progress(vault), vault.applications.all(), quick=vault.settings.load().quick_mode)


def _check(run: Run, answer: Answer) -> bool:
    verdict = check(run.vault, answer)
    remember_verdict(run.vault, answer, verdict)
    return verdict.passed


def _overall(run: Run) -> Reply:
    applications, progress = run.vault.applications.all(), Progress(run.vault)
    answers = [(application, answer) for application in applications for answer in progress.of(application)]
    progress.save()
    reached = [answer.stage for _, answer in answers] or [preparation_stage(run.vault, applications)]
    stage = max(reached, key=list(Stage).index)
    listing = columns(
        [[answer.question_id, application.company, _stage_name(run, answer.stage)] for application, answer in answers]
    )
    questions = [{"id": answer.question_id, "stage": answer.stage} for _, answer in answers]
    return Reply(listing or _stage_name(run, stage), {"stage": stage, "questions": questions})
