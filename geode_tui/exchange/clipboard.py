"""The system clipboard, through whichever tool this desktop has."""

import os
import shutil
import subprocess

_PATIENCE_SECONDS = 3
_TOOLS = (
    (["pbcopy"], "PATH"),
    (["wl-copy"], "WAYLAND_DISPLAY"),
    (["xclip", "-selection", "clipboard"], "DISPLAY"),
)
"""Each command, with the environment variable that it cannot work without."""


def copy_with_tool(text: str) -> str | None:
    """The name of the tool that took the text, or None if none did."""
    for command, needs in _TOOLS:
        # Over SSH, pbcopy would fill the clipboard of a machine that the user is not sitting at.
        is_remote = command == ["pbcopy"] and "SSH_CONNECTION" in os.environ
        if os.environ.get(needs) and not is_remote and shutil.which(command[0]) and _fed(command, text):
            return command[0]
    return None


def _fed(command: list[str], text: str) -> bool:
    try:
        # xclip and wl-copy stay behind to serve the text, so waiting on their output would never end.
        subprocess.run(
            command,
            input=text.encode(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"LC_ALL": "en_US.UTF-8"},  # pbcopy garbles Hangul in any other encoding
            timeout=_PATIENCE_SECONDS,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return False
    return True
