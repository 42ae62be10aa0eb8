"""Trains the resume tagger on the fictional resumes here and on folders of real ones, and writes its weights."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sized
from dataclasses import dataclass
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random

import numpy as np
import torch
from safetensors.numpy import save_file
from torch import Tensor
from torch.nn import functional

from geode_tui.exchange.resume_reading.looks import weighed
from geode_tui.exchange.resume_reading.tagger import VOCABULARY, WEIGHTS
from geode_tui.exchange.resume_reading.tagger.features import GUESSED, features_of
from geode_tui.exchange.resume_reading.tagger.network import Inputs
from geode_tui.exchange.resume_reading.tagger.tags import EDGES, LINE_OUTPUTS, WORD_OUTPUTS
from training.resumes.labels import LabelledResume, line_targets, read_labelled, word_targets
from training.resumes.network import Tagger
from training.resumes.variants import excerpt, restyled

FICTIONAL = Path(__file__).with_name("fictional")
FEWEST_WRITERS = 10
"""A word that fewer people use stays out of the vocabulary, and with it anything that would tell who they are."""
RATE, LINES_A_STEP = 3e-3, 180
UNAIDED, SPELLING_DROPOUT = 0.25, 0.9
LOSS_WEIGHTS = {"tag": 1, "kind": 0.15, "section": 0.1, "under": 0.2, "name": 0.25, "tool": 0.2, "edges": 0.4}


@dataclass
class Example:
    inputs: Inputs
    lines: np.ndarray
    words: np.ndarray


Versions = list[Example]
"""Of one resume. Each epoch takes one of them."""


def features_in(resume: LabelledResume) -> set[str]:
    features = features_of(weighed(resume.blocks))
    return set().union(*features.words, *features.lines)


def versions_of(numbers: Mapping[str, int], resume: LabelledResume, is_real: bool) -> list[Versions]:
    """A real resume is seen twice in an epoch: whole, and in part."""
    random, count = Random(resume.name), 3 if is_real else 1
    whole = [_example(resume, numbers)] * 2 + [_example(restyled(resume, random), numbers) for _ in range(count)]
    if len(resume.blocks) < 12:
        return [whole[:2] + whole]
    parts = [_example(excerpt(resume, random), numbers) for _ in range(2 * count)]
    return [whole, parts] if is_real else [whole + parts]


def _example(resume: LabelledResume, numbers: Mapping[str, int]) -> Example:
    features = features_of(weighed(resume.blocks))
    targets = (line_targets(resume), word_targets(resume, features.spans))
    return Example(Inputs.of(features, numbers), *(np.array(list(it), np.int16) for it in targets))


def train(examples: list[Versions], vocabulary: list[str], epochs: int, seed: int) -> dict[str, np.ndarray]:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    random, tagger = Random(seed), Tagger(len(vocabulary))
    is_guessed, is_spelling = (
        torch.tensor([name.startswith(opening) for name in ("", *vocabulary)]) for opening in (GUESSED, ("=", "<", ">"))
    )
    optimiser = torch.optim.AdamW(tagger.parameters(), RATE, weight_decay=0.1, fused=True)
    for epoch in range(epochs):
        batches, total = list(_batches([random.choice(versions) for versions in examples], random)), 0.0
        random.shuffle(batches)
        for at, batch in enumerate(batches):
            logits = tagger([it.inputs for it in batch], _wanted(is_guessed, is_spelling, random))
            loss = _loss(*logits, batch) / LINES_A_STEP
            loss.backward()
            done, total = (epoch + (at + 0.5) / len(batches)) / epochs, total + loss.item()
            optimiser.param_groups[0]["lr"] = RATE * min(done / 0.03, 1 - done)
            torch.nn.utils.clip_grad_norm_(tagger.parameters(), 1)
            optimiser.step()
            optimiser.zero_grad()
        print(f"seed {seed}, epoch {epoch + 1}: loss {total / len(batches):.3f}", flush=True)
    return {name: it.numpy().astype(np.float16) for name, it in tagger.state_dict().items()}


def _batches(examples: list[Example], random: Random) -> Iterator[list[Example]]:
    """Of roughly like length, so that little of a batch is padding."""
    batch: list[Example] = []
    for example in sorted(examples, key=lambda it: len(it.lines) * random.uniform(1, 2.5)):
        batch.append(example)
        if sum(len(it.lines) for it in batch) >= LINES_A_STEP:
            yield batch
            batch = []


def _wanted(is_guessed: Tensor, is_spelling: Tensor, random: Random) -> Tensor:
    """The features that one step may use, so that it can neither lean on the rules nor know a resume by its words."""
    hidden = is_spelling & (torch.rand(len(is_spelling)) < random.uniform(0, SPELLING_DROPOUT))
    return (~hidden & ~(is_guessed & (random.random() < UNAIDED))).float()


def _loss(lines: Tensor, words: Tensor, batch: list[Example]) -> Tensor:
    of_lines, of_words = (
        torch.from_numpy(np.vstack([getattr(it, name) for it in batch])).long() for name in ("lines", "words")
    )
    tags, edges = words[:, : -len(EDGES)], words[:, -len(EDGES) :]
    loss = _tag_loss(lines, of_lines, LINE_OUTPUTS) + _tag_loss(tags, of_words, WORD_OUTPUTS)
    return loss + LOSS_WEIGHTS["edges"] * _edge_loss(edges, of_words[:, len(WORD_OUTPUTS) :])


def _tag_loss(logits: Tensor, targets: Tensor, outputs: Mapping[str, Sized]) -> Tensor:
    parts = logits.split([len(it) for it in outputs.values()], dim=1)
    losses = (functional.cross_entropy(it, targets[:, at], reduction="sum") for at, it in enumerate(parts))
    return torch.stack([LOSS_WEIGHTS[name] * loss for name, loss in zip(outputs, losses, strict=True)]).sum()


def _edge_loss(logits: Tensor, targets: Tensor) -> Tensor:
    """Cross-entropy among the words of each passage, any of whose right answers will do."""
    passages, is_right, odds = targets[:, 0].cumsum(0), targets[:, 1:], logits.clamp(-30, 30).exp()
    empty = torch.zeros(int(passages[-1]) + 1, len(EDGES))
    right, total = (empty.index_add(0, passages, it) for it in (odds * is_right, odds))
    return (total[right > 0].log() - right[right > 0].log()).sum()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="of labelled real resumes, in files that end in .txt")
    parser.add_argument("--networks", type=int, default=4, help="how many to train and average")
    parser.add_argument("--epochs", type=int, default=40)
    arguments = parser.parse_args()
    paths = [path for folder in (FICTIONAL, *arguments.folders) for path in sorted(folder.glob("*.txt"))]
    resumes = [(resume, path.parent != FICTIONAL) for path in paths for resume in read_labelled(path)]
    with Pool() as pool:
        used: dict[str, set[str]] = defaultdict(set)
        for (resume, _), names in zip(resumes, pool.imap(features_in, (it for it, _ in resumes)), strict=True):
            used[resume.writer] |= names
        writers = Counter(name for names in used.values() for name in names)
        vocabulary = sorted(name for name, count in writers.items() if count >= FEWEST_WRITERS)
        numbers = {name: at for at, name in enumerate(vocabulary, 1)}
        examples = [it for found in pool.starmap(partial(versions_of, numbers), resumes, 20) for it in found]
        trained = pool.map(partial(train, examples, vocabulary, arguments.epochs), range(arguments.networks))
    save_file({name: np.stack([it[name] for it in trained]) for name in trained[0]}, WEIGHTS)
    VOCABULARY.write_text("".join(f"{name}\n" for name in vocabulary), encoding="utf-8")


if __name__ == "__main__":
    main()
