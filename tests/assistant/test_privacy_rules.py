"""Each way in which a rule is lost is named, and can be mended."""

import json

import pytest

from geode_tui.assistant.chat import Conversation
from geode_tui.model.profile import Profile
from geode_tui.text.privacy.private_terms import generalise
from geode_tui.workflow.outbound import Outbound
from geode_tui.workflow.upkeep.purging import purge
from tests.assistant.sample import HONEST, Q
from tests.assistant.server import Say


@pytest.mark.parametrize(
    ("term", "named", "ordinary"),
    [
        ("Nightjar", "NightjarDB myNightjar nightjarhq.com NIGHTJARDB getnightjar", "night jarring"),
        ("Ace", "AceDB myAce acedb myace ACEPAY", "place PLACE Facebook marketplace.com namespace traceback surface"),
        ("Toss", "tosspay tossbank gettossapp", "tossed tossing"),
        ("Go", "GoPay", "golang mongo"),
        ("Meta", "metahq.io Metacorp", "Metadata or metadata"),
        ("Market", "MarketOps", "marketing"),
    ],
)
def test_a_name_made_from_a_term_is_private_and_an_ordinary_word_is_not(term, named, ordinary):
    assert [generalise(f"at {name} now", {term: "it"}) for name in named.split()] == ["at it now"] * len(named.split())
    assert generalise(ordinary, {term: "it"}) == ordinary


@pytest.mark.parametrize("purged", [False, True])
def test_such_a_name_blocks_a_draft_even_after_a_purge(vault, shell, purged):
    if purged:
        assert "It stays private" in shell("purge", "Bluejay", "--force")[1]
        assert not any(b"bluejay" in path.read_bytes().lower() for path in vault.home.rglob("*") if path.is_file())
    vault.draft(Q).replace(f"It ran on BluejayDB. {HONEST}")
    findings = shell("check-draft", Q, "--json")[1]["findings"]
    assert ("private_term", "BluejayDB") in [(it["rule"], it["quote"]) for it in findings]
    assert Outbound(vault).text("I left BLUE JAY") == "I left the client"


def test_a_purge_starts_the_conversation_afresh(server, channel, vault):
    conversation = Conversation(vault)
    server.script(Say("Ouch."), Say("Hello."))
    conversation.say(channel, "The greenhouse fired me", None, print)
    purge(vault, "fired me")
    conversation.say(channel, "Hi", None, print)
    assert "fired" not in json.dumps(server.requests[1])


@pytest.mark.parametrize("left", [None, "", 'target_role = "Backend"\n'])
@pytest.mark.parametrize(("flag", "is_sent"), [("--restore", False), ("--accept", True)])
def test_vanished_rules_stop_everything_until_restored_or_given_up(vault, shell, left, flag, is_sent):
    vault.profile.path.unlink() if left is None else vault.profile.path.write_text(left)
    shell("profile", "--target-role", "Frontend")  # Another change does not give them up.
    code, _, err = shell("context", "prompt", "Bluejay")
    assert code == 2 and f"profile {flag}" in err and "Bluejay" not in err
    assert shell("profile", flag)[0] == 0
    code, out, _ = shell("context", "prompt", "Bluejay")
    assert (code, "Bluejay" in out) == (0, is_sent)


def test_an_empty_profile_with_no_copy_is_not_taken_for_one_without_rules(vault, shell):
    vault.profile.path.write_text("")
    vault.history.erase("profile")
    assert shell("context", "prompt", "Hi")[0] == 2
    shell("profile", "--accept")
    assert shell("context", "prompt", "Hi")[0] == 0


def test_a_rule_written_by_hand_is_missed_too(vault, shell):
    text = vault.profile.path.read_text()
    vault.profile.path.write_text(f'{text}\n[[private_terms]]\nterm = "Osprey"\n')
    assert "Osprey" not in shell("context", "prompt", "Osprey")[1]
    vault.profile.path.write_text(text)
    assert shell("context", "prompt", "Osprey")[0] == 2


def test_a_form_keeps_a_term_that_was_added_while_it_was_open(vault, shell):
    opened = vault.profile.load()
    shell("profile", "--private-term", "Osprey")
    merged = vault.profile.load().with_edits(opened, opened.changed(private_terms=[{"term": "Heron"}]))
    vault.profile.save(merged)
    assert [rule.term for rule in vault.profile.load_for_sending().private_terms] == ["Heron", "Osprey"]
    assert "Bluejay" in vault.history.versions("profile")[-1].text()
    assert Profile().with_edits(opened, opened) == Profile()


@pytest.mark.parametrize(
    ("word", "name", "text", "keys"),
    [
        ("story", "a.json", '{"title": "HIDDEN", "disclosur": "blocked"}', ["disclosur"]),
        ("story", "a.json", '{"title": "HIDDEN", "Situation": "x", "action": ["y"]}', ["Situation", "action"]),
        (
            "story",
            "a.toml",
            'title = "HIDDEN"\n[[results]]\ntext = "x"\ndisclosure = "blocked"',
            ["results.disclosure"],
        ),
        ("value", "a.json", '{"text": "HIDDEN", "disclosure": "blocked"}', ["disclosure"]),
    ],
)
def test_an_unknown_key_is_named_and_its_card_is_not_sent(vault, shell, tmp_path, word, name, text, keys):
    (tmp_path / name).write_text(text)
    code, card, err = shell(word, "add", str(tmp_path / name), "--json")
    assert code == 0 and all(key in err for key in keys)
    assert (card.get("disclosure") == "blocked") == (word == "story" and "blocked" in text)
    assert shell(word, "confirm", card["id"])[0] == 0
    code, out, _ = shell("context", "prompt", "Hi")
    assert code == 0 and "HIDDEN" not in out


def test_a_card_that_geode_printed_has_no_unknown_key(vault, shell, tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(shell("story", "show", "E002", "--json")[1]))
    assert shell("story", "add", str(tmp_path / "a.json"))[::2] == (0, "")


def test_a_finding_does_not_quote_half_of_a_detail_that_was_put_back(server, vault, shell):
    shell("profile", "--school", "Quarry Hill 417 Institute")
    server.script(Say(f"I fixed 9 alerts at [school 2]. {HONEST}"), Say(HONEST))
    shell("draft", Q, "--write")
    assert any("9" in finding["quote"] for finding in server.data()["findings"])
    assert "417" not in str(server.data()) and "Quarry" not in server.sent
