"""Broken files outside the applications: cheap enough to look for that the app shows them at all times."""

from collections.abc import Callable

from geode_tui.errors import GeodeError
from geode_tui.vault.vault import Vault


def shared_problems(vault: Vault) -> list[GeodeError]:
    problems: list[GeodeError] = []
    for read in (vault.career.load, vault.profile.load, vault.settings.load, vault.proposals.all):
        try_reading(read, problems)
    vault.cards.shared(problems)
    return problems


def try_reading(read: Callable[[], object], problems: list[GeodeError]) -> None:
    try:
        read()
    except GeodeError as error:
        problems.append(error)
