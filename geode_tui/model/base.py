"""What all records share: clean text, fingerprints and confirmations."""

import hashlib
import json
import re
from collections.abc import Callable, Mapping
from datetime import date, datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

# Lone surrogates cannot be written as UTF-8, so they go with the control characters.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")

Via = Literal["app", "shell"]
"""Where the user acted. The shell cannot tell a user from an outside agent, so this is recorded and shown."""


def clean(text: str) -> str:
    """Text that is safe to show: LF line ends, and no terminal escapes."""
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n").replace("\r", "\n"))


def _as_text(value: object) -> object:
    if isinstance(value, str):
        return clean(value)
    if value is None:
        return ""
    # In a hand-edited file, `period = 2025` or an unquoted date is meant as text.
    if isinstance(value, int | float | date) and not isinstance(value, bool):
        return str(value)
    return value


def _as_list(value: object) -> object:
    if value is None or value == "":
        return []
    return [value] if isinstance(value, str) else value


Text = Annotated[str, BeforeValidator(_as_text)]
TextList = Annotated[list[Text], BeforeValidator(_as_list)]


class Record(BaseModel):
    """Immutable, so that caches and threads can share one."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    def changed(self, **fields: Any) -> Self:
        """A validated copy with `fields` replaced."""
        return self.model_validate({**self.__dict__, **fields})


def fingerprint(value: object) -> str:
    """A stable hash of JSON-like data. Approvals store these, so the recipe is part of the vault format."""
    canonical = json.dumps(value, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()[:32]


def content_hash(record: BaseModel, *, without: set[str]) -> str:
    """Defaults are left out, so a field added in a later release does not undo stored confirmations."""
    return fingerprint(record.model_dump(mode="json", exclude=without, exclude_defaults=True))


def map_texts(value: object, change: Callable[[str], str]) -> Any:
    """JSON-like data with each of its texts changed. Keys stay."""
    if isinstance(value, Mapping):
        return {key: map_texts(entry, change) for key, entry in value.items()}
    if isinstance(value, list):
        return [map_texts(entry, change) for entry in value]
    return change(value) if isinstance(value, str) else value


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def describe(error: ValidationError) -> str:
    """The first fault as `field: reason`, without the value, which may be private."""
    fault = error.errors(include_input=False)[0]
    place = ".".join(str(part) for part in fault["loc"])
    return f"{place}: {fault['msg']}" if place else fault["msg"]


class Confirmation(Record):
    """The user's word that the content with this hash is right."""

    hash: str
    at: datetime
    via: Via = "app"
