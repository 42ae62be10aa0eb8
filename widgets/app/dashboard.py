"""The main screen: four panes, the Next line, the command line and key hints."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.dom import DOMNode
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input, TextArea

from geode_tui.model.base import clean
from geode_tui.strings import t
from geode_tui.styles.stylesheets import PANE_SHEETS, add_sheets
from geode_tui.widgets.app.command_line import CommandLine
from geode_tui.widgets.applications.pane import ApplicationsPane
from geode_tui.widgets.base.actions import ACTIONS, bindings
from geode_tui.widgets.base.keys import hint_line
from geode_tui.widgets.base.layout import Column, Row
from geode_tui.widgets.base.pane import Pane
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.context.pane import ContextPane
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.draft.finding_list import FindingList
from geode_tui.widgets.draft.pane import DraftPane, EssayPasted
from geode_tui.widgets.stories.pane import StoriesPane

_ALL_PANES_FROM = (110, 30)
_LEFT_WIDTH, _LEFT_WIDTH_FOCUSED = 28, 46
_TOP_HEIGHT = 8
"""Of the two upper panes, unless they have the focus."""
_EMPTY_TRACKER_ROWS = 3
_TRACKER_FRAME_ROWS = 3


class Dashboard(Screen[None]):
    AUTO_FOCUS = ""
    BLANK = True
    BINDINGS = [*bindings(), Binding("slash", "app.perform('command')", show=False)]

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self.state = state
        # In the order of redrawing: the tracker settles the selection that the others follow.
        panes = ApplicationsPane(state), DraftPane(state), ContextPane(state), StoriesPane(state)
        self.panes: dict[str, Pane] = {str(pane.id): pane for pane in panes}
        self.current = self.panes["draft" if state.question_id else "applications"]
        self._zoomed = False
        self._focused_box: DOMNode | None = None
        self._arranged: object = None
        self._alone: Pane | None = None
        """The one pane that shows on a small terminal, or zoomed."""
        add_sheets(self.app, PANE_SHEETS)

    def compose(self) -> ComposeResult:
        with Row(id="panes"):
            yield Column(self.panes["context"], self.panes["stories"], id="left")
            yield Column(self.panes["applications"], self.panes["draft"], id="right")
        yield Plain(id="problems")
        yield Plain(id="next")
        yield CommandLine(self.state)
        yield Plain(id="hints")

    def on_mount(self) -> None:
        self.state.listeners = [self._redraw]
        self.state.show = self.show
        self._redraw()
        self.current.take_focus()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # No style here depends on a dialog, and restyling every widget is slow.

    def on_resize(self) -> None:
        self._arrange()

    def watch_focused(self, focused: Widget | None) -> None:
        """Restyles the box alone. With `:focus-within`, Textual would restyle all that it holds."""
        owners = focused.ancestors_with_self if focused else []
        box = next((owner for owner in owners if owner.has_class("box")), None)
        before, self._focused_box = self._focused_box, box
        for changed in filter(None, (before, box)) if box is not before else ():
            self.app.stylesheet.apply(changed.set_class(changed is box, "-focused", update=False))

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        # The event may arrive after the focus has moved on.
        owners = self.focused.ancestors_with_self if self.focused else []
        self.current = next((owner for owner in owners if isinstance(owner, Pane)), self.current)
        self._arrange()

    @on(FindingList.WayChosen)
    def _way_chosen(self, event: FindingList.WayChosen) -> None:
        from geode_tui.widgets.draft.ways_out import take_way

        self.state.runner.start(lambda: take_way(self.state, event.finding, event.index))

    @on(EssayPasted)
    def _essay_pasted(self, event: EssayPasted) -> None:
        from geode_tui.widgets.draft.pasting import paste_beside_approved

        self.state.runner.start(lambda: paste_beside_approved(self.state, event.text))

    def on_paste(self, event: events.Paste) -> None:
        """An essay pasted where nothing else takes it starts an answer."""
        from geode_tui.widgets.draft.pasting import take_paste

        if not isinstance(self.focused, Input | TextArea):
            self.state.runner.start(lambda: take_paste(self.state, event.text))

    def show(self, pane_id: str) -> None:
        self.current = self.panes[pane_id]
        self._arrange()
        self.current.take_focus()

    def toggle_zoom(self) -> None:
        self._zoomed = not self._zoomed
        self._arrange()

    def focus_id(self) -> str:
        """The question or application in front of the user, whose next step comes first."""
        state = self.state
        same = state.question_id.startswith(f"{state.application_id}/")
        return state.question_id if same or self.current.id == "draft" else state.application_id

    def _arrange(self) -> None:
        width, height = self.app.size
        single = self._zoomed or width < _ALL_PANES_FROM[0] or height < _ALL_PANES_FROM[1]
        alone = self._alone = self.current if single else None
        heights = self._top_heights(height // 2)
        if self._arranged != (arrangement := (alone, self.current, heights)):
            self._arranged = arrangement
            # Inline styles, since a change of class would restyle every widget below.
            for pane in self.panes.values():
                pane.display = alone in (None, pane)
                pane.styles.height = "1fr" if alone else heights.get(str(pane.id))
            left, right = self.query_one("#left"), self.query_one("#right")
            for column in (left, right):
                column.display = alone is None or alone.parent is column
            left.styles.width = "1fr" if alone else _LEFT_WIDTH_FOCUSED if self.current.parent is left else _LEFT_WIDTH
        self._show_hints()
        self._show_next()

    def _top_heights(self, most: int) -> dict[str, int]:
        """The tracker takes no more rows than it fills, and one for the filter while it has the focus."""
        listing, focus = self.state.snapshot.listing, self.current.id
        rows = (len(listing.attached) + len(listing.detached) or _EMPTY_TRACKER_ROWS) + _TRACKER_FRAME_ROWS
        return {
            "applications": min(rows + 1, most) if focus == "applications" else min(rows, _TOP_HEIGHT),
            "context": most if focus == "context" else _TOP_HEIGHT,
        }

    def _redraw(self) -> None:
        for pane in self.panes.values():
            pane.redraw()
        problems = self.state.snapshot.problems
        more = f" {t('app.more_problems', count=len(problems) - 1)}" if len(problems) > 1 else ""
        banner = self.query_one("#problems", Plain)
        banner.set_class(bool(problems), "-shown")
        banner.show(f"✗ {problems[0]}{more}" if problems else "")
        self._arrange()

    def _show_next(self) -> None:
        step = self.state.snapshot.next_step(self.focus_id())
        label = f"{t('app.next_label')} ({self.state.key_of('next')}): "
        line = Content.assemble((label, "bold $primary"), clean(self.current.next_text(step)))
        fits = line.cell_length + Content(step.advice).cell_length + 4 <= self.app.size.width
        self.query_one("#next", Plain).show(line + Content.styled(f"  {step.advice}", "$dim") if fits else line)

    def _show_hints(self) -> None:
        state = self.state
        general = [(state.key_of(a.id), t(a.hint_key)) for a in ACTIONS.values() if a.hint_key and not a.pane]
        if self._alone:
            general.insert(1, (f"{state.key_of('show.context')}-{state.key_of('show.draft')}", t("app.hint.panes")))
        own = self.current.hints()
        # The ways to help, the other panes and the menu stay; the rest gives way from the end.
        kept = 3 if self._alone else 2
        hints = [*general[:kept], *own, *general[kept:]]
        while len(hints) > kept and hint_line(hints).cell_length > self.app.size.width - 2:
            hints.pop()
        self.query_one("#hints", Plain).show(hint_line(hints))


def dashboard_of(state: AppState) -> Dashboard:
    return next(screen for screen in state.app.screen_stack if isinstance(screen, Dashboard))
