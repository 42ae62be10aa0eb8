"""Comparing a file with its conflict copy, and keeping one of the two."""

import re
from pathlib import Path

from geode_tui.model.base import clean
from geode_tui.vault import files
from geode_tui.vault.conflicts import Conflict
from geode_tui.vault.vault import Vault
from geode_tui.workflow.upkeep.versions import Piece, compare


def path_in_vault(vault: Vault, path: Path) -> str:
    return path.relative_to(vault.store.root if path.is_relative_to(vault.store.root) else vault.home).as_posix()


def differences(conflict: Conflict) -> list[Piece]:
    """What is removed is only in the file in use; what is added is only in the copy."""
    return compare(*(clean(_text(path)) for path in (conflict.original, conflict.copy)))


def settle(vault: Vault, conflict: Conflict, *, keep_copy: bool) -> None:
    """The one that is not kept goes to the history."""
    store, subject = vault.store, _history_subject(vault, conflict.original)
    with store.transaction():
        vault.history.keep(subject, _text(conflict.original if keep_copy else conflict.copy), conflict.original.suffix)
        if keep_copy and (data := files.read_bytes(conflict.copy, files.MAX_FILE_BYTES)) is not None:
            store.write(conflict.original, data)
        store.delete(conflict.copy)
    vault.journal.record("conflict_settled", subject)


def _text(path: Path) -> str:
    return (files.read_bytes(path, files.MAX_FILE_BYTES) or b"").decode(errors="replace")


def _history_subject(vault: Vault, path: Path) -> str:
    """A draft's or a card's own history, where `history` finds it. The rest is erased with its application."""
    if re.fullmatch(r"[^Q][0-9]+\.toml", path.name):
        return path.stem
    if inside := re.fullmatch(r"applications/(A[0-9]+)/(?:drafts/)?(.+)\.\w+", path_in_vault(vault, path)):
        return f"{inside[1]}/{inside[2]}"
    return path.stem
