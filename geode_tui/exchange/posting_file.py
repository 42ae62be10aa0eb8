"""A posting from a file that the user names."""

from pathlib import Path

from geode_tui.exchange.user_files import read_user_text


def read_posting(name: str) -> tuple[str, str]:
    """Its text, and what to keep as its source."""
    return read_user_text(name).strip(), "" if name == "-" else Path(name).name
