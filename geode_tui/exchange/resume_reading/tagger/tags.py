"""The tags that lines and words get, and the likeliest sequence of them that is well formed."""

import numpy as np
from numpy.typing import NDArray

from geode_tui.exchange.resume_reading.rules import Guess

Floats = NDArray[np.float32]

NAMED = ("experience", "employer", "row")
"""Passages with a head: a described job or project, a job that its projects describe, and one that is only listed."""
LISTED = ("education", "certificate", "award", "language", "military", "essay")
LOOSE = ("section", "group", "skill", "other")
LINE_TAGS = (
    *((kind, part) for kind in NAMED for part in ("first", "head", "body")),
    *((kind, part) for kind in LISTED for part in ("first", "body")),
    *((kind, "first") for kind in LOOSE),
)
LINE_OUTPUTS = {
    "tag": LINE_TAGS,
    "kind": ("job", "project", "activity"),
    "section": ("work", "project", "activity", "other"),
    "under": (False, True),
}
"""`under` is true of what was done in the last job above it."""
WORD_OUTPUTS = {"name": ("", "title", "org", "role", "dates"), "tool": ("", "first", "rest")}
EDGES = tuple(f"{name} {edge}" for name in ("title", "org", "role") for edge in ("start", "end"))
"""Each word has a score for each of these, and an entry's words compete. Its start stands for no such name."""
_FOR_TOLD, _FOR_RULES = 0.2, 1.5
"""Where it is unsure, it makes a card, which is quicker to skip than to write, and it sides with the rules."""
_FOR_PLAIN = 15.0
"""A tidy entry makes one card, however odd its words."""
_UNTOLD = 2.5
"""What it costs an experience to end with a line that only names it."""


def _may_follow(before: tuple[str, str], after: tuple[str, str]) -> bool:
    return after[1] == "first" or (before[0] == after[0] and (before[1], after[1]) != ("body", "head"))


_STEPS = np.array([[0 if _may_follow(before, after) else -np.inf for after in LINE_TAGS] for before in LINE_TAGS])
_ENDS_AT_HEAD = np.outer(
    [kind == "experience" and part != "body" for kind, part in LINE_TAGS], [part == "first" for _, part in LINE_TAGS]
)


def likeliest_tags(scores: Floats, guesses: list[Guess], names: list[bool]) -> list[tuple[str, str]]:
    """Viterbi's algorithm, on a row of log probabilities for each line.

    `names` says which lines can only name something.
    """
    is_told = np.array([kind == "experience" for kind, _ in LINE_TAGS])
    is_opening = np.array([kind in NAMED and part == "first" for kind, part in LINE_TAGS])
    opens, is_plain = np.array([(it.part == "opens", it.is_plain) for it in guesses]).T
    is_read = np.outer(opens, is_told & is_opening) | np.outer(~opens, is_told & ~is_opening)
    scores = scores + _FOR_TOLD * is_told + _FOR_RULES * np.outer(opens, is_opening)
    scores += _FOR_PLAIN * is_plain[:, None] * is_read
    best = scores[0] + _STEPS[-1]
    sources = []
    for row, is_name in zip(scores[1:], names, strict=False):
        paths = best[:, None] + _STEPS - _UNTOLD * is_name * _ENDS_AT_HEAD
        sources.append(paths.argmax(axis=0))
        best = paths.max(axis=0) + row
    path = [int(best.argmax())]
    for source in reversed(sources):
        path.append(int(source[path[-1]]))
    return [LINE_TAGS[at] for at in reversed(path)]
