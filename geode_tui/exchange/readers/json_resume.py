"""JSON Resume (jsonresume.org)."""

import json
from collections.abc import Iterator
from typing import Any

from geode_tui.errors import GeodeError
from geode_tui.exchange.blocks import Block, bullet, heading, paragraph
from geode_tui.exchange.readers.source import Document
from geode_tui.strings import t

_SECTIONS = (
    "work", "volunteer", "projects", "awards", "publications", "education", "certificates", "skills", "languages",
    "military", "interests",
)  # fmt: skip
_NAMES = ("name", "company", "organization", "title", "institution", "language")
_LABELS = {
    "position": "Role",
    "roles": "Role",
    "keywords": "Technologies",
    "summary": "Overview",
    "description": "Overview",
}
_DETAILS = {
    "Company": ("entity",),
    "Degree": ("studyType", "area"),
    "Issuer": ("awarder", "issuer", "publisher"),
    "Description": ("score", "level", "fluency", "courses"),
}


def read(document: Document) -> list[Block]:
    try:
        resume = json.loads(document.markup(), strict=False)
    except json.JSONDecodeError as error:
        raise GeodeError(t("imports.bad_json", path=document.name, line=error.lineno, reason=error.msg)) from error
    if not isinstance(resume, dict) or not resume.keys() & {"basics", *_SECTIONS}:
        raise GeodeError(t("imports.not_json_resume", path=document.name))
    blocks = []
    for basics in _entries(resume.get("basics")):
        resume.setdefault("military", basics.get("military"))  # The schema allows additions only there.
        blocks += [heading(_text(basics.get("name"))), paragraph(_text(basics.get("label")))]
        if summary := _text(basics.get("summary")):
            blocks += [heading("Summary", 2), paragraph(summary)]
    for section in _SECTIONS:
        if entries := _entries(resume.get(section)):
            entries = list(map(_service, entries)) if section == "military" else entries
            blocks += [heading(section.title(), 2), *(block for entry in entries for block in _entry_blocks(entry))]
    return blocks


def _service(entry: dict[str, Any]) -> dict[str, Any]:
    """Geode's own addition to the schema. Its card is named by the rank, and not by the force."""
    rank, force = entry.get("position"), entry.get("organization")
    return entry | {"name": rank, "entity": force, "position": None} if rank else entry


def _entry_blocks(entry: dict[str, Any]) -> Iterator[Block]:
    names = (_text(entry.get(key)) for key in (*_NAMES, "position"))
    yield heading(next(filter(None, names), "?"), 3)
    start, end = _text(entry.get("startDate")), _text(entry.get("endDate"))
    if period := f"{start} ~ {end}".strip() if start else end or _text(entry.get("date") or entry.get("releaseDate")):
        yield paragraph(f"Period: {period}")
    yield from (paragraph(f"{label}: {text}") for key, label in _LABELS.items() if (text := _text(entry.get(key))))
    yield from (
        paragraph(f"{label}: {text}") for label, keys in _DETAILS.items() if (text := _text([*map(entry.get, keys)]))
    )
    highlights = entry.get("highlights")
    yield from (bullet(_text(line)) for line in (highlights if isinstance(highlights, list) else [highlights]))


def _entries(value: object) -> list[dict[str, Any]]:
    return [entry for entry in (value if isinstance(value, list) else [value]) if isinstance(entry, dict)]


def _text(value: object) -> str:
    if isinstance(value, dict | list):
        return ", ".join(filter(None, map(_text, value.values() if isinstance(value, dict) else value)))
    return "" if value is None else str(value).strip()
