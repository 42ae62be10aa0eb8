"""Text that changes while the user types."""

from textual.content import Content
from textual.widget import Widget

from geode_tui.widgets.draft.wording import wrapped


class LiveText(Widget):
    """Of a fixed height, so that showing something new costs no layout. A click performs `action`."""

    ALLOW_SELECT = False

    def __init__(self, *, id: str, action: str = "") -> None:
        super().__init__(id=id)
        self._text = self._ending = Content()
        self._action = action

    def show(self, text: Content, ending: Content | None = None) -> None:
        """The `ending` stands at the right edge, and `text` gives way to it."""
        ending = ending or Content()
        if not (text.is_same(self._text) and ending.is_same(self._ending)):
            self._text, self._ending = text, ending
            self.refresh()

    def render(self) -> Content:
        if not self._ending:
            return self._text
        room = max(0, self.size.width - self._ending.cell_length - 1)
        return self._text.truncate(room, ellipsis=True, pad=True) + " " + self._ending

    async def on_click(self) -> None:
        if self._action:
            await self.run_action(f"app.perform({self._action!r})")


class LiveLines(LiveText):
    """The same over several rows, with the `ending` below the text."""

    def render(self) -> Content:
        width, height = self.size
        ending = wrapped(self._ending, width, height - 1)
        return Content("\n").join([*wrapped(self._text, width, height - len(ending)), *ending])
