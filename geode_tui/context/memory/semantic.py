"""Opt-in search by meaning, across Korean and English. Only `turn_on` uses the network."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING

from geode_tui.errors import GeodeError
from geode_tui.strings import t
from geode_tui.vault.vault import Vault

if TYPE_CHECKING:
    from geode_tui.context.memory.encoder import Encoder

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_FILES = ("sentencepiece.bpe.model", "model.safetensors")
_SAVE_EVERY = 500


def is_installed() -> bool:
    return all(find_spec(name) for name in ("numpy", "sentencepiece", "huggingface_hub"))


def similarities(
    vault: Vault, query: str, texts: Sequence[str], progress: Callable[[str], None] | None = None
) -> list[float]:
    """The cosine between the query and each memory's text."""
    encoder = _encoder()
    return encoder.cosines(query, _vectors(vault, encoder, texts, progress))


def _vectors(
    vault: Vault, encoder: "Encoder", texts: Sequence[str], progress: Callable[[str], None] | None
) -> list[bytes]:
    known = vault.memories.vectors(list(texts))
    missing = [text for text in dict.fromkeys(texts) if text not in known]
    for done, text in enumerate(missing, 1):
        known[text] = encoder.packed(text)
        if done % _SAVE_EVERY == 0 or done == len(missing):
            vault.memories.keep_vectors(known)
        if progress and done % 10 == 0:
            progress(t("memory.indexing", done=done, total=len(missing)))
    return [known[text] for text in texts]


@cache
def _encoder() -> "Encoder":
    raise GeodeError(t("memory.needs_extra"))
