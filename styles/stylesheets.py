"""Every stylesheet in this folder is loaded: the panes' with the dashboard, the others with the first dialog."""

from pathlib import Path

from textual.app import App

_FOLDER = Path(__file__).parent

PANE_SHEETS = [_FOLDER / f"{name}.tcss" for name in ("app", "context", "stories", "applications", "draft")]
DIALOG_SHEETS = [sheet for sheet in sorted(_FOLDER.glob("*.tcss")) if sheet not in PANE_SHEETS]


def add_sheets(app: App[object], sheets: list[Path]) -> None:
    """Not through `CSS_PATH`, with which Textual parses every sheet twice and restyles what is on the screen."""
    if not app.stylesheet.has_source(str(sheets[0])):
        app.stylesheet.read_all(sheets)
        app.stylesheet.parse()
