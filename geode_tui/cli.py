"""`geode-tui`: runs one command, or opens the dashboard."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from geode_tui.errors import GeodeError
from geode_tui.strings import Language, locale_language, set_language, t


@dataclass
class _Invocation:
    words: list[str] = field(default_factory=list)
    home: str | None = None
    language: Language | None = None
    as_json: bool = False


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    set_language(locale_language())
    # Start-up makes many objects and no garbage, so collecting would only cost time.
    gc.disable()
    # Looking for plug-ins scans every installed package, and one that logs validations would see the user's essays.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        return _run(_parse(sys.argv[1:] if argv is None else argv))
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
    finally:
        gc.enable()


def _parse(argv: Sequence[str]) -> _Invocation:
    """Take out the options that every command shares, wherever they stand."""
    call, words = _Invocation(), iter(argv)
    for word in words:
        option, _, value = word.partition("=")
        if word == "--":
            call.words += [word, *words]
        elif word == "--json":
            call.as_json = True
        elif option == "--home":
            call.home = value or next(words, "")
            if not call.home:
                raise GeodeError(t("commands.bad_option", option=option, expected="DIR"))
        elif option == "--lang":
            languages: dict[str, Language] = {"ko": "ko", "en": "en"}
            call.language = languages.get(value or next(words, ""))
            if call.language is None:
                raise GeodeError(t("commands.bad_option", option=option, expected="ko|en"))
        else:
            call.words.append(word)
    return call


def _run(call: _Invocation) -> int:
    if call.words == ["--version"]:
        from importlib.metadata import version

        print(f"geode-tui {version('geode-tui')}")
        return 0
    from geode_tui.commands.spec import Run

    run = Run(call.home)
    if call.language:
        set_language(call.language)
    else:
        with suppress(GeodeError):  # Whatever needs the vault or the settings reports them itself.
            if (chosen := run.vault.settings.load().language) != "auto":
                set_language(chosen)
    if call.words in ([], ["demo"]):
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise GeodeError(t("commands.needs_terminal"))
        from geode_tui.app import open_dashboard, open_demo

        return open_demo() if call.words else open_dashboard(run.vault)

    from geode_tui.commands.dispatch import execute, render
    from geode_tui.commands.terminal import Terminal

    gc.freeze()
    gc.enable()
    with Terminal(run, interactive=not call.as_json) as terminal:
        reply = execute(run, call.words)
    terminal.print_reply(render(reply, as_json=call.as_json))
    for warning in reply.warnings:
        _warn(warning)
    return reply.exit_code


def _warn(message: str) -> None:
    from geode_tui.model.base import clean

    print(clean(message), file=sys.stderr)
