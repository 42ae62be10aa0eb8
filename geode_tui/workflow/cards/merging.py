"""Joining several stories into one."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from geode_tui.errors import GeodeError
from geode_tui.model.application import Application
from geode_tui.model.cards import Card, Disclosure, Story
from geode_tui.model.question import Question
from geode_tui.model.resume import ResumeChoices
from geode_tui.strings import t
from geode_tui.text.draft.notes import note_for, paragraphs
from geode_tui.text.privacy.private_tags import has_lone_tag
from geode_tui.vault import files
from geode_tui.vault.ids import canonical_id
from geode_tui.vault.unknown_keys import unknown_keys
from geode_tui.vault.vault import Vault
from geode_tui.workflow.cards.card_edits import edit_card

_STRICTEST_FIRST: tuple[Disclosure, ...] = ("blocked", "anonymize", "allowed")
_ONE_LINE = ("employer", "period", "my_role")


def merged(stories: Sequence[Story]) -> Story:
    """The first story with all that the others say, unconfirmed, and as private as the most private of them.

    It keeps its ID and title. The other titles join the situation, since a title can hold a fact.
    """
    first = stories[0]
    fields: dict[str, Any] = {}
    for name in (*Story.FACT_FIELDS, "interpretations", "origin"):
        values = [getattr(story, name) for story in stories]
        if name == "situation":
            values += [story.title for story in stories if story.title != first.title]
        if isinstance(values[0], str):
            fields[name] = (", " if name in _ONE_LINE else "\n").join(_distinct(values))
        else:
            fields[name] = _distinct(entry for value in values for entry in value)
    disclosure = min((story.disclosure for story in stories), key=_STRICTEST_FIRST.index)
    return Story(**fields | {"title": first.title}, id=first.id, disclosure=disclosure)


def merge_stories(vault: Vault, stories: Sequence[Story]) -> Card:
    """Store `merged`, and move the other stories to the trash: all of it, or none."""
    first, *others = {story.id: story for story in stories}.values()
    if not others:
        raise GeodeError(t("cards.merge_needs_two"))
    with vault.store.transaction():
        for story in (first, *others):
            _require_plain_privacy(vault, story)
        for story in others:
            vault.cards.remove(story.id)
        _redirect(vault, {story.id: first.id for story in others})
        return edit_card(vault, first.id, dict(merged([first, *others])))


def _require_plain_privacy(vault: Vault, story: Story) -> None:
    """A merge would drop a misspelt privacy key, and would part a `<private>` tag from its end in another field."""
    path = vault.cards.path(story.id)
    if keys := dict(unknown_keys(files.parse_toml(files.read_text(path) or "", path), Story)):
        raise GeodeError(t("cards.merge_unknown_keys", id=story.id, keys=", ".join(keys), path=path))
    if any(has_lone_tag(text) for _, text in story.passages()):
        raise GeodeError(t("cards.merge_lone_tag", id=story.id))


def _distinct(values: Iterable[Any]) -> list[Any]:
    return list(dict.fromkeys(filter(None, values)))


def _redirect(vault: Vault, moved: dict[str, str]) -> None:
    """Make all that named a merged story name the one that it went into. Each is then to be confirmed again."""

    def renamed(names: Sequence[str]) -> list[str]:
        new = [moved.get(canonical_id(name) or name, name) for name in names]
        return new if new == list(names) else _distinct(new)

    def with_requirements(application: Application) -> Application:
        requirements = [it.changed(stories=renamed(it.stories)) for it in application.posting.requirements]
        return application.changed(posting=application.posting.changed(requirements=requirements))

    def with_choices(choices: ResumeChoices) -> ResumeChoices:
        """What was dropped stays off the resume inside the merged story, unless that is pinned."""
        pinned = renamed(choices.pinned)
        dropped = [name for name in renamed(choices.dropped) if name not in pinned]
        return choices.changed(pinned=pinned, dropped=dropped, order=renamed(choices.order))

    for value in vault.cards.values():
        if (stories := renamed(value.stories)) != value.stories:
            edit_card(vault, value.id, {"stories": stories})
    for application_id in vault.applications.folders.ids():
        filed = vault.applications.folders.read(application_id, [])
        if filed and with_requirements(filed.application) != filed.application:
            vault.applications.update(application_id, with_requirements)
        if (choices := vault.resume_choices(application_id)).path.exists():
            choices.update(with_choices)
        for question in vault.questions.of(application_id):
            if (evidence := renamed(question.outline.evidence)) != question.outline.evidence:
                outline = question.outline.changed(evidence=evidence)
                vault.questions.update(question.id, partial(Question.changed, outline=outline))
            file = vault.draft(question.id)
            draft = file.read()
            for note in reversed([note for paragraph in paragraphs(draft) for note in paragraph.notes]):
                if (names := renamed(note.names)) != list(note.names):
                    draft = draft[: note.span.start] + note_for(names) + draft[note.span.end :]
            file.replace(draft)
