"""Importing a resume or an old essay."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from geode_tui.assistant.channel import AssistantError, has_key
from geode_tui.errors import GeodeError
from geode_tui.exchange.readers import READERS, read_document, read_pasted
from geode_tui.exchange.readers.source import Document, Step
from geode_tui.exchange.resume_import import ProposedCards, keep_cards, keep_samples, propose, settle_secrets
from geode_tui.exchange.resume_review import ImportReview
from geode_tui.model.cards import Card
from geode_tui.strings import t
from geode_tui.text.excerpts import clipped
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.dialogs.progress import with_progress
from geode_tui.widgets.dialogs.text import confirm
from geode_tui.widgets.documents.choose_file import FileDialog
from geode_tui.widgets.documents.review import ImportReviewDialog, item_title
from geode_tui.widgets.stories.forms import form_for
from geode_tui.workflow.cards.card_text import card_title

_NEW_CARD = -1
_READ_SECONDS = 8


async def import_document(state: AppState, name: str | None = None) -> None:
    title = t("documents.import_resume")
    if name := name or await state.runner.ask(FileDialog(title, t("documents.resume_intro"), READERS)):
        await _import(state, partial(read_document, name))


async def import_pasted(state: AppState, text: str) -> None:
    await _import(state, partial(read_pasted, text))


async def _import(state: AppState, read: Callable[[Step], Document]) -> None:
    title = t("documents.import_resume")
    proposal = await with_progress(
        state, title, lambda run: settle_secrets(propose(state.vault, read(run.step)), run.ask)
    )
    if proposal.stories and has_key() and await confirm(state, title, t("documents.use_assistant")):
        proposal = await _improved(state, title, proposal)
    lines = [t("documents.known", count=len(proposal.known))] if proposal.known else []
    kept: list[Card] = []
    if proposal.stories or proposal.background or (proposal.left_over and not proposal.known):
        kept = await _review(state, proposal)
        lines.append(t("documents.reviewed", kept=len(kept), confirmed=sum(card.confirmed for card in kept)))
    if proposal.samples and await confirm(state, title, _offer_samples(proposal.samples), default=True):
        await state.runner.work(lambda: keep_samples(state.vault, proposal.samples))
        lines.append(t("imports.samples_added", count=len(proposal.samples)))
    if kept:
        await state.reload()
        state.select(card=next((card for card in kept if not card.confirmed), kept[0]).id)
        state.show("stories")
    state.say("\n".join(lines or [t("imports.nothing"), *proposal.warnings]), _READ_SECONDS)


async def _improved(state: AppState, title: str, proposal: ProposedCards) -> ProposedCards:
    """If the assistant fails, the review goes on with the cards as they were."""
    from geode_tui.assistant.import_cards import improve
    from geode_tui.commands.channel import channel_of

    try:
        return await with_progress(state, title, lambda run: improve(channel_of(run), proposal))
    except AssistantError as error:
        state.warn(str(error))
        return proposal


async def _review(state: AppState, proposal: ProposedCards) -> list[Card]:
    """Leaving halfway stores what was decided, and the next import offers the rest."""
    review, request = ImportReview.of(proposal), None
    edited: list[Card] = []
    while review.items and (request := await state.runner.ask(ImportReviewDialog(review, proposal.warnings))) not in (
        None,
        "save",
    ):
        if request == "edit":
            edited += await _edit(state, review)
        elif review.current.left_over:
            await _place_line(state, review)
        elif request == "split":
            await _split(state, review)
        elif review.current.story:
            await (_retitle if request == "retitle" else _merge)(state, review)
    cards = review.to_store(with_open=request == "save")
    return [*edited, *await state.runner.work(lambda: keep_cards(state.vault, cards))]


async def _edit(state: AppState, review: ImportReview) -> list[Card]:
    cards = review.current.cards
    index = await _choose(state, "edit", enumerate(map(card_title, cards))) if len(cards) > 1 else 0
    if not cards or index is None or (saved := await state.runner.ask(form_for(state, cards[index]))) is None:
        return []
    review.drop_stored(cards[index])
    return [saved]


async def _retitle(state: AppState, review: ImportReview) -> None:
    def checked(values: dict[str, Any]) -> str:
        if not (title := str(values["title"]).strip()):
            raise GeodeError(t("documents.needs_title"))
        return title

    title_field = fields.line("title", t("fields.label.title"), item_title(review.current))
    if title := await state.runner.ask(FormDialog(state, t("documents.ask.retitle"), [title_field], checked)):
        review.retitle(title)


async def _merge(state: AppState, review: ImportReview) -> None:
    if (target := await _choose(state, "merge", _other_stories(review), start=review.at - 1)) is not None:
        review.merge_into(target)


async def _split(state: AppState, review: ImportReview) -> None:
    item = review.current
    line = await _choose(state, "split", list(enumerate(item.lines))[1:]) if item.story else 0
    if line is not None:
        review.split(line)


async def _place_line(state: AppState, review: ImportReview) -> None:
    if (line := await _choose(state, "line", enumerate(review.current.lines))) is None:
        return
    targets = [(_NEW_CARD, t("documents.new_card")), *_other_stories(review)]
    if (target := await _choose(state, "merge", targets)) is not None:
        review.place_line(line, None if target == _NEW_CARD else target)


def _other_stories(review: ImportReview) -> list[tuple[int, str]]:
    return [(at, item_title(item)) for at, item in enumerate(review.items) if item.story and at != review.at]


async def _choose(state: AppState, question: str, labels: Iterable[tuple[int, str]], start: int = 0) -> int | None:
    if not (choices := [Choice(value, label) for value, label in labels]):
        return None
    return await state.runner.ask(ChoiceDialog(t(f"documents.ask.{question}"), choices, start=max(start, 0)))


def _offer_samples(samples: list[str]) -> str:
    openings = (f"- {clipped(sample, 60)}" for sample in samples[:5])
    return "\n".join([t("documents.keep_samples", count=len(samples)), *openings])
