"""`story`, `value`, `fact`, `background` and `public`."""

from dataclasses import replace
from datetime import date
from typing import TypeVar

from geode_tui.commands.plain import columns
from geode_tui.commands.spec import APP, Arg, Command, Completes, Reply, Run, command
from geode_tui.errors import GeodeError
from geode_tui.exchange.card_file import CardFile, read_card_file
from geode_tui.model.cards import Background, Card, Fact, PublicFact, Story, Value
from geode_tui.strings import t
from geode_tui.text.excerpts import clipped
from geode_tui.workflow.cards import card_edits, merging
from geode_tui.workflow.cards.card_text import card_lines, describe_employment
from geode_tui.workflow.upkeep import removal

C = TypeVar("C", bound=Card)

_WORDS: dict[type[Card], Completes] = {
    Story: "story", Value: "value", Fact: "fact", Background: "background", PublicFact: "public",
}  # fmt: skip
_FILE = Arg("file")
_STORY = Arg("card_id", "ID", completes="story")
KEEP_SECRETS = Arg("--keep-secrets", flag=True)


@command("commands.help.story_list")
def list_stories(run: Run) -> Reply:
    problems: list[GeodeError] = []
    return _listing(run, [*run.vault.cards.stories(problems)], problems, "story")


@command("commands.help.value_list")
def list_values(run: Run) -> Reply:
    problems: list[GeodeError] = []
    return _listing(run, [*run.vault.cards.values(problems)], problems, "value")


@command("commands.help.fact_list", replace(APP, optional=True))
def list_facts(run: Run, app: str | None) -> Reply:
    problems: list[GeodeError] = []
    owners = [run.vault.applications.find(app)] if app else run.vault.applications.all()
    return _listing(
        run, [fact for owner in owners for fact in run.vault.cards.facts(owner.id, problems)], problems, "fact"
    )


@command("cards.help.background_list")
def list_background(run: Run) -> Reply:
    problems: list[GeodeError] = []
    entries = run.vault.cards.background(problems)
    reply = _listing(run, [*entries], problems, "background")
    return replace(reply, text=f"{reply.text}\n{describe_employment(entries, date.today())}".rstrip())


@command("cards.help.public_list")
def list_public(run: Run) -> Reply:
    problems: list[GeodeError] = []
    return _listing(run, [*run.vault.cards.public_facts(problems)], problems, "public")


@command("commands.help.story_add", _FILE, KEEP_SECRETS)
def add_story(run: Run, file: str, keep_secrets: bool) -> Reply:
    return _add(run, read_card_file(file, Story), keep_secrets)


@command("commands.help.value_add", _FILE, KEEP_SECRETS)
def add_value(run: Run, file: str, keep_secrets: bool) -> Reply:
    return _add(run, read_card_file(file, Value), keep_secrets)


@command("cards.help.background_add", _FILE, KEEP_SECRETS)
def add_background(run: Run, file: str, keep_secrets: bool) -> Reply:
    return _add(run, read_card_file(file, Background), keep_secrets)


@command("cards.help.public_add", _FILE, KEEP_SECRETS)
def add_public(run: Run, file: str, keep_secrets: bool) -> Reply:
    return _add(run, read_card_file(file, PublicFact), keep_secrets)


@command("commands.help.fact_add", Arg("owner", "APP", optional=True, completes="application"), _FILE, KEEP_SECRETS,
         Arg("--app", "APP", completes="application"))  # fmt: skip
def add_fact(run: Run, owner: str | None, file: str, keep_secrets: bool, app: str | None) -> Reply:
    given = read_card_file(file, Fact)
    name = owner or app or given.application
    candidates = [run.vault.applications.find(name)] if name else run.vault.applications.all()
    if len(candidates) != 1:
        raise GeodeError(t("commands.fact_needs_application"))
    return _add(run, given, keep_secrets, candidates[0].id)


@command("cards.help.story_edit", _STORY, _FILE, KEEP_SECRETS)
def edit_story(run: Run, card_id: str, file: str, keep_secrets: bool) -> Reply:
    story, given = _find(run, Story, card_id), read_card_file(file, Story)
    if not (names := given.card.model_fields_set):
        raise GeodeError(t("cards.nothing_to_edit", path=file))
    edits, warnings = _offer_to_drop_secrets(run, given.card, keep_secrets)
    with run.vault.store.transaction():
        card = card_edits.edit_card(run.vault, story.id, {name: getattr(edits, name) for name in names})
        warnings += given.flag_unknown_keys(run.vault, card)
    text = t("cards.still_confirmed" if card.confirmed else "cards.edited", id=card.id)
    return Reply(text, card_json(card), warnings=warnings)


