from tests.vault.conftest import filled, vault  # noqa: F401
