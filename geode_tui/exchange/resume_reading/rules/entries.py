"""Cutting a section into entries: a job, a project or an answer, each with a head that names it and a body."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from geode_tui.exchange.blocks import Block, as_text, bullet
from geode_tui.exchange.readers.lines import LONGEST_TITLE, is_dated, is_sentence, without_number
from geode_tui.exchange.readers.names import STORY_SECTIONS, label_field, section_kind, split_label
from geode_tui.exchange.readers.periods import find_period, is_duration, split_period
from geode_tui.exchange.resume_reading.cues import (
    has,
    is_link,
    is_only_dates,
    is_place,
    is_region,
    is_role,
    list_items,
    split_place,
)
from geode_tui.exchange.resume_reading.looks import STRONG, ResumeLine
from geode_tui.exchange.resume_reading.rules.posts import pieces_of
from geode_tui.exchange.resume_reading.rules.sections import Section
from geode_tui.exchange.resume_reading.rules.series import marked_series
from geode_tui.exchange.resume_reading.tools import is_tool_list, tools_in
from geode_tui.text.sentence.dates import Period, read_period
from geode_tui.text.tokens import has_hangul

HEAD_FIELDS = ("title", "employer", "place", "period", "my_role")
_MOST_HEAD_LINES = 4
MOST_BLOCKS = 80
_SEVERAL_NAMES = re.compile(r"[,|@]| (?:at|AT) | [–—-] |[가-힣] ")
_NAMED_SPAN = re.compile(r"\S+ ?기간 ?:")
_DEED = re.compile(r"[A-Z][a-z]+ed [a-z]+ ")
_NAME_THEN_TEXT = re.compile(r"(.{2,80}?)(?: ?: | [–—-] )(.{25,}|.*[가-힣].{11,}|\S+ [a-z].+)")


@dataclass
class Entry:
    section: str
    head: list[str] = field(default_factory=list)
    body: list[Block] = field(default_factory=list)
    weight: float = 0
    depth: int = 0
    """Of the bullet that opens it, if one does."""
    is_bold: bool = False
    parent: Entry | None = None
    earlier: list[Entry] = field(default_factory=list, repr=False, compare=False)
    """The few entries above it, nearest first."""
    following: Entry | None = field(default=None, repr=False, compare=False)
    has_children: bool = False
    numbers: list[int] = field(default_factory=list)
    """Of its lines."""

    @property
    def lines(self) -> list[str]:
        return [*self.head, *(block.text for block in self.body)]

    @property
    def text(self) -> str:
        return "\n".join([*self.head, *(as_text([block]) for block in self.body)])

    @property
    def dated_at(self) -> int | None:
        """Which line of the head has the dates."""
        return next((index for index, text in enumerate(self.head) if _has_dates(text)), None)

    @property
    def is_dated(self) -> bool:
        return self.dated_at is not None or any(split_label(block.text)[0] == "period" for block in self.body)

    @property
    def period(self) -> Period | None:
        return None if self.dated_at is None else read_period(split_period(self.head[self.dated_at])[0])


def split_entries(section: Section) -> list[Entry]:
    entries = [Entry(section.kind)]
    lines = marked_series(section)
    counts = Counter(line.text for line in lines)
    for index, line in enumerate(lines):
        current, following = entries[-1], lines[index + 1 : index + _MOST_HEAD_LINES]
        if line.opens:
            entries.append(_opened(line, current))
        elif line.continues:
            current.head.append(line.text)
        elif current.head and (
            _is_subheading(line, current)
            or _heads_more_duties(line, following, current)
            or ((counts[line.text] > 1 or section_kind(line.text)) and _is_own_label(line, following))
        ):
            current.body.append(replace(line.block, kind="heading"))
        elif _continues_head(line, following, current):
            current.head.append(line.text)
            current.weight = max(current.weight, line.weight) if line.weight >= STRONG else current.weight
        elif _opens_entry(line, following, current):
            entries.append(_opened(line, current))
        elif not current.head and not line.is_bullet and is_sentence(line.text):
            # With no heading to hold them together, paragraphs tell of different things.
            entries.append(Entry(section.kind, body=[line.block]))
        elif len(current.body) >= MOST_BLOCKS:
            entries.append(replace(current, body=[line.block], numbers=[]))
        else:
            current.body.append(line.block)
        entries[-1].numbers.append(line.number)
    return [entry for entry in entries if entry.lines]


def _is_subheading(line: ResumeLine, current: Entry) -> bool:
    """`Summary` under a project's name is no title, though the dates stand under it."""
    return line.block.kind == "heading" and line.weight < current.weight and section_kind(line.text) == "summary"


