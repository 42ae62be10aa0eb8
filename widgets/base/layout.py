"""Arranging widgets at no cost to the first frame."""

from textual.containers import Horizontal, Vertical
from textual.widget import Widget


class Row(Horizontal):
    """Its children cover it, so it is not painted. It can have no border."""

    BLANK = True


class Column(Vertical):
    """The same, from top to bottom."""

    BLANK = True


def show_last_in(owner: Widget, widget: Widget, is_shown: bool = True) -> None:
    """For a widget that starts hidden, and so is left out of `compose`: it is mounted when it first shows."""
    if is_shown and widget.parent is None:
        owner.mount(widget)
    widget.display = is_shown
