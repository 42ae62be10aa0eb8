"""Whether a quantity could have been worked out from the evidence. So much fits by chance that this only asks."""

from collections.abc import Iterator
from itertools import permutations

from geode_tui.gates.facts.evidence import Evidence, Passage
from geode_tui.gates.facts.number.arithmetic import MOST_PAIRED
from geode_tui.gates.facts.number.equality import has_value
from geode_tui.gates.facts.number.figure import Figure
from geode_tui.text import lexicon
from geode_tui.text.sentence.quantities import COUNTS, Quantity, comparable
from geode_tui.text.sentence.synonyms import Vocabulary

_EXACTLY, _ROUGHLY = 0.01, 0.08
_FACTORS = (*COUNTS, "ratio", "fold")


def worked_out(evidence: Evidence, sought: Quantity, *, is_plain: bool) -> Passage | None:
    """A passage with a figure that leads to the quantity.

    A plain retelling is more likely a changed figure than a sum, unless the card itself suggests one.
    Products, and the total or the rest of a list, seldom fit by chance, so they always count.
    """
    is_rough = sought.is_fraction or sought.bound != "exact"
    room = sought.value * _ROUGHLY if is_rough else min(sought.step / 2, sought.value * _EXACTLY)
    stated = [(it, each) for it in evidence.passages for each in it.sentence.quantities]
    stated = [(it, each) for it, each in stated if each.is_fraction or each.value == 2 or not each.loose]
    for passage, first in stated:
        if first.per and sought.per and first.per != sought.per:
            rate = Figure(first.value * sought.per / first.per, first.measure, (passage,))
            if has_value(sought, rate):
                return passage
        if comparable(first.measure, sought.measure) and any(
            abs(it - sought.value) <= room for it in _of_list(passage, first, sought)
        ):
            return passage
    paired = stated[:MOST_PAIRED]
    suggesting = {passage for passage, _ in paired if suggests_reckoning(passage)}
    for (passage, first), (other, second) in permutations(paired, 2):
        is_suggested = passage in suggesting or other in suggesting
        results = list(_products(first, second, sought)) if is_suggested or passage is other or not second.loose else []
        if is_suggested or not (is_plain or first.loose or second.loose):
            results += _others(first, second, sought)
        if any(abs(result - sought.value) <= room for result in results):
            return passage
    return None


def suggests_reckoning(*passages: Passage) -> bool:
    return any(lexicon.cue("figures.reckoning", it.sentence.korean).search(it.source.text) for it in passages)


def _of_list(passage: Passage, one: Quantity, sought: Quantity) -> Iterator[float]:
    """7 boys and 5 girls are 12. Of 20 played, 11 won and 3 drawn, 6 were lost."""
    listed = (it for it in passage.sentence.quantities if not (it.part or it.whole or it.per))
    others = [it for it in listed if it is not one and comparable(it.measure, one.measure)]
    # "12 boys" is no total of boys and girls.
    is_named = {bool(Vocabulary(it.nouns).shared(sought.nouns)) for it in (one, *others) if it.nouns}
    if others and one.measure in COUNTS and len(is_named) < 2:
        yield one.value + sum(it.value for it in others)
    if len(others) > 1:
        yield one.value - sum(it.value for it in others)


def _products(first: Quantity, second: Quantity, sought: Quantity) -> Iterator[float]:
    if comparable(first.measure, sought.measure) and second.measure in _FACTORS:
        yield first.value * second.value
        if first.start:
            yield abs(first.start.value - first.value) * second.value
    elif comparable(first.measure, sought.measure) and first.per and second.measure == "time":
        yield first.value * round(second.value / first.per)


def _others(first: Quantity, second: Quantity, sought: Quantity) -> Iterator[float]:
    if not second.value:
        return
    if comparable(first.measure, sought.measure) and second.measure in _FACTORS:
        yield first.value / second.value
    elif comparable(first.measure, sought.measure) and sought.per and second.measure == "time":
        yield first.value * sought.per / second.value
    if comparable(first.measure, second.measure) and first.start is not second:
        # Any tiny share leaves "99.99%".
        is_near = sought.measure == "fold" or first.value / second.value > _EXACTLY
        if sought.measure in ("ratio", "fold") and first.measure != "ratio" and is_near:
            yield from (first.value / second.value, abs(1 - first.value / second.value))
        if comparable(first.measure, sought.measure) or first.measure == "bare" or sought.measure == "points":
            yield from (first.value - second.value, first.value + second.value)
