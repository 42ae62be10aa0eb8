"""Only what the user confirmed, and may disclose, can be cited."""

from collections.abc import Iterator

from geode_tui.gates.form.citation import citations
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.gates.rules import RULES
from geode_tui.model.cards import Background, Card, Fact, Story
from geode_tui.model.finding import Finding
from geode_tui.strings import t


def check_evidence(draft: ParsedDraft) -> Iterator[Finding]:
    for card_id, span in citations(draft):
        card = draft.cards.get(card_id)
        if card and not card.is_evidence:
            message, fix = _why_not(card)
            yield RULES["unusable_card"].finding(span, message, fix, subject=card_id)


def _why_not(card: Card) -> tuple[str, str]:
    if isinstance(card, Story | Background) and card.disclosure == "blocked":
        return t("structure.undisclosed", id=card.id), t("structure.undisclosed_fix")
    if isinstance(card, Fact) and card.grade == "interpretation":
        return t("structure.interpretation", id=card.id), t("structure.interpretation_fix")
    return t("structure.unconfirmed", id=card.id), t("structure.unconfirmed_fix", id=card.id)
