"""The lines that name an entry, sorted into its title, employer, role, period and tools."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from geode_tui.exchange.readers.lines import is_dated, is_sentence, without_number
from geode_tui.exchange.readers.names import section_hint, section_kind, split_label
from geode_tui.exchange.readers.periods import find_period, is_duration, split_period
from geode_tui.exchange.resume_reading.cues import (
    has,
    is_link,
    is_part_played,
    is_place,
    is_role,
    split_place,
)
from geode_tui.exchange.resume_reading.rules.entries import Entry
from geode_tui.exchange.resume_reading.rules.posts import EDGES, SEPARATOR, names_role, pieces_of, post_title, read_post
from geode_tui.exchange.resume_reading.tools import is_tool_list, listed_tools

_DECORATION = re.compile(r"[\U0001F000-\U0001FAFF☀-➿\ufe0f\u200d\ufffd\ue000-\uf8ff]|https?://\S+")
_LONGEST_NAME = 60
_MOST_EMPLOYER_WORDS = 6
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_ENCLOSING = ("[]", "<>", "【】", "〈〉", "《》", "“”", '""')
_DASH = re.compile(r"( [–—-] (?![^()]*\)))")
_LENGTH_AT_END = re.compile(r"(?<=\S) (?:[총약] ?)?(?:\d\d?년 ?)?\d\d?(?:개월|년)(?:$| - )")
_PRODUCT = re.compile(r"\S+: [a-z]+ \S+ \S")  # Its name, and then what it is.
_CELL = re.compile(r"\s*[|│｜]\s*| [·•] (?![^()]*\))")


@dataclass
class Head:
    title: str = ""
    employer: str = ""
    role: str = ""
    period: str = ""
    is_post: bool = False
    """It names a job or an office, and not a piece of work done in one."""
    technologies: list[str] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Whatever else it says."""


def read_head(entry: Entry) -> Head:
    if entry.section == "essay":
        title, *notes = [*_cells(entry, Head())] or [""]
        return Head(title=title, notes=notes)
    head = Head()
    cells = list(_cells(entry, head))
    outer = read_head(entry.parent) if entry.parent else Head()
    outer = Head() if section_kind(outer.employer) else outer  # `Career (2019 - 2024)` names no employer.
    # Under a job that is named in full, a name with a role beside it is a project's.
    is_project = bool(cells and outer.role and outer.period) and not is_role(cells[0]) and len(cells) > 1
    is_under_post = outer.is_post and bool(outer.employer) and (is_project or not names_role(cells))
    if not head.title and not is_under_post and _is_post(entry, cells, head):
        _read_post(entry, cells, head)
    else:
        _read_project(cells, head, is_at_work=entry.section == "work" and not outer.employer)
    is_employers = (
        bool(outer.period) or has("organisation", outer.employer) or not head.period or entry.section == "work"
    )
    if head.is_post and (not head.employer or (head.role and outer.employer and not outer.role and is_employers)):
        # Under an employer's own heading, a name beside the post is a team's.
        head.notes += filter(None, [head.employer])
        head.employer = outer.employer or (_employer_above(entry) if len(entry.head) == 1 else "")
    elif outer.is_post and not head.is_post:
        head.employer, head.role = head.employer or outer.employer, head.role or outer.role
        head.period = head.period or outer.period
    if head.is_post and head.role and not head.employer:
        head.employer = _employer_below(entry)
    if not head.title and (head.is_post or entry.head):
        head.title = post_title(head.employer, head.role)
    return head


