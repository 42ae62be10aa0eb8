"""What is typed outlives a kill or a closed terminal: the same dialog, or the command line, offers it again."""

from collections.abc import Callable

from textual.widget import Widget

from geode_tui.model.base import fingerprint
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.workflow.upkeep.unsaved import Texts, TypingKeeper

_KEEP_EVERY_SECONDS = 0.4


class Recovery:
    """Make it once `owner` is mounted. `read` gives all that it holds, and `show` puts that back."""

    def __init__(
        self,
        state: AppState,
        owner: Widget,
        title: str,
        subject: str,
        read: Callable[[], Texts],
        show: Callable[[Texts], None],
    ) -> None:
        self._state, self._read, self._show = state, read, show
        opening = read()
        # With no subject, only the opening texts tell one form from another of the same title.
        key = fingerprint([type(owner).__name__, next(iter(opening), ""), subject or [title, opening]])
        self._keeper = TypingKeeper(state.vault, key, title, subject, opening)
        if earlier := self._keeper.earlier():
            show(opening | earlier)
            state.say(t("app.typing_restored"))
        self._timer = owner.set_interval(_KEEP_EVERY_SECONDS, self.keep)
        state.savers.append(self.keep)
        self.keep()

    def drop_purged(self) -> Texts:
        texts = self._read()
        if (left := self._keeper.without_purged(texts)) != texts:
            self._show(left)
        return left

    def keep(self) -> None:
        self._keeper.keep(self.drop_purged)

    def end(self, *, keep: bool) -> None:
        """What an earlier end has kept, a later one may drop."""
        if self.keep in self._state.savers:
            self._timer.stop()
            self._state.savers.remove(self.keep)
            if keep:
                self.keep()
        if not keep:
            self._keeper.drop()
