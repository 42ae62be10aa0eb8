"""A resume in the schema of JSON Resume (jsonresume.org)."""

import json
import re
from collections.abc import Iterator
from typing import Any

from geode_tui.exchange.writers.document import link_of
from geode_tui.model.resume import Entry, Resume, SectionKind
from geode_tui.text.sentence.dates import find_dates, read_period

_PHONE = re.compile(r"[+(]?\d[\d ().-]{6,}")
_ITEM = re.compile(r", ?(?![^()]*\))")
_LONGER_THAN_A_CAREER = 1000


def json_resume(resume: Resume) -> bytes:
    data: dict[str, Any] = {"basics": _basics(resume)}
    for section in resume.sections:
        for entry in section.entries:
            for key, record in _records(section.kind, entry):
                # The schema has no place for military service, and its version 1.0 allows no more keys at the top.
                (data["basics"] if key == "military" else data).setdefault(key, []).append(_filled(record))
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()


def _basics(resume: Resume) -> dict[str, Any]:
    basics: dict[str, Any] = {"name": resume.head.name, "profiles": []}
    for contact in resume.head.contacts:
        link = link_of(contact)
        key = "email" if link.startswith("mailto:") else "phone" if _PHONE.fullmatch(contact) else ""
        if key and key not in basics:
            basics[key] = contact
        elif link:
            basics["profiles"].append({"url": link})
        else:
            place = basics.setdefault("location", {})
            place["address"] = "\n".join(filter(None, (place.get("address"), contact)))
    return _filled(basics)


def _records(kind: SectionKind, entry: Entry) -> Iterator[tuple[str, dict[str, Any]]]:
    title, organisation, detail, dates = entry.title, entry.organisation, entry.detail, _dates(entry.period)
    day = dates.get("endDate") or dates.get("startDate")
    if kind in ("employment", "activity"):
        own = [line.text for part in entry.parts if not part.title for line in part.highlights]
        key, name = ("work", "name") if kind == "employment" else ("volunteer", "organization")
        yield key, {name: organisation, "position": title, **dates, "summary": detail, "highlights": own}
        yield from (("projects", _project(part) | {"entity": organisation}) for part in entry.parts if part.title)
    elif kind == "project":
        yield "projects", _project(entry)
    elif kind == "education":
        yield "education", {"institution": organisation, "area": title, **dates, "score": detail}
    elif kind == "skill":
        group, skills = entry.skill_group()
        yield "skills", {"name": group or skills, "keywords": _ITEM.split(skills) if group else [], "level": detail}
    elif kind == "certificate":
        yield "certificates", {"name": ", ".join(filter(None, (title, detail))), "issuer": organisation, "date": day}
    elif kind == "language":
        yield "languages", {"language": title, "fluency": detail}
    elif kind == "award":
        yield "awards", {"title": title, "awarder": organisation, "date": day, "summary": detail}
    else:
        yield kind, {"organization": organisation, "position": title, **dates, "summary": detail}


def _project(story: Entry) -> dict[str, Any]:
    return {
        "name": story.title,
        "description": story.detail,
        "roles": [story.role] if story.role else [],
        **_dates(story.period),
        "highlights": [line.text for line in story.highlights],
        "keywords": story.technologies,
    }


def _dates(text: str) -> dict[str, str]:
    """No more exact than the user wrote them. A lone date is an end, since a lone start means "to this day"."""
    if not (period := read_period(text)):
        return {}
    found = find_dates(text)
    start, end = (
        f"{month // 12}-{month % 12 + 1:02}" if date.month else str(month // 12)
        for month, date in ((period.first, found[0]), (period.last, found[-1]))
    )
    if period.months > _LONGER_THAN_A_CAREER:
        return {"startDate": start}
    return {"startDate": start, "endDate": end} if len(found) > 1 else {"endDate": end}


def _filled(record: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in record.items() if value}
