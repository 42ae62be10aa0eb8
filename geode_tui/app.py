"""Opens the dashboard."""

from tempfile import TemporaryDirectory

from geode_tui.vault.vault import Vault
from geode_tui.widgets.shell.app import GeodeApp

__all__ = ["GeodeApp", "open_dashboard", "open_demo"]


def open_dashboard(vault: Vault) -> int:
    app = GeodeApp(vault)
    app.run()
    return app.return_code or 0


def open_demo() -> int:
    from geode_tui.workflow.demo import fill_demo

    with TemporaryDirectory(prefix="geode-demo-") as home:
        return open_dashboard(fill_demo(Vault(home)))
