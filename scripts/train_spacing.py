"""Fit the weights that tell where Korean has a space: python -m scripts.train_spacing FILE...

Give it Korean resumes that keep their paragraphs whole (Markdown, DOCX, HWP), and no PDF.
"""

import json
import math
import random
import re
import sys
from collections import Counter

from geode_tui.exchange.readers import read_document
from geode_tui.exchange.readers.spacing import WEIGHTS, features

FEWEST_FILES = 5
"""That a feature must occur in, so that no one's name is among them."""
RATES, LEAST_WEIGHT = (0.2, 0.1, 0.03), 0.4


def gaps(name: str) -> list[tuple[list[str], bool]]:
    text = "\n".join(block.text for block in read_document(name).blocks)
    found = re.finditer(r"(?<=(.[가-힣]))( ?)(?=([가-힣].))", text, re.DOTALL)
    return [(features(it[1], it[3]), bool(it[2])) for it in found]


def main(names: list[str]) -> None:
    files = list(map(gaps, names))
    counts = Counter(key for file in files for key in {key for keys, _ in file for key in keys})
    examples = [
        ([key for key in keys if counts[key] >= FEWEST_FILES], is_space) for it in files for keys, is_space in it
    ]
    random.Random(0).shuffle(examples)
    weights = dict.fromkeys(sorted(counts), 0.0)
    for rate in RATES:
        for keys, is_space in examples:
            error = is_space - 1 / (1 + math.exp(-sum(weights[key] for key in keys)))
            for key in keys:
                weights[key] += rate * error
    kept = {key: round(weight, 1) for key, weight in weights.items() if abs(weight) >= LEAST_WEIGHT or key == "|"}
    WEIGHTS.write_text(json.dumps(kept, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")
    print(f"{len(kept)} weights from {len(examples)} gaps in {len(files)} files")


if __name__ == "__main__":
    main(sys.argv[1:])
