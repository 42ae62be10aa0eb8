"""How many slips the spelling gate corrects, and how many correct sentences it flags.

    python -m benchmarks.spelling [--half tuning|held-out] [--show]

A slip is written `{wrong|right}`. Odd lines were open to tuning; even lines were held out.
"""

import argparse
import re
from pathlib import Path

from geode_tui.gates.advice.spelling import check_spelling
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.case import Case
from geode_tui.text.tokens import has_hangul
from geode_tui.workflow.checking.analyser import tokenise

_FOLDER = Path(__file__).parent / "advice"
_SLIP = re.compile(r"\{(.*?)\|(.*?)\}")
HALVES = {"tuning": slice(0, None, 2), "held-out": slice(1, None, 2), "both": slice(None)}


def corrected(text: str) -> str:
    findings = check_spelling(ParsedDraft(Case(id="", draft=text), tokenise))
    for finding in sorted(findings, key=lambda it: it.span, reverse=True):
        text = f"{text[: finding.span.start]}{finding.replacement}{text[finding.span.end :]}"
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=HALVES, default="both")
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()

    def lines(name: str) -> list[str]:
        return (_FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()[HALVES[options.half]]

    for name in ("ko", "ko-harder", "ko-mixed", "en"):
        pairs = [(_SLIP.sub(r"\1", line), _SLIP.sub(r"\2", line)) for line in lines(f"slips-{name}")]
        sound = [right for _, right in pairs] + [it for it in lines("correct") if has_hangul(it) == (name != "en")]
        missed = [wrong for wrong, right in pairs if corrected(wrong) != right]
        flagged = [text for text in sound if corrected(text) != text]
        print(f"{name}: corrected {len(pairs) - len(missed)}/{len(pairs)}, flagged {len(flagged)}/{len(sound)}")
        for text in [*missed, *flagged] if options.show else []:
            print(f"  {text} → {corrected(text)}")


if __name__ == "__main__":
    main()
