"""The application that an action is for."""

from geode_tui.errors import GeodeError
from geode_tui.model.application import Application
from geode_tui.strings import t
from geode_tui.widgets.shell.desk import Desk


def selected(desk: Desk) -> Application:
    """As it is on disk now."""
    if desk.board.application(desk.application_id) is None:
        raise GeodeError(t("applying.none_selected"))
    return desk.vault.applications.get(desk.application_id)


def title_of(application: Application) -> str:
    return f"{application.company} ({application.position})"
