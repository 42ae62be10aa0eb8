"""Paragraphs and their `<!-- evidence: … -->` notes."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from geode_tui.model.finding import Span

NO_EVIDENCE = ("plan", "opinion")
"""Notes for a paragraph that cites nothing."""

_NOTE = re.compile(r"<!--[^\S\n]*evidence[^\S\n]*:([^<>\n]*?)-->", re.IGNORECASE)
_PARAGRAPH = re.compile(r"\S[^\n]*(?:\n[^\S\n]*\S[^\n]*)*")


@dataclass(frozen=True, slots=True)
class Note:
    span: Span
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Paragraph:
    span: Span
    notes: tuple[Note, ...]

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for note in self.notes for name in note.names))

    @property
    def cited(self) -> list[str]:
        return [name for name in self.names if name not in NO_EVIDENCE]

    @property
    def note_key(self) -> str:
        return note_key(self.names)


def note_key(names: Iterable[str]) -> str:
    """The same for all notes that name the same cards."""
    return ",".join(sorted(set(names)))


def paragraphs(draft: str) -> list[Paragraph]:
    found = []
    for block in _PARAGRAPH.finditer(draft):
        notes = tuple(Note(Span(*note.span()), _names(note[1])) for note in _NOTE.finditer(draft, *block.span()))
        found.append(Paragraph(Span(block.start(), block.start() + len(block[0].rstrip())), notes))
    return found


def paragraph_at(draft: str, offset: int) -> Paragraph | None:
    """The paragraph around `offset`, or the one before it when `offset` is in a gap."""
    return next((found for found in reversed(paragraphs(draft)) if found.span.start <= offset), None)


def cited_ids(draft: str) -> list[str]:
    return list(dict.fromkeys(name for paragraph in paragraphs(draft) for name in paragraph.cited))


def mask_notes(draft: str) -> str:
    """The draft with spaces in place of its notes, so that offsets still hold."""
    return _NOTE.sub(lambda note: " " * len(note[0]), draft)


def strip_notes(draft: str) -> str:
    """Exactly the text that export produces, and that length is counted on."""
    lines = []
    for line in draft.replace("\r\n", "\n").replace("\r", "\n").split("\n"):
        pieces = _NOTE.split(line)[::2]
        if len(pieces) == 1:
            lines.append(line.rstrip())
        elif kept := " ".join(piece.strip() for piece in pieces if piece.strip()):
            lines.append(kept)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def note_for(names: Sequence[str]) -> str:
    return f"<!-- evidence: {','.join(names)} -->"


def with_note(paragraph_text: str, names: Sequence[str]) -> str:
    """One paragraph with its notes replaced by a single one at its end, or by none."""
    bare = strip_notes(paragraph_text)
    return f"{bare} {note_for(names)}" if names else bare


def _names(listing: str) -> tuple[str, ...]:
    words = re.split(r"[\s,;]+", listing)
    return tuple(word.lower() if word.lower() in NO_EVIDENCE else word.upper() for word in words if word)
