"""Running a typed command inside the app."""

from textual.content import Content

from geode_tui.commands.dispatch import execute, option_words, render, resolve, split_line
from geode_tui.commands.spec import Reply
from geode_tui.errors import GeodeError
from geode_tui.strings import t
from geode_tui.vault.vault import Vault
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.progress import with_progress
from geode_tui.widgets.dialogs.text import TextDialog, wide_text_width
from geode_tui.workflow.answers.names import with_names

_TOAST_CHARACTERS = 120
_ACTION_FOR = {"quit": "quit", "exit": "quit", "matrix": "matrix"}


async def run_command(state: AppState, line: str) -> None:
    words = split_line(line)
    if len(words) == 1 and words[0] in _ACTION_FOR:
        return await state.runner.run_action(_ACTION_FOR[words[0]])
    if words and not _is_command(words) and await _remembered(state, line):
        return None
    options = option_words(words)
    if "-" in options:
        raise GeodeError(t("app.no_standard_input"))
    if words[:1] in (["chat"], ["draft"]):
        from geode_tui.widgets.assistant.flows import take_over

        if await take_over(state, words):
            return None
    if words[:1] == ["edit"]:
        from geode_tui.widgets.draft import flows

        if await flows.take_over(state, words):
            return None
    if "import" in words[:2]:
        from geode_tui.widgets.documents import typed

        if await typed.take_over(state, words):
            return None
    if state.vault.exists:  # A command finds the selected application there.
        state.vault.session.remember(application=state.application_id)
    as_json = "--json" in options
    words = [*(word for word in options if word != "--json"), *words[len(options) :]]
    reply = await with_progress(state, line, lambda run: execute(run, words))
    await state.reload()
    text = await state.runner.work(lambda: _shown(state.vault, reply, as_json=as_json))
    if "\n" in text or len(text) > _TOAST_CHARACTERS:
        if not (as_json or reply.verbatim):
            text = "\n".join(row for it in text.split("\n") for row in _hanging(it, wide_text_width(state)))
        return await state.runner.ask(TextDialog(line, text, wide=True))
    return state.say(text or t("app.nothing_to_show"))


def _shown(vault: Vault, reply: Reply, *, as_json: bool) -> str:
    text = render(reply, as_json=as_json)
    notes = [with_names(warning, vault) for warning in reply.warnings]
    return "\n\n".join(filter(None, [text if as_json or reply.verbatim else with_names(text, vault), *notes]))


def _hanging(line: str, width: int) -> list[str]:
    """A line that wraps goes on below its own first word, clear of any indent or mark."""
    words = line.lstrip(" ✗✓?!-")
    lead = line.removesuffix(words)[: width // 2]
    first, *rest = [row.plain.rstrip() for row in Content(words).wrap(max(width - len(lead), 1))] or [""]
    return [lead + first, *(" " * len(lead) + row for row in rest)]


def _is_command(words: list[str]) -> bool:
    try:
        resolve(words)
    except GeodeError:
        return False
    return True


async def _remembered(state: AppState, line: str) -> bool:
    """A line such as "remember that…" saves a memory, and goes to no model."""
    from geode_tui.context.memory.requests import remember_if_asked

    message = line.lstrip(" /")
    problems: list[GeodeError] = []
    saved = await state.runner.work(
        lambda: remember_if_asked(state.vault, message, state.application_id, problems=problems)
    )
    if saved:
        state.say(saved.notice())
    elif problems:
        raise problems[0]
    return saved is not None
