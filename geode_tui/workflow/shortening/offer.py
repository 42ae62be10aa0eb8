"""The cuts for one answer, with what each saves in its question's own unit."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from geode_tui.errors import GeodeError
from geode_tui.gates.prose import lines_of
from geode_tui.model.case import Case
from geode_tui.model.finding import Span
from geode_tui.strings import t
from geode_tui.text.draft.counting import amount
from geode_tui.text.draft.edits import Edit
from geode_tui.text.draft.notes import paragraphs, strip_notes
from geode_tui.workflow.answers.answer_length import AnswerLength, answer_length
from geode_tui.workflow.shortening.cuts import Cut, content_cuts, find_cuts, shortened


@dataclass(frozen=True, slots=True)
class OfferedCut:
    number: int
    cut: Cut
    saves: int
    words: str
    """What changes, in whole words."""
    before: str
    after: str
    """Each sentence that it touches, a line each. Empty if the sentence goes."""


@dataclass(frozen=True)
class CutOffer:
    case: Case
    cuts: tuple[OfferedCut, ...]

    @classmethod
    def of(cls, case: Case) -> Self:
        """It blocks while the analyser works."""
        if not strip_notes(case.draft):
            raise GeodeError(t("draft.pane.write_first"))
        size = answer_length(case.draft, case.question).size
        cuts = find_cuts(case)
        if answer_length(shortened(case.draft, cuts), case.question).excess:
            cuts += content_cuts(case, cuts)
        savings = ((cut, size - answer_length(shortened(case.draft, [cut]), case.question).size) for cut in cuts)
        worthwhile = [(cut, saves) for cut, saves in savings if saves > 0]
        return cls(case, tuple(_offered(case.draft, number, *it) for number, it in enumerate(worthwhile, 1)))

    @property
    def safe(self) -> list[OfferedCut]:
        """Those that lose nothing. The others are made only when the user names them."""
        return [it for it in self.cuts if it.cut.kind != "content"]

    def text(self, numbers: Iterable[int] = ()) -> str:
        """The draft with those cuts made."""
        chosen = set(numbers)
        if unknown := chosen - {cut.number for cut in self.cuts}:
            raise GeodeError(t("shorten.unknown", number=min(unknown), count=len(self.cuts)))
        return shortened(self.case.draft, (it.cut for it in self.cuts if it.number in chosen))

    def length(self, numbers: Iterable[int] = ()) -> AnswerLength:
        return answer_length(self.text(numbers), self.case.question)

    def paragraph_sizes(self, numbers: Iterable[int] = ()) -> list[int]:
        text = self.text(numbers)
        return [answer_length(paragraph.span.of(text), self.case.question).size for paragraph in paragraphs(text)]

    def enough(self) -> list[int]:
        """The first safe cuts that bring it within the limit, or all of them."""
        chosen: list[int] = []
        for cut in self.safe:
            if self.length(chosen).excess:
                chosen.append(cut.number)
        return chosen

    def label(self, cut: OfferedCut) -> str:
        saves = amount(cut.saves, self.case.question.count)
        return t("shorten.cut", saves=saves, kind=t(f"shorten.kind.{cut.cut.kind}"), words=cut.words)

    def summary(self, numbers: Iterable[int] = ()) -> str:
        """The total and each paragraph's count, once those cuts are made."""
        chosen, unit = list(numbers), self.case.question.count
        length = self.length(chosen)
        total = f"{self.length().size} → {length}" if chosen else str(length)
        state = t("shorten.over", excess=amount(length.excess, unit)) if length.excess else ""
        counts = t("shorten.paragraphs", sizes=" · ".join(amount(it, unit) for it in self.paragraph_sizes(chosen)))
        return f"{total}  {state}".rstrip() + f"\n{counts}"

    def shortfall(self) -> str:
        """What to say if even all the safe cuts are not enough."""
        excess = self.length(cut.number for cut in self.safe).excess
        if not excess:
            return "" if self.cuts else t("shorten.none")
        key = "shorten.leave_out" if len(self.cuts) > len(self.safe) else "shorten.not_enough"
        return t(key, excess=amount(excess, self.case.question.count))


def _offered(draft: str, number: int, cut: Cut, saves: int) -> OfferedCut:
    touched = [line.span for line in lines_of(draft) if any(line.span.overlaps(edit.span) for edit in cut.edits)]
    first = cut.edits[0]
    if cut.kind not in ("wordy", "filler"):
        return OfferedCut(number, cut, saves, first.span.of(draft), first.span.of(draft), "")
    place = next(
        Span(found.start(), _word_end(draft, first.span.end))
        for found in re.finditer(r"\S+", draft)
        if found.end() > first.span.start
    )
    words = f"{place.of(draft).strip()} → {_within(draft, place, [first])}".removesuffix(" → ")
    words += f" ×{len(cut.edits)}" * (len(cut.edits) > 1)
    before = "\n".join(span.of(draft) for span in touched)
    return OfferedCut(number, cut, saves, words, before, "\n".join(_within(draft, it, cut.edits) for it in touched))


def _word_end(draft: str, at: int) -> int:
    return at if draft[at - 1] == " " else at + len(re.split(r"\W", draft[at:], maxsplit=1)[0])


def _within(draft: str, span: Span, edits: Iterable[Edit]) -> str:
    """The text at `span`, with the edits that fall inside it."""
    text = draft[: span.end]
    for edit in sorted((edit for edit in edits if edit.span.overlaps(span)), reverse=True):
        text = edit.applied_to(text)
    return text[span.start :]
