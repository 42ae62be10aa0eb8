"""What the dashboard shows, read from the vault at one moment."""

from dataclasses import dataclass, field, replace
from typing import Self

from geode_tui.errors import GeodeError
from geode_tui.model.application import Application
from geode_tui.model.base import now
from geode_tui.model.settings import Settings
from geode_tui.vault.applications import Listing
from geode_tui.vault.files import BrokenFileError
from geode_tui.vault.vault import Vault
from geode_tui.workflow.checking.progress import Progress
from geode_tui.workflow.dashboard.next_step import NextStep, next_step
from geode_tui.workflow.dashboard.overview import Overview
from geode_tui.workflow.upkeep.broken_files import shared_problems


@dataclass(frozen=True)
class VaultSnapshot:
    vault: Vault
    stamp: int
    settings: Settings
    listing: Listing
    progress: Progress
    problems: list[GeodeError]
    complete: bool = False
    """False for the first frame, when only the rows in sight are worth working out."""
    application_stamps: dict[str, int] = field(default_factory=dict)

    @classmethod
    def load(cls, vault: Vault) -> Self:
        # The stamp comes first, so that an edit made during the reading is noticed afterwards.
        stamp, listing = vault.stamp(), vault.applications.listing()
        try:
            settings = vault.settings.load()
        except GeodeError:
            settings = Settings()
        return cls(vault, stamp, settings, listing, Progress(vault), shared_problems(vault) + listing.problems)

    def completed(self) -> Self:
        """With every application's progress worked out. Slow on a cold index, so call it in a thread."""
        stamps = {found.id: self.vault.application_stamp(found.id) for found in self.listing.attached}
        for application in self.listing.attached:
            self.progress.of(application)
        self.progress.save()
        return replace(self, complete=True, application_stamps=stamps)

    def refreshed(self, application_ids: list[str]) -> "VaultSnapshot":
        """This very snapshot if neither the shared files nor these applications have changed on disk."""
        vault = self.vault
        if vault.stamp() != self.stamp:
            return VaultSnapshot.load(vault).completed()
        stamps = {key: vault.application_stamp(key) for key in application_ids if key in self.application_stamps}
        changed = {key for key, stamp in stamps.items() if stamp != self.application_stamps[key]}
        if not changed:
            return self
        # Autosave lands here every second, so only what changed is read again.
        broken: list[BrokenFileError] = []
        for key in changed:
            filed = vault.applications.folders.read(key, broken)
            if filed is None or filed.application != self.application(key) or broken or self.listing.problems:
                return VaultSnapshot.load(vault).completed()
            self.progress.forget(key)
            self.progress.of(filed.application)
        return replace(self, application_stamps=self.application_stamps | stamps)

    def application(self, application_id: str) -> Application | None:
        everything = self.listing.attached + self.listing.detached
        return next((found for found in everything if found.id == application_id), None)

    def overview(self, application: Application) -> Overview:
        return Overview(application, self.progress.of(application), now())

    def next_step(self, focus: str = "") -> NextStep:
        return next_step(self.vault, self.progress, self.listing.attached, focus, quick=self.settings.quick_mode)
