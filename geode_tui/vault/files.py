"""Reading and writing one file safely."""

import json
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from geode_tui.errors import GeodeError
from geode_tui.strings import t

MAX_FILE_BYTES = 20_000_000


class BrokenFileError(GeodeError):
    """A file that cannot be read. It is reported and never overwritten."""

    def __init__(self, path: Path, reason: str, line: int | None = None) -> None:
        self.path, self.reason, self.line = path, reason, line
        place = t("vault.at_line", path=path, line=line) if line else str(path)
        super().__init__(t("vault.broken", place=place, reason=reason))


class WriteError(GeodeError):
    """A full disk, a read-only vault and the like. Nothing was changed."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's refusal to write `path` into an error for the user."""
    try:
        yield
    except OSError as error:
        raise WriteError(t("vault.cannot_write", path=path, reason=error.strerror or error)) from error


def read_text(path: Path) -> str | None:
    """The file's text, or None if there is no such file. A byte-order mark is tolerated."""
    try:
        with path.open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > MAX_FILE_BYTES
            data = b"" if too_large else file.read()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise BrokenFileError(path, error.strerror or str(error)) from error
    if too_large:
        raise BrokenFileError(path, t("vault.too_large", megabytes=MAX_FILE_BYTES // 1_000_000))
    try:
        return data.decode("utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise BrokenFileError(path, t("vault.not_utf8"), data.count(b"\n", 0, error.start) + 1) from error


def parse_json(text: str, path: Path) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise BrokenFileError(path, error.msg, error.lineno) from error
    except (RecursionError, ValueError) as error:
        raise BrokenFileError(path, t("vault.too_deep")) from error


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        reason, _, place = str(error).rpartition(" (at ")
        line = re.match(r"line (\d+)", place)
        raise BrokenFileError(path, reason, int(line[1]) if line else text.rstrip().count("\n") + 1) from error
    except (RecursionError, ValueError) as error:
        raise BrokenFileError(path, t("vault.too_deep")) from error


def to_json(value: object) -> bytes:
    # A lone surrogate that another program wrote goes back as the JSON escape it came from.
    return (json.dumps(value, ensure_ascii=False, indent=2) + "\n").encode(errors="backslashreplace")


def make_folder(path: Path) -> None:
    """Like `mkdir -p`, but every new folder is private."""
    if not path.is_dir():
        make_folder(path.parent)
        path.mkdir(mode=0o700, exist_ok=True)


def private_opener(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Replace `path` whole or not at all. The caller holds the vault's lock, so one temporary name serves."""
    path = path.resolve()  # A linked career.toml stays a link.
    make_folder(path.parent)
    temporary = path.with_name(f".{path.name}.tmp")
    try:
        with open(temporary, "wb", opener=private_opener) as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        temporary.replace(path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    if durable:
        sync_folder(path.parent)


def sync_folder(path: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder.
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 - a Path for each of 600 entries is measurable
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise BrokenFileError(folder, error.strerror or str(error)) from error


def numbered(folder: Path, prefix: str, suffix: str = "") -> list[str]:
    """The IDs, in order, of the entries named like `E001.toml`."""
    pattern = re.compile(rf"({prefix}([0-9]{{1,9}})){re.escape(suffix)}")
    matches = filter(None, map(pattern.fullmatch, names_in(folder)))
    return [match[1] for match in sorted(matches, key=lambda match: int(match[2]))]


def stamp(*paths: str | Path) -> int:
    """A number that changes when any of these files does, or any file directly inside these folders."""
    marks = []
    for path in paths:
        try:
            with os.scandir(path) as entries:
                states = [entry.stat() for entry in entries if entry.is_file()]
        except OSError:
            try:
                states = [os.stat(path)]  # noqa: PTH116 - as in names_in
            except OSError:
                states = []
        marks.append(frozenset((state.st_mtime_ns, state.st_ctime_ns, state.st_size, state.st_ino) for state in states))
    return hash(tuple(marks))
