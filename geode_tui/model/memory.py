"""Something that the assistant keeps in mind between conversations. Never evidence."""

from datetime import datetime
from typing import Annotated, Literal, get_args

from pydantic import StringConstraints

from geode_tui.model.base import Record, Text

Scope = Literal["user", "project"]
SCOPES: tuple[Scope, ...] = get_args(Scope)
MemoryType = Literal["preference", "background", "goal", "decision", "feedback", "note"]
MEMORY_TYPES: tuple[MemoryType, ...] = get_args(MemoryType)
LASTING_TYPES: tuple[MemoryType, ...] = ("preference", "background", "goal")
Author = Literal["user", "assistant"]


class Memory(Record):
    id: Annotated[str, StringConstraints(pattern=r"^M[0-9]{3,9}$")]
    text: Text
    scope: Scope = "user"
    type: MemoryType = "note"
    application: Text = ""
    """The application that a `project` memory is about."""
    at: datetime | None = None
    by: Author = "user"

    def is_among(self, scope: Scope | None, type: MemoryType | None, application_id: str | None) -> bool:
        """None allows any. An `application_id`, even an empty one, leaves out other applications' memories."""
        is_elsewhere = self.scope == "project" and application_id not in (None, self.application)
        return scope in (None, self.scope) and type in (None, self.type) and not is_elsewhere
