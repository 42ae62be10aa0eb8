"""The checklist's rows. They change with every key, and an `OptionList` would lay the screen out again each time."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from geode_tui.model.finding import Finding
from geode_tui.strings import t
from geode_tui.text.draft.notes import mask_notes
from geode_tui.widgets.base.keys import wrap_phrases
from geode_tui.widgets.draft.wording import mark_of, one_line, style_of, styled, wrapped
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.names import with_titles
from geode_tui.workflow.editing.open_draft import is_missing_note

_NARROWEST = 20
_FEWEST_MESSAGE_ROWS, _MOST_MESSAGE_ROWS = 2, 6
_MOST_LISTED = 200
_MOST_WAYS = 6
_OPENING_QUOTE = re.compile(r"^[‘“][^’”]*[’”]: ")


class Footnote(NamedTuple):
    """A line under the findings. Its names follow it if there is room for them."""

    line: Content
    names: tuple[str, ...] = ()


class FindingList(Widget, can_focus=True):
    """Digits serve as keys, since a Korean input method leaves them alone."""

    ALLOW_SELECT = False
    COMPONENT_CLASSES = {"finding--chosen"}
    BINDINGS = [
        *(Binding(str(index + 1), f"way_out({index})", show=False) for index in range(_MOST_WAYS)),
        Binding("down", "move(1)", show=False),
        Binding("up", "move(-1)", show=False),
        Binding("enter", "edit", show=False),
        Binding("escape", "app.perform('show.draft')", show=False),
    ]

    class Moved(Message):
        """Another finding is chosen."""

    class EditWanted(Message):
        """The user wants to mend the chosen finding by hand."""

    class WayChosen(Message):
        def __init__(self, finding: Finding, index: int) -> None:
            super().__init__()
            self.finding, self.index = finding, index

    def __init__(self) -> None:
        super().__init__()
        self._findings: list[Finding] = []
        self._answer: Answer | None = None
        self._below: list[Footnote] = []
        self._rows: list[tuple[Content, int | None]] = []
        """Each row, with the index of the finding that it belongs to."""
        self._index = self._top = 0

    @property
    def chosen(self) -> Finding | None:
        return self._findings[self._index] if self._findings and self.screen.focused is self else None

    def show(self, findings: list[Finding], answer: Answer | None, below: list[Footnote]) -> None:
        """`findings` come with the most urgent first, and point into the answer's draft."""
        self._findings, self._answer, self._below = findings[:_MOST_LISTED], answer, below
        self._index = max(0, min(self._index, len(self._findings) - 1))
        self._lay_out()

    def choose(self, finding: Finding) -> None:
        self._go(self._findings.index(finding) if finding in self._findings else 0)

    def action_move(self, step: int) -> None:
        if self._findings:
            self._go((self._index + step) % len(self._findings))
        else:
            self.action_slide(step)

    def action_slide(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, len(self._rows) - self.size.height))
        self.refresh()

    def action_edit(self) -> None:
        self.post_message(self.EditWanted())

    def action_way_out(self, index: int) -> None:
        if finding := self.chosen:
            self.post_message(self.WayChosen(finding, index))

    def on_click(self, event: events.Click) -> None:
        at = self._top + event.y
        if at < len(self._rows) and (index := self._rows[at][1]) is not None:
            self._go(index)

    def on_mouse_scroll_down(self) -> None:
        self.action_slide(2)

    def on_mouse_scroll_up(self) -> None:
        self.action_slide(-2)

    def on_resize(self) -> None:
        self._lay_out()
        self.action_slide(0)

    def on_blur(self) -> None:
        self.action_slide(-self._top)

    def render_line(self, y: int) -> Strip:
        at, style = self._top + y, self.visual_style
        row, index = self._rows[at] if at < len(self._rows) else (Content(), None)
        if y == self.size.height - 1 and at < len(self._rows) - 1:
            first = next((owner for _, owner in self._rows[at:] if owner is not None), None)
            more = "…" if first is None else t("draft.checklist.more", count=len(self._findings) - first)
            row, index = styled(f"  {more}", "$dim"), None
        if index == self._index and self.has_focus:
            style = self.get_visual_style("finding--chosen")
        segments = row.truncate(self.size.width, ellipsis=True, pad=True).render_segments(style)
        return Strip(segments, self.size.width)

    def _lay_out(self) -> None:
        width = max(self.size.width, _NARROWEST)
        rows = list(self._finding_rows(self._answer, width)) if self._answer else []
        below = [row for note in self._below for row in (*note.line.wrap(width), *_name_rows(note.names, width - 2))]
        if len(rows) + len(below) > self.size.height:
            below = [row for note in self._below for row in note.line.wrap(width)]
        rows += [(row, None) for row in below]
        if rows != self._rows:
            self._rows = rows
            self.action_slide(0)

    def _finding_rows(self, answer: Answer, width: int) -> Iterator[tuple[Content, int | None]]:
        """The most urgent messages get the rows that are left once every finding has one. None is given twice."""
        groups = [(kind, list(group)) for kind, group in groupby(enumerate(self._findings), lambda it: _kind(it[1]))]
        spare = self.size.height - len(self._findings) - 2 * len(groups) - len(self._below)
        cards, text = answer.cards(), mask_notes(answer.draft)
        for kind, group in groups:
            share = min(max(spare // len(group), _FEWEST_MESSAGE_ROWS), _MOST_MESSAGE_ROWS)
            yield styled(t(f"draft.checklist.group.{kind}", count=len(group)), "bold"), None
            said = ""
            for index, finding in group:
                yield _heading(finding, text, width), index
                if (message := _OPENING_QUOTE.sub("", finding.message)) != said:
                    rows = _message_rows(with_titles(message, cards), width - 2, max(min(share, spare), 0))
                    spare -= len(rows)
                    yield from ((row, index) for row in rows)
                said = message
            yield Content(), None

    def _go(self, index: int) -> None:
        self._index = index
        own = [at for at, (_, owner) in enumerate(self._rows) if owner == index] or [0]
        self._top = min(max(own[0] - 1, 0), max(self._top, own[-1] + 2 - self.size.height))
        self.action_slide(0)
        self.post_message(self.Moved())


def _kind(finding: Finding) -> str:
    return "block" if finding.blocks else "ask" if finding.asks else "advice"


def _heading(finding: Finding, text: str, width: int) -> Content:
    """The words that it is about, and its gate against the right edge."""
    quote, gate = "" if is_missing_note(finding) else finding.span.of(text).strip(), t(f"draft.gate.{finding.gate}")
    if not quote:
        return mark_of(finding) + " " + styled(gate, style_of(finding))
    words, label = mark_of(finding) + " " + one_line(quote, style_of(finding)), styled(f" {gate}", "$dim")
    room = width - label.cell_length
    return (
        words.truncate(room, ellipsis=True, pad=True) + label if room >= min(words.cell_length, width // 2) else words
    )


@lru_cache(maxsize=16)
def _name_rows(names: tuple[str, ...], width: int) -> list[Content]:
    phrases = [styled(name if name == names[-1] else f"{name},", "$dim") for name in names]
    return [Content("  ") + row for row in wrap_phrases(phrases, width, gap=" ").split()] if names else []


@lru_cache(maxsize=256)
def _message_rows(message: str, width: int, most: int) -> list[Content]:
    """The whole message shows at the foot of the pane once its finding is chosen."""
    return [Content("  ") + row for row in wrapped(one_line(message[: 2 * width * most], "$dim"), width, most)]
