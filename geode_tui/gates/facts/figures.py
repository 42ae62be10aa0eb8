"""Matching one quantity in the draft with the figures of its evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from geode_tui.gates.facts.arithmetic import Figure, figures_of
from geode_tui.gates.facts.equality import has_value, misuse
from geode_tui.gates.facts.statement import Statement
from geode_tui.model.finding import Span
from geode_tui.text.clauses import Word
from geode_tui.text.meanings import Vocabulary
from geode_tui.text.quantities import Quantity, comparable, fraction

_CLEAR_LEAD = 2
_ROUND_WHOLES = (2, 3, 4, 5, 6, 7, 8, 10, 20, 100)
_TOO_BIG_FOR_CHANCE = 100


@dataclass(frozen=True, slots=True)
class Match:
    figure: Figure | None
    """The figure behind the quantity, or for a fault the one that was probably meant."""
    fault: str = ""
    """The name of a message in facts.toml."""


@lru_cache(maxsize=64)
def matches(statement: Statement) -> dict[Quantity, Match]:
    return {quantity: _match(statement, quantity) for quantity in statement.sentence.quantities}


def _match(statement: Statement, quantity: Quantity) -> Match:
    if share := _as_share(statement, quantity):
        return Match(share)
    figures = [it for it in figures_of(statement.support) if not it.needs or statement.sentence.find(it.needs)]
    around = _words_around(statement, quantity)
    equal = [it for it in figures if has_value(quantity, it) and _is_relevant(statement, it)]
    rivals = [it for it in figures if _is_rival(quantity, it) and not has_value(quantity, it)]
    rival = max(rivals, key=lambda it: (_closeness(quantity, around, it), it.part == quantity.part), default=None)
    if not equal:
        return _unmatched(statement, quantity, rival, around)
    faults = [(misuse(quantity, figure), figure) for figure in equal]
    fitting = [figure for fault, figure in faults if not fault]
    # A figure that the card states outweighs one that chance arithmetic happens to give.
    misused = next((Match(figure, fault) for fault, figure in faults if fault and not figure.is_incidental), None)
    if not fitting or (misused and all(figure.is_incidental for figure in fitting)):
        return misused or Match(faults[0][1], faults[0][0])
    best = max(fitting, key=lambda it: (_closeness(quantity, around, it), it.stated is not None))
    if rival and not quantity.loose and _is_misplaced(statement, quantity, best, rival):
        return Match(rival, "number_elsewhere")
    return Match(best)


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
    unnamed = [source for source, is_named in zip(sources, named, strict=True) if not is_named]
    return any(named) and all(source.vocabulary.shared(earlier) for source in unnamed)


def _is_rival(quantity: Quantity, figure: Figure) -> bool:
    """Whether the figure could stand in the quantity's place."""
    if not comparable(quantity.measure, figure.measure) or figure.is_incidental or figure.needs:
        return False
    if quantity.part == "by":
        return figure.part == "by" and len(figure.passages) == 1
    is_length_or_factor = figure.measure in ("fold", "time") and len(figure.passages) == 1 and not figure.part
    return figure.stated is not None or is_length_or_factor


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
    """Both numbers of "four in ten" and of 열 명 중 네 명 stand for 40%."""
    part = next((it for it in statement.sentence.quantities if it.whole is quantity), quantity)
    if not part.whole or part.whole.value not in _ROUND_WHOLES:
        return None
    share = fraction(part.span, part.value, part.whole.value)
    share.bound = part.bound
    ratios = (it for it in figures_of(statement.support) if it.measure == "ratio" and not it.needs)
    return next((it for it in ratios if has_value(share, it) and _is_relevant(statement, it)), None)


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
    neighbours = sentence.around(clause)
    unmeasured = [it for it in neighbours if not any(it.span.overlaps(other.span) for other in sentence.quantities)]
    return [word for it in (clause, *unmeasured) for word in it.concrete if not _is_change(statement, word)]


def _is_change(statement: Statement, word: Word) -> bool:
    return any(
        statement.sentence.find(f"numbers.{way}", Span(word.span.start, word.span.end + 1)) for way in ("up", "down")
    )


def _same_kind(quantity: Quantity, rival: Figure) -> bool:
    return quantity.measure != "people" or rival.measure == "people"
