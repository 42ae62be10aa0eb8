"""A draft's trace and quality as lines to read, for the screen and the shell alike."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from geode_tui.model.cards import Card, Fact, PublicFact, Story
from geode_tui.model.finding import Source, Trace, Verdict
from geode_tui.strings import t
from geode_tui.text.excerpts import opening
from geode_tui.workflow.cards.card_edits import field_label
from geode_tui.workflow.cards.card_text import describe_result

if TYPE_CHECKING:
    from geode_tui.gates.advice.quality import Quality

Tone = Literal["heading", "good", "bad", "doubt", "plain", "aside"]

_OPENING_COLUMNS = 48


class ReportLine(NamedTuple):
    tone: Tone
    text: str
    depth: int = 0


def describe_source(source: Source, card: Card | None = None) -> str:
    """With its card at hand, a result also says whose it was."""
    results = card.results if isinstance(card, Story) and source.field == "results" else []
    text = next((describe_result(result) for result in results if result.text == source.text), source.text)
    place = source.card_id if source.field == "text" else f"{source.card_id} {field_label(source.field)}"
    return f"{place}: {' '.join(text.split())}"


def trace_lines(trace: Trace, verdict: Verdict, cards: Mapping[str, Card]) -> list[ReportLine]:
    fact = f"{' '.join(trace.span.of(verdict.draft).split())} ({t(f'draft.gate.{trace.gate}')})"
    if trace.source is None and any(ask.span == trace.span for ask in verdict.asks):
        return [ReportLine("doubt", f"? {fact}"), ReportLine("aside", t("draft.undecided"), 1)]
    if trace.source is None:
        return [ReportLine("bad", f"✗ {fact}"), ReportLine("aside", t("draft.untraced"), 1)]
    lines = [ReportLine("good", f"✓ {fact}"), ReportLine("plain", describe_source(trace.source), 1)]
    if isinstance(card := cards.get(trace.source.card_id), Fact | PublicFact) and card.source:
        lines.append(ReportLine("aside", f"{field_label('source')}: {card.source}", 1))
    return lines


def quality_lines(quality: "Quality", draft: str) -> list[ReportLine]:
    lines = [ReportLine("heading", t("draft.quality.score", score=quality.score)), ReportLine("plain", quality.advice)]
    lines += [ReportLine("doubt", f"? {question}", 1) for question in quality.questions]
    lines += [ReportLine("aside", t("advice.cannot_know")), *_section("parts")]
    for part in quality.parts:
        tone: Tone = "good" if part.points == part.maximum else "doubt"
        lines += [
            ReportLine(tone, f"{part.points:>2}/{part.maximum:<2} {part.name}"),
            ReportLine("plain", part.reason, 3),
        ]
    lines += _section("fingerprints") if quality.paragraphs else []
    for paragraph in quality.paragraphs:
        words = opening(paragraph.span.of(draft), _OPENING_COLUMNS)
        marks = ", ".join(paragraph.names) or t("draft.quality.no_fingerprints")
        lines += [ReportLine("aside", words), ReportLine("plain", f"{len(paragraph.names)}/9 {marks}", 1)]
    lines += _section("tests")
    for test in quality.tests:
        tone, mark = ("aside", "-") if test.passed is None else ("good", "✓") if test.passed else ("doubt", "!")
        lines += [ReportLine(tone, f"{mark} {test.name}"), ReportLine("plain", test.observation, 1)]
        lines += [] if test.passed is None else [ReportLine("aside", test.question, 1)]
    return lines


def as_text(lines: list[ReportLine]) -> str:
    return "\n".join("  " * line.depth + line.text for line in lines)


def _section(name: str) -> list[ReportLine]:
    return [ReportLine("plain", ""), ReportLine("heading", t(f"draft.quality.{name}"))]
