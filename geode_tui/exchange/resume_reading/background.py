"""Background cards: jobs with their dates, and what the sections on schools, skills and the like list."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import cast

from geode_tui.exchange.readers.lines import is_sentence
from geode_tui.exchange.readers.names import label_field, split_label
from geode_tui.exchange.readers.periods import split_period
from geode_tui.exchange.resume_reading.cues import find, has, is_contact, is_place, is_role, list_items
from geode_tui.exchange.resume_reading.entries import JOBS, ParsedEntry
from geode_tui.exchange.resume_reading.heads import Head
from geode_tui.exchange.resume_reading.looks import STRONG, ResumeLine
from geode_tui.exchange.resume_reading.rules.posts import read_post
from geode_tui.exchange.resume_reading.tools import is_tool_list
from geode_tui.model.cards import Background, BackgroundKind
from geode_tui.text.tokens import has_hangul

BACKGROUND_KINDS = ("education", "skill", "certificate", "language", "award", "military")
_TOLD_BY_WORDS: tuple[BackgroundKind, ...] = ("military", "award", "certificate", "language")
_PIECE = re.compile(r"(?:, | ?• ?| · |; |(?<!\d) / )(?![^()]*\))")
_DASH = re.compile(r" [–—-] ?|— ")
_GROUP_THEN_SKILLS = re.compile(r"([^:：|,(]{1,40}?) ?(?:[:：|] ?){1,2}([^|:][^|]*)")


def employment(entry: ParsedEntry, head: Head) -> Background | None:
    """A job adds to the years worked, so a project, a course or a club must not pass for one."""
    if not entry.body and not head.employer and is_role(head.title) and has("job", head.title):
        post = read_post([head.title])  # A part-time job may be a row among activities.
        head = replace(head, employer=next(iter(post.names), ""), role=post.role, is_post=True)
    is_unpaid = has("unpaid", head.role) or has("course", head.employer) or has("club", head.employer)
    is_job = entry.kind in JOBS and not is_unpaid and entry.section != "activity" and not _is_project(entry, head)
    if not (head.is_post and head.period and (head.employer or head.role) and (is_job or has("job", head.role))):
        return None
    # What is said of a job that is only listed, or above its projects, is on no story.
    about = [*head.notes, *head.told, *(it.text for it in entry.body if it.text not in head.given)]
    detail = ", ".join(dict.fromkeys(head.places + about * (not entry.is_experience)))
    return Background(kind="employment", name=head.role, organisation=head.employer, period=head.period, detail=detail)


def _is_project(entry: ParsedEntry, head: Head) -> bool:
    """Korean employers are often named with no sign of what they are. Only a project has a team's size or code."""
    if head.role or entry.has_children or has("organisation", head.employer):
        return False
    signs = (has("team_size", it) or split_label(it)[0] == "team_scope" or "github.com/" in it for it in entry.lines)
    return has("piece_of_work", head.employer) or any(signs)


def listed_background(entry: ParsedEntry) -> tuple[list[Background], list[str]]:
    """The cards of a list of skills, or of one school, certificate or award, and the lines that are on none."""
    kind = cast("BackgroundKind", entry.kind)
    left_over = [text for text in entry.lines if is_contact(text) or split_label(text)[0] == "personal"]
    lines = [it.line for it in entry.tagged if it.text not in left_over]
    if not lines or (kind == "skill" and not any(line.is_record for line in lines)):
        return list(_skills(lines)), left_over
    groups: list[list[str]] = []
    for line in lines:
        groups += [[]] * (not groups or (line.is_record and kind == "skill"))
        groups[-1] = [*groups[-1], line.text]
    cards = [_card(_kind_of(item[0], kind), item) for group in groups for item in _items(kind, group)]
    return ([card for card in cards if card.label], left_over) if cards[0].label else ([], entry.lines)


def _skills(lines: list[ResumeLine]) -> Iterator[Background]:
    """One card for each line that names its group, and one for each run of lines under a heading."""
    group = ""
    run: list[str] = []
    for line, following in zip_longest(lines, lines[1:]):
        labelled = _GROUP_THEN_SKILLS.fullmatch(line.text)
        is_heading = not labelled and following is not None and _heads(line, following)
        if run and (labelled or is_heading):
            yield _skill(group, ", ".join(run))
            group, run = "", []
        if labelled:
            is_generic = group and label_field(labelled[1]) in ("technologies", "situation")
            yield _skill(group if is_generic else labelled[1], labelled[2])
        elif is_heading:
            group = line.text.rstrip(": ")
        else:
            run.append(line.text.replace(" | ", ", ").strip(", "))
    if run:
        yield _skill(group, ", ".join(run))


