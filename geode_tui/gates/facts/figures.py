"""Matching one quantity in the draft with the figures of its evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isclose

from geode_tui.gates.facts.arithmetic import Figure, figures_of
from geode_tui.gates.facts.statement import Statement
from geode_tui.model.finding import Span
from geode_tui.text.clauses import Word
from geode_tui.text.meanings import Vocabulary
from geode_tui.text.quantities import Quantity, comparable

_ABOUT = 0.12
_CLEAR_LEAD = 2
_TOO_BIG_FOR_CHANCE = 100


@dataclass(frozen=True, slots=True)
class Match:
    figure: Figure | None
    """The figure behind the quantity, or for a fault the one that was probably meant."""
    fault: str = ""
    """The name of a message in facts.toml."""


def match(statement: Statement, quantity: Quantity) -> Match:
    if share := _as_share(statement, quantity):
        return Match(share)
    figures = [it for it in figures_of(statement.support) if not it.needs or statement.sentence.find(it.needs)]
    around = _words_around(statement, quantity)
    equal = [it for it in figures if has_value(quantity, it) and _is_relevant(statement, it)]
    rivals = [it for it in figures if _is_rival(quantity, it) and not has_value(quantity, it)]
    rival = max(rivals, key=lambda it: (_closeness(quantity, around, it), it.part == quantity.part), default=None)
    if not equal:
        return _unmatched(statement, quantity, rival, around)
    faults = [(_conflict(quantity, figure), figure) for figure in equal]
    fitting = [figure for fault, figure in faults if not fault]
    # A figure that the card states outweighs one that chance arithmetic happens to give.
    misused = next((Match(figure, fault) for fault, figure in faults if fault and not figure.is_incidental), None)
    if not fitting or (misused and all(figure.is_incidental for figure in fitting)):
        return misused or Match(faults[0][1], faults[0][0])
    best = max(fitting, key=lambda it: (_closeness(quantity, around, it), it.stated is not None))
    if rival and not quantity.loose and _is_misplaced(statement, quantity, best, rival):
        return Match(rival, "number_elsewhere")
    return Match(best)


def has_value(quantity: Quantity, figure: Figure) -> bool:
    value = _in_measure_of(quantity, figure)
    if value is None:
        return False
    stated = figure.stated
    if quantity.highest is not None:
        return quantity.value * 0.9 <= value <= quantity.highest
    if stated and stated.highest is not None:
        return value <= quantity.value <= stated.highest and quantity.bound != "exact"
    if isclose(value, quantity.value, rel_tol=1e-6):
        return True
    if quantity.bound == "over":
        return quantity.value < value <= quantity.value * (1.5 if stated or quantity.is_fraction else 1.25)
    if quantity.bound == "under":
        return quantity.value * (0.5 if stated or quantity.is_fraction else 0.75) <= value < quantity.value
    gap = abs(value - quantity.value)
    if quantity.bound == "about":
        return gap <= max(quantity.value * _ABOUT, min(quantity.step / 2, quantity.value / 4))
    if quantity.is_fraction:
        return gap <= min(0.035, quantity.value * _ABOUT)
    if stated and stated.unit == quantity.unit and stated.step >= quantity.step:
        return False
    # Worked out, converted or shortened: rounded to the precision written, but 90 minutes is still not 2 hours.
    return gap <= min(quantity.step * (0.7 if quantity.measure == "ratio" else 0.5001), quantity.value * 0.1)


def _in_measure_of(quantity: Quantity, figure: Figure) -> float | None:
    stated = figure.stated
    if comparable(quantity.measure, figure.measure):
        return figure.value
    if quantity.measure in ("bare", "count") and figure.measure == "points":
        return figure.value * 100 if any(noun.stem == "point" for noun in quantity.nouns) else None
    if quantity.measure == "points" and figure.measure in ("bare", "count") and not stated:
        return figure.value / 100
    if quantity.measure == "rank" and figure.measure == "bare":
        return figure.value
    # A number with no unit and nothing to count takes the other's unit.
    if (
        figure.measure == "bare"
        and stated
        and (not stated.nouns or quantity.measure == "won")
        and not quantity.is_fraction
    ):
        if quantity.measure == "time" and not any(
            it.measure == "time" for it in figure.passages[0].sentence.quantities
        ):
            return None
        return figure.value * quantity.unit if not quantity.measure == "ratio" or figure.value > 1 else figure.value
    if quantity.measure == "bare" and stated and not quantity.nouns:
        return figure.value / stated.unit
    return None


def _is_relevant(statement: Statement, figure: Figure) -> bool:
    """Any two numbers can be added or divided, so a chance result counts only where the sentence is about them."""
    if not figure.is_incidental or not statement.is_comparable or len(statement.support.passages) <= 2:
        return True
    sentence = statement.sentence
    here = [word for word in sentence.words if not word.plain and word.kind == "noun"]
    earlier = [word for word in statement.previous.words if not word.plain] if statement.previous else []
    values = {quantity.value for quantity in sentence.quantities if not quantity.loose} - {figure.value}
    sources = [passage.sentence for passage in figure.passages]
    named = [bool(it.vocabulary.shared(here) or values & {q.value for q in it.quantities}) for it in sources]
    if figure.measure not in ("ratio", "time") and figure.value > _TOO_BIG_FOR_CHANCE:
        return any(named) or bool(figure.needs)
    return any(named) and all(
        is_named or it.vocabulary.shared(earlier) for is_named, it in zip(named, sources, strict=True)
    )


def _is_rival(quantity: Quantity, figure: Figure) -> bool:
    """Whether the figure could stand in the quantity's place."""
    if not comparable(quantity.measure, figure.measure) or figure.is_incidental or figure.needs:
        return False
    if quantity.part == "by":
        return figure.part == "by" and len(figure.passages) == 1
    return figure.stated is not None or (
        figure.measure in ("fold", "time") and len(figure.passages) == 1 and not figure.part
    )


