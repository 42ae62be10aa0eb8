"""Whether a quantity in the draft is a figure on a card: in value, and in how it is used."""

import re
from math import isclose

from geode_tui.gates.facts.number.figure import Figure
from geode_tui.text.sentence.quantities import Quantity, comparable

_ABOUT = 0.12
_FRACTION = 0.035
_BEYOND_STATED, _BEYOND_WORKED_OUT = 0.5, 0.25
"""How far a figure may lie past an "over" or "under". A card has many worked-out figures, so they get less room."""
_ROUNDED_AT_MOST = 0.1
_SHORT_MINUTES = re.compile(r"\d+m")  # read as metres, but notes write minutes so too


def has_value(quantity: Quantity, figure: Figure) -> bool:
    value, stated = _in_measure_of(quantity, figure), figure.stated
    if value is None:
        return False
    if quantity.highest is not None:
        return quantity.value * (1 - _ROUNDED_AT_MOST) <= value <= quantity.highest
    if stated and stated.highest is not None:
        return value <= quantity.value <= stated.highest and quantity.bound != "exact"
    if isclose(value, quantity.value, rel_tol=1e-6):
        return True
    room = _BEYOND_STATED if stated or quantity.is_fraction else _BEYOND_WORKED_OUT
    if quantity.bound == "over":
        return quantity.value < value <= quantity.value * (1 + room)
    if quantity.bound == "under":
        return quantity.value * (1 - room) <= value < quantity.value
    return abs(value - quantity.value) <= _tolerance(quantity, stated)


def misuse(quantity: Quantity, figure: Figure) -> str:
    """What is wrong with a quantity whose value is right, as the name of a rule."""
    parts = (quantity.part, figure.part)
    if quantity.per and figure.per and quantity.per != figure.per:
        return "number_rate"
    if parts == ("from", "to") or (parts == ("to", "from") and quantity.start):
        return "number_reversed" if figure.stated else ""
    if all(parts) and quantity.part != figure.part:
        return "number_part"
    is_change = parts in (("by", "by"), ("to", "to")) and not quantity.start
    return "number_reversed" if is_change and {quantity.direction, figure.direction} == {"up", "down"} else ""


def _tolerance(quantity: Quantity, stated: Quantity | None) -> float:
    if quantity.bound == "about":
        return max(quantity.value * _ABOUT, min(quantity.step / 2, quantity.value / 4))
    if quantity.is_fraction:
        return min(_FRACTION, quantity.value * _ABOUT)
    if stated and stated.unit == quantity.unit and stated.step >= quantity.step:
        return 0
    # Worked out, converted or shortened: rounded to the precision written, but 90 minutes is still not 2 hours.
    # Two thirds is written as 66% about as often as 67%.
    return min(quantity.step * (0.7 if quantity.measure == "ratio" else 0.5001), quantity.value * _ROUNDED_AT_MOST)


def _in_measure_of(quantity: Quantity, figure: Figure) -> float | None:
    """The figure's value where the two can be compared. A number with no unit may take that of the other."""
    stated = figure.stated
    if comparable(quantity.measure, figure.measure) or (quantity.measure, figure.measure) == ("rank", "bare"):
        return figure.value
    if figure.measure == "points" and any(noun.stem == "point" for noun in quantity.nouns):
        return figure.value * 100
    if stated is None:
        return figure.value / 100 if quantity.measure == "points" and figure.measure in ("bare", "count") else None
    if quantity.measure == "time" and _SHORT_MINUTES.fullmatch(stated.span.of(figure.passages[0].sentence.text)):
        return figure.value * 60
    if quantity.measure == "people" and stated.span.of(figure.passages[0].sentence.text).endswith("분"):
        return figure.value / stated.unit  # 12분 is read as minutes, but is also twelve people
    if quantity.measure == "ratio" and is_score(figure):
        return figure.value
    if quantity.measure == "bare":
        return None if quantity.nouns else figure.value / stated.unit
    if figure.measure != "bare" or quantity.is_fraction or (stated.nouns and quantity.measure != "won"):
        return None
    if quantity.measure == "time":  # "lasted 8 months, the brochure said 24"
        units = {it.unit for it in figure.passages[0].sentence.quantities if it.measure == "time"}
        return figure.value * (units.pop() if len(units) == 1 else quantity.unit) if units else None
    return figure.value if quantity.measure == "ratio" and figure.value <= 1 else figure.value * quantity.unit


def is_score(figure: Figure) -> bool:
    """As 0.81 stands for 81%."""
    return figure.measure == "bare" and figure.stated is not None and 0 < figure.value < 1
