"""The draft follows an approved outline."""

from collections.abc import Iterator

from geode_tui.gates.form.citation import citations
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.gates.rules import RULES
from geode_tui.model.finding import Finding, Span
from geode_tui.strings import t


def check_outline(draft: ParsedDraft) -> Iterator[Finding]:
    outline = draft.case.outline
    if outline is None or not outline.approved:
        yield RULES["no_outline"].finding(Span(), t("structure.no_outline"), t("structure.no_outline_fix"))
        return
    planned = {card_id.upper() for card_id in outline.evidence}
    for card_id, span in citations(draft):
        card = draft.cards.get(card_id)
        # A missing or unconfirmed card is another gate's to report: adding it to the outline would not help.
        if card and card.is_evidence and card_id not in planned:
            message, fix = t("structure.outside", id=card_id), t("structure.outside_fix", id=card_id)
            yield RULES["outside_outline"].finding(span, message, fix, subject=card_id)
