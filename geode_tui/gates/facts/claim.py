"""An action or outcome must be on the cards. What the rules can neither trace nor refute is put to the user."""

import re
from collections.abc import Iterator

from geode_tui.gates.facts.company import employer_clauses
from geode_tui.gates.facts.contradiction import contradiction
from geode_tui.gates.facts.novelty import is_doubtful, is_invented
from geode_tui.gates.facts.statement import Statement
from geode_tui.gates.facts.technology import is_told_as_rejected, mentions
from geode_tui.gates.facts.unconfirmed import borrowed_from
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.finding import Finding, Gate, Span, Trace
from geode_tui.text.claims import Claim, signs_of
from geode_tui.text.clauses import Actor, Clause, Mood
from geode_tui.text.meanings import stems_of

_NAMED_PRIZE = re.compile(
    r"(?<![가-힣])(?:최우수|우수|장려|대|금|은|동|특별|인기)상|\b(?:gold|silver|bronze|grand prize|first prize)\b", re.I
)


def check_claims(draft: ParsedDraft) -> Iterator[Finding | Trace]:
    for statement in draft.statements:
        about_employer = employer_clauses(draft, statement)
        yield from _names(draft, statement, about_employer)
        if found := borrowed_from(statement, draft.uncited(statement), any_mood=False):
            source = found[1].source
            yield statement.finding(Gate.CLAIM, found[0], "claim_uncited", source, subject=source.card_id)
        for clause in statement.sentence.clauses:
            if clause not in about_employer or clause.actor is Actor.WRITER:
                yield from _check_clause(statement, clause)


def _names(draft: ParsedDraft, statement: Statement, about_employer: list[Clause]) -> Iterator[Finding]:
    """A person, place or organisation that no card has."""
    sentence = statement.sentence
    for name in sentence.names if not statement.is_heading and statement.is_comparable else ():
        clause = sentence.clause_at(name.span)
        words = [word for word in sentence.words if name.span.overlaps(word.span)]
        if (
            name.is_technology
            or name.name.rstrip("s").isupper()
            or not clause.is_factual
            or draft.is_own_name(name.name)
        ):
            continue
        is_known = (
            mentions(statement.support, name)
            or mentions(statement.given, name)
            or not set(words) & set(statement.new_words(clause))
        )
        if not is_known and not sentence.korean:
            gate = Gate.COMPANY if clause in about_employer else Gate.CLAIM
            yield statement.finding(gate, name.span, "claim_name", statement.support.nearest(clause.words))


def _check_clause(statement: Statement, clause: Clause) -> Iterator[Finding | Trace]:
    sentence, support = statement.sentence, statement.support
    events = [
        event
        for event in sentence.events
        if sentence.clause_at(event.span) is clause and _is_asserted(statement, clause, event)
    ]
    if any(not support.showing(event.kind) for event in events) or (events and _has_other_prize(statement, clause)):
        yield statement.finding(Gate.CLAIM, clause.span, "claim_absent", support.nearest(clause.words))
    elif statement.is_heading:
        return
    elif statement.cites_nothing:
        if _is_deed(statement, clause):
            yield statement.finding(Gate.CLAIM, clause.span, "claim_in_plan")
    elif finding := contradiction(statement, clause):
        yield finding
    elif clause.happened and clause.concrete:
        yield _weigh(statement, clause)


def _is_asserted(statement: Statement, clause: Clause, event: Claim) -> bool:
    sentence = statement.sentence
    if clause.negated or event.span.of(sentence.text).lower().replace(" ", "") in statement.given.letters:
        return False
    # "I am proud to have won" and 수상한 저는 tell of the past, whatever the clause's own tense.
    tail = sentence.text[event.span.end - 1 : event.span.end + 1]
    is_past = sentence.is_past_form(event.span) or (sentence.korean and re.search("[한된은던았었했됐]", tail))
    if is_past and clause.mood in (Mood.PRESENT, Mood.THOUGHT) and not sentence.find("stance.rejected", clause.span):
        return True
    if clause.mood is Mood.PRESENT:
        return (
            event.kind in ("claims.lasting", "claims.spread", "claims.certificate", "claims.patent")
            and not statement.cites_nothing
        )
    governing = Span(event.span.end, clause.span.end) if sentence.korean else Span(clause.span.start, event.span.start)
    options = (passage.sentence for passage in statement.support.in_fields("alternatives"))
    is_option = any(any(signs_of(event.kind, option.text, option.korean)) for option in options)
    is_weighed = sentence.find("stance.rejected", governing) or (is_option and is_told_as_rejected(statement, clause))
    return clause.mood is Mood.PAST and not is_weighed


def _has_other_prize(statement: Statement, clause: Clause) -> bool:
    """최우수상 is not 우수상."""
    ours = {prize.lower() for prize in _NAMED_PRIZE.findall(clause.span.of(statement.sentence.text))}
    theirs = {prize.lower() for it in statement.support.passages for prize in _NAMED_PRIZE.findall(it.sentence.text)}
    return bool(ours - theirs) and statement.is_comparable


def _is_deed(statement: Statement, clause: Clause) -> bool:
    """Something that the writer did, as opposed to thought, felt or became."""
    if not statement.sentence.is_past_form(statement.whole):
        return False
    if not (clause.happened and clause.acts and clause.actor in (Actor.WRITER, Actor.UNSAID, Actor.TEAM)):
        return False
    does = any(word.kind == "verb" and word.stem in stems_of("stance.deeds") for word in clause.words)
    return (
        does and any(word.kind == "noun" for word in clause.concrete) and not statement.sentence.find("mood.applying")
    )


def _weigh(statement: Statement, clause: Clause) -> Finding | Trace:
    nearest = statement.support.nearest(clause.words)
    if is_invented(statement, clause):
        return statement.finding(Gate.CLAIM, clause.span, "claim_absent", nearest)
    if is_doubtful(statement, clause):
        return statement.finding(Gate.CLAIM, clause.span, "claim_doubt", nearest, warn=True)
    return statement.trace(Gate.CLAIM, clause.span, nearest)
