"""One thing that the user can do on the screen."""

from typing import NamedTuple

from geode_tui.strings import t


class Action(NamedTuple):
    id: str
    """Its name under `[keys]` in `settings.toml`, and in its folder's `routes.py`."""
    title_key: str
    keys: str = ""
    pane: str = ""
    """The pane in which the keys work, or empty for everywhere. The palette offers it everywhere."""
    hint_key: str = ""
    """A short word, for the few actions that the bottom line shows."""

    @property
    def title(self) -> str:
        return t(self.title_key)
