"""The claims of a checked draft, each with the card passages behind it."""

import re

from geode_tui.gates.prose import read_prose, stem_set
from geode_tui.model.cards import Card
from geode_tui.model.finding import Gate, Trace, Verdict
from geode_tui.model.submission import ClaimEvidence, SubmittedClaim
from geode_tui.workflow.checking.asks import words_at
from geode_tui.workflow.checking.passages import likest_part, passages_of

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


def claims_of(verdict: Verdict, cards: dict[str, Card]) -> list[SubmittedClaim]:
    """Every sentence that states a fact or a plan. A reflection that rests on no card is not a claim."""
    claims = []
    for block in read_prose(verdict.draft):
        cited = [cards[name] for name in block.paragraph.cited if name in cards]
        for line in block.lines:
            traces = [trace for trace in verdict.traces if trace.span.overlaps(line.span)]
            supports = [_traced(trace, verdict.draft, cited) for trace in sorted(traces, key=lambda trace: trace.span)]
            is_plan = line.tense == "future"
            if not is_plan and not any(support.card for support in supports):
                supports += _closest(line.text, cited)
            if supports or is_plan or (cited and line.tense == "past"):
                cites = [card.id for card in cited]
                claims.append(SubmittedClaim(sentence=line.text, cites=cites, supports=supports, is_plan=is_plan))
    return claims


def _traced(trace: Trace, draft: str, cited: list[Card]) -> ClaimEvidence:
    support = ClaimEvidence(kind=trace.gate.value, quote=trace.span.of(draft))
    if trace.source is None:
        return support
    source = likest_part(trace.source, words_at(draft, trace.span))
    found = {"card": source.card_id, "field": source.field, "passage": source.text}
    # For an action the gate is content with any passage that supports it. A reader wants the one that says it best.
    if trace.gate is Gate.CLAIM:
        own_card = [card for card in cited if card.id == source.card_id]
        for better in _closest(support.quote, own_card, beating=_shared(support.quote, source.text)):
            found |= {"field": better.field, "passage": better.passage}
    return support.changed(**found)


def _closest(text: str, cited: list[Card], beating: int = 1) -> list[ClaimEvidence]:
    """The cited passage that shares most with the text, if one shares more than `beating` terms."""
    best = []
    for source in passages_of(cited):
        if (shared := _shared(text, source.text)) > beating:
            best, beating = [ClaimEvidence(card=source.card_id, field=source.field, passage=source.text)], shared
    return best


def _shared(first: str, second: str) -> int:
    ours, theirs = (stem_set(text) | set(_NUMBER.findall(text)) for text in (first, second))
    return len(ours & theirs)
