"""Which of a card's figures the words around a quantity speak of."""

from collections.abc import Sequence

from geode_tui.gates.facts.draft_sentence import DraftSentence
from geode_tui.gates.facts.number.equality import has_value
from geode_tui.gates.facts.number.figure import Figure
from geode_tui.model.finding import Span
from geode_tui.text.sentence.clauses import Word
from geode_tui.text.sentence.quantities import COUNTS, Quantity, comparable
from geode_tui.text.sentence.synonyms import Vocabulary

_SAME_NOUN = 2
"""What it weighs to count the same thing, in words shared with the figure's passage."""
_REPEATED = 0.75
"""The share of a sentence's words that a passage must have, for the two to be compared word by word."""
_SAME_DEED = 2
"""The words that a clause must share with a passage before its figure is offered."""
_RETOLD = 0.5
"""The share of a clause's nouns that a passage must have, to be about the same thing."""


class Surroundings:
    def __init__(self, sentence: DraftSentence, quantity: Quantity, figures: Sequence[Figure]) -> None:
        self._quantity, self._parsed, self._figures = quantity, sentence.parsed, figures
        others = [it for it in sentence.parsed.quantities if it is not quantity]
        # What another figure counts says nothing about this one.
        taken = {noun for other in others for noun in other.nouns} - set(quantity.nouns)
        self._words = [
            it for it in sentence.parsed.clause_at(quantity.span).words if it not in taken and not self._is_change(it)
        ]
        nouns = [it for it in self._words if it.kind == "noun"]
        self._nouns = [it for it in nouns if not it.plain] or nouns
        self._told = [*others, *(sentence.previous.quantities if sentence.previous else ())]
        self._rivals = [it for it in figures if self._could_stand_for(it) and not has_value(quantity, it)]
        self.rival = max(filter(self.closeness, self._rivals), key=self._rank, default=None)
        """The figure of another value that the words point at, if any."""

    def closeness(self, figure: Figure) -> int:
        return len(_shared(self._nouns, figure)) + _SAME_NOUN * self.counts_the_same(figure)

    def retells(self, figure: Figure) -> bool:
        """Whether the clause is about what the figure's passage is about."""
        return len(_shared(self._nouns, figure)) > len(self._nouns) * _RETOLD and not self.counts_another_thing(figure)

    def has_same_unit(self, figure: Figure) -> bool:
        """Or the same Korean counter, or the same place in a change."""
        ours, theirs = self._quantity, figure.stated
        if theirs is None or ours.measure == "bare":
            return figure.part == ours.part != ""
        if ours.measure == "count" and theirs.measure == "count":
            return ours.span.of(self._parsed.text)[-1] == theirs.span.of(figure.passages[0].sentence.text)[-1]
        return ours.unit == theirs.unit or figure.part == ours.part != ""

    def counts_the_same(self, figure: Figure) -> bool:
        return bool(figure.stated and Vocabulary(figure.stated.nouns).shared(self._quantity.nouns))

    def counts_another_thing(self, figure: Figure) -> bool:
        """Both say what they count, and the sentence nowhere names what the figure does."""
        theirs = figure.stated.nouns if figure.stated and figure.measure in COUNTS else ()
        is_named = self.counts_the_same(figure) or Vocabulary(self._nouns).shared(theirs)
        return bool(theirs and self._quantity.nouns) and not is_named

    def overwritten(self) -> Figure | None:
        """The figure of another value that stands between the same two words, in a passage that is all but repeated."""
        ours, words = _neighbours(self._parsed.text, self._quantity), self._parsed.words
        per = self._quantity.per
        alike = [
            it
            for it in self._figures
            if it.stated and comparable(it.measure, self._quantity.measure) and (it.per or per) == (per or it.per)
            if _neighbours(it.passages[0].sentence.text, it.stated) == ours
            if len(_shared(words, it)) >= max(1, len(words) * _REPEATED)
        ]
        return alike[0] if alike and not any(has_value(self._quantity, it) for it in alike) else None

    def leans_to_rival(self, figure: Figure) -> bool:
        """The words fit a figure that goes untold clearly better than the one with the right value."""
        rival = self.rival
        if rival is None or self._is_told(rival) or _shared(self._nouns, figure) - _shared(self._nouns, rival):
            return False
        is_same_part = self._quantity.part == rival.part != ""
        return self.closeness(rival) - self.closeness(figure) >= (1 if is_same_part else _SAME_NOUN)

    def same_thing(self) -> Figure | None:
        """The one figure that surely measures what the quantity does, and so may be put in its place."""
        found = [it for it in self._rivals if self._measures_the_same(it) and not self._is_told(it)]
        return found[0] if len({it.value for it in found}) == 1 and self.rival in found else None

    def _measures_the_same(self, figure: Figure) -> bool:
        quantity, stated = self._quantity, figure.stated
        if (quantity.part, quantity.per or figure.per) != (figure.part, figure.per) or self.counts_another_thing(
            figure
        ):
            return False
        if stated and (stated.bound != quantity.bound or stated.highest):
            return False
        if quantity.start and stated and stated.start:
            return quantity.start.value == stated.start.value
        is_worded_alike = stated and stated.unit == quantity.unit and len(_shared(self._words, figure)) >= _SAME_DEED
        return self.retells(figure) and bool(is_worded_alike or (stated is None and figure.part))

    def _is_told(self, figure: Figure) -> bool:
        return any(has_value(quantity, figure) for quantity in self._told)

    def _rank(self, figure: Figure) -> tuple[int, bool, bool]:
        return self.closeness(figure), not self._is_told(figure), figure.part == self._quantity.part

    def _could_stand_for(self, figure: Figure) -> bool:
        quantity = self._quantity
        if not comparable(quantity.measure, figure.measure) or figure.is_incidental or figure.needs:
            return False
        if quantity.whole and has_value(quantity.whole, figure):
            return False
        if quantity.part == "by" or (quantity.part == "to" and quantity.is_fraction and not figure.stated):
            return figure.part == quantity.part and len(figure.passages) == 1
        is_length_or_factor = figure.measure in ("fold", "time") and len(figure.passages) == 1 and not figure.part
        return figure.stated is not None or is_length_or_factor

    def _is_change(self, word: Word) -> bool:
        place = Span(word.span.start, word.span.end + 1)
        return any(self._parsed.find(f"numbers.{way}", place) for way in ("up", "down"))


def _neighbours(text: str, quantity: Quantity) -> tuple[list[str], ...]:
    start, end = quantity.span
    return text[:start].lower().split()[-1:], text[end:].lower().rstrip(".").split()[:1]


def _shared(words: Sequence[Word], figure: Figure) -> set[str]:
    return {stem for passage in figure.passages for stem in passage.sentence.vocabulary.shared(words)}
