"""The sentences that stand between an answer and its approval, each with where it belongs if it is true."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from geode_tui.gates.prose import ProseSentence
from geode_tui.gates.suggest import employer_mention
from geode_tui.model.finding import Finding, Span, Verdict
from geode_tui.text.draft.layout import kind_at
from geode_tui.text.draft.notes import Paragraph, paragraphs
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.checking.asks import sentences_of
from geode_tui.workflow.editing.open_draft import names_other_employer
from geode_tui.workflow.editing.places import NEW_STORY, Place, places_for
from geode_tui.workflow.editing.ways_out import can_be_true

_FULL_LINE = 3
"""A line of this many sentences is a paragraph of its own."""


@dataclass(frozen=True)
class Stop:
    """One sentence, or a run of them that tells a story which no card holds."""

    span: Span
    sentences: tuple[str, ...]
    paragraph: Paragraph
    findings: tuple[Finding, ...]
    """Blocks first."""
    places: tuple[Place, ...]
    """The likeliest first."""
    passage: int = 0
    """Where the paragraph starts as a reader sees it, which line breaks decide as well as blank lines."""
    parts: tuple["Stop", ...] = ()
    """A run's stopped sentences, for answering them one by one."""

    @property
    def blocks(self) -> bool:
        return any(finding.blocks for finding in self.findings)

    @property
    def words(self) -> str:
        return " ".join(self.sentences)


def find_stops(answer: Answer, verdict: Verdict) -> list[Stop]:
    """In reading order. It blocks while the analyser starts."""
    waiting = [it for it in (*verdict.blocks, *verdict.asks) if can_be_true(it, answer) or names_other_employer(it)]
    sentences = sentences_of(answer.draft)
    stops: list[Stop] = []
    passage, before = 0, _FULL_LINE
    for paragraph in paragraphs(answer.draft):
        lines: list[list[Stop]] = []
        for span, words in (it for it in sentences if it[0].overlaps(paragraph.span)):
            findings = tuple(finding for finding in waiting if finding.span.overlaps(span))
            waiting = [finding for finding in waiting if finding not in findings]
            if not lines or "\n" in answer.draft[lines[-1][-1].span.end : span.start]:
                lines.append([])
            cited = next((it.cited for it in verdict.sentences if it.span.overlaps(span)), paragraph.cited)
            places = places_for(answer, cited if paragraph.names else (), ProseSentence(span, words), findings)
            lines[-1].append(Stop(span, (words,), paragraph, findings, places))
        # Many essays part their paragraphs with one line break, and as many give each sentence a line.
        if 2 * sum(len(line) == 1 for line in lines) > len(lines):
            lines = [[stop for line in lines for stop in line]]
        for line in lines:
            # Others give each thought a line, or each sentence a paragraph, and a run of those reads as one.
            size = _FULL_LINE if kind_at(answer.draft, line[0].span.start) and len(line) == 1 else len(line)
            runs_on = size == before == 1 if line is lines[0] else max(size, before) < _FULL_LINE
            passage, before = passage if runs_on else line[0].span.start, size
            stops += _with_stories_joined([replace(stop, passage=passage) for stop in line], answer)
    return stops


def _with_stories_joined(sentences: list[Stop], answer: Answer) -> Iterator[Stop]:
    """Plans are no part of a story. Nor is the employer's name, which a card would excuse in answers to others."""

    def tells_new_story(stop: Stop) -> bool:
        line = ProseSentence(stop.span, stop.words)
        is_told = bool(stop.findings) or not (
            line.tense == "future" or employer_mention(line, answer.application.company)
        )
        is_heading = not stop.findings and kind_at(answer.draft, stop.span.start)
        return is_told and not is_heading and stop.places[0] == NEW_STORY

    for is_story, group in groupby(sentences, key=tells_new_story):
        run = list(group)
        stopped = [stop for stop in run if stop.findings]
        if is_story and len(stopped) > 1:
            findings = sorted((found for stop in stopped for found in stop.findings), key=lambda it: not it.blocks)
            span = Span(run[0].span.start, run[-1].span.end)
            words = tuple(stop.words for stop in run)
            yield replace(run[0], span=span, sentences=words, findings=tuple(findings), parts=tuple(stopped))
        else:
            yield from stopped
