"""What the gates say about a draft."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal, NamedTuple


class Gate(StrEnum):
    """In checklist order. `SPELLING` and `STYLE` only ever advise, and `REVIEW` holds a model's findings."""

    CITATION = "citation"
    EVIDENCE = "evidence"
    OUTLINE = "outline"
    NUMBER = "number"
    TECHNOLOGY = "technology"
    ROLE = "role"
    CLAIM = "claim"
    COMPANY = "company"
    OWNERSHIP = "ownership"
    MIXING = "mixing"
    PRIVACY = "privacy"
    BLIND = "blind"
    LENGTH = "length"
    COVERAGE = "coverage"
    PLACEHOLDER = "placeholder"
    UNICODE = "unicode"
    SPELLING = "spelling"
    STYLE = "style"
    REVIEW = "review"


FACT_GATES = frozenset({Gate.NUMBER, Gate.TECHNOLOGY, Gate.ROLE, Gate.CLAIM, Gate.COMPANY, Gate.OWNERSHIP, Gate.MIXING})
"""A warning from one of these is an ask: they give no advice."""


class Span(NamedTuple):
    """Code-point offsets into the draft. An empty span stands for the whole draft."""

    start: int = 0
    end: int = 0

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True, slots=True)
class Source:
    """A passage of one card."""

    card_id: str
    field: str
    text: str


@dataclass(frozen=True, slots=True)
class Finding:
    gate: Gate
    severity: Literal["block", "warn"]
    span: Span
    message: str
    fix: str
    """How to get past it, in words."""
    replacement: str | None = None
    """The obvious fix, as new text for the span."""
    nearest: Source | None = None
    subject: str = ""
    """What a way out acts on: a part of the question, a company's name, a card's ID."""
    rule: str = ""
    """The name of the rule that found it."""

    @property
    def blocks(self) -> bool:
        return self.severity == "block"

    @property
    def asks(self) -> bool:
        """Whether it asks the user if something is true."""
        return not self.blocks and self.gate in FACT_GATES


@dataclass(frozen=True, slots=True)
class Trace:
    """One fact in the draft, with the passage behind it, if any."""

    gate: Gate
    span: Span
    source: Source | None


@dataclass(frozen=True, slots=True)
class CheckedSentence:
    """A sentence that the fact gates read, and the IDs of the cards that they held it against."""

    span: Span
    cited: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Verdict:
    id: str
    draft: str
    findings: tuple[Finding, ...] = ()
    traces: tuple[Trace, ...] = ()
    sentences: tuple[CheckedSentence, ...] = ()
    verifier: bool = False
    """Whether the trained verifier has read every sentence too."""

    @property
    def blocks(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.blocks]

    @property
    def asks(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.asks]

    @property
    def passed(self) -> bool:
        return not self.blocks

    def with_results(self, findings: Iterable[Finding], traces: Iterable[Trace]) -> "Verdict":
        """Findings in the order of their gates, and traces in reading order."""
        order = list(Gate)
        return replace(
            self,
            findings=tuple(sorted(findings, key=lambda it: (order.index(it.gate), it.span))),
            traces=tuple(sorted(traces, key=lambda it: (it.span.start, -it.span.end))),
        )

    def to_json(self) -> dict[str, object]:
        findings = [
            {
                "gate": finding.gate.value,
                "rule": finding.rule,
                "severity": finding.severity,
                "quote": finding.span.of(self.draft),
                "start": finding.span.start,
                "end": finding.span.end,
                "message": finding.message,
                "fix": finding.fix,
            }
            for finding in self.findings
        ]
        return {"id": self.id, "passed": self.passed, "verifier": self.verifier, "findings": findings}
