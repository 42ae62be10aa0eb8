"""The second copy that a sync service leaves when two machines have changed one file.

Each service adds something between the name and its ending, in the user's language: `Q1 (conflicted copy).md`,
`Q1.sync-conflict-20261201-101500-ABCDEFG.md`, `Q1 2.md`, `Q1-LAPTOP.md`. So any addition to the name of
a neighbouring file counts, and a new kind of file needs no entry here.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from geode_tui.vault import files
from geode_tui.vault.cards import SHARED_FOLDERS
from geode_tui.vault.vault import Vault

_ADDITION = r"(?:[ .(-].*)?"
_FILE = re.compile(rf"(earlier-[0-9]+|\w+){_ADDITION}(\.(?:toml|jsonl?|md|txt))")
_MISSED = re.compile("[A-Z][0-9]+|row|details|posting|copy|profile|settings|memories|SOUL|PROJECT")
"""A copy of these counts even when the file itself has gone."""
_FOLDER = re.compile(
    rf"(A[0-9]+|applications|questions|drafts|facts|submitted|unsaved|{'|'.join(SHARED_FOLDERS.values())}){_ADDITION}"
)


@dataclass(frozen=True)
class Conflict:
    original: Path
    """The file that Geode reads. It may be missing."""
    copy: Path


def copies_of(path: Path) -> list[Path]:
    """The conflict copies beside `path`, whether or not it exists itself."""
    pattern = re.compile(re.escape(path.stem) + _ADDITION + re.escape(path.suffix))
    names = filter(pattern.fullmatch, files.names_in(path.parent))
    return [path.with_name(name) for name in sorted(names) if name != path.name]


def all_conflicts(vault: Vault) -> list[Conflict]:
    shared = [Conflict(path, copy) for path in vault.shared_files() for copy in copies_of(path)]
    bookmarks = vault.session.path, vault.runs.path  # Every run on each machine rewrites them, and they decide nothing.
    return [*shared, *(it for it in _below(vault.store.root, vault.store.root) if it.original not in bookmarks)]


def _below(folder: Path, original: Path) -> Iterator[Conflict]:
    """iCloud copies whole folders too, so `folder` may itself be a copy of `original`."""
    names = set(files.names_in(folder))
    for name in sorted(names):
        if file := _FILE.fullmatch(name):
            plain = file[1] + file[2]
            if folder != original or (name != plain and (plain in names or _MISSED.fullmatch(file[1]))):
                yield Conflict(original / plain, folder / name)
        elif inner := _FOLDER.fullmatch(name):
            yield from _below(folder / name, original / inner[1])
