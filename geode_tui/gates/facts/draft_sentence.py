"""One sentence of the draft, with the evidence that it has to answer to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from geode_tui.gates.facts.evidence import Evidence, joined
from geode_tui.gates.rules import RULES
from geode_tui.model.finding import Finding, Gate, Source, Span, Trace
from geode_tui.strings import t
from geode_tui.text.sentence.clauses import Actor, Clause, Mood, Word
from geode_tui.text.sentence.reading import Sentence
from geode_tui.text.sentence.technologies import key

_NEAR = 25


@dataclass(frozen=True, eq=False)
class DraftSentence:
    start: int
    parsed: Sentence
    cards: dict[str, Evidence]
    """Those that it cites, by their IDs."""
    given: Evidence
    """The question, the position and the employer's name: words that the writer did not choose."""
    previous: "Sentence | None"
    """The sentence before it in its paragraph."""
    is_heading: bool
    cites_nothing: bool
    """Its paragraph is marked `plan` or `opinion`."""

    @property
    def cited(self) -> tuple[str, ...]:
        return tuple(self.cards)

    @cached_property
    def evidence(self) -> Evidence:
        return joined(tuple(self.cards.values()))

    @property
    def whole(self) -> Span:
        return Span(0, len(self.parsed.text))

    @property
    def is_comparable(self) -> bool:
        """Words can be compared only within one language. Numbers, technologies and events cross over."""
        return not self.evidence.languages or self.parsed.korean in self.evidence.languages

    def new_words(self, clause: Clause) -> list[Word]:
        """The clause's concrete words that neither the evidence nor the question has."""
        return [word for word in clause.words if word in self._new]

    def known_words(self, span: Span) -> list[Word]:
        return [word for word in self.parsed.words if word in self._known and span.overlaps(word.span)]

    def is_given(self, span: Span) -> bool:
        """Whether the question, the position or the employer's name has these very letters."""
        return key(span.of(self.parsed.text)) in self.given.letters

    def near(self, span: Span, reach: int) -> Span:
        return Span(max(0, span.start - reach), span.end + reach)

    def is_past(self, clause: Clause) -> bool:
        """Marked as past, by its own verb or a later one, and not just taken for past for want of any tense."""
        return clause.mood is Mood.PAST and self.parsed.is_past_form(Span(clause.span.start, self.whole.end))

    def is_experience(self, span: Span) -> bool:
        """Whether the words stand in a claim of experience, such as "my five years in Java"."""
        return self.parsed.find("mood.track_record", self.near(span, _NEAR)) is not None

    def is_own_deed(self, clause: Clause) -> bool:
        """Whether the writer did something in it, other than to apply or to read about the employer."""
        is_deed = clause.happened and clause.acts and (clause.is_writers or clause.actor is Actor.TEAM)
        return is_deed and not any(map(self.parsed.find, ("mood.applying", "employer.reported")))

    def turns_down(self, clause: Clause) -> bool:
        """Whether the sentence only weighs or refuses what the clause names."""
        clauses = self.parsed.clauses
        index = clauses.index(clause)
        # The refusal comes after the thing refused in Korean, and on either side of it in English.
        near = clauses[index if self.parsed.korean else max(0, index - 1) : index + 3]
        return self.parsed.find("stance.rejected", Span(near[0].span.start, near[-1].span.end)) is not None

    def place(self, span: Span) -> Span:
        return Span(self.start + span.start, self.start + span.end)

    def trace(self, gate: Gate, span: Span, source: Source | None) -> Trace:
        return Trace(gate, self.place(span), source)

    def finding(self, rule: str, span: Span, nearest: Source | None = None, subject: str = "", **more: str) -> Finding:
        """Its message and fix stand under the rule's name in facts.toml."""
        values = {"quote": span.of(self.parsed.text).strip(" ,."), "card": "", "passage": "", **more}
        values |= {"card": nearest.card_id, "passage": nearest.text} if nearest else {}
        message, fix = (t(f"facts.{rule}.{part}", **values) for part in ("message", "fix"))
        return RULES[rule].finding(self.place(span), message, fix, nearest=nearest, subject=subject)

    @cached_property
    def _known(self) -> set[Word]:
        return {it for it in self.parsed.words if not it.plain and (it in self.evidence or it in self.given)}

    @cached_property
    def _new(self) -> set[Word]:
        """A Korean compound counts once, and not at all if part of it is known. Nor does what a figure counts."""
        text = self.parsed.text
        excused = self._known | {noun for it in self.parsed.quantities if not it.loose for noun in it.nouns}
        compounds = groupby(self.parsed.words, key=lambda word: text.rfind(" ", 0, word.span.start))
        unknown = (words for _, group in compounds if excused.isdisjoint(words := list(group)))
        concrete = ([word for word in words if not word.plain] for words in unknown)
        return {max(words, key=lambda word: (word.kind == "noun", len(word.stem))) for words in concrete if words}


def span_of(words: Sequence[Word]) -> Span:
    return Span(min(word.span.start for word in words), max(word.span.end for word in words))
