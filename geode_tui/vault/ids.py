"""IDs count up from 1 and are never reused."""

import re
from collections.abc import Iterable

from geode_tui.strings import t
from geode_tui.vault import files
from geode_tui.vault.store import Store

_ID = re.compile(r"([A-Za-z])0*([0-9]{1,9})")


def canonical_id(text: str) -> str | None:
    """`E001` for `e1`, and None for what is no ID. An ID names a file, so each one given passes through here."""
    match = _ID.fullmatch(text.strip())
    return f"{match[1].upper()}{int(match[2]):03}" if match else None


def id_order(record_id: str) -> tuple[int, str]:
    """A sort key that puts Q10 after Q9."""
    return len(record_id), record_id


def take_ids(store: Store, prefix: str, existing: Iterable[str], count: int = 1) -> list[str]:
    """Reserve `count` IDs. `existing` covers files copied in by hand, and the trash and history a lost counter."""
    path = store.root / "counters.json"
    with store.lock():
        counters = files.parse_json(files.read_text(path) or "{}", path)
        if not isinstance(counters, dict) or not all(_is_count(number) for number in counters.values()):
            raise files.BrokenFileError(path, t("vault.bad_counters"))
        former = [taken for name in ("trash", "history") for taken in files.numbered(store.root / name, prefix)]
        last = max([counters.get(prefix, 0), *(int(taken[1:]) for taken in (*existing, *former))])
        if not _is_count(last + count):
            raise files.BrokenFileError(path, t("vault.bad_counters"))
        store.write(path, files.to_json(counters | {prefix: last + count}))
    return [f"{prefix}{number:03}" for number in range(last + 1, last + count + 1)]


def _is_count(number: object) -> bool:
    return type(number) is int and 0 <= number < 10**9
