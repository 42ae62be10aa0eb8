"""From a pasted essay to its approval, in few keys. The applicant is fictional."""

from pathlib import Path

from textual import events

from geode_tui.cli import main
from geode_tui.model.question import Prompt
from geode_tui.strings import set_language
from geode_tui.text.draft.notes import strip_notes
from geode_tui.vault.vault import Vault
from geode_tui.widgets.draft.clearing import ClearingDialog
from geode_tui.workflow.applications.tracking import start_application
from geode_tui.workflow.cards.card_edits import confirm_card
from geode_tui.workflow.upkeep.unsaved import kept_typing
from tests.widgets.draft.sample import HONEST, NOTE, Q1, pane_of, sample_vault
from tests.widgets.driver import running

FILES = Path(__file__).parents[2] / "fixtures" / "first_evening"
ESSAY = (FILES / "fictional-essay.txt").read_text(encoding="utf-8").strip()
QUESTION = "지원 동기와 직무 관련 경험을 작성해 주세요. (1,200자 이내)"
OPINION = "<!-- evidence: opinion -->"
POSTING = "[다온택배] 백엔드 개발자 채용\n주요업무\n- 배송 API 개발\n- 배치 운영\n자격요건\n- Java 경험\n- SQL 이해"


async def vouch_and_approve(driver):
    await driver.press("enter")  # The notes and the outline.
    while isinstance(driver.app.screen, ClearingDialog) and driver.keystrokes < 30:
        await driver.press("ctrl+t")
    await driver.press("ctrl+a", "enter")
    vault = driver.state.vault
    assert vault.questions.get(Q1).approval.via == "app" and strip_notes(vault.draft(Q1).read()) == ESSAY
    assert "<!-- evidence" in vault.draft(Q1).read() and pane_of(driver).editor.text == ESSAY


async def test_a_thousand_characters_take_at_most_15_keys_with_a_resume():
    set_language("ko")
    vault = Vault()
    assert main(["import", str(FILES / "fictional-resume.md")]) == 0 and 950 <= len(ESSAY) <= 1050
    for card in vault.cards.shared():
        confirm_card(vault, card, "app")
    start_application(vault, {"company": "다온택배", "position": "백엔드"}, [Prompt(text=QUESTION)])
    vault.session.remember(application="A001", question=Q1)
    async with running(vault, (80, 24)) as driver:
        await driver.paste(ESSAY)
        await driver.press("ctrl+n")
        await vouch_and_approve(driver)
        assert driver.keystrokes <= 15


async def test_and_at_most_20_in_an_empty_vault_where_its_paragraphs_become_cards():
    set_language("ko")
    vault = Vault()
    vault.create()
    async with running(vault) as driver:
        await driver.press("f5")
        await driver.paste(ESSAY)
        for typed in ("다온택배", "백엔드", QUESTION):
            await driver.type(typed)
            await driver.press("enter")
        await driver.press("ctrl+s")
        await vouch_and_approve(driver)
        assert driver.keystrokes <= 20
    assert vault.questions.get(Q1).max == 1200 and len(vault.cards.stories()) >= 2
    assert [fact.text[:5] for fact in vault.cards.facts("A001")] == ["다온택배는"]


async def test_a_paste_beside_a_written_draft_starts_another_answer_with_its_posting():
    vault = sample_vault(HONEST)
    first = vault.applications.get("A001")
    async with running(vault, (80, 24)) as driver:
        await driver.press("f4")
        await driver.paste("I like small farms.")
        await driver.press("ctrl+s", "escape", "f4")
        assert vault.applications.companies() == [first.company]
        assert vault.draft(vault.questions.of("A001")[-1].id).read() == "I like small farms."
        await driver.paste("Orchardly serves 700 growers.")
        await driver.follow(["=Orchardly", "tab", "tab", "tab"])
        await driver.paste("Orchardly serves 700 growers.\nWe need a developer.")
        await driver.press("ctrl+s", "enter")
    second = vault.applications.find("Orchardly")
    assert vault.draft(f"{second.id}/Q1").read() == "Orchardly serves 700 growers. <!-- evidence: C000 -->"
    assert vault.draft(Q1).read() == HONEST and vault.posting("A001").read() != vault.posting(second.id).read()


async def test_a_rewording_outlives_the_app_and_returns_to_its_own_sentence():
    vault = sample_vault(HONEST.replace(NOTE, f"I trained 3 cooks. I sold 9 kits. {NOTE}"))
    async with running(vault) as driver:
        await driver.follow(["ctrl+t", "enter", "ctrl+a", "=It helped."])
        await driver.until(lambda: any(it.text == "It helped." for it in kept_typing(vault).values()))
    async with running(Vault()) as driver:
        await driver.press("ctrl+t", "down", "enter")
        assert "It helped." not in driver.screen_text()
        await driver.press("escape", "up", "enter", "enter", "delete")
        assert pane_of(driver).text.endswith(f"It helped. {NOTE}")
    assert kept_typing(vault) == {}


