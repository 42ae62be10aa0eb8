"""The trained tagger, and what must stay in step with its weights."""

from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file

from geode_tui.exchange.readers import read_document
from geode_tui.exchange.resume_reading.looks import weighed
from geode_tui.exchange.resume_reading.rules import Guess
from geode_tui.exchange.resume_reading.tagger import VOCABULARY, WEIGHTS
from geode_tui.exchange.resume_reading.tagger.features import features_of
from geode_tui.exchange.resume_reading.tagger.network import Inputs, Network
from geode_tui.exchange.resume_reading.tagger.tags import LINE_TAGS, likeliest_tags
from tests.exchange.files import SAMPLES
from training.resumes.labels import line_targets, read_labelled, word_targets

FICTIONAL = Path(__file__).parents[2] / "training" / "resumes" / "fictional"
NUMBERS = {name: at for at, name in enumerate(VOCABULARY.read_text(encoding="utf-8").split("\n")[:-1], 1)}


def features_in(name):
    return features_of(weighed(read_document(str(SAMPLES / name)).blocks))


@pytest.mark.parametrize("name", ["resume.md", "resume.txt"])
def test_a_feature_that_is_added_or_renamed_needs_training_again(name):
    features = features_in(name)
    used = set().union(*features.lines, *features.words)
    assert {it for it in used if it[0] not in "=<>" and it not in NUMBERS} == set()


def test_a_body_needs_a_first_line_of_its_own_kind():
    wanted = [("section", "first"), ("experience", "body"), ("experience", "body"), ("education", "body")]
    scores = np.array([[0 if tag == it else -3 if tag[0] == it[0] else -9 for tag in LINE_TAGS] for it in wanted])
    assert likeliest_tags(scores, [Guess()] * 4, [False] * 4) == [
        ("section", "first"),
        ("experience", "first"),
        ("experience", "body"),
        ("education", "first"),
    ]


def test_labels_become_a_tag_for_each_line_and_word(tmp_path):
    path = tmp_path / "a.txt"
    label = "@ job ;; head=1 ;; org=물결 ;; role=인턴 ;; tools=Spring Boot"
    path.write_text(f"=== ko-a\n{label}\n12pB> 물결 인턴\n-> Spring Boot로 개발\n", encoding="utf-8")
    (resume,) = read_labelled(path)
    assert [LINE_TAGS[row[0]] for row in line_targets(resume)] == [("experience", "first"), ("experience", "body")]
    names, tools, *_ = zip(*word_targets(resume, features_of(weighed(resume.blocks)).spans), strict=True)
    assert (names, tools) == ((0, 2, 3, 0, 0, 0, 0, 0), (0, 0, 0, 0, 1, 2, 0, 0))


def test_the_fictional_resumes_are_well_formed():
    resumes = [resume for path in FICTIONAL.glob("*.txt") for resume in read_labelled(path)]
    assert resumes and all(len(list(line_targets(it))) == len(it.blocks) for it in resumes)


def test_numpy_gives_what_the_trained_network_does():
    torch = pytest.importorskip("torch")
    from training.resumes.network import Tagger

    weights = {name: it[0].astype(np.float32) for name, it in load_file(WEIGHTS).items()}
    trained, inputs = Tagger(len(NUMBERS)).eval(), Inputs.of(features_in("resume.md"), NUMBERS)
    trained.load_state_dict({name: torch.from_numpy(it) for name, it in weights.items()})
    for ours, theirs in zip(
        Network(weights).logits(inputs), trained([inputs], torch.ones(len(NUMBERS) + 1)), strict=True
    ):
        assert np.allclose(ours, theirs.detach().numpy(), atol=1e-3)


@pytest.mark.parametrize("section", ["Projects", "Experience", "프로젝트", "경력", "대외활동"])
@pytest.mark.parametrize(("name", "line"), [("Item {}", "Step {}"), ("항목 {}", "단계 {}"), ("Zork{}", "Go, C {}")])
@pytest.mark.parametrize("length", [1, 30])
def test_a_heading_with_bullets_under_it_makes_a_card_whatever_its_words(read, section, name, line, length):
    bullets = "".join(f"- {line.format(at)}\n" for at in range(length))
    resume = read(f"## {section}\n" + "".join(f"### {name.format(letter)}\n{bullets}" for letter in "ABC"))
    assert [story.origin.count("\n") for story in resume.stories] == [length] * 3
    assert all(name.format(letter) in story.title for letter, story in zip("ABC", resume.stories, strict=True))
