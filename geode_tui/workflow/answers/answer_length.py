"""An answer's length in its question's own unit."""

from typing import NamedTuple

from geode_tui.model.question import Prompt
from geode_tui.strings import t
from geode_tui.text.draft.counting import count
from geode_tui.text.draft.notes import strip_notes


class AnswerLength(NamedTuple):
    size: int
    prompt: Prompt

    @property
    def excess(self) -> int:
        return max(0, self.size - self.prompt.max) if self.prompt.max else 0

    @property
    def figures(self) -> str:
        """`512/700`, `512/500~700`, or the size alone."""
        limit = f"{self.prompt.min or ''}~{self.prompt.max or ''}".removeprefix("~")
        return f"{self.size}/{limit}" if limit else str(self.size)

    @property
    def unit(self) -> str:
        """With the weight of a line break where that matters and is not the usual 1."""
        unit = t(f"draft.unit.{self.prompt.count}")
        if self.prompt.newline == 1 or self.prompt.count in ("words", "chars_no_spaces"):
            return unit
        return t("draft.unit.newline", unit=unit, weight=self.prompt.newline)

    def __str__(self) -> str:
        return t("draft.unit.count", figures=self.figures, unit=self.unit)


def answer_length(draft: str, prompt: Prompt) -> AnswerLength:
    return AnswerLength(count(strip_notes(draft), prompt.count, prompt.newline), prompt)
