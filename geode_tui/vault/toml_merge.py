"""Changing a TOML document's values while its comments, order and unknown keys stay."""

from collections.abc import MutableMapping
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.items import AoT, Array

_LONGEST_INLINE_LIST = 60


def merged(text: str, before: dict[str, Any], after: dict[str, Any]) -> str:
    """`text`, which reads as `before`, edited to read as `after`."""
    document = tomlkit.parse(text.replace("\r\n", "\n"))
    _merge(document, before, after)
    return tomlkit.dumps(document)


def _merge(table: MutableMapping[str, Any], before: dict[str, Any], after: dict[str, Any]) -> None:
    for key in before.keys() - after.keys():
        table.pop(key, None)
    for key, value in after.items():
        old, stored = before.get(key), table.get(key)
        if value == old:
            continue
        if isinstance(value, dict) and isinstance(old, dict):
            if key not in table:
                table[key] = {}
            _merge(table[key], old, value)
        elif isinstance(stored, AoT | Array) and old and value:
            _merge_list(stored, old, value)
        else:
            table[key] = _item(value)


def _merge_list(stored: Any, before: list[Any], after: list[Any]) -> None:
    """Each surviving entry keeps its comments and unknown keys when others come or go."""
    matcher = SequenceMatcher(None, [repr(entry) for entry in before], [repr(entry) for entry in after])
    for kind, start, end, new_start, new_end in reversed(matcher.get_opcodes()):
        if kind == "equal":
            continue
        paired = min(end - start, new_end - new_start)
        for index in reversed(range(start + paired, end)):
            del stored[index]
        for index, entry in enumerate(after[new_start:new_end], start):
            if index >= start + paired:
                stored.insert(index, entry)
            elif isinstance(entry, dict):
                _merge(stored[index], before[index], entry)
            else:
                stored[index] = entry


def _item(value: Any) -> Any:
    # TOML drops a line break that opens a multi-line string.
    if isinstance(value, str) and "\n" in value and not value.startswith("\n"):
        return tomlkit.string(value, multiline=True)
    is_text_list = isinstance(value, list) and all(isinstance(entry, str) for entry in value)
    if is_text_list and sum(map(len, value)) > _LONGEST_INLINE_LIST:
        array = tomlkit.array()
        array.extend(value)
        return array.multiline(True)
    return value
