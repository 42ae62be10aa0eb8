"""From a resume or an old essay to unconfirmed cards and writing samples in the vault."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import dataclass, replace

from geode_tui.errors import GeodeError
from geode_tui.exchange.readers.source import Document
from geode_tui.exchange.resume_reading import read_resume
from geode_tui.model.base import Via
from geode_tui.model.cards import Background, Card, Story
from geode_tui.strings import t
from geode_tui.text.privacy.sensitive import drop_sensitive
from geode_tui.vault.vault import Vault
from geode_tui.workflow.cards.card_edits import add_card, without_secrets

MAX_CARDS = 300


@dataclass(frozen=True)
class ProposedCards:
    stories: list[Story]
    background: list[Background]
    left_over: list[str]
    known: list[str]
    """The IDs of the stories that came from these passages before."""
    samples: list[str]
    warnings: list[str]


def propose(vault: Vault, document: Document) -> ProposedCards:
    """What the document holds that the vault does not. Nothing is stored."""
    resume = read_resume(document.blocks, document.step)
    if len(resume.stories) + len(resume.background) > MAX_CARDS:
        raise GeodeError(t("imports.too_many_cards", path=document.name, limit=MAX_CARDS))
    origins = {story.id: _key(story.origin) for story in vault.cards.stories()}
    sources = [(story, _imported_as(story, origins)) for story in resume.stories]
    on_file = {_key(text) for card in vault.cards.background() for _, text in card.passages()}
    on_file |= set(map(_key, vault.profile.load().writing_samples))
    return ProposedCards(
        [story for story, known in sources if not known],
        [card for card in resume.background if _key(card.passages()[0][1]) not in on_file],
        resume.left_over,
        list(dict.fromkeys(card_id for _, known in sources for card_id in known)),
        [sample for sample in dict.fromkeys(resume.samples) if _key(sample) not in on_file],
        document.warnings + resume.warnings,
    )


def settle_secrets(proposal: ProposedCards, ask: Callable[[str], bool] | None) -> ProposedCards:
    """Drop credentials and ID numbers unless the user declines. Call it before anything is sent or stored."""
    safe = replace(
        proposal,
        stories=[without_secrets(story) for story in proposal.stories],
        background=[without_secrets(card) for card in proposal.background],
        samples=[drop_sensitive(sample) for sample in proposal.samples],
    )
    if safe != proposal and (ask is None or ask(t("commands.drop_secrets"))):
        proposal = replace(safe, warnings=[*safe.warnings, t("commands.secrets_dropped")])
    # What is left over is only shown, so there is nothing to ask.
    return replace(proposal, left_over=[drop_sensitive(line) for line in proposal.left_over])


def keep_cards(vault: Vault, cards: Iterable[tuple[Card, Via | None]]) -> list[Card]:
    """Store all or none, each with the place where the user confirmed it, if they did."""
    waiting = list(cards)
    with vault.store.transaction() if waiting else nullcontext():
        return [add_card(vault, card, confirm_via=via) for card, via in waiting]


def keep_samples(vault: Vault, samples: list[str]) -> None:
    vault.profile.update(lambda profile: profile.changed(writing_samples=[*profile.writing_samples, *samples]))


def _imported_as(story: Story, origins: dict[str, str]) -> list[str]:
    """The cards that hold its passage, which may have been merged with another or split since."""
    passage = _key(story.origin)
    whole = [card_id for card_id, origin in origins.items() if passage and passage in origin]
    parts = {card_id: origin for card_id, origin in origins.items() if origin and origin in passage}
    return whole[:1] or (list(parts) if sum(map(len, parts.values())) >= len(passage) else [])


def _key(passage: str) -> str:
    """The same whatever the file's format, and whether or not its secrets were dropped."""
    return "".join(filter(str.isalnum, drop_sensitive(passage))).casefold()
