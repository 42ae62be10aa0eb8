"""The claims of a checked draft, each with the card passages behind it."""

import re

from geode_tui.gates.prose import Line, read_prose, stem_set
from geode_tui.model.cards import Card
from geode_tui.model.finding import Trace, Verdict
from geode_tui.model.submission import Claim, Support

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


def claims_of(verdict: Verdict, cards: dict[str, Card]) -> list[Claim]:
    """Every sentence that states a fact or a plan. A reflection that rests on no card is not a claim."""
    claims = []
    for block in read_prose(verdict.draft):
        cited = [cards[name] for name in block.paragraph.cited if name in cards]
        for line in block.lines:
            traces = [trace for trace in verdict.traces if trace.span.overlaps(line.span)]
            supports = [_traced(trace, verdict.draft) for trace in sorted(traces, key=lambda trace: trace.span)]
            is_plan = line.tense == "future"
            if not is_plan and not any(support.card for support in supports):
                supports += _closest(line, cited)
            if supports or is_plan or (cited and line.tense == "past"):
                cites = [card.id for card in cited]
                claims.append(Claim(sentence=line.text, cites=cites, supports=supports, is_plan=is_plan))
    return claims


def _traced(trace: Trace, draft: str) -> Support:
    support = Support(kind=trace.gate.value, quote=trace.span.of(draft))
    source = trace.source
    return support.changed(card=source.card_id, field=source.field, passage=source.text) if source else support


def _closest(line: Line, cited: list[Card]) -> list[Support]:
    """The cited passage that shares most words and numbers with the sentence, if one shares at least two."""
    terms = line.stems | set(_NUMBER.findall(line.text))
    best, most = [], 1
    for card in cited:
        for field, text in card.passages():
            if (shared := len(terms & (stem_set(text) | set(_NUMBER.findall(text))))) > most:
                best, most = [Support(card=card.id, field=field, passage=text)], shared
    return best
