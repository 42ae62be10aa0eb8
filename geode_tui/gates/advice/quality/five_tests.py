"""Five ways to doubt a draft. Code tells what it can, and leaves the user a question."""

from geode_tui.gates.advice.fingerprints import Fingerprint
from geode_tui.gates.advice.quality.report import SelfTest
from geode_tui.gates.advice.quality.scored_answer import ScoredAnswer
from geode_tui.model.cards import Fact, Story
from geode_tui.model.finding import Gate
from geode_tui.strings import t

_PERSONAL_MARKS = 3
_MOSTLY = 0.5


def five_tests(answer: ScoredAnswer) -> tuple[SelfTest, ...]:
    tells_story = answer.retells(Story) > 0
    is_certain = not answer.verdict.asks and not answer.blocks(Gate.NUMBER, Gate.TECHNOLOGY, Gate.CLAIM)
    is_fair = not answer.blocks(Gate.OWNERSHIP, Gate.ROLE)
    weighs = answer.shows(Fingerprint.ALTERNATIVE, Fingerprint.TRADE_OFF, Fingerprint.FAILED_ATTEMPT)
    outcomes = {
        "swap_name": tells_story and len(answer.marks) >= _PERSONAL_MARKS,
        "swap_company": answer.knows_employer if answer.kind == "employer" or answer.retells(Fact) else None,
        "two_minutes": is_certain and answer.grounded_share >= _MOSTLY,
        "team_or_me": is_fair and answer.shows(Fingerprint.SCOPE) if tells_story else None,
        "opposite_choice": weighs if tells_story and answer.kind == "work" else None,
    }
    return tuple(_test(key, passed, answer) for key, passed in outcomes.items())


def _test(key: str, passed: bool | None, answer: ScoredAnswer) -> SelfTest:
    outcome = "skipped" if passed is None else "passed" if passed else "failed"
    observation = t(
        f"advice.test.{key}.{outcome}",
        marks=len(answer.marks),
        grounded=answer.grounded,
        told=answer.told,
        doubts=len(answer.verdict.asks),
    )
    return SelfTest(key, t(f"advice.test.{key}.name"), passed, observation, t(f"advice.test.{key}.question"))
