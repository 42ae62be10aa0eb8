"""Sample vaults are filled once for each language and day, and copied from then on."""

import shutil
from functools import cache, wraps
from tempfile import TemporaryDirectory

from geode_tui.model.base import now
from geode_tui.strings import language
from geode_tui.vault.vault import Vault


def built_once(fill):
    """Makes `fill(vault, *arguments)` a function of the arguments and a `home`, which gives the filled vault."""

    @cache
    def original(_language, _day, *arguments, **options):
        folder = TemporaryDirectory(prefix="geode-tests-")
        fill(Vault(folder.name), *arguments, **options)
        return folder

    @wraps(fill)
    def copy(*arguments, home=None, **options):
        shutil.copytree(
            original(language(), now().date(), *arguments, **options).name, Vault(home).home, dirs_exist_ok=True
        )
        return Vault(home)

    return copy
