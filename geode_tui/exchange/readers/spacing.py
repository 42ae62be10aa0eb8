"""Whether a space belongs between two Korean syllables, where a line's end has hidden it."""

import json
from functools import cache
from pathlib import Path

WEIGHTS = Path(__file__).with_name("spacing.json")
"""Written by `scripts/train_spacing.py`."""


def features(before: str, after: str) -> list[str]:
    """The two characters on each side of a gap, which is written `|`. Any but a syllable is `_`."""
    far, left, right, beyond = (it if "가" <= it <= "힣" else "_" for it in before[-2:].rjust(2) + after[:2].ljust(2))
    return ["|", f"{left}|", f"|{right}", f"{left}|{right}", f"{far}{left}|", f"|{right}{beyond}"]


def space_odds(before: str, after: str) -> float:
    """As a logarithm: above 0, a space is likelier than none."""
    return sum(_weights().get(feature, 0) for feature in features(before, after))


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS.read_text(encoding="utf-8")))
