"""``eduboard teach`` on loopback, for tests and benchmarks."""

from contextlib import contextmanager

from browser.servers import serving

from eduboard.live.folder import ClassFolder


@contextmanager
def teaching(home, *options, port=None):
    """The server, with ``links`` (the teacher's, then the pupils') and ``classes``."""
    with serving(home, "eduboard", "teach", "--no-browser", "--folder=classes", *options, port=port) as server:
        server.links, server.classes = server.printed_links(), ClassFolder(server.folder / "classes")
        yield server
