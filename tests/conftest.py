import logging

import pytest


@pytest.fixture(autouse=True)
def callback_errors():
    """Widgets catch what callbacks raise, so pytest would not see it. A test that expects one clears this list."""
    errors = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = errors.append
    log = logging.getLogger("eduboard")
    log.addHandler(handler)
    yield errors
    log.removeHandler(handler)
    assert not errors, "\n".join(map(logging.Formatter().format, errors))
