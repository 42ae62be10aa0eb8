"""Every quantity and date must be on the paragraph's cards, or follow from one of them by arithmetic."""

import re
from collections.abc import Iterator
from dataclasses import replace

from geode_tui.gates.facts.company.employer import AboutEmployer
from geode_tui.gates.facts.draft_sentence import DraftSentence
from geode_tui.gates.facts.number.arithmetic import figures_of
from geode_tui.gates.facts.number.equality import has_value
from geode_tui.gates.facts.number.figure import Figure
from geode_tui.gates.facts.number.lookup import matches
from geode_tui.gates.facts.number.periods import check_date
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.finding import Finding, Gate, Span, Trace
from geode_tui.text import lexicon
from geode_tui.text.draft.edits import replacing
from geode_tui.text.experience import describe_months
from geode_tui.text.sentence.clauses import Actor, Mood
from geode_tui.text.sentence.quantities import MONTH, Quantity

_DIGITS = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_ROUNDING = 0.02


def check_numbers(draft: ParsedDraft) -> Iterator[Finding | Trace]:
    for sentence in draft.sentences:
        for quantity in sentence.parsed.quantities:
            if _is_stated_as_fact(sentence, quantity.span) or _is_said_of_employer(draft, sentence, quantity.span):
                yield from _check_quantity(draft, sentence, quantity)
        for date in sentence.parsed.dates:
            if _is_stated_as_fact(sentence, date.span):
                yield check_date(sentence, date)


def _is_stated_as_fact(sentence: DraftSentence, span: Span) -> bool:
    parsed = sentence.parsed
    mood = parsed.clause_at(span).mood
    # "Your 40 stores" is the employer's figure even in a plan.
    if sentence.is_experience(span) or parsed.find("figures.theirs", Span(0, span.start)):
        return True
    # 5년 뒤에는 opens a plan, whatever the tense of the clauses inside it.
    is_horizon = lexicon.cue("figures.horizon", parsed.korean).match(parsed.text, span.end)
    if mood is Mood.PLAN or (is_horizon and parsed.clauses[-1].mood is Mood.PLAN):
        return False
    if sentence.cites_nothing:
        return mood in (Mood.PAST, Mood.PRESENT)
    return mood is not Mood.SUPPOSED or parsed.is_past_form(sentence.whole) or not parsed.find("mood.conditional")


def _is_said_of_employer(draft: ParsedDraft, sentence: DraftSentence, span: Span) -> bool:
    """A feeling may hold a statement: "I admire that Fernway serves 9,000 farms"."""
    about = AboutEmployer(draft, sentence)
    stated = (about.stated_part(clause) for clause in about.clauses if clause.mood is not Mood.PLAN)
    return sentence.cites_nothing and any(part.overlaps(span) for part in stated if part)


def _check_quantity(draft: ParsedDraft, sentence: DraftSentence, quantity: Quantity) -> Iterator[Finding | Trace]:
    parsed, span = sentence.parsed, quantity.span
    figure, rule, correction = matches(sentence)[quantity]
    clause, written = parsed.clause_at(span), span.of(parsed.text)
    fixed = _corrected(written, quantity, correction) if correction else None
    if rule and (points := _as_points(sentence, quantity)):
        figure, rule = points, "number_points"
        fixed = written.replace("%", "%p" if parsed.korean else " percentage points") if "%" in written else None
    elif not rule and figure and not figure.passages[0].is_personal and not quantity.loose:
        rule = _if_borrowed(draft, sentence, span)
    source = figure.passages[0].source if figure else sentence.evidence.nearest(clause.words)
    if rule == "number_years" and figure:
        yield sentence.finding(rule, span, source, total=describe_months(round(figure.value / MONTH)))
    elif rule and fixed:
        edit = replacing(draft.text, sentence.place(span), fixed)
        yield replace(sentence.finding(rule, span, source), span=edit.span, replacement=edit.text)
    elif rule or figure:
        yield sentence.finding(rule, span, source) if rule else sentence.trace(Gate.NUMBER, span, source)


def _if_borrowed(draft: ParsedDraft, sentence: DraftSentence, span: Span) -> str:
    """The rule that is broken when a figure of the employer's, or of the world's, is told as the writer's."""
    parsed = sentence.parsed
    clause = parsed.clause_at(span)
    if draft.names_employer(parsed.text) or any(
        map(parsed.find, ("employer.named", "employer.reported", "employer.asking"))
    ):
        return ""
    if clause.actor is Actor.WRITER and sentence.is_experience(span):
        return "number_not_yours"
    has_writer = clause.actor is Actor.WRITER or sentence.evidence.personal.passages
    is_own = sentence.is_experience(span) or (sentence.is_own_deed(clause) and has_writer)
    return "number_unclear" if is_own else ""


def _as_points(sentence: DraftSentence, quantity: Quantity) -> Figure | None:
    """82% to 88% is a rise of 6 points, not of 6%."""
    if quantity.measure != "ratio" or quantity.is_fraction or quantity.part != "by":
        return None
    points = Quantity(quantity.span, quantity.value, "points", quantity.unit, quantity.step)
    figures = figures_of(sentence.evidence)
    return next((it for it in figures if it.measure == "points" and it.part == "by" and has_value(points, it)), None)


def _corrected(written: str, quantity: Quantity, figure: Figure) -> str | None:
    """The figure in the draft's own unit, where only the digits need to change."""
    digits = _DIGITS.findall(written)
    number = float(digits[0].replace(",", "")) if len(digits) == 1 else 0
    if not number:
        return None
    value = figure.value * number / quantity.value
    shown = round(value, 3 if figure.stated else len(digits[0].partition(".")[2]))
    changes_plural = written.isascii() and 1 in (shown, number) and "%" not in written
    if not value or changes_plural or abs(shown - value) > value * (1e-6 if figure.stated else _ROUNDING):
        return None
    return written.replace(digits[0], f"{shown:,.3f}".rstrip("0").rstrip("."))
