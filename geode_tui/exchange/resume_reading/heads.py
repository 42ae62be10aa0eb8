"""An entry's title, employer, role, period and tools, from the tags of its words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from geode_tui.exchange.readers.lines import LONGEST_TITLE, is_dated, is_sentence
from geode_tui.exchange.readers.names import label_field, split_label
from geode_tui.exchange.readers.periods import is_duration, split_period
from geode_tui.exchange.resume_reading.cues import has, is_link, is_place, is_region, is_role
from geode_tui.exchange.resume_reading.entries import JOBS, ParsedEntry
from geode_tui.exchange.resume_reading.entry_dates import find_dates, period_of
from geode_tui.exchange.resume_reading.phrases import Piece, likeliest_phrase, overlap, text_of, tidied, with_subtitle
from geode_tui.exchange.resume_reading.rules.heads import Head as RuleHead
from geode_tui.exchange.resume_reading.rules.posts import post_title
from geode_tui.exchange.resume_reading.tagger import TaggedLine
from geode_tui.exchange.resume_reading.tools import is_tool_list, listed_tools
from geode_tui.model.finding import Span
from geode_tui.text.sentence.dates import read_period

_CELL = re.compile(r"\s*[|│｜\0]\s*| [·•] (?![^()]*\))")
_AS_ROLE = re.compile(r"(?<=\w\w)(?:으?로서?|[을를])$")
_LEAN = {"title": 2.0, "org": 2.0, "role": 5.0}
"""Towards there being such a name: the user notices a wrong one sooner than a missing one."""
_NEEDED = 12.0


@dataclass
class Head(RuleHead):
    told: list[str] = field(default_factory=list)
    """What was done, where the line that names it goes on to say so."""
    given: list[str] = field(default_factory=list)
    """The lines of the body that give these, and nothing more."""


def read_head(entry: ParsedEntry, job: Head | None) -> Head:
    """`job` is the head of its parent."""
    lines, found = entry.tagged, _find_names(entry)
    title, employer, role = (text_of(lines, found[name]) for name in ("title", "org", "role"))
    role = "" if is_region(role) else _AS_ROLE.sub("", role)
    head = Head(title, employer, role, period_of(lines, found["dates"]), entry.kind in JOBS or not title)
    for at, line in enumerate(lines):
        spans = [piece.span for pieces in found.values() for piece in pieces if piece.line == at]
        if line.part != "body":
            _sort_rest(line, spans, head)
        elif spans and not any(_cells(line.text, spans)):
            head.given.append(line.text)
    if job:
        _inherit(head, job)
    if head.is_post and (employer or role):
        whole = post_title(head.employer, head.role)
        head.title = whole if title in whole or (head.employer and head.role) else title
    elif title and title == role and entry.kind == "activity":
        head.title = post_title(head.employer, role)
    if not head.title and head.notes and len(head.notes[0]) <= LONGEST_TITLE and not is_sentence(head.notes[0]):
        head.title = head.notes.pop(0)
    return head


def essay_head(entry: ParsedEntry) -> Head:
    """An answer's own subheading names it better than the question above that."""
    return Head(title=tidied(entry.head[-1].text) if entry.head else "")


def _find_names(entry: ParsedEntry) -> dict[str, list[Piece]]:
    lines, dates = entry.tagged, find_dates(entry.tagged)
    org, role = (likeliest_phrase(lines, name, _LEAN[name], dates) for name in ("org", "role"))
    if is_region(text_of(lines, org)):
        org = likeliest_phrase(lines, "org", _LEAN["org"], dates + role + org)
    if role and _is_told(lines[role[0].line]) and not any(has(cue, text_of(lines, role)) for cue in ("role", "field")):
        role = []
    needs_title = entry.kind == "project" or not (org or (entry.kind in JOBS and role))
    title = likeliest_phrase(lines, "title", _NEEDED if needs_title else _LEAN["title"], dates)
    if overlap(role, title + org) and not is_role(text_of(lines, role)):
        role = likeliest_phrase(lines, "role", 0, dates + title + org)
    if overlap(org, title) and entry.kind == "project":
        org = likeliest_phrase(lines, "org", 0, dates + title + role)
    return {"dates": dates, "org": org, "role": role, "title": with_subtitle(lines, title, dates + org + role)}


def _is_told(line: TaggedLine) -> bool:
    return line.part == "body" and ": " not in line.text and not split_label(line.text)[0]


def _inherit(head: Head, job: Head) -> None:
    """Wherever it stands, it is no part of a job that had ended before it or not yet begun."""
    own, outer = read_period(head.period), read_period(job.period)
    if own and outer and (own.last < outer.first or (outer.months > 1 and own.first > outer.last)):
        return
    if head.is_post and job.employer:
        # Under a post, another name is a project's. Under an employer's own heading, it is a team's.
        name = "" if head.employer in job.employer else head.employer
        if job.role and (head.title or name):
            head.title, head.is_post = head.title or name, False
        head.notes += [name] * (name not in head.title)
        head.employer = ""
    head.employer, head.role = head.employer or job.employer, head.role or job.role
    head.period = head.period or job.period


def _cells(text: str, spans: list[Span]) -> Iterator[str]:
    """What a line says besides the names at `spans`. A name inside a phrase stays there."""
    rest = list(text)
    for start, end in spans:
        rest[start:end] = "\0" * (end - start)
    value = split_label(text)[1]
    rest[: len(text) - len(value)] = "\0" * (len(text) - len(value))
    for found in re.finditer(r"[^|│｜]+", text):
        cell, left = found[0], "".join(rest[found.start() : found.end()])
        is_phrase = re.search(r"\w \0|\0 ?\w", left) and len(re.findall(r"\w+", left)) > 3
        whole = split_label(split_period(cell)[1] if is_dated(cell) else cell)[1]
        for piece in map(tidied, _CELL.split(whole if is_phrase else left)):
            if any(map(str.isalpha, piece)) and piece.lower() not in ("at", "in", "for", "as", "from", "to"):
                yield piece


def _sort_rest(line: TaggedLine, spans: list[Span], head: Head) -> None:
    for cell in _cells(line.text, spans):
        is_label = label_field(cell) and not (spans and " " in cell)
        if is_link(cell) or is_label or (is_duration(cell) and is_dated(line.text)):
            continue
        is_last = line.text.endswith(tuple(f"{mark} {cell}" for mark in ":–—-"))
        if is_place(cell):
            head.places.append(cell)
        elif is_tool_list(cell):
            head.technologies += listed_tools(cell)
        elif is_sentence(cell) or (is_last and len(cell.split()) > 2 and not split_label(line.text)[0]):
            head.told.append(cell)
        else:
            head.notes.append(cell)
