"""One stop on the clearing screen: its words, why it was stopped, and what the user has said of it."""

from collections.abc import Iterator
from itertools import islice

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from geode_tui.strings import t
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.draft.wording import mark_of, nearest_line, one_line, styled
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.names import with_titles
from geode_tui.workflow.editing.clearing import Decision
from geode_tui.workflow.editing.places import describe_place
from geode_tui.workflow.editing.shown_text import ShownText
from geode_tui.workflow.editing.stops import Stop
from geode_tui.workflow.editing.ways_out import before_and_after


class StopRow(Horizontal):
    def __init__(self, stop: Stop, answer: Answer) -> None:
        super().__init__()
        self.stop, self.place = stop, stop.places[0]
        self.ticked = False
        self.decision: Decision | None = None
        edits = (before_and_after(answer.draft, it) for it in stop.findings if len(stop.sentences) == 1)
        self.offer = next((edit[1] for edit in edits if edit), "")
        """The sentence as a gate would mend it."""
        self.parts = [StopRow(part, answer) for part in stop.parts]
        for part in self.parts:
            part.display = False
        self._answer = answer
        self._about = list(self._words_and_reasons())
        self._mark, self._text = Plain(classes="mark"), Plain(classes="words")

    def compose(self) -> ComposeResult:
        yield self._mark
        yield self._text

    def split(self) -> None:
        """Give way to a row for each stopped sentence."""
        self.display = False
        for part in self.parts:
            part.display = True

    def redraw(self, current: "StopRow") -> None:
        self.set_class(current is self, "-current")
        self.set_class(current is not self and current.stop.passage == self.stop.passage, "-same-paragraph")
        if self.decision and not self.ticked:
            self._mark.show(styled("  ✓", "bold $success"))
        else:
            self._mark.show(Content("[✓] " if self.ticked else "[ ] ") + mark_of(self.stop.findings[0]))
        lines = self._decided(self.decision) if self.decision else self._waiting()
        self._text.show(Content("\n").join(lines))

    def _waiting(self) -> list[Content]:
        place = styled(describe_place(self.place, self._answer), "$primary")
        return [*self._about, styled(f"{t('clearing.if_true')} ", "$dim") + place]

    def _words_and_reasons(self) -> Iterator[Content]:
        stop, cards = self.stop, self._answer.cards()
        yield self._underlined()
        # Asks all say much the same, and the underlines show their words.
        reasons = [finding for finding in stop.findings if finding.blocks] or stop.findings[:1]
        if len(stop.sentences) > 1:
            reasons = []
            yield styled(t("clearing.untold_story"), "$dim")
        yield from (one_line(with_titles(finding.message, cards), "$dim") for finding in reasons)
        passages = (nearest_line(finding, self._answer) for finding in stop.findings)
        yield from islice(filter(None, passages), 1)
        if self.offer:
            yield styled("1 ", "bold $primary") + one_line(t("clearing.offer", text=self.offer), "$success")

    def _decided(self, decision: Decision) -> list[Content]:
        words = one_line(self.stop.words, "strike $dim" if decision.kind in ("delete", "reword") else "$dim")
        place = describe_place(decision.place, self._answer)
        return [words, one_line(t(f"clearing.decided.{decision.kind}", place=place, text=decision.text), "$success")]

    def _underlined(self) -> Content:
        shown = ShownText.of(self._answer.draft)
        whole = shown.shown(self.stop.span)
        words = styled(whole.of(shown.text).replace("\n", " "))  # It may have been wrapped by hand.
        for finding in reversed(self.stop.findings):
            start, end = (max(0, at - whole.start) for at in shown.shown(finding.span))
            words = words.stylize("bold underline $error" if finding.blocks else "underline $warning", start, end)
        return words
