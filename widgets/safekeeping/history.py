"""The earlier versions of a draft or card, each compared with the text as it is now."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import OptionList

from geode_tui.errors import GeodeError
from geode_tui.strings import t
from geode_tui.text.draft.notes import strip_notes
from geode_tui.vault.history import Version
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.workflow.answers.names import name_of
from geode_tui.workflow.upkeep.versions import Piece, Timeline, compare, marked

_STYLES = {"same": "", "removed": "$error", "added": "$success"}


def comparison(pieces: Sequence[Piece]) -> Content:
    return Content.assemble(*((marked(piece), _STYLES[piece[0]]) for piece in pieces))


class HistoryDialog(Dialog[int]):
    """Its result is the number of the version to restore."""

    DEFAULT_CSS = """
    HistoryDialog OptionList { height: auto; max-height: 6; text-wrap: nowrap; text-overflow: ellipsis; }
    HistoryDialog #comparison { height: 1fr; }
    """
    BINDINGS = [
        Binding("ctrl+z,ctrl+n", "restore", priority=True, show=False),
        Binding("pagedown", "turn(1)", priority=True, show=False),
        Binding("pageup", "turn(-1)", priority=True, show=False),
    ]

    def __init__(self, state: AppState, timeline: Timeline, versions: Sequence[tuple[Version, str]]) -> None:
        super().__init__(t("safekeeping.history.title", id=name_of(state.vault, timeline.subject)), full=True)
        self._app_state = state
        self._timeline = timeline
        self._versions = [version for version, _ in versions]
        labels = (f"{version.number:>3}  {version.at.astimezone():%m-%d %H:%M}  {words}" for version, words in versions)
        self._list = OptionList(*map(Content, labels))

    def compose_body(self) -> ComposeResult:
        yield self._list
        yield Plain(id="legend", classes="heading")
        with VerticalScroll(id="comparison", can_focus=False):
            yield Plain(id="pieces")

    def hints(self) -> list[tuple[str, str]]:
        return [("Ctrl+Z", t("safekeeping.history.restore")), ("PgDn", t("app.hint.scroll"))]

    def action_restore(self) -> None:
        self.close(self._chosen().number)

    def action_turn(self, pages: int) -> None:
        view = self.query_one("#comparison")
        view.scroll_relative(y=pages * view.size.height, animate=False)

    @on(OptionList.OptionHighlighted)
    def _compare(self) -> None:
        version, timeline = self._chosen(), self._timeline

        async def show() -> None:
            try:
                pieces = await self._app_state.runner.work(
                    lambda: compare(strip_notes(timeline.text_of(version)), strip_notes(timeline.current_text()))
                )
            except GeodeError as error:
                pieces = [("same", str(error))]
            if self.is_attached and version is self._chosen():
                self.query_one("#legend", Plain).show(t("safekeeping.history.legend", number=version.number))
                self.query_one("#pieces", Plain).show(comparison(pieces))

        self._app_state.runner.background(show)

    def _chosen(self) -> Version:
        return self._versions[self._list.highlighted or 0]


async def draft_history(state: AppState) -> None:
    if not state.question_id:
        return state.say(t("safekeeping.history.no_draft"))
    return await _browse(state, Timeline(state.vault, state.question_id))


async def card_history(state: AppState) -> None:
    if not state.card_id:
        return state.say(t("safekeeping.history.no_card"))
    return await _browse(state, Timeline(state.vault, state.card_id))


async def _browse(state: AppState, timeline: Timeline) -> None:
    versions = await state.runner.work(
        lambda: [(version, timeline.summary_of(version)) for version in timeline.versions()]
    )
    name = name_of(state.vault, timeline.subject)
    if not versions:
        state.say(t("safekeeping.history.none", id=name))
    elif (number := await state.runner.ask(HistoryDialog(state, timeline, versions))) is not None:
        await state.runner.work(lambda: timeline.restore(number))
        state.say(t("safekeeping.history.restored", id=name, number=number))