def _heads(line: ResumeLine, following: ResumeLine) -> bool:
    is_above = following.is_bullet and (not line.is_bullet or following.block.level > line.block.level)
    return len(line.text) <= 40 and "," not in line.text and (is_above or line.weight >= following.weight + STRONG)


def _skill(group: str, text: str) -> Background:
    """`Languages: Go, SQL` lists skills. `Go: three years` names one."""
    if has("language", group) or (is_tool_list(group) and not is_tool_list(text)):
        return Background(kind="language" if has("language", group) else "skill", name=group, detail=text)
    is_spoken = all(has("language", item) for item in list_items(text))
    return Background(kind="language" if is_spoken else "skill", name=f"{group}: {text}" if group else text)


def _items(kind: BackgroundKind, group: list[str]) -> list[list[str]]:
    """One line may list several: `정보처리기사 (2026.06), SQLD (2025.04), OPIc IH`."""
    is_list = kind in ("certificate", "language") and len(group) == 1 and "|" not in group[0]
    items = list_items(group[0]) if is_list else []
    is_whole = [
        bool(split_period(item)[1]) and (item.endswith(")") or has(kind, item) or has("language", item))
        for item in items
    ]
    return [[item] for item in items] if len(items) > 1 and all(is_whole) else [group]


def _kind_of(text: str, section: BackgroundKind) -> BackgroundKind:
    """Sections are often shared: 자격증 / 어학, Certificates and Awards."""
    if section == "skill":
        return next((kind for kind in ("language", "certificate") if has(kind, text)), section)
    if section in ("education", "military") or (has(section, text) and not has("language", text)):
        return section
    return next((kind for kind in ("language", *_TOLD_BY_WORDS) if has(kind, text)), section)


def _card(kind: BackgroundKind, lines: list[str]) -> Background:
    periods: list[str] = []
    named: dict[str, str] = {}
    pieces: list[str] = []
    for line in lines:
        label, text = split_label(line)
        label, text = ("", line) if label == "other" else (label, text)
        if label == "period" or not periods:
            period, text = split_period(text)
            periods += filter(None, [period])
        if label in ("title", "place", "employer") and label not in named:
            named[label] = text
        else:
            pieces += [text] if is_sentence(text) and pieces else _pieces(text, kind)
    organisation = named.get("place") or named.get("employer") or _take(pieces, "organisation", kind)
    name = named.get("title") or (_take(pieces, "degree", kind) if kind == "education" else "")
    unsorted = [piece for piece in pieces if not is_place(piece) and not has("beside_dates", piece.strip("()"))]
    if not name and unsorted:
        pieces.remove(name := unsorted.pop(0))
    # A school's name need not say that it is one.
    if kind == "education" and not organisation and unsorted and unsorted[0] in lines[0] and unsorted[0].istitle():
        pieces.remove(organisation := unsorted[0])
    return Background(
        kind=kind, name=name, organisation=organisation, period=" ~ ".join(periods), detail=", ".join(pieces)
    )


def _pieces(text: str, kind: BackgroundKind) -> Iterator[str]:
    """A dash may be part of a certificate's name. Korean runs the school and the major together."""
    is_institution = kind in ("education", "military")
    for cell in (_DASH.sub(" | ", text) if is_institution else text).split(" | "):
        for piece in [cell] if is_place(cell) else _PIECE.split(cell):
            found = find("organisation", piece) if is_institution and has_hangul(piece) else None
            end = found.end() if found and piece[found.end() : found.end() + 1] == " " else 0
            yield from filter(None, (piece[:end], piece[end:].strip(" :")))


def _take(pieces: list[str], cue: str, kind: BackgroundKind) -> str:
    """An award's name may hold its giver's, so there the first piece is the name."""
    start = 0 if kind in ("education", "military") else 1
    fitting = (at for at in range(start, len(pieces)) if has(cue, pieces[at]) and len(pieces[at].split()) < 10)
    return "" if (index := next(fitting, None)) is None else pieces.pop(index)
