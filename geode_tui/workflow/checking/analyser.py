"""Running the gates, with Korean analysed in one shared child process.

Kiwi holds the interpreter lock for over a second while it loads, so in a thread it would freeze the screen.
"""

import atexit
import sys
import threading
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from geode_tui.errors import GeodeError
from geode_tui.strings import t
from geode_tui.text.tokens import Token, has_hangul
from geode_tui.workflow.checking.child_process import ChildFailedError, ChildProcess, ChildStoppedError

if TYPE_CHECKING:
    from geode_tui.model.case import Case
    from geode_tui.model.finding import Verdict

_WORKER = Path(__file__).with_name("kiwi_worker.py")
_CACHED_CHARACTERS = 20_000


class AnalyserError(GeodeError):
    """Korean text cannot be checked, so nothing that holds any may pass."""


class Analyser(ChildProcess):
    """Starts on the first Hangul text. Safe to share between threads."""

    def __init__(self, worker: Path = _WORKER) -> None:
        super().__init__(worker)
        self._lock = threading.Lock()
        self._cache: OrderedDict[str, list[Token]] = OrderedDict()
        self._cached_characters = 0

    def tokenise(self, texts: Sequence[str]) -> list[list[Token]]:
        """Tokens for each text; none for a text without Hangul."""
        korean = [text for text in dict.fromkeys(texts) if has_hangul(text)]
        if not korean:
            return [[] for _ in texts]
        with self._lock:
            found = {text: self._cache[text] for text in korean if text in self._cache}
            if missing := [text for text in korean if text not in found]:
                found.update(zip(missing, self._tokens(missing), strict=True))
            self._remember(found)
        return [found.get(text, []) for text in texts]

    def _remember(self, found: dict[str, list[Token]]) -> None:
        for text, tokens in found.items():
            self._cached_characters += 0 if text in self._cache else len(text)
            self._cache[text] = tokens
            self._cache.move_to_end(text)
        while self._cached_characters > _CACHED_CHARACTERS:
            self._cached_characters -= len(self._cache.popitem(last=False)[0])

    def _tokens(self, texts: list[str]) -> list[list[Token]]:
        try:
            reply = self.ask(texts)
        except ChildFailedError as error:
            raise AnalyserError(t("facts.analyser_failed", reason=error)) from error
        except ChildStoppedError as error:
            raise AnalyserError(t("facts.analyser_stopped", code=error)) from error
        intern = sys.intern
        return [[Token(intern(form), intern(tag), start, end) for form, tag, start, end in text] for text in reply]


shared = Analyser()
tokenise = shared.tokenise
shutdown = shared.shutdown
atexit.register(shutdown)


def judge(case: "Case") -> "Verdict":
    """Run every gate's rules. It blocks while the analyser starts, so a screen calls it from a worker thread."""
    from geode_tui.gates.guessed_notes import without_unsure_blocks
    from geode_tui.gates.registry import check

    return without_unsure_blocks(case, check(case, tokenise), tokenise)
