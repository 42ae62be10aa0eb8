"""`proposal`: reading, accepting and rejecting what an outside agent has proposed."""

from geode_tui.commands.plain import columns
from geode_tui.commands.spec import Arg, Reply, Run, command
from geode_tui.strings import t
from geode_tui.workflow.proposals import deciding
from geode_tui.workflow.proposals.waiting import waiting

_ID = Arg("proposal_id", "ID")


@command("proposals.help.list")
def list_proposals(run: Run) -> Reply:
    reviews = [deciding.review(run.vault, proposal.id) for proposal in waiting(run.vault)]
    text = columns([[review.proposal.id, review.title] for review in reviews]) or t("proposals.none")
    return Reply(text, list(map(_json, reviews)))


@command("proposals.help.show", _ID)
def show(run: Run, proposal_id: str) -> Reply:
    review = deciding.review(run.vault, proposal_id)
    lines = [review.title, "", *map("".join, review.lines()), "", t("proposals.how_to_decide", id=review.proposal.id)]
    return Reply("\n".join(lines), _json(review))


@command("proposals.help.accept", _ID)
def accept(run: Run, proposal_id: str) -> Reply:
    review = deciding.review(run.vault, proposal_id)
    deciding.accept(run.vault, review, run.via)
    return Reply(t("proposals.accepted", title=review.title), _json(review))


@command("proposals.help.reject", _ID)
def reject(run: Run, proposal_id: str) -> Reply:
    review = deciding.review(run.vault, proposal_id)
    deciding.reject(run.vault, review)
    return Reply(t("proposals.rejected", title=review.title), _json(review))


def _json(review: deciding.ShownProposal) -> dict[str, object]:
    return {"id": review.proposal.id, "kind": review.proposal.kind, "before": review.before, "after": review.after}
