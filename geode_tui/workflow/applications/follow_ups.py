"""The questions that an interviewer is likely to ask about a submitted answer's own sentences, by rule."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from geode_tui.model.cards import Background, Card, Fact, PublicFact, Story
from geode_tui.model.finding import Gate
from geode_tui.model.submission import ClaimEvidence, Submission, SubmittedAnswer, SubmittedClaim
from geode_tui.strings import t
from geode_tui.text import lexicon
from geode_tui.text.tokens import has_hangul

_BEHAVIOUR = re.compile(r"^[^()]+ \((.+)\)$")
_MOST_OF_A_KIND = 2
_ALWAYS_ASKED = ("measured", "figure", "my_part")
_KIND_BY_FIELD = {
    "signal": "signal",
    "situation": "signal",
    "constraints": "constraint",
    "first_attempt": "first_attempt",
    "alternatives": "decision",
    "actions": "decision",
    "results": "observed",
    "changed_habit": "habit",
    "my_scope": "scope",
    "my_role": "scope",
    "team_scope": "scope",
    "contribution": "scope",
}
_ANSWERING_FIELD = {
    "my_part": "contribution",
    "role": "my_scope",
    "scope": "team_scope",
    "signal": "signal",
    "decision": "alternatives",
    "first_attempt": "first_attempt",
    "constraint": "constraints",
}
_KIND_BY_CARD: dict[type[Card], str] = {Fact: "fact", PublicFact: "public_fact", Background: "background"}


@dataclass(frozen=True, slots=True)
class FollowUp:
    question: str
    hint: str = ""
    """What the cards already say. Empty where the user has to prepare an answer."""
    sentence: str = ""
    """The submitted sentence that it is about."""
    figures: tuple[str, ...] = ()
    """As that sentence has them."""
    card: Card | None = None
    kind: str = ""
    subject: str = ""
    """The title, technology, value or requirement that the question names."""


def follow_ups(answer: SubmittedAnswer) -> list[FollowUp]:
    """In the order of the text. Every figure is asked about, and other kinds of claim only twice."""
    found: list[FollowUp] = []
    for follow_up in (it for claim in answer.claims for it in _on_claim(claim, answer.cards())):
        asked = [other for other in found if other.kind == follow_up.kind]
        is_new = all((it.question, it.sentence) != (follow_up.question, follow_up.sentence) for it in asked)
        if is_new and (follow_up.kind in _ALWAYS_ASKED or len(asked) < _MOST_OF_A_KIND):
            found.append(follow_up)
    return found + [_ask("value", value, subject=value.text) for value in answer.values]


def posting_questions(submission: Submission) -> list[FollowUp]:
    """In the posting's own words, which a stored requirement has in brackets after the behaviour."""
    lines = (_BEHAVIOUR.sub(r"\1", text) for text in submission.requirements)
    return [_ask("requirement", None, subject=line) for line in dict.fromkeys(lines)]


def _on_claim(claim: SubmittedClaim, cards: dict[str, Card]) -> Iterator[FollowUp]:
    figures = tuple(dict.fromkeys(it.quote for it in claim.supports if it.kind == Gate.NUMBER))
    supports = [support for support in claim.supports if support.card in cards]
    asked = [it for support in supports for it in _on_particular(support, cards[support.card], claim)]
    if not (asked or figures) and lexicon.cue("filing.courtesy", has_hangul(claim.sentence)).search(claim.sentence):
        return
    if not asked and supports:
        asked = [_on_passage(supports[0], cards[supports[0].card])]
    for follow_up in asked or [_ask("figure" if figures else "plan" if claim.is_plan else "example", None)]:
        yield replace(follow_up, sentence=claim.sentence, figures=figures)


def _on_particular(support: ClaimEvidence, card: Card, claim: SubmittedClaim) -> Iterator[FollowUp]:
    """Figures, titles, technologies and a team's results draw the first questions."""
    if not isinstance(card, Story):
        return
    result = next((result for result in card.results if result.text == support.passage), None)
    if support.kind == Gate.NUMBER:
        has_result = any(it.kind == Gate.NUMBER and it.field == "results" for it in claim.supports)
        yield _ask("measured" if has_result else "figure", card, support.passage)
    elif support.kind == Gate.ROLE:
        # The gate also traces verbs such as "led", which are no title to ask about.
        title = card.my_role if card.my_role in claim.sentence else support.quote
        is_title = support.quote.casefold() in card.my_role.casefold()
        yield _ask("role", card, subject=title) if is_title else _ask("scope", card)
    elif support.kind == Gate.TECHNOLOGY:
        yield _ask("technology", card, subject=support.quote)
    if result and result.owner != "user":
        yield _ask("my_part", card)


def _on_passage(support: ClaimEvidence, card: Card) -> FollowUp:
    kind = _KIND_BY_CARD.get(type(card)) or _KIND_BY_FIELD.get(support.field, "example")
    return _ask(kind, card, card.source if isinstance(card, Fact | PublicFact) else "")


def _ask(kind: str, card: Card | None, hint: str = "", subject: str = "") -> FollowUp:
    if isinstance(card, Story) and kind in _ANSWERING_FIELD:
        hint = getattr(card, _ANSWERING_FIELD[kind])
    return FollowUp(t(f"interview_prep.ask.{kind}", subject=subject), hint, card=card, kind=kind, subject=subject)
