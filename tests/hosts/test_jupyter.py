"""What a widget is told in a notebook, and under Voilà."""

import os
import sys
from types import SimpleNamespace

import pytest

from eduboard.hosts.jupyter import context


@pytest.fixture
def jupyter(monkeypatch, tmp_path):
    """The surroundings of a notebook's kernel in JupyterLab."""
    for name in ("JUPYTERHUB_USER", "EDUBOARD_AUTOSAVE", "SERVER_SOFTWARE", "VOILA_REQUEST_URL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("JPY_SESSION_NAME", "/home/lesson.ipynb")
    monkeypatch.setenv("JPY_PARENT_PID", "7")
    (tmp_path / "jpserver-7.json").touch()
    monkeypatch.setitem(sys.modules, "ipykernel", SimpleNamespace(get_connection_file=lambda: tmp_path / "k.json"))
    monkeypatch.setitem(sys.modules, "ipykernel.kernelapp", SimpleNamespace())
    assert context().work_folder == tmp_path / "eduboard-autosave"
    return monkeypatch


@pytest.mark.parametrize(
    "setting",
    [
        ("SERVER_SOFTWARE", "voila/0.5.13"),
        ("VOILA_REQUEST_URL", "http://localhost/"),
        ("JPY_SESSION_NAME", ""),
        ("JPY_SESSION_NAME", "/home/Console 1"),
    ],
)
def test_the_disk_is_not_used_where_the_pupil_is_not_certain(jupyter, setting):
    jupyter.setenv(*setting)
    assert (context().visitor, context().work_folder) == ("", None)


def test_nothing_is_kept_when_autosave_is_off(jupyter):
    jupyter.setenv("EDUBOARD_AUTOSAVE", "off")
    assert not context().keeps_work


def test_plain_python_uses_no_disk_even_when_started_from_a_notebook(jupyter):
    jupyter.delitem(sys.modules, "ipykernel.kernelapp")
    assert context().work_folder is None


@pytest.mark.parametrize(("before", "after", "same"), [("", "", False), ("ada", "ada", True), ("ada", "ben", False)])
def test_only_a_hub_knows_its_pupil_again_on_a_new_server(jupyter, tmp_path, before, after, same):
    jupyter.setenv("JUPYTERHUB_USER", before)
    visitor = context().visitor
    os.utime(tmp_path / "jpserver-7.json", (1, 1))
    jupyter.setenv("JUPYTERHUB_USER", after)
    assert (context().visitor == visitor) == same