def _heads_more_duties(line: ResumeLine, following: list[ResumeLine], current: Entry) -> bool:
    """`Projects` under a job may lead only sentences, with no project's name among them."""
    is_in_job = current.section == "work" and current.is_dated and section_kind(line.text) == "project"
    return is_in_job and bool(following) and all(it.is_bullet and not _split_bullet(it)[0] for it in following[:2])


def _is_own_label(line: ResumeLine, following: list[ResumeLine]) -> bool:
    """What every entry has as a small heading, if it is no post or employer that comes twice."""
    is_name = has("role", line.text) or has("organisation", line.text) or is_dated(line.text)
    is_name |= without_number(line.text) != line.text and not label_field(without_number(line.text))
    is_name |= bool(following) and is_role(following[0].text) and any(is_only_dates(it.text) for it in following)
    is_heading = line.weight >= STRONG and not line.is_bullet and not line.is_record
    return is_heading and not is_name and not any(_has_dates(other.text) for other in following[:2])


def _opened(line: ResumeLine, current: Entry) -> Entry:
    # A numbered title stands under an unnumbered one that looks the same.
    weight = line.weight * (line.weight >= STRONG) - 0.1 * (without_number(line.text) != line.text)
    weight += 0.2 * (split_label(line.text)[0] == "employer")  # A form lists its projects under it.
    entry = Entry(current.section, [line.text], weight=weight, earlier=[current, *current.earlier[:3]])
    if line.is_bullet:
        entry.depth, entry.weight, entry.is_bold = line.block.level, -line.block.level, line.block.bold
        entry.head, entry.body = _split_bullet(line)
    parent: Entry | None = current
    while parent and (not parent.head or parent.weight <= entry.weight + 0.05 or line.is_record):
        parent = parent.parent
    entry.parent, current.following = parent, entry
    return entry


def _split_bullet(line: ResumeLine) -> tuple[list[str], list[Block]]:
    """A bullet that is an entry may be a name, a sentence, or both: `Chess Club (2024): ran the league`."""
    if line.block.bold and " • " in line.text:
        return [line.text], []
    period, rest = split_period(line.text)
    found = _NAME_THEN_TEXT.fullmatch(line.text) or re.fullmatch(r"(.*\)): (.+)", line.text)
    if found and period in found[1]:
        return [found[1]], [bullet(found[2])]
    is_name = (
        len(rest) <= 2 * LONGEST_TITLE if is_dated(line.text) else len(rest) <= LONGEST_TITLE and not is_sentence(rest)
    )
    return ([line.text], []) if is_name else ([], [line.block])


def _continues_head(line: ResumeLine, following: list[ResumeLine], current: Entry) -> bool:
    name, value = split_label(line.text)
    # A form may give the department before the dates.
    is_form = name == "period" and current.dated_at is None and all(_is_labelled(it.text) for it in current.body)
    if not current.head or line.is_record or (current.depth and line.block.kind == "heading"):
        return False
    is_group = current.section == "work" and current.dated_at is None and has("projects", current.head[-1])
    is_group |= line.block.kind == "heading" and section_kind(current.head[-1]) in STORY_SECTIONS
    is_group |= _is_first_of_group(line, following, current)
    if (current.body and not is_form) or (is_group and line.weight >= STRONG and not is_only_dates(line.text)):
        return False
    if name in HEAD_FIELDS and value:
        is_repeated = name != "period" and any(split_label(text)[0] == name for text in current.head)
        is_name = is_role(value) or len(value) <= (30 if name == "my_role" else LONGEST_TITLE)
        return is_name and not is_sentence(value) and not is_repeated
    if is_duration(line.text) and not line.is_bullet:
        return True
    if line.is_bullet:
        is_name = len(line.text) <= 30 and (has_hangul(line.text) or line.text.istitle())
        is_wanted = has("department", line.text) or (is_role(line.text) and not _has_role(current))
        is_post = current.section == "work" and is_name and is_wanted
        is_after_dates = len(current.head) == 1 and is_only_dates(current.head[0]) and line.block.bold
        is_dateline = is_only_dates(line.text) or (is_dated(line.text) and _is_tools(split_period(line.text)[1]))
        return is_post or is_after_dates or (current.dated_at is None and is_dateline)
    if current.dated_at is None and current.section in STORY_SECTIONS and _ends_head(line, following):
        return True
    if not _is_title(line) or current.section in ("essay", "summary"):
        return False
    if len(current.head) >= _MOST_HEAD_LINES or without_number(line.text) != line.text:
        return False
    if current.depth and current.dated_at is not None and len(line.text) > 30 and has_hangul(line.text):
        return False
    if current.dated_at is not None:
        is_second_season = current.dated_at > 0 and is_only_dates(line.text)
        is_under_dates = len(current.head) == 1 and not _has_dates(line.text)
        if is_only_dates(current.head[-1]) and (is_second_season or is_under_dates):
            return True
        is_employer_with_dates = _has_role(current) and not _is_named(current) and not has("role", line.text)
        if _has_dates(line.text) and is_employer_with_dates and line.weight < STRONG <= current.weight:
            return True
        if _has_dates(line.text) or (_dates_follow(following) and (current.dated_at or not is_role(line.text))):
            return False
    return _is_subtitle(line, current) if line.weight >= STRONG else _is_plain_subtitle(line, following, current)


