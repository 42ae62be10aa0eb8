import pytest

from geode_tui.gates.prose import read_prose
from geode_tui.workflow.editing.main_point import main_point

ENGLISH = [
    "It rained all that spring in our valley.",
    "I rewrote the frost alerts, which cut the delay to a minute.",
    "I learned that farmers trust only frost alerts that come early.",
    "I want to join Fernway because its frost alerts reach small farms.",
    "Thank you for your interest in my experience with frost alerts.",
]
KOREAN = [
    "그해 봄에는 유난히 서리가 잦았습니다.",
    "서리 알림 서버를 고쳐 지연을 1분으로 줄였습니다.",
    "작은 농가까지 서리 알림을 보내는 일을 하고 싶어 한빛랩에 지원했습니다.",
    "입사 후에는 알림이 늦지 않는 서버를 만들겠습니다.",
]


@pytest.mark.parametrize(
    ("question", "sentences", "index"),
    [
        ("Tell us about a problem you solved.", ENGLISH, 1),
        ("What did you learn from it?", ENGLISH, 2),
        ("Why do you want to join us?", ENGLISH, 3),
        ("문제를 해결한 경험을 써 주세요.", KOREAN, 1),
        ("지원 동기를 써 주세요.", KOREAN, 2),
        ("입사 후 포부를 써 주세요.", KOREAN, 3),
    ],
)
def test_the_same_text_has_another_main_point_for_another_question(question, sentences, index):
    assert main_point(read_prose(" ".join(sentences)), question, "Fernway") == sentences[index]