async def test_the_approval_screen_names_the_spelling_slips_that_are_left():
    async with running(sample_vault(f"{HONEST}\n\nI definately want that. <!-- evidence: plan -->")) as driver:
        await driver.press("ctrl+n")
        assert "Spelling still to correct: definately." in driver.screen_text()


async def test_several_stops_are_answered_at_once_and_each_key_can_be_taken_back():
    added = "It covered 40 beds. It had 7 sensors. I trained 3 cooks. I sold 9 kits. I hired 2 people."
    vault = sample_vault(HONEST.replace(NOTE, f"{added} {NOTE}"))
    async with running(vault, (80, 24)) as driver:
        await driver.press("ctrl+t")
        assert "[✓]" not in driver.screen_text() and "E001" not in driver.screen_text()
        await driver.press("delete", "ctrl+z", "space", "space", "ctrl+t", "right", "ctrl+t", "delete", "enter")
        await driver.follow(["ctrl+a", "=It helped.", "enter"])
        assert vault.cards.get("E001").statements == ["It covered 40 beds.", "It had 7 sensors."]
        assert vault.cards.get("E004").statements == ["I trained 3 cooks."]
        assert pane_of(driver).text.endswith("I trained 3 cooks. It helped. <!-- evidence: E001,E004 -->")


async def test_notes_stay_out_of_sight_through_paste_edit_and_undo():
    async with running(sample_vault()) as driver:
        await driver.paste(HONEST)
        assert pane_of(driver).text == HONEST and "<!--" not in driver.screen_text()
        await driver.press("ctrl+a", "backspace")
        assert pane_of(driver).text == ""
        await driver.press("ctrl+z")
        assert pane_of(driver).text == HONEST


async def test_the_first_screen_takes_a_whole_application_and_keeps_what_was_typed():
    vault = Vault()
    async with running(vault) as driver:
        await driver.type("백엔드")
        await driver.paste(f"1. {QUESTION}\n{ESSAY}\n\n2. 성장과정\n시골에서 자랐습니다.")
        await driver.follow(["=다온택배", "ctrl+s"])
    assert vault.applications.get("A001").position == "백엔드"
    assert [(it.text, it.max) for it in vault.questions.of("A001")] == [(QUESTION, 1200), ("성장과정", None)]
    assert [vault.draft(f"A001/Q{number}").read() for number in (1, 2)] == [ESSAY, "시골에서 자랐습니다."]


async def test_a_resume_dropped_on_the_first_screen_is_imported():
    vault = Vault()
    async with running(vault) as driver:
        await driver.paste(f"'{FILES / 'fictional-resume.md'}'")
        await driver.press("enter", "ctrl+t", "ctrl+s")
    assert vault.cards.stories()[0].confirmed and not vault.applications.companies()


async def test_a_resume_pasted_as_text_is_imported():
    vault = Vault()
    async with running(vault) as driver:
        await driver.paste((FILES / "fictional-resume.md").read_text(encoding="utf-8"))
        await driver.press("enter", "ctrl+t", "ctrl+s")
    assert vault.cards.stories()[0].confirmed and not vault.applications.companies()


async def test_an_essay_pasted_into_an_approved_answer_starts_the_next():
    vault = sample_vault(HONEST)
    assert main(["approve", Q1, "--confirm-all"]) == 0
    async with running(vault) as driver:
        await driver.press("f5")
        await driver.paste(text := " ".join(["I like small farms."] * 10))
        await driver.press("ctrl+s")
    assert vault.draft(Q1).read() == HONEST and vault.draft(vault.questions.of("A001")[-1].id).read() == text


async def test_an_essay_that_names_the_selected_employer_asks_first_for_its_question():
    vault = sample_vault(HONEST)
    async with running(vault) as driver:
        await driver.follow(["f4", "+Fernway suits me.", "=Why us?", "ctrl+s"])
    assert vault.questions.of("A001")[-1].text == "Why us?"


async def test_an_essay_pasted_on_the_list_of_applications_is_not_taken_for_questions():
    vault = sample_vault(HONEST)
    async with running(vault) as driver:
        await driver.follow(["f3", f"+{ESSAY}"])
        assert "What is this text for?" in driver.screen_text()


