"""``eduboard teach`` on loopback, for tests and benchmarks."""

import re
from contextlib import contextmanager

from browser.servers import serving, wait_until

from eduboard.live.folder import ClassFolder


@contextmanager
def teaching(home, *options, port=None):
    """The server, with ``links`` (the teacher's, then the pupils') and ``classes``."""
    with serving(home, "eduboard", "teach", "--no-browser", "--folder=classes", *options, port=port) as server:
        wait_until(lambda: "Stop it" in server.log, "the links")
        server.links, server.classes = re.findall(r"http://\S+", server.log), ClassFolder(server.folder / "classes")
        yield server