def _conflict(quantity: Quantity, figure: Figure) -> str:
    if quantity.per and figure.per and quantity.per != figure.per:
        return "number_rate"
    if {quantity.part, figure.part} == {"from", "to"} and figure.stated and (quantity.start or quantity.part == "from"):
        return "number_reversed" if figure.stated.start or figure.part == "from" else ""
    if {quantity.part, figure.part} in ({"by", "to"}, {"by", "from"}):
        return "number_part"
    if quantity.part == "to" and figure.part == "from":
        return "number_part"
    is_change = quantity.part == figure.part and quantity.part in ("by", "to") and not quantity.start
    return "number_reversed" if is_change and {quantity.direction, figure.direction} == {"up", "down"} else ""


def _unmatched(statement: Statement, quantity: Quantity, rival: Figure | None, around: Sequence[Word]) -> Match:
    if any(has_value(quantity, figure) for figure in figures_of(statement.given) if figure.stated):
        return Match(None)
    hours = {date.hour for passage in statement.support.passages for date in passage.sentence.dates}
    if quantity.measure == "bare" and not quantity.nouns and quantity.value in hours:  # "after five"
        return Match(None)
    closeness = _closeness(quantity, around, rival) if rival else 0
    if quantity.value == 0 and not (rival and rival.part == "to" and closeness):
        # Cards say "none left" or 없음 far more often than 0.
        denials = (it for it in statement.support.passages if it.sentence.find("numbers.nothing"))
        if denial := next(denials, None):
            return Match(Figure(0, quantity.measure, (denial,)))
    if quantity.loose:
        counts_the_same = rival and rival.stated and _same_nouns(quantity, rival.stated)
        if not (counts_the_same and quantity.value == 2 and quantity.measure != "time"):
            return Match(None)
    return Match(rival if closeness else None, "number_absent")