async def test_or_is_added_to_it_after_esc():
    vault = sample_vault(HONEST)
    assert main(["approve", Q1, "--confirm-all"]) == 0
    async with running(vault) as driver:
        await driver.press("f5")
        await driver.paste(text := " ".join(["I like small farms."] * 10))
        await driver.press("escape", "enter")
        assert text in pane_of(driver).text


async def test_a_posting_dropped_on_the_editor_is_stored_and_stays_out_of_the_draft(tmp_path):
    vault = sample_vault(HONEST)
    (path := tmp_path / "job ad.txt").write_text(POSTING, encoding="utf-8")
    async with running(vault) as driver:
        await driver.press("f5")
        await driver.paste(f"'{path}'")
        await driver.follow(["enter", "ctrl+s", f"+{ESSAY}", "ctrl+s"])
    application = vault.applications.find("다온택배")
    assert vault.draft(f"{application.id}/Q1").read() == ESSAY
    assert (application.position, application.posting.source) == ("백엔드 개발자", "job ad.txt")
    assert vault.posting(application.id).read() == POSTING and vault.draft(Q1).read() == HONEST


async def test_a_posting_pasted_first_offers_blind_hiring_and_takes_the_essay_that_follows():
    vault = Vault()
    vault.create()
    async with running(vault, (80, 24)) as driver:
        await driver.press("f5")
        await driver.paste(f"{POSTING}\n블라인드 채용이므로 출신 학교를 기재하지 마세요.")
        await driver.press("enter", "ctrl+s", "enter")
        await driver.paste(ESSAY)
        await driver.press("ctrl+s")
    (application,) = vault.applications.all()
    assert application.blind and vault.draft(Q1).read() == ESSAY


async def test_nothing_below_the_screen_is_selected_unseen():
    sold = [f"I sold {count} kits." for count in range(11, 19)]
    vault = sample_vault(HONEST.replace(NOTE, f"{' '.join(sold)} {NOTE}"))
    async with running(vault, (80, 24)) as driver:
        await driver.press("ctrl+t")
        shown = [sentence for sentence in sold if sentence in driver.screen_text()]
        await driver.press("ctrl+a", "ctrl+t", "escape")
        filed = vault.cards.get("E001").statements
        assert 1 < len(filed) <= len(shown) < len(sold) and filed == shown[: len(filed)]


async def test_a_story_taller_than_the_screen_is_not_called_true_before_its_end():
    told = " ".join(f"I repaired {count} bicycles for a charity in the old town." for count in range(11, 51))
    vault = sample_vault(f"{told} {OPINION}")
    async with running(vault, (80, 24)) as driver:
        await driver.press("ctrl+t")
        while "50 bicycles" not in driver.screen_text():
            assert "0 of 1 answered" in driver.screen_text() and "[✓]" not in driver.screen_text()
            await driver.press("space" if driver.keystrokes % 2 else "ctrl+t")


async def test_each_paragraph_takes_one_key_to_select_and_a_run_of_lone_sentences_is_one():
    first = HONEST.replace(NOTE, f"It covered 40 beds. It had 7 sensors. {NOTE}")
    vault = sample_vault(f"{first}\n\nI trained 3 cooks. {OPINION}\n\nI sold 9 kits. {OPINION}")
    async with running(vault) as driver:
        await driver.press("ctrl+t", "ctrl+a")
        assert driver.screen_text().count("[✓]") == 2 and "for the 2 selected" in driver.screen_text()
        await driver.press("ctrl+a", "ctrl+t")
    assert vault.cards.get("E001").statements == ["It covered 40 beds.", "It had 7 sensors."]
    assert vault.cards.get("E004").statements == ["I trained 3 cooks.", "I sold 9 kits."]


async def test_a_story_offered_whole_can_be_answered_one_sentence_at_a_time():
    vault = sample_vault(f"I repaired 14 bicycles. I won 3 medals. I trained 6 volunteers. {OPINION}")
    async with running(vault) as driver:
        await driver.press("ctrl+t", "ctrl+x", "ctrl+t", "delete")
        driver.state.save_typing()
    async with running(Vault()) as driver:
        await driver.press("ctrl+t")
        assert "2 of 3 answered" in driver.screen_text()
        await driver.press("ctrl+t")
    assert vault.cards.get("E004").statements == ["I repaired 14 bicycles.", "I trained 6 volunteers."]
    assert "medals" not in vault.draft(Q1).read()


async def test_a_key_pressed_before_the_screen_opens_vouches_for_nothing():
    vault = sample_vault(HONEST.replace(NOTE, f"It covered 40 beds. {NOTE}"))
    async with running(vault) as driver:
        for _ in range(2):
            driver.app.post_message(events.Key("ctrl+t", None))
        await driver.settle()
        assert "0 of 1 answered" in driver.screen_text() and not vault.cards.get("E001").statements
