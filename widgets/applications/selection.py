"""The application that an action is for, and what it and its questions are called."""

from geode_tui.errors import GeodeError
from geode_tui.model.application import Application
from geode_tui.model.question import Question
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.workflow.answers.names import question_number


def selected(state: AppState) -> Application:
    """As it is on disk now."""
    if state.snapshot.application(state.application_id) is None:
        raise GeodeError(t("applying.none_selected"))
    return state.vault.applications.get(state.application_id)


def title_of(application: Application) -> str:
    return f"{application.company} ({application.position})"


def numbered(question: Question) -> str:
    """Shorter than `question_name`, for lists."""
    return t("applying.numbered", number=question_number(question))


def number_of(state: AppState, question_id: str) -> str:
    try:
        return numbered(state.vault.questions.get(question_id))
    except GeodeError:  # broken or removed
        return numbered(Question(id=question_id))
