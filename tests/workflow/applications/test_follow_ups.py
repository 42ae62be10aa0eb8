from geode_tui.model.base import now
from geode_tui.model.submission import SubmittedAnswer, SubmittedClaim
from geode_tui.workflow.applications.follow_ups import follow_ups


def test_a_courtesy_draws_no_question():
    sentences = ["I am writing to apply for the analyst role.", "I stay calm.", "Thanks for reading.", "감사합니다."]
    claims = [SubmittedClaim(sentence=it) for it in sentences]
    answer = SubmittedAnswer(id="A001/Q1", question="Letter", text=" ".join(sentences), frozen_at=now(), claims=claims)
    assert [it.sentence for it in follow_ups(answer)] == ["I stay calm."]
