from geode_tui.strings import language
from geode_tui.workflow.applications.application_edits import add_application
from tests.widgets.draft.sample import HONEST, INFLATED, KOREAN, Q1, pane_of, sample_vault
from tests.widgets.scenes import scene_tests


def blocked_vault():
    vault = sample_vault(KOREAN if language() == "ko" else INFLATED, language=language())
    add_application(vault, "Tidewell", "Data")
    return vault


def mended(driver):
    pane_of(driver).replace_text(KOREAN.replace("90%", "75%") if language() == "ko" else HONEST)


def holding(text):
    return lambda driver: pane_of(driver).replace_text(text)


def without_notes(driver):
    pane_of(driver).replace_text(pane_of(driver).text.replace(" <!-- evidence: E001 -->", ""))


def asking_for_plans(driver):
    mended(driver)
    pane_of(driver).replace_text(pane_of(driver).text.partition("\n")[0])
    driver.state.vault.questions.update(Q1, lambda old: old.changed(text="What are your plans after joining?"))


def unbacked(driver):
    korean = KOREAN.replace("걸렸습니다.", "걸렸습니다. 회원 40명이 불편을 겪었습니다.")
    english = INFLATED.replace("froze.", "froze. I checked the wiring. It covered 40 beds.")
    pane_of(driver).replace_text(korean if language() == "ko" else english)


APPROVED = [mended, "ctrl+n", "ctrl+a", "enter"]

test_snapshot, test_nothing_is_cut_off = scene_tests(
    {
        "pane": [],
        "empty": ["ctrl+pagedown"],
        "finding": ["ctrl+f"],
        "outline": ["ctrl+pagedown", "ctrl+n"],
        "note": ["ctrl+r"],
        "suggestions": [without_notes, "ctrl+n"],
        "clearing": [unbacked, "ctrl+t"],
        "paste": ["/question remove A001/Q1", "/question remove A001/Q2", "f5", "+I fixed the pump."],
        "evidence": [holding("It covered 40 beds. <!-- evidence: E001 -->"), "ctrl+f", "3"],
        "generalise": [holding("I hope to run Bluejay. <!-- evidence: plan -->"), "ctrl+f", "1"],
        "allow-name": [holding("I hope to join Tidewell. <!-- evidence: plan -->"), "ctrl+f", "2"],
        "point": [asking_for_plans, "ctrl+f", "1"],
        "questions": ["ctrl+l"],
        "trace": ["ctrl+down"],
        "quality": ["!draft.quality"],
        "approval": [mended, "ctrl+n", "1", "2"],
        "export": APPROVED,
        "export-file": [*APPROVED, "down", "enter"],
        "recheck": [*APPROVED, "escape", "=!"],
    },
    blocked_vault,
    drawn={
        "pane": ["ko-120x40", "en-120x40", "ko-80x24"],
        "approval": ["en-120x40", "ko-80x24"],
        "evidence": ["en-80x24"],
        "paste": ["en-80x24"],
        "clearing": ["en-120x40", "ko-80x24"],
        "generalise": ["en-80x24"],
        "allow-name": ["en-80x24"],
        "trace": ["en-80x24"],
        "export-file": ["en-80x24"],
    },
)
