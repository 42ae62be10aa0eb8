"""`draft --write` and `outline --propose`."""

from geode_tui.assistant import outlining
from geode_tui.assistant.drafting import MOST_REPAIRS, compose
from geode_tui.commands.channel import channel_of
from geode_tui.commands.checks import describe_verdict
from geode_tui.commands.spec import Reply, Run
from geode_tui.strings import t
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.outline_proposal import describe_proposal, keep_proposal
from geode_tui.workflow.checking.written import store_written


def write_draft(run: Run, question_id: str) -> Reply:
    def announce_repair(number: int) -> None:
        run.notify(t("assistant.repairing", number=number, most=MOST_REPAIRS))

    answer = Answer.load(run.vault, question_id)
    written = compose(channel_of(run), answer, on_repair=announce_repair)
    store_written(run.vault, answer, written.verdict)
    verdict = written.verdict
    data = verdict.to_json() | {"draft": written.text, "repairs": written.repairs}
    warnings = [written.problem] if written.problem else []
    return Reply(f"{written.text}\n\n{describe_verdict(verdict)}", data, 0 if verdict.passed else 1, warnings)


def propose(run: Run, question_id: str) -> Reply:
    proposal, problem = outlining.propose(channel_of(run), question_id)
    stored = keep_proposal(run.vault, question_id, proposal)
    data = {
        "id": question_id,
        **proposal.outline.model_dump(exclude={"confirmation"}),
        "approved": False,
        "stored": stored,
        "by": "model" if proposal.by_model else "rules",
        "parts": [{"text": part.text, "kind": part.kind.value} for part in proposal.parts],
        "requirements": [requirement.model_dump() for requirement in proposal.requirements],
        "ranking": [{"id": entry.story.id, "reasons": entry.reasons} for entry in proposal.ranking],
    }
    closing = t("outline_proposal.kept" if stored else "outline_proposal.not_kept", id=question_id)
    return Reply(f"{describe_proposal(proposal)}\n\n{closing}", data, warnings=[problem] if problem else [])
