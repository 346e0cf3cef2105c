"""``eduboard teach``, up to the point where it serves."""

import re
from contextlib import closing

import pytest
from click.testing import CliRunner

from eduboard.cli import adapters, main, serving
from eduboard.hosts import server
from eduboard.lessons import course
from eduboard.live import assignment
from eduboard.live.folder import ClassFolder
from eduboard.live.network import Address


@pytest.fixture
def teach(tmp_path, monkeypatch):
    def serve(network, port, doors, most_pages, announce, lessons, warm, classes_folder):
        announce([f"http://{network.chosen().host}:{port or 8866}/?token={door.token}" for door in doors])

    monkeypatch.setattr(server, "serve", serve)
    return lambda *options: CliRunner().invoke(main, ["teach", "--no-browser", f"--folder={tmp_path}", *options])


def links(result):
    assert result.exit_code == 0, result.output
    return re.findall(r"http://\S+", result.output)


def test_the_links_stay_the_same_until_new_ones_are_asked_for(teach):
    teachers, pupils = first = links(teach("--port=9123", "--lang=zh-TW"))
    assert re.fullmatch(r"http://127\.0\.0\.1:9123/\?token=[0-9a-f]{32}&lang=zh-TW", teachers)
    assert teachers != pupils
    assert links(teach("--lang=zh-TW")) == first
    assert not {link.partition("?")[2] for link in first} & {
        link.partition("?")[2] for link in links(teach("--lang=zh-TW", "--new-links"))
    }


def test_it_says_when_a_lesson_that_the_class_has_had_starts_afresh(teach):
    starts = (["--lesson=2"], ["--lesson=2", "--short"], ["--lesson=3"], ["--lesson=2"], ["--lesson=2"])
    assert ["afresh" in teach(*options).output for options in starts] == [False, False, False, True, False]


def test_it_speaks_the_teachers_language(teach, tmp_path):
    printed = teach("--lang=zh-TW", "--lesson=2").output
    assert "第 2 課：找出危險" in printed
    assert not re.search("[a-z]{2} [a-z]{2}", printed.replace(str(tmp_path), ""))


def test_a_teachers_own_lesson_stays_with_the_class_when_its_file_has_gone(teach, tmp_path):
    own = tmp_path / "mine.md"
    own.write_text(course.FILES[2].read_text(encoding="utf-8").replace("# Spot the danger", "# Mine"), encoding="utf-8")
    links(teach(f"--lesson={own}", "--short"))
    own.unlink()
    links(teach())
    with closing(ClassFolder(tmp_path).current()) as file:
        form = assignment.current(file, "en").form
    assert (form.title, len(form.steps)) == ("Mine", len(course.built_in(2).short().steps))


@pytest.mark.parametrize(("option", "cause"), [("--lesson=77", "from 0 to 9"), ("--short", "need a lesson")])
def test_a_wrong_choice_is_refused_before_anything_is_kept(teach, tmp_path, option, cause):
    assert cause in teach(option).output
    assert not list(tmp_path.iterdir())


def test_the_same_command_after_a_crash_leaves_the_class_at_what_it_was_doing(teach, tmp_path):
    links(teach("--lesson=4"))
    with closing(ClassFolder(tmp_path).current()) as file:
        assignment.set_free_play(file, "forest", True)
    assert "Free play: Forest Guardian" in teach("--lesson=4").output
    assert "Lesson 5: " in teach("--lesson=5").output


def test_a_second_start_on_the_folder_leads_to_the_first_and_changes_nothing(teach, tmp_path):
    first = links(teach("--lesson=4", "--port=9123"))
    with (folder := ClassFolder(tmp_path)).claimed():
        second = teach("--lesson=5", "--port=9124", "--new-links")
    assert (links(second), "already running" in second.output) == (first, True)
    with closing(folder.current()) as file:
        assert (assignment.current(file, "en").form.number, folder.keys().port) == (4, 9123)


def test_a_later_start_and_a_second_one_print_the_address_that_the_teacher_chose(teach, tmp_path, monkeypatch):
    own = [Address("10.0.0.7", "Wi-Fi"), Address("10.9.0.7", "Ethernet")]
    monkeypatch.setattr(adapters, "own_addresses", lambda: own)
    assert "//10.0.0.7:" in links(teach("--room"))[1]
    serving.network_for(True, None, tmp_path).choose(own[1])
    with ClassFolder(tmp_path).claimed():
        assert "//10.9.0.7:" in links(teach())[1]
    assert "//10.9.0.7:" in links(teach("--room"))[1]
    assert "//127.0.0.1:" in links(teach())[1]


def test_a_damaged_class_is_named_and_the_server_starts_all_the_same(teach, tmp_path):
    first = links(teach())
    (path,) = tmp_path.glob("*.sqlite")
    path.write_bytes(b"damaged" * 1000)
    again = teach("--lesson=2")
    assert (links(again), f"{path.name} cannot be used" in again.output) == (first, True)
    assert path.read_bytes() == b"damaged" * 1000
