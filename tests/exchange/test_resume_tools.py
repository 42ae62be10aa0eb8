"""Which words of a resume's sentence are tools. The sentences are fictional."""

import pytest

from geode_tui.exchange.resume_reading.tools import is_tool_list, tools_in
from geode_tui.text import lexicon
from geode_tui.text.sentence.technologies import key


@pytest.mark.parametrize(
    ("text", "tools"),
    [
        ("Moved the refund approvals to Camunda, which cut the wait by a day.", "Camunda"),
        ("Replaced two FortiGate firewalls and tuned OSPF across the branches.", "FortiGate|OSPF"),
        ("Rewrote the nightly export for Temporal.", "Temporal"),
        ("Wrote plugins for Home Assistant.", "Home Assistant"),
        ("매달 이카운트에 전표를 입력하고 채널톡 문의에 답했습니다.", "이카운트|채널톡"),
    ],
)
def test_a_listed_product_needs_no_other_sign(text: str, tools: str) -> None:
    assert "|".join(tools_in(text)) == tools


@pytest.mark.parametrize(
    ("text", "tools"),
    [
        ("Built the booking service with flask and celery.", "flask|celery"),
        ("Rendered the pages using pug.", "pug"),
        ("Wrote a seat map (react, express, MongoDB) for the library.", "react|express|MongoDB"),
        ("Ported the parser to TypeScript and rust.", "TypeScript|rust"),
        ("Debugged the driver in visual studio.", "visual studio"),
        ("화면은 pug와 Sass로 만들었습니다.", "pug|Sass"),
        ("스타일에는 emotion을 사용했습니다.", "emotion"),
    ],
)
def test_a_name_in_small_letters_is_a_tool_where_it_is_listed_or_used(text: str, tools: str) -> None:
    assert "|".join(tools_in(text)) == tools


@pytest.mark.parametrize(
    ("text", "tools"),
    [
        ("Trained the staff to watch Grafana and react to alerts.", "Grafana"),
        ("Learned Python and can teach it.", "Python"),
        ("Planned the move to Shopify and go-live.", "Shopify"),
        ("Set up Stripe and express delivery.", "Stripe"),
        ("Cared for patients with insomnia.", ""),
        ("Led the choir with unity and warmth.", ""),
        ("Found members using word of mouth.", ""),
        ("Washed each flask, and chopped celery.", ""),
        ("Worked as a home assistant for two families.", ""),
        ("목록을 cursor 기반 페이지네이션으로 바꿨습니다.", ""),
    ],
)
def test_an_everyday_word_is_no_tool(text: str, tools: str) -> None:
    assert "|".join(tools_in(text)) == tools


def test_a_line_of_names_in_small_letters_is_a_list_of_tools() -> None:
    assert is_tool_list("flask, celery, jest")
    assert not is_tool_list("poetry, karate, chai")


def test_an_everyday_word_is_not_also_among_the_names_that_count_in_any_case() -> None:
    lists = [set(map(key, lexicon.words(f"resume_tools.{name}"))) for name in ("names", "as_written")]
    assert not lists[0] & lists[1]
