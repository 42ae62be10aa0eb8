"""Cutting a document at the headings of its sections."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import takewhile, zip_longest

from geode_tui.exchange.readers.lines import is_dated, is_question, is_sentence, without_number
from geode_tui.exchange.readers.names import STORY_SECTIONS, label_field, section_hint, section_kind, split_label
from geode_tui.exchange.readers.periods import find_period
from geode_tui.exchange.resume_reading.cues import has, is_role
from geode_tui.exchange.resume_reading.looks import MARKED, STRONG, ResumeLine
from geode_tui.text import lexicon
from geode_tui.text.tokens import has_hangul

_ALIKE = 0.3
"""Weights that differ by less look the same."""


@dataclass
class Section:
    kind: str
    """Empty before the first heading, and under one that says nothing of its kind."""
    weight: float = 0
    lines: list[ResumeLine] = field(default_factory=list)


class _Headings:
    """What one document's headings look like."""

    def __init__(self, lines: list[ResumeLine]) -> None:
        named = [(line, kind) for line in lines if (kind := _named_kind(line)) not in ("", "whole")]
        counts = Counter((line.text, line.weight) for line in lines)
        self.repeated = {look for look, count in counts.items() if count > 1}
        self.weights = _section_weights(lines, named)
        looks = Counter(weight for weight, _ in {(line.weight, kind) for line, kind in named if not self._recurs(line)})
        self.shared = {weight for weight, kinds in looks.items() if kinds > 3}
        """Looks that the names of many kinds of section have, though entries may have them too."""

    def _recurs(self, line: ResumeLine) -> bool:
        return (line.text, line.weight) in self.repeated

    def opens_section(self, line: ResumeLine, current: Section) -> bool:
        """기술 스택 may be a part of this project or the next section, and Leadership a skill or a section."""
        if line.weight in self.shared and not self._recurs(line) and not label_field(line.text):
            return True
        if self._is_inside_entry(line, current):
            return False
        if not current.lines and section_kind(line.text) in STORY_SECTIONS and current.kind in STORY_SECTIONS:
            return True
        if line.weight in self.weights or not current.kind or line.weight >= current.weight - _ALIKE:
            return True
        kind = section_kind(line.text)
        if current.kind == "skill" and kind != "project":
            return False
        return (line.weight >= STRONG or not self.weights) and not (
            current.kind in STORY_SECTIONS and is_role(line.text)
        )

    def _is_inside_entry(self, line: ResumeLine, current: Section) -> bool:
        recent = current.lines[-60:]
        if current.kind not in STORY_SECTIONS and (current.kind or not any(is_dated(it.text) for it in recent)):
            return False
        kind, is_label = section_kind(line.text), bool(label_field(line.text))
        if self._recurs(line) and (is_label or kind not in (*STORY_SECTIONS, "essay")):
            return bool(recent)  # Each entry has it.
        title = max((it.weight for it in recent if not it.is_bullet and not label_field(it.text)), default=0)
        is_plainer = line.weight < current.weight - _ALIKE
        if is_label and (is_plainer or line.text.endswith(":")):
            return bool(recent) and line.weight <= title
        is_unlike = line.weight not in self.weights and bool(self.weights or kind in STORY_SECTIONS)
        return is_plainer and is_unlike and line.weight < title

    def is_unlisted(self, line: ResumeLine, following: ResumeLine | None, current: Section) -> bool:
        """Whether a line that is no usual name of a section still ends the section above it."""
        is_heading = line.block.kind == "heading"
        if line.is_bullet or line.is_record or (len(line.text) > 60 and not is_heading) or is_sentence(line.text):
            return False
        if current.weight > STRONG and line.weight > max(current.weight + 1, *self.weights, 0):
            return current.kind not in STORY_SECTIONS or is_heading
        if not is_heading and (is_role(line.text) or self._recurs(line)):
            return False  # A post or a label, which may look just like a section's name.
        if is_heading and line.weight >= current.weight >= STRONG:
            # In a list of certificates, each may be set as a heading.
            has_lines = following is not None and following.weight < line.weight
            is_next = current.kind not in ("", "essay") and bool(current.lines) and _top(current) < line.weight
            return line.weight > current.weight or line.weight in self.weights or (is_next and has_lines)
        is_plain_name = not find_period(line.text) and not re.search(r"[,|:](?![^()]*\))", line.text.rstrip(":"))
        *qualifier, name = line.text.split()
        is_in_capitals = line.text.isupper() and line.weight >= STRONG and not has_hangul(line.text)
        is_kind_of_work = name.lower() == "experience" and line.weight in self.weights
        if is_plain_name and len(qualifier) == 1 and section_kind(name) and (is_in_capitals or is_kind_of_work):
            return True
        # Capitals alone also mark employers and acronyms, and an entry's title may look just like a section's.
        is_entry = (following is not None and is_dated(following.text)) or has("degree", line.text)
        is_title = line.weight < STRONG or not current.lines or is_entry
        is_plain_name |= _is_hinted(line) and has_hangul(line.text) and "|" not in line.text
        is_above_all = bool(current.kind and current.lines) and line.weight > max(_top(current), STRONG)
        is_told = (
            is_above_all or not is_title or (bool(section_hint(line.text)) and (has_hangul(line.text) or not is_entry))
        )
        return line.weight in self.weights and is_plain_name and is_told


