import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from geode_tui.model.finding import Span
from geode_tui.text.draft.edits import Edit, deletion, replacing

texts = st.text("ab 가\n", max_size=14)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


@seeded
@given(texts, texts)
def test_the_edit_between_two_texts_turns_one_into_the_other(old, new):
    assert Edit.between(old, new).applied_to(old) == new


@seeded
@given(texts, texts, texts, texts, st.data())
def test_a_moved_span_holds_the_same_words(head, before, after, tail, data):
    old, new = head + before + tail, head + after + tail
    start = data.draw(st.integers(0, len(old)))
    span = Span(start, data.draw(st.integers(start, len(old))))
    moved = Edit.between(old, new).moved(span)
    assert moved is None or moved.of(new) == span.of(old)


def test_a_span_moves_with_its_words_and_is_dropped_when_they_grow():
    assert Edit.between("cut 90 ms", "I cut 90 ms").moved(Span(4, 6)) == Span(6, 8)
    assert Edit.between("cut 90 ms", "cut 901 ms").moved(Span(4, 6)) is None


def test_a_deletion_leaves_no_double_or_dangling_space():
    assert deletion("a TODO b", Span(2, 6)).applied_to("a TODO b") == "a b"
    assert deletion("a TODO.", Span(2, 6)).applied_to("a TODO.") == "a."


@pytest.mark.parametrize("fitting", ["an hourly", "a one-off", "a European", "an 8-minute", "a useful", "an old"])
def test_the_article_suits_the_sound_of_the_new_word(fitting):
    assert replacing("a daily job", Span(2, 7), fitting.split()[1]).applied_to("a daily job") == f"{fitting} job"
