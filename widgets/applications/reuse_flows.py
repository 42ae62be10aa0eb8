"""Offering earlier answers for the open question."""

from functools import partial

from textual.content import Content

from geode_tui.errors import GeodeError
from geode_tui.model.question import Outline, Question
from geode_tui.strings import t
from geode_tui.text.draft.notes import strip_notes
from geode_tui.text.excerpts import clipped
from geode_tui.widgets.applications.paste_form import remark
from geode_tui.widgets.applications.previewing import PreviewDialog, Previewed
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.text import confirm
from geode_tui.workflow.answers import reuse
from geode_tui.workflow.answers.names import numbered
from geode_tui.workflow.answers.reuse_index import all_earlier, earlier_at_hand


async def offer_if_new(state: AppState) -> bool:
    """Before the outline of a question with nothing written yet. False if the user backs out."""
    question = state.vault.questions.get(state.question_id)
    if question.outline != Outline() or state.vault.draft(question.id).read().strip():
        return True
    offers, unread = await _find(state, question, reuse.SIMILAR_FROM)
    if not offers:
        return True
    fresh = Previewed("", Content(t("reuse.fresh")), Content)
    source_id = await _choose(state, question, offers, unread, [fresh])
    if source_id:
        await _take(state, question, source_id)
    return source_id is not None


async def choose_any(state: AppState) -> None:
    """Earlier answers to any question, the most similar first."""
    if not state.question_id:
        raise GeodeError(t("reuse.no_question"))
    question = state.vault.questions.get(state.question_id)
    offers, unread = await _find(state, question, 0)
    if not offers:
        raise GeodeError(t("reuse.nothing_written"))
    source_id = await _choose(state, question, offers, unread, [])
    has_draft = state.vault.draft(question.id).read().strip()
    if source_id and (not has_draft or await confirm(state, t("reuse.title"), t("reuse.replace"))):
        await _take(state, question, source_id)
        state.show("draft")
        await state.runner.run_action("draft.outline")


async def _find(state: AppState, question: Question, at_least: float) -> tuple[list[reuse.ReusableAnswer], int]:
    """The offers, and how many applications are still to be read. That there is none is said only of them all."""

    def find() -> tuple[list[reuse.ReusableAnswer], int]:
        earlier = earlier_at_hand(state.vault, state.snapshot.listing, state.snapshot.application_stamps)
        offers = reuse.offers(state.vault, question.id, earlier, at_least=at_least)
        if earlier.unread and not offers:
            return reuse.offers(state.vault, question.id, at_least=at_least), 0
        return offers, earlier.unread

    return await state.runner.work(find)


async def _choose(
    state: AppState, question: Question, offers: list[reuse.ReusableAnswer], unread: int, last: list[Previewed[str]]
) -> str | None:
    entries = [Previewed(it.question.id, _line(it, question), partial(_preview, it, question)) for it in offers] + last
    intro = clipped(question.text, 200) + f"\n{t('reuse.unread', count=unread)}" * bool(unread)
    chosen = await state.runner.ask(PreviewDialog(t("reuse.title"), lambda _: entries, intro))
    if unread:
        state.runner.background(partial(_read_the_rest, state))
    return chosen


async def _read_the_rest(state: AppState) -> None:
    await state.runner.work(lambda: all_earlier(state.vault))


async def _take(state: AppState, question: Question, source_id: str) -> None:
    # The Draft pane's checklist checks it, so the outline need not wait for the gates.
    await state.runner.work(lambda: reuse.reuse(state.vault, question.id, source_id))
    await state.reload()


def _line(offer: reuse.ReusableAnswer, question: Question) -> Content:
    size = f"{offer.size}/{question.max}" if question.max else str(offer.size)
    status = f"{size}, {t('reuse.approved')}" if offer.question.approval else size
    return Content.assemble(
        ("! ", "$warning") if offer.flags else "  ",
        (f"{clipped(offer.application.company, 28)} {numbered(offer.question)}", "bold"),
        (f" [{status}] ", "$dim"),
        clipped(offer.question.text, 200),
    )


def _preview(offer: reuse.ReusableAnswer, question: Question) -> Content:
    fit = Content.styled(reuse.describe_fit(offer, question), "$primary")
    return Content("\n").join([fit, *map(remark, offer.flags), Content(), Content(strip_notes(offer.draft))])
