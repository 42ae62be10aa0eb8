"""`geode-tui`: runs one command, or opens the dashboard."""

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from geode_tui.commands.streams import portable_json, prepare_streams
from geode_tui.errors import GeodeError
from geode_tui.strings import locale_language, set_language, t


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    set_language(locale_language())
    if argv is None:  # The process is Geode's own.
        _collect_garbage_late()
    # Looking for plug-ins scans every installed package, and one that logs validations would see the user's essays.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        return _run(*_parse(argv))
    except GeodeError as error:
        _warn(str(error))
        return error.exit_code
    except KeyboardInterrupt:
        _warn(t("commands.cancelled"))
        return 130
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _collect_garbage_late() -> None:
    """Start-up makes many objects and keeps them, so looking for garbage among them would waste a seventh of it."""
    gc.set_threshold(150_000)
    gc.callbacks.append(lambda *_: gc.set_threshold(10_000))  # From then on, any higher costs memory.
    atexit.register(gc.freeze)  # Or Python would go through them all once more, on its way out.


def _parse(argv: Sequence[str] | None) -> tuple[argparse.Namespace, list[str]]:
    """The options that every command shares, wherever they stand, and the other words."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--home", type=_folder)
    parser.add_argument("--lang", choices=("ko", "en"))
    try:
        return parser.parse_known_args(argv)
    except argparse.ArgumentError as error:
        expected = {"--home": "DIR", "--lang": "ko|en"}.get(error.argument_name or "", "--json")
        raise GeodeError(t("commands.bad_option", option=error.argument_name, expected=expected)) from error


def _folder(name: str) -> str:
    """An unset shell variable must not select the default vault."""
    if not name:
        raise ValueError(name)
    return name


def _run(shared: argparse.Namespace, words: list[str]) -> int:
    if words == ["--version"]:
        from importlib.metadata import version

        print(f"geode-tui {version('geode-tui')}")
        return 0
    from geode_tui.vault.vault import Vault

    if shared.lang:
        set_language(shared.lang)
    else:
        with suppress(GeodeError):  # Whatever needs the vault or the settings reports them itself.
            if (chosen := Vault(shared.home).settings.load().language) != "auto":
                set_language(chosen)
    if words in ([], ["demo"]):
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise GeodeError(t("commands.needs_terminal"))
        from geode_tui.app import open_dashboard, open_demo

        return open_demo() if words else open_dashboard(Vault(shared.home))

    from geode_tui.commands.dispatch import execute, render
    from geode_tui.commands.spec import Run
    from geode_tui.commands.terminal import Terminal

    run = Run(shared.home)
    with Terminal(run, interactive=not shared.json) as terminal:
        reply = execute(run, words)
    text = render(reply, as_json=shared.json)
    terminal.print_reply(portable_json(text) if shared.json or reply.data is None else text)
    for warning in reply.warnings:
        _warn(warning)
    return reply.exit_code


def _warn(message: str) -> None:
    from geode_tui.model.base import clean

    print(clean(message), file=sys.stderr)
