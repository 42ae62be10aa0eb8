"""Gathering tagged lines into entries: a job, a project, a school or an answer, each with a head and a body."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from geode_tui.exchange.blocks import Block, as_text
from geode_tui.exchange.readers.lines import is_question, is_sentence
from geode_tui.exchange.readers.names import label_field, section_kind, split_label
from geode_tui.exchange.resume_reading.cues import has
from geode_tui.exchange.resume_reading.looks import STRONG
from geode_tui.exchange.resume_reading.tagger import TaggedLine
from geode_tui.exchange.resume_reading.tagger.tags import LINE_OUTPUTS, LISTED

_MOST_LINES = 200
_HEAD_FIELDS = ("title", "employer", "place", "period", "my_role", "other")
JOBS = ("job", "employer")


@dataclass
class ParsedEntry:
    kind: str
    """Its lines' tag, but for an experience, which is a `job`, a `project` or an `activity`."""
    tagged: list[TaggedLine]
    parent: ParsedEntry | None = None
    """The job in which it was done."""
    has_children: bool = False

    @property
    def is_experience(self) -> bool:
        return self.kind in LINE_OUTPUTS["kind"]

    @property
    def section(self) -> str:
        return str(_likeliest(self.tagged[:1], "section"))

    @property
    def head(self) -> list[TaggedLine]:
        return [line for line in self.tagged if line.part != "body"]

    @property
    def body(self) -> list[Block]:
        return [_as_body(line) for line in self.tagged if line.part == "body"]

    @property
    def lines(self) -> list[str]:
        return [line.text for line in self.tagged]

    @property
    def text(self) -> str:
        return "\n".join(as_text([it.line.block]) if it.part == "body" else it.text for it in self.tagged)


def entries_of(lines: list[TaggedLine]) -> list[ParsedEntry]:
    entries: list[ParsedEntry] = []
    was_opened = False
    for line in lines:
        if line.line.is_header and line.kind != "section":
            was_opened = line.part == "first" and line.kind == "experience"
            continue
        if not entries or was_opened or _opens_entry(line, entries[-1]):
            entries.append(ParsedEntry(line.kind, []))
        was_opened = False
        is_field = line.part == "head" and split_label(line.text)[0] not in ("", *_HEAD_FIELDS)
        entries[-1].tagged.append(replace(line, part="body") if is_field else line)
    for entry in entries:
        entry.kind = _kind_of_experience(entry) if entry.kind == "experience" else entry.kind
    _nest(entries)
    return entries


def _kind_of_experience(entry: ParsedEntry) -> str:
    kind, name = str(_likeliest(entry.tagged[:4], "kind")), " ".join(line.text for line in entry.head)
    is_work = has("piece_of_work", name) and not any(has(cue, name) for cue in ("role", "field", "organisation"))
    return "project" if kind == "job" and is_work else kind


def _opens_entry(line: TaggedLine, current: ParsedEntry) -> bool:
    first = current.tagged[0]
    if line.kind != first.kind or len(current.tagged) >= _MOST_LINES:
        return True
    # Two schools or awards that have the same heading are two, however little else parts them.
    is_alike = line.line.block.kind == "heading" and line.line.look == first.line.look and bool(current.body)
    return line.kind not in ("skill", "other") and (line.part == "first" or (is_alike and line.kind in LISTED))


def _nest(entries: list[ParsedEntry]) -> None:
    """A post lies under its employer, and a project under the last post. Past a heading, only one job is plain."""
    jobs: list[ParsedEntry] = []
    count, heading = 0, ""
    for entry in entries:
        heading = entry.lines[0] if entry.kind == "section" else heading
        if jobs and (entry.is_experience or entry.kind == "employer"):
            # A job that tells of no work itself is told by the projects after it.
            is_untold = all(label_field(block.text) for block in jobs[-1].body)
            is_told_here = is_untold and entry.kind == "project" and (not heading or section_kind(heading) == "work")
            is_under = is_told_here or bool(_likeliest(entry.tagged[:2], "under"))
            is_under &= not heading or (count == 1 and entry.kind == "project")
            entry.parent = (jobs[0] if entry.kind in JOBS else jobs[-1]) if is_under else None
        if entry.parent:
            entry.parent.has_children = True
        if entry.kind in JOBS:
            jobs, count, heading = [*jobs[: bool(entry.parent)], entry], count + 1, ""


def passages_of(entry: ParsedEntry) -> Iterator[ParsedEntry]:
    """Prose, cut at its headings. With no heading to hold them together, paragraphs tell of different things."""
    passage: list[TaggedLine] = []
    for line in entry.tagged:
        is_title = _is_title(line)
        if passage and (passage[0].part == "body" or (is_title and passage[-1].part == "body")):
            yield ParsedEntry(entry.kind, passage)
            passage = []
        passage.append(replace(line, part="head" if is_title else "body"))
    yield ParsedEntry(entry.kind, passage)


def _is_title(line: TaggedLine) -> bool:
    is_set_off = line.line.weight >= STRONG and len(line.text) < 100
    is_name = not is_sentence(line.text) and not line.text.endswith(",")  # `Dear team,` is no title.
    is_first = line.kind == "essay" and line.part == "first" and (is_question(line.text) or is_name)
    return not line.line.is_bullet and (is_set_off or is_first)


def _as_body(line: TaggedLine) -> Block:
    """Inside an entry, a short line that stands out heads a part of it."""
    block = line.line.block
    is_heading = block.kind == "paragraph" and line.line.weight >= STRONG and len(block.text) < 80
    is_heading = is_heading and not is_sentence(block.text) and not label_field(block.text) and ": " not in block.text
    return replace(block, kind="heading") if is_heading else block


def _likeliest(lines: list[TaggedLine], output: str) -> object:
    totals = sum((line.scores[output] for line in lines[1:]), lines[0].scores[output])
    return LINE_OUTPUTS[output][int(totals.argmax())]
