"""Background cards: jobs with their dates, and what the sections on schools, skills and the like list."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import cast

from geode_tui.exchange.readers.lines import is_sentence
from geode_tui.exchange.readers.names import label_field, split_label
from geode_tui.exchange.readers.periods import find_period, split_period
from geode_tui.exchange.resume_reading.cues import find, has, is_contact, is_place, list_items
from geode_tui.exchange.resume_reading.entries import ParsedEntry
from geode_tui.exchange.resume_reading.heads import Head
from geode_tui.exchange.resume_reading.looks import STRONG, ResumeLine
from geode_tui.exchange.resume_reading.sections import ParsedSection
from geode_tui.exchange.resume_reading.tools import is_tool_list
from geode_tui.model.cards import Background, BackgroundKind
from geode_tui.text.tokens import has_hangul

BACKGROUND_SECTIONS = ("education", "skill", "certificate", "language", "award", "military")
_TOLD_BY_WORDS: tuple[BackgroundKind, ...] = ("military", "award", "certificate", "language")
_PIECE = re.compile(r"(?:, | ?• ?| · |; |(?<!\d) / )(?![^()]*\))")
_DASH = re.compile(r" [–—-] ?|— ")
_GROUP_THEN_SKILLS = re.compile(r"([^:：|,(]{1,40}?) ?(?:[:：|] ?){1,2}([^|:][^|]*)")


def background_of(entry: ParsedEntry, head: Head) -> Background | None:
    """The job that an entry names, or a certificate or an award that stands among activities."""
    if head.is_post and not head.role and has("degree", entry.text[:200]) and has("education", head.employer):
        return _card("education", entry.lines)
    if not entry.section and not head.role and all(has(cue, head.title) for cue in ("graduation", "organisation")):
        return _card("education", entry.lines)
    if head.is_post and head.period and _is_job(entry, head):
        places = ", ".join(dict.fromkeys(head.places))
        return Background(
            kind="employment", name=head.role, organisation=head.employer, period=head.period, detail=places
        )
    if entry.section == "activity" and entry.head and has("award", entry.head[0]) and _is_only_prize(entry):
        return _card("award", entry.lines)
    if (
        entry.section in ("activity", "")
        and _is_only_listed(entry)
        and not head.role
        and (head.period or entry.section)
    ):
        name = " ".join(entry.head)
        kind = next((kind for kind in _TOLD_BY_WORDS if has(kind, name)), None)
        kind = None if kind == "language" and not re.search(r"\d", name) else kind
        kind = kind or ("education" if has("course", name) or has("graduation", name) else None)
        return _card(kind, entry.lines) if kind else None
    return None


def _is_only_prize(entry: ParsedEntry) -> bool:
    """One line under it may say more of the prize, and nothing of the work."""
    return len(entry.body) < 2 and all(
        has("award", it.text) and not has("made", it.text) and len(it.text) < 50 for it in entry.body
    )


def _is_job(entry: ParsedEntry, head: Head) -> bool:
    """A job adds to the years worked, so a project, a course or a club must not pass for one."""
    if has("job", head.role):
        return True
    if (
        entry.section == "activity"
        or has("unpaid", head.role)
        or has("course", head.employer)
        or has("club", head.employer)
    ):
        return False
    is_organisation = has("organisation", head.employer)
    if entry.section == "work":
        # Korean employers are often named with no sign of what they are. Only a project has a team's size or code.
        is_project = any(has("piece_of_work", text) for text in (head.employer, *head.notes)) or any(
            has("team_size", text) or "github.com/" in text for text in entry.lines
        )
        return bool(head.role) or is_organisation or entry.has_children or (has_hangul(entry.text) and not is_project)
    return is_organisation or (entry.section == "" and bool(head.employer and head.role))


def _is_only_listed(entry: ParsedEntry) -> bool:
    """It has dates or an issuer at most, and tells nothing."""
    return not entry.has_children and all(
        split_label(block.text)[0] in ("period", "place", "other")
        or (": " in block.text and not split_label(block.text)[0] and len(block.text) < 30)
        for block in entry.body
    )


def listed_background(section: ParsedSection) -> tuple[list[Background], list[str]]:
    """The section's cards, and the lines that are on none."""
    kind = cast("BackgroundKind", section.kind)
    left_over = [it.text for it in section.lines if is_contact(it.text) or split_label(it.text)[0] == "personal"]
    private = set(left_over)
    lines = [line for line in section.lines if line.text not in private]
    is_of_skills = kind == "skill" or (kind == "language" and not any(has("language", line.text) for line in lines))
    if is_of_skills and not any(line.is_record for line in lines):
        return list(_skills(lines)), left_over
    cards: list[Background] = []
    for group in _groups(kind, lines):
        found = [_card(_kind_of(item[0], kind), item) for item in _items(kind, [line.text for line in group])]
        if not found[0].label or (is_sentence(group[0].text) and not group[0].is_bullet and not found[0].period):
            left_over += [line.text for line in group]
        elif kind == "education" and cards and not found[0].organisation and has("degree", found[0].name):
            # A second degree stands under the first one's school.
            is_under = (
                has("degree", group[0].text) and not has("degree", lines[0].text) and not has_hangul(found[0].name)
            )
            cards.append(found[0].changed(organisation=cards[-1].organisation if is_under else ""))
        else:
            cards += found
    return cards, left_over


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


def _groups(kind: BackgroundKind, lines: list[ResumeLine]) -> list[list[ResumeLine]]:
    """The lines of each school, certificate or award."""
    groups: list[list[ResumeLine]] = []
    for line in lines:
        if not groups or line.is_record or _starts_another(kind, line, groups[-1]):
            groups.append([])
        groups[-1].append(line)
    return groups


def _starts_another(kind: BackgroundKind, line: ResumeLine, group: list[ResumeLine]) -> bool:
    first = group[0]
    if line.is_bullet:
        return first.is_bullet and line.block.level <= first.block.level
    if (
        line.block.kind == first.block.kind == "heading"
        and line.block.level == first.block.level
        and kind == "military"
    ):
        return True
    if first.is_record or split_label(line.text)[0] or is_sentence(line.text):
        return line.weight >= STRONG and not split_label(line.text)[0]
    has_dates = bool(find_period(line.text)) and any(find_period(other.text) for other in group[:8])
    if line.weight >= STRONG and line.weight >= first.weight and kind != "military":
        return (
            kind != "education" or has_dates or len(group) > 1 or has("degree", line.text) == has("degree", first.text)
        )
    if kind in ("education", "military"):
        cues = ("organisation", "degree") if first.weight < STRONG else ()
        return has_dates or any(has(cue, line.text) and has(cue, first.text) for cue in cues)
    is_dateline = len(split_period(line.text)[1]) < 3 or len(split_period(first.text)[1]) < 3
    return has_dates or not (is_dateline or first.weight >= STRONG or _is_issuer(line.text))


def _is_issuer(text: str) -> bool:
    return has("organisation", text) and not any(has(kind, text) for kind in _TOLD_BY_WORDS)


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
