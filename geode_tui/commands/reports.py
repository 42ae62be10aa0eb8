"""`trace` and `quality`."""

from dataclasses import asdict

from geode_tui.commands.spec import QUESTION, Reply, Run, command
from geode_tui.gates.advice.quality import assess
from geode_tui.strings import t
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.checking.report_lines import as_text, quality_lines, trace_lines
from geode_tui.workflow.checking.verdicts import build_case, check


@command("draft.help.trace", QUESTION)
def trace(run: Run, question: str) -> Reply:
    answer = Answer.load(run.vault, run.vault.questions.find(question).id)
    verdict = check(run.vault, answer)
    data = [
        {
            "gate": found.gate.value,
            "quote": found.span.of(verdict.draft),
            **found.span._asdict(),
            "source": found.source and asdict(found.source),
        }
        for found in verdict.traces
    ]
    lines = [line for found in verdict.traces for line in trace_lines(found, verdict, answer.cards())]
    return Reply(as_text(lines) or t("draft.no_traces"), data)


@command("draft.help.quality", QUESTION)
def quality(run: Run, question: str) -> Reply:
    answer = Answer.load(run.vault, run.vault.questions.find(question).id)
    case = build_case(run.vault, answer)
    report = assess(case, check(run.vault, answer))
    return Reply(as_text(quality_lines(report, case.draft)), {"id": case.id, **report.to_json()})