@command("cards.help.story_merge", _STORY, Arg("others", "ID", many=True, completes="story"))
def merge_stories(run: Run, card_id: str, others: list[str]) -> Reply:
    with run.vault.store.lock():
        stories = [_find(run, Story, name) for name in (card_id, *others)]
        card = merging.merge_stories(run.vault, stories)
    gone = sorted({story.id for story in stories} - {card.id})
    return Reply(t("cards.merged", id=card.id, others=", ".join(gone)), card_json(card) | {"merged": gone})


def _by_id(kind: type[Card]) -> tuple[Command, Command, Command]:
    """`show`, `confirm` and `remove`, which are the same for each kind of card."""
    id_argument = Arg("card_id", "ID", completes=_WORDS[kind])

    @command("commands.help.card_show", id_argument)
    def show(run: Run, card_id: str) -> Reply:
        card = _find(run, kind, card_id)
        lines = [f"{label}: {text}" for label, text in card_lines(card)]
        return Reply("\n".join([f"{card.id} ({card_edits.confirmation_word(card)})", *lines]), card_json(card))

    @command("commands.help.card_confirm", id_argument)
    def confirm(run: Run, card_id: str) -> Reply:
        card = card_edits.confirm_card(run.vault, _find(run, kind, card_id), run.via)
        thin = isinstance(card, Value) and not card_edits.is_shown_twice(card, run.vault.cards.stories())
        warnings = [t("commands.value_not_offered", id=card.id)] if thin else []
        return Reply(f"{card.id}: {card_edits.confirmation_word(card)}", card_json(card), warnings=warnings)

    @command("commands.help.card_remove", id_argument)
    def remove(run: Run, card_id: str) -> Reply:
        card = _find(run, kind, card_id)
        removal.remove(run.vault, card.id)
        return Reply(t("commands.removed", id=card.id), {"id": card.id, "removed": True})

    return show, confirm, remove


show_story, confirm_story, remove_story = _by_id(Story)
show_value, confirm_value, remove_value = _by_id(Value)
show_fact, confirm_fact, remove_fact = _by_id(Fact)
show_background, confirm_background, remove_background = _by_id(Background)
show_public, confirm_public, remove_public = _by_id(PublicFact)


def card_json(card: Card) -> dict[str, object]:
    via = card.confirmation.via if card.confirmed and card.confirmation else None
    return card.model_dump(mode="json", exclude={"confirmation"}) | {"confirmed_via": via}


def _find(run: Run, kind: type[C], card_id: str) -> C:
    card = run.vault.cards.get(card_id)
    if not isinstance(card, kind):
        raise GeodeError(t("commands.wrong_kind", id=card.id, word=_WORDS[kind], prefix=kind.PREFIX))
    return card


def _listing(run: Run, found: list[Card], problems: list[GeodeError], word: str) -> Reply:
    rows = [[card.id, card_edits.confirmation_word(card), clipped(card.label)] for card in found]
    text = columns(rows, run.width) or t("commands.no_cards", word=word)
    return Reply(text, [card_json(card) for card in found], warnings=[str(problem) for problem in problems])


def _add(run: Run, given: CardFile[C], keep_secrets: bool, application_id: str = "") -> Reply:
    card, warnings = _offer_to_drop_secrets(run, given.card, keep_secrets)
    with run.vault.store.transaction():
        added = card_edits.add_card(run.vault, card, application_id)
        warnings += given.flag_unknown_keys(run.vault, added)
    return Reply(t("commands.card_added", id=added.id, word=_WORDS[type(card)]), card_json(added), warnings=warnings)


def _offer_to_drop_secrets(run: Run, card: C, keep_secrets: bool) -> tuple[C, list[str]]:
    """The card to store, and what to tell the user."""
    if not keep_secrets and card_edits.holds_secrets(card) and (run.ask is None or run.ask(t("commands.drop_secrets"))):
        return card_edits.without_secrets(card), [t("commands.secrets_dropped")]
    return card, []