def split_sections(lines: list[ResumeLine]) -> list[Section]:
    headings, sections = _Headings(lines), [Section("")]
    for line, following in zip_longest(lines, lines[1:]):
        current, kind = sections[-1], _named_kind(line)
        if kind and headings.opens_section(line, current):
            is_part = line.weight < current.weight and line.weight not in headings.weights and kind in STORY_SECTIONS
            weight = current.weight if is_part else line.weight
            sections.append(Section("") if kind == "whole" else Section(kind, weight))
        elif current.kind not in (*STORY_SECTIONS, "military") and (labelled := _labelled_kind(line, current)):
            sections.append(Section(labelled, current.weight, [line]))
        elif _is_question(line) and current.kind not in STORY_SECTIONS:
            sections += [Section("summary", lines=[line]), Section("essay", line.weight)]
        elif not kind and headings.is_unlisted(line, following, current):
            sections += _under_unlisted(line, following, current, line.weight in headings.weights)
        else:
            current.lines.append(line)
    return [part for section in sections for part in _apart_from_stories(section) if part.lines]


def _under_unlisted(line: ResumeLine, following: ResumeLine | None, above: Section, is_alike: bool) -> list[Section]:
    """It may name a section or an entry, so it is kept: as left over, if it heads entries or tells their kind."""
    if find_period(line.text):
        return [Section("", line.weight, [line])]
    hint = _hint(line.text).replace("whole", "")
    has_entries = following is not None and following.weight >= STRONG and not split_label(following.text)[0]
    # An employer's heading is followed by a post, and a section's by a post with its employer.
    is_alike |= (
        following is not None and is_dated(following.text) and bool(re.search(r"\w(?:,| at) [A-Z]", following.text))
    )
    is_one_word = bool(re.fullmatch("[A-Z]{5,}", line.text)) and line.block.kind != "heading"
    has_entries |= is_one_word and following is not None and not has("role", following.text)
    if (is_alike and has_entries) or (hint and not (hint == "project" and line.block.kind == "heading")):
        return [Section("summary", lines=[line]), Section(hint, line.weight)]
    return [Section("essay" if above.kind == "essay" else hint, line.weight, [line])]


def _hint(text: str) -> str:
    """Of a heading that may be misspelt."""
    words = lexicon.groups("resume.sections")
    return section_hint(text) or "".join(words[it] for it in get_close_matches(text.lower(), words, 1, 0.88))


def _top(section: Section) -> float:
    return max((line.weight for line in section.lines[-60:]), default=0)


