"""The entries of one section are laid out alike, so what repeats shows where they begin when no line stands out."""

import re
from dataclasses import replace
from itertools import pairwise

from geode_tui.exchange.readers.lines import LONGEST_TITLE, is_dated, is_sentence, without_number
from geode_tui.exchange.readers.names import STORY_SECTIONS, label_field, split_label
from geode_tui.exchange.readers.periods import find_period, is_duration
from geode_tui.exchange.resume_reading.cues import has, is_link, is_only_dates
from geode_tui.exchange.resume_reading.looks import STRONG, ResumeLine
from geode_tui.exchange.resume_reading.rules.sections import Section
from geode_tui.text.sentence.dates import read_period

_NAME_THEN_TEXT = re.compile(r"([^:.!?]{2,60}|\S+)(?: ?: | [–—-] )\S+ \S+ .+")
_PROJECT_FACTS = ("technologies", "period", "team_scope")


def marked_series(section: Section) -> list[ResumeLine]:
    lines = list(section.lines)
    if section.kind in STORY_SECTIONS and lines:
        for mark in (_dates_on_two_lines, _named_paragraphs, _names_above_dates, _like_the_first, _listed_projects):
            mark(lines)
    return lines


def _dates_on_two_lines(lines: list[ResumeLine]) -> None:
    """A narrow margin has the start beside the post, and the end beside the employer on the next line."""
    dates = [_leading_date(line) for line in lines]
    for at, (start, end) in enumerate(pairwise(dates)):
        is_pair = start and end and not any([*dates[max(at - 1, 0) : at], *dates[at + 2 : at + 3]])
        if not is_pair or lines[at + 1].block.is_apart:
            continue
        first, last = read_period(start), read_period(end)
        post, employer = lines[at].text.removeprefix(start), lines[at + 1].text.removeprefix(end).lstrip(" |")
        if first and last and first.first < last.first and employer and has("role", post) != has("role", employer):
            text = f"{start} – {end} | {post.lstrip(' |–—-')}"
            lines[at] = replace(lines[at], block=replace(lines[at].block, text=text), opens=True)
            lines[at + 1] = replace(lines[at + 1], block=replace(lines[at + 1].block, text=employer), continues=True)


def _leading_date(line: ResumeLine) -> str:
    """A month of a year, and no range."""
    found = None if line.is_bullet or line.is_record else find_period(line.text)
    period = read_period(found[0]) if found and not found.start() else None
    return found[0] if found and period and period.months == 1 else ""


def _named_paragraphs(lines: list[ResumeLine]) -> None:
    """`1. Sockbox: a toy database` and the like are a list without its bullets."""
    count = next((at for at, line in enumerate(lines) if not _is_named_paragraph(line)), len(lines))
    if count < 2:
        return
    for at, line in enumerate(lines[:count]):
        lines[at] = replace(line, block=replace(line.block, kind="bullet", level=1, text=without_number(line.text)))
    lines[count : count + 1] = [replace(it, opens=_is_dated_head(it)) for it in lines[count : count + 1]]


def _is_named_paragraph(line: ResumeLine) -> bool:
    found = _NAME_THEN_TEXT.fullmatch(without_number(line.text))
    is_plain = line.block.kind == "paragraph" and not is_dated(line.text) and not split_label(line.text)[0]
    return is_plain and found is not None and len(found[1].split()) <= 7 and "|" not in line.text


def _names_above_dates(lines: list[ResumeLine]) -> None:
    """The first entry has a name on the line above its post and dates, so the others have too."""
    if len(lines) < 4 or not _may_name(lines[0]) or is_dated(lines[0].text) or not _is_dated_head(lines[1]):
        return
    name, dated = lines[:2]
    starts = [
        at
        for at, (above, line) in enumerate(pairwise(lines))
        if (above.look, line.look) == (name.look, dated.look)
        and _may_name(above)
        and not is_dated(above.text)
        and _is_dated_head(line)
    ]
    # A line that stands well above the dated one may head several, as an employer does its projects.
    if len(starts) > 1 and (name.weight <= dated.weight or is_only_dates(dated.text)):
        for at in starts:
            lines[at] = replace(lines[at], opens=True, weight=max(name.weight, dated.weight))
            lines[at + 1] = replace(lines[at + 1], continues=True)


def _is_dated_head(line: ResumeLine) -> bool:
    return not line.is_bullet and not line.is_record and is_dated(line.text)


def _may_name(line: ResumeLine, longest: int = LONGEST_TITLE) -> bool:
    text = line.text
    is_label = label_field(text) or split_label(text)[0] or text.endswith(":")
    return not (line.is_bullet or line.is_record or is_label or is_sentence(text) or len(text) > longest)


def _like_the_first(lines: list[ResumeLine]) -> None:
    """A section's first line names an entry, however long it is, and so does each line of the same make."""
    makes = [_make(line, below) for line, below in pairwise(lines)]
    if not makes or not makes[0] or lines[0].opens:
        return
    starts = [at for at, make in enumerate(makes) if make == makes[0]]
    if len(starts) > 1 and ("numbered" in makes[0] or all(second - first > 1 for first, second in pairwise(starts))):
        for at in starts:
            lines[at] = replace(lines[at], opens=not lines[at].continues)


def _make(line: ResumeLine, below: ResumeLine) -> tuple[object, ...]:
    """Empty for a line that has nothing to tell it from running text."""
    if line.weight >= STRONG and not line.is_bullet and not line.is_record:
        is_dated_here = find_period(line.text) is not None
        is_head = (is_dated_here and below.is_bullet) or is_only_dates(below.text)
        return (line.look, is_dated_here) if is_head and not split_label(line.text)[0] else ()
    if not _may_name(line, 3 * LONGEST_TITLE) or (is_link(line.text) and "|" not in line.text):
        return ()
    marks = (is_dated(line.text), " | " in line.text, without_number(line.text) != line.text)
    if marks[2] and len(line.text) <= LONGEST_TITLE:
        return line.look, "numbered"
    is_told = below.is_bullet or is_sentence(below.text)
    return (line.look, *marks, below.is_bullet) if is_told and (any(marks) or below.is_bullet) else ()


def _listed_projects(lines: list[ResumeLine]) -> None:
    """Among a job's bullets, those that each have their own tools, team or length of time are its projects."""
    named = [at for at, line in enumerate(lines[:-1]) if _has_project_facts(line, lines[at + 1 : at + 4])]
    for at in named if len(named) > 1 else ():
        lines[at] = replace(lines[at], opens=True)


def _has_project_facts(line: ResumeLine, following: list[ResumeLine]) -> bool:
    if not line.is_bullet or line.block.level > 1 or split_label(line.text)[0] or label_field(line.text):
        return False
    own = []
    for other in following:
        if other.is_bullet and other.block.level <= 1:
            break
        own.append(other)
    if any(it.is_bullet for it in own) and any(split_label(it.text)[0] in _PROJECT_FACTS for it in own[:2]):
        return True
    aside = re.search(r"\(([^()]+)\)$", line.text)
    is_measured = aside is not None and (is_duration(aside[1]) or has("team_size", aside[1]) or is_dated(aside[1]))
    return is_measured and line.block.bold and (bool(own) or not following[0].block.bold)
