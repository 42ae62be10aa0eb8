"""No block rests on a note that Geode guessed: what a likely other note would let pass is only asked about."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace

from geode_tui.gates.facts.draft_sentence import DraftSentence
from geode_tui.gates.facts.evidence import most_alike, read_cards
from geode_tui.gates.matching import NAME_OR_FIGURE, Matcher
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.gates.registry import FACT_GATES
from geode_tui.model.cards import Card, Story
from geode_tui.model.case import Case
from geode_tui.model.finding import Finding, Gate, Span, Trace, Verdict
from geode_tui.strings import t
from geode_tui.text.draft.notes import paragraphs
from geode_tui.text.tokens import Tokeniser, has_hangul

_FROM_THE_NOTE_ALONE = "claim_in_plan"
_OF_ONE_WORD = (Gate.NUMBER, Gate.TECHNOLOGY, Gate.ROLE)


def without_unsure_blocks(case: Case, verdict: Verdict, tokenise: Tokeniser) -> Verdict:
    guessed = [it.span for it in paragraphs(case.draft) if it.note_key in case.guessed_notes]
    blocks = [it for it in verdict.blocks if it.gate in FACT_GATES and any(map(it.span.overlaps, guessed))]
    if not blocks:
        return verdict
    draft = ParsedDraft(case, tokenise)
    asks: dict[Finding, Finding] = {}
    for sentence in draft.sentences:
        for block in (it for it in blocks if it.span.overlaps(sentence.place(sentence.whole))):
            trials = (_checked_against(draft, sentence, cards) for cards in _other_notes(draft, sentence, block))
            if ask := next(filter(None, (_as_ask(sentence, block, results) for results in trials)), None):
                asks[block] = ask
    return replace(verdict, findings=tuple(asks.get(finding, finding) for finding in verdict.findings))


def _other_notes(draft: ParsedDraft, sentence: DraftSentence, block: Finding) -> Iterator[list[Card]]:
    """The sentence's cards with only one story that it tells, or none; then with each other that it may be from."""
    text, cited = sentence.parsed.text, [draft.cards[name] for name in sentence.cited]
    usable = [card for card in draft.cards.values() if card.is_evidence and card not in cited]
    if not has_hangul(draft.text):  # An English draft must not wait for the Korean analyser.
        usable = [card for card in usable if not any(has_hangul(passage) for _, passage in card.passages())]
    own = [card for card in cited if isinstance(card, Story)]
    others = most_alike([card for card in usable if isinstance(card, Story)], text)
    # Some card has the blocked word by chance. That is no sign of its story, where the rest tells another.
    rest = text.replace(block.span.of(draft.text), " ") if block.gate in _OF_ONE_WORD else text
    matcher = Matcher([text, rest], [*own, *others], draft.tokenise)
    told = matcher.told(rest, own)
    likely = [story for story in others if not told or matcher.score(rest, story, told) >= NAME_OR_FIGURE]
    shared = [card for card in usable if not isinstance(card, Story)]
    for kept in [[story] for story in matcher.told(text, own)] or [[]]:
        if kept != own or block.rule == _FROM_THE_NOTE_ALONE:
            yield [card for card in cited if card in kept or card not in own]
    yield from ([*cited, *more] for more in (shared, *([story] for story in likely)) if more)


def _checked_against(draft: ParsedDraft, sentence: DraftSentence, cards: list[Card]) -> list[Finding | Trace]:
    trial = copy(draft)
    tried = replace(sentence, cards=read_cards(cards, draft.tokenise), cites_nothing=not cards)
    trial.sentences = trial.with_frame = [tried]
    return [result for gate in FACT_GATES.values() for result in gate(trial)]


def _as_ask(sentence: DraftSentence, block: Finding, results: list[Finding | Trace]) -> Finding | None:
    """None if the block's words are blocked under this note too."""
    same = [it for it in results if it.span.overlaps(block.span)]
    findings = [it for it in same if isinstance(it, Finding) and it.rule != _FROM_THE_NOTE_ALONE]
    if any(it.blocks and (it.gate is block.gate or it.rule != "mixing") for it in findings):
        return None
    ask = replace(block, severity="warn", replacement=None)
    if block.rule in (_FROM_THE_NOTE_ALONE, "mixing"):
        return ask
    quote = Span(*(at - sentence.start for at in block.span)).of(sentence.parsed.text).strip(" ,.")
    sources = (it.source for it in same if isinstance(it, Trace) and it.gate is block.gate and it.source)
    if source := next((it for it in sources if it.card_id not in sentence.cited), None):
        return replace(ask, message=t("clearing.elsewhere", quote=quote, card=source.card_id), nearest=source)
    return next((replace(it, span=block.span) for it in findings if it.gate is block.gate), None) or replace(
        ask, message=t("clearing.unsure", quote=quote)
    )
