import pytest

from geode_tui.exchange.readers import read_document
from geode_tui.exchange.resume_import import keep_cards, propose
from geode_tui.exchange.resume_review import ImportReview
from tests.exchange.files import write

RESUME = """I mend bicycles at weekends.

## Projects
### Bot (2024)
- Wrote a parser in Python
- Cut replies to 2 seconds with Redis
### Site (2025)
- Built a form

## Skills
Languages: Go
Tools: Git
"""


@pytest.fixture
def proposed(vault, tmp_path):
    return lambda: propose(vault, read_document(str(write(tmp_path, "a.md", RESUME))))


def test_only_what_was_read_is_confirmed_together(proposed):
    review = ImportReview.of(proposed())
    review.mark_read()
    review.at = 2
    review.mark_read()
    review.confirm_read()
    stored = [(card.label, via) for card, via in review.to_store(with_open=True)]
    assert stored == [("Bot", "app"), ("Site", None), ("Languages: Go", "app"), ("Tools: Git", "app")]
    assert len(review.to_store(with_open=False)) == 3


def test_a_merged_card_must_be_read_again_and_can_be_undone(proposed):
    review = ImportReview.of(proposed())
    review.mark_read()
    review.decide("confirmed")
    review.merge_into(0)
    assert review.current.story.actions == ["Wrote a parser in Python", "Built a form"]
    assert (review.at, review.current.decision, review.current.is_read) == (0, "open", False)
    review.undo()
    assert [item.story.title for item in review.items[:2]] == ["Bot", "Site"]


def test_a_split_gives_each_half_its_own_statements_and_tools(proposed):
    review = ImportReview.of(proposed())
    review.split(2)
    first, second = (item.story for item in review.items[:2])
    assert (first.actions, first.results, first.technologies) == (["Wrote a parser in Python"], [], ["Python"])
    assert (second.title, second.period, second.technologies) == (
        "Cut replies to 2 seconds with Redis",
        "2024",
        ["Redis"],
    )


def test_a_left_over_line_can_join_a_card(proposed):
    review = ImportReview.of(proposed())
    review.at = 3
    review.place_line(0, 1)
    assert review.current.story.actions == ["Built a form", "I mend bicycles at weekends."]
    assert not any(item.left_over for item in review.items)


@pytest.mark.parametrize("change", [lambda it: it.split(2), lambda it: it.merge_into(1)], ids=["split", "merged"])
def test_a_passage_is_not_proposed_again_after_a_split_or_a_merge(vault, proposed, change):
    review = ImportReview.of(proposed())
    change(review)
    keep_cards(vault, review.to_store(with_open=True))
    again = proposed()
    assert (again.stories, again.background) == ([], [])
