"""Choosing cuts, with the running total."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.dialogs.lists import TickList
from geode_tui.widgets.dialogs.text import TextDialog
from geode_tui.widgets.draft.pane import DraftPane
from geode_tui.widgets.draft.wording import styled
from geode_tui.workflow.shortening.offer import CutOffer


class ShortenDialog(Dialog[list[int]]):
    BINDINGS = [Binding("enter", "apply", priority=True, show=False)]

    def __init__(self, offer: CutOffer) -> None:
        super().__init__(t("shorten.title"))
        self.add_class("-wide")
        self._offer = offer
        self._cuts = {str(cut.number): cut for cut in offer.cuts}
        labels = {key: offer.label(cut) for key, cut in self._cuts.items()}
        self._list = TickList(labels, [str(number) for number in offer.enough()])

    @property
    def chosen(self) -> list[int]:
        return [int(key) for key in self._list.ticked]

    def compose_body(self) -> ComposeResult:
        yield Plain(id="total", classes="intro")
        yield self._list
        yield Plain(id="change")
        if shortfall := self._offer.shortfall():
            yield Plain(styled(f"! {shortfall}", "$warning"))

    def hints(self) -> list[tuple[str, str]]:
        return [("Space", t("draft.hint.tick")), ("Enter", t("shorten.hint.apply"))]

    def on_mount(self) -> None:
        self._show()

    @on(OptionList.OptionHighlighted)
    @on(OptionList.OptionSelected)
    def _show(self) -> None:
        total, _, counts = self._offer.summary(self.chosen).partition("\n")
        colour = "$error" if self._offer.length(self.chosen).excess else "$success"
        self.query_one("#total", Plain).show(Content.assemble((total, f"bold {colour}"), "\n", (counts, "$dim")))
        cut = self._cuts[self._list.key]
        rows = {"before": cut.before.partition("\n")[0], "after": cut.after.partition("\n")[0] or t("shorten.goes")}
        lines = (styled(f"{t(f'shorten.{key}')}: ", "$dim") + styled(text, "") for key, text in rows.items())
        self.query_one("#change", Plain).show(Content("\n").join(lines))

    def action_apply(self) -> None:
        self.close(self.chosen)


async def shorten(state: AppState) -> None:
    pane = DraftPane.of(state)
    await pane.refresh_from_vault()
    draft = pane.current().draft
    answer = draft.answer
    offer = await state.runner.work(lambda: CutOffer.of(draft.case(answer)))
    if not offer.cuts:
        await state.runner.ask(TextDialog(t("shorten.title"), f"{offer.summary()}\n\n{offer.shortfall()}"))
    elif chosen := await state.runner.ask(ShortenDialog(offer)):
        pane.change_text(offer.text(chosen), based_on=answer)
        state.show("draft")
