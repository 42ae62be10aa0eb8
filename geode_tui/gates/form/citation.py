"""Every body paragraph names its evidence, and every name exists."""

import re
from collections.abc import Iterator

from geode_tui.gates.parsed import ParsedDraft
from geode_tui.gates.rules import RULES
from geode_tui.model.finding import Finding, Span
from geode_tui.strings import t
from geode_tui.text.draft.layout import body_paragraphs
from geode_tui.text.draft.notes import NO_EVIDENCE


def check_citation(draft: ParsedDraft) -> Iterator[Finding]:
    for paragraph, body in body_paragraphs(draft.case.draft):
        if not paragraph.names:
            yield RULES["no_note"].finding(body, t("structure.no_note"), t("structure.no_note_fix"))
    for card_id, span in citations(draft):
        if card_id not in draft.cards:
            message = t("structure.unknown_id", id=card_id)
            yield RULES["unknown_id"].finding(span, message, t("structure.unknown_id_fix"), subject=card_id)


def citations(draft: ParsedDraft) -> Iterator[tuple[str, Span]]:
    """Each cited ID, with its place inside its note."""
    for paragraph in draft.paragraphs:
        for note in paragraph.notes:
            listing = draft.case.draft.index(":", note.span.start) + 1
            for name in re.compile(r"[^\s,;]+").finditer(draft.case.draft, listing, note.span.end - len("-->")):
                if name[0].lower() not in NO_EVIDENCE:
                    yield name[0].upper(), Span(*name.span())
