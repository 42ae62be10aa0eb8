import pytest

from geode_tui.text.questions.answered import split_answered

BODY = "[새벽의 서리 알림]\n왜 알림은 늘 늦을까요?\n서버를 고쳐 지연을 줄였습니다."


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("1. 지원 동기를 작성해 주세요. (700자 이내)", "지원 동기를 작성해 주세요. (700자 이내)"),
        ("## 성장과정", "성장과정"),
        ("[지원동기 및 입사 후 포부]", "지원동기 및 입사 후 포부"),
        ("**Q2. 가장 힘들었던 일은 무엇인가요?**", "가장 힘들었던 일은 무엇인가요?"),
        ("직무 관련 프로젝트 (최대 1,000자)", "직무 관련 프로젝트 (최대 1,000자)"),
        ("Why do you want to work here?", "Why do you want to work here?"),
        ("Tell us about a hard bug. (200 words)", "Tell us about a hard bug. (200 words)"),
    ],
)
def test_each_question_takes_the_text_below_it(line, question):
    assert split_answered(f"{line}\n{BODY}\n\n{line}\n\n{BODY}") == [(question, BODY)] * 2


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        "1. 원인을 찾았습니다.\n2. 고쳤습니다.",
        "Dear team,\n\nWhy does frost matter?\n\nI wrote 500 words a day.\nBye",
    ],
)
def test_an_essays_own_headings_and_questions_split_nothing(text):
    assert split_answered(text) == [("", text)]


def test_no_line_is_lost():
    found = split_answered(f"머리말입니다.\n성장과정\n경험을 들어 써 주세요.\n{BODY}\n지원동기")
    assert found == [("", "머리말입니다."), ("성장과정\n경험을 들어 써 주세요.", f"{BODY}\n지원동기")]
