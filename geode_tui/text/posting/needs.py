"""What one requirement asks for, phrase by phrase, and whether a passage shows it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from geode_tui.text import lexicon
from geode_tui.text.posting.sections import says
from geode_tui.text.sentence.technologies import find_names, implied_by
from geode_tui.text.tokens import has_hangul
from geode_tui.text.words import stems

_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_YEARS = re.compile(
    rf"(?<![\d.])(?P<least>\d\d?(?:\.5)?|\b(?:{'|'.join(_NUMBER_WORDS)}))(?: \(\d+\))?\+?"
    r"(?:년? ?(?:[-–~]|to) ?\d\d?)?\+?(?: or more)?[ -]?"
    r"(?:(?:years?|yrs?)\b(?! old| degree)|년(?!제| ?(?:이하|미만|이내)))",
    re.IGNORECASE,
)
_OR = re.compile(
    r",? or |and/or|,? ?(?:또는|혹은) |(?:(?<=[A-Za-z+#])이?나|거나) "
    r"|(?<=[A-Za-z+#])(?<!CI)(?<!TCP)(?<!UI)(?<!\bA) ?/ ?(?=[A-Za-z])"
)
_AND = re.compile(r",? (?:and|&|as well as) |; | 및 |(?<=[A-Za-z+#])[와과] |(?<=[가-힣]{2})(?:[와과]|하고|하며) ")
_COMMA = re.compile(r",(?!\d{3}) ?|[·ㆍ():]| (?:such as|like|including) | 등의? ")
_ENOUGH_WITH_A_SUBJECT = 0.7
_ENOUGH_IN_WORDS = 0.66
_ANY_SOFTWARE = "posting.subjects.kinds.software"


@dataclass(frozen=True)
class Terms:
    """What a text speaks of."""

    technologies: frozenset[str]
    subjects: frozenset[str]
    words: frozenset[str]

    def __bool__(self) -> bool:
        return bool(self.technologies or self.subjects or self.words)

    def __or__(self, other: "Terms") -> "Terms":
        return Terms(self.technologies | other.technologies, self.subjects | other.subjects, self.words | other.words)

    def shared_with(self, other: "Terms") -> int:
        named = len(self.technologies & other.technologies) + len(self.subjects & other.subjects)
        return 2 * named + len(self.words & other.words)

    def is_touched_by(self, shown: "Terms") -> bool:
        """Whether the technologies are there, or else the subjects, whatever else is asked with them."""
        named = self.technologies or self.subjects - {_ANY_SOFTWARE}
        return bool(named) and named <= shown.technologies | shown.subjects

    def is_shown_by(self, shown: "Terms") -> bool:
        """Every technology and subject must be there. Other words count for less, since wording varies."""
        if not (self.technologies <= shown.technologies and self.subjects <= shown.subjects):
            return False
        if self.technologies or (self.subjects and self.subjects <= _soft()):
            return True
        enough = _ENOUGH_WITH_A_SUBJECT if self.subjects else _ENOUGH_IN_WORDS
        return self.shared_with(shown) >= enough * self.shared_with(self)


@dataclass(frozen=True)
class Need:
    """A part of a requirement. Any one of its options meets it."""

    text: str
    options: tuple[Terms, ...]


def needs_of(requirement: str) -> list[Need]:
    """`C++ or Rust, and Python` is two needs. A list of examples is one."""
    needs = []
    for part in _parts(_without("posting.first_verb", _without("posting.closing", requirement))):
        is_choice = _OR.search(part) or says("examples", part)
        for text in [part] if is_choice else _COMMA.split(part):
            phrases = (it for one in _AND.split(text) for piece in _COMMA.split(one) for it in _OR.split(piece))
            asked = {phrase: terms for phrase in phrases if (terms := _asked(phrase))}
            # In "Kafka or another queue", the looser wording must not be met by one stray word.
            named = [it for phrase, it in asked.items() if it.shared_with(it) > 1 or re.search("[A-Z]", phrase)]
            needs += [Need(" ".join(text.split()).strip("."), tuple(named or asked.values()))] if asked else []
    return needs


def _parts(requirement: str) -> list[str]:
    """After "such as", an "and" only joins examples."""
    examples = lexicon.cue("posting.examples", korean=False).search(requirement)
    start = examples.start() if examples else len(requirement)
    *parts, last = _AND.split(requirement[:start])
    # In "SQL, Spark, tools such as dbt", only the last item is a choice.
    if examples and examples[0].lower() in ("such as", "like") and not _OR.search(last):
        *listed, last = re.split(r", (?=\w)(?!$)", last)
        parts += listed
    return [*parts, last + requirement[start:]]


def trade_of(posting: str) -> list[Need]:
    """Software is the one trade that can be told. For any other, every job counts."""
    is_software = _finds(f"{_ANY_SOFTWARE}.shows", posting)
    return [Need("", (Terms(frozenset(), frozenset({_ANY_SOFTWARE}), frozenset()),))] if is_software else []


def years_asked(requirement: str) -> tuple[float, str] | None:
    """The least number of years, and the requirement without them."""
    if not (found := _YEARS.search(requirement)):
        return None
    least = found["least"].lower()
    years = _NUMBER_WORDS.index(least) + 1 if least in _NUMBER_WORDS else float(least)
    return years, _YEARS.sub(" ", requirement)


def degrees_in(text: str) -> list[int]:
    """The rank of each degree that is named. A bare "degree" names none beside a higher one."""
    text = re.sub(r"(?<=[sD.]) degree|(?<=사) ?학위", "", text)
    return [rank for rank, name in enumerate(lexicon.entry("posting.degrees")) if says(f"degrees.{name}", text)]


def field_asked(requirement: str) -> Terms:
    """The fields of study in a requirement for a degree."""
    for name in lexicon.entry("posting.degrees"):
        requirement = _without(f"posting.degrees.{name}", requirement)
    requirement = re.sub(r"졸업\S*|취득\S*|학력|예정\S*|학과|전공\S*", " ", _without("posting.studying", requirement))
    return _asked("" if says("any_field", requirement) else requirement)


@lru_cache(maxsize=4096)
def shown_by(passage: str, *, is_list: bool = False) -> Terms:
    """What a card's passage shows. In a list of tools, "go" and "react" are names in any case."""
    names = {it.name for it in find_names(passage, has_hangul(passage), any_case=is_list) if it.is_known}
    subjects = {key for key in _subjects() for side in ("asks", "shows") if _finds(f"{key}.{side}", passage)}
    implied = {other for name in names for other in implied_by(name)}
    return Terms(frozenset(names | implied), frozenset(subjects), frozenset(stems(passage)))


