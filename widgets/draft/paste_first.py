"""The evidence and outline of a text that is already written, approved in one step."""

from textual.content import Content

from geode_tui.model.finding import Verdict
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.text import ProposalDialog
from geode_tui.widgets.draft.pane import DraftPane
from geode_tui.widgets.draft.wording import one_line, styled
from geode_tui.workflow.answers.names import answer_name
from geode_tui.workflow.editing.evidence_proposal import (
    EvidenceProposal,
    MatchedParagraph,
    approve_evidence,
    propose_evidence,
)


async def match_evidence(state: AppState, verdict: Verdict, *, only_if_new: bool = False) -> bool:
    """True if the user approved the notes and the outline."""
    pane = DraftPane.of(state)
    pane.current().require_saved()
    answer = pane.current().draft.answer
    proposal = await state.runner.work(lambda: propose_evidence(state.vault, answer, verdict))
    if only_if_new and proposal.draft == answer.draft:
        return False
    title = t("clearing.match.title", answer=answer_name(answer))
    if not await state.runner.ask(ProposalDialog(title, _listing(state, proposal), t("clearing.match.approve"))):
        return False
    pane.change_text(proposal.draft, based_on=answer)
    await state.runner.work(lambda: approve_evidence(state.vault, proposal, "app"))
    await pane.refresh_from_vault()
    return True


def _listing(state: AppState, proposal: EvidenceProposal) -> Content:
    parts = [
        styled(t("clearing.match.only_guesses", key=state.key_of("draft.note")), "$dim"),
        styled(f"{t('draft.outline.answer')}: ", "bold") + one_line(proposal.outline.answer),
        Content("\n").join(_paragraph(number, it) for number, it in enumerate(proposal.paragraphs, 1)),
    ]
    if count := proposal.unconfirmed:
        warning = t("clearing.match.unconfirmed", count=count, key=state.key_of("show.stories"))
        parts.insert(0, styled(f"! {warning}", "$warning"))
    return Content("\n\n").join(parts)


def _paragraph(number: int, paragraph: MatchedParagraph) -> Content:
    evidence = (one_line(line, "$success" if paragraph.cards else "$dim") for line in paragraph.evidence)
    return Content("\n  ").join([styled(f"{number} ", "bold $primary") + one_line(paragraph.opening), *evidence])
