"""Every gate, and the one call that runs them."""

from collections.abc import Callable, Iterator

from geode_tui.gates.advice.spelling import check_spelling
from geode_tui.gates.advice.style import check_style
from geode_tui.gates.facts.claim.gate import check_claims
from geode_tui.gates.facts.company.gate import check_company
from geode_tui.gates.facts.mixing import check_mixing
from geode_tui.gates.facts.number.gate import check_numbers
from geode_tui.gates.facts.ownership.gate import check_ownership
from geode_tui.gates.facts.role import check_roles
from geode_tui.gates.facts.technology import check_technologies
from geode_tui.gates.facts.unconfirmed import check_unconfirmed
from geode_tui.gates.form.blind import check_blind
from geode_tui.gates.form.citation import check_citation
from geode_tui.gates.form.coverage import check_coverage
from geode_tui.gates.form.evidence import check_evidence
from geode_tui.gates.form.length import check_length
from geode_tui.gates.form.outline import check_outline
from geode_tui.gates.form.placeholder import check_placeholder
from geode_tui.gates.form.privacy import check_privacy
from geode_tui.gates.form.unicode import check_unicode
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.gates.rules import RULES
from geode_tui.model.case import Case
from geode_tui.model.finding import CheckedSentence, Finding, Gate, Trace, Verdict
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
    Gate.SPELLING: check_spelling,
    Gate.STYLE: check_style,
}

FACT_GATES: dict[Gate, Callable[[ParsedDraft], Iterator[Finding | Trace]]] = {
    Gate.EVIDENCE: check_unconfirmed,
    Gate.ROLE: check_roles,
    Gate.TECHNOLOGY: check_technologies,
    Gate.NUMBER: check_numbers,
    Gate.OWNERSHIP: check_ownership,
    Gate.MIXING: check_mixing,
    Gate.COMPANY: check_company,
    Gate.CLAIM: check_claims,
}
"""The most specific first. Each also yields a trace for every fact that it finds on a card."""

# What one of these has blocked is not a fact to look up: a phone number is no quantity.
_NOT_FACTS = (Gate.PRIVACY, Gate.PLACEHOLDER, Gate.BLIND)
# These quote a clause or a sentence, and so would repeat a fault that another gate has pinned down inside it.
_BROAD = (Gate.COMPANY, Gate.CLAIM)
_SUREST_FIRST = ("block", "ask", "doubt")


def check(case: Case, tokenise: Tokeniser) -> Verdict:
    draft = ParsedDraft(case, tokenise)
    findings = [finding for gate in GATES.values() for finding in gate(draft)]
    results = [result for gate in FACT_GATES.values() for result in gate(draft)]
    faults = list(_once_each([result for result in results if isinstance(result, Finding)], findings))
    traces = [result for result in results if isinstance(result, Trace)]
    sentences = tuple(CheckedSentence(it.place(it.whole), it.cited) for it in draft.sentences)
    verdict = Verdict(case.id, case.draft, sentences=sentences)
    return verdict.with_results([*findings, *faults], _traces(draft, traces, faults))


def _once_each(faults: list[Finding], others: list[Finding]) -> Iterator[Finding]:
    """The faults that are not just another view of one that a surer or more specific rule has reported."""
    no_facts = {at for other in others if other.blocks and other.gate in _NOT_FACTS for at in range(*other.span)}
    reported: set[int] = set()
    for fault in sorted(faults, key=lambda fault: _SUREST_FIRST.index(RULES[fault.rule].level)):
        place = range(*fault.span)
        if fault.blocks and (fault.gate not in _BROAD or fault.subject):
            is_repeat = reported.issuperset(place) or fault.span.start in no_facts
        else:
            is_repeat = not (reported.isdisjoint(place) and no_facts.isdisjoint(place))
        if not is_repeat:
            reported.update(place)
            yield fault


def _traces(draft: ParsedDraft, found: list[Trace], faults: list[Finding]) -> list[Trace]:
    """Every fact. One that is blocked or doubted has no source."""
    faulty = {at for fault in faults for at in range(*fault.span)}
    traces = [trace for trace in found if trace.gate not in _BROAD or faulty.isdisjoint(range(*trace.span))]
    traces += [Trace(Gate.CLAIM, span, source) for span, source in draft.vouched]
    return traces + [Trace(fault.gate, fault.span, None) for fault in faults]
