import os

import pytest

from geode_tui.vault.vault import Vault
from tests.vault.sample import small_vault


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def vault():
    return Vault()


@pytest.fixture
def filled():
    return small_vault()
