"""An action or outcome must be on the cards. What the rules cannot trace is put to the user."""

from collections.abc import Iterator

from geode_tui.gates.facts.claim.events import check_events
from geode_tui.gates.facts.claim.novelty import doubtful_words
from geode_tui.gates.facts.company.employer import AboutEmployer
from geode_tui.gates.facts.draft_sentence import DraftSentence, span_of
from geode_tui.gates.facts.technology import mentions
from geode_tui.gates.facts.unconfirmed import borrowed_from
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.finding import Finding, Gate, Span, Trace
from geode_tui.text.sentence.clauses import Actor, Clause, Mood
from geode_tui.text.sentence.synonyms import Vocabulary, stems_of
from geode_tui.text.sentence.technologies import Name

_SHORT_INITIALS = 4
"""Up to this length, capitals are everyday shorthand, such as PR or CRM."""


def check_claims(draft: ParsedDraft) -> Iterator[Finding | Trace]:
    for sentence in draft.sentences:
        parsed, about_employer = sentence.parsed, AboutEmployer(draft, sentence).clauses
        if borrowed := borrowed_from(sentence, draft.uncited(sentence)):
            source = borrowed.passage.source
            yield sentence.finding("claim_uncited", borrowed.span, source, subject=source.card_id)
        for name in parsed.names:
            if _is_stranger(sentence, name) and not draft.is_own_name(name.name):
                rule = "company_unsupported" if parsed.clause_at(name.span) in about_employer else "claim_name"
                yield sentence.finding(rule, name.span, sentence.evidence.nearest(parsed.words))
        for clause in parsed.clauses:
            if clause not in about_employer or clause.actor is Actor.WRITER:
                yield from check_events(sentence, clause)
                yield from () if sentence.is_heading else _check_clause(sentence, clause)


def _check_clause(sentence: DraftSentence, clause: Clause) -> Iterator[Finding | Trace]:
    nearest = sentence.evidence.nearest(clause.words)
    if sentence.cites_nothing and _names_a_deed(clause):
        if sentence.is_own_deed(clause) and sentence.parsed.is_past_form(clause.span):
            yield sentence.finding("claim_in_plan", clause.span)
        elif clause.mood is Mood.PRESENT and sentence.parsed.find("stance.routine", clause.span):
            yield sentence.finding("claim_routine", span_of(clause.concrete))
    yield from _rejected_options(sentence, clause)
    if words := doubtful_words(sentence, clause):
        yield sentence.finding("claim_words", span_of(words), nearest)
    elif nearest and clause.happened and clause.concrete:
        yield sentence.trace(Gate.CLAIM, clause.span, nearest)


def _rejected_options(sentence: DraftSentence, clause: Clause) -> Iterator[Finding]:
    """What the card has only as an option that was not taken, told as done."""
    if not sentence.is_own_deed(clause) or sentence.turns_down(clause):
        return
    done = [it.sentence.vocabulary for it in sentence.evidence.passages if it.field != "alternatives"]
    for passage in sentence.evidence.in_fields("alternatives"):
        # The reason against the option may well be true of what was done.
        reason = passage.sentence.find("stance.reason", Span(3, len(passage.sentence.text)))
        option = Vocabulary(word for word in passage.sentence.words if not reason or word.span.start < reason.start)
        only_there = [it for it in clause.concrete if option.has_stem(it) and not any(d.has_stem(it) for d in done)]
        if not only_there:
            continue
        closest_done = max((len(vocabulary.shared(clause.words)) for vocabulary in done), default=0)
        if len(only_there) > 1 or len(option.shared(clause.words)) > closest_done:
            yield sentence.finding("claim_rejected", span_of(only_there), passage.source)


def _is_stranger(sentence: DraftSentence, name: Name) -> bool:
    """A person, place or organisation that no card has. Only English marks these, with a capital."""
    clause = sentence.parsed.clause_at(name.span)
    is_fact = clause.is_factual and not sentence.parsed.find("mood.inexperience", clause.span)
    if sentence.parsed.korean or sentence.is_heading or not sentence.is_comparable or not is_fact:
        return False
    is_place = sentence.parsed.text.endswith((" at ", " from "), 0, name.span.start)
    is_shorthand = name.name.rstrip("s").isupper() and len(name.name) <= _SHORT_INITIALS and not is_place
    is_new = any(name.span.overlaps(word.span) for word in clause.concrete) and not sentence.known_words(name.span)
    is_named = mentions(sentence.evidence, name) or mentions(sentence.given, name)
    return is_new and not (name.is_technology or is_shorthand or is_named)


def _names_a_deed(clause: Clause) -> bool:
    """Something that the writer does to something, as opposed to thinking, feeling or becoming."""
    does = any(word.kind == "verb" and word.stem in stems_of("stance.deeds") for word in clause.words)
    is_own = not clause.negated and (clause.is_writers or clause.actor is Actor.TEAM)
    return does and is_own and any(word.kind == "noun" for word in clause.concrete)
