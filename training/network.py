"""The verifier's network in torch. `geode_tui/verifier/network.py` is the same in numpy."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from geode_tui.verifier.layout import ADAPTED, FROZEN_LAYERS, HEADS, KINDS, LAYERS, SCALE, Integers, attention_pattern

RANK = 32
_BLOCK, _PLACES = 32, 64
"""Sizes are rounded up to these, since compiling a kernel for a new shape takes longer than running it."""

Memory = dict[int, Tensor]
"""The evidence's keys and values, by layer."""


class Network:
    def __init__(self, weights: Path, precision: torch.dtype = torch.float32) -> None:
        """The trained weights and the logits are float32, whatever the `precision` of the rest."""
        self._precision = precision
        stored = {name.removeprefix("deberta."): tensor for name, tensor in load_file(weights).items()}
        self._words = stored.pop("embeddings.word_embeddings.weight")
        self._base = {name.removeprefix("encoder.layer."): tensor.to(precision) for name, tensor in stored.items()}
        places = self._normalise(self._base["encoder.rel_embeddings.weight"], "encoder")
        self._places = [
            [_split(self._dense(places, f"{layer}.attention.self.{it}_proj")) for it in ("query", "key")]
            for layer in range(LAYERS)
        ]
        self.trained = {"match": torch.zeros(3, 768), "head": torch.zeros(768, 1 + len(KINDS))}
        self.trained["bias"] = torch.tensor([-2.5] + [0.0] * len(KINDS))
        for name in (f"{layer}.{part}" for layer in range(FROZEN_LAYERS, LAYERS) for part in ADAPTED):
            outputs, inputs = self._base[f"{name}.weight"].shape
            self.trained[f"{name}.down"] = torch.randn(inputs, RANK) / (3 * inputs) ** 0.5
            self.trained[f"{name}.up"] = torch.zeros(RANK, outputs)
        self.trained = {name: nn.Parameter(tensor) for name, tensor in self.trained.items()}

    def embed(self, ids: Integers) -> Tensor:
        return self._normalise(self._words[torch.from_numpy(ids)].to(self._precision), "embeddings")

    def remember(self, ids: Integers) -> Memory:
        state, memory = _padded(self.embed(ids), 0), {}
        rows, mask = self._pattern(0, np.zeros(len(ids), np.int64))
        for layer in range(LAYERS):
            seen = self._keys_and_values(state, layer)
            memory[layer] = seen[:, :, : len(ids)].clone()
            if layer < LAYERS - 1:
                state = self._layer(state, layer, seen, rows, mask, adapted=False)
        return memory

    def read(self, state: Tensor, segments: Integers, memory: Memory, layers: Iterable[int]) -> Tensor:
        state = _padded(state, 0)
        rows, mask = self._pattern(memory[LAYERS - 1].shape[2], segments)
        for layer in layers:
            seen = torch.cat([memory[layer], self._keys_and_values(state, layer)[:, :, : len(segments)]], dim=2)
            state = self._layer(state, layer, _padded(seen, 2), rows, mask, adapted=layer >= FROZEN_LAYERS)
        return state[: len(segments)]

    def logits(self, frozen: Tensor, segments: Integers, matches: Integers, memory: Memory) -> Tensor:
        state = frozen + self.trained["match"][torch.from_numpy(matches)].to(self._precision)
        state = self.read(state, segments, memory, range(FROZEN_LAYERS, LAYERS))
        return state.float() @ self.trained["head"] + self.trained["bias"]

    def _pattern(self, before: int, segments: Integers) -> tuple[Tensor, Tensor]:
        rows, mask = attention_pattern(before, segments)
        more = [(0, -size % _BLOCK) for size in rows.shape]
        rows, mask = np.pad(rows, more, "edge"), np.pad(mask, more, constant_values=-1e4)
        return torch.from_numpy(rows), torch.from_numpy(mask).to(self._precision)

    def _keys_and_values(self, state: Tensor, layer: int) -> Tensor:
        return torch.stack([_split(self._dense(state, f"{layer}.attention.self.{it}_proj")) for it in ("key", "value")])

    def _layer(self, state: Tensor, layer: int, seen: Tensor, rows: Tensor, mask: Tensor, *, adapted: bool) -> Tensor:
        keys, values = seen
        queries = _split(self._dense(state, f"{layer}.attention.self.query_proj", adapted)) * SCALE
        low, high = int(rows.min()) // _PLACES * _PLACES, (int(rows.max()) // _PLACES + 1) * _PLACES
        place_queries, place_keys = (table[:, low:high].mT for table in self._places[layer])
        index = (rows - low).expand(HEADS, -1, -1)
        scores = torch.baddbmm(mask, queries, keys.mT) + (queries @ place_keys).gather(2, index)
        scores = scores + (place_queries.mT @ (keys * SCALE).mT).gather(1, index)
        mixed = (scores.softmax(-1) @ values).transpose(0, 1).flatten(1)
        name = f"{layer}.attention.output"
        state = self._normalise(state + self._dense(mixed, f"{name}.dense", adapted), name)
        wide = functional.gelu(self._dense(state, f"{layer}.intermediate.dense", adapted))
        return self._normalise(state + self._dense(wide, f"{layer}.output.dense", adapted), f"{layer}.output")

    def _dense(self, state: Tensor, name: str, adapted: bool = False) -> Tensor:
        result = functional.linear(state, self._base[f"{name}.weight"], self._base[f"{name}.bias"])
        if adapted:
            down, up = (self.trained[f"{name}.{it}"].to(self._precision) for it in ("down", "up"))
            return torch.addmm(result, state @ down, up)
        return result

    def _normalise(self, state: Tensor, name: str) -> Tensor:
        scale, shift = self._base[f"{name}.LayerNorm.weight"], self._base[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(state, (768,), scale, shift, 1e-7)


def _padded(tensor: Tensor, dimension: int) -> Tensor:
    later = (0, 0) * (tensor.dim() - 1 - dimension)
    return functional.pad(tensor, (*later, 0, -tensor.shape[dimension] % _BLOCK))


def _split(state: Tensor) -> Tensor:
    return state.unflatten(1, (HEADS, -1)).transpose(0, 1)
