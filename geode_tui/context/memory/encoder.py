"""A MiniLM sentence encoder, run with numpy over the memory-mapped weights: no torch is needed."""

import json
import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import sentencepiece
from numpy.typing import NDArray

Matrix = NDArray[np.float32]

_LAYERS = 12
_HEADS = 12
_LONGEST = 128
_START, _END, _UNKNOWN = 0, 2, 3
_PACKED = "<f2"


class Encoder:
    def __init__(self, pieces: Path, weights: Path) -> None:
        self._pieces = sentencepiece.SentencePieceProcessor(model_proto=pieces.read_bytes())
        self._weights = _map_safetensors(weights)

    def packed(self, text: str) -> bytes:
        return self._embed(text).astype(_PACKED).tobytes()

    def cosines(self, query: str, vectors: Sequence[bytes]) -> list[float]:
        stored = np.frombuffer(b"".join(vectors), _PACKED).reshape(len(vectors), -1).astype(np.float32)
        return [float(cosine) for cosine in np.nan_to_num(stored @ self._embed(query)).clip(-1, 1)]

    def _embed(self, text: str) -> Matrix:
        # The model's vocabulary is SentencePiece's, moved up by one.
        pieces = [piece + 1 if piece else _UNKNOWN for piece in self._pieces.encode(text)]
        tokens = [_START, *pieces[: _LONGEST - 2], _END]
        words, places, kinds = (
            self._weights[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
        )
        state = self._normalise(words[tokens] + places[: len(tokens)] + kinds[0], "embeddings")
        for number in range(_LAYERS):
            layer = f"encoder.layer.{number}"
            state = self._add(state, self._attend(state, f"{layer}.attention.self"), f"{layer}.attention.output")
            state = self._add(state, _gelu(self._dense(state, f"{layer}.intermediate.dense")), f"{layer}.output")
        mean = state.mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)

    def _attend(self, state: Matrix, name: str) -> Matrix:
        query, key, value = (
            self._dense(state, f"{name}.{part}").reshape(len(state), _HEADS, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(1, 2) / math.sqrt(query.shape[-1])
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed = (shares / shares.sum(axis=-1, keepdims=True)) @ value
        return np.asarray(mixed.swapaxes(0, 1).reshape(state.shape), np.float32)

    def _add(self, state: Matrix, update: Matrix, name: str) -> Matrix:
        return self._normalise(state + self._dense(update, f"{name}.dense"), name)

    def _dense(self, state: Matrix, name: str) -> Matrix:
        return state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _normalise(self, state: Matrix, name: str) -> Matrix:
        standard = (state - state.mean(axis=-1, keepdims=True)) / np.sqrt(state.var(axis=-1, keepdims=True) + 1e-12)
        scale, shift = self._weights[f"{name}.LayerNorm.weight"], self._weights[f"{name}.LayerNorm.bias"]
        return np.asarray(standard * scale + shift, np.float32)


def _gelu(state: Matrix) -> Matrix:
    """The tanh form, since numpy has no erf."""
    curve = np.tanh(math.sqrt(2 / math.pi) * (state + 0.044715 * state * state * state))
    return np.asarray(0.5 * state * (1 + curve), np.float32)


def _map_safetensors(path: Path) -> dict[str, Matrix]:
    """Mapped, not loaded: four fifths of the file is a vocabulary of which a text touches a few rows."""
    data = np.asarray(np.memmap(path, np.uint8, "r"))
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    return {
        name: data[start:][slice(*entry["data_offsets"])].view("<f4").reshape(entry["shape"])
        for name, entry in json.loads(data[8:start].tobytes()).items()
        if entry.get("dtype") == "F32"
    }
