import pytest

from benchmarks.spelling import corrected
from geode_tui.errors import GeodeError
from geode_tui.gates.advice.spelling import check_spelling
from geode_tui.gates.parsed import ParsedDraft
from geode_tui.model.cards import Background, Fact, Story, posting_fact
from geode_tui.strings import set_language
from geode_tui.vault.dictionary import Dictionary
from geode_tui.vault.vault import Vault
from geode_tui.workflow.checking.analyser import tokenise
from tests.gates.form.cases import case, run


@pytest.mark.parametrize(
    ("written", "right"),
    [
        ("몇일 만에 제 역활이 됬습니다.", "며칠 만에 제 역할이 됐습니다."),
        ("누구나 할수있다.", "누구나 할 수 있다."),
        ("노력할께요. 금새 포기하지 않을 것 입니다.", "노력할게요. 금세 포기하지 않을 것입니다."),
        ("저장하는데 이틀이 걸렸습니다.", "저장하는 데 이틀이 걸렸습니다."),
        ("개발자로써 기술를 익히고싶습니다.", "개발자로서 기술을 익히고 싶습니다."),
        ("응답율을 높일려고 했습니다.", "응답률을 높이려고 했습니다."),
        (
            "팀원와 좋은결과를 내려고 최선을다해 3일만에 고쳤습니다.",
            "팀원과 좋은 결과를 내려고 최선을 다해 3일 만에 고쳤습니다.",
        ),
        (
            "서버를 맡게됬고 성능 뿐만 아니라 보안이 핵심이였습니다.",
            "서버를 맡게 됐고 성능뿐만 아니라 보안이 핵심이었습니다.",
        ),
        ("My collegues agreed.", "My colleagues agreed."),
        ("I acheived the the goal with an useful tool.", "I achieved the goal with a useful tool."),
        ("Recieving a hundered calls was alot.", "Receiving a hundred calls was a lot."),
    ],
)
def test_each_slip_carries_its_correction(written, right):
    assert corrected(written) == right


@pytest.mark.parametrize(
    "text",
    [
        "I organised the programme, modelled its behaviour and benefitted from the colour.",
        "We memoized the resolver, sharded the schemas and ran `kubectl aply` from deploy_scirpt.py.",
        "It was an unannounced, an honest and a European plan with a URL and an API.",
        "Tomasz said that that was all. See https://example.com/acheived.",
        "어르신들께 결제 한 건의 디렉토리를 보여 드렸는데 개발하려다가 멈췄습니다.",
        "마을을 지나 놀러와 준 어린이였고, 온보딩 중에 부부간의 차이였음을 알았습니다.",
        "I liked the <!-- evidence: plan --> the work.",
    ],
)
def test_what_is_no_slip(text):
    assert corrected(text) == text


@pytest.mark.parametrize(
    "fields",
    [
        {"dictionary": ["Relevent", "역활"]},
        {"stories": [Story(id="E001", actions=["Built relevent", "역활극 준비"])]},
        {"facts": [posting_fact("We make Relevent. 역활 분담")]},
    ],
)
def test_the_users_and_the_employers_words_are_never_flagged(fields):
    draft = "I like relevent a lot.\n\n역활을 나눕니다."
    assert [(it.rule, it.subject) for it in run(check_spelling, draft)] == [
        ("misspelt", "relevent"),
        ("misspelt", "역활"),
    ]
    assert run(check_spelling, draft, **fields) == []


@pytest.mark.parametrize(
    "fields",
    [
        {"stories": [Story(id="E001", title="I acheived it", statements=["I acheived it."])]},
        {"background": [Background(id="B001", detail="I acheived it.")]},
        {"facts": [Fact(id="C001", grade="official", text="I acheived it.")]},
    ],
)
def test_calling_a_sentence_true_does_not_hide_its_slip(fields):
    set_language("ko")
    (finding,) = run(check_spelling, "I acheived it. <!-- evidence: E001 -->", **fields)
    assert (finding.message, finding.blocks, finding.asks) == ("맞춤법: acheived → achieved", False, False)


def test_the_dictionary_is_read_as_an_editor_saves_it():
    dictionary = Dictionary(Vault().store)
    dictionary.add(["relevent"])
    dictionary.path.write_bytes("\ufeffrelevent \r\n\r\n역활\r\n".encode())
    dictionary.add(["relevent", " 컨텐츠 "])
    dictionary.remove(["역활"])
    assert dictionary.words() == ["relevent", "컨텐츠"]
    with pytest.raises(GeodeError, match="Not in your dictionary: 역활"):
        dictionary.remove(["역활"])


def test_the_employers_name_is_not_split():
    draft = "밝은미래에 지원합니다. 밝은표정을 지었습니다."
    findings = check_spelling(ParsedDraft(case(draft, company="밝은미래"), tokenise))
    assert [it.replacement for it in findings] == ["밝은 표정을"]
