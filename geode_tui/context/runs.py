"""Runs of the app, and what has changed since the last one."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from geode_tui.errors import GeodeError
from geode_tui.model.application import Moment
from geode_tui.model.base import Record, Text, fingerprint, now
from geode_tui.vault.vault import Vault

_LAYERS = ("soul", "identity", "project", "vault")
_Key = Annotated[Text, Field(pattern=f"^({'|'.join(_LAYERS)}) ")]


class Snapshot(Record):
    at: Moment
    marks: dict[_Key, tuple[Text, str]]
    """By `layer subject`: a state fit to show, such as a status, and a hash. Never the user's text."""


@dataclass(frozen=True, slots=True)
class LayerChange:
    layer: str
    subject: str
    """An ID, a file's name, or a field of `career.toml`."""
    kind: Literal["added", "removed", "changed"]
    before: str = ""
    after: str = ""


def mark_run(vault: Vault, moment: Literal["started", "ended"]) -> None:
    """Call when the app starts (off the first frame's path) and ends. It never raises, and makes no vault."""
    if not vault.exists:
        return
    with suppress(GeodeError):
        snapshot = _take(vault).model_dump(mode="json")
        if moment == "ended":
            vault.runs.remember(last=snapshot, current=None)
        else:
            # A run that was killed left only the snapshot of its start.
            stored = vault.runs.read()
            vault.runs.remember(last=stored.get("current") or stored.get("last"), current=snapshot)
        vault.profile.notice_rules()
    vault.journal.record(f"run_{moment}")


def changes_since_last_run(vault: Vault) -> tuple[datetime | None, list[LayerChange]]:
    """When the last run was, or None if there was none, and the changes in the layers' order."""
    stored = vault.runs.read()
    try:
        last = Snapshot.model_validate(stored.get("last") or stored.get("current"))
    except ValidationError:
        return None, []
    old, new = last.marks, _take(vault).marks
    changes = []
    for key in new | old:
        layer, _, subject = key.partition(" ")
        if old.get(key) != new.get(key):
            kind: Literal["added", "removed", "changed"] = (
                "added" if key not in old else "changed" if key in new else "removed"
            )
            changes.append(LayerChange(layer, subject, kind, old.get(key, ("",))[0], new.get(key, ("",))[0]))
    return last.at, sorted(changes, key=lambda change: _LAYERS.index(change.layer))


def _take(vault: Vault) -> Snapshot:
    marks = {key: (state, fingerprint(content)[:12]) for key, state, content in _contents(vault) if content}
    return Snapshot(at=now(), marks=marks)


def _contents(vault: Vault) -> Iterator[tuple[str, str, object]]:
    for layer, name in (("soul", "SOUL.md"), ("project", "PROJECT.md")):
        with suppress(GeodeError):
            yield f"{layer} {name}", "", vault.rules(name).strip()
    try:
        career = vault.career.load()
        fields = career.identity.model_dump() | career.goals.model_dump()
        yield from ((f"identity {name}", "", value) for name, value in fields.items())
    except GeodeError:
        yield "identity career.toml", "broken", True
    with suppress(GeodeError):
        yield "vault profile.toml", "", vault.profile.load().model_dump(mode="json", exclude_defaults=True)
    for card in vault.cards.shared():
        yield f"vault {card.id}", "confirmed" if card.confirmed else "unconfirmed", card.facts_hash()
    for application in vault.applications.all():
        yield f"vault {application.id}", application.status, application.model_dump_json(exclude={"last_question"})
        yield f"vault {application.id}/answers", "", vault.answers_checksum(application.id)
    with suppress(GeodeError):
        yield from ((f"vault {memory.id}", "", True) for memory in vault.memories.all())
