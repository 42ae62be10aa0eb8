"""Text on one line and cut to a width in terminal columns, where a Hangul syllable takes two."""

from rich.cells import cell_len, set_cell_size


def clipped(text: str, width: int = 80) -> str:
    """As much as fits, with an ellipsis if that is not all."""
    text = " ".join(text.split())
    return text if cell_len(text) <= width else f"{set_cell_size(text, width - 1).rstrip()}…"


def opening(text: str, width: int) -> str:
    """The same, cut between words so that no figure is left in half."""
    text = " ".join(text.split())
    return text if cell_len(text) <= width else f"{set_cell_size(text, width).rsplit(' ', 1)[0].rstrip(' ,.')}…"
