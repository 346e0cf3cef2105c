import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest
from browser import harness, servers, stand


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser():
    harness.require(harness.CHROMIUM, "Chromium", "chromium")
    # The shell draws pages with the same engine, and spares the work of the windows round them.
    with harness.chromium(shutil.which("chromium-headless-shell") or harness.CHROMIUM) as running:
        yield running


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with servers.jupyterlab(tmp_path_factory.mktemp("jupyter")) as running:
        yield running


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of ``eduboard site``, built once for all of pytest's workers. Tests must not change it."""
    import fcntl

    harness.require(shutil.which("npm"), "Node.js and npm", "nodejs npm")
    home = tmp_path_factory.getbasetemp()
    home = home.parent if "PYTEST_XDIST_WORKER" in os.environ else home
    with (home / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (home / "site" / "index.html").exists():
            subprocess.run([sys.executable, "-m", "eduboard", "site", home / "site"], check=True)
    return home / "site"


@pytest.fixture
def notebook(browser, server):
    """Opens and runs a notebook of the given cells. Afterwards any error on its page fails the test."""
    # One server offers its work to every notebook.
    shutil.rmtree(server.home / "runtime" / "eduboard-autosave", ignore_errors=True)
    with ExitStack() as tabs:
        yield lambda *cells, **options: tabs.enter_context(harness.open_notebook(browser, server, *cells, **options))


@pytest.fixture(scope="session")
def lab_stand(browser, server):
    with stand.Stand(browser, server, touch=True, viewport=stand.WINDOW) as tab:
        tab.open(stand.CELL)
        yield tab


@pytest.fixture(scope="session")
def voila_stand(browser, server):
    with stand.Stand(browser, server, touch=True, viewport=stand.WINDOW) as tab:
        tab.open_in_voila(stand.CELL)
        yield tab


@pytest.fixture
def tab(lab_stand):
    """A cell in JupyterLab that tests share."""
    yield from lab_stand.borrowed()


@pytest.fixture
def app(voila_stand):
    """A page in Voilà that tests share."""
    yield from voila_stand.borrowed()
