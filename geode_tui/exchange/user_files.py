"""Reading and writing the files that the user names, outside the vault."""

import codecs
import sys
from pathlib import Path

from geode_tui.errors import GeodeError
from geode_tui.strings import t
from geode_tui.vault import files

MAX_INPUT_BYTES = 50_000_000


def read_user_bytes(name: str | Path, limit: int = MAX_INPUT_BYTES) -> bytes:
    """The file's content. `-` is standard input."""
    try:
        if name == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(name).expanduser().open("rb") as file:
                data = file.read(limit + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise GeodeError(t("files.cannot_read", path=name, reason=getattr(error, "strerror", error))) from error
    if len(data) > limit:
        raise GeodeError(t("files.too_large", path=name, megabytes=limit // 1_000_000))
    return data


def read_user_text(name: str | Path, limit: int = MAX_INPUT_BYTES) -> str:
    return decode(read_user_bytes(name, limit), name)


def decode(data: bytes, name: str | Path) -> str:
    """UTF-8, marked UTF-16, or CP949, which Korean Windows saves by default. Line ends become LF."""
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if marked else ("utf-8-sig", "cp949"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise GeodeError(t("files.not_text", path=name))


def write_user_file(name: str | Path, data: bytes, *, force: bool = False) -> Path:
    """Write a private file, and replace an existing one only when forced."""
    path = Path(name).expanduser().absolute()
    with files.writing(path):
        if path.is_dir():
            raise GeodeError(t("files.is_folder", path=path))
        if path.is_file() and not force:
            raise GeodeError(t("files.exists", path=path))
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device is written to, never replaced.
        else:
            files.write_atomically(path, data)
    return path
