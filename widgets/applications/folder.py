"""An opened application: its questions, posting, company facts, stages, contacts and terms."""

from collections.abc import Callable

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from geode_tui.errors import GeodeError
from geode_tui.model.application import Application
from geode_tui.model.cards import Fact
from geode_tui.strings import t
from geode_tui.widgets.applications import employer_flows, question_flows, status_flows
from geode_tui.widgets.applications.folder_items import FolderItem, folder_items, summary
from geode_tui.widgets.applications.selection import selected, title_of
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.stories.flows import read_and_confirm
from geode_tui.workflow.applications import contacts, tracking
from geode_tui.workflow.upkeep import removal

_ADDING = {
    "question": "question.add",
    "posting": "posting.edit",
    "fact": "fact.add",
    "stage": "stage.add",
    "contact": "contact.add",
    "terms": "application.terms",
}


class FolderDialog(Dialog[str]):
    """Closes with the ID of the question to open in the Draft pane, or with "" for the next step."""

    BINDINGS = [
        Binding("enter", "act('open')", priority=True, show=False),
        Binding("f2,ctrl+e", "act('edit')", show=False),
        Binding("ctrl+a", "act('add')", show=False),
        Binding("ctrl+t", "act('confirm')", show=False),
        Binding("f6", "act('status')", show=False),
        Binding("ctrl+o", "act('count')", show=False),
        Binding("delete,ctrl+d", "act('remove')", show=False),
        Binding("ctrl+z", "act('undo')", show=False),
        Binding("ctrl+n", "go_on", show=False),
    ]

    def __init__(self, state: AppState, application: Application) -> None:
        super().__init__(title_of(application), full=True)
        self.state = state
        self._list = OptionList()
        self._summary, self._preview = Plain(), Plain()
        self._items: list[FolderItem | None] = []
        self._undo: list[Callable[[], object]] = []
        self._acting = False

    @property
    def item(self) -> FolderItem | None:
        return None if self._list.highlighted is None else self._items[self._list.highlighted]

    def compose_body(self) -> ComposeResult:
        yield self._summary
        yield self._list
        yield VerticalScroll(self._preview, classes="preview")

    def hints(self) -> list[tuple[str, str]]:
        item = self.item
        keys = {"Enter": "open", "Ctrl+A": "add"}
        if item and item.section == "tool":
            del keys["Ctrl+A"]
        elif item and item.key:
            keys |= {"Ctrl+E": "edit", "Del": "remove"} | ({"Ctrl+T": "confirm"} if item.section == "fact" else {})
        keys |= {"Ctrl+O": "counting"} if item and item.section == "question" else {}
        return [(key, t(f"applying.hint.{word}")) for key, word in keys.items()]

    def on_mount(self) -> None:
        self._fill()

    def action_go_on(self) -> None:
        self.close("")

    @on(OptionList.OptionSelected)
    def action_act(self, verb: object = "open") -> None:
        async def act(item: FolderItem) -> None:
            try:
                await self._act(verb if isinstance(verb, str) else "open", item)
                await self.state.reload()
                self._fill()
            finally:
                self._acting = False

        if (item := self.item) and verb == "open" and item.section == "question" and item.key:
            self.close(item.key)
        elif item and not self._acting:
            self._acting = True
            self.state.runner.start(lambda: act(item))

    @on(OptionList.OptionHighlighted)
    def _show_preview(self) -> None:
        self._preview.show(self.item.preview if self.item else "")
        self.refresh_hints()

    async def _act(self, verb: str, item: FolderItem) -> None:
        state = self.state
        if verb == "undo":
            if not self._undo:
                raise GeodeError(t("applying.nothing_removed"))
            await state.runner.work(self._undo.pop())
        elif item.section == "tool" and verb != "status":
            if verb == "open":
                await state.runner.run_action(item.key)
        elif verb == "remove":
            await self._remove(item)
        elif verb == "count":
            await state.runner.run_action("question.counting")
        elif verb == "status":
            await state.runner.run_action("application.status")
        elif verb == "confirm":
            if item.section == "fact" and item.key:
                await read_and_confirm(state, state.vault.cards.get(item.key))
        elif verb == "add" or not item.key:
            await state.runner.run_action(_ADDING.get(item.section, "application.edit"))
        elif item.section == "question":
            await question_flows.edit(state, item.key)
        elif item.section == "stage":
            await status_flows.edit_stage(state, tracking.stage_named(selected(state), item.key))
        elif item.section == "contact":
            await employer_flows.edit_contact(state, contacts.contact_named(selected(state), item.key))
        elif isinstance(fact := state.vault.cards.get(item.key), Fact):
            await employer_flows.edit_fact(state, fact)

    async def _remove(self, item: FolderItem) -> None:
        state, vault, application = self.state, self.state.vault, selected(self.state)
        if not item.key:
            return
        if item.section == "stage":
            step = tracking.stage_named(application, item.key)
            await state.runner.work(lambda: tracking.remove_stage(vault, application, item.key))
            self._undo.append(lambda: tracking.put_stage(vault, application.id, step))
        elif item.section == "contact":
            contact = contacts.contact_named(application, item.key)
            await state.runner.work(lambda: contacts.remove_contact(vault, application.id, item.key))
            self._undo.append(lambda: contacts.set_contact(vault, application.id, contact.model_dump()))
        else:
            await state.runner.work(lambda: removal.remove(vault, item.key))
            self._undo.append(lambda: removal.restore(vault, item.key))
        state.say(t("applying.removed", name=item.name or item.key, key="Ctrl+Z"))

    def _fill(self) -> None:
        application, highlighted = selected(self.state), self._list.highlighted or 1
        self._summary.show(summary(application))
        self._items, options, section = [], [], ""
        for item in folder_items(self.state.snapshot, application):
            if item.section != section:
                section = item.section
                self._items.append(None)
                heading = Content.styled(t(f"applying.section.{section}"), "bold $primary")
                options.append(Option(heading, disabled=True))
            self._items.append(item)
            options.append(Option(Content("  ") + item.line))
        self._list.set_options(options)
        self._list.highlighted = max(index for index, item in enumerate(self._items[: highlighted + 1]) if item)
        self._show_preview()


async def open_application(state: AppState) -> None:
    if any(found.id == state.application_id for found in state.snapshot.listing.detached):
        await state.runner.run_action("application.relink")
        return
    if not state.snapshot.listing.attached:
        await state.runner.run_action("application.add")
        return
    question_id = await state.runner.ask(FolderDialog(state, selected(state)))
    if question_id:
        state.select(question=question_id)
        state.show("draft")
    elif question_id is not None:
        await state.runner.run_action("next")
