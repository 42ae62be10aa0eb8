import os

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

SCALE = int(os.environ.get("GEODE_FUZZ_SCALE", "1"))

# Whatever means something to TOML, JSON, a terminal or one of our own formats, among ordinary words.
AWKWARD = [
    *"\"'\\\n\r\t #=[]{},.:<>`$%&-\0\x1b\x7f\x85\u2028\ufeff\u200b\u1100\u1161\u11a8é😀",
    *('"""', "'''", "\r\n", "\\u", "가나다", "word", "12", "<private>", "</private>", "<!--", "-->", "E001"),
]
TEXT = st.lists(st.sampled_from(AWKWARD) | st.characters(codec="utf-8"), max_size=8).map("".join)


def seeded(examples, **more):

    return settings(
        max_examples=examples * SCALE,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate, Phase.shrink],
        **more,
    )
