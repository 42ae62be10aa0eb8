import pytest

from geode_tui.gates.rules import RULES
from geode_tui.model.case import Case
from geode_tui.model.finding import FACT_GATES
from geode_tui.strings import set_language
from tests.gates.labelled_cases import judge

BY_A_MODEL = ("verifier", "review")


def case_for(example):
    keys = dict(example)
    stories = {"E001": keys.pop("story", None), "E002": keys.pop("other", None)}
    cards = {
        "stories": [{"id": name, "confirmed": True, **story} for name, story in stories.items() if story],
        "facts": [{"id": "C001", "text": keys.pop("fact")}] if "fact" in keys else [],
        "background": [{"id": "B001", "confirmed": True, **it} for it in keys.pop("background", [])],
    }
    ids = [card["id"] for kind in cards.values() for card in kind]
    if note := keys.pop("note", ",".join(ids) or "opinion"):
        keys["draft"] += f" <!-- evidence: {note} -->"
    return Case(id="a", **{"outline": {"approved": True, "evidence": ids}} | cards | keys)


@pytest.mark.parametrize("rule", [name for name in RULES if name not in BY_A_MODEL])
def test_a_rules_example_breaks_it_and_is_told_so_in_both_languages(rule):
    for language in ("ko", "en"):
        set_language(language)
        findings = judge(case_for(RULES[rule].example)).findings
        assert rule in [finding.rule for finding in findings]
        for finding in findings:
            listed = RULES[finding.rule]
            assert (finding.gate, finding.blocks) == (listed.gate, listed.level == "block")
            assert finding.message and "{" not in finding.message + finding.fix


def test_only_the_fact_gates_ask_and_they_never_advise():
    for rule in RULES.values():
        assert rule.level in (("block", "ask", "doubt") if rule.gate in FACT_GATES else ("block", "advice"))
