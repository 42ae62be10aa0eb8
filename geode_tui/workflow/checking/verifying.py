"""Checking a case with the rules and then the trained verifier, which runs in one shared child process."""

import atexit
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from geode_tui.errors import GeodeError
from geode_tui.model.case import Case
from geode_tui.model.finding import Verdict
from geode_tui.strings import t
from geode_tui.vault.vault import Vault
from geode_tui.verifier import files
from geode_tui.verifier.reading import Reading
from geode_tui.workflow.checking import analyser
from geode_tui.workflow.checking.child_process import ChildFailedError, ChildProcess, ChildStoppedError

if TYPE_CHECKING:
    from geode_tui.verifier.pairs import Pair
    from geode_tui.verifier.scores import Scores

Progress = Callable[[int, int], None]
"""Gets how much is done, and of how much. It may raise to cancel."""

_CHARACTERS_A_REQUEST = 500
"""Few enough that a cancelled check ends soon."""


class _Verifier(ChildProcess):
    def __init__(self) -> None:
        super().__init__(Path(__file__).with_name("verifier_worker.py"))
        self.problem = ""
        """Why it failed. It is not tried again until the model is installed anew, or Geode restarts."""
        self._lock = threading.Lock()

    def read(self, pairs: Sequence["Pair"]) -> list[Reading]:
        """Of pairs that share their evidence."""
        with self._lock:
            return [Reading(*it) for it in self.ask([pairs[0].evidence, [pair.sentence for pair in pairs]])]


shared = _Verifier()
atexit.register(shared.shutdown)


def is_wanted(vault: Vault | Callable[[], Vault]) -> bool:
    """A caller that needs no vault passes the way to open it, since a broken one must not stop that caller."""
    with suppress(GeodeError):  # Whatever needs the vault or the settings names their fault.
        return (vault() if callable(vault) else vault).settings.load().verifier
    return True


def is_ready() -> bool:
    return not shared.problem and files.is_installed()


def claim_offer(vault: Vault) -> bool:
    """True the one time that the download should be offered."""
    if files.is_installed() or not is_wanted(vault) or vault.session.bookmark("verifier"):
        return False
    vault.session.remember(verifier="offered")
    return True


def judge(case: Case, verifier: bool = True, progress: Progress | None = None) -> Verdict:
    """It blocks for seconds, so a screen calls it from a worker thread."""
    verdict = analyser.judge(case)
    return verify(case, verdict, progress=progress) if verifier else verdict


def verify(
    case: Case,
    verdict: Verdict,
    *,
    near: int = 0,
    progress: Progress | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Verdict:
    """The rules' verdict with the verifier's word added; if cancelled, its word on the sentences read so far."""
    if verdict.verifier or not is_ready():
        return verdict
    from geode_tui.verifier.asks import with_readings
    from geode_tui.verifier.pairs import pairs_of

    scores, pairs = _scores(files.folder()), pairs_of(case, verdict)
    known = scores.find([pair.key for pair in pairs])
    unread = [pair for pair in pairs if pair.key not in known]
    done = len(pairs) - len(unread)
    for request in _requests(unread, near):
        if cancelled and cancelled():
            break
        if progress:
            progress(done, len(pairs))
        try:
            read = dict(zip((pair.key for pair in request), shared.read(request), strict=True))
        except (ChildFailedError, ChildStoppedError) as error:
            key = "verifier.failed" if isinstance(error, ChildFailedError) else "verifier.stopped"
            shared.problem = t(key, reason=error)
            return verdict
        scores.keep(read)
        known |= read
        done += len(request)
    readings = [(pair, known[pair.key]) for pair in pairs if pair.key in known]
    return replace(with_readings(verdict, readings), verifier=len(readings) == len(pairs))


def what_ran(verdict: Verdict) -> str:
    if verdict.verifier:
        return t("verifier.ran")
    if shared.problem:
        return shared.problem
    return t("verifier.off") if files.is_installed() else t("verifier.missing", size=files.MEGABYTES)


def install(source: Path | None, progress: Progress) -> None:
    from geode_tui.verifier import installing

    shared.shutdown()  # Windows cannot replace a mapped file.
    installing.install(source, progress)
    shared.problem = ""


def remove() -> None:
    from geode_tui.verifier import installing

    shared.shutdown()
    installing.remove()
    shared.problem = ""


@cache
def _scores(folder: Path) -> "Scores":
    from geode_tui.verifier.scores import Scores

    return Scores(folder)


def _requests(pairs: list["Pair"], near: int) -> Iterator[list["Pair"]]:
    """Those with the same evidence together, and the ones nearest to the offset `near` first."""
    pairs = sorted(pairs, key=lambda pair: max(pair.span.start - near, near - pair.span.end))
    order = list(dict.fromkeys(pair.evidence for pair in pairs))
    for _, group in groupby(sorted(pairs, key=lambda pair: order.index(pair.evidence)), lambda pair: pair.evidence):
        request: list[Pair] = []
        for pair in group:
            if sum(len(it.sentence) for it in request) > _CHARACTERS_A_REQUEST:
                yield request
                request = []
            request.append(pair)
        yield request
