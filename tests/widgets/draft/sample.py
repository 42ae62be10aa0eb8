"""A small vault with a fictional applicant."""

from itertools import groupby

from geode_tui.model.cards import Fact, Result, Story
from geode_tui.model.profile import PrivateTerm
from geode_tui.model.question import Prompt
from geode_tui.workflow.answers.outlines import set_outline
from geode_tui.workflow.answers.questions import add_question
from geode_tui.workflow.applications.application_edits import add_application
from geode_tui.workflow.cards.card_edits import add_card, edit_profile
from tests.built_once import built_once

Q1, Q2 = "A001/Q1", "A001/Q2"
NOTE = "<!-- evidence: E001 -->"
HONEST = (
    "Frost alerts for a community greenhouse arrived after the seedlings froze. "
    f"I queued readings on the device, and the alert delay fell from 50 minutes to 4 minutes. {NOTE}"
)
INFLATED = HONEST.replace("4 minutes", "2 minutes")
KOREAN = (
    "동아리 예약 서비스의 목록 조회가 1.2초나 걸렸습니다. 캐시는 예약 현황이 늦게 보여 택하지 않았습니다. "
    f"실행 계획을 읽고 복합 인덱스를 추가해 조회 시간을 90% 줄였습니다. {NOTE}\n\n"
    "끊임없는 노력으로 원인을 먼저 확인하는 개발자가 되겠습니다. <!-- evidence: plan -->"
)

_STORIES = {
    "en": Story(
        title="Late greenhouse alerts",
        situation="Frost alerts for a community greenhouse arrived after the seedlings froze",
        signal="Every late alert followed a router restart",
        my_scope="The alert script",
        actions=["Queued readings on the device and resent them on reconnect"],
        results=[Result(text="Alert delay fell from 50 minutes to 4 minutes", kind="measured", owner="user")],
    ),
    "ko": Story(
        title="예약 서비스 조회 지연",
        situation="동아리 예약 서비스의 목록 조회가 1.2초 걸렸다",
        alternatives="캐시는 예약 현황이 늦게 보여 택하지 않았다",
        my_scope="조회 쿼리 개선",
        actions=["실행 계획을 읽고 복합 인덱스를 추가했다"],
        results=[Result(text="조회 시간이 1.2초에서 0.3초로 줄었다", kind="measured", owner="user")],
    ),
}
_EMPLOYERS = {
    "en": ("Fernway", "Backend", "Builds frost monitoring for small farms"),
    "ko": ("한빛페이", "백엔드", "소규모 매장을 위한 정산 서비스를 운영한다"),
}
_QUESTIONS = {
    "en": ("Tell us about a problem that you solved.", "Anything else?"),
    "ko": ("문제를 해결한 경험을 쓰세요.", "입사 후 계획을 쓰세요."),
}


def sample_vault(draft="", *, language="en", outlined=True):
    """E001 and E002 are confirmed, E003 is not. Q1's outline holds E001."""
    vault = _without_a_draft(language, outlined)
    vault.draft(Q1).replace(draft)
    return vault


@built_once
def _without_a_draft(vault, language, outlined):
    vault.create()
    company, position, fact = _EMPLOYERS[language]
    add_application(vault, company, position)
    add_card(vault, _STORIES[language], confirm_via="app")
    add_card(vault, Story(title="Library kiosk", actions=["Rewrote the kiosk search in Kotlin"]), confirm_via="app")
    add_card(vault, Story(title="Watering robot", actions=["Soldered a pump relay"]))
    add_card(vault, Fact(text=fact), "A001", confirm_via="app")
    edit_profile(vault, {"private_terms": [PrivateTerm(term="Bluejay")]})
    for text in _QUESTIONS[language]:
        add_question(vault, "A001", Prompt(text=text, max=220))
    if outlined:
        set_outline(vault, Q1, evidence=["E001"], answer=_STORIES[language].title, approve_via="app")
    vault.session.remember(application="A001", question=Q1)


def pane_of(driver):
    return driver.app.dashboard.panes["draft"]


def underlined(driver):
    """The underlined words as drawn, each with whether it is bold. Words that wrap are given as one."""
    editor = pane_of(driver).editor
    pieces = [it for row in editor.render_lines(editor.region.reset_offset) for it in row if it.text.strip()]
    runs = groupby(pieces, lambda it: bool(it.style.bold) if it.style and it.style.underline else None)
    return [("".join(it.text for it in run), bold) for bold, run in runs if bold is not None]


def gates_found(driver):
    return [finding.gate.value for finding in pane_of(driver).live.draft.verdict.blocks]
