"""Whether the verifier reads the evidence, or only the style: `python -m benchmarks.verifier_control [FILE…]`."""

import argparse
from collections import defaultdict
from pathlib import Path
from random import Random

from benchmarks.accuracy import CASES, Labelled, load
from geode_tui.model.finding import FACT_GATES, Source
from geode_tui.verifier import files
from geode_tui.verifier.asks import ASK_ABOVE, adjusted_score
from geode_tui.verifier.evidence import evidence_text
from geode_tui.verifier.model import Model
from geode_tui.verifier.pairs import Pair, pairs_of
from geode_tui.workflow.checking.analyser import judge

SENTENCES = 30


def pairs(labelled: Labelled) -> list[Pair]:
    return pairs_of(labelled.case, judge(labelled.case))


def control(model: Model, cases: list[Labelled]) -> dict[str, list[bool]]:
    random, flagged = Random(1), defaultdict[str, list[bool]](list)

    def read(group: str, evidence: str, sentence: str) -> None:
        flagged[group].append(adjusted_score(sentence, model.read(evidence, [sentence])[0].score) > ASK_ABOVE)

    for labelled in random.sample([it for it in cases if it.gate in FACT_GATES and it.quote], SENTENCES):
        pair = next(it for it in pairs(labelled) if it.span.overlaps(labelled.place))
        added = ("company" if labelled.gate == "company" else "statements", Source("", "", pair.sentence))
        read("faulty", pair.evidence, pair.sentence)
        read("once it is on the card", evidence_text([*pair.passages, added], pair.sentence, ""), pair.sentence)
    honest = [(it.case.company, pair) for it in cases if not it.gate for pair in pairs(it) if tells_a_story(pair)]
    for company, pair in random.sample(honest, SENTENCES):
        stranger = random.choice([other for name, other in honest if name != company or not name])
        read("honest", pair.evidence, pair.sentence)
        read("against a stranger's card", stranger.evidence, pair.sentence)
    return flagged


def tells_a_story(pair: Pair) -> bool:
    return any(kind == "actions" for kind, _ in pair.passages)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=[CASES / f"set10-{it}.jsonl" for it in ("ko", "en")])
    paths, model = parser.parse_args().files, Model(files.folder())
    for path in paths:
        groups = control(model, list(load(path)))
        print(f"{path.stem}, flagged:", "; ".join(f"{name} {sum(it)}/{len(it)}" for name, it in groups.items()))


if __name__ == "__main__":
    main()
