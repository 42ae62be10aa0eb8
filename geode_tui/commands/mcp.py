"""`mcp` and `agent`: the tools for outside agents, as a server and in the shell."""

import json
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from geode_tui.commands.spec import Arg, Reply, Run, command
from geode_tui.errors import GeodeError
from geode_tui.exchange.user_files import read_user_text
from geode_tui.strings import t


@command("agents.help.mcp", Arg("--setup", flag=True))
def mcp(run: Run, setup: bool) -> Reply:
    if setup:
        return _setup(run.vault.home)
    if run.via == "app":
        raise GeodeError(t("agents.not_in_app"))
    if sys.stdin.isatty():
        run.notify(t("agents.waiting"))
    from geode_tui.agents.server import serve

    serve(run.vault)
    return Reply("", None)


@command("agents.help.agent", Arg("tool", "TOOL", optional=True), Arg("words", "NAME=VALUE", many=True, optional=True))
def agent(run: Run, tool: str | None, words: list[str]) -> Reply:
    """Always prints JSON, and exits 1 when a check finds a block."""
    from geode_tui.agents.calling import TOOLS, call, find

    if tool is None:
        listed = {name: {"does": it.description(), "takes": list(it.model_fields)} for name, it in TOOLS.items()}
        return _reply(listed)
    name = tool.replace("-", "_")
    schema = find(name).input_schema()["properties"]
    result = call(run.vault, name, dict(_argument(word, schema) for word in words))
    return _reply(result, int(any(finding["kind"] == "block" for finding in result.get("findings", []))))


def _argument(word: str, schema: dict[str, Any]) -> tuple[str, object]:
    """`NAME=VALUE`, or `NAME=@FILE` for the file's text. A card, a mapping or a list is given as JSON."""
    name, equals, value = word.partition("=")
    if not equals:
        raise GeodeError(t("agents.bad_argument", word=word, names=", ".join(schema) or "-"))
    text = read_user_text(value[1:]) if value.startswith("@") else value
    wanted = schema.get(name, {})
    if wanted.get("type") == "array" and not text.lstrip().startswith("["):
        return name, text.split(",")
    try:
        return name, json.loads(text) if "$ref" in wanted or wanted.get("type") in ("array", "object") else text
    except (ValueError, RecursionError) as error:
        raise GeodeError(t("agents.not_json", name=name, reason=error)) from error


def _reply(data: object, exit_code: int = 0) -> Reply:
    return Reply(json.dumps(data, ensure_ascii=False, indent=2), data, exit_code, verbatim=True)


def _setup(home: Path) -> Reply:
    """With full paths, since a desktop app has neither the shell's PATH nor its GEODE_HOME."""
    installed = shutil.which("geode-tui", path=sysconfig.get_path("scripts"))
    program, arguments = installed or sys.executable, [] if installed else ["-m", "geode_tui"]
    arguments += ["mcp", "--home", str(home)]
    line = (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)([program, *arguments])
    lines = {"claude_code": f"claude mcp add --scope user geode -- {line}", "codex": f"codex mcp add geode -- {line}"}
    desktop = {"mcpServers": {"geode": {"command": program, "args": arguments}}}
    text = t("agents.setup", **lines, claude_desktop=json.dumps(desktop, ensure_ascii=False, indent=2))
    return Reply(text, {**lines, "claude_desktop": desktop})