def _is_first_of_group(line: ResumeLine, following: list[ResumeLine], current: Entry) -> bool:
    """Of two headings alike, the second is the entry's if it has a subtitle of its own."""
    is_alike = line.block.kind == "heading" and line.weight == current.weight and len(current.head) == 1
    if not is_alike or current.is_dated or _has_role(current) or has("role", line.text) or is_dated(line.text):
        return False
    return any(it.block.kind == "heading" and it.weight < line.weight and not is_dated(it.text) for it in following[:1])


def _ends_head(line: ResumeLine, following: list[ResumeLine]) -> bool:
    """The place or the site, and the dates under it, may be set as headings like the names before them."""
    is_where = is_place(line.text) or re.fullmatch(r"[a-z\d-]+\.[a-z]{2,}", line.text) is not None
    return line.block.kind == "heading" and (is_only_dates(line.text) or (is_where and _dates_follow(following)))


def _is_subtitle(line: ResumeLine, current: Entry) -> bool:
    """In bold under a title stands its role or its dates, or else the first of its projects."""
    # Capitals alone do not raise a post above its employer, whose dates may be in small letters.
    if line.weight - 0.25 * is_role(line.text) > current.weight >= STRONG:
        return False
    if is_only_dates(line.text) or (has("role", line.text) and not _has_role(current)):
        return True
    is_next = line.block.kind == "heading" and line.weight == current.weight and current.dated_at is not None
    is_post = current.section in ("work", "activity") and (not is_next or _has_role(current))
    return is_post and not _is_named(current) and not has("piece_of_work", split_period(line.text)[1])


def _is_plain_subtitle(line: ResumeLine, following: list[ResumeLine], current: Entry) -> bool:
    """Once an entry has its names and dates, a short plain line is a duty that has no bullet."""
    if current.dated_at is None or is_place(line.text) or is_tool_list(line.text):
        return True
    is_wanted = not _is_named(current) or (is_role(line.text) and not _has_role(current))
    is_only_post = (
        len(current.head) == 2 and is_only_dates(current.head[1]) and all(map(is_role, pieces_of(current.head[0])))
    )
    is_wanted |= is_only_post and has("organisation", line.text)
    return is_wanted and not _dates_follow(following)


def _has_role(entry: Entry) -> bool:
    return any(has("role", text) for text in entry.head)


def _is_named(entry: Entry) -> bool:
    """Whether its head has two names already, such as the post's and the employer's."""
    names = [rest for text in entry.head if (rest := split_place(split_period(text)[1])[0]) and not is_place(rest)]
    names = [name for text in names if (name := split_place(text.partition(" | (")[0])[0]) and not is_duration(name)]
    return len(names) > 1 or (_has_role(entry) and any(_SEVERAL_NAMES.search(name) for name in names))


def _opens_entry(line: ResumeLine, following: list[ResumeLine], current: Entry) -> bool:
    name, value = split_label(line.text)
    if line.is_record:
        return True
    if name:
        is_first = not current.head or (bool(current.body) and name == split_label(current.head[0])[0])
        is_named = name in ("title", "employer") and not is_sentence(value)
        return bool(value) and (is_named or (name in HEAD_FIELDS and is_first))
    if line.is_bullet:
        return _bullet_opens_entry(line, following, current)
    if not _is_title(line):
        return False
    if current.head and _is_about_entry(line, current):
        return False
    if current.depth and current.dated_at is None and line.weight < STRONG:
        return False  # The authors, the place or the dates of the bullet above.
    if line.weight >= STRONG or (is_dated(line.text) and current.section != "essay"):
        return not is_only_dates(line.text) or any(map(find_period, current.head)) or not current.head
    return _plain_line_opens_entry(line, following, current)


def _is_about_entry(line: ResumeLine, current: Entry) -> bool:
    """Its tools or the prize that it won may be as bold as a title, and have a date."""
    is_prize = current.section == "project" and line.weight < current.weight and has("award", line.text)
    return is_prize or (len(list_items(line.text)) > 2 and is_tool_list(line.text) and "|" not in line.text)


