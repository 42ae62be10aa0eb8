"""Matching a name in Latin letters with its spelling in Hangul, by their consonants: Telegraf, 텔레그래프."""

import re
import unicodedata

_INITIALS = dict(zip("ᄀᄁᄂᄃᄄᄅᄆᄇᄈᄉᄊᄌᄍᄎᄏᄐᄑ", "kknttlmppsssssktp", strict=True))
_FINALS = dict(zip("ᆨᆫᆯᆷᆸᆺᆼ", "knlmptn", strict=True))
_SPELLINGS = (("ph", "p"), ("t?ch|sh|th|tion", "s"), ("c(?=[eiy])|g(?=e$)", "s"), ("ng", "n"), ("x", "ks"), ("r(?![aeiouy])|re$", ""))
_LETTERS = str.maketrans("bfvcgqdjzr", "pppkkktssl", "aeiouyhw")
_SHORTEST = 3


def sounds_like(latin: str, hangul: str) -> bool:
    """Whether `hangul` starts with the sounds of `latin`; a particle may follow."""
    word = latin.lower()
    for spelling, sound in _SPELLINGS:
        word = re.sub(spelling, sound, word)
    ours = _single(word.translate(_LETTERS))
    theirs = _single("".join((_INITIALS | _FINALS).get(jamo, "") for jamo in unicodedata.normalize("NFD", hangul)))
    return len(ours) >= _SHORTEST and theirs.startswith(ours) and len(theirs) <= len(ours) + 2


def _single(consonants: str) -> str:
    return re.sub(r"(.)\1+", r"\1", consonants)
