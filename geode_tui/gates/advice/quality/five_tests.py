"""Five ways to doubt a draft. Code tells what it can, and leaves the user a question."""

from geode_tui.gates.advice.fingerprints import Fingerprint
from geode_tui.gates.advice.quality.reading import ScoredAnswer
from geode_tui.gates.advice.quality.report import SelfTest
from geode_tui.model.cards import Fact, Story
from geode_tui.model.finding import Gate
from geode_tui.strings import t

_PERSONAL_MARKS = 3
_MOSTLY = 0.5


def five_tests(reading: ScoredAnswer) -> tuple[SelfTest, ...]:
    tells_story = reading.retells(Story) > 0
    is_certain = not reading.verdict.asks and not reading.blocks(Gate.NUMBER, Gate.TECHNOLOGY, Gate.CLAIM)
    is_fair = not reading.blocks(Gate.OWNERSHIP, Gate.ROLE)
    weighs = reading.shows(Fingerprint.ALTERNATIVE, Fingerprint.TRADE_OFF, Fingerprint.FAILED_ATTEMPT)
    outcomes = {
        "swap_name": tells_story and len(reading.marks) >= _PERSONAL_MARKS,
        "swap_company": reading.knows_employer if reading.kind == "employer" or reading.retells(Fact) else None,
        "two_minutes": is_certain and reading.grounded_share >= _MOSTLY,
        "team_or_me": is_fair and reading.shows(Fingerprint.SCOPE) if tells_story else None,
        "opposite_choice": weighs if tells_story and reading.kind == "work" else None,
    }
    return tuple(_test(key, passed, reading) for key, passed in outcomes.items())


def _test(key: str, passed: bool | None, reading: ScoredAnswer) -> SelfTest:
    outcome = "skipped" if passed is None else "passed" if passed else "failed"
    observation = t(
        f"advice.test.{key}.{outcome}",
        marks=len(reading.marks),
        grounded=reading.grounded,
        told=reading.told,
        doubts=len(reading.verdict.asks),
    )
    return SelfTest(key, t(f"advice.test.{key}.name"), passed, observation, t(f"advice.test.{key}.question"))
