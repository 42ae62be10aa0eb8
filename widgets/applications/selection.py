"""The application that an action is for, and what it is called."""

from geode_tui.errors import GeodeError
from geode_tui.model.application import Application
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState


def selected(state: AppState) -> Application:
    """As it is on disk now."""
    if state.snapshot.application(state.application_id) is None:
        raise GeodeError(t("applying.none_selected"))
    return state.vault.applications.get(state.application_id)


def title_of(application: Application) -> str:
    return f"{application.company} ({application.position})"
