"""The whole vault as one zip file, laid out as it is below the home folder."""

import io
import stat
import unicodedata
import zipfile
import zlib
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from geode_tui.errors import GeodeError
from geode_tui.strings import t
from geode_tui.vault import files
from geode_tui.vault.store import require_known_format
from geode_tui.vault.vault import Vault

MAX_BYTES = 200_000_000
"""Of all files together, unpacked."""
MAX_FILES = 100_000
_DEEPEST = 16
_WRITING = "vault/writing/"
_FORMAT = f"{_WRITING}format.toml"
_COUNTERS = f"{_WRITING}counters.json"
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError)


@dataclass(frozen=True)
class Packed:
    data: bytes
    count: int
    skipped: list[Path]
    """Linked folders, and whatever else is no readable file."""


def pack(vault: Vault) -> Packed:
    """Caches are left out. A vault that cannot be written, and so cannot be locked, is still packed."""
    buffer, skipped, total = io.BytesIO(), [], 0
    with ExitStack() as held, zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        with suppress(files.WriteError):
            held.enter_context(vault.store.lock())
        for path in vault.shared_files() + _own_files(vault):
            name = path.relative_to(vault.home).as_posix()
            try:
                data = files.read_bytes(path, MAX_BYTES)
            except files.BrokenFileError:
                skipped.append(path)
                continue
            if data is not None and not _is_allowed(vault, name):
                skipped.append(path)
            elif data is not None:
                total += len(data)
                _require_size(vault.home, total, len(archive.filelist) + 1)
                archive.writestr(name, data)
    return Packed(buffer.getvalue(), len(archive.filelist), skipped)


def unpack(vault: Vault, data: bytes, source: Path) -> dict[str, bytes]:
    """Each file's content by its place below the home folder. Checks everything, and writes nothing."""
    # Each entry has this mark, and zipfile would build them all before they could be counted.
    _require_size(source, 0, data.count(b"PK\1\2"))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if member.file_size or member.filename[-1:] != "/"]
            _require_all_entries(archive, data)
            if _FORMAT not in archive.namelist():
                raise GeodeError(t("safekeeping.not_a_backup", path=source))
            _require_size(source, sum(member.file_size for member in members), len(members))
            version = _read(archive, archive.getinfo(_FORMAT), source)[: files.MAX_TOML_BYTES]
            require_known_format(version.decode("utf-8-sig"), source / _FORMAT, source)
            _require_safe_names(vault, [member.filename for member in members], source)
            contents = {member.filename: _read(archive, member, source) for member in members}
    except _ZIP_ERRORS as error:
        raise GeodeError(t("safekeeping.damaged_backup", path=source, reason=error)) from error
    return {
        name: content
        for name, content in contents.items()
        if not (name.startswith(_WRITING) and vault.is_disposable(vault.home / name))
    }


def is_in_use(vault: Vault) -> bool:
    """Whether a restore would replace anything of the user's. A vault that `init` just made is not in use."""
    bookkeeping = ("format.toml", ".gitignore", "session.json", "runs.json", "journal.jsonl", "backups.json")
    if any(path.name not in bookkeeping for path in _own_files(vault)):
        return True
    try:
        return any((files.read_text(path) or "").strip() not in ("", "[]") for path in vault.shared_files())
    except files.BrokenFileError:
        return True


def replace_with(vault: Vault, contents: dict[str, bytes]) -> None:
    """All or nothing. A `career.toml` that the backup lacks stays, since it is the other program's too."""
    tracker = vault.applications.tracker.path.relative_to(vault.home).as_posix()
    kept = {tracker: b"[]\n", f"{_WRITING}.gitignore": b"*\n"} | contents
    with vault.store.lock():
        kept[_COUNTERS] = _highest_counters(vault, kept.get(_COUNTERS, b"{}"))
        with vault.store.transaction():
            for path in _own_files(vault):
                if path.relative_to(vault.home).as_posix() not in kept and path.name != "backups.json":
                    vault.store.delete(path)
            for name, data in kept.items():
                path = vault.home / name
                if name != f"{_WRITING}backups.json" and files.read_bytes(path, MAX_BYTES) != data:
                    vault.store.write(path, data)
        vault.drop_caches()
        files.remove_empty_folders(vault.store.root)


def _own_files(vault: Vault) -> list[Path]:
    """Without a repository that the user keeps there: it is neither packed nor replaced."""
    root = vault.store.root
    return [
        path
        for path in files.walk(root)
        if not vault.is_disposable(path) and ".git" not in path.relative_to(root).parts
    ]


def _highest_counters(vault: Vault, restored: bytes) -> bytes:
    """So that no ID given since the backup is given again."""
    path = vault.home / _COUNTERS
    with suppress(GeodeError, ValueError, TypeError, AttributeError):
        ours, theirs = (files.parse_json(text, path) for text in (files.read_text(path) or "{}", restored.decode()))
        return files.to_json({key: max(ours.get(key, 0), theirs.get(key, 0)) for key in theirs | ours})
    return restored


def _require_all_entries(archive: zipfile.ZipFile, data: bytes) -> None:
    """One wrong length in the directory makes zipfile skip the entries after it, without a word."""
    end = data.rfind(b"PK\5\6")
    if int.from_bytes(data[end + 10 : end + 12], "little") not in (len(archive.filelist), 0xFFFF):
        raise zipfile.BadZipFile(t("safekeeping.entries_missing"))


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo, source: Path) -> bytes:
    # Only with these methods does a read stop at the size that the entry declares.
    is_bounded = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if not is_bounded or stat.S_IFMT(member.external_attr >> 16) not in (0, stat.S_IFREG):
        raise GeodeError(t("safekeeping.foreign_entry", path=source, name=member.filename))
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _is_allowed(vault: Vault, name: str) -> bool:
    parts = name.split("/")
    return (
        files.is_plain_path(name)
        and name.isprintable()
        and "\\" not in name
        and len(parts) <= _DEEPEST
        and all(len(part.encode()) <= 240 and part.casefold() != ".git" for part in parts)
        and (name.startswith(_WRITING) or vault.home / name in vault.shared_files())
    )


def _require_safe_names(vault: Vault, names: list[str], source: Path) -> None:
    """Also no two names that a disk may take for one, and no file in the place of a folder."""
    keys = [unicodedata.normalize("NFC", name).casefold() for name in names]
    taken = {
        "/".join(key.split("/")[:depth]) for key in keys for depth in range(1, _DEEPEST) if key.count("/") >= depth
    }
    for name, key in zip(names, keys, strict=True):
        poses_as_ours = key != name and key.startswith((f"{_WRITING}.undo", f"{_WRITING}.lock"))
        if key in taken or poses_as_ours or not _is_allowed(vault, name):
            raise GeodeError(t("safekeeping.foreign_entry", path=source, name=name[:200]))
        taken.add(key)


def _require_size(place: Path, size: int, count: int) -> None:
    if size > MAX_BYTES or count > MAX_FILES:
        raise GeodeError(t("safekeeping.too_large", path=place, megabytes=MAX_BYTES // 1_000_000, files=MAX_FILES))