def _apart_from_stories(section: Section) -> list[Section]:
    """What a section holds counts for more than its heading, or than a heading that was missed."""
    if section.kind == "education":
        return _with_course_projects(section)
    if section.kind in STORY_SECTIONS:
        prose = [line.text for line in section.lines if len(line.text) > 100 and not line.is_bullet]
        is_essay = has("first_person", " ".join(prose)) and not any(is_dated(line.text) for line in section.lines)
        return [replace(section, kind="essay") if is_essay and len(prose) * 3 > len(section.lines) else section]
    start = next(_job_starts(section.lines), None) if section.kind not in ("", "essay", "military") else None
    return (
        [section]
        if start is None
        else [replace(section, lines=section.lines[:start]), Section("", 0, section.lines[start:])]
    )


def _job_starts(lines: list[ResumeLine]) -> Iterator[int]:
    """Where a few plain lines give a post and its dates, above a list of what was done there."""
    for at, (above, first, second) in enumerate(zip(lines, lines[1:], lines[2:], strict=False)):
        if first.is_bullet and second.is_bullet and not above.is_bullet:
            head = list(takewhile(lambda it: not it.is_bullet, reversed(lines[max(0, at - 2) : at + 1])))
            head = head[: max(range(len(head)), key=lambda index: (head[index].weight, index)) + 1]
            text = " | ".join(line.text for line in head)
            is_earned = any(has(cue, text) for cue in ("award", "certificate", "course"))
            if any(is_dated(line.text) for line in head) and has("role", text) and not is_earned:
                yield at + 1 - len(head)


def _with_course_projects(section: Section) -> list[Section]:
    """A course may list the projects that were made in it, each with lines of its own."""
    course, projects = replace(section, lines=[]), Section("project")
    depth = 0
    for line, following in zip_longest(section.lines, section.lines[1:]):
        if not line.is_bullet or line.block.level <= depth or not depth:
            has_lines = (
                line.is_bullet and following and following.is_bullet and following.block.level > line.block.level
            )
            depth = line.block.level if has_lines and section_hint(line.text) == "project" else 0
        (projects if depth else course).lines.append(line)
    return [course, projects]


def _named_kind(line: ResumeLine) -> str:
    kind = "" if line.is_bullet or line.is_record else section_kind(line.text)
    return "" if kind and all(split_label(line.text)) else kind


def _section_weights(lines: list[ResumeLine], named: list[tuple[ResumeLine, str]]) -> set[float]:
    """The looks that this document keeps for its sections: most lines that have one are sections' names."""
    short = [line for line in lines if not line.is_bullet and len(line.text) < 60]
    alike = Counter(line.weight for line in short)
    # A name with a gloss or an unlisted word in it counts for half.
    hinted = Counter(line.weight for line in short if _is_hinted(line) and not _named_kind(line))
    kinds: dict[float, list[str]] = {weight: [] for weight, count in hinted.items() if count > 1 and weight > 2}
    for line, kind in named:
        kinds.setdefault(line.weight, []).append(kind)
    top = max((line.weight for line, _ in named), default=0)
    return {
        weight
        for weight, found in kinds.items()
        if weight > 0
        and len(found) * 2 + hinted[weight] >= alike[weight] + bool(found)
        and (weight == top or len(set(found)) > 2 or (2 < weight < MARKED and weight + 1.5 > top))
    }


def _is_hinted(line: ResumeLine) -> bool:
    return bool(section_hint(line.text)) and not find_period(line.text) and not is_role(line.text)


def _labelled_kind(line: ResumeLine, current: Section) -> str:
    """A form needs no heading above `프로젝트명: 자리요` or `회사명: 물결`."""
    if (
        not current.kind
        and current.weight
        and len(current.lines) < 5
        and any(is_dated(it.text) for it in current.lines)
    ):
        return ""  # It is a field of the entry that has just begun.
    field, name = split_label(line.text)
    if name and field == "title" and section_hint(line.text.removesuffix(name)) == "project":
        return "project"
    return "work" if name and field == "employer" and has("workplace", line.text.removesuffix(name)) else ""


def _is_question(line: ResumeLine) -> bool:
    is_marked = line.weight >= STRONG or without_number(line.text) != line.text
    return is_marked and not line.is_bullet and len(line.text) < 500 and is_question(line.text)
