"""Search by meaning. The real model (476 MB) is tried only with the extra installed and GEODE_TEST_MODEL=1."""

import os
from importlib.util import find_spec
from pathlib import Path

import pytest

from geode_tui.commands.dispatch import execute
from geode_tui.commands.spec import Run
from geode_tui.context.memory import semantic
from geode_tui.errors import GeodeError
from tests.vault.sample import geode, put

HAS_EXTRA = all(find_spec(name) for name in ("numpy", "sentencepiece", "huggingface_hub"))
# Read now: each test gets a home of its own, and the model should be downloaded only once.
MODEL_CACHE = Path(os.environ.get("HF_HOME", Path.home() / ".cache/huggingface")) / "hub"
MEMORIES = [
    "희망 근무지는 서울이다",
    "매운 음식을 못 먹는다",
    "데이터베이스 쿼리 속도를 개선했다",
    "I play the violin on weekends",
    "My salary must be at least 40 million won",
    "I had a conflict with a teammate",
]
QUERIES = [
    "Which city do I want to work in?",
    "spicy food",
    "made SQL faster",
    "악기 연주 취미",
    "희망 연봉",
    "동료와의 갈등",
]


@pytest.fixture(autouse=True)
def no_loaded_model():
    semantic._encoder.cache_clear()


def test_without_the_extra_words_still_find_and_the_remedy_is_named(vault, monkeypatch):
    monkeypatch.setattr(semantic, "find_spec", lambda name: None)
    with pytest.raises(GeodeError, match=r"\[semantic\]"):
        geode("memory", "semantic", "on")
    assert geode("memory", "semantic").data == {"semantic": False}
    put(vault.settings.path, "[memory]\nsemantic = true\n")
    geode("memory", "add", "부산 선호")
    reply = geode("memory", "search", "부산")
    assert len(reply.data) == 1 and "[semantic]" in reply.warnings[0]


@pytest.mark.skipif(not HAS_EXTRA, reason="needs the semantic extra")
def test_a_download_shows_a_bar_and_a_failure_leaves_it_off(vault, monkeypatch):
    def fails_halfway(*_, tqdm_class, **__):
        with tqdm_class(total=400_000_000, desc="model") as bar:
            bar.update(200_000_000)
        raise ConnectionError("the line dropped")

    monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", lambda *_: None)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", fails_halfway)
    lines = []
    with pytest.raises(GeodeError, match="the line dropped"):
        execute(Run(progress=lines.append), ["memory", "semantic", "on"])
    assert lines == [f"Downloading the model {'█' * 10}{'░' * 10} 200/400 MB"]
    assert not vault.settings.load().memory.semantic


@pytest.mark.skipif(not HAS_EXTRA or os.environ.get("GEODE_TEST_MODEL") != "1", reason="set GEODE_TEST_MODEL=1")
def test_the_real_model_searches_across_languages_and_forgets(vault, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(MODEL_CACHE))
    for text in MEMORIES:
        geode("memory", "add", text)
    assert geode("memory", "search", QUERIES[0]).data == []
    geode("memory", "semantic", "on")
    found = [[hit["text"] for hit in geode("memory", "search", query).data] for query in QUERIES]
    ranks = sorted(hits.index(text) + 1 for hits, text in zip(found, MEMORIES, strict=True))
    # It is a small model, which misses two of these six: 희망 연봉 and the city.
    assert ranks[:4] == [1] * 4
    (vector,) = vault.memories.vectors(MEMORIES[:1]).values()
    geode("memory", "forget", "M001")
    assert vector not in vault.memories.vectors_path.read_bytes()
    assert len(vault.memories.vectors(MEMORIES)) == 5
    geode("memory", "semantic", "off")
    assert not vault.memories.vectors_path.exists()
