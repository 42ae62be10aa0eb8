"""How many faults a check stops, and how much honest writing: `python -m benchmarks.accuracy`."""

import argparse
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from geode_tui.gates.suggest import apply_suggestions, suggest_notes
from geode_tui.model.case import Case, CaseOutline
from geode_tui.model.finding import Finding, Span, Verdict
from geode_tui.text.draft.notes import cited_ids, mask_notes, paragraphs, strip_notes
from geode_tui.text.sentences import split_sentences
from geode_tui.workflow.checking import analyser, verifying

CASES = Path(__file__).with_name("cases")
# A fault of these gates has no one place in the draft, so any block from the right gate catches it.
WHOLE_DRAFT_GATES = {"citation", "outline", "evidence", "length", "coverage", "unicode"}


@dataclass(frozen=True)
class Labelled:
    case: Case
    gate: str = ""
    """Empty for an honest draft."""
    quote: str = ""

    @property
    def place(self) -> Span:
        start = self.case.draft.find(self.quote)
        return Span(start, start + len(self.quote))

    def is_found_by(self, findings: Iterable[Finding]) -> bool:
        anywhere = not self.quote or self.gate in WHOLE_DRAFT_GATES
        return any(it.span.overlaps(self.place) or (anywhere and it.gate == self.gate) for it in findings)


@dataclass
class Score:
    """A stop is a block or an ask."""

    faults: int = 0
    faults_blocked: int = 0
    honest: int = 0
    sentences: int = 0
    sentences_stopped: int = 0
    missed: list[str] = field(default_factory=list)
    blocked: list[str] = field(default_factory=list)

    def add(self, labelled: Labelled, verdict: Verdict) -> None:
        stops = [*verdict.blocks, *verdict.asks]
        if labelled.gate:
            self.faults += 1
            self.faults_blocked += labelled.is_found_by(verdict.blocks)
            if not labelled.is_found_by(stops):
                self.missed.append(f"{verdict.id} {labelled.gate}: {labelled.quote}")
            return
        text = mask_notes(verdict.draft)
        sentences = [span for span in split_sentences(text) if len(span.of(text).split()) > 2]
        self.honest += 1
        self.sentences += len(sentences)
        self.sentences_stopped += sum(any(it.span.overlaps(span) for it in stops) for span in sentences)
        self.blocked += [f"{verdict.id} {it.rule}: {it.span.of(verdict.draft)}" for it in verdict.blocks[:1]]

    def __str__(self) -> str:
        return (
            f"faults stopped {self.faults - len(self.missed)}/{self.faults}, blocked {self.faults_blocked}; "
            f"honest sentences stopped {self.sentences_stopped}/{self.sentences}, "
            f"drafts blocked {len(self.blocked)}/{self.honest}"
        )


def load(path: Path) -> Iterator[Labelled]:
    """The cases of a file in `cases/`, or of one with a whole case and its `expect` on each line."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        entry, name = json.loads(line), f"{path.stem}:{number}"
        if "sentence" in entry:
            yield Labelled(_sentence_case(name, entry))
        elif "drafts" in entry:
            yield from _applicant_cases(name, entry)
        else:
            yield Labelled(Case.model_validate(entry), **next(iter(entry["expect"]), {}))


def _sentence_case(name: str, entry: dict[str, str]) -> Case:
    return Case.model_validate(
        {
            "id": name,
            "outline": {"approved": True, "evidence": ["E001"]},
            "stories": [{"id": "E001", "actions": [entry["evidence"]], "confirmed": True}],
            "draft": f"{entry['sentence']} <!-- evidence: E001 -->",
        }
    )


def _applicant_cases(name: str, entry: dict[str, Any]) -> Iterator[Labelled]:
    for number, draft in enumerate(entry["drafts"], 1):
        honest = entry["base"] | draft | {"id": f"{name}.{number}"}
        yield Labelled(Case.model_validate(honest))
        for fault in draft.get("faults", []):
            text = draft["draft"].replace(fault["find"], fault["replace"], 1) if fault.get("find") else draft["draft"]
            case = Case.model_validate(honest | fault.get("set", {}) | {"draft": text})
            yield Labelled(case, fault["gate"], fault.get("quote", ""))


def pasted(labelled: Labelled) -> Labelled:
    """Without its notes, and with those that Geode guesses."""
    bare = labelled.case.changed(draft=strip_notes(labelled.case.draft), outline=None)
    draft = apply_suggestions(bare.draft, suggest_notes(bare, analyser.tokenise))
    outline = CaseOutline(approved=True, evidence=cited_ids(draft))
    keys = [paragraph.note_key for paragraph in paragraphs(draft)]
    return replace(labelled, case=bare.changed(draft=draft, outline=outline, guessed_notes=keys))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(CASES.glob("set15-*.jsonl")))
    parser.add_argument("--show", action="store_true", help="list each miss and each honest draft that is blocked")
    parser.add_argument("--no-verifier", action="store_true")
    parser.add_argument("--pasted", action="store_true", help="strip the notes, and let Geode guess them")
    options = parser.parse_args()
    for path in options.files:
        total = Score()
        for labelled in map(pasted, load(path)) if options.pasted else load(path):
            verdict = verifying.judge(labelled.case, not options.no_verifier)
            if not (verdict.verifier or options.no_verifier):
                raise SystemExit(verifying.what_ran(verdict))
            total.add(labelled, verdict)
        print(f"{path.stem:16} {total}")
        if options.show:
            print(*(f"  missed {it}" for it in total.missed), *(f"  blocked {it}" for it in total.blocked), sep="\n")


if __name__ == "__main__":
    main()
