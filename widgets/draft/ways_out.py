"""Taking a way out of a finding: what each one asks of the user."""

from collections.abc import Awaitable, Callable
from typing import Any

from textual.content import Content

from geode_tui.errors import GeodeError
from geode_tui.model.finding import Finding
from geode_tui.strings import t
from geode_tui.vault.dictionary import Dictionary
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.dialogs.text import ReadThroughDialog, TextDialog
from geode_tui.widgets.draft.clearing import clear_stops
from geode_tui.widgets.draft.notes import cite
from geode_tui.widgets.draft.pane import DraftPane
from geode_tui.widgets.draft.verdicts import fresh_verdict
from geode_tui.widgets.draft.wording import one_line, styled
from geode_tui.widgets.stories.flows import read_and_confirm
from geode_tui.widgets.stories.views import card_facts
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.cards.card_edits import confirmation_word
from geode_tui.workflow.cards.card_text import card_title
from geode_tui.workflow.checking.asks import sentences_of, state_no_fact, words_at
from geode_tui.workflow.editing import citing
from geode_tui.workflow.editing import ways_out as ways
from geode_tui.workflow.editing.ways_out import Way


async def take_way(state: AppState, finding: Finding, index: int) -> None:
    """Afterwards the checklist is on the next finding of the kind, or with none left the cursor is in the text."""
    pane = DraftPane.of(state)
    draft = pane.current().draft
    answer = draft.answer
    if finding not in draft.findings():
        raise GeodeError(t("draft.pane.text_moved_on"))
    offered = ways.ways_out(finding, answer)
    if index >= len(offered):
        return
    way = offered[index]
    if way in _ACTIONS:
        await state.runner.run_action(_ACTIONS[way])
    elif way in _FLOWS:
        await _FLOWS[way](state, finding, answer)
    else:
        pane.change_text(ways.fixed(answer.draft, finding, way), based_on=answer)
    await fresh_verdict(state)
    if finding not in (left := draft.findings()):
        is_advice = not (finding.blocks or finding.asks)
        if waiting := [it for it in left if (it.gate is finding.gate if is_advice else it.blocks or it.asks)]:
            pane.choose(waiting[0])
        else:
            pane.edit_at(None)


async def _true(state: AppState, finding: Finding, answer: Answer) -> None:
    await clear_stops(state, finding.span.start)


async def _no_fact(state: AppState, finding: Finding, answer: Answer) -> None:
    await state.runner.work(lambda: state_no_fact(state.vault, answer, [finding.span]))


async def _cite(state: AppState, finding: Finding, answer: Answer) -> None:
    words = words_at(answer.draft, finding.span) or citing.sentence_at(answer.draft, finding.span.start)
    await cite(state, finding.span.start, words)


async def _show_evidence(state: AppState, finding: Finding, answer: Answer) -> None:
    parts = [one_line(words_at(answer.draft, finding.span), "bold")]
    for card in ways.nearest_cards(finding, answer):
        parts.append(styled(f"{card_title(card)} ({confirmation_word(card)})\n", "bold $primary") + card_facts(card))
    await state.runner.ask(TextDialog(t("draft.way.show_evidence"), Content("\n\n").join(parts)))


async def _point(state: AppState, finding: Finding, answer: Answer) -> None:
    choices = [Choice(sentence, sentence) for _, sentence in sentences_of(answer.draft)]
    dialog = ChoiceDialog(t("draft.way.point"), choices, t("draft.ask.point", part=finding.subject))
    if sentence := await state.runner.ask(dialog):
        await state.runner.work(lambda: ways.point_at(state.vault, answer.question.id, finding.subject, sentence))


async def _generalise(state: AppState, finding: Finding, answer: Answer) -> None:
    def store(values: dict[str, Any]) -> str:
        return ways.generalise_term(state.vault, answer.draft, finding.subject, values["wording"])

    wording = fields.line("wording", t("draft.ask.wording"), hint=t("draft.ask.wording_hint"))
    intro = t("draft.ask.generalise", term=finding.subject)
    if text := await state.runner.ask(FormDialog(state, t("draft.way.generalise"), [wording], store, intro)):
        DraftPane.of(state).change_text(text, based_on=answer)


async def _allow_name(state: AppState, finding: Finding, answer: Answer) -> None:
    """Asked twice, since the wrong employer's name is the classic accident."""
    question = t("draft.ask.allow", name=finding.subject, company=answer.application.company)
    if await state.runner.ask(
        ReadThroughDialog(ways.describe_way(Way.ALLOW_NAME, finding, answer), question, t("app.yes"))
    ):
        await state.runner.work(lambda: ways.allow_name(state.vault, answer.application.id, finding.subject))


async def _add_to_outline(state: AppState, finding: Finding, answer: Answer) -> None:
    await state.runner.work(lambda: citing.add_to_outline(state.vault, answer.question.id, [finding.subject]))


async def _add_word(state: AppState, finding: Finding, answer: Answer) -> None:
    await state.runner.work(lambda: Dictionary(state.vault.store).add([finding.subject]))


async def _confirm_card(state: AppState, finding: Finding, answer: Answer) -> None:
    await read_and_confirm(state, answer.cards()[finding.subject])


async def _open_card(state: AppState, finding: Finding, answer: Answer) -> None:
    state.select(card=finding.subject)
    await state.runner.run_action("card.edit")


_ACTIONS = {
    Way.SHORTEN: "coaching.shorten",
    Way.OUTLINE: "draft.outline",
    Way.SUGGEST_NOTES: "draft.suggest",
    Way.LIMIT: "question.edit",
}
_FLOWS: dict[Way, Callable[[AppState, Finding, Answer], Awaitable[None]]] = {
    Way.TRUE: _true,
    Way.NO_FACT: _no_fact,
    Way.ADD_WORD: _add_word,
    Way.CITE: _cite,
    Way.SHOW_EVIDENCE: _show_evidence,
    Way.POINT: _point,
    Way.GENERALISE: _generalise,
    Way.ALLOW_NAME: _allow_name,
    Way.ADD_TO_OUTLINE: _add_to_outline,
    Way.CONFIRM_CARD: _confirm_card,
    Way.OPEN_CARD: _open_card,
}
