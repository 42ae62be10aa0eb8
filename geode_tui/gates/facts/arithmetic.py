"""Every figure that a card supports: those it states, and those that follow from two related ones."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, groupby

from geode_tui.gates.facts.support import Passage, Support
from geode_tui.text import lexicon
from geode_tui.text.dates import Period, find_weekdays, read_period, spans_of_time
from geode_tui.text.quantities import COUNTS, DAY, MONTH, Direction, Part, Quantity, comparable

_MOST_PAIRED = 30
_YEAR = 12 * MONTH
_LIST_BREAK = re.compile(r",? and |, |[·/]|(?<=[가-힣])[와과랑] ")


@dataclass(frozen=True, slots=True)
class Figure:
    value: float
    measure: str
    passages: tuple[Passage, ...]
    stated: Quantity | None = None
    """The quantity on the card, unless the figure is worked out."""
    part: Part = ""
    direction: Direction = ""
    per: float | None = None
    is_incidental: bool = False
    """Worked out from two quantities that the card does not itself connect."""
    needs: str = ""
    """A cue that the draft must have for the figure to apply."""


@lru_cache(maxsize=32)
def figures_of(support: Support) -> list[Figure]:
    cards = groupby(support.passages, key=lambda passage: passage.source.card_id)
    return [figure for _, passages in cards for figure in _of_card(list(passages))]


def periods_of(support: Support) -> Iterator[tuple[Passage, Period]]:
    for passage in support.passages:
        if (passage.field == "period" or len(passage.sentence.dates) == 2) and (
            period := read_period(passage.sentence.text)
        ):
            yield passage, period


def _of_card(passages: Sequence[Passage]) -> Iterator[Figure]:
    stated = [(passage, quantity) for passage in passages for quantity in passage.sentence.quantities]
    for passage, quantity in stated:
        figure = Figure(
            quantity.value, quantity.measure, (passage,), quantity, quantity.part, _direction(quantity), quantity.per
        )
        derived = replace(figure, stated=None)
        changes = list(_change(quantity.start.value, quantity.value, derived)) if quantity.start else []
        yield from (figure, *_restated(derived), *changes)
        yield from (longer for rate in (derived, *changes) for longer in _over_longer_times(rate))
    for (first_passage, first), (second_passage, second) in combinations(stated[:_MOST_PAIRED], 2):
        if (
            second.start is not first
            and first.start is not second
            and _related(first_passage, first, second_passage, second)
        ):
            together = first_passage is second_passage
            origin = Figure(0, first.measure, (first_passage, second_passage), is_incidental=not together)
            yield from _pair(first, second, origin)
    for passage in passages:
        yield from _head_counts(passage)
        yield from _lengths(passage)
        yield from _list_lengths(passage)


def _direction(quantity: Quantity) -> Direction:
    if quantity.start and quantity.start.value != quantity.value:
        return "down" if quantity.value < quantity.start.value else "up"
    return quantity.direction


def _related(first_passage: Passage, first: Quantity, second_passage: Passage, second: Quantity) -> bool:
    if first_passage is second_passage:
        return True
    if (
        not comparable(first.measure, second.measure)
        or (first.part and second.part)
        or ((first.start or second.start) and first.measure == "time")
    ):
        return False
    concrete = [word for word in first_passage.sentence.words if not word.plain]
    return first.measure != "ratio" or bool(second_passage.sentence.vocabulary.shared(concrete))


def _restated(figure: Figure) -> Iterator[Figure]:
    """Down by 75% is down to a quarter, or four times less; 40% did means that 60% did not."""
    if figure.measure == "ratio" and figure.part == "by":
        after = 1 + figure.value if figure.direction == "up" else 1 - figure.value
        yield from (it for it in _change(1, after, replace(figure, measure="")) if it.measure)
    elif figure.measure == "fold" and figure.value:
        for after in (figure.value, 1 / figure.value):
            yield from (
                replace(it, direction="") for it in _change(1, after, replace(figure, measure="")) if it.measure
            )
    elif figure.measure == "ratio" and figure.value < 1:
        yield replace(figure, value=1 - figure.value, part="", direction="", is_incidental=True)


def _over_longer_times(figure: Figure) -> Iterator[Figure]:
    """So much a month is twelve times as much a year."""
    if figure.per and figure.measure not in ("ratio", "points", "fold"):
        for per in (7 * DAY, MONTH, _YEAR):
            if per > figure.per:
                value = figure.value * round(per / figure.per)
                yield replace(figure, value=value, per=per, is_incidental=True, needs="numbers.longer_time")


def _change(before: float, after: float, origin: Figure) -> Iterator[Figure]:
    origin = replace(origin, direction="down" if after < before else "up")
    measure = "points" if origin.measure == "ratio" else origin.measure
    yield replace(origin, value=abs(after - before), measure=measure, part="by")
    origin = replace(origin, per=None)
    if before:
        yield replace(origin, value=abs(after - before) / before, measure="ratio", part="by")
        yield replace(origin, value=after / before, measure="ratio", part="to")
    if before and after:
        yield replace(origin, value=max(before, after) / min(before, after), measure="fold", part="", direction="")


def _pair(first: Quantity, second: Quantity, origin: Figure) -> Iterator[Figure]:
    if not comparable(first.measure, second.measure):
        for count, other in ((first, second), (second, first)):
            if count.measure in COUNTS and count.value and other.measure not in ("rank", "grade", "fold"):
                measure, needs = (count.measure, "") if other.measure == "ratio" else (other.measure, "numbers.total")
                yield replace(origin, value=count.value * other.value, measure=measure, is_incidental=True, needs=needs)
                yield replace(
                    origin,
                    value=other.value / count.value,
                    measure=other.measure,
                    is_incidental=True,
                    needs="numbers.total",
                )
        return
    small, large = sorted((first.value, second.value))
    yield replace(origin, value=large - small, measure="points" if origin.measure == "ratio" else origin.measure)
    yield replace(origin, value=large + small, needs="numbers.total" if origin.is_incidental else "")
    if small:
        yield replace(origin, value=large / small, measure="fold")
        if origin.measure not in ("bare", "ratio") and (large / small).is_integer():
            yield replace(origin, value=large / small, measure="count", is_incidental=True)
        yield replace(origin, value=(large - small) / small, measure="ratio", part="by", direction="up")
    if large:
        yield replace(origin, value=small / large, measure="ratio")
        is_share = first.whole is second or second.whole is first
        yield replace(origin, value=1 - small / large, measure="ratio", needs="numbers.remainder" if is_share else "")


def _head_counts(passage: Passage) -> Iterator[Figure]:
    """A team listed member by member, and a team less the writer."""
    sentence = passage.sentence
    is_team = passage.field == "team_scope"
    counts = [
        it
        for it in sentence.quantities
        if it.measure == "people" or (it.measure == "bare" and (is_team or not sentence.korean or it.value < 10))
    ]
    totals = {quantity.value for quantity in counts}
    if is_team:
        numbered = {noun.span for quantity in counts for noun in quantity.nouns}
        others = lexicon.cue("people.others", sentence.korean)
        unnumbered = sum(
            bool(others.fullmatch(word.span.of(sentence.text))) for word in sentence.words if word.span not in numbered
        )
        totals |= {sum(quantity.value for quantity in counts) + extra for extra in (0, unnumbered)}
    if passage.field != "contribution" and sentence.find("numbers.besides_writer"):
        totals |= {total + 1 for total in totals}
    for total in totals:
        if all(total != quantity.value for quantity in counts):
            yield Figure(total, "people", (passage,))
        yield Figure(total - 1, "people", (passage,), needs="numbers.companions")


def _lengths(passage: Passage) -> Iterator[Figure]:
    sentence = passage.sentence
    period = read_period(sentence.text) if passage.field == "period" else None
    if period and period.is_exact:
        yield Figure(period.months * MONTH, "time", (passage,))
    if not (period and period.is_exact) or any(date.day for date in sentence.dates):
        yield from (Figure(seconds, "time", (passage,)) for seconds in spans_of_time(sentence.text, sentence.dates))
    if not period and any(date.month and not date.day for date in sentence.dates):
        yield Figure(MONTH, "time", (passage,))
    if days := len(find_weekdays(sentence.text)):
        yield from (Figure(count * DAY, "time", (passage,), is_incidental=True) for count in (days, 7 - days))
    for word, seconds in lexicon.groups("numbers.cycles").items():
        if word in sentence.text.lower():
            yield Figure(float(seconds), "time", (passage,), is_incidental=True)
            yield Figure(round(_YEAR / float(seconds)), "count", (passage,), per=_YEAR, is_incidental=True)


def _list_lengths(passage: Passage) -> Iterator[Figure]:
    """Three things listed may be called three."""
    breaks = len(_LIST_BREAK.findall(passage.sentence.text))
    if breaks >= 2:
        yield from (Figure(count, "bare", (passage,), is_incidental=True) for count in {3, breaks + 1})
