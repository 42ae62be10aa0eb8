"""Typing that was neither saved nor thrown away: in a form, the chat, an interview, or a draft that cannot be written.

It is kept without `<private>` parts and secrets, since the user has not yet been asked about them.
"""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, ValidationError

from geode_tui.errors import GeodeError
from geode_tui.model.base import now
from geode_tui.text.privacy.encoded_forms import PURGE_MARKS, any_spelling
from geode_tui.vault import files
from geode_tui.vault.vault import Vault

Texts = dict[str, str]
"""What each field holds, by a name of the form's choosing."""

CHOICE = "?"
"""Begins the name of a field that holds a choice, and no words of the user's."""

_MARK = re.compile("|".join(map(re.escape, PURGE_MARKS)))
_LOCK_WAIT_SECONDS = 0.5


class Typing(BaseModel, frozen=True, defer_build=True):
    title: str
    subject: str = ""
    """The ID of the record that it is about."""
    typed: Texts = {}
    """Only the fields that the user changed."""
    opening: Texts = {}
    """What the form held at first. It is kept from the start, since a purge shows here what the form must drop."""

    @property
    def text(self) -> str:
        return "\n\n".join(text for name, text in self.typed.items() if text and not name.startswith(CHOICE))


class TypingKeeper:
    """For one form, from its opening until it is saved or thrown away."""

    def __init__(self, vault: Vault, key: str, title: str, subject: str, opening: Texts) -> None:
        self._vault, self._key, self._title, self._subject = vault, key, title, subject
        self._opening = opening
        self._kept: Texts | None = None
        self._stored = _entries(vault).get(key)
        self._stamp = files.stamp(vault.unsaved.path)

    def earlier(self) -> Texts:
        """What was typed here last time, laid over the record as it is now."""
        if (stored := self._stored) is None:
            return {}
        return {
            name: _laid_over(text, stored.opening.get(name, ""), self._opening.get(name, ""))
            for name, text in stored.typed.items()
        }

    def without_purged(self, texts: Texts) -> Texts:
        """`texts`, less whatever has been purged from the vault since the last call."""
        if self._stamp == (stamp := files.stamp(self._vault.unsaved.path)):
            return texts
        before, self._stored, self._stamp = self._stored, _entries(self._vault).get(self._key), stamp
        if before and (after := self._stored):
            pairs = [(before.opening, after.opening), (before.typed, after.typed)]
            gone = {part for old, new in pairs for name in old for part in _marked_parts(old[name], new.get(name, ""))}
            for pattern in (any_spelling(part) for part in gone if part.strip() and not _MARK.fullmatch(part)):
                texts, self._opening = _scrubbed(texts, pattern), _scrubbed(self._opening, pattern)
        return texts

    def keep(self, read: Callable[[], Texts]) -> None:
        """Cheap while nothing changes. If the vault is busy or full, the next call tries again."""
        if (texts := read()) == self._kept or (texts == self._opening and not self._vault.exists):
            return
        with suppress(GeodeError), self._vault.store.lock(_LOCK_WAIT_SECONDS):
            texts = read()  # The lock may have been a purge's.
            typed = {name: _storable(text) for name, text in texts.items() if text != self._opening.get(name, "")}
            opening = {name: _storable(text) for name, text in self._opening.items() if text}
            entry = Typing(title=self._title, subject=self._subject, typed=typed, opening=opening)
            self._vault.unsaved.write({self._key: entry.model_dump() if typed or opening else None})
            self._kept, self._stored = texts, entry

    def drop(self) -> None:
        if self._stored:
            drop_typing(self._vault, self._key)


def keep_draft(vault: Vault, question_id: str, title: str, text: str) -> None:
    """For as long as its own file cannot be written. Its key is the question's ID."""
    TypingKeeper(vault, question_id, title, question_id, {}).keep(lambda: {"draft": text})


def keep_stray(vault: Vault, title: str, text: str) -> None:
    """Keys that had reached no field yet when the terminal closed."""
    TypingKeeper(vault, now().isoformat(), title, "", {}).keep(lambda: {"keys": text})


def kept_typing(vault: Vault) -> dict[str, Typing]:
    return {key: entry for key, entry in _entries(vault).items() if entry.typed}


def drop_typing(vault: Vault, key: str) -> None:
    vault.unsaved.remember(**{key: None})


def drop_typing_about(vault: Vault, record_ids: Collection[str]) -> None:
    """An application's includes its questions'. What a killed form kept without any typing goes too."""
    for key, entry in _entries(vault).items():
        if not entry.typed or any(f"{entry.subject}/".startswith(f"{name}/") for name in record_ids):
            drop_typing(vault, key)


def _entries(vault: Vault) -> dict[str, Typing]:
    entries = {}
    for key, stored in vault.unsaved.read().items():
        with suppress(ValidationError):
            entries[key] = Typing.model_validate(_from_list(*stored) if stored and isinstance(stored, list) else stored)
    return entries


def _from_list(title: Any, *texts: Any) -> dict[str, Any]:
    """The first release kept a list, and named the record only in the title."""
    named = re.search("[A-Z][0-9]{3,}", str(title))
    return {"title": title, "subject": named[0] if named else "", "typed": {str(n): it for n, it in enumerate(texts)}}


def _storable(text: str) -> str:
    from geode_tui.text.privacy.private_tags import without_private
    from geode_tui.text.privacy.sensitive import drop_sensitive

    return drop_sensitive(without_private(text, PURGE_MARKS[0]))


def _laid_over(typed: str, then: str, now: str) -> str:
    """The record's private parts come back, and lines that it has gained meanwhile stay."""
    withheld = _marked_parts(now, _storable(now))
    gained = [line for line in now.splitlines() if _storable(line) not in [*then.splitlines(), *typed.splitlines()]]
    if len(withheld) == len(_MARK.findall(typed)):
        typed = _MARK.sub(lambda _: withheld.pop(0), typed)
    return typed if _storable(now) == then else "\n".join([typed, *gained])


def _marked_parts(text: str, marked: str) -> list[str]:
    """What stands in `text` where `marked`, a copy of it, has a mark."""
    pieces = _MARK.split(marked)
    # Atomic, so that a text which is no such copy cannot make the pattern backtrack.
    middle = "".join(f"(?>(.+?){re.escape(piece)})" for piece in pieces[1:-1])
    pattern = f"{re.escape(pieces[0])}{middle}(.+){re.escape(pieces[-1])}"
    found = re.fullmatch(pattern, text, re.DOTALL) if len(pieces) > 1 else None
    return list(found.groups()) if found else []


def _scrubbed(texts: Texts, pattern: re.Pattern[str]) -> Texts:
    return {
        name: text if name.startswith(CHOICE) else pattern.sub(PURGE_MARKS[0], text) for name, text in texts.items()
    }
