"""Install the committed project outside the checkout, from a wheel and from a git URL, and run it there."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
OPEN_THE_DEMO = """
import asyncio
from geode_tui.app import GeodeApp
from geode_tui.vault.vault import Vault
from geode_tui.workflow.demo import fill_demo

async def main():
    async with GeodeApp(fill_demo(Vault("demo"))).run_test(size=(120, 40)) as pilot:
        await pilot.pause(1)
        assert "Larkfield" in pilot.app.export_screenshot()

asyncio.run(main())
"""


def run(*command: str | Path, folder: Path, expect: int = 0) -> str:
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if done.returncode != expect:
        sys.exit(f"{command} exited {done.returncode}:\n{done.stdout}")
    return done.stdout


def require_every_file(wheel: Path) -> None:
    tracked = run("git", "ls-files", "geode_tui", "widgets", "styles", folder=ROOT).splitlines()
    files = [name for name in tracked if not (ROOT / name).is_dir()]
    wanted = {name if name.startswith("geode_tui/") else f"geode_tui/{name}" for name in files}
    packed = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    if wanted != packed:
        sys.exit(f"The wheel and the source differ in: {sorted(wanted ^ packed)}")


def require_it_runs(folder: Path, home: str) -> None:
    (folder / home).mkdir()
    python, geode = folder / "venv/bin/python", folder / "venv/bin/geode-tui"
    run(python, "-c", OPEN_THE_DEMO, folder=folder / home)
    run(geode, "--home", "demo", "export", "A001/Q1", folder=folder / home)
    verdict = run(geode, "--home", "demo", "check-draft", "A002/Q1", "--json", folder=folder / home, expect=1)
    if "90%" not in [finding["quote"] for finding in json.loads(verdict)["findings"]]:
        sys.exit(f"The invented number was not found: {verdict}")


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        pip = folder / "venv/bin/pip"
        run("git", "clone", "-q", ROOT, "source", folder=folder)
        run(sys.executable, "-m", "build", "--wheel", "--outdir", "dist", "source", folder=folder)
        (wheel,) = (folder / "dist").glob("*.whl")
        require_every_file(wheel)
        run(sys.executable, "-m", "venv", "venv", folder=folder)
        run(pip, "install", "-q", wheel, folder=folder)
        require_it_runs(folder, "from-wheel")
        run(pip, "uninstall", "-qy", "geode-tui", folder=folder)
        run(pip, "install", "-q", f"git+{ROOT.as_uri()}", folder=folder)
        require_it_runs(folder, "from-git")
    print("It installs and runs from a wheel and from a git URL.")


if __name__ == "__main__":
    main()
