"""Trains the verifier's adapters from the data in this repository: `python -m training.train`."""

import argparse
import math
import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional

from benchmarks.accuracy import CASES
from geode_tui.verifier.files import ADAPTERS, TOKENIZER, WEIGHTS, folder
from geode_tui.verifier.layout import FROZEN_LAYERS, KINDS, LAYERS, TOP_TOKENS, Integers, Reader, Sentences
from training import cases, essays
from training.examples import Example, Group
from training.network import Memory, Network

_SEED = 7
_SENTENCES_A_PASS = 10
_SENTENCES_A_STEP = 20
_LEARNING_RATE, _CONTRAST_RATE = 1e-3, 6e-4
_REHEARSED = 0.1
"""The share of the first stage's data that the second reads again, so as not to forget it."""
_WARM_UP = 0.03
_KIND_WEIGHT = 0.2
_HARD_LOSS = 0.25
_LEAST_CHANCE = 0.2
# Later sets choose the thresholds or are held out.
_CASE_SETS = range(1, 10)


@dataclass
class _Batch:
    """Sentences that share their evidence, with what the layers that are not trained make of both."""

    examples: list[Example]
    sentences: Sentences
    frozen: Tensor
    memory: Memory
    losses: list[float]
    """Each sentence's, when it was last read."""


def read_data() -> Iterator[Group]:
    for number in _CASE_SETS:
        for part in ("ko", "en", "sentences"):
            yield from cases.read_groups(CASES / f"set{number}-{part}.jsonl")
    yield from read_essays("data")


def read_essays(name: str) -> Iterator[Group]:
    for path in sorted(Path(__file__).with_name(name).glob("*.txt")):
        yield from essays.read_groups(path)


@torch.no_grad()
def prepare(network: Network, reader: Reader, groups: list[Group]) -> Iterator[_Batch]:
    for group in groups:
        memory = network.remember(reader.evidence(group.evidence))
        kept = {layer: memory[layer] for layer in range(FROZEN_LAYERS, LAYERS)}
        passes = -(-len(group.examples) // _SENTENCES_A_PASS)
        # Neighbours are an honest sentence and its faulty twins, which teach most when they are in one step.
        for indices in np.array_split(range(len(group.examples)), passes):
            examples = [group.examples[index] for index in indices]
            sentences = reader.sentences([example.text for example in examples], group.evidence)
            frozen = network.read(network.embed(sentences.ids), sentences.segments, memory, range(FROZEN_LAYERS))
            yield _Batch(examples, sentences, frozen, kept, [math.inf] * len(examples))


def train(network: Network, batches: list[_Batch], epochs: int, rate: float) -> Iterator[float]:
    """Yields each epoch's mean loss."""
    random, weights = Random(_SEED), list(network.trained.values())
    optimiser = torch.optim.AdamW(weights, rate, weight_decay=0.05, fused=True)
    for epoch in range(epochs):
        waiting = 0
        for done, batch in enumerate(random.sample(batches, len(batches))):
            # A sentence that is learnt is mostly skipped, and counts for more when it is read.
            chances = (min(max(loss / _HARD_LOSS, _LEAST_CHANCE), 1) for loss in batch.losses)
            chosen = {index: 1 / chance for index, chance in enumerate(chances) if random.random() < chance}
            if chosen:
                _learn(network, batch, chosen)
            if (waiting := waiting + len(batch.examples)) >= _SENTENCES_A_STEP:
                share = (epoch + done / len(batches)) / epochs
                optimiser.param_groups[0]["lr"] = rate * min(share / _WARM_UP, 1 - share)
                torch.nn.utils.clip_grad_norm_(weights, 1.0)
                optimiser.step()
                optimiser.zero_grad()
                waiting = 0
        yield float(np.mean([loss for batch in batches for loss in batch.losses]))


def _learn(network: Network, batch: _Batch, chosen: dict[int, float]) -> None:
    sentences, total = batch.sentences, torch.zeros(())
    rows = np.isin(sentences.segments, sentences.segments[np.isin(sentences.owners, list(chosen))])
    logits = network.logits(batch.frozen[rows], sentences.segments[rows], sentences.matches[rows], batch.memory)
    for index, weight in chosen.items():
        own = sentences.owners == index
        loss = _loss(batch.examples[index], logits[own[rows]], sentences.offsets[own])
        batch.losses[index] = loss.item()
        total = total + weight * loss
    (total / _SENTENCES_A_STEP).backward()


def _loss(example: Example, logits: Tensor, offsets: Integers) -> Tensor:
    unsupported, kinds = logits[:, 0], logits[:, 1:]
    score = unsupported.topk(min(TOP_TOKENS, len(unsupported))).values.mean()
    loss = 0.5 * functional.binary_cross_entropy_with_logits(score, torch.tensor(float(bool(example.gate))))
    if example.gate and not example.fault:
        return loss
    start, end = example.fault or (0, 0)
    faulty = torch.from_numpy((offsets[:, 0] < end) & (offsets[:, 1] > start))
    loss = loss + functional.binary_cross_entropy_with_logits(unsupported, faulty.float())
    if faulty.any():
        kind = torch.tensor(KINDS.index(example.gate))
        loss = loss + _KIND_WEIGHT * functional.cross_entropy(kinds[faulty].mean(0), kind)
    return loss


def run_stage(network: Network, groups: list[Group], epochs: int, rate: float, out: Path) -> None:
    started = time.monotonic()
    print(f"{sum(len(group.examples) for group in groups)} sentences against {len(groups)} evidence texts", flush=True)
    batches = list(prepare(network, Reader(folder() / TOKENIZER.name), groups))
    print(f"prepared after {time.monotonic() - started:.0f} s", flush=True)
    for epoch, loss in enumerate(train(network, batches, epochs, rate), 1):
        print(f"epoch {epoch}: loss {loss:.3f} after {time.monotonic() - started:.0f} s", flush=True)
        save_file({name: tensor.detach().half() for name, tensor in network.trained.items()}, out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=3, help="of each stage")
    parser.add_argument("--bfloat16", action="store_true", help="faster on a processor that has it")
    parser.add_argument("--start", type=Path, help="the weights of a first stage, which is then skipped")
    parser.add_argument("--out", type=Path, default=ADAPTERS)
    options = parser.parse_args()
    for name in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(name, "8192")  # room for a kernel of every shape
    torch.manual_seed(_SEED)
    torch.set_flush_denormal(True)
    network = Network(folder() / WEIGHTS.name, torch.bfloat16 if options.bfloat16 else torch.float32)
    groups = list(read_data())
    if not options.start:
        run_stage(network, groups, options.epochs, _LEARNING_RATE, options.out)
    for name, tensor in load_file(options.start or options.out).items():
        network.trained[name].data.copy_(tensor)
        network.trained[name].grad = None
    rehearsed = Random(_SEED).sample(groups, round(len(groups) * _REHEARSED))
    run_stage(network, [*read_essays("contrasts"), *rehearsed], options.epochs, _CONTRAST_RATE, options.out)


if __name__ == "__main__":
    main()
