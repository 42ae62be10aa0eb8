"""Arranging a resume, reading it and saving it."""

from collections.abc import Callable
from typing import Any, Literal

from rich.cells import cell_len, set_cell_size
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from geode_tui.errors import GeodeError
from geode_tui.exchange.blocks import Block, bullet, heading
from geode_tui.exchange.resume_export import export_resume
from geode_tui.exchange.resume_layout import resume_blocks, resume_document
from geode_tui.model.application import Application
from geode_tui.model.base import clean
from geode_tui.strings import language, t
from geode_tui.widgets.applications.selection import selected
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.dialogs.lists import SteadyList
from geode_tui.widgets.documents.application_flows import BlocksDialog
from geode_tui.widgets.documents.saving import Written, save_as
from geode_tui.widgets.stories.flows import edit
from geode_tui.widgets.tailoring.letterhead import complete_letterhead
from geode_tui.workflow.cards.card_text import card_title
from geode_tui.workflow.checking.analyser import tokenise
from geode_tui.workflow.tailoring.letterhead import file_name, wording
from geode_tui.workflow.tailoring.resume import build_resume
from geode_tui.workflow.tailoring.selection import Choice, ResumeCard, choose, move, select

_NEXT_CHOICE: dict[str, Choice] = {"chosen": "pin", "pinned": "drop", "dropped": "auto"}


class ResumeDialog(Dialog[tuple[str, str]]):
    """Each change is stored at once. It closes with the word for what the user wants next, and the card."""

    BINDINGS = [
        Binding("shift+up", "move(-1)", priority=True, show=False),
        Binding("shift+down", "move(1)", priority=True, show=False),
        Binding("ctrl+n", "leave('read')", priority=True, show=False),
        Binding("f2,ctrl+e", "leave('edit')", priority=True, show=False),
        Binding("ctrl+o", "leave('layout')", priority=True, show=False),
        Binding("ctrl+s", "leave('save')", priority=True, show=False),
    ]

    def __init__(self, state: AppState, application: Application, items: list[ResumeCard], start: str) -> None:
        super().__init__(t("resume.title", company=application.company), full=True)
        self._state, self._application, self._items = state, application, items
        self._list, self._start = SteadyList(), start

    def compose_body(self) -> ComposeResult:
        yield fields.Plain(t("resume.intro"), classes="intro")
        yield self._list

    def on_mount(self) -> None:
        self._draw()
        self._list.highlighted = next((at for at, it in enumerate(self._items) if it.card.id == self._start), 0)

    def hints(self) -> list[tuple[str, str]]:
        keys = {"Ctrl+S": "save", "Ctrl+N": "read", "Enter": "change", "Shift+Up/Down": "move"}
        keys |= {"Ctrl+E": "edit", "Ctrl+O": "layout"}
        return [(key, t(f"resume.hint.{word}")) for key, word in keys.items()]

    def action_leave(self, wanted: str) -> None:
        self.close((wanted, self._list.key))

    async def action_move(self, step: Literal[-1, 1]) -> None:
        card_id = self._list.key
        await self._change(lambda: move(self._state.vault, self._application, card_id, step))

    @on(OptionList.OptionSelected)
    async def _pin_or_drop(self) -> None:
        item = next(item for item in self._items if item.card.id == self._list.key)
        choice = _NEXT_CHOICE.get(item.inclusion, "pin")
        await self._change(lambda: choose(self._state.vault, self._application.id, item.card.id, choice))

    async def _change(self, change: Callable[[], None]) -> None:
        def changed() -> list[ResumeCard]:
            change()
            return select(self._state.vault, self._application).items

        try:
            self._items = await self._state.runner.work(changed)
        except GeodeError as error:
            self.show_error(str(error))
        self._draw()

    def _draw(self) -> None:
        inclusions = [t(f"resume.inclusion.{item.inclusion}") for item in self._items]
        sections = [wording(f"section.{item.section}", language()) for item in self._items]
        widths = [max(map(cell_len, column), default=0) + 2 for column in (inclusions, sections)]
        self._list.show(
            {
                item.card.id: Content.assemble(
                    (set_cell_size(inclusion, widths[0]), "$success" if item.is_included else "$dim"),
                    (set_cell_size("" if item.job else section, widths[1] + 2 * bool(item.job)), "$dim"),
                    (_title(item), "" if item.is_included else "$dim"),
                    (f"  {t('resume.shows', count=item.shows)}" if item.shows else "", "$dim"),
                )
                for item, inclusion, section in zip(self._items, inclusions, sections, strict=True)
            }
        )


def _title(item: ResumeCard) -> str:
    return t("resume.whole_job") if item.is_whole_job else clean(card_title(item.card))


async def arrange_resume(state: AppState) -> None:
    application, card_id = selected(state), ""
    while (selection := await state.runner.work(lambda: select(state.vault, application))).items:
        if (answer := await state.runner.ask(ResumeDialog(state, application, selection.items, card_id))) is None:
            return
        wanted, card_id = answer
        if wanted == "edit":
            await edit(state, state.vault.cards.get(card_id))
        elif wanted == "layout":
            await _edit_layout(state, application)
        elif wanted == "read":
            blocks = await state.runner.work(lambda: _preview(state, application))
            after_reading = await state.runner.ask(BlocksDialog(blocks, {"Ctrl+S": "save"}))
            wanted = after_reading or wanted
        if wanted == "save" and await complete_letterhead(state, application):
            await _save(state, application, file_name(state.vault, application, "resume", selection.language))
            return
    raise GeodeError(t("resume.empty"))


def _preview(state: AppState, application: Application) -> list[Block]:
    resume, notes = build_resume(state.vault, application, tokenise)
    name, *blocks = resume_blocks(resume_document(resume))
    return [name, *blocks, *([heading(t("resume.notes"), 2), *map(bullet, notes)] if notes else [])]


async def _edit_layout(state: AppState, application: Application) -> None:
    def save(values: dict[str, Any]) -> object:
        return file.update(lambda choices: choices.changed(**values))

    file, automatic = state.vault.resume_choices(application.id), {"": t("resume.automatic")}
    now, languages = file.load(), {"ko": t("resume.korean"), "en": t("resume.english")}
    form_fields = [
        fields.pick("language", t("resume.language"), automatic | languages, now.language),
        fields.pick("paper", t("resume.paper"), automatic | {"a4": "A4", "letter": "US Letter"}, now.paper),
    ]
    await state.runner.ask(FormDialog(state, t("resume.title", company=application.company), form_fields, save))


async def _save(state: AppState, application: Application, name: str) -> None:
    def write(path: str, force: bool) -> Written:
        done = export_resume(state.vault, application, path, force=force)
        return done.path, done.notes

    title = t("resume.title", company=application.company)
    await save_as(state, title, t("resume.formats"), name, "pdf", write)
