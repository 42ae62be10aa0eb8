"""Memory search over 10,000 memories against 1,000: `python benchmarks/memory_search.py`.

Cold is a new process's first search: it reads, parses and indexes every memory. Warm is a later search in the same one.
Both are processor time, the median of runs taken in turns. It fails if either ratio is above 12.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from geode_tui.context.memory.search import search_memories
from geode_tui.vault.vault import Vault

SIZES = (1_000, 10_000)
LIMIT = 12
ROUNDS = 7
QUERIES = ["희망 근무지가 어디였지", "면접에서 받은 피드백", "Kafka migration deadline", "인덱스를 추가한 경험"]
COMMON = [
    "희망",
    "근무지",
    "면접",
    "피드백",
    "인덱스",
    "경험",
    "마감",
    "Kafka",
    "migration",
    "deadline",
    "salary",
    "team",
]
PARTICLES = ["은", "을", "에서", "으로", "", "", "했다"]


def fill(home: Path, size: int) -> None:
    """Made-up words whose frequencies fall off as a language's do."""
    chance = random.Random(4)
    rare = ["".join(chr(0xAC00 + chance.randrange(11_172)) for _ in range(3)) for _ in range(20_000)]
    words = COMMON + rare
    drawn = chance.choices(words, [1 / (rank + 5) for rank in range(len(words))], k=size * 10)
    texts = (" ".join(word + chance.choice(PARTICLES) for word in drawn[start::size]) for start in range(size))
    lines = (
        json.dumps({"id": f"M{number:03}", "text": text}, ensure_ascii=False) for number, text in enumerate(texts, 1)
    )
    vault = Vault(home)
    vault.store.write(vault.memories.path, "\n".join(lines) + "\n")


def measure(home: Path) -> dict[str, float]:
    search_memories(Vault(home / "tiny"), QUERIES[2])  # Loading word lists is no part of the cost that grows.
    vault, seconds = Vault(home), []
    for query in QUERIES * 5:
        start = time.process_time()
        assert search_memories(vault, query)
        seconds.append(time.process_time() - start)
    return {"cold": seconds[0], "warm": statistics.mean(seconds[1:])}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    if home := parser.parse_args().measure:
        print(json.dumps(measure(home)))
        return 0
    runs: dict[int, list[dict[str, float]]] = {size: [] for size in SIZES}
    with TemporaryDirectory() as folder:
        for size in SIZES:
            fill(Path(folder, str(size)), size)
            fill(Path(folder, str(size), "tiny"), 3)
        for size in SIZES * ROUNDS:
            output = subprocess.check_output([sys.executable, __file__, "--measure", f"{folder}/{size}"])
            runs[size].append(json.loads(output))
    ratios = []
    for kind in ("cold", "warm"):
        small, large = (statistics.median(run[kind] for run in runs[size]) for size in SIZES)
        ratios.append(large / small)
        print(f"{kind}: {small * 1000:.1f} ms and {large * 1000:.1f} ms, {large / small:.1f} times (at most {LIMIT})")
    return int(max(ratios) > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
