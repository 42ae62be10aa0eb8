"""Adding, editing, confirming and removing stories and values."""

from geode_tui.errors import GeodeError
from geode_tui.model.cards import Card, Story, Value
from geode_tui.strings import t
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.text import ReadThroughDialog
from geode_tui.widgets.shell.desk import Desk
from geode_tui.widgets.stories import views
from geode_tui.widgets.stories.card_form import CardForm
from geode_tui.widgets.stories.pane import PROFILE
from geode_tui.widgets.stories.story_form import StoryForm
from geode_tui.workflow import cards, removal


async def add_story(desk: Desk) -> None:
    await _edit(desk, Story())


async def add_value(desk: Desk) -> None:
    await _edit(desk, Value())


async def edit_selected(desk: Desk) -> None:
    if desk.card_id == PROFILE:
        await desk.run_action("profile.edit")
    else:
        await _edit(desk, desk.vault.cards.get(desk.card_id))


async def confirm(desk: Desk) -> None:
    if desk.card_id == PROFILE:
        await desk.run_action("profile.edit")
    else:
        await read_and_confirm(desk, desk.vault.cards.get(desk.card_id))


async def read_and_confirm(desk: Desk, card: Card) -> Card:
    """The card as it stands afterwards."""
    dialog = ReadThroughDialog(
        t("stories.confirm_title", id=card.id), views.card_facts(card), t("stories.hint.all_true")
    )
    if await desk.ask(dialog):
        return await desk.work(lambda: cards.confirm_card(desk.vault, card, "app"))
    return card


async def remove(desk: Desk) -> None:
    if (card_id := desk.card_id) == PROFILE:
        raise GeodeError(t("stories.profile_stays"))
    await desk.work(lambda: removal.remove(desk.vault, card_id))
    desk.say(t("stories.removed", id=card_id, key=desk.key_of("card.restore")))


async def undo_removal(desk: Desk) -> None:
    latest = next((item for item in desk.vault.trash.items() if item.id[0] in (Story.PREFIX, Value.PREFIX)), None)
    if latest is None:
        raise GeodeError(t("stories.nothing_removed"))
    await desk.work(lambda: removal.restore(desk.vault, latest.id))
    await _select(desk, latest.id)


async def _edit(desk: Desk, card: Card) -> None:
    saved = await desk.ask(StoryForm(desk, card) if isinstance(card, Story) else _value_form(desk, card))
    if saved is None:
        return
    await _select(desk, saved.id)
    if not saved.confirmed:
        saved = await read_and_confirm(desk, saved)
    if isinstance(saved, Value) and not cards.is_shown_twice(saved, desk.vault.cards.stories()):
        desk.say(t("commands.value_not_offered", id=saved.id))


def _value_form(desk: Desk, card: Card) -> CardForm:
    shown_in = card.stories if isinstance(card, Value) else []
    stories = [story for story in desk.vault.cards.stories() if story.confirmed or story.id in shown_in]
    ticks = fields.ticks(
        "stories", cards.field_label("stories"), {s.id: f"{s.id} {s.title}" for s in stories}, shown_in
    )
    form_fields = [fields.line("text", t("stories.behaviour"), card.label, t("stories.behaviour_hint")), ticks]
    title = t("stories.edit_title", id=card.id) if card.id else t("stories.add_value")
    return CardForm(desk, title, card, form_fields, t("stories.value_intro"))


async def _select(desk: Desk, card_id: str) -> None:
    await desk.reload()
    desk.select(card=card_id)
