"""`outline` and `draft`."""

import re

from geode_tui.commands.spec import QUESTION, Arg, Reply, Run, command
from geode_tui.errors import GeodeError
from geode_tui.exchange.user_files import read_user_text
from geode_tui.strings import t
from geode_tui.text.draft.layout import body_paragraphs
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.outlines import set_outline
from geode_tui.workflow.checking.verdicts import check
from geode_tui.workflow.editing.evidence_proposal import EvidenceProposal, approve_evidence, propose_evidence


@command(
    "commands.help.outline",
    QUESTION,
    Arg("--evidence", "IDS"),
    Arg("--answer", "TEXT"),
    Arg("--paragraph", "JOB", many=True),
    Arg("--approve", flag=True),
    Arg("--propose", flag=True),
    Arg("--from-draft", flag=True),
)
def outline(
    run: Run,
    question: str,
    evidence: str | None,
    answer: str | None,
    paragraph: list[str] | None,
    approve: bool,
    propose: bool,
    from_draft: bool,
) -> Reply:
    found = run.vault.questions.find(question)
    plan = found.outline
    changes = approve or (evidence, answer, paragraph) != (None, None, None)
    if from_draft:
        if propose or (evidence, answer, paragraph) != (None, None, None):
            raise GeodeError(t("clearing.match.alone"))
        proposal = _proposal(run, Answer.load(run.vault, found.id))
        if not approve:
            return Reply(_describe(proposal), {"id": found.id, **_proposal_json(proposal), "approved": False})
        approve_evidence(run.vault, proposal, run.via)
        plan = run.vault.questions.get(found.id).outline
    elif propose:
        from geode_tui.commands import assisted

        if changes:
            raise GeodeError(t("assistant.propose_alone"))
        return assisted.propose(run, found.id)
    elif changes:
        plan = set_outline(
            run.vault,
            found.id,
            evidence=None if evidence is None else re.findall(r"[^\s,]+", evidence),
            answer=answer,
            paragraphs=paragraph,
            approve_via=run.via if approve else None,
        )
    via = plan.confirmation.via if plan.confirmation and plan.approved else None
    lines = [
        t(f"commands.outline_state.{via or 'open'}", id=found.id),
        plan.answer,
        *(f"{number}. {job}" for number, job in enumerate(plan.paragraphs, 1)),
        ", ".join(plan.evidence),
    ]
    data = {"id": found.id, **plan.model_dump(exclude={"confirmation"}), "approved": plan.approved, "approved_via": via}
    return Reply("\n".join(filter(None, lines)), data)


@command("commands.help.draft", QUESTION, Arg("--from", "FILE", keyword="source"), Arg("--write", flag=True))
def draft(run: Run, question: str, source: str | None, write: bool) -> Reply:
    question_id = run.vault.questions.find(question).id
    if write:
        from geode_tui.commands import assisted

        if source is not None:
            raise GeodeError(t("assistant.one_source"))
        return assisted.write_draft(run, question_id)
    file = run.vault.draft(question_id)
    if source is None:
        text = file.read()
        return Reply(text.removesuffix("\n"), {"id": question_id, "draft": text}, verbatim=True)
    file.replace(read_user_text(source))
    run.vault.journal.record("draft_replaced", question_id, run.via)
    answer = Answer.load(run.vault, question_id)
    replaced, data = t("commands.draft_replaced", id=question_id), {"id": question_id, "draft": answer.draft}
    if all(paragraph.names for paragraph, _ in body_paragraphs(answer.draft)):
        return Reply(replaced, data)
    proposal = _proposal(run, answer)
    return Reply(f"{replaced}\n\n{_describe(proposal)}", {**data, "proposal": _proposal_json(proposal)})


def _proposal(run: Run, answer: Answer) -> EvidenceProposal:
    return propose_evidence(run.vault, answer, check(run.vault, answer, verifier=False))


def _describe(proposal: EvidenceProposal) -> str:
    lines = [
        "\n   ".join([f"{number}. {it.opening}", *it.evidence]) for number, it in enumerate(proposal.paragraphs, 1)
    ]
    return "\n".join([*lines, t("clearing.match.to_approve", id=proposal.answer.question.id)])


def _proposal_json(proposal: EvidenceProposal) -> dict[str, object]:
    return {"draft": proposal.draft, **proposal.outline.model_dump(exclude={"confirmation"})}
