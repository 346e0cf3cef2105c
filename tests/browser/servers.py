"""Servers for tests and benchmarks: on loopback, with a token, and apart from the user's own Jupyter folders."""

import json
import os
import re
import secrets
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

PATIENCE = 120  # Seconds. Only a failure waits this long.


def wait_until(look, what, patience=PATIENCE):
    """The first true value of ``look()``."""
    deadline = time.monotonic() + patience
    while not (seen := look()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}."
        time.sleep(0.05)
    return seen


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def private_environment(home):
    folders = {
        "HOME": "user",
        "XDG_DATA_HOME": "user/.local/share",
        "IPYTHONDIR": "ipython",
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
    }
    for name in folders.values():
        (home / name).mkdir(parents=True, exist_ok=True)
    # The test's Jupyter asks the internet for no news, updates or extensions.
    config = {
        "ServerApp": {"allow_root": True, "jpserver_extensions": {"jupyter_lsp": False}},
        "LabApp": {
            "expose_app_in_browser": True,
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
        "JupyterNotebookApp": {"expose_app_in_browser": True},
    }
    (home / "config" / "jupyter_config.json").write_text(json.dumps(config))
    return {**os.environ, **{variable: str(home / name) for variable, name in folders.items()}}


@dataclass
class Server:
    process: subprocess.Popen
    home: Path
    port: int
    token: str

    @property
    def folder(self):
        """Where the server was started: its notebooks, and the working folder of their kernels."""
        return self.home / "work"

    @property
    def log(self):
        return (self.home / "log").read_text(errors="replace")

    def url(self, path=""):
        return f"http://127.0.0.1:{self.port}/{path}"

    def link(self, query=""):
        return self.url(f"?token={self.token}&{query}".removesuffix("&"))

    def printed_links(self):
        """The teacher's, then the pupils'."""
        wait_until(lambda: "Ctrl+C" in self.log, "the links")
        return re.findall(r"http://\S+", self.log)

    def processes(self):
        """All that the server has started: kernels, ready or in use, and on Linux the one that they are copies of."""
        return psutil.Process(self.process.pid).children(recursive=True)

    def kernels(self):
        """Of eduboard's own server, ready or in use."""
        ours = []
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                command = " ".join(process.cmdline())
                if "spawn_main" in command or ("forkserver" in command and process.ppid() != self.process.pid):
                    ours.append(process)
        return ours

    def api(self, method, path, body=None):
        request = urllib.request.Request(
            self.url(f"api/{path}"),
            data=None if body is None else json.dumps(body).encode(),
            headers={"Authorization": f"token {self.token}"},
            method=method,
        )
        with DIRECT.open(request, timeout=PATIENCE) as answer:
            return json.loads(answer.read() or "null")


DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@contextmanager
def serving(home, *arguments, port=None, token=None):
    """Run ``python -m ARGUMENTS --port=PORT`` until the block ends. The token is in JUPYTER_TOKEN."""
    port, token = port or free_port(), token or secrets.token_hex(24)
    (home / "work").mkdir(parents=True, exist_ok=True)
    with (home / "log").open("w") as log:
        process = subprocess.Popen(
            [sys.executable, "-u", "-m", *arguments, f"--port={port}"],
            cwd=home / "work",
            env={**private_environment(home), "JUPYTER_TOKEN": token},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=subprocess.STDOUT,
        )
    server = Server(process, home, port, token)
    try:
        wait_until(lambda: process.poll() is not None or listens(port), "the server")
        assert process.poll() is None, server.log
        yield server
    finally:
        stop(process)


def jupyterlab(home, port=None):
    return serving(home, "jupyterlab", "--no-browser", "--ip=127.0.0.1", "--port-retries=0", port=port)


def stop(process):
    if process.poll() is not None:
        return
    children = psutil.Process(process.pid).children(recursive=True)
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(20)
    process.kill()
    process.wait()
    for child in children:
        with suppress(psutil.NoSuchProcess):
            child.kill()
