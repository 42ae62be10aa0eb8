"""Which story went to which employer."""

from contextlib import suppress
from dataclasses import dataclass

from geode_tui.errors import GeodeError
from geode_tui.model.application import Application
from geode_tui.model.cards import Story
from geode_tui.text.draft.notes import cited_ids
from geode_tui.vault.ids import id_order
from geode_tui.vault.vault import Vault


@dataclass(frozen=True, slots=True)
class Use:
    story_id: str
    question_id: str
    submitted: bool


@dataclass(frozen=True, slots=True)
class Matrix:
    stories: dict[str, str]
    """Each ID with its title, unused stories included."""
    rows: list[tuple[Application, list[Use]]]
    """Only applications that cite a story."""


def story_matrix(vault: Vault) -> Matrix:
    """A submitted answer counts as it was sent, whatever its draft says now."""
    titles: dict[str, str] = {}
    rows = []
    for application in vault.applications.all():
        uses: dict[str, list[Use]] = {}
        for question_id in vault.questions.ids(application.id):
            with suppress(GeodeError):  # A broken file costs only itself, and `validate` names it.
                cited = [name for name in cited_ids(vault.draft(question_id).read()) if name.startswith(Story.PREFIX)]
                uses[question_id] = [Use(name, question_id, submitted=False) for name in cited]
        with suppress(GeodeError):
            submission = vault.submissions.get(application.id)
            for answer in submission.answers if submission else []:
                uses[answer.id] = [Use(story.id, answer.id, submitted=True) for story in answer.stories]
                titles |= {story.id: story.title for story in answer.stories}
        if found := [use for some in uses.values() for use in some]:
            rows.append((application, found))
    titles |= {story.id: story.title for story in vault.cards.stories()}
    return Matrix(dict(sorted(titles.items(), key=lambda entry: id_order(entry[0]))), rows)
