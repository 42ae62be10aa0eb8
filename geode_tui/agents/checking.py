"""The tools that check.

A finding may quote any card, or cut through a private word. So the gates run twice: on everything for the verdict,
and on only what the agent may read for the wording.
"""

from dataclasses import replace
from typing import Annotated

from pydantic import Field, PositiveInt

from geode_tui.agents.tool import AgentView, Filled, QuestionName, Tool
from geode_tui.assistant.request import Data
from geode_tui.model.base import Text
from geode_tui.model.cards import POSTING_ID
from geode_tui.model.finding import Finding, Gate, Verdict
from geode_tui.model.question import CountRule, Outline, Prompt
from geode_tui.text.draft.notes import cited_ids
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.answer_length import answer_length
from geode_tui.workflow.checking import loose_check, verifying
from geode_tui.workflow.checking.verdicts import check
from geode_tui.workflow.proposals.preview import as_if_accepted
from geode_tui.workflow.sendable import as_sent, is_quotable, sendable_draft

_UNTOLD = "The reason involves something private, which the user can read in Geode."
_UNTOLD_FIX = "Leave these words out. If none are quoted, tell the user."


class CheckDraft(Tool):
    """Check a question's stored draft against its evidence. A "block" must be mended, an "ask" is not on the cards
    and will be put to the user, and "advice" is optional. Your waiting cards, posting and outline count as if
    accepted, but "passed" stays false until they are."""

    question: QuestionName

    def run(self, view: AgentView) -> Data:
        return checked(view, view.answer(self.question))


class CheckText(Tool):
    """Check any text, with no evidence notes, against all of the user's confirmed cards. Nothing is stored."""

    text: Filled
    company: Annotated[Text, Field(description="The employer that it is written to.")] = ""
    limit: PositiveInt | None = None
    count: CountRule = "chars"

    def run(self, view: AgentView) -> Data:
        grounds = loose_check.in_vault(view.vault, self.text, self.company)
        limits, verifier = Prompt(max=self.limit, count=self.count), verifying.is_wanted(view.vault)
        verdict = loose_check.check_text(self.text, grounds, limits, verifier=verifier)
        readable = replace(grounds, cards=view.filtered(grounds.cards), company=view.text(grounds.company))
        worded = loose_check.check_text(view.text(self.text), readable, limits, verifier=verifier)
        return _report(view, verdict, worded, limits)


def checked(view: AgentView, stored: Answer) -> Data:
    draft, question = view.text(sendable_draft(view, stored)), stored.question
    cited = [f"{question.application_id}/posting" if it == POSTING_ID else it for it in cited_ids(stored.draft)]
    waits_for = [name for name in (*cited, f"{question.id}/outline") if name in view.waiting]
    answer = as_if_accepted(view.vault, stored)
    report = _report(view, check(view.vault, answer), check(view.vault, _readable(view, answer, draft)), question)
    passed = report["passed"] and check(view.vault, stored, verifier=False).passed
    return {"id": question.id, **report, "passed": passed, "waits_for": waits_for}


def _readable(view: AgentView, answer: Answer, draft: str) -> Answer:
    """With every card that may leave, since a draft can cite one that its outline does not."""
    question = answer.question
    with_all = replace(answer, question=question.changed(outline=Outline(evidence=list(answer.cards()))))
    return replace(as_sent(view, with_all), question=question.changed(text=view.text(question.text)), draft=draft)


def _report(view: AgentView, verdict: Verdict, worded: Verdict, limits: Prompt) -> Data:
    twins: dict[tuple[Gate, str], list[Finding]] = {}
    for found in worded.findings:
        twins.setdefault((found.gate, found.span.of(worded.draft)), []).append(found)
    findings = []
    for found in sorted(verdict.findings, key=lambda it: (not it.blocks, not it.asks)):
        quote = found.span.of(verdict.draft)
        quotable = is_quotable(view, quote, verdict.draft)
        same = twins.get((found.gate, view.text(quote))) if quotable else None
        # A length is only figures, and the filtered text has another.
        twin = found if found.gate is Gate.LENGTH else same.pop(0) if same else None
        if twin or found.blocks or found.asks:
            findings.append(
                {
                    "kind": "block" if found.blocks else "ask" if found.asks else "advice",
                    "gate": found.gate.value,
                    "quote": quote if quotable else "",
                    "message": twin.message if twin else _UNTOLD,
                    "fix": twin.fix if twin else _UNTOLD_FIX,
                }
            )
    length = str(answer_length(verdict.draft, limits))
    return {"passed": verdict.passed, "verifier": verdict.verifier, "length": length, "findings": findings}