def _asked(phrase: str) -> Terms:
    # At the start of a sentence "Go" and "Excel" are taken for verbs, and a requirement is seldom a sentence.
    text = phrase if re.match(r"\w+ (?:at|in|above|beyond|the|to)\b", phrase) else f"with {phrase}"
    names = [name for name in find_names(text, has_hangul(text)) if name.is_known]
    for name in reversed(names):
        text = text[: name.span.start] + " " + text[name.span.end :]
    subjects = set()
    for key in _subjects():
        if _finds(f"{key}.asks", text):
            subjects.add(key)
            text = _without(f"{key}.asks", text)
    words = {word for word in stems(text) if len(word) > 1 and not says("inflected", word)} - _filler()
    return Terms(frozenset(name.name for name in names), frozenset(subjects), frozenset(words))


def _patterns(cue: str) -> Iterator[re.Pattern[str]]:
    return (lexicon.cue(cue, korean) for korean in (True, False))


def _finds(cue: str, text: str) -> bool:
    return any(pattern.search(text) for pattern in _patterns(cue))


def _without(cue: str, text: str) -> str:
    for pattern in _patterns(cue):
        text = pattern.sub(" ", text)
    return text


@cache
def _subjects() -> list[str]:
    return [f"posting.subjects.kinds.{kind}" for kind in lexicon.entry("posting.subjects.kinds")]


@cache
def _soft() -> frozenset[str]:
    return frozenset(f"posting.subjects.kinds.{kind}" for kind in lexicon.entry("posting.subjects.soft").split())


@cache
def _filler() -> frozenset[str]:
    return frozenset(stems(" ".join(lexicon.words("posting.filler"))))