def _plain_line_opens_entry(line: ResumeLine, following: list[ResumeLine], current: Entry) -> bool:
    """With nothing in its look to go by, a title is known by the dates or the list that come after it."""
    is_under_label = bool(current.body) and (label_field(current.body[-1].text) or current.body[-1].kind == "heading")
    is_under_label = is_under_label or (": " in line.text and _is_labelled(current.text[:40]))  # A form's next field.
    if is_under_label or current.section in ("essay", "summary") or (current.depth and not _dates_follow(following)):
        return False
    if current.body and _is_tools(line.text) and not _dates_follow(following):
        return False  # The tools that close an entry.
    if any(other.weight >= STRONG and is_dated(other.text) for other in following[:1]) and not _dates_follow(following):
        return False
    if _repeats_shape(line, following, current):
        return True
    if current.weight >= STRONG:
        return _leads_to_dates(following, current)
    is_first = not current.head and current.section in STORY_SECTIONS
    is_after_list = bool(current.body) and current.body[-1].kind == "bullet"
    # After a list, the next entry's head may be as long as the last one's.
    after = next((it for it in following[: len(current.head) if is_after_list else 1] if not _is_title(it)), None)
    leads_list = after is not None and (after.is_bullet or split_label(after.text)[0] in HEAD_FIELDS)
    return is_first or _leads_to_dates(following, current) or (leads_list and (bool(current.body) or not current.head))


def _repeats_shape(line: ResumeLine, following: list[ResumeLine], current: Entry) -> bool:
    """After one entry's text, a name that is set apart begins the next, and so does a post above its list."""
    if not following or not current.body or not line.block.is_apart or line.text.endswith(":"):
        return False
    if current.weight >= STRONG:
        return is_role(line.text) and _has_role(current) and following[0].is_bullet
    return not following[0].block.is_apart and not line.text[0].islower()


def _leads_to_dates(following: list[ResumeLine], current: Entry) -> bool:
    """Whether the dates come as many lines on as in the entry before. The entries of a section are laid out alike."""
    if current.head and is_only_dates(current.head[0]):
        return False
    if _dates_follow(following):
        return True
    wanted = current.dated_at if current.head else 1
    leading = following[: wanted or 0]
    return bool(leading) and all(map(_is_title, leading)) and is_dated(leading[-1].text)


def _bullet_opens_entry(line: ResumeLine, following: list[ResumeLine], current: Entry) -> bool:
    if label_field(line.text):
        return False
    below = next(iter(following), line)
    has_lines = below.is_bullet and below.block.level > line.block.level
    if current.is_bold and not line.block.bold and line.block.size:
        return False  # On a page, a title and its lines may have the same mark.
    if current.depth:
        # Where paragraphs stand between them, the bullets of an entry may be no deeper than its own.
        is_loose = current.dated_at is not None and any(
            it.kind != "bullet" or (it.level <= current.depth and _is_labelled(it.text)) for it in current.body
        )
        is_loose |= current.dated_at is not None and bool(current.body and current.parent) and not has_lines
        return line.block.level <= current.depth and (not is_loose or is_dated(line.text))
    if not current.head:
        return current.section in (*STORY_SECTIONS, "") and not current.body
    if not current.body and len(current.head) == 1 and section_kind(current.head[0]) == "project":
        return True
    # A project listed under its employer, with its own dates and lines.
    if has_lines and len(line.text) <= LONGEST_TITLE:
        return is_dated(line.text) or _dates_follow(following)
    is_project = is_dated(line.text) and not is_only_dates(line.text) and len(line.text) <= LONGEST_TITLE
    has_own_text = _is_labelled(below.text) or not (below.is_bullet or below.weight >= STRONG or is_dated(below.text))
    is_undated_group = not current.body and current.dated_at is None and len(current.head) == 1
    return is_project and (is_undated_group or (has_own_text and not current.body and current.section == "work"))


def _is_tools(text: str) -> bool:
    """Several, and no name before them."""
    first, *others = list_items(text) or [""]
    return (
        bool(others) and is_tool_list(", ".join([first, *others])) and (tools_in(first) == [first] or len(first) == 1)
    )


def _is_labelled(text: str) -> bool:
    return bool(split_label(text)[0])


def _is_title(line: ResumeLine) -> bool:
    text = line.text
    if line.is_bullet or label_field(text) or split_label(text)[0] or is_link(text) or has("updated", text):
        return False
    if line.weight < STRONG and section_kind(text):
        return False
    if is_dated(text):
        return not _NAMED_SPAN.match(text) and len(text) <= 2.5 * LONGEST_TITLE
    if _DEED.match(text) and len(text) > LONGEST_TITLE:
        return False
    longest = LONGEST_TITLE * (1.8 if line.weight >= STRONG or is_region(text.rpartition(", ")[2]) else 1.1)
    return len(text) <= longest and (not is_sentence(text) or (line.block.kind == "heading" and len(text) < 50))


def _dates_follow(following: list[ResumeLine]) -> bool:
    return bool(following) and is_only_dates(following[0].text)


def _has_dates(text: str) -> bool:
    return is_dated(text) or split_label(text)[0] == "period"
