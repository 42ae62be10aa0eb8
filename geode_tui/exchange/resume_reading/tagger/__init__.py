"""A small trained tagger that says what each line and word of a resume is. `training/resumes` makes its weights."""

from collections.abc import Mapping, Sequence, Sized
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from geode_tui.exchange.readers.lines import is_dated
from geode_tui.exchange.readers.names import section_kind
from geode_tui.exchange.resume_reading.looks import STRONG, ResumeLine
from geode_tui.exchange.resume_reading.tagger.features import features_of
from geode_tui.exchange.resume_reading.tagger.network import Inputs, Network
from geode_tui.exchange.resume_reading.tagger.tags import EDGES, LINE_OUTPUTS, WORD_OUTPUTS, Floats, likeliest_tags
from geode_tui.model.finding import Span

WEIGHTS = Path(__file__).with_name("weights.safetensors")
VOCABULARY = Path(__file__).with_name("vocabulary.txt")


@dataclass(frozen=True)
class TaggedLine:
    line: ResumeLine
    kind: str
    part: str
    words: list[Span]
    """The first is empty, and stands for the line's start."""
    scores: dict[str, Floats]
    """Log probabilities: a row for each of `LINE_OUTPUTS`, and a row a word for each of `WORD_OUTPUTS`."""

    @property
    def text(self) -> str:
        return self.line.text


def tagged(lines: Sequence[ResumeLine]) -> list[TaggedLine]:
    numbers, networks = _load()
    features = features_of(lines)
    inputs = Inputs.of(features, numbers)
    # Networks that were trained from different seeds err in different places.
    logits = zip(*(network.logits(inputs) for network in networks), strict=True)
    of_lines, of_words = (np.mean(it, axis=0) for it in logits)
    line_scores, word_scores = _log_chances(of_lines, LINE_OUTPUTS), _log_chances(of_words, WORD_OUTPUTS)
    word_scores["edges"] = of_words[:, -len(EDGES) :]
    names = [_is_name(line) and not section_kind(below.text) for line, below in pairwise(lines)]
    found, start = [], 0
    for at, (kind, part) in enumerate(likeliest_tags(line_scores["tag"], features.guesses, names)):
        spans = features.spans[at]
        scores = {name: rows[at] for name, rows in line_scores.items()}
        scores |= {name: rows[start : start + len(spans)] for name, rows in word_scores.items()}
        found.append(TaggedLine(lines[at], kind, part, spans, scores))
        start += len(spans)
    return found


def _is_name(line: ResumeLine) -> bool:
    return not line.is_bullet and (line.weight >= STRONG or is_dated(line.text)) and len(line.text) < 50


def _log_chances(logits: Floats, outputs: Mapping[str, Sized]) -> dict[str, Floats]:
    parts = np.split(logits, np.cumsum([len(it) for it in outputs.values()]), axis=1)[:-1]
    return {name: it - np.logaddexp.reduce(it, axis=1, keepdims=True) for name, it in zip(outputs, parts, strict=True)}


@cache
def _load() -> tuple[dict[str, int], list[Network]]:
    names = VOCABULARY.read_text(encoding="utf-8").split("\n")[:-1]
    stacked = {name: it.astype(np.float32) for name, it in load_file(WEIGHTS).items()}
    count = len(stacked["embeddings.weight"])
    networks = [Network({name: it[at] for name, it in stacked.items()}) for at in range(count)]
    return {name: at for at, name in enumerate(names, 1)}, networks
