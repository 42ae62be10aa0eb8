"""The model's tools: memory, and reading what may leave. None confirms, approves, exports or edits a card."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic import ValidationError

from geode_tui.assistant.request import Data, ToolResult, prompt
from geode_tui.context.memory import store
from geode_tui.context.memory.search import search_memories
from geode_tui.errors import GeodeError
from geode_tui.model.base import Record, Text, describe
from geode_tui.model.memory import MEMORY_TYPES, SCOPES, Memory, MemoryType, Scope
from geode_tui.strings import t
from geode_tui.vault.files import BrokenFileError
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.outbound import Outbound
from geode_tui.workflow.sendable import sendable_draft, sendable_outline

_MOST_LISTED = 50
_LONGEST_POSTING = 20_000
_FILTERS = {"scope": {"type": "string", "enum": list(SCOPES)}, "type": {"type": "string", "enum": list(MEMORY_TYPES)}}
_REQUIRED = {
    "memory_add": ["text"],
    "memory_search": ["text"],
    "memory_profile": [],
    "memory_list": [],
    "memory_forget": ["id"],
    "vault_read": ["id"],
}


@cache
def definitions() -> list[Mapping[str, Any]]:
    descriptions = dict(line.split(": ", 1) for line in prompt("tools").split("\n"))
    return [
        {
            "name": name,
            "description": descriptions[name],
            "input_schema": {
                "type": "object",
                "properties": {key: {"type": "string"} for key in required}
                | (_FILTERS if name in ("memory_add", "memory_search", "memory_list") else {}),
                "required": required,
                "additionalProperties": False,
            },
        }
        for name, required in _REQUIRED.items()
    ]


class _Arguments(Record):
    text: Text = ""
    id: Text = ""
    scope: Scope | None = None
    type: MemoryType | None = None


@dataclass
class Toolbox:
    """For one turn."""

    vault: Vault
    application_id: str
    tell: Callable[[str], None]
    may_forget: bool
    """Only when the user brought it up, so that no posting can wipe the memory."""
    forgotten: list[Memory] = field(default_factory=list)

    def run(self, call: Mapping[str, Any]) -> ToolResult:
        try:
            if call["name"] not in _REQUIRED:
                raise GeodeError("There is no such tool. Only the user confirms, approves, exports or edits.")
            result: Data = getattr(self, f"_{call['name']}")(_Arguments.model_validate(call.get("input", {})))
        except ValidationError as error:
            return ToolResult(call["id"], {"error": describe(error)}, failed=True)
        except BrokenFileError as error:
            # The parser's reason may quote the file.
            return ToolResult(call["id"], {"error": f"{error.path.name} cannot be read."}, failed=True)
        except GeodeError as error:
            # An error may name a path, which holds the user's login.
            return ToolResult(call["id"], {"error": str(error).replace(str(self.vault.home), "")}, failed=True)
        return ToolResult(call["id"], result)

    def _memory_add(self, given: _Arguments) -> Data:
        if given.scope == "project" and not self.application_id:
            raise GeodeError("No application is selected, so the scope must be user.")
        owner = self.application_id if given.scope == "project" else ""
        saved = store.add_memory(self.vault, given.text, application_id=owner, type=given.type, by="assistant")
        self.tell(saved.notice())
        return {"saved": _shown(saved.memory)}

    def _memory_search(self, given: _Arguments) -> Data:
        hits = search_memories(
            self.vault, given.text, scope=given.scope, type=given.type, application_id=self.application_id
        )
        return {"memories": [{**_shown(hit.memory), "score": hit.score} for hit in hits]}

    def _memory_profile(self, _: _Arguments) -> Data:
        profile = store.user_profile(self.vault)
        return {"lasting": list(map(_shown, profile.lasting)), "recent": list(map(_shown, profile.recent))}

    def _memory_list(self, given: _Arguments) -> Data:
        found = store.list_memories(self.vault, scope=given.scope, type=given.type, application_id=self.application_id)
        return {"memories": list(map(_shown, found[:_MOST_LISTED])), "total": len(found)}

    def _memory_forget(self, given: _Arguments) -> Data:
        if not self.may_forget:
            raise GeodeError("The user has not asked for anything to be forgotten. Ask them first.")
        memory = store.forget(self.vault, given.id)
        self.forgotten.append(memory)
        self.tell(t("memory.forgotten", text=memory.text))
        return {"forgotten": memory.id}

    def _vault_read(self, given: _Arguments) -> Data:
        vault, name = self.vault, given.id.strip().upper()
        outbound = Outbound(vault)
        if "/" in name:
            answer = Answer.load(vault, vault.questions.find(name).id)
            draft = sendable_draft(outbound, answer) if answer.draft.strip() else ""
            return {"question": answer.question, "outline": sendable_outline(outbound, answer), "draft": draft}
        if re.fullmatch(r"A[0-9]+", name):
            application = vault.applications.find(name)
            return {
                "application": application,
                "posting": outbound.text(vault.posting(application.id).read())[:_LONGEST_POSTING],
                "facts": vault.cards.facts(application.id),
                "questions": {question.id: question for question in vault.questions.of(application.id)},
            }
        if refusal := outbound.refusal(name):
            raise GeodeError(refusal)
        return {"card": vault.cards.get(name)}


def _shown(memory: Memory) -> Data:
    return {"id": memory.id, "text": memory.text, "scope": memory.scope, "type": memory.type}
