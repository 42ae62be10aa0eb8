"""A reply of a known shape, from allow-listed data."""

from collections.abc import Sequence
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from geode_tui.assistant.channel import AssistantError, Channel, require_key
from geode_tui.assistant.client import send
from geode_tui.assistant.request import Data, Message, Request
from geode_tui.context.layers import Context
from geode_tui.model.application import Application
from geode_tui.strings import t

Shape = TypeVar("Shape", bound=BaseModel)


def ask_structured(
    channel: Channel,
    task: str | Sequence[str],
    data: Data,
    shape: type[Shape],
    *,
    application: Application | None = None,
    interviewed: str | None = None,
) -> Shape:
    """`task` names files in `prompts/`. Put records in `data` as they are: the allow-list picks their fields.

    Nothing else of the vault is named in the request. Give `shape` no defaults, since the API limits optional
    fields, and use `Text` for strings. The reply is a model's word: check it before using it.
    """
    require_key()
    from anthropic import transform_schema

    request = Request(
        Context(channel.vault, application, only_cards=()).prompts(),
        [task] if isinstance(task, str) else task,
        [Message("user", [data])],
        schema=transform_schema(shape),
        interviewed=interviewed,
    )
    try:
        return shape.model_validate_json(send(channel, request).text)
    except ValidationError:
        raise AssistantError(t("assistant.failed.unusable")) from None
