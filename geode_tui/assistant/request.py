"""A request, and the one way to turn it into what is sent."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from geode_tui.vault.vault import Vault
from geode_tui.workflow.outbound import Outbound

_MAX_TOKENS = 16_000  # Thinking spends these too.

Data = Mapping[str, object]
"""Texts, numbers, lists and records, for `Outbound.data`."""


@cache
def prompt(name: str) -> str:
    return (Path(__file__).parent / "prompts" / f"{name}.txt").read_text(encoding="utf-8").strip()


@dataclass(frozen=True, slots=True)
class Echo:
    """A block of the model's own reply. Thinking is refused unless it goes back untouched."""

    block: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class ToolResult:
    call_id: str
    data: Data
    failed: bool = False


Part = str | Data | Echo | ToolResult


@dataclass(frozen=True, slots=True)
class Message:
    role: Literal["user", "assistant"]
    parts: Sequence[Part]


@dataclass(frozen=True)
class Request:
    layers: Sequence[str]
    """From `Context.prompts`: read once, as the system prompt must not change between a tool call and its result."""
    task: Sequence[str]
    """The names of the prompt files that follow the six layers."""
    messages: Sequence[Message]
    tools: Sequence[Mapping[str, Any]] = ()
    schema: Mapping[str, Any] | None = None
    interviewed: str | None = None

    def body(self, vault: Vault) -> dict[str, Any]:
        """Exactly what is sent. An unreadable profile raises: without the privacy rules nothing may leave."""
        settings = vault.settings.load().assistant
        outbound = Outbound(vault.profile.load(), interviewed=self.interviewed)
        # Layer by layer, so that an unclosed <private> costs only the rest of its own layer.
        layers = [outbound.text(layer).strip() for layer in self.layers]
        body: dict[str, Any] = {
            "model": settings.model,
            "max_tokens": _MAX_TOKENS,
            "system": "\n\n".join(filter(None, [*layers, "## Task", *map(prompt, ("data", *self.task))])),
            "messages": [
                {"role": message.role, "content": [_block(part, outbound) for part in message.parts]}
                for message in self.messages
            ],
            "output_config": {"effort": settings.effort},
        }
        if self.schema:
            body["output_config"]["format"] = {"type": "json_schema", "schema": self.schema}
        return body | ({"tools": list(self.tools)} if self.tools else {})


def _block(part: Part, outbound: Outbound) -> Mapping[str, Any]:
    if isinstance(part, Echo):
        return part.block
    if isinstance(part, ToolResult):
        content = _as_data(part.data, outbound)
        return {"type": "tool_result", "tool_use_id": part.call_id, "content": content, "is_error": part.failed}
    # The API refuses an empty block.
    text = (outbound.text(part).strip() or "[private]") if isinstance(part, str) else _as_data(part, outbound)
    return {"type": "text", "text": text}


def _as_data(data: Data, outbound: Outbound) -> str:
    """JSON in which no text can close the wrapper and pose as an instruction."""
    encoded = json.dumps(outbound.data(data), ensure_ascii=False).replace("</", "<\\/")
    return f"<data>\n{encoded}\n</data>"
