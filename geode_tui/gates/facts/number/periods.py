"""Dates, and years of experience, against the periods on the cards."""

from itertools import chain

from geode_tui.gates.facts.draft_sentence import DraftSentence
from geode_tui.gates.facts.evidence import BACKGROUND_FIELDS, Evidence, Passage, joined
from geode_tui.gates.facts.number.figure import Figure
from geode_tui.model.base import now
from geode_tui.model.finding import Finding, Gate, Span, Trace
from geode_tui.text.experience import months_worked
from geode_tui.text.sentence.clauses import Actor, Mood
from geode_tui.text.sentence.dates import Date, read_period
from geode_tui.text.sentence.quantities import MONTH, YEAR, Quantity

_NAMING = ("title", "employer", "employment", "education", "certificate", "award", "military")
_MONTHS_ROUNDED_UP = {"exact": 2, "about": 6, "over": -1}


def time_worked(sentence: DraftSentence, quantity: Quantity) -> Figure | None:
    """For years or months of work: the length of the job that is named, or else of all, overlaps counted once."""
    if quantity.measure != "time" or quantity.unit < MONTH or not sentence.parsed.find("figures.working"):
        return None
    named = None if sentence.is_experience(quantity.span) else _card_named(sentence, quantity.span)
    evidence = named or sentence.evidence
    jobs = {it.source.card_id for it in evidence.in_fields("employment", "employer")}
    periods = tuple(it for it in evidence.in_fields("period") if it.source.card_id in jobs)
    months = months_worked((it.sentence.text for it in periods), now().date()).most
    return Figure(months * MONTH, "time", periods) if months else None


def covers(worked: Figure, quantity: Quantity, sentence: DraftSentence) -> bool:
    """To claim less is no fault."""
    spare = _MONTHS_ROUNDED_UP.get(quantity.bound, 0) if quantity.unit == YEAR else 0
    if sentence.parsed.text[quantity.span.end :].lstrip().startswith("차"):
        spare = 11  # 3년 차 is the third year
    return quantity.value <= worked.value + spare * MONTH


def check_date(sentence: DraftSentence, date: Date) -> Finding | Trace:
    # The years of the writer's degree or job date nothing that someone else did.
    actor = sentence.parsed.clause_at(date.span).actor
    has_subject = actor in (Actor.OTHER, Actor.THING) or sentence.parsed.find(
        "people.subject", Span(0, date.span.start)
    )
    is_anothers = has_subject and not sentence.parsed.find("people.writer")
    dating = joined(
        tuple(it for it in sentence.cards.values() if not (is_anothers and any(it.in_fields(*BACKGROUND_FIELDS))))
    )
    holding = _holding(dating, date) or _holding(sentence.given, date)
    if holding is None:
        # A time of day often follows from another, and a card with no such date contradicts nothing.
        dated = (it for it in dating.passages if any(_is_alike(date, known) for known in it.sentence.dates))
        other = next(dated, None)
        is_exact = other and date.hour is None and not sentence.parsed.find("figures.relative")
        is_remark = date.hour is not None and not sentence.parsed.is_past_form(sentence.whole)
        # A month with no year, told in the present, comes round every year.
        is_sure = is_exact and (date.year or date.day or sentence.parsed.clause_at(date.span).mood is not Mood.PRESENT)
        rule = "date_differs" if is_sure else "number_loose" if is_remark else "number_unfound"
        return sentence.finding(rule, date.span, other.source if other else None)
    named = _card_named(sentence, date.span)
    period = next((it for it in named.passages if read_period(it.sentence.text)), None) if named else None
    if named and period and date.year and holding.is_personal and _is_borrowed(sentence, date, named):
        return sentence.finding("date_of_another", date.span, period.source)
    return sentence.trace(Gate.NUMBER, date.span, holding.source)


def _is_borrowed(sentence: DraftSentence, date: Date, card: Evidence) -> bool:
    """The date is outside the card's period, or is one of a pair that is exactly another card's period."""
    told = [(it.year, it.month) for it in sentence.parsed.dates]
    exact = [it for it in sentence.evidence.passages if [(d.year, d.month) for d in it.sentence.dates] == told]
    is_anothers_range = len(told) == 2 and bool(date.month and exact) and not set(exact) & set(card.passages)
    return is_anothers_range or not _holding(card, date)


def _is_alike(date: Date, known: Date) -> bool:
    if date.day or date.hour is not None:
        return bool(known.day if date.day else known.hour is not None)
    return bool(known.year if date.year else known.month)


def _holding(evidence: Evidence, date: Date) -> Passage | None:
    """A passage that states the date, or whose period includes it."""
    spanning = (it for it in evidence.passages if it.field == "period" or len(it.sentence.dates) == 2)
    periods = {passage: period for passage in spanning if (period := read_period(passage.sentence.text))}
    if date.day and any(period.includes(Date(date.span, date.year, date.month)) for period in periods.values()):
        date = Date(date.span, None, date.month, date.day)  # the day may be in one field, and its year in the period
    stating = (it for it in evidence.passages if any(known.covers(date) for known in it.sentence.dates))
    # A year on a card may be read as a mere number: 2024 보고서.
    bare = (it for it in evidence.passages if date.year and not date.month and str(date.year) in it.sentence.text)
    return next(chain(stating, bare), None) or next(
        (it for it, period in periods.items() if period.includes(date)), None
    )


def _card_named(sentence: DraftSentence, span: Span) -> Evidence | None:
    """The one card that the span's clause, or else its sentence, tells of in words that no other cited card has."""
    for words in (sentence.parsed.clause_at(span).words, sentence.parsed.words):
        unique = [
            it
            for it in words
            if not it.plain and sum(card.vocabulary.has_stem(it) for card in sentence.cards.values()) == 1
        ]
        told = [card for card in sentence.cards.values() if any(map(card.vocabulary.has_stem, unique))]
        if told:
            is_named = len(told[0].vocabulary.shared(words)) > 1 or any(
                it.sentence.vocabulary.shared(unique) for it in told[0].in_fields(*_NAMING)
            )
            return told[0] if len(told) == 1 and is_named and not sentence.parsed.find("figures.relative") else None
    return None
