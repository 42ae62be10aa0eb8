"""One sentence of the draft, with the evidence that it has to answer to."""

from dataclasses import dataclass
from functools import cached_property

from geode_tui.gates.facts.support import Support
from geode_tui.model.finding import Finding, Gate, Source, Span, Trace
from geode_tui.strings import t
from geode_tui.text.clauses import Clause, Word
from geode_tui.text.reading import Sentence


@dataclass(frozen=True, eq=False)
class Statement:
    start: int
    sentence: Sentence
    cited: tuple[str, ...]
    support: Support
    given: Support
    """The question, the position and the employer's name: words that the writer did not choose."""
    previous: "Sentence | None"
    """The sentence before it in its paragraph."""
    following: "Sentence | None"
    is_heading: bool
    cites_nothing: bool
    """Its paragraph is marked `plan` or `opinion`."""

    @property
    def whole(self) -> Span:
        return Span(0, len(self.sentence.text))

    @property
    def is_comparable(self) -> bool:
        """Words can be compared only within one language. Numbers, technologies and events cross over."""
        return not self.support.languages or self.sentence.korean in self.support.languages

    def new_words(self, clause: Clause) -> list[Word]:
        """The clause's concrete words that neither the evidence nor the question has."""
        return [word for word in clause.words if word in self._new]

    def place(self, span: Span) -> Span:
        return Span(self.start + span.start, self.start + span.end)

    def trace(self, gate: Gate, span: Span, source: Source | None) -> Trace:
        return Trace(gate, self.place(span), source)

    def finding(
        self,
        gate: Gate,
        span: Span,
        reason: str,
        nearest: Source | None = None,
        *,
        replacement: str | None = None,
        subject: str = "",
        warn: bool = False,
        **values: object,
    ) -> Finding:
        """`reason` names a message in facts.toml, which has its fix beside it."""
        values |= {"quote": span.of(self.sentence.text).strip(" ,."), "cards": ", ".join(self.cited) or t("facts.no_cards")}
        if nearest:
            values |= {"card": nearest.card_id, "passage": nearest.text}
        message, fix = t(f"facts.{reason}.message", **values), t(f"facts.{reason}.fix", **values)
        return Finding(gate, "warn" if warn else "block", self.place(span), message, fix, replacement, nearest, subject)

    @cached_property
    def _new(self) -> set[Word]:
        return {word for word in self.sentence.words if not (word.plain or word in self.support or word in self.given)}