def _as_share(statement: Statement, quantity: Quantity) -> Figure | None:
    """ "Four in ten" and 열 명 중 네 명 are 40%."""
    for part in statement.sentence.quantities:
        if part.whole and part.whole.value and (part is quantity or part.whole is quantity):
            share = Quantity(
                part.span, part.value / part.whole.value, "ratio", 0.01, 0.01, is_fraction=True, bound=part.bound
            )
            figures = (
                it for it in figures_of(statement.support) if it.measure == "ratio" and _is_relevant(statement, it)
            )
            if part.whole.value in (2, 3, 4, 5, 6, 7, 8, 10, 20, 100):
                return next((figure for figure in figures if has_value(share, figure) and not figure.needs), None)
    return None


def _words_around(statement: Statement, quantity: Quantity) -> list[Word]:
    sentence = statement.sentence
    others = {noun for other in sentence.quantities if other is not quantity for noun in other.nouns} - set(
        quantity.nouns
    )
    words = sentence.clause_at(quantity.span).words
    return [
        word
        for word in words
        if word.kind == "noun" and not (word.plain or word in others or _is_change(statement, word))
    ]


def _same_nouns(quantity: Quantity, other: Quantity) -> bool:
    return bool(Vocabulary(other.nouns).shared(noun for noun in quantity.nouns if not noun.plain))


def _shared(around: Sequence[Word], figure: Figure) -> set[str]:
    return {stem for passage in figure.passages for stem in passage.sentence.vocabulary.shared(around)}


def _closeness(quantity: Quantity, around: Sequence[Word], figure: Figure) -> int:
    return len(_shared(around, figure)) + (2 if figure.stated and _same_nouns(quantity, figure.stated) else 0)


def _is_misplaced(statement: Statement, quantity: Quantity, figure: Figure, rival: Figure) -> bool:
    """The number is on the card, but the words around it belong to another number there."""
    sentence, around = statement.sentence, _words_around(statement, quantity)
    lead = _closeness(quantity, around, rival) - _closeness(quantity, around, figure)
    wider = _words_nearby(statement, quantity)
    if statement.is_heading or _shared(wider, figure) - _shared(wider, rival) or not _same_kind(quantity, rival):
        return False
    if rival.passages[0] in figure.passages:
        is_one_change = figure.part and rival.part
        return lead >= _CLEAR_LEAD and bool(figure.stated and figure.stated.nouns) and not is_one_change
    if any(other.whole is quantity for other in sentence.quantities):
        return False
    if any(
        has_value(other, rival) for other in sentence.quantities if other is not quantity and other.part == rival.part
    ):
        return False  # the rival has its own place in the sentence
    if figure.passages[0].field in ("period", "team_scope"):
        # How long it took and how many there were can be said of anything in the story.
        return (
            len(_shared(around, rival)) >= max(_CLEAR_LEAD, len(around)) and rival.measure == "time" and not rival.part
        )
    if figure.passages[0].sentence.vocabulary.shared(quantity.nouns):
        return len(_shared(wider, rival) - _shared(wider, figure)) > _CLEAR_LEAD
    return lead >= _CLEAR_LEAD or (lead > 0 and not _shared(around, figure) and quantity.part == rival.part != "")


def _words_nearby(statement: Statement, quantity: Quantity) -> list[Word]:
    """Those of its clause, and of the clauses on either side unless they have figures of their own."""
    sentence = statement.sentence
    clause = sentence.clause_at(quantity.span)
    index = sentence.clauses.index(clause)
    neighbours = sentence.clauses[max(0, index - 1) : index + 2]
    unmeasured = [it for it in neighbours if not any(it.span.overlaps(other.span) for other in sentence.quantities)]
    return [word for it in (clause, *unmeasured) for word in it.concrete if not _is_change(statement, word)]


def _is_change(statement: Statement, word: Word) -> bool:
    return any(
        statement.sentence.find(f"numbers.{way}", Span(word.span.start, word.span.end + 1)) for way in ("up", "down")
    )


def _same_kind(quantity: Quantity, rival: Figure) -> bool:
    return quantity.measure != "people" or rival.measure == "people"
