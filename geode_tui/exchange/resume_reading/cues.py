"""What a piece of a resume says about itself."""

import re

from geode_tui.exchange.readers.names import split_label
from geode_tui.exchange.readers.periods import split_period
from geode_tui.text import lexicon
from geode_tui.text.privacy.sensitive import Kind, find_sensitive
from geode_tui.text.tokens import has_hangul

_ADDRESS = re.compile(r"(?:[^:]{0,24}[:-] ?)?(?:(?:https?://|www\.|[\w.-]+\.(?:com|io)/)\S+ ?)+\.?")
_ASIDE = re.compile(r"\([^()]*\)|(?<= )\[[^\[\]]*\]")
_AFTER_ROLE = re.compile(r" (?:I{1,3}|IV|L?\d|of|for|in|at|and|to)\b| ?[,/&:–—-]", re.IGNORECASE)
_CITY = re.compile(r"[A-Z]\w*\.?(?: [A-Z]\w*\.?){0,2}")
_LIST_ITEM = re.compile(r"(?:[^,|·•;()]|\([^()]*\))+")


def find(cue: str, text: str) -> re.Match[str] | None:
    """In either language, since a Korean resume has English titles."""
    found = (lexicon.cue(f"resume.cues.{cue}", korean).search(text) for korean in (True, False))
    return next(filter(None, found), None)


def has(cue: str, text: str) -> bool:
    return find(cue, text) is not None


def is_link(text: str) -> bool:
    return _ADDRESS.fullmatch(text[:400]) is not None or has("link", text.strip("[]() "))


def is_contact(text: str) -> bool:
    is_detail = len(text) < 120 and (has("updated", text) or bool(find_sensitive(text, (Kind.EMAIL, Kind.PHONE))))
    return is_detail or is_link(text)


def is_role(text: str) -> bool:
    """A post's name and nothing more. `Teacher Training Center` and `팀장 대상 보고서` only hold such a word."""
    name = _ASIDE.sub("", text.replace("(주)", "㈜")).strip()
    words = name.split()
    if not words or len(words) > 10 or has("organisation", words[-1]):
        return False
    if any(has(cue, name) for cue in ("piece_of_work", "certificate", "other_person")):
        return False
    if has_hangul(name):
        return has("role", " ".join(words[-2:]))
    roles = lexicon.cue("resume.cues.role", korean=False).finditer(name)
    return any(_AFTER_ROLE.match(name, it.end()) or has("field", name[it.end() :]) for it in roles) or has(
        "role", words[-1]
    )


def is_part_played(text: str) -> bool:
    """In a project, `Backend` is a role too."""
    field = find("field", text)
    return is_role(text) or (field is not None and field[0] == text.removesuffix(" 개발").removesuffix(" 담당"))


def is_region(text: str) -> bool:
    """A state, a country or a large city, and nothing more."""
    found = find("place", text)
    return bool(re.fullmatch(r"[A-Z]{2}|[A-Z][a-z]\.", text)) or (found is not None and found.start() == 0)


def is_place(text: str) -> bool:
    """`Tulsa, OK`, `Seoul, Korea` or `Remote`."""
    *towns, region = (part.strip() for part in text.split(","))
    is_town = all(_CITY.fullmatch(town) and not has("organisation", town) and not has("role", town) for town in towns)
    return (
        is_region(region)
        and len(towns) <= 1 + has("place", region)
        and is_town
        and (bool(towns) or len(region) > 2 or has_hangul(region))
    )


def split_place(text: str) -> tuple[str, str]:
    """`Data Analyst - Reno, NV` as the name and the place."""
    found = re.fullmatch(r"(.+?) ?[–—-] ([^–—|-]+)", text)
    return (found[1], found[2]) if found and is_place(found[2]) else (text, "")


def list_items(text: str) -> list[str]:
    """Parted at commas and dots, but not inside brackets."""
    return [item for found in _LIST_ITEM.findall(text.replace(" / ", ", ")) if (item := found.strip(" ./"))]


def is_only_dates(text: str) -> bool:
    """With a place or a word beside them at most."""
    name, value = split_label(text)
    period, rest = split_period(value)
    return bool(period) and (name == "period" or not rest or has("beside_dates", rest) or is_place(rest))
