import pytest

from geode_tui.commands.dispatch import execute
from geode_tui.commands.spec import Run
from geode_tui.strings import set_language
from geode_tui.workflow.answers.names import with_names
from tests.demo import demo_vault


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("A001/Q2는 아직 승인하지 않았습니다.", "한빛페이 2번 문항은 아직 승인하지 않았습니다."),
        ("A001에서 E001을 뺐습니다.", "한빛페이에서 ‘예약 목록 조회 지연’을 뺐습니다."),
    ],
)
def test_ids_become_names_with_the_particles_that_suit_them(message, shown):
    vault = demo_vault()
    set_language("ko")
    assert with_names(message, vault) == shown


def test_what_is_in_the_trash_keeps_its_name_and_an_id_after_a_name_is_left_out():
    vault = demo_vault()
    execute(Run(vault.home), ["story", "remove", "E003"])
    message = "Moved E003. Saved Larkfield (A002), which sells GPUs (A100)."
    assert with_names(message, vault) == "Moved ‘Flaky nightly import’. Saved Larkfield, which sells GPUs (A100)."


def test_a_listing_keeps_its_ids():
    message = "E001  confirmed\nD-2  A001  deadline\nA001/Q1  250\n  geode-tui export A001/Q1"
    assert with_names(message, demo_vault()) == message


def test_an_id_stays_in_a_command_or_a_path_or_if_it_names_nothing():
    message = r"Run `story confirm E001`, or mend stories/E001.toml, A001/details.toml or A001\row.json. A380, A001/Q9."
    assert with_names(message, demo_vault()) == message
