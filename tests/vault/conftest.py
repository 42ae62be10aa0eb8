import pytest

from geode_tui.vault.vault import Vault
from tests.vault.sample import small_vault


@pytest.fixture
def vault():
    return Vault()


@pytest.fixture
def filled():
    return small_vault()
