"""The earlier versions of a draft or a card: listing, comparing and restoring them."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from geode_tui.errors import GeodeError
from geode_tui.model.base import clean
from geode_tui.strings import t
from geode_tui.text.draft.notes import strip_notes
from geode_tui.text.excerpts import clipped
from geode_tui.vault import files
from geode_tui.vault.cards import KINDS
from geode_tui.vault.history import Version
from geode_tui.vault.ids import canonical_id
from geode_tui.vault.vault import Vault
from geode_tui.workflow.cards.card_text import card_lines

Piece = tuple[Literal["same", "removed", "added"], str]

_WORD = re.compile(r"\S+ ?|\s")
# Comparing takes time in the square of the length.
_MOST_COMPARED = 3_000


@dataclass(frozen=True)
class Timeline:
    vault: Vault
    subject: str
    """A question's or a card's ID."""

    @classmethod
    def find(cls, vault: Vault, name: str) -> "Timeline":
        """Also for what is broken or in the trash, as long as it has a history."""
        owner, slash, question = name.strip().upper().partition("/")
        subject = f"{canonical_id(owner)}{slash}{question}"
        if re.fullmatch(rf"[{''.join(KINDS)}][0-9]+|A[0-9]+/Q[0-9]{{1,9}}", subject) and vault.history.versions(
            subject
        ):
            return cls(vault, subject)
        if slash:
            return cls(vault, vault.questions.find(name).id)
        if subject[0] not in KINDS:
            raise GeodeError(t("safekeeping.history.bad_subject", name=name))
        return cls(vault, vault.cards.path(name).stem)

    @property
    def is_draft(self) -> bool:
        return "/" in self.subject

    def versions(self) -> list[Version]:
        """Newest first."""
        return self.vault.history.versions(self.subject)[::-1]

    def version(self, number: int) -> Version:
        for version in self.versions():
            if version.number == number:
                return version
        raise GeodeError(t("safekeeping.history.no_version", id=self.subject, number=number))

    def text_of(self, version: Version) -> str:
        """As people read it: a card is a line for each field."""
        return self._readable(version.text())

    def summary_of(self, version: Version) -> str:
        try:
            text = strip_notes(self.text_of(version))
        except files.BrokenFileError as error:
            return error.reason
        return t("safekeeping.history.summary", count=len(text), opening=clipped(text, 60))

    def current_text(self) -> str:
        if self.is_draft:
            return self.vault.draft(self.subject).read()
        if self._is_trashed():
            return ""
        return self._readable(files.read_text(self.vault.cards.path(self.subject)) or "")

    def restore(self, number: int) -> None:
        """The text that it replaces becomes a version too. No old confirmation comes back with a card."""
        with self.vault.store.lock():
            text = self.version(number).text()
            if self._is_trashed():
                raise GeodeError(t("safekeeping.history.in_trash", id=self.subject))
            if self.is_draft:
                self.vault.draft(self.subject).replace(text)
            else:
                self.vault.cards.restore(self.subject, text)
        self.vault.journal.record("version_restored", self.subject)

    def _is_trashed(self) -> bool:
        return any(item.id in (self.subject, self.subject.partition("/")[0]) for item in self.vault.trash.items())

    def _readable(self, stored: str) -> str:
        if self.is_draft:
            return clean(stored)
        try:
            card = self.vault.cards.parse(self.vault.store.root / f"{self.subject}.toml", stored)
        except files.BrokenFileError:
            return clean(stored)
        return "".join(f"{label}: {text}\n" for label, text in card_lines(card))


def compare(old: str, new: str) -> list[Piece]:
    """Word by word, since a paragraph is one long line. A very long text is compared by its lines, or as a whole."""
    before, after = next(
        (
            parts
            for split in (_WORD.findall, lambda text: text.splitlines(keepends=True))
            if max(map(len, parts := (split(old), split(new)))) <= _MOST_COMPARED
        ),
        ([old], [new]),
    )
    pieces: list[Piece] = []
    for kind, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        removed, added = "".join(before[start:end]), "".join(after[new_start:new_end])
        if kind == "equal":
            pieces.append(("same", removed))
        else:
            gap = " " if removed[-1:] == added[-1:] == " " else ""
            pieces += [("removed", removed.removesuffix(gap)), ("added", added.removesuffix(gap)), ("same", gap)]
    return [piece for piece in pieces if piece[1]]


def marked(piece: Piece) -> str:
    """As `git diff --word-diff` marks it, so that nothing is told by colour alone."""
    kind, text = piece
    return {"same": "{}", "removed": "[-{}-]", "added": "{{+{}+}}"}[kind].format(text)
