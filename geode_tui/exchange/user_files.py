"""Reading and writing the files that the user names, outside the vault."""

import math
import sys
from pathlib import Path

from geode_tui.errors import GeodeError
from geode_tui.strings import t
from geode_tui.vault import files

MAX_INPUT_BYTES = 50_000_000
_ENCODINGS = ["utf_8", "utf_16", "cp949", "cp1252"]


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
    """Text as editors and spreadsheets save it, on Korean and Western Windows too. Line ends become LF."""
    from charset_normalizer import from_bytes

    # By default it rejects text that looks untidy, such as a rule of symbols, although the bytes decode.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # Its best guess for a few accented letters in UTF-8 may be Hangul.
    found = next(
        (it for it in readings if "utf_8" in it.could_be_from_charset and "\0" not in str(it)), readings.best()
    )
    if found is None or "\0" in (text := str(found)):
        raise GeodeError(t("files.not_text", path=name))
    return text.replace("\r\n", "\n").replace("\r", "\n")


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
