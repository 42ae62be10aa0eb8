"""Looking up each quantity of a sentence among the figures of its evidence."""

import re
from functools import lru_cache
from math import isclose
from typing import NamedTuple

from geode_tui.gates.facts.draft_sentence import DraftSentence
from geode_tui.gates.facts.number.arithmetic import figures_of
from geode_tui.gates.facts.number.equality import has_value, is_score, misuse
from geode_tui.gates.facts.number.figure import Figure
from geode_tui.gates.facts.number.figure_context import Surroundings
from geode_tui.gates.facts.number.periods import covers, time_worked
from geode_tui.gates.facts.number.worked_out import suggests_reckoning, worked_out
from geode_tui.text import lexicon
from geode_tui.text.sentence.clauses import Actor, Mood
from geode_tui.text.sentence.quantities import COUNTS, DAY, Quantity, comparable, fraction
from geode_tui.text.sentence.reading import Sentence

_NUMERAL = re.compile(r"\d+(?:[.,]\d+)*")
_INTERVAL = re.compile(r"에 \S{1,3} ?번")
_ROUND_WHOLES = (*range(2, 11), 20, 50, 100, 1000)
_SCALE_REACH = 8
_SMALL_COUNT = 4
"""Up to here a writer may count things that the card only lists."""
_SIGNS_OF_A_CHANGE = 2
"""Of three: the clause retells the figure's passage, it counts the same thing or unit, and it is no general remark."""


class Match(NamedTuple):
    figure: Figure | None = None
    """The figure behind the quantity, or for a fault the one that was probably meant."""
    rule: str = ""
    correction: Figure | None = None


@lru_cache(maxsize=64)
def matches(sentence: DraftSentence) -> dict[Quantity, Match]:
    parsed = sentence.parsed
    figures = [it for it in figures_of(sentence.evidence) if not it.needs or parsed.find(it.needs)]
    return {quantity: _match(sentence, quantity, figures) for quantity in parsed.quantities}


def _match(sentence: DraftSentence, quantity: Quantity, figures: list[Figure]) -> Match:
    if share := _as_share(sentence, quantity, figures):
        return Match(share)
    equal = [it for it in figures if has_value(quantity, it) and _is_relevant(sentence, it)]
    if worked := time_worked(sentence, quantity):
        if covers(worked, quantity, sentence):
            return Match(worked)
        studies = {it.source.card_id for it in sentence.evidence.in_fields("education")}
        if sentence.is_experience(quantity.span) and all(it.passages[0].source.card_id in studies for it in equal):
            return Match(worked, "number_years")
    around = Surroundings(sentence, quantity, figures)
    is_misused = any(misuse(quantity, it) for it in equal if it.stated)
    if quantity.bound == "exact" and not is_misused and (overwritten := around.overwritten()):
        return Match(overwritten, "number_differs", around.same_thing())
    if not any(it.stated for it in equal) and (start := _start_on_card(sentence, quantity, figures)):
        return Match(start, "number_differs", around.same_thing())
    return _matched(sentence, quantity, around, equal) if equal else _unmatched(sentence, quantity, around)


def _start_on_card(sentence: DraftSentence, start: Quantity, figures: list[Figure]) -> Figure | None:
    """For "from 28 to 7": the 22 of the card's "22 → 7", in the same unit."""
    end = next((it for it in sentence.parsed.quantities if it.start is start), None)
    ends = (it.stated for it in figures if end and it.stated and it.stated.start and has_value(end, it))
    starts = [it.start for it in ends if it.start and it.start.unit == start.unit and start.bound == "exact"]
    return next((it for it in figures if it.stated in starts), None)


def _matched(sentence: DraftSentence, quantity: Quantity, around: Surroundings, equal: list[Figure]) -> Match:
    """The value is on the cards, or follows from them, but it may be misused or belong to something else."""
    fitting = [figure for figure in equal if not misuse(quantity, figure)]
    is_by_chance = all(figure.is_incidental for figure in fitting)
    # A figure that the card gives outweighs one that chance arithmetic happens to.
    misused = next((it for it in equal if misuse(quantity, it) and not (fitting and it.is_incidental)), None)
    if misused and is_by_chance:
        return Match(misused, misuse(quantity, misused))
    best = max(fitting, key=lambda it: (around.closeness(it), it.passages[0].is_personal, it.stated is not None))
    rival = around.rival
    is_elsewhere = all(it.is_incidental or around.counts_another_thing(it) for it in fitting)
    if rival and is_elsewhere and quantity.value != 1 and (is_by_chance or rival.passages == best.passages):
        is_same_change = quantity.part == rival.part == "by" and around.closeness(rival) >= around.closeness(best)
        if quantity.per and quantity.per == best.per != rival.per:  # so much a month, told by the year
            return Match(best)
        is_same = around.counts_the_same(rival) or (
            is_by_chance and around.retells(rival) and around.has_same_unit(rival)
        )
        is_suggested = is_by_chance and suggests_reckoning(*best.passages)
        if is_same_change or (is_same and not (is_suggested or _is_reckoned(sentence))):
            return Match(rival, "number_differs", around.same_thing())
    if quantity.loose or sentence.is_heading:
        return Match(best)
    if rival and (is_by_chance or around.leans_to_rival(best)):
        return Match(rival, "number_elsewhere")
    new = [it for it in quantity.nouns if it not in sentence.evidence and (quantity.highest or not it.plain)]
    if new and sentence.is_comparable and not is_by_chance and (is_elsewhere or not around.closeness(best)):
        return Match(best, "number_unclear" if quantity.highest else "number_elsewhere")
    return Match(best)


