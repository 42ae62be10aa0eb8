from tests.widgets.scenes import scene_tests

BLOCK = "1. 지원 동기를 쓰세요. (700자 이내, 공백 제외)\n2. 문제를 해결한 경험과 배운 점 (1,000 Bytes 이내)"
NEW = ["f3", "ctrl+a", "=새봄테크\n", "=백엔드\n", "=1/8(금) 17:00\n", f"+{BLOCK}"]
FIRST = ["f3", "home"]


def lose_a_row(driver):
    tracker = driver.state.vault.applications.tracker
    with driver.state.vault.store.lock():
        tracker.write(tracker.read()[1:])
    return driver.state.reload()


test_snapshot, test_nothing_is_cut_off = scene_tests(
    {
        "filter": [*FIRST, "ctrl+f", "=draft"],
        "add": NEW,
        "correct_limits": [*NEW, "ctrl+l"],
        "edit": [*FIRST, "ctrl+e"],
        "status": [*FIRST, "f6"],
        "stage": [*FIRST, "!stage.add"],
        "contact": [*FIRST, "!contact.add"],
        "terms": [*FIRST, "!application.terms"],
        "opened": [*FIRST, "enter"],
        "question": [*FIRST, "enter", "ctrl+e"],
        "counting": [*FIRST, "!question.counting"],
        "posting": [*FIRST, "!posting.edit"],
        "fact": [*FIRST, "!fact.add"],
        "relink": ["f3", lose_a_row, "!application.relink"],
        "reuse": [*NEW, "ctrl+s", "enter", "down", "enter", "ctrl+n"],
        "agenda": ["!agenda"],
        "funnel": ["!funnel"],
        "matrix": ["!matrix"],
        "search": ["f12", "=인덱스"],
    },
    drawn={
        "filter": ["en-120x40", "ko-80x24"],
        "edit": ["en-80x24"],
        "posting": ["en-80x24"],
        "funnel": ["en-80x24"],
        "relink": ["en-80x24"],
    },
)
