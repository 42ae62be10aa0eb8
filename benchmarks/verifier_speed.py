"""The verifier against the same network in transformers: `OMP_NUM_THREADS=1 python -m benchmarks.verifier_speed`.

It needs the `train` extra. Both run in float32, in turns, on the same pairs and threads.
"""

import time
from collections.abc import Callable
from functools import partial
from itertools import groupby

import psutil
import torch
from safetensors.torch import load_file
from torch import Tensor
from transformers import DebertaV2Config, DebertaV2Model

from benchmarks.accuracy import CASES, load
from geode_tui.verifier import files
from geode_tui.verifier.asks import ASK_ABOVE, QUIET_BELOW, adjusted_score
from geode_tui.verifier.layout import ADAPTED, FROZEN_LAYERS, LAYERS, Reader
from geode_tui.verifier.model import reading_of
from geode_tui.verifier.pairs import Pair, pairs_of
from geode_tui.workflow.checking import analyser, verifying

PAIRS_A_LANGUAGE = 55
CONFIG = DebertaV2Config(
    vocab_size=251_000,
    hidden_size=768,
    intermediate_size=3072,
    num_attention_heads=12,
    num_hidden_layers=LAYERS,
    relative_attention=True,
    position_buckets=256,
    pos_att_type=["p2c", "c2p"],
    share_att_key=True,
    norm_rel_ebd="layer_norm",
    position_biased_input=False,
)


class Baseline:
    """One pass for each pair, with the adapters hooked on to the sentence's tokens."""

    def __init__(self) -> None:
        self._reader = Reader(files.folder() / files.TOKENIZER.name)
        self._trained = {name: tensor.float() for name, tensor in load_file(files.ADAPTERS).items()}
        self._model = DebertaV2Model(CONFIG).eval()
        stored = load_file(files.folder() / files.WEIGHTS.name)
        self._model.load_state_dict({name: stored[f"deberta.{name}"] for name in self._model.state_dict()})
        layers = self._model.encoder.layer
        layers[FROZEN_LAYERS].register_forward_pre_hook(lambda _, given: (given[0] + self._matches, *given[1:]))
        for name in (f"{layer}.{part}" for layer in range(FROZEN_LAYERS, LAYERS) for part in ADAPTED):
            layers.get_submodule(name).register_forward_hook(partial(self._adapt, name))

    @torch.no_grad()
    def score(self, pair: Pair) -> float:
        evidence, sentence = (
            self._reader.evidence(pair.evidence),
            self._reader.sentences([pair.sentence], pair.evidence),
        )
        ids, start = torch.tensor([[*evidence, *sentence.ids]]), len(evidence)
        self._start, self._matches = start, torch.zeros(ids.shape[1], 768)
        self._matches[start:] = self._trained["match"][sentence.matches]
        mask = torch.ones(1, ids.shape[1], ids.shape[1])
        mask[:, :start, start:] = 0
        state = self._model.encoder(self._model.embeddings(ids), mask).last_hidden_state[0, start:-1]
        logits = state @ self._trained["head"] + self._trained["bias"]
        return reading_of(pair.sentence, logits.numpy(), sentence.offsets[:-1]).score

    def _adapt(self, name: str, _: object, given: tuple[Tensor], result: Tensor) -> None:
        if result.shape[1] == len(self._matches):  # The query's matrix also projects the table of positions.
            result[:, self._start :] += (
                given[0][:, self._start :] @ self._trained[f"{name}.down"] @ self._trained[f"{name}.up"]
            )


def sample() -> list[Pair]:
    found = []
    for language in ("ko", "en"):
        cases = (it.case for it in load(CASES / f"set10-{language}.jsonl"))
        distinct: dict[bytes, Pair] = {}
        while len(distinct) < PAIRS_A_LANGUAGE:
            case = next(cases)
            distinct |= {pair.key: pair for pair in pairs_of(case, analyser.judge(case))}
        found += distinct.values()
    return sorted(found, key=lambda pair: pair.evidence)


def timed(scores: list[float], work: Callable[[], list[float]]) -> float:
    started = time.perf_counter()
    scores += work()
    return time.perf_counter() - started


def main() -> None:
    baseline, pairs, verifier = Baseline(), sample(), verifying.shared
    print(f"starting its process: {timed([], lambda: verifier.ask(['', ['.']])):.1f} s")
    ours, theirs, runs = list[float](), list[float](), []
    for group in (list(it) for _, it in groupby(pairs, lambda pair: pair.evidence)):
        runs.append(
            (
                timed(ours, lambda group=group: [reading.score for reading in verifier.read(group)]),
                timed([], lambda group=group: [verifier.read([pair])[0].score for pair in group]),
                timed(theirs, lambda group=group: [baseline.score(pair) for pair in group]),
            )
        )
    new, edited, slow = (sum(times) / len(pairs) for times in zip(*runs, strict=True))
    adjusted = (map(adjusted_score, (pair.sentence for pair in pairs), scores) for scores in (ours, theirs))
    decisions = [[(it > ASK_ABOVE, it < QUIET_BELOW) for it in scores] for scores in adjusted]
    print(f"{len(pairs)} pairs on {len(runs)} evidence texts; transformers takes {slow:.2f} s a pair")
    print(f"a new draft: {new:.2f} s a sentence, {slow / new:.1f} times as fast (target 1.5)")
    print(f"an edited sentence: {edited:.2f} s, {slow / edited:.1f} times as fast")
    print(f"same decision: {sum(a == b for a, b in zip(*decisions, strict=True))}/{len(pairs)} (target 99%)")
    print(f"largest difference in a score: {max(abs(a - b) for a, b in zip(ours, theirs, strict=True)):.3f}")
    print(f"its process: {psutil.Process(verifier.pid).memory_info().rss / 1e6:.0f} MB (target 800)")


if __name__ == "__main__":
    main()
