"""Choosing the cards that stand behind one paragraph."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from geode_tui.errors import GeodeError
from geode_tui.model.cards import Card
from geode_tui.strings import t
from geode_tui.text.draft.notes import NO_EVIDENCE, mask_notes, paragraph_at
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.dialogs.lists import TickList
from geode_tui.widgets.draft.live_text import LiveLines
from geode_tui.widgets.draft.margin import passage_lines
from geode_tui.widgets.draft.pane import DraftPane
from geode_tui.widgets.draft.wording import one_line
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.cards.card_text import card_title
from geode_tui.workflow.editing import citing

_OPENING = 76


class NoteDialog(Dialog[list[str]]):
    BINDINGS = [Binding("enter,ctrl+n", "write", priority=True, show=False)]

    def __init__(self, answer: Answer, words: str, cited: list[str]) -> None:
        super().__init__(t("draft.note.title"))
        self._words = words
        self._cards = {card.id: card for card in citing.citable(answer, words, cited)}
        planned = answer.question.outline.evidence
        labels = {card.id: _label(card, planned) for card in self._cards.values()}
        labels |= {name: t(f"draft.note.{name}") for name in NO_EVIDENCE}
        # The outline's cards, then plan and opinion, and only then cards that would change the outline.
        order = sorted(labels, key=lambda name: 1 if name in NO_EVIDENCE else 0 if name in (*planned, *cited) else 2)
        self._cited = [name for name in cited if name in labels]
        self._list = TickList({name: labels[name] for name in order}, self._cited)
        self._list.highlighted = order.index(next((name for name in labels if name not in cited), order[0]))

    def compose_body(self) -> ComposeResult:
        yield Plain(one_line(self._words, "$dim").truncate(_OPENING + _OPENING // 2, ellipsis=True), classes="intro")
        yield self._list
        yield LiveLines(id="preview")

    def hints(self) -> list[tuple[str, str]]:
        return [("Enter", t("draft.hint.write_note")), ("Space", t("draft.hint.tick"))]

    def on_mount(self) -> None:
        self._preview()

    def action_write(self) -> None:
        """With no tick changed, Enter takes the highlighted line."""
        ticked, key = self._list.ticked, self._list.key
        if ticked == self._cited:
            ticked = [key] if key in NO_EVIDENCE else [*ticked, key]
        self.close(ticked)

    @on(OptionList.OptionHighlighted)
    def _preview(self) -> None:
        card = self._cards.get(self._list.key)
        self.query_one("#preview", LiveLines).show(
            Content("\n").join(passage_lines([card] if card else [], self._words))
        )


async def pick_note(state: AppState) -> None:
    pane = DraftPane.of(state)
    text, offset = pane.current().draft.text, pane.editor.cursor_index
    paragraph = paragraph_at(text, offset)
    if paragraph is None:
        raise GeodeError(t("draft.pane.write_first"))
    await cite(state, offset, mask_notes(paragraph.span.of(text)))


async def cite(state: AppState, offset: int, words: str) -> None:
    """Ask which cards stand behind `words`, and note them on the paragraph at `offset`."""
    answer = DraftPane.of(state).current().draft.answer
    names = await state.runner.ask(NoteDialog(answer, words, citing.names_at(answer.draft, offset)))
    if names is not None:
        DraftPane.of(state).change_text(citing.with_cited(answer.draft, offset, names), based_on=answer)
        await state.runner.work(lambda: citing.add_to_outline(state.vault, answer.question.id, names))


def _label(card: Card, planned: list[str]) -> str:
    joins = "" if card.id in planned else f"({t('draft.note.joins_outline')}) "
    return f"{joins}{card_title(card)}"
