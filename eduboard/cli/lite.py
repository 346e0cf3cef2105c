"""``eduboard lite``"""

from __future__ import annotations

import importlib.util
import json
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

import click

from eduboard.cli import wheels
from eduboard.core.errors import EduboardError
from eduboard.export.notebooks import copies
from eduboard.lessons.course import notebook_name

# What Pyodide's own distribution lacks. Taken from this installation, the widgets match the site's extensions.
BUNDLED = (
    "eduboard",
    "anywidget",
    "psygnal",
    "babel",
    "beautifulsoup4",
    "soupsieve",
    "chardet",
    "comm",
    "ipycanvas",
    "ipywidgets",
    "jupyterlab_widgets",
    "markdown_it_py",
    "mdurl",
    "openpyxl",
    "et_xmlfile",
    "safer",
    "segno",
)
MARKER_FILE = "eduboard-site.txt"


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default="eduboard-site")
@click.option("--pyodide", help="A Pyodide release (.tar.bz2) to put into the site, so that it needs no internet.")
def command(folder: Path, pyodide: str | None) -> None:
    """Build the lessons as a static JupyterLite site, in FOLDER."""
    if not all(map(importlib.util.find_spec, ("jupyterlite_core", "jupyterlite_pyodide_kernel", "wheel"))):
        raise EduboardError('JupyterLite is not installed. In eduboard\'s checkout, run: pip install ".[lite]"')
    if folder.exists() and any(folder.iterdir()) and not (folder / MARKER_FILE).is_file():
        raise EduboardError("{folder} already holds other files. Choose a new or empty folder.", folder=str(folder))
    if pyodide and not (pyodide.endswith(".tar.bz2") and Path(pyodide).is_file()):
        raise EduboardError("--pyodide must be a .tar.bz2 file on this computer, not {name}.", name=pyodide)
    click.echo("Building the site…")
    with tempfile.TemporaryDirectory(prefix="eduboard-") as scratch:
        site = _build(Path(scratch), [f"--pyodide={Path(pyodide).resolve()}"] if pyodide else [])
        (site / MARKER_FILE).write_text("`eduboard lite` built this folder, and may write over it.\n")
        shutil.copytree(site, folder, dirs_exist_ok=True)
    click.echo(
        f"Put {folder} on any web host, or try it with\n"
        f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"\n'
        f"and open http://127.0.0.1:8000/lab/index.html?path={notebook_name(0, 'en')}"
    )


def _build(scratch: Path, arguments: list[str]) -> Path:
    # JupyterLite takes notebooks from files/ and wheels from pypi/.
    copies.copy_to(scratch / "files")
    for path in (scratch / "files").rglob("*.ipynb"):
        path.write_text(for_the_browser(path.read_text(encoding="utf-8")), encoding="utf-8")
    (scratch / "pypi").mkdir()
    for name in BUNDLED:
        wheels.repack(name, scratch / "pypi")
    kernel = {"@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}}
    settings = {"appName": "eduboard", "litePluginSettings": kernel}
    (scratch / "jupyter-lite.json").write_text(
        json.dumps({"jupyter-lite-schema-version": 0, "jupyter-config-data": settings})
    )
    build = ["build", "--output-dir=site", "--apps=lab", "--no-sourcemaps", *arguments]
    ran = subprocess.run(
        [sys.executable, "-m", "jupyterlite_core", *build],
        cwd=scratch,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if ran.returncode:
        raise EduboardError("JupyterLite could not build the site: {cause}", cause=(ran.stdout + ran.stderr)[-1500:])
    return scratch / "site"


def for_the_browser(notebook_text: str) -> str:
    """The same notebook, but that its first code cell loads eduboard from the site."""
    notebook = json.loads(notebook_text)
    notebook["metadata"]["kernelspec"] = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell["source"] = f"%pip install -q eduboard=={metadata.version('eduboard')}\n" + "".join(cell["source"])
            break
    return json.dumps(notebook, ensure_ascii=False, indent=1)