def _unmatched(sentence: DraftSentence, quantity: Quantity, around: Surroundings) -> Match:
    rival = around.rival
    is_retold = bool(rival and around.retells(rival))
    is_miscounted = bool(rival and around.counts_the_same(rival))
    if _needs_no_figure(sentence, quantity, rival, is_miscounted):
        return Match()
    stated = rival.stated if rival and is_retold else None
    is_same_number = stated and isclose(quantity.value / quantity.unit, stated.value / stated.unit)
    if is_same_number and not _is_interval(sentence, quantity):
        return Match(rival, "number_differs")  # the card's number with another unit
    is_same_rate = rival and (quantity.per or rival.per) == rival.per
    is_alike = is_miscounted or quantity.part == "to" or (rival and stated and around.has_same_unit(rival))
    is_plain = is_retold and is_same_rate and is_alike and not _is_reckoned(sentence)
    if passage := worked_out(sentence.evidence, quantity, is_plain=bool(is_plain)):
        return Match(Figure(quantity.value, quantity.measure, (passage,)), "number_worked_out")
    is_particular = _is_particular(sentence, quantity)
    digits = _NUMERAL.findall(quantity.span.of(sentence.parsed.text))
    is_one_unit = quantity.measure == "time" and not (digits or quantity.part) and quantity.value == quantity.unit
    # The card may have it in a notation that is not read as a quantity: INT8, 3교대, p95.
    written = {numeral for it in sentence.evidence.passages for numeral in _NUMERAL.findall(it.sentence.text)}
    is_maxim = not sentence.parsed.is_past_form(sentence.whole) and sentence.parsed.find("figures.maxim")
    is_excused = is_one_unit or (is_maxim and not is_particular) or (written & set(digits) and not is_retold)
    if not (is_excused or _may_be_true(sentence, quantity, rival)):
        is_large = rival and is_miscounted and min(quantity.value, rival.value) > _SMALL_COUNT
        signs = (is_retold, is_miscounted or (rival and around.has_same_unit(rival)), is_particular or is_large)
        if sum(map(bool, signs)) >= _SIGNS_OF_A_CHANGE:
            return Match(rival, "number_differs", around.same_thing())
        if is_particular and _is_definite(sentence, quantity, bool(digits)):
            return Match(None, "number_absent")
    is_round = is_one_unit or quantity.highest or (quantity.measure in COUNTS and quantity.value <= _SMALL_COUNT)
    if is_particular:
        return Match(rival, "number_unfound" if digits or not is_round else "number_loose")
    is_meant = quantity.measure != "time" and (digits or (quantity.nouns and not is_round))
    return Match(rival, "number_unfound" if is_meant else "number_loose")


def _needs_no_figure(sentence: DraftSentence, quantity: Quantity, rival: Figure | None, is_miscounted: bool) -> bool:
    """It is the question's own figure, a card's year, a turn of phrase, or a 0 where the card says "none left"."""
    is_none = quantity.value == 0 and any(it.sentence.find("numbers.nothing") for it in sentence.evidence.passages)
    is_year = quantity.measure == "bare" and any(
        str(date.year) == quantity.span.of(sentence.parsed.text)
        for passage in sentence.evidence.passages
        for date in passage.sentence.dates
    )
    is_asked = any(figure.stated and has_value(quantity, figure) for figure in figures_of(sentence.given))
    is_phrase = quantity.loose and not (is_miscounted and quantity.value == 2)
    return is_year or is_asked or is_phrase or (is_none and not (rival and rival.part == "to"))


def _may_be_true(sentence: DraftSentence, quantity: Quantity, rival: Figure | None) -> bool:
    """A bound that holds however far off it is ("under a second" of 0.3 s), an interval, a scale or a percentile."""
    ends = [it.value for it in rival.passages[0].sentence.quantities if it.part != "from"] if rival else []
    is_bound = any(quantity.bound == ("under" if end < quantity.value else "over") for end in ends)
    # "Five months later" counts from another event, which the card may date in its own way.
    is_elapsed = quantity.measure == "time" and _counts_from_an_event(sentence.parsed, quantity)
    if is_elapsed and not (rival and rival.stated and _counts_from_an_event(rival.passages[0].sentence, rival.stated)):
        return True
    is_on_a_scale = sentence.parsed.find("figures.scale", sentence.near(quantity.span, _SCALE_REACH))
    return is_bound or _is_interval(sentence, quantity) or bool(is_on_a_scale)


