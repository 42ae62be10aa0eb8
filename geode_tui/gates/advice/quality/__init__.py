"""A draft's quality out of 100, with the reasons. It is advice: nothing here blocks approval."""

from geode_tui.gates.advice.quality.five_tests import five_tests
from geode_tui.gates.advice.quality.report import Quality
from geode_tui.gates.advice.quality.retelling import retellings
from geode_tui.gates.advice.quality.rubric import score_parts
from geode_tui.gates.advice.quality.scored_answer import ScoredAnswer
from geode_tui.model.case import Case
from geode_tui.model.finding import Verdict

__all__ = ["Quality", "assess"]


def assess(case: Case, verdict: Verdict) -> Quality:
    answer = ScoredAnswer(case, verdict, tuple(retellings(case, verdict)))
    return Quality(score_parts(answer), answer.core, five_tests(answer), bool(verdict.blocks or verdict.asks))
