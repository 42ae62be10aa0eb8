"""`check-draft` and `gate`."""

import json

from pydantic import ValidationError

from geode_tui.commands.spec import QUESTION, Arg, Reply, Run, command
from geode_tui.exchange.user_files import read_user_text
from geode_tui.model.base import describe
from geode_tui.model.case import Case
from geode_tui.model.finding import Verdict
from geode_tui.strings import language, t
from geode_tui.strings.progress import progress_bar
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.checking import verifying
from geode_tui.workflow.checking.verdicts import check

_MAX_CASES_BYTES = 200_000_000

NO_VERIFIER = Arg("--no-verifier", flag=True)


@command("commands.help.check_draft", QUESTION, NO_VERIFIER)
def check_draft(run: Run, question: str, no_verifier: bool) -> Reply:
    answer = Answer.load(run.vault, run.vault.questions.find(question).id)
    verdict = check(run.vault, answer, not no_verifier, reading_progress(run))
    return Reply(describe_verdict(verdict), verdict.to_json(), 0 if verdict.passed else 1)


@command("commands.help.gate", Arg("file", "FILE.jsonl"), NO_VERIFIER)
def gate(run: Run, file: str, no_verifier: bool) -> Reply:
    """A bad line costs only itself."""
    with_verifier = not no_verifier and verifying.is_wanted(lambda: run.vault)
    verdicts, errors = [], []
    for number, line in enumerate(read_user_text(file, _MAX_CASES_BYTES).split("\n"), 1):
        run.stop_if_cancelled()
        if not line.strip():
            continue
        try:
            case = Case.model_validate_json(line)
        except ValidationError as error:
            errors.append(t("commands.bad_case", file=file, line=number, reason=describe(error)))
            continue
        verdicts.append(verifying.judge(case, with_verifier))
    text = "\n".join(json.dumps(verdict.to_json(), ensure_ascii=False) for verdict in verdicts)
    exit_code = 2 if errors else int(not all(verdict.passed for verdict in verdicts))
    return Reply(text, None, exit_code, [*errors, *filter(None, [verifying.shared.problem])], verbatim=True)


def reading_progress(run: Run) -> verifying.Progress:
    return lambda done, total: run.step(t("verifier.reading", bar=progress_bar(done, total), done=done, total=total))


def describe_verdict(verdict: Verdict) -> str:
    lines = []
    for finding in sorted(verdict.findings, key=lambda finding: (not finding.blocks, not finding.asks)):
        place = t("commands.line", number=verdict.draft.count("\n", 0, finding.span.start) + 1)
        gate = finding.gate if language() == "en" else t(f"draft.gate.{finding.gate}")  # Its ID is an English word.
        heading = f"{gate} ({place})" if finding.span.end else gate
        mark = "✗" if finding.blocks else "?" if finding.asks else "!"
        lines += [f"{mark} {heading}: {finding.message}", f"    {finding.fix}"]
        if finding.asks and finding.nearest:
            lines.append(f"    {finding.nearest.card_id}: {finding.nearest.text}")
    closing = t("commands.passed") if verdict.passed else t("commands.blocks", count=len(verdict.blocks))
    return "\n".join([*lines, verifying.what_ran(verdict), closing])
