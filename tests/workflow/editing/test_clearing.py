from dataclasses import replace

import pytest

from geode_tui.errors import BlockedError, GeodeError
from geode_tui.model.cards import Background, Fact, PublicFact
from geode_tui.model.finding import Gate
from geode_tui.text.draft.notes import strip_notes
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.outlines import set_outline
from geode_tui.workflow.applications.application_edits import add_application
from geode_tui.workflow.cards.card_edits import edit_card
from geode_tui.workflow.checking.approval import approve, exportable
from geode_tui.workflow.checking.verdicts import check
from geode_tui.workflow.editing.clearing import Decision, carry_out
from geode_tui.workflow.editing.places import COMPANY, NEW_STORY, PUBLIC, Place
from geode_tui.workflow.editing.stops import find_stops
from tests.widgets.draft.sample import HONEST, NOTE, Q1, sample_vault

OPINION = "<!-- evidence: opinion -->"
ASKED = "I checked the wiring."


def vault_with(draft, language="en"):
    vault = sample_vault(draft, language=language)
    vault.questions.update(Q1, lambda question: question.changed(text="Anything else?", max=None))
    return vault


def adding(sentence):
    return vault_with(HONEST.replace(NOTE, f"{sentence} {NOTE}"))


def stops_in(vault):
    answer = Answer.load(vault, Q1)
    return find_stops(answer, check(vault, answer))


def decide(vault, *decisions):
    vault.draft(Q1).replace(carry_out(vault, Answer.load(vault, Q1), decisions))


@pytest.mark.parametrize(
    ("language", "sentence", "place"),
    [
        ("en", "I repaired 14 bicycles for a charity.", NEW_STORY),
        ("en", "I have a B.S. in Physics.", Place("background", "education")),
        ("en", "I have some experience with Haskell and Erlang.", Place("background", "skill")),
        ("en", "Fernway is the largest irrigation company in Europe.", COMPANY),
        ("en", "According to a survey, 38% of growers lose crops to frost.", PUBLIC),
        ("ko", "봉사단에서 자전거 14대를 수리했습니다.", NEW_STORY),
        ("ko", "아버지의 가게는 한빛페이를 도입한 뒤 마감이 30분 빨라졌습니다.", NEW_STORY),
        ("ko", "2025년에 정보처리기사 자격증을 취득했습니다.", Place("background", "certificate")),
        ("ko", "한빛페이는 2024년에 가맹점 9천 곳을 넘겼습니다.", COMPANY),
        ("ko", "유럽연합은 2024년에 결제 수수료를 0.3%로 제한했습니다.", PUBLIC),
        ("ko", "통계에 따르면 자영업자의 38%가 정산 지연을 겪었습니다.", PUBLIC),
    ],
)
def test_a_true_sentence_is_filed_where_it_belongs_and_is_then_not_stopped(language, sentence, place):
    vault = vault_with(f"{sentence} {OPINION}", language)
    (stop,) = stops_in(vault)
    assert stop.places[0] == place
    decide(vault, Decision(stop, "true", place, "The Farm Report"))
    answer = Answer.load(vault, Q1)
    card = answer.cards()[answer.question.outline.evidence[-1]]
    assert card.is_evidence and sentence in [text for _, text in card.passages()]
    assert isinstance(card, Background) == (place.kind == "background")
    assert isinstance(card, Fact) == (place == COMPANY) and isinstance(card, PublicFact) == (place == PUBLIC)
    assert check(vault, answer).passed and not stops_in(vault) and strip_notes(answer.draft) == sentence


@pytest.mark.parametrize(("verifier", "asked_again"), [(True, []), (False, [ASKED])])
def test_filing_a_card_brings_no_ask_about_a_sentence_that_the_verifier_let_pass(verifier, asked_again):
    vault = adding(f"{ASKED} I sold 9 kits.")
    answer, (passing, filed) = Answer.load(vault, Q1), stops_in(vault)
    verdict = replace(check(vault, answer), findings=filed.findings, verifier=verifier)
    vault.draft(Q1).replace(carry_out(vault, answer, [Decision(filed, "true", Place("story", "E001"))], verdict))
    assert [stop.words for stop in stops_in(vault)] == asked_again
    edit_card(vault, "E001", {"title": "Another story"}, confirm_via="app")
    assert passing.words in [stop.words for stop in stops_in(vault)]


def test_a_paragraph_that_no_card_tells_is_one_stop_and_one_card_without_its_plans_or_the_employer():
    told = ["I repaired 14 bicycles for a charity.", "It was slow work.", "I trained 3 volunteers."]
    vault = vault_with(f"{' '.join(told)} That is why I chose Fernway. I will keep at it. {OPINION}")
    (stop,) = stops_in(vault)
    decide(vault, Decision(stop, "true"))
    assert vault.cards.get("E004").statements == told and not stops_in(vault)


def test_paragraphs_parted_by_one_line_break_are_read_and_filed_apart():
    vault = vault_with(f"I repaired 14 bicycles. I sold 6 of them.\nI trained 3 cooks. I wrote 9 menus. {OPINION}")
    decide(vault, *(Decision(stop, "true") for stop in stops_in(vault)))
    assert [story.title for story in vault.cards.stories()[3:]] == ["I repaired 14 bicycles.", "I trained 3 cooks."]


@pytest.mark.parametrize(
    ("sentence", "story"),
    [("I teach 3 evening classes.", ""), ("It has 7 sensors.", "E001"), ("I sold 9 kits.", "E001")],
)
def test_what_the_writer_does_now_is_not_filed_on_the_story_beside_it(sentence, story):
    assert stops_in(adding(sentence))[0].places[0] == Place("story", story)


