"""The tagger's network in numpy. `training/resumes/network.py` is the same in PyTorch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from geode_tui.exchange.resume_reading.tagger.features import Features
from geode_tui.exchange.resume_reading.tagger.tags import Floats

Integers = NDArray[np.int64]
DILATIONS = (1, 2, 4)


@dataclass(frozen=True)
class Inputs:
    """Features by their numbers. Each word's and line's run from its offset to the next."""

    words: Integers
    word_offsets: Integers
    lines: Integers
    line_offsets: Integers
    lengths: Integers
    """The words in each line."""
    groups: Integers
    links: Integers

    @classmethod
    def of(cls, features: Features, numbers: Mapping[str, int]) -> "Inputs":
        def known(rows: Sequence[Sequence[str]]) -> tuple[Integers, Integers]:
            # Number 0 keeps a row from being empty.
            found = [[0, *(numbers[name] for name in row if name in numbers)] for row in rows]
            return np.array([it for row in found for it in row]), np.cumsum([0, *map(len, found[:-1])])

        lengths = np.array([len(spans) for spans in features.spans])
        return cls(
            *known(features.words), *known(features.lines), lengths, np.array(features.groups), np.array(features.links)
        )


class Network:
    """Convolutions read the words of each line, and LSTMs the lines. What the lines are then informs their words."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._weights = weights

    def logits(self, inputs: Inputs) -> tuple[Floats, Floats]:
        """A row for each line, and one for each word."""
        words = self._embed(inputs.words, inputs.word_offsets)
        for at, dilation in enumerate(DILATIONS):
            words = words + self._convolve(words, f"convolutions.{at}", dilation)
        starts = np.cumsum(inputs.lengths) - inputs.lengths
        pooled = [np.maximum.reduceat(words, starts), words[starts], words[starts + inputs.lengths - 1]]
        lines = self._dense(np.hstack([*pooled, self._embed(inputs.lines, inputs.line_offsets)]), "line")
        lines = lines + self._lstm(lines, "first")
        related = [*(_group_means(lines, group) for group in inputs.groups), *lines[inputs.links]]
        lines = lines + self._dense(np.hstack([lines, *related]), "related")
        lines = lines + self._lstm(lines, "second")
        words = words + np.repeat(self._linear(lines, "context"), inputs.lengths, axis=0)
        words = words + self._convolve(words, "last", 1)
        return self._linear(lines, "line_output"), self._linear(words, "word_output")

    def _embed(self, numbers: Integers, offsets: Integers) -> Floats:
        return np.add.reduceat(self._weights["embeddings.weight"][numbers], offsets)

    def _linear(self, state: Floats, name: str) -> Floats:
        return state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _dense(self, state: Floats, name: str) -> Floats:
        return np.maximum(self._linear(_normalised(state), name), 0)

    def _convolve(self, state: Floats, name: str, dilation: int) -> Floats:
        padded = np.pad(_normalised(state), ((dilation, dilation), (0, 0)))
        windows = np.hstack([padded[at * dilation :][: len(state)] for at in range(3)])
        return np.maximum(self._linear(windows, name), 0)

    def _lstm(self, state: Floats, name: str) -> Floats:
        state = _normalised(state)
        return np.hstack([self._sweep(state, f"{name}.down"), self._sweep(state[::-1], f"{name}.up")[::-1]])

    def _sweep(self, state: Floats, name: str) -> Floats:
        given, recurrent, *biases = (
            self._weights[f"{name}.{part}_l0"] for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        hidden = cell = np.zeros(recurrent.shape[1], np.float32)
        found = []
        for row in state @ given.T + sum(biases):
            gates = (row + recurrent @ hidden).reshape(4, -1)
            enter, keep, _, leave = np.tanh(gates / 2) / 2 + 0.5
            cell = keep * cell + enter * np.tanh(gates[2])
            hidden = leave * np.tanh(cell)
            found.append(hidden)
        return np.array(found)


def _normalised(state: Floats) -> Floats:
    scale: Floats = np.sqrt(state.var(axis=1, keepdims=True) + 1e-5)
    mean: Floats = state.mean(axis=1, keepdims=True)
    return (state - mean) / scale


def _group_means(state: Floats, group: Integers) -> Floats:
    sums = np.zeros_like(state)
    np.add.at(sums, group, state)
    return np.asarray(sums[group] / np.bincount(group)[group, None], np.float32)
