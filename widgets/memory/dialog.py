"""Looking through the memories, adding one and forgetting one."""

from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, OptionList

from geode_tui.context.memory import store
from geode_tui.context.memory.search import search_memories
from geode_tui.errors import GeodeError
from geode_tui.model.memory import MEMORY_TYPES, Memory
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import CleanInput, Plain, line, pick
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.dialogs.text import confirm
from geode_tui.workflow.upkeep.unsaved import Texts

_SHOWN = 100
_SEARCH_AFTER_SECONDS = 0.15


class MemoriesDialog(Dialog[None]):
    DEFAULT_CSS = """
    MemoriesDialog Input { background: $panel; }
    MemoriesDialog OptionList { height: 1fr; margin-top: 1; }
    """
    BINDINGS = [
        Binding("down", "move(1)", priority=True, show=False),
        Binding("up", "move(-1)", priority=True, show=False),
        Binding("enter", "add", priority=True, show=False),
        Binding("ctrl+d", "forget", priority=True, show=False),
    ]

    def __init__(self, state: AppState) -> None:
        super().__init__(t("memory.screen.title"), full=True)
        self._app_state = state
        self._shown: list[Memory] = []
        self._query = CleanInput(placeholder=t("app.type_to_search"))
        self._count = Plain(classes="intro")
        self._list = OptionList()
        self._list.can_focus = False

    def compose_body(self) -> ComposeResult:
        yield self._count
        yield self._query
        yield self._list

    def hints(self) -> list[tuple[str, str]]:
        return [("Enter", t("memory.screen.add_hint")), ("Ctrl+D", t("memory.screen.forget"))]

    def on_mount(self) -> None:
        def show(texts: Texts) -> None:
            self._query.kept = texts["query"]

        # What is typed here becomes the new memory's text.
        self.keep_typing(self._app_state, "memory", lambda: {"query": self._query.kept}, show)
        self._app_state.runner.background(self._fill)

    def action_move(self, step: int) -> None:
        if self._shown:
            self._list.highlighted = ((self._list.highlighted or 0) + step) % len(self._shown)

    def action_add(self) -> None:
        self._app_state.runner.start(self._add)

    def action_forget(self) -> None:
        if self._list.highlighted is not None:
            memory = self._shown[self._list.highlighted]
            self._app_state.runner.start(lambda: self._forget(memory))

    @on(Input.Changed)
    def _search_soon(self) -> None:
        self._app_state.runner.debounce(
            "memories", _SEARCH_AFTER_SECONDS, lambda: self._app_state.runner.background(self._fill)
        )

    async def _fill(self) -> None:
        vault, query = self._app_state.vault, self._query.value
        problems: list[GeodeError] = []

        def find() -> list[Memory]:
            if not query.strip():
                return store.list_memories(vault, problems=problems)
            return [hit.memory for hit in search_memories(vault, query, limit=_SHOWN, problems=problems)]

        try:
            found = await self._app_state.runner.work(find)
        except GeodeError as error:
            found, problems = [], [error]
        if self.is_attached and query == self._query.value:
            self._shown = found[:_SHOWN]
            self._list.set_options(map(self._label, self._shown))
            self._list.highlighted = 0 if found else None
            self._count.show(t("memory.screen.count", count=len(found)) if found or query else t("memory.screen.none"))
            self.show_error(str(problems[0]) if problems else "")

    def _label(self, memory: Memory) -> Content:
        application = self._app_state.snapshot.application(memory.application or "")
        note = t(f"memory.type.{memory.type}") + (f", {application.company}" if application else "")
        return Content.assemble(memory.text, (f"  {note}", "$dim"))

    async def _add(self) -> None:
        state = self._app_state

        def save(values: dict[str, Any]) -> store.Saved:
            return store.add_memory(state.vault, values["text"], application_id=values["about"], type=values["type"])

        about = {"": t("memory.screen.about_me")}
        if application := state.snapshot.application(state.application_id):
            about[application.id] = application.company
        kinds = {None: t("memory.screen.guess")} | {kind: t(f"memory.type.{kind}") for kind in MEMORY_TYPES}
        fields = [
            line("text", t("memory.screen.text"), self._query.value),
            pick("about", t("memory.screen.about"), about, ""),
            pick("type", t("memory.screen.type"), kinds, None),
        ]
        form = FormDialog(state, t("memory.screen.add"), fields, save, t("memory.screen.intro"), subject="memory")
        if saved := await state.runner.ask(form):
            state.say(saved.notice())
            self._query.value = ""
            await self._fill()

    async def _forget(self, memory: Memory) -> None:
        if await confirm(self._app_state, t("memory.screen.title"), t("memory.screen.ask", text=memory.text)):
            await self._app_state.runner.work(lambda: store.forget(self._app_state.vault, memory.id))
            await self._fill()


async def show_memories(state: AppState) -> None:
    await state.runner.ask(MemoriesDialog(state))
