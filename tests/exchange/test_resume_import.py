import pytest

from geode_tui.commands.dispatch import execute
from geode_tui.commands.spec import Run
from geode_tui.errors import BlockedError, GeodeError
from geode_tui.model.profile import PrivateTerm
from geode_tui.strings import t
from geode_tui.workflow.applications import application_edits
from geode_tui.workflow.cards import card_edits
from tests.assistant.server import Fail, Say, server  # noqa: F401
from tests.exchange.files import SAMPLES, write

TITLES = {
    "resume.md": ["한빛랩 백엔드 인턴", "동아리 예약 서비스"],
    "essay.txt": ["명세부터 다시 맞추다"],
    "resume.txt": ["Support Engineering Intern, Northwind Labs", "Teaching Assistant, Garam College"],
    "resume.json": ["Intern, Northwind Labs", "Room booking"],
}


@pytest.mark.parametrize("name", TITLES)
def test_experiences_become_unconfirmed_cards_in_the_passages_own_words_and_only_once(geode, vault, name):
    geode("import", SAMPLES / name)
    stories = vault.cards.stories()
    assert [story.title for story in stories] == TITLES[name]
    for story in stories:
        assert not story.confirmed
        assert all(word.strip(",~") in story.origin for _, text in story.passages() for word in text.split())
        assert "example.com" not in story.origin
    card_edits.edit_card(vault, "E001", {"title": "고친 제목"}, confirm_via="app")
    again = geode("import", SAMPLES / name).data
    assert (again["cards"], again["background"], again["known"]) == ([], [], [it.id for it in stories])


def test_a_plan_stays_in_the_passage_and_off_the_card(geode, vault):
    geode("import", SAMPLES / "essay.txt")
    (story,) = vault.cards.stories()
    assert "쓰겠습니다" in story.origin
    assert not any("겠습니다" in text for _, text in story.passages())
    assert [(result.kind, result.owner) for result in story.results] == [("measured", "shared")]