def _is_interval(sentence: DraftSentence, quantity: Quantity) -> bool:
    return quantity.measure == "time" and _INTERVAL.match(sentence.parsed.text, quantity.span.end) is not None


def _counts_from_an_event(parsed: Sentence, quantity: Quantity) -> bool:
    return lexicon.cue("figures.elapsed", parsed.korean).match(parsed.text, quantity.span.end + 1) is not None


def _is_particular(sentence: DraftSentence, quantity: Quantity) -> bool:
    """Whether it tells of something that happened, or of the writer, as opposed to a maxim or an example."""
    clause = sentence.parsed.clause_at(quantity.span)
    is_writers = clause.is_factual and sentence.parsed.find("people.writer", clause.span)
    return sentence.is_past(clause) or sentence.is_experience(quantity.span) or bool(is_writers)


def _is_definite(sentence: DraftSentence, quantity: Quantity, is_in_digits: bool) -> bool:
    """Whether a card would have to state it: no way of speaking, small count, or length of time among other times."""
    parsed, figures = sentence.parsed, figures_of(sentence.evidence)
    is_told = not (parsed.clause_at(quantity.span).negated or parsed.find("figures.quoted"))
    if (
        not (is_told and _is_reported(sentence, quantity, is_in_digits))
        or quantity.highest
        or quantity.measure == "grade"
    ):
        return False
    alike = [figure for figure in figures if comparable(figure.measure, quantity.measure)]
    is_total = alike and quantity.measure in COUNTS and _is_reckoned(sentence)
    if is_total or any(has_value(quantity, it) for it in alike if it.needs):
        return False
    if quantity.measure == "time":
        dates = (date for passage in sentence.evidence.passages for date in passage.sentence.dates)
        return is_in_digits and not any((date.hour is None) == (quantity.unit >= DAY) for date in dates)
    if quantity.measure in ("count", "bare"):
        about = (it.sentence for it in sentence.evidence.passages if it.sentence.vocabulary.shared(quantity.nouns))
        is_recurring = any(it.find("figures.recurring") and not it.quantities for it in about)
        return quantity.value > _SMALL_COUNT and bool(quantity.nouns) and not is_recurring
    return is_in_digits or (quantity.value / quantity.unit > _SMALL_COUNT and not quantity.is_fraction)


def _is_reported(sentence: DraftSentence, quantity: Quantity, is_in_digits: bool) -> bool:
    """A sentence with none of the evidence's words is as often a reflection, unless it gives a deed or a result."""
    if sentence.known_words(sentence.whole) or quantity.part or sentence.is_experience(quantity.span):
        return True
    parsed = sentence.parsed
    clause, ending = parsed.clause_at(quantity.span), parsed.clauses[-1].mood
    if sentence.is_own_deed(clause) and ending is not Mood.THOUGHT:
        return quantity.measure != "time" or clause.actor is Actor.WRITER or ending is Mood.PLAN
    if ending is Mood.PRESENT:
        return quantity.measure in COUNTS and parsed.find("people.writer", clause.span) is not None
    is_result = quantity.measure != "time" and (clause.acts or quantity.measure not in COUNTS)
    return ending is Mood.PAST and is_in_digits and is_result


def _is_reckoned(sentence: DraftSentence) -> bool:
    """Whether the sentence speaks of a difference, a rest or a total."""
    is_denied = all(clause.negated for clause in sentence.parsed.clauses)  # "Three did not come."
    return is_denied or any(map(sentence.parsed.find, ("figures.gap", "numbers.total")))


def _as_share(sentence: DraftSentence, quantity: Quantity, figures: list[Figure]) -> Figure | None:
    """Both numbers of "four in ten" and of 열 명 중 네 명 stand for 40%."""
    part = next((it for it in sentence.parsed.quantities if it.whole is quantity), quantity)
    whole = part.whole.value / part.whole.unit if part.whole else 0
    if not part.whole or not whole or not (part.value == part.unit or whole in _ROUND_WHOLES):
        return None
    share = fraction(part.span, part.value, part.whole.value)
    share.bound = part.bound
    ratios = (figure for figure in figures if figure.measure == "ratio" or is_score(figure))
    return next((it for it in ratios if has_value(share, it) and _is_relevant(sentence, it)), None)


def _is_relevant(sentence: DraftSentence, figure: Figure) -> bool:
    """Any two numbers can be added or divided, so a chance result counts only where the sentence is about them."""
    if not figure.is_incidental or not sentence.is_comparable or len(sentence.evidence.passages) <= 2:
        return True
    told = [it for it in (sentence.previous, sentence.parsed) if it]
    words = [word for it in told for word in it.words if not word.plain]
    values = {quantity.value for quantity in sentence.parsed.quantities if not quantity.loose} - {figure.value}
    sources = (passage.sentence for passage in figure.passages)
    return all(it.vocabulary.shared(words) or values & {each.value for each in it.quantities} for it in sources)
