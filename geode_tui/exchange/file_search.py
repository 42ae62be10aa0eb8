"""Finding the file that the user means, from what they typed or dropped on the terminal."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from geode_tui.model.application import name_key

_USUAL_NAMES = ("Downloads", "Desktop", "Documents", "다운로드", "바탕화면", "바탕 화면", "문서", "")
_MOST_FILES = 30


def typed_path(text: str) -> str:
    """A terminal quotes or escapes a file that is dropped on it."""
    text = text.strip().removeprefix("& ")  # PowerShell's way of naming a file.
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        return text[1:-1]
    if text.startswith("file://"):
        from urllib.request import url2pathname

        return url2pathname(text.removeprefix("file://"))
    return text if os.sep == "\\" else re.sub(r"\\(\W)", r"\1", text)


def dropped_file(pasted: str) -> Path | None:
    """A terminal pastes the full path of a file that is dropped on it."""
    with suppress(OSError, ValueError, RuntimeError):
        path = Path(typed_path(pasted)).expanduser()
        return path if path.is_absolute() and path.is_file() else None
    return None


def likely_files(typed: str, suffixes: Collection[str]) -> list[Path]:
    """The very file, else what the typed folder holds, else the usual folders' files of those kinds, newest first."""
    found: dict[Path, tuple[bool, float]] = {}
    with suppress(OSError, ValueError, RuntimeError):
        if typed and (exact := Path(typed).expanduser()).is_file():
            return [exact]
    folder, wanted = os.path.split(typed)
    for place in [folder] if folder else _usual_folders():
        with suppress(OSError, ValueError, RuntimeError):
            for path in Path(place).expanduser().absolute().iterdir():
                if not path.name.startswith(".") and name_key(wanted) in name_key(path.name) and path.exists():
                    is_folder = path.is_dir()
                    if bool(typed) if is_folder else path.suffix.lower() in suffixes:
                        found[path] = is_folder, -path.stat().st_mtime
    return sorted(found, key=found.__getitem__)[:_MOST_FILES]


def shown_path(path: Path) -> str:
    return f"~/{path.relative_to(Path.home()).as_posix()}" if path.is_relative_to(Path.home()) else str(path)


def _usual_folders() -> list[str]:
    """OneDrive moves the Desktop and Documents folders into its own."""
    homes = ["~", *filter(None, map(os.environ.get, ("OneDrive", "OneDriveConsumer", "OneDriveCommercial")))]
    return [".", *(f"{home}/{name}" for home in dict.fromkeys(homes) for name in _USUAL_NAMES)]
