"""An award, a launch, a survey or any other event of a kind in claims.toml needs a card that shows that kind."""

from geode_tui.gates.facts.statement import Statement
from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.claims import Claim, signs_of
from geode_tui.text.clauses import Clause, Mood
from geode_tui.text.reading import Sentence

_TOLD_IN_THE_PRESENT = ("claims.lasting", "claims.spread", "claims.certificate", "claims.patent")


def has_unsupported_event(statement: Statement, clause: Clause) -> bool:
    sentence, support = statement.sentence, statement.support
    events = [
        it for it in sentence.events if sentence.clause_at(it.span) is clause and _is_asserted(statement, clause, it)
    ]
    if any(not support.showing(event.kind) for event in events):
        return True
    # 최우수상 is not 우수상, though each is an award.
    prizes = _prizes(sentence, clause.span) if events and statement.is_comparable else set()
    return any(all(prize not in _prizes(it.sentence) for it in support.passages) for prize in prizes)


def _is_asserted(statement: Statement, clause: Clause, event: Claim) -> bool:
    sentence = statement.sentence
    if clause.negated or clause.mood in (Mood.PLAN, Mood.SUPPOSED) or _is_only_weighed(statement, clause, event):
        return False
    if clause.mood is Mood.PAST:
        return not (statement.is_given(event.span) and sentence.find("mood.applying"))
    # "I am proud that we won" and 수상한 저는 tell of the past, whatever the clause's own tense.
    ending = Span(event.span.end - 1, event.span.end + 1)
    if sentence.is_past_form(event.span) or sentence.find("mood.past_ending", ending):
        return not statement.is_given(event.span)
    return clause.mood is Mood.PRESENT and event.kind in _TOLD_IN_THE_PRESENT and not statement.cites_nothing


def _is_only_weighed(statement: Statement, clause: Clause, event: Claim) -> bool:
    sentence = statement.sentence
    governing = Span(event.span.end, clause.span.end) if sentence.korean else Span(clause.span.start, event.span.start)
    options = (passage.sentence for passage in statement.support.in_fields("alternatives"))
    is_an_option = any(any(signs_of(event.kind, option.text, option.korean)) for option in options)
    return bool(sentence.find("stance.rejected", governing)) or (is_an_option and statement.turns_down(clause))


def _prizes(sentence: Sentence, within: Span | None = None) -> set[str]:
    text = within.of(sentence.text) if within else sentence.text
    return {prize.lower() for prize in lexicon.cue("stance.prize", sentence.korean).findall(text)}
