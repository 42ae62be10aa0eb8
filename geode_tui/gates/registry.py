"""Every gate, and the one call that runs them."""

from collections.abc import Callable, Iterator

from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.case import Case
from geode_tui.model.finding import Finding, Gate, Verdict
from geode_tui.text.tokens import Tokeniser

GATES: dict[Gate, Callable[[ParsedDraft], Iterator[Finding]]] = {}


def check(case: Case, tokenise: Tokeniser) -> Verdict:
    draft = ParsedDraft(case, tokenise)
    return Verdict(case.id, case.draft, tuple(finding for gate in GATES.values() for finding in gate(draft)))
