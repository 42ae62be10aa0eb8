"""Content words, reduced to stems without the analyser. Good enough for similarity and search."""

import re
import threading
from functools import cache, lru_cache
from typing import Any

from geode_tui.text import lexicon

_WORD = re.compile(r"[가-힣]+|[^\W\d_가-힣][^\W_가-힣]*[+#]{0,2}")
_LONGEST_WORD = 40
_LONGEST_ENDING = 6
_stemming = threading.Lock()  # the stemmer keeps its state in the object


def stems(text: str) -> list[str]:
    """The stem of each content word, in order: 인덱스를 gives 인덱스, and "led" gives "lead"."""
    return [stem for word in _WORD.findall(text.lower()) if (stem := _content_stem(word[:_LONGEST_WORD]))]


def similarity(first: str, second: str) -> float:
    """The share of the shorter text's stems that the other has too, from 0 to 1."""
    ours, theirs = set(stems(first)), set(stems(second))
    return len(ours & theirs) / max(min(len(ours), len(theirs)), 1)


@lru_cache(maxsize=4096)
def english_stem(word: str) -> str:
    """The stem of a lower-case word, the same for an irregular verb's every form."""
    with _stemming:
        return str(_stemmer().stemWord(irregular_pasts().get(word, word[:_LONGEST_WORD])))


@cache
def irregular_pasts() -> dict[str, str]:
    """Each irregular past form, mapped to its verb."""
    verbs = [forms.split(":") for forms in lexicon.words("english.irregular")]
    return {past: base for base, *pasts in verbs for past in pasts}


@lru_cache(maxsize=4096)
def _content_stem(word: str) -> str:
    if not "가" <= word[0] <= "힣":
        return "" if word in lexicon.words("english.stop") else english_stem(word)
    endings, stop = lexicon.words("korean.endings"), lexicon.words("korean.stop")
    if word in stop or word in endings:
        return ""
    cuts = [cut for cut in range(max(1, len(word) - _LONGEST_ENDING), len(word)) if word[cut:] in endings]
    # 결과, 회의 and 속도 only look as if they ended in a particle.
    stem = next((word[:cut] for cut in cuts if cut > 1 or len(word) > 2 or word[1] in "은는을를에"), word)
    return "" if stem in stop or (len(word) == 2 and word[0] in "제내" and word[1] == "가") else stem


@cache
def _stemmer() -> Any:
    import Stemmer

    return Stemmer.Stemmer("english", maxCacheSize=0)
