"""`memory`: what the assistant keeps in mind between conversations."""

from typing import Any

from geode_tui.commands.cards import KEEP_SECRETS
from geode_tui.commands.plain import columns
from geode_tui.commands.spec import Arg, Reply, Run, command
from geode_tui.context.layers import selected_application
from geode_tui.context.memory import semantic, store
from geode_tui.context.memory.search import search_memories
from geode_tui.errors import GeodeError
from geode_tui.model.memory import MEMORY_TYPES, SCOPES, Memory, MemoryType, Scope
from geode_tui.strings import t

_TEXT = Arg("words", "TEXT", many=True)
_SCOPE = Arg("--scope", choices=SCOPES)
_TYPE = Arg("--type", "TYPE", choices=MEMORY_TYPES)
_APP = Arg("--app", "APP", completes="application")
_LIMIT = Arg("--limit", "N", convert=int)


@command("memory.help.add", _TEXT, _SCOPE, _TYPE, _APP, KEEP_SECRETS)
def add(
    run: Run, words: list[str], scope: Scope | None, type: MemoryType | None, app: str | None, keep_secrets: bool
) -> Reply:
    text = " ".join(words)
    owner = _owner(run, scope, app)
    if not keep_secrets and run.ask and store.holds_secrets(text):
        keep_secrets = not run.ask(t("commands.drop_secrets"))
    saved = store.add_memory(run.vault, text, application_id=owner, type=type, keep_secrets=keep_secrets)
    said, *dropped = saved.notice().split("\n")
    return Reply(f"{said} ({saved.memory.id})", _json(saved.memory), warnings=dropped)


@command("memory.help.list", _SCOPE, _TYPE, _APP, _LIMIT)
def list_all(run: Run, scope: Scope | None, type: MemoryType | None, app: str | None, limit: int | None) -> Reply:
    problems: list[GeodeError] = []
    owner = run.vault.applications.find(app).id if app else None
    found = store.list_memories(run.vault, scope=scope, type=type, application_id=owner, problems=problems)
    found = found[: _limit(limit, len(found))]
    text = columns([_row(memory) for memory in found]) or t("memory.none")
    return Reply(text, [_json(memory) for memory in found], warnings=[str(problem) for problem in problems])


@command("memory.help.search", _TEXT, _SCOPE, _TYPE, _APP, _LIMIT)
def search(
    run: Run, words: list[str], scope: Scope | None, type: MemoryType | None, app: str | None, limit: int | None
) -> Reply:
    problems: list[GeodeError] = []
    hits = search_memories(
        run.vault,
        " ".join(words),
        limit=_limit(limit, 10),
        scope=scope,
        type=type,
        application_id=run.vault.applications.find(app).id if app else None,
        problems=problems,
        progress=run.progress,
    )
    text = columns([[f"{hit.score:.0%}", *_row(hit.memory)] for hit in hits]) or t("memory.no_hits")
    data = [_json(hit.memory) | {"score": hit.score} for hit in hits]
    return Reply(text, data, warnings=[str(problem) for problem in problems])


@command("memory.help.profile")
def profile(run: Run) -> Reply:
    found = store.user_profile(run.vault)
    groups = {"lasting": found.lasting, "recent": found.recent}
    parts = [
        f"{t(f'memory.{name}')}\n{columns([_row(memory) for memory in group])}"
        for name, group in groups.items()
        if group
    ]
    data = {name: [_json(memory) for memory in group] for name, group in groups.items()}
    return Reply("\n\n".join(parts) or t("memory.none"), data)


@command("memory.help.forget", Arg("memory_id", "ID"))
def forget(run: Run, memory_id: str) -> Reply:
    gone = store.forget(run.vault, memory_id)
    return Reply(t("memory.forgotten", text=gone.text), {"id": gone.id, "forgotten": True})


@command("memory.help.semantic", Arg("switch", optional=True, choices=("on", "off")))
def switch_semantic(run: Run, switch: str | None) -> Reply:
    def progress(line: str) -> None:
        run.stop_if_cancelled()
        run.progress(line)

    if switch == "on":
        semantic.turn_on(run.vault, progress)
    elif switch == "off":
        semantic.turn_off(run.vault)
    is_on = run.vault.settings.load().memory.semantic
    return Reply(t("memory.semantic_on" if is_on else "memory.semantic_off"), {"semantic": is_on})


def _owner(run: Run, scope: Scope | None, app: str | None) -> str:
    if app and scope == "user":
        raise GeodeError(t("memory.user_scope_with_app"))
    if app:
        return run.vault.applications.find(app).id
    if scope != "project":
        return ""
    everything = run.vault.applications.all()
    application = everything[0] if len(everything) == 1 else selected_application(run.vault)
    if application is None:
        raise GeodeError(t("memory.needs_application"))
    return application.id


def _limit(given: int | None, default: int) -> int:
    if given is not None and given < 1:
        raise GeodeError(t("commands.bad_option", option="--limit", expected="N ≥ 1"))
    return given or default


def _row(memory: Memory) -> list[str]:
    return [memory.id, memory.application or t("memory.scope.user"), t(f"memory.type.{memory.type}"), memory.text]


def _json(memory: Memory) -> dict[str, Any]:
    return memory.model_dump(mode="json") | {"application": memory.application or None}
