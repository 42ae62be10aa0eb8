"""A resume's dates are found whole, and read as the months that they mean."""

import pytest

from geode_tui.exchange.readers.periods import find_period
from geode_tui.text.sentence.dates import read_period


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("JUN–AUG 2018", "2018.06~2018.08"),
        ("02/2017 -09/2017", "2017.02~2017.09"),
        ("Nov. 28,2016-Feb.3,2017", "2016.11~2017.02"),
        ("April 29th - May 2nd, 2018", "2018.04~2018.05"),
        ("May 2021 – Pres", "2021.05~"),
        ("2017 - early 2019", "2017~2019"),
        ("2022.03. – 08.", "2022.03~2022.08"),
        ("2023. – 2024", "2023~2024"),
        ("2022년 05월 ~ 2022 10월", "2022.05~2022.10"),
        ("2020년 4월 입사 ~ 2022년 6월 퇴사", "2020.04~2022.06"),
        ("2018.09 ~ 활동중", "2018.09~"),
        ("2019.05 ~ 운영 중", "2019.05~"),
        ("2023.07 ~ [재직 중]", "2023.07~"),
        ("2021년 2월부터", "2021.02~"),
        ("2016 가을 ~ 2017 봄", "2016~2017"),
        ("11.02 ~ 15.08", "2011.02~2015.08"),
        ("22.05~ 2022.10", "2022.05~2022.10"),
        ("21.09 -", "2021.09~"),
        ("2020.07 ~ 2020.09, 2019.03 ~ 2019.06", "2019.03~2020.09"),
    ],
)
def test_dates_are_found_whole_and_read(written, plain):
    assert find_period(f"물결상사 | {written} | 사원")[0] == written
    assert read_period(written) == read_period(plain) is not None


@pytest.mark.parametrize("text", ["Ubuntu (22.04)", "https://2024-tide.example", "2019년부터 코딩을 했습니다."])
def test_a_version_an_address_and_a_year_in_a_sentence_are_no_dates(text):
    assert find_period(text) is None