@pytest.mark.parametrize(("per_line", "paragraphs"), [(2, 1), (3, 2)])
def test_short_lines_are_selected_as_one_paragraph_and_long_ones_apart(per_line, paragraphs):
    lines = [" ".join(f"I sold {line}{at} kits." for at in range(per_line)) for line in (7, 8)]
    stops = stops_in(vault_with("\n".join(lines) + f" {NOTE}"))
    assert (len(stops), len({stop.passage for stop in stops})) == (2 * per_line, paragraphs)


def test_rewording_and_deleting_change_only_their_sentences():
    vault = vault_with(f"{HONEST.replace(NOTE, f'It covered 40 beds. {NOTE}')}\n\nI trained 3 cooks. {OPINION}")
    beds, cooks = stops_in(vault)
    decide(vault, Decision(cooks, "delete"), Decision(beds, "reword", text="It helped."))
    assert vault.draft(Q1).read() == HONEST.replace(NOTE, f"It helped. {NOTE}")


@pytest.mark.parametrize(
    ("sentence", "kind", "place"),
    [
        ("I repaired 14 bicycles.", "no_fact", NEW_STORY),
        ("I repaired 14 bicycles.", "true", PUBLIC),
        ("I repaired 14 bicycles under the number 900101-1234568.", "true", NEW_STORY),
    ],
)
def test_waving_off_a_block_a_public_fact_with_no_source_and_a_secret_are_refused(sentence, kind, place):
    (stop,) = stops_in(vault_with(f"{sentence} {OPINION}"))
    with pytest.raises(GeodeError):
        Decision(stop, kind, place)


def test_an_unconfirmed_story_is_no_place_and_one_edited_meanwhile_is_refused():
    vault = adding("It covered 40 beds.")
    (stop,) = stops_in(vault)
    assert [place.within for place in stop.places if place.kind == "story"] == ["E001", "", "E002"]
    edit_card(vault, "E001", {"my_role": "CTO"})
    with pytest.raises(BlockedError):
        decide(vault, Decision(stop, "true", stop.places[0]))
    assert not vault.cards.get("E001").statements


def test_true_does_not_excuse_another_employers_name():
    vault = adding("I trained 3 cooks, as I would at Tidewell.")
    add_application(vault, "Tidewell", "Backend")
    with pytest.raises(GeodeError, match="Tidewell"):
        Decision(*stops_in(vault), "true", Place("story", "E001"))


def test_true_does_not_turn_a_shell_confirmation_into_the_apps():
    vault = adding("It covered 40 beds.")
    edit_card(vault, "E002", {}, confirm_via="shell")
    set_outline(vault, Q1, approve_via="shell")
    decide(vault, Decision(*stops_in(vault), "true", Place("story", "E002")))
    card, outline = vault.cards.get("E002"), vault.questions.get(Q1).outline
    assert (card.confirmed, card.confirmation.via) == (True, "shell")
    assert (outline.approved, outline.confirmation.via, outline.evidence) == (True, "shell", ["E001", "E002"])


def test_an_ask_stays_answered_while_its_sentence_and_evidence_stand():
    vault = adding(ASKED)
    decide(vault, Decision(*stops_in(vault), "no_fact"))
    draft = vault.draft(Q1).read()
    edit_card(vault, "E001", {"statements": ["It ran all winter."]}, confirm_via="app")
    vault.draft(Q1).replace(f"Good tools are quiet. {OPINION}\n\n{draft}")
    assert not stops_in(vault)
    vault.draft(Q1).replace(draft.replace("wiring", "plumbing"))
    assert len(stops_in(vault)) == 1
    vault.draft(Q1).replace(draft)
    edit_card(vault, "E001", {"signal": "Nobody noticed"}, confirm_via="app")
    assert [stop.words for stop in stops_in(vault)] == [ASKED]


def test_the_app_approves_only_with_every_ask_answered_and_the_shell_records_the_open_ones():
    vault = adding(ASKED)
    with pytest.raises(BlockedError, match="checked the wiring"):
        approve(vault, [Answer.load(vault, Q1)], "app")
    assert approve(vault, [Answer.load(vault, Q1)], "shell") == [ASKED]
    assert exportable(vault, Q1).question.approval.unasked == [ASKED]
    decide(vault, Decision(*stops_in(vault), "no_fact"))
    assert approve(vault, [Answer.load(vault, Q1)], "app") == []


def test_a_story_with_a_line_for_each_sentence_is_one_stop_without_its_subheading():
    lines = ["I repaired 14 bicycles for a charity.", "It took all summer.", "I trained 6 volunteers."]
    (stop,) = stops_in(vault_with("\n".join(["[Spokes]", *lines]) + f" {OPINION}"))
    assert list(stop.sentences) == lines


def test_the_verifiers_gate_alone_files_nothing_as_the_employers():
    vault = vault_with(f"The workshop had 14 benches. {OPINION}")
    answer = Answer.load(vault, Q1)
    verdict = check(vault, answer)
    asks = tuple(replace(it, gate=Gate.COMPANY, rule="verifier") for it in stops_in(vault)[0].findings)
    assert find_stops(answer, replace(verdict, findings=asks))[0].places[0] == NEW_STORY


def test_a_run_of_one_sentence_paragraphs_is_one_new_story():
    told = ["I repaired 14 bicycles.", "I trained 6 volunteers.", "[Later]", "I sold 9 kits."]
    vault = vault_with("\n\n".join(line if line[0] == "[" else f"{line} {OPINION}" for line in told))
    before = len(vault.cards.stories())
    decide(vault, *(Decision(stop, "true") for stop in stops_in(vault)))
    assert [story.statements for story in vault.cards.stories()[before:]] == [told[:2], told[3:]]
    assert not stops_in(vault)
