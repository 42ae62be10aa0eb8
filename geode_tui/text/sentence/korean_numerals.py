"""Korean quantities: digits, Sino-Korean and native numerals, fractions, and their counters."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.sentence.quantities import Quantity, fraction, measured, precision, units, whole_word
from geode_tui.text.tokens import Token

_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,18})(?:\.\d{1,9})?"
_SINO_DIGITS = {digit: value for value, digit in enumerate("영일이삼사오육칠팔구")}
_SMALL_SCALES = {"십": 10, "백": 100, "천": 1000}
_LARGE_SCALES = {"만": 10**4, "억": 10**8, "조": 10**12}
_PIECE = re.compile(rf"{_DIGITS}|다섯|여섯|일곱|여덟|아홉|스[무물]|서른|마흔|예순|일흔|여든|아흔|하나|\S")
_AMONG_RIVALS = re.compile(r"[팀명] ?(?:중|가운데)(?:에서?)? \Z")
# What may follow a counter within its word: a particle, a copula or a suffix, but not the rest of another noun.
_AFTER_UNIT = (
    r"(?![A-Za-z])(?=[^가-힣]|$|[이가은는을를의에도만과와로으씩째간당쯤여나뿐밖인일입였"
    r"치분반짜남넘정내동마부까보처조및꼴중대량어수전후뒤라예팀]|다(?![가-힣])|(?<=년)차|하고)"
)


@cache
def _pattern() -> re.Pattern[str]:
    tens = "열|스물|스무|서른|마흔|쉰|예순|일흔|여든|아흔"
    ones = "하나|다섯|여섯|일곱|여덟|아홉|한|두|둘|세|셋|석|네|넷|넉"
    sino = "[일이삼사오육칠팔구십백천만억]"
    mixed = rf"(?:{_DIGITS} ?[십백천]?[만억](?!점)|{_DIGITS}[십백천]|{_DIGITS}조(?= ?[\d원]))"
    number = rf"{mixed}(?: ?{mixed}){{0,3}}(?: ?{_DIGITS}(?![\d.]*%))?|{_DIGITS}"
    spelled = (
        rf"(?:{sino}{{0,4}}[백천] ?)?(?:(?:{tens}) ?(?:{ones})?|{ones})|{sino}{{1,8}}(?:(?<=[만억천]) {sino}{{2,6}})?"
    )
    return re.compile(
        rf"(?<![\dA-Za-z.#_])(?P<bottom>\d{{1,4}}|{sino}{{1,2}}) ?분의 ?(?P<top>\d{{1,4}}|{sino})"
        rf"|(?<![가-힣])(?P<half>절반|반(?=으로|이나|도 |밖에| 이[상하]| 가까이| 넘게|토막| 토막))"
        rf"|(?<![가-힣])(?P<whole>{lexicon.any_of(filter(_is_korean, lexicon.entry('numbers.whole')))})"
        rf"|(?:(?<![\dA-Za-z.#_])(?<![A-Za-z]-)(?P<sign>[$£€₩])?(?P<number>{number})(?P<thousands>[kK](?![A-Za-z]))?"
        rf"|(?<![가-힣\d])(?:(?P<vague>{lexicon.any_of(filter(_is_korean, lexicon.entry('numbers.vague')))})"
        rf"|(?P<spelled>{spelled})))"
        rf"(?P<odd>여)?(?: ?(?P<unit>(?i:{lexicon.any_of(units())})){_AFTER_UNIT}"
        r"(?P<and_half> ?반(?![가-힣]| 시간| 년)| ?반(?=[이을으만에의씩은동간쯤가정여]))?)?"
    )


def _is_korean(word: str) -> bool:
    return not word.isascii()


def find_quantities(text: str, tokens: Sequence[Token]) -> Iterator[Quantity]:
    tags = {token.start: token.tag for token in reversed(tokens)}
    for found in _pattern().finditer(text):
        span = Span(*found.span())
        if found["bottom"]:
            if bottom := value_of(found["bottom"]):
                yield fraction(span, value_of(found["top"]), bottom)
        elif found["half"]:
            yield fraction(span, 1, 2)
        elif found["whole"]:
            yield whole_word(span, found["whole"])
        elif place := _place(found):
            yield place
        elif _is_quantity(found, tags.get(span.start, "")):
            yield _quantity(found)


def value_of(numeral: str) -> float:
    """3천만 is 30,000,000, 열두 is 12, and 이십오 is 25."""
    native = lexicon.entry("numbers.native")
    total = section = current = 0.0
    for piece in _PIECE.findall(numeral):
        if piece in _LARGE_SCALES:
            total += (section + current or 1) * _LARGE_SCALES[piece]
            section = current = 0
        elif piece in _SMALL_SCALES:
            section += (current or 1) * _SMALL_SCALES[piece]
            current = 0
        elif piece[0].isdigit():
            current = float(piece.replace(",", ""))
        else:
            current += native.get(piece) or _SINO_DIGITS.get(piece, 0)
    return total + section + current


def _place(found: re.Match[str]) -> Quantity | None:
    """The 세 번째 of 열 팀 가운데 세 번째였다 is a rank."""
    numeral, text = found["number"] or found["spelled"], found.string
    is_last_word = found["unit"] == "번" and re.match("째(?:였|이었|입니|[를로] )", text[found.end() : found.end() + 4])
    if numeral and is_last_word and _AMONG_RIVALS.search(text, max(0, found.start() - 8), found.start()):
        return measured(Span(found.start(), found.end() + 1), value_of(numeral), 1, "위")
    return None


def _is_quantity(found: re.Match[str], tag: str) -> bool:
    after = found.string[found.end() : found.end() + 4]
    unit, spelled = found["unit"], found["spelled"]
    is_elapsed = unit and ((after[:1] == "째" and unit != "번") or unit == "년")  # 3주째, 5년차
    if re.match(r" ?번?째|학기|분기|차(?!례)|순위|교대|호|급", after) and not is_elapsed:
        return False
    if found["number"]:
        is_name = (
            re.match("[A-Za-z](?![a-z])|[a-z]+[A-Z]", after)
            or found[0].endswith(("G", "D"))
            or re.match(r"[:.]\d", after)
        )
        return not is_name and not (found["number"] == "1" and unit == "인")
    if found["vague"]:
        return not (found[0] == "수만" and after.startswith("큼"))  # "as many as"
    if spelled[-1] in "일이삼사오육칠팔구십백천만억":
        # 이 분 is "this person" and 일 is "work", unless the analyser saw a numeral.
        return bool(unit) and (tag == "NR" or (len(spelled) > 1 and spelled[-1] in "십백천" and " " in found[0]))
    if (
        len(spelled) == 1
        and tag not in ("NR", "MM")
        and not (spelled in "열쉰" and ((unit and tag != "VV") or re.match("에 [하한두둘세셋네넷다여일아]", after)))
    ):
        return False
    if unit:
        return unit not in ("도", "자", "일", "원", "세", "부", "인", "분", "초", "위", "등") or (
            unit == "분" and spelled != "한"
        )
    if spelled == "하나":
        return found.string.endswith(("중 ", "에 ", "가운데 "), 0, found.start())
    return spelled != "한" and bool(re.match(r" [가-힣A-Za-z]|[이은을의로뿐과와에는가] |꼴", after))


def _quantity(found: re.Match[str]) -> Quantity:
    span = Span(*found.span())
    unit = found["sign"] or found["unit"]
    if found["spelled"] and unit == "분" and found["spelled"][-1] not in "일이삼사오육칠팔구십":
        unit = "명"  # 세 분 is three people, 삼 분 three minutes
    if unit == "킬로" and lexicon.cue("figures.travel", True).search(found.string):
        unit = "km"
    if found["vague"]:
        lowest, highest = lexicon.entry("numbers.vague")[found["vague"]]
        quantity = measured(span, lowest, 1, unit)
        quantity.highest = highest * quantity.unit
        return quantity
    numeral = found["number"] or found["spelled"]
    number, step = value_of(numeral), precision(numeral) if numeral[-1].isdigit() else 1.0
    if numeral[-1] in "천만억조":
        digits = re.findall(_DIGITS, numeral)
        step = value_of("1" + numeral[-2:].lstrip("0123456789 일이삼사오육칠팔구")) * precision(
            digits[-1] if digits else ""
        )
    if found["thousands"]:
        number, step = number * 1000, step * 1000
    if found["and_half"]:
        number, step = number + 0.5, 0.25
    quantity = measured(span, number, step, unit)
    if found["odd"]:
        quantity.bound = "over"
    return quantity
