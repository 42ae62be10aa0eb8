"""Interface text. `t("vault.busy")` reads the table `busy` of `vault.toml`, which holds an `en` and a `ko` string.

A Korean string picks a particle with a format spec: `{name:을}` gives 한빛랩을 or 토스를.
"""

import os
import string
import sys
import tomllib
import unicodedata
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any, Literal

Language = Literal["ko", "en"]

PARTICLE_AFTER_VOWEL = {"을": "를", "이": "가", "은": "는", "과": "와", "으로": "로"}
PARTICLE_AFTER_CONSONANT = {vowel: consonant for consonant, vowel in PARTICLE_AFTER_VOWEL.items()}
# The last consonant of a digit or Latin letter as a Korean reads it aloud.
_SPOKEN_FINALS = {**dict.fromkeys("178l", "ᆯ"), **dict.fromkeys("036mn", "ᆼ")}

_language: Language = "en"


def language() -> Language:
    return _language


def set_language(chosen: Language) -> None:
    global _language
    _language = chosen


def locale_language() -> Language:
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG") or ""
    if sys.platform == "win32" and not locale:  # Windows sets none of these.
        import ctypes
        from locale import windows_locale

        locale = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return "ko" if locale.lower().startswith("ko") else "en"


def t(key: str, /, **values: object) -> str:
    """The text for `key` in the current language. An `en_one` string serves when `count` is 1."""
    entry = _entry(key)
    template: str = (values.get("count") == 1 and entry.get(f"{_language}_one")) or entry[_language]
    return _FORMATTER.format(template, **values) if values else template


@cache
def _entry(key: str) -> dict[str, str]:
    area, *names = key.split(".")
    return reduce(getitem, names, _parsed(area))


@cache
def _parsed(area: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / f"{area}.toml").read_text(encoding="utf-8"))


def _final_consonant(word: str) -> str:
    last = next((char for char in reversed(word.lower()) if char.isalnum()), "")
    jamo = unicodedata.normalize("NFD", last)
    return jamo[2] if len(jamo) == 3 else _SPOKEN_FINALS.get(last, "")


class _ParticleFormatter(string.Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec not in PARTICLE_AFTER_VOWEL:
            return format(value, format_spec)
        final = _final_consonant(str(value))
        after_vowel = not final or (format_spec == "으로" and final == "ᆯ")
        return f"{value}{PARTICLE_AFTER_VOWEL[format_spec] if after_vowel else format_spec}"


_FORMATTER = _ParticleFormatter()


def with_particle(word: str, particle: str) -> str:
    """`word` with the form of 을/를, 이/가, 은/는, 과/와 or 으로/로 that suits it, given either."""
    return _FORMATTER.format_field(word, PARTICLE_AFTER_CONSONANT.get(particle, particle))
