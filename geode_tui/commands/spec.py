"""What a command is: its arguments, what it is given and what it returns."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from geode_tui.context.usage import Usage
from geode_tui.errors import GeodeError
from geode_tui.model.base import Via
from geode_tui.strings import t
from geode_tui.vault.vault import Vault

Completes = Literal["application", "question", "story", "value", "fact", "background", "public", "status"]


@dataclass(frozen=True)
class Arg:
    """A positional argument (`company`) or an option (`--url`). It reaches the command as a keyword."""

    name: str
    value: str = ""
    """What usage shows for it, such as `APP`."""
    flag: bool = False
    optional: bool = False
    many: bool = False
    """A list: a repeated option, or all the remaining words."""
    convert: Callable[[str], object] = str
    choices: Sequence[str] = ()
    completes: Completes | None = None
    keyword: str = ""
    """For a name that Python reserves."""

    @property
    def is_option(self) -> bool:
        return self.name.startswith("--")

    @property
    def dest(self) -> str:
        return self.keyword or self.name.lstrip("-").replace("-", "_")

    @property
    def usage(self) -> str:
        value = self.value or "|".join(self.choices) or self.dest.upper()
        if self.is_option:
            return f"[{self.name}]" if self.flag else f"[{self.name} {value}]"
        value += "..." if self.many else ""
        return f"[{value}]" if self.optional else value


APP = Arg("app", "APP", completes="application")
QUESTION = Arg("question", "Q", completes="question")
FORCE = Arg("--force", flag=True)


def _ignore(_: str) -> None:
    pass


@dataclass
class Run:
    """The setting that a command runs in."""

    home: Path | str | None = None
    via: Via = "shell"
    ask: Callable[[str], bool] | None = None
    """Puts a yes-or-no question to the user. None when there is nobody to ask."""
    progress: Callable[[str], None] = _ignore
    """Shows one line on long work."""
    stream: Callable[[str], None] = _ignore
    """Shows a reply piece by piece, ahead of the final text."""
    notify: Callable[[str], None] = _ignore
    """Says something that must be seen before the work goes on, even with nobody to ask."""
    cancelled: threading.Event = field(default_factory=threading.Event)
    usage: Usage = field(default_factory=Usage)
    """Of the conversation that is open in the app, for the Session layer."""
    width: int | None = None
    """The columns that a list has in the app. In the shell nothing is cut."""

    @cached_property
    def vault(self) -> Vault:
        """Opened on first use: `gate` and `help` need none. The app assigns its own."""
        return Vault(self.home)

    def step(self, line: str) -> None:
        """Show progress, and stop here if the user has cancelled."""
        self.stop_if_cancelled()
        self.progress(line)

    def stop_if_cancelled(self) -> None:
        if self.cancelled.is_set():
            raise GeodeError(t("commands.cancelled"))


@dataclass
class Reply:
    text: str
    """For people."""
    data: object
    """For `--json`. None if the text is already JSON."""
    exit_code: int = 0
    warnings: Sequence[str] = ()
    """Shown beside either, on standard error."""
    verbatim: bool = False
    """Whether the app must show the text as it is. Otherwise it puts names in place of IDs."""


class Command(NamedTuple):
    help_key: str
    arguments: tuple[Arg, ...]
    perform: Callable[..., Reply]

    def usage(self, name: str) -> str:
        return " ".join([name, *(argument.usage for argument in self.arguments)])


def command(help_key: str, *arguments: Arg) -> Callable[[Callable[..., Reply]], Command]:
    """Declare `def name(run: Run, **arguments) -> Reply` a command. List it in `table.py` too."""
    return lambda perform: Command(help_key, arguments, perform)
