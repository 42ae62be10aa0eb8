"""Numbers, addresses and credentials that identify a person or open a system."""

import ipaddress
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.overlaps import TakenSpans


class Kind(StrEnum):
    """Where two overlap, the earlier one is reported."""

    SIGNED_URL = "signed_url"
    CREDENTIAL = "credential"
    INTERNAL_URL = "internal_url"
    EMAIL = "email"
    ID_NUMBER = "id_number"
    CARD = "card"
    PHONE = "phone"
    ACCOUNT = "account"


NEVER_STORED = frozenset({Kind.CREDENTIAL, Kind.SIGNED_URL, Kind.ID_NUMBER, Kind.CARD, Kind.ACCOUNT})
"""What no card, import or memory should keep. A signed URL is a credential in another form."""

DROPPED = "[removed]"

_WIDE = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_PLAIN = _WIDE | dict.fromkeys(map(ord, "‐‑‒–—−"), ord("-")) | dict.fromkeys(map(ord, "\u00a0\u3000"), ord(" "))


@dataclass(frozen=True, slots=True)
class Sensitive:
    kind: Kind
    span: Span


def find_sensitive(text: str, kinds: Collection[Kind] = frozenset(Kind)) -> list[Sensitive]:
    """Each sensitive value of the given kinds, in order and never overlapping."""
    plain, offsets = _plain(text)
    taken = TakenSpans(plain)
    found = []
    for kind, span in _candidates(plain):
        # A harmless kind still claims its digits, so that a phone number is not taken for an account.
        if (kind in kinds or kind is Kind.PHONE) and taken.take(span):
            found.append(Sensitive(kind, Span(offsets[span.start], offsets[span.end])))
    return sorted((item for item in found if item.kind in kinds), key=lambda item: item.span)


def drop_sensitive(text: str, kinds: Collection[Kind] = NEVER_STORED, mark: str = DROPPED) -> str:
    """`text` with `mark` in place of each sensitive value of the given kinds."""
    pieces, position = [], 0
    for item in find_sensitive(text, kinds):
        pieces += [text[position : item.span.start], mark]
        position = item.span.end
    return "".join(pieces) + text[position:]


def _plain(text: str) -> tuple[str, list[int] | range]:
    """Composed text with ASCII digits and dashes and nothing invisible, and each character's offset in `text`."""
    text = text.translate(_PLAIN)
    if unicodedata.is_normalized("NFC", text) and text.replace("\n", "").isprintable():
        return text, range(len(text) + 1)
    characters: list[str] = []
    offsets = []
    for offset, character in enumerate(text):
        if unicodedata.category(character) == "Cf":
            continue
        if characters and len(joined := unicodedata.normalize("NFC", characters[-1] + character)) == 1:
            characters[-1] = joined
        else:
            characters.append(character)
            offsets.append(offset)
    return "".join(characters), [*offsets, len(text)]


def _candidates(text: str) -> Iterator[tuple[Kind, Span]]:
    for kind, pattern, accepts in _rules():
        for match in pattern.finditer(text):
            group = "value" if "value" in pattern.groupindex else 0
            value = match[group].rstrip(".,;:)]}'\"")
            if value and accepts(value):
                yield kind, Span(match.start(group), match.start(group) + len(value))


@cache
def _rules() -> list[tuple[Kind, re.Pattern[str], Callable[[str], bool]]]:
    checks: dict[str, Callable[[str], bool]] = {
        "": bool,
        "luhn": _passes_luhn,
        "secret": _looks_secret,
        "private_address": _is_private_address,
        "long_number": lambda value: 10 <= sum(map(str.isdigit, value)) <= 16,
    }
    return [
        (kind, re.compile(rule["pattern"], re.ASCII | re.VERBOSE), checks[rule.get("check", "")])
        for kind in Kind
        for rule in lexicon.entry(f"sensitive.{kind}")
    ]


def _passes_luhn(number: str) -> bool:
    digits = [int(digit) for digit in reversed(number) if digit.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0


def _looks_secret(value: str) -> bool:
    """Tells `hunter2!` from what prose says about passwords: hashed, SHA-256, 30-day, os.environ."""
    if _not_secret().fullmatch(value.rstrip("!?")):
        return False
    return any(character.isdigit() or character in "!@#$%^&*+=" for character in value) or (
        len(value) >= 20 and sum(map(str.isupper, value)) >= 5
    )


@cache
def _not_secret() -> re.Pattern[str]:
    return re.compile("|".join(lexicon.entry("sensitive.not_secret")), re.IGNORECASE)


def _is_private_address(value: str) -> bool:
    try:
        address = ipaddress.ip_address(re.split(r"[:/]", value.split("://")[-1])[0])
    except ValueError:
        return False
    return address.is_private and not address.is_loopback and not str(address).endswith(".0")
