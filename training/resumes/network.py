"""The tagger's network in PyTorch, with the layers of the one in numpy. It reads several resumes at once."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from geode_tui.exchange.resume_reading.tagger.features import GROUPS, LINKS
from geode_tui.exchange.resume_reading.tagger.network import DILATIONS, Inputs
from geode_tui.exchange.resume_reading.tagger.tags import EDGES, LINE_OUTPUTS, WORD_OUTPUTS

WORD_WIDTH, LINE_WIDTH = 48, 96
FEATURE_DROPOUT, DROPOUT = 0.15, 0.2


class Tagger(nn.Module):
    def __init__(self, features: int) -> None:
        super().__init__()
        self.embeddings = nn.EmbeddingBag(features + 1, WORD_WIDTH, mode="sum")
        nn.init.normal_(self.embeddings.weight, std=0.05)
        self.convolutions = nn.ModuleList(nn.Linear(3 * WORD_WIDTH, WORD_WIDTH) for _ in DILATIONS)
        self.line = nn.Linear(4 * WORD_WIDTH, LINE_WIDTH)
        self.first, self.second = _BothWays(), _BothWays()
        self.related = nn.Linear((1 + GROUPS + LINKS) * LINE_WIDTH, LINE_WIDTH)
        self.context = nn.Linear(LINE_WIDTH, WORD_WIDTH)
        self.last = nn.Linear(3 * WORD_WIDTH, WORD_WIDTH)
        self.line_output = nn.Linear(LINE_WIDTH, sum(map(len, LINE_OUTPUTS.values())))
        self.word_output = nn.Linear(WORD_WIDTH, sum(map(len, WORD_OUTPUTS.values())) + len(EDGES))

    def forward(self, resumes: Sequence[Inputs], wanted: Tensor) -> tuple[Tensor, Tensor]:
        """`wanted` is 1 for each feature that may be used."""
        given, counts = _end_to_end(resumes), [len(it.lengths) for it in resumes]
        lengths = given["lengths"]
        words = self._embed(given["words"], given["word_offsets"], wanted)
        for layer, dilation in zip(self.convolutions, DILATIONS, strict=True):
            words = words + _convolve(words, layer, dilation)
        starts = lengths.cumsum(0) - lengths
        pooled = [torch.segment_reduce(words, "max", lengths=lengths), words[starts], words[starts + lengths - 1]]
        lines = self._dense([*pooled, self._embed(given["lines"], given["line_offsets"], wanted)], self.line)
        lines = lines + self.first(self._drop(_normalised(lines)), counts)
        related = [*(_group_means(lines, group) for group in given["groups"]), *lines[given["links"]]]
        lines = lines + self._dense([lines, *related], self.related)
        lines = self._drop(lines + self.second(self._drop(_normalised(lines)), counts))
        words = words + self.context(lines).repeat_interleave(lengths, dim=0)
        words = words + _convolve(words, self.last, 1)
        return self.line_output(lines), self.word_output(words)

    def _embed(self, numbers: Tensor, offsets: Tensor, wanted: Tensor) -> Tensor:
        kept = (torch.rand(len(numbers)) >= FEATURE_DROPOUT) / (1 - FEATURE_DROPOUT) if self.training else 1
        return self.embeddings(numbers, offsets, wanted[numbers] * kept)

    def _dense(self, parts: list[Tensor], layer: nn.Module) -> Tensor:
        return layer(self._drop(_normalised(torch.hstack(parts)))).relu()

    def _drop(self, state: Tensor) -> Tensor:
        return state * ((torch.rand_like(state) >= DROPOUT) / (1 - DROPOUT)) if self.training else state


class _BothWays(nn.Module):
    """Two LSTMs, since a bidirectional one would read the padding before each resume's last line."""

    def __init__(self) -> None:
        super().__init__()
        self.down, self.up = (nn.LSTM(LINE_WIDTH, LINE_WIDTH // 2) for _ in range(2))

    def forward(self, state: Tensor, counts: list[int]) -> Tensor:
        return torch.hstack([_sweep(self.down, state, counts), _sweep(self.up, state.flip(0), counts[::-1]).flip(0)])


def _sweep(layer: nn.LSTM, state: Tensor, counts: list[int]) -> Tensor:
    is_line = torch.arange(max(counts)) < torch.tensor(counts)[:, None]
    return layer(state[pad_sequence(list(torch.arange(len(state)).split(counts)))])[0].transpose(0, 1)[is_line]


def _end_to_end(resumes: Sequence[Inputs]) -> dict[str, Tensor]:
    """As one resume. Whatever holds positions moves on by the length of what they are positions in."""
    positions = {"word_offsets": "words", "line_offsets": "lines", "groups": "lengths", "links": "lengths"}
    joined = {}
    for name in vars(resumes[0]):
        sizes = [len(getattr(it, positions[name])) if name in positions else 0 for it in resumes]
        moved = (getattr(it, name) + start for it, start in zip(resumes, np.cumsum([0, *sizes]), strict=False))
        joined[name] = torch.from_numpy(np.hstack(list(moved)))
    return joined


def _normalised(state: Tensor) -> Tensor:
    return functional.layer_norm(state, state.shape[1:])


def _convolve(state: Tensor, layer: nn.Module, dilation: int) -> Tensor:
    padded = functional.pad(_normalised(state), (0, 0, dilation, dilation))
    return layer(torch.hstack([padded[at * dilation :][: len(state)] for at in range(3)])).relu()


def _group_means(state: Tensor, group: Tensor) -> Tensor:
    return torch.zeros_like(state).index_add(0, group, state)[group] / group.bincount()[group, None]