def _cells(entry: Entry, head: Head) -> Iterator[str]:
    """Fills in what is labelled or plain to see, and gives the rest."""
    for number, line in enumerate(entry.head):
        name, text = split_label(line)
        period, rest = split_period(text)
        if period and is_duration(head.period):  # The dates say more than how long it took.
            head.notes.append(head.period)
            head.period = ""
        if name == "period":
            head.period = " ~ ".join(filter(None, (head.period, period or text)))
            head.notes += [rest] if period and rest else []
            continue
        if not head.period or not rest or is_place(rest) or (is_dated(text) and "|" in text):
            head.period, text = ", ".join(filter(None, (head.period, period))), rest
        text = _LENGTH_AT_END.sub(" ", text).strip()
        text = text[1:-1] if text[:1] + text[-1:] == "()" and _is_balanced(text[1:-1]) else text
        text = _without_asides(_DECORATION.sub("", _closed(without_number(text))), head)
        if name == "title" and is_sentence(text):
            head.notes.append(text)
            continue
        if name == "my_role" and find_period(text):  # The posts that were held, each with its dates.
            head.notes.append(text)
            text = next(filter(is_role, pieces_of(split_period(text)[1].partition(" | ")[0])), "")
        if name in ("title", "employer", "my_role"):
            setattr(head, name.removeprefix("my_"), text)
            continue
        cells = [cell for whole in _CELL.split(text) if (cell := whole.strip(EDGES))]
        for index, whole in enumerate(cells):
            is_first = number == index == 0
            cell, place = split_place(whole)
            head.places += filter(None, [place])
            # A tool's name may be an employer's or a project's, but not a list of them.
            is_tools = (not is_first or ("," in cell and len(cells) > 1)) and is_tool_list(cell)
            is_tools &= not (is_first and entry.section == "work" and len(cells) == 2 and is_role(cells[1]))
            if (not is_first or ("," in cell and len(cells) > 1)) and is_place(cell):
                head.places.append(cell)
            elif is_link(cell) or is_duration(cell) or not any(map(str.isalpha, cell)):
                continue
            elif is_tools or (number and len(cells) > 2 and is_tool_list(text) and cell.isascii()):
                head.technologies += listed_tools(cell)
            elif has("beside_dates", cell.strip("()")):
                head.notes.append(cell)
            else:
                yield cell[1:-1].strip() if cell[0] + cell[-1] in _ENCLOSING and _is_balanced(cell[1:-1]) else cell


def _closed(text: str) -> str:
    """The dates may have taken a bracket's end with them."""
    return text.replace(" (", " | ", 1) if text.count("(") == text.count(")") + 1 == 1 else text


def _is_balanced(text: str) -> bool:
    """Not the inside of `[a] and [b]`."""
    return not re.match(r"[^(\[]*[)\]]", text)


def _without_asides(text: str, head: Head) -> str:
    """Brackets that hold a link, a place, a length of time or the tools."""

    def sort(found: re.Match[str]) -> str:
        if is_tool_list(found[1]) and found.start():
            head.technologies += listed_tools(found[1])
        elif found[1].strip() and not any(test(found[1]) for test in (is_link, is_place, is_duration)):
            return found[0]
        return ""

    return " ".join(_BRACKETS.sub(sort, text).split())


def _is_post(entry: Entry, cells: list[str], head: Head) -> bool:
    if not cells:
        return bool(head.employer or head.role)
    if (has("projects", cells[0]) and not head.period) or (_PRODUCT.match(cells[0]) and not names_role(cells[1:])):
        return False
    if entry.section == "project":
        return entry.has_children and (has("organisation", cells[0]) or (bool(head.period) and names_role(cells)))
    is_named = has("organisation", cells[0]) or (names_role(cells) and not has("program", cells[-1]))
    if not is_named and (_is_under_projects(entry) or (not names_role(cells) and _has_project_labels(entry))):
        return False
    if entry.section != "work" or has("piece_of_work", cells[0]):
        is_employer = entry.has_children and has("organisation", cells[0])
        return is_role(cells[0]) or (entry.section != "work" and (is_employer or names_role(cells)))
    is_short = len(SEPARATOR.split(cells[0])[0].split()) <= _MOST_EMPLOYER_WORDS
    is_employer = has("organisation", cells[0]) or (bool(head.period) and is_short)
    return is_employer or bool(head.role) or entry.has_children or names_role(cells)


def _is_under_projects(entry: Entry) -> bool:
    """A heading of the writer's own wording may say that projects follow."""
    group = entry.parent
    return bool(group and not group.is_dated and not entry.has_children and has("projects", group.head[0]))


def _has_project_labels(entry: Entry) -> bool:
    """`프로젝트 기간` or the size of its team, which nobody gives for an employer."""
    labels = ((split_label(text)[0], text.partition(":")[0]) for text in entry.lines)
    return not entry.has_children and any(
        name == "team_scope" or (name in ("period", "situation") and section_hint(label) == "project")
        for name, label in labels
    )


