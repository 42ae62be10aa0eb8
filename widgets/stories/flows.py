"""Adding, editing, confirming, merging and removing the cards that applications share."""

from geode_tui.errors import GeodeError
from geode_tui.model.base import now
from geode_tui.model.cards import BACKGROUND_KINDS, Background, Card, PublicFact, Story, Value
from geode_tui.strings import t
from geode_tui.vault.cards import SHARED_FOLDERS
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.text import ReadThroughDialog
from geode_tui.widgets.stories import views
from geode_tui.widgets.stories.forms import form_for
from geode_tui.widgets.stories.pane import PROFILE
from geode_tui.workflow.answers.names import short_title
from geode_tui.workflow.cards import card_edits, merging
from geode_tui.workflow.cards.card_text import card_kind, card_title
from geode_tui.workflow.upkeep import removal


async def add_story(state: AppState) -> None:
    await edit(state, Story())


async def add_value(state: AppState) -> None:
    await edit(state, Value())


async def add_background(state: AppState) -> None:
    blanks: list[Card] = [*(Background(kind=kind) for kind in BACKGROUND_KINDS), _new_public_fact(), Value()]
    choices = [Choice(blank, card_kind(blank)) for blank in blanks]
    if blank := await state.runner.ask(ChoiceDialog(t("stories.what_to_add"), choices)):
        await edit(state, blank)


async def add_public_fact(state: AppState) -> None:
    await edit(state, _new_public_fact())


async def edit_selected(state: AppState) -> None:
    if state.card_id == PROFILE:
        await state.runner.run_action("profile.edit")
    else:
        await edit(state, state.vault.cards.get(state.card_id))


async def confirm(state: AppState) -> None:
    if state.card_id == PROFILE:
        await state.runner.run_action("profile.edit")
    else:
        await read_and_confirm(state, state.vault.cards.get(state.card_id))


async def read_and_confirm(state: AppState, card: Card) -> Card:
    """The card as it stands afterwards."""
    facts = views.card_facts(card, state.snapshot.progress.shared.stories)
    if await state.runner.ask(ReadThroughDialog(t("stories.confirm_title"), facts, t("stories.hint.all_true"))):
        return await state.runner.work(lambda: card_edits.confirm_card(state.vault, card, "app"))
    return card


async def merge(state: AppState) -> None:
    stories = {story.id: story for story in state.vault.cards.stories()}
    if (first := stories.pop(state.card_id, None)) is None or not stories:
        raise GeodeError(t("stories.merge_needs_two"))
    choices = [Choice(story, card_title(story), story.period) for story in stories.values()]
    intro = t("stories.merge_intro", title=short_title(first))
    if other := await state.runner.ask(ChoiceDialog(t("stories.merge"), choices, intro, searchable=True)):
        card = await state.runner.work(lambda: merging.merge_stories(state.vault, [first, other]))
        await _select(state, card.id)
        await read_and_confirm(state, card)


async def remove(state: AppState) -> None:
    if state.card_id == PROFILE:
        raise GeodeError(t("stories.profile_stays"))
    card = state.vault.cards.get(state.card_id)
    await state.runner.work(lambda: removal.remove(state.vault, card.id))
    state.say(t("stories.removed", title=f"‘{short_title(card)}’", key=state.key_of("card.restore")))


async def undo_removal(state: AppState) -> None:
    prefixes = tuple(kind.PREFIX for kind in SHARED_FOLDERS)
    latest = next((item for item in state.vault.trash.items() if item.id.startswith(prefixes)), None)
    if latest is None:
        raise GeodeError(t("stories.nothing_removed"))
    await state.runner.work(lambda: removal.restore(state.vault, latest.id))
    await _select(state, latest.id)


async def edit(state: AppState, card: Card) -> None:
    saved = await state.runner.ask(form_for(state, card))
    if saved is None:
        return
    await _select(state, saved.id)
    if not saved.confirmed:
        saved = await read_and_confirm(state, saved)
    if isinstance(saved, Value) and not card_edits.is_shown_twice(saved, state.vault.cards.stories()):
        state.say(t("commands.value_not_offered", id=f"‘{short_title(saved)}’"))


def _new_public_fact() -> PublicFact:
    return PublicFact(checked_at=now().date().isoformat())


async def _select(state: AppState, card_id: str) -> None:
    await state.reload()
    state.select(card=card_id)
