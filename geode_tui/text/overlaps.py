"""Keeping the first of several findings that cover the same characters."""

from geode_tui.model.finding import Span


class TakenSpans:
    def __init__(self, text: str) -> None:
        self._taken = bytearray(len(text))

    def is_free(self, span: Span) -> bool:
        return not any(self._taken[span.start : span.end])

    def take(self, span: Span) -> bool:
        """Whether it was free. If not, nothing is taken."""
        if is_free := self.is_free(span):
            self._taken[span.start : span.end] = b"\1" * (span.end - span.start)
        return is_free