LAYOUTS = {
    "nested bullets": (
        "## Projects\n- Bot (2024)\n  - Wrote a parser\n- Site (2025)\n  - Built a form",
        ["Bot", "Site"],
    ),
    "a bullet each": (
        "## 활동\n- 교내 해커톤 (2024.11)\n- 알고리즘 스터디",
        ["교내 해커톤", "알고리즘 스터디"],
    ),
    "bold titles": ("**봇** \n- 파서 작성\n\n**사이트**\n- 화면 구현", ["봇", "사이트"]),
    "small headings": (
        "## 프로젝트\n### 봇\n#### 기술 스택\n- Go\n#### 성과\n- 구독 30명\n### 앱\n- 화면 구현",
        ["봇", "앱"],
    ),
    "labels": ("프로젝트명: 봇\n내용: 파서 작성\n\n프로젝트명: 앱\n내용: 화면 구현", ["봇", "앱"]),
    "a table": ("| 기간 | 활동명 | 내용 |\n|-|-|-|\n| 2024 | 봉사단 | 코딩 수업 진행 |", ["봉사단 – 코딩 수업 진행"]),
    "named by place": (
        "| 기간 | 내용 | 기관 |\n|-|-|-|\n| 2024 | 코딩 수업 진행 | 가람복지관 |",
        ["가람복지관 – 코딩 수업 진행"],
    ),
    "a letter": (
        "Dear team,\n\nI fixed the build. It took a week.\n\nI will learn fast.\n\nAlex",
        ["I fixed the build"],
    ),
    "skills only": ("# Alex\n## Skills\n- Python\n- SQL\n## Education\n### Garam College\n- BSc", []),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_usual_layouts(geode, tmp_path, layout):
    text, titles = LAYOUTS[layout]
    assert [card["title"] for card in geode("import", write(tmp_path, "a.md", text)).data["cards"]] == titles


def test_the_line_under_an_employer_gives_the_role_and_the_period(geode, tmp_path):
    text = "Experience\n\nFabrikam Inc.\nIntern | May 2022 – Aug 2022\nOrganized a book club. Wrote its site."
    (found,) = geode("import", write(tmp_path, "a.txt", text)).data["cards"]
    assert (found["employer"], found["my_role"], found["period"]) == ("Fabrikam Inc.", "Intern", "May 2022 – Aug 2022")
    assert found["actions"] == ["Organized a book club.", "Wrote its site."]


def test_essays_become_writing_samples_only_when_asked_and_only_once(geode, vault):
    assert "--samples" in geode("import", SAMPLES / "essay.txt").text
    assert vault.profile.load().writing_samples == []
    for _ in range(2):
        geode("import", SAMPLES / "essay.txt", "--samples")
    (sample,) = vault.profile.load().writing_samples
    assert sample.startswith("2024년 가을")


SECRET = "## 경력\n### 한빛랩\n- 주민등록번호 900101-1234568 로 시험하던 코드를 수정"


def test_an_id_number_is_dropped_from_the_card_and_its_passage(geode, vault, tmp_path):
    path = write(tmp_path, "a.md", SECRET)
    assert "Dropped" in geode("import", path).warnings[0]
    assert "1234568" not in vault.cards.path("E001").read_text(encoding="utf-8")
    assert geode("import", path, "--keep-secrets").data["known"] == ["E001"]


def test_the_user_may_decline_to_drop_it(vault, tmp_path):
    execute(Run(vault.home, ask=lambda question: False), ["import", str(write(tmp_path, "a.md", SECRET))])
    assert "900101-1234568" in vault.cards.get("E001").actions[0]


def test_secrets_are_settled_before_anything_is_sent(vault, tmp_path, server):  # noqa: F811
    server.script(Say({"cards": []}))
    asked = []
    run = Run(vault.home, ask=lambda question: asked.append((question, len(server.requests))) or True)
    execute(run, ["import", str(write(tmp_path, "a.md", SECRET)), "--assistant"])
    assert asked[0] == (t("commands.drop_secrets"), 0)
    assert len(server.requests) == 1


def card(passage, **fields):
    texts = ["title", "period", "situation", "signal", "constraints", "team_scope", "my_scope", "my_role"]
    texts += ["first_attempt", "alternatives", "changed_habit"]
    return dict.fromkeys(texts, "") | {"passage": passage, "actions": [], "technologies": [], "results": []} | fields


def test_the_assistant_sorts_a_passage_but_cannot_add_to_it(geode, vault, server):  # noqa: F811
    better = card(
        1,
        title="정산 배치",
        my_role="백엔드 인턴",
        signal="고객의 항의 전화가 빗발쳤다",
        actions=["재시도 로직을 작성", "배치를 Kafka로 옮기고 재시도 로직을 작성"],
        results=[
            {"text": "실행 시간을 40분에서 12분으로 단축", "kind": "measured", "owner": "shared"},
            {"text": "배치 실행 시간을 90% 단축", "kind": "measured", "owner": "user"},
        ],
    )
    server.script(Say({"cards": [better, card(9, title="없는 대목", actions=["배치"])]}))
    reply = geode("import", SAMPLES / "resume.md", "--assistant")
    first, second = vault.cards.stories()
    assert (first.my_role, first.signal, first.actions) == ("백엔드 인턴", "", ["재시도 로직을 작성"])
    assert [result.text for result in first.results] == ["실행 시간을 40분에서 12분으로 단축"]
    assert (first.confirmed, second.title) == (False, "동아리 예약 서비스")
    assert "3 statements" in reply.warnings[0]
    assert not any(private in server.sent for private in ("김하늘", "010-1234", "가람대학교"))
    assert geode("import", SAMPLES / "resume.md", "--assistant").data["cards"] == []


def test_nothing_is_sent_unasked_and_a_failure_stores_nothing(geode, vault, server):  # noqa: F811
    server.script(Fail(401))
    with pytest.raises(GeodeError):
        geode("import", SAMPLES / "resume.md", "--assistant")
    geode("import", SAMPLES / "essay.txt")
    assert (len(server.requests), len(vault.cards.stories())) == (1, 1)


def test_the_assistant_adds_questions_to_the_sheet_from_the_frozen_copy(geode, vault, answer, server):  # noqa: F811
    card_edits.edit_card(vault, "E001", {"my_scope": "오로라 조회 개선"}, confirm_via="app")
    card_edits.edit_profile(vault, {"private_terms": [PrivateTerm(term="오로라", generalisation="고객사")]})
    answer()
    application_edits.set_status(vault, "A001", "applied")
    asked = [{"id": "A001/Q1", "question": "쓰기 성능은 확인했나요?"}, {"id": "A009/Q1", "question": "엉뚱한 질문"}]
    server.script(Say({"questions": asked}))
    sheet = geode("sheet", "A001", "--assistant").text
    assert sheet.endswith("More questions, from the assistant\n\n- 쓰기 성능은 확인했나요?")
    assert server.data()["answers"][0]["cards"][0]["my_scope"] == "고객사 조회 개선"
    card_edits.edit_card(vault, "E001", {"disclosure": "blocked"})
    with pytest.raises(BlockedError, match="E001"):
        geode("sheet", "A001", "--assistant")
    assert len(server.requests) == 1


def test_a_cell_of_duties_is_not_run_together_and_the_place_is_no_deed(geode, tmp_path):
    duties = "재고표 작성<br>신입 4명 교육<br>폐기량 30% 절감"
    text = f"| 기간 | 활동명 | 기관 | 담당업무 |\n|-|-|-|-|\n| 2024 | 매점 운영 | 가람대학교 | {duties} |"
    (found,) = geode("import", write(tmp_path, "a.md", text)).data["cards"]
    assert (found["employer"], found["actions"]) == ("가람대학교", ["재고표 작성", "신입 4명 교육"])
    assert [result["text"] for result in found["results"]] == ["폐기량 30% 절감"]
