"""Joins the verifier's readings to the rules' verdict. It adds asks and quiets doubts, and never clears a block."""

from collections.abc import Sequence
from dataclasses import replace

from geode_tui.gates.rules import RULES
from geode_tui.model.finding import Finding, Gate, Span, Trace, Verdict
from geode_tui.strings import t
from geode_tui.text.tokens import has_hangul
from geode_tui.verifier.evidence import nearest
from geode_tui.verifier.pairs import Pair
from geode_tui.verifier.reading import Reading

ASK_ABOVE = -0.75
QUIET_BELOW = -1.5
KOREAN_EXCESS = 1.0
"""Korean sentences score this much higher. docs/gate-accuracy.md says which essays chose the three."""


def adjusted_score(sentence: str, score: float) -> float:
    return score - KOREAN_EXCESS * has_hangul(sentence)


def with_readings(verdict: Verdict, readings: Sequence[tuple[Pair, Reading]]) -> Verdict:
    findings, traces = list(verdict.findings), list(verdict.traces)
    for pair, reading in readings:
        doubts = [it for it in findings if it.span.overlaps(pair.span) and _is_doubt(it)]
        score = adjusted_score(pair.sentence, reading.score)
        if score < QUIET_BELOW:
            findings = [it for it in findings if it not in doubts]
            sources = {it.span: it.nearest for it in doubts}
            traces = [replace(it, source=it.source or sources.get(it.span)) for it in traces]
        elif score > ASK_ABOVE and not _repeats_own_deed(pair):
            # Its ask stands for the doubts, whose words are less well chosen.
            ask = _ask(pair, reading)
            if any(it.blocks and _says_the_same(it, ask, pair.span) for it in findings):
                continue  # It has only seen what is blocked, so the doubts about other words stand.
            findings = [it for it in findings if it not in doubts]
            traces = [it for it in traces if it.source or it.span not in {doubt.span for doubt in doubts}]
            if not any(_says_the_same(it, ask, pair.span) for it in findings):
                findings.append(ask)
                traces = [it for it in traces if not (it.gate is Gate.CLAIM and it.span.overlaps(ask.span))]
                traces.append(Trace(ask.gate, ask.span, None))
    return verdict.with_results(findings, traces)


def _repeats_own_deed(pair: Pair) -> bool:
    own = (source.text for kind, source in pair.passages if kind in ("actions", "user", "my_scope"))
    return any(text.strip(" .") == pair.sentence.strip(" .") for text in own)


def _is_doubt(finding: Finding) -> bool:
    return finding.asks and finding.rule in RULES and RULES[finding.rule].level == "doubt"


def _says_the_same(finding: Finding, ask: Finding, sentence: Span) -> bool:
    # A finding on a whole paragraph, such as its missing note, says nothing of this sentence.
    if not (sentence.start <= finding.span.start and finding.span.end <= sentence.end):
        return False
    if finding.span.overlaps(ask.span):
        return finding.blocks or finding.asks
    return finding.blocks and finding.gate is ask.gate


def _ask(pair: Pair, reading: Reading) -> Finding:
    gate, span = Gate(reading.gate), Span(pair.span.start + reading.start, pair.span.start + reading.end)
    message = t(f"verifier.ask.{gate}", quote=pair.sentence[reading.start : reading.end])
    # What the employer says is no evidence about the writer, nor the reverse.
    fitting = [it for it in pair.passages if (it[0] == "company") == (gate is Gate.COMPANY)]
    passage = nearest(fitting or pair.passages, pair.sentence)
    return Finding(gate, "warn", span, message, t("verifier.fix"), nearest=passage, rule="verifier")
