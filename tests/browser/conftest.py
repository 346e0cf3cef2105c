import os
from contextlib import ExitStack

import pytest
from browser import harness, servers


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
    # Last, since Playwright leaves an event loop running, on which a widget's jobs would wait for ever.
    items.sort(key=lambda item: "browser" in item.fixturenames)


@pytest.fixture(scope="session")
def browser():
    if harness.CHROMIUM is None:
        advice = "The browser tests need Chromium on PATH: sudo apt install chromium fonts-noto-cjk"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(advice)
    with harness.chromium() as running:
        yield running


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with servers.jupyterlab(tmp_path_factory.mktemp("jupyter")) as running:
        yield running


@pytest.fixture
def notebook(browser, server):
    """Opens and runs a notebook of the given cells. Afterwards any error on its page fails the test."""
    with ExitStack() as tabs:
        yield lambda *cells, **options: tabs.enter_context(harness.open_notebook(browser, server, *cells, **options))
