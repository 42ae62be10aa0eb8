"""Going through what an outside agent has proposed."""

from functools import partial

from textual.binding import Binding
from textual.content import Content

from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.text import ReadThroughDialog
from geode_tui.workflow.proposals import deciding
from geode_tui.workflow.proposals.waiting import waiting

_STYLES = {"- ": "$error", "+ ": "$success"}


class AgentProposalDialog(ReadThroughDialog):
    """True accepts, False rejects, and Esc leaves the proposal waiting."""

    BINDINGS = [Binding("ctrl+d,delete", "reject", priority=True, show=False)]

    def __init__(self, review: deciding.ShownProposal) -> None:
        text = Content("\n").join(Content.styled(mark + line, _STYLES.get(mark, "")) for mark, line in review.lines())
        super().__init__(review.title, text, t(f"proposals.accept.{review.proposal.kind}"))

    def hints(self) -> list[tuple[str, str]]:
        return [*super().hints(), ("Ctrl+D", t("proposals.reject"))]

    def action_reject(self) -> None:
        self.close(False)


async def review_proposals(state: AppState) -> None:
    vault, work = state.vault, state.runner.work
    if not (left := await work(lambda: waiting(vault))):
        state.say(t("proposals.none"))
    while left:
        review = await work(partial(deciding.review, vault, left[0].id))
        if review.proposal.kind in ("outline", "draft"):
            state.select(question=review.proposal.subject)
            state.show("draft")
        if (accepted := await state.runner.ask(AgentProposalDialog(review))) is None:
            return
        await work(
            partial(deciding.accept, vault, review, "app") if accepted else partial(deciding.reject, vault, review)
        )
        await state.reload()
        left = await work(lambda: waiting(vault))