def _read_post(entry: Entry, cells: list[str], head: Head) -> None:
    post = read_post(cells, head.role)
    if not post.role and (at := _place_of_role(entry, cells)) is not None:
        post = read_post(cells[:at] + cells[at + 1 :], cells[at])
    if not post.names and not head.employer and head.places and head.places[0].count(",") == 1:
        post.names.append(head.places.pop(0).partition(",")[0])  # `Elm Foods, BC` looks like a town.
    head.is_post, head.role = True, post.role
    head.places += post.places
    if not head.employer and post.names:
        head.employer = post.names.pop(0)
    if not head.role and post.names and len(post.names[0].split()) <= 4 and not has("department", post.names[0]):
        head.title = f"{head.employer}, {post.names[0]}"
    head.notes += post.names


def _place_of_role(entry: Entry, cells: list[str]) -> int | None:
    """A post with no listed word in its name stands where the entries around it have theirs."""
    others = [*entry.earlier[:2], entry.following] if len(cells) > 1 else []
    alike = (list(_cells(it, Head())) for it in others if it and it.weight == entry.weight)
    places = {at for names in alike if len(names) == len(cells) for at, name in enumerate(names) if names_role([name])}
    at = places.pop() if len(places) == 1 else None
    return at if at is not None and len(cells[at].split()) <= 5 and not has("organisation", cells[at]) else None


def _read_project(cells: list[str], head: Head, *, is_at_work: bool) -> None:
    if not head.title and cells:
        is_role_first = is_role(cells[0]) and not has("program", cells[0]) and len(pieces_of(cells[0])) == 1
        head.role = head.role or cells[0] * is_role_first
        # The post or the kind of project may stand before its name.
        is_unnamed = (is_role_first or has("generic_title", cells[0])) and len(cells) > 1 and not is_role(cells[1])
        head.notes += [cells.pop(0)] if is_unnamed else []
        head.title = cells.pop(0)
        head.title = post_title(head.title, head.role) if is_unnamed and is_role_first else head.title
        name, *rest = [head.title] if is_unnamed else _at_first_break(head.title)
        if rest and "@" in rest[0] and not head.employer:
            head.title, head.employer = name, rest[1]
        elif rest and not head.role and is_role(name) and (" " not in name or not has("program", name)):
            head.role, head.title = name, rest[1]
        elif rest and _is_aside(name, *rest):
            head.title, cells = name, [rest[1], *cells]
    for cell in cells:
        role = next(filter(is_part_played, pieces_of(cell)), "")
        if role and not head.role:
            head.role = role
            head.notes += [cell] * (role != cell)
        elif is_tool_list(cell):
            head.technologies += listed_tools(cell)
        elif not head.employer and (is_at_work or has("organisation", cell)) and len(cell.split()) <= 4:
            head.employer = cell
        else:
            head.notes.append(cell)


def _at_first_break(title: str) -> list[str]:
    """The name, the separator and the rest. A long name may have commas of its own before a dash."""
    parts = _DASH.split(title, maxsplit=1) if len(title) > _LONGEST_NAME else []
    return parts if len(parts) > 1 else SEPARATOR.split(title, maxsplit=1)


def _is_aside(name: str, separator: str, rest: str) -> bool:
    """What follows a project's name is no part of its title, unless it is a short subtitle."""
    is_host = separator in (", ", " at ") and has("organisation", rest) and len(name.split()) > 1
    is_described = re.match(r"(?:an?|is|the) ", rest) or (
        len(name + rest) > _LONGEST_NAME and separator not in (", ", "–")
    )
    return is_tool_list(rest) or is_part_played(rest) or has("team_size", rest) or is_host or bool(is_described)


def _employer_below(entry: Entry) -> str:
    """The line under a post and its dates may name the employer, and then run on."""
    first = next((block.text for block in entry.body[:1] if block.kind == "paragraph"), "")
    name = SEPARATOR.split(first.partition(" | ")[0])[0]
    return name if len(name.split()) <= 8 and has("organisation", name) and name.istitle() else ""


def _employer_above(entry: Entry) -> str:
    """A second post at one employer does not name it again."""
    above = next((it for it in entry.earlier if len(it.head) > 1), None)
    if above is None or has("role", above.head[0]):
        return ""
    return next(iter(read_post(list(_cells(above, Head()))).names), "")
