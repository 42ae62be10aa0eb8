"""Every gate, and the one call that runs them."""

from collections.abc import Callable, Iterator

from geode_tui.gates.blind import check_blind
from geode_tui.gates.citation import check_citation
from geode_tui.gates.coverage import check_coverage
from geode_tui.gates.evidence import check_evidence
from geode_tui.gates.length import check_length
from geode_tui.gates.outline import check_outline
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.gates.placeholder import check_placeholder
from geode_tui.gates.privacy import check_privacy
from geode_tui.gates.style import check_style
from geode_tui.gates.unicode import check_unicode
from geode_tui.model.case import Case
from geode_tui.model.finding import Finding, Gate, Verdict
from geode_tui.text.tokens import Tokeniser

GATES: dict[Gate, Callable[[ParsedDraft], Iterator[Finding]]] = {
    Gate.CITATION: check_citation,
    Gate.EVIDENCE: check_evidence,
    Gate.OUTLINE: check_outline,
    Gate.PRIVACY: check_privacy,
    Gate.BLIND: check_blind,
    Gate.LENGTH: check_length,
    Gate.COVERAGE: check_coverage,
    Gate.PLACEHOLDER: check_placeholder,
    Gate.UNICODE: check_unicode,
    Gate.STYLE: check_style,
}


def check(case: Case, tokenise: Tokeniser) -> Verdict:
    draft = ParsedDraft(case, tokenise)
    return Verdict(case.id, case.draft, tuple(finding for gate in GATES.values() for finding in gate(draft)))
