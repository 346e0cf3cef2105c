"""The app's server, on loopback, as a client without JavaScript meets it."""

import gzip
import http.client
import json
import os
import re
import socket
import sys
import urllib.request
import uuid
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote

import psutil
import pytest
import websocket
from browser.servers import PATIENCE, free_port, listens, serving, wait_until
from hosts.two_doors import MOST_PAGES, PUPILS_TOKEN, TEACHERS_TOKEN
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1

from eduboard import links
from eduboard.hosts.server import tries
from eduboard.hosts.server.markup import OLD_LINK
from eduboard.i18n.words import Words


class Browser:
    def __init__(self, server):
        self.server, self._jar = server, urllib.request.HTTPCookieProcessor()
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), self._jar)

    def fetch(self, path, data=None, **headers):
        try:
            with self._opener.open(urllib.request.Request(self.server.url(path), data, headers), None, PATIENCE) as got:
                self.address = got.url
                return got.status, got.read()
        except HTTPError as refusal:
            return refusal.code, refusal.read()

    def open(self, token=PUPILS_TOKEN, query=""):
        status, html = self.fetch(f"?token={token}&{query}")
        assert status == 200, html.decode()
        return Page(self, token, html.decode())

    def connect(self, kernel, token):
        address = self.server.url(f"api/kernels/{kernel}/channels?token={token}").replace("http", "ws", 1)
        cookie = "; ".join(f"{each.name}={each.value}" for each in self._jar.cookiejar)
        options = {"cookie": cookie, "subprotocols": ["v1.kernel.websocket.jupyter.org"], "http_no_proxy": ["*"]}
        return websocket.create_connection(address, PATIENCE, **options)


class Page:
    def __init__(self, browser, token, html):
        self.browser, self.token, self.html = browser, token, html
        self.kernel = re.search(r'"kernelId": "(\w+)"', html)[1]
        self.widget = re.search(r'"model_id": "(\w+)"', html)[1]
        self.socket = browser.connect(self.kernel, token)
        self.told = json.loads(self.text())

    def ask(self, kind, **content):
        """The content of each answer."""
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "test"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        self.socket.send_binary(serialize_msg_to_ws_v1(message, "shell", lambda part: json.dumps(part).encode()))
        answers = []
        while {"execution_state": "idle"} not in answers:
            answers.append(json.loads(deserialize_msg_from_ws_v1(self.socket.recv())[1][3]))
        return answers[1:-1]

    def state(self):
        return self.ask("comm_msg", comm_id=self.widget, data={"method": "request_state"})[-1]["data"]["state"]

    def text(self):
        return self.state()["value"]

    def wakes(self):
        return self.state()["placeholder"]

    def status(self):
        status, body = self.browser.fetch(f"api/kernels/{self.kernel}?token={self.token}")
        return json.loads(body) if status == 200 else status

    def drop(self):
        self.socket.shutdown()
        wait_until(lambda: self.status()["missed"], "the server to notice")

    def close(self):
        assert self.browser.fetch(f"voila/api/shutdown/{self.kernel}?token={self.token}", b"")[0] == 204
        self.socket.shutdown()


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def two_doors(home, *options, port=None):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(__file__).parent.parent), prepend=os.pathsep)
        with serving(home, "hosts.two_doors", *options, port=port) as running:
            yield running
    assert "Traceback" not in running.log


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with two_doors(tmp_path_factory.mktemp("doors")) as running:
        yield running


def test_the_token_chooses_the_door_and_a_kernel_learns_only_the_last_doors(school):
    browser = Browser(school)
    with closing(browser.open(TEACHERS_TOKEN, "a=1")) as teachers, closing(browser.open(query="b=%26")) as pupils:
        assert [(page.told["door"], page.told["query"]) for page in (teachers, pupils)] == [
            ("teacher", "a=1"),
            ("pupil", "b=%26"),
        ]
        printed = [school.url(f"?token={token}") for token in (TEACHERS_TOKEN, PUPILS_TOKEN)]
        assert school.log.split()[:2] == printed
        assert pupils.told["address"] == printed[1]
        assert not {"QUERY_STRING", "SERVER_SOFTWARE"} & pupils.told.keys()
        for secret in (TEACHERS_TOKEN, school.token):
            assert secret not in pupils.html + pupils.text() + teachers.text()
    assert Browser(school).fetch("")[0] == 403


def test_nobody_reaches_a_page_of_another_door_or_another_visitor(school):
    teacher, ada, ben = (Browser(school) for _ in range(3))
    with closing(teacher.open(TEACHERS_TOKEN)) as teachers, closing(ada.open()) as adas, closing(ben.open()):
        for browser, token, page in (
            (ben, PUPILS_TOKEN, teachers),
            (teacher, PUPILS_TOKEN, teachers),
            (ben, PUPILS_TOKEN, adas),
            (teacher, TEACHERS_TOKEN, adas),
            (Browser(school), PUPILS_TOKEN, adas),
        ):
            assert browser.fetch(f"api/kernels/{page.kernel}?token={token}")[0] == 404
            assert browser.fetch(f"voila/api/shutdown/{page.kernel}?token={token}", b"")[0] == 404
            with pytest.raises(websocket.WebSocketBadStatusException, match="404"):
                browser.connect(page.kernel, token)
            with closing(browser.open(token, f"back={page.kernel}")) as other:
                assert other.told["pid"] != page.told["pid"]
            assert json.loads(page.text()) == page.told


def test_a_visitor_reads_no_file_and_lists_no_kernel(school):
    (school.folder / "marks.svg").write_text("<svg/>")
    with closing(Browser(school).open()) as page:
        root = re.search(r"assets/\w+", page.html)[0]
        for path in ("marks.svg", "voila/files/marks.svg", "api/contents", "api/kernels", "api/sessions", "login"):
            assert page.browser.fetch(f"{path}?token={PUPILS_TOKEN}")[0] == 403, path
        assert page.browser.fetch(f"{root}/voila/%2e%2e/page.html")[0] == 404


def test_a_visitor_runs_no_code_and_a_damaged_message_harms_nothing(school):
    with closing(Browser(school).open()) as page:
        trace = school.folder / "code-was-run"
        assert page.ask("execute_request", code=f"open({str(trace)!r}, 'w')", silent=False) == []
        for damaged in (b"", b"\xff" * 64, b"\x00" * 8):
            page.socket.send_binary(damaged)
        page.socket.send("text")
        assert page.ask("comm_msg") == []
        assert page.widget in page.ask("comm_info_request", target_name="jupyter.widget")[0]["comms"]
        assert not trace.exists()


def test_an_old_link_says_so_in_each_language_with_its_own_first(school):
    status, html = Browser(school).fetch("?token=yesterdays&lang=zh-TW")
    assert status == 403
    assert re.findall("<p[^>]*>(.*?)</p>", html.decode()) == [Words("zh-TW")(OLD_LINK), OLD_LINK]


def test_the_teachers_token_leaves_the_address_and_only_that_browser_gets_the_page(school):
    teacher, pupil = Browser(school), Browser(school)
    with closing(teacher.open(TEACHERS_TOKEN, "lang=zh-TW")), closing(pupil.open()):
        assert teacher.address == school.url("teacher?lang=zh-TW")
        status, html = teacher.fetch("teacher?tab=unit")
        with closing(Page(teacher, TEACHERS_TOKEN, html.decode())) as reloaded:
            assert (reloaded.told["door"], reloaded.told["query"]) == ("teacher", "tab=unit")
        for path in ("teacher", f"teacher?token={PUPILS_TOKEN}"):
            status, html = pupil.fetch(path)
            assert (status, b"kernelId" in html) == (403, False)


def test_the_app_prints_two_links_and_a_browser_that_has_been_in_needs_no_token(tmp_path):
    with serving(tmp_path, "eduboard", "app", "--no-browser") as app:
        teachers, pupils = app.printed_links()
        assert pupils == app.link() != teachers
        browser = Browser(app)
        assert browser.fetch("?lang=zh-TW")[0] == 403
        assert browser.fetch(f"?token={app.token}")[0] == 200
        status, html = browser.fetch("?lang=zh-TW")
        assert (status, b'<html lang="zh-TW">' in html, b"kernelId" in html) == (200, True, True)


def test_a_short_code_lets_a_pupil_in_until_there_have_been_too_many_wrong_tries(tmp_path):
    code = links.join_code(PUPILS_TOKEN)
    with two_doors(tmp_path) as school:
        status, html = Browser(school).fetch("")
        assert (status, b'<form action="/join">' in html, code.encode() in html) == (403, True, False)
        wide = quote("".join(chr(ord(letter) + 0xFEE0) for letter in code))
        for typed in (f"{code[:3].lower()}+{code[3:]}", wide):
            browser = Browser(school)
            assert browser.fetch(f"join?code={typed}&lang=zh-TW")[0] == 200
            assert browser.address == school.url(f"?token={PUPILS_TOKEN}&lang=zh-TW")
        wrong = [links.join_code(TEACHERS_TOKEN)] * tries.MOST_WRONG_FROM_ONE
        statuses = [Browser(school).fetch(f"join?code={each}")[0] for each in (*wrong, code)]
        assert statuses == [403] * tries.MOST_WRONG_FROM_ONE + [429]


def test_wrong_tries_are_limited_for_all_addresses_together_and_are_forgotten(monkeypatch):
    limit = tries.WrongTries()
    for number in range(tries.MOST_WRONG_FROM_ALL):
        assert not limit.are_too_many("another")
        limit.note(str(number))
    assert limit.are_too_many("another")
    monkeypatch.setattr(tries, "WITHIN_SECONDS", 0)
    assert not limit.are_too_many("1")


def test_a_page_that_rings_wakes_those_that_listen_to_its_topic_and_no_other(school):
    browser = Browser(school)
    with closing(browser.open(TEACHERS_TOKEN, "listen=a")) as one, closing(browser.open(query="listen=b")) as other:
        # Each is woken once as it starts to listen.
        wait_until(lambda: one.wakes() == other.wakes() == "1", "both to listen")
        Browser(school).open(query="ring=a").close()
        wait_until(lambda: one.wakes() == "2", "the news")
        assert other.wakes() == "1"
        assert psutil.Process(other.told["pid"]).nice() > psutil.Process(one.told["pid"]).nice()


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address.")
def test_each_address_answers_and_the_teacher_is_woken_by_the_first_other_device(tmp_path):
    def visit(at, source):
        with closing(http.client.HTTPConnection(at, port, PATIENCE, (source, 0))) as connection:
            connection.request("GET", "/")
            assert b'<form action="/join">' in connection.getresponse().read()
        return [path.name for path in Path(page.told["work_folder"]).parent.glob("arrivals/*")]

    port = free_port()
    with (
        socket.create_server(("127.0.0.3", port)),
        two_doors(tmp_path, "--hosts=127.0.0.1,127.0.0.2,127.0.0.3", port=port) as school,
        closing(Browser(school).open(TEACHERS_TOKEN, "listen=teacher")) as page,
    ):
        assert "127.0.0.3 cannot be used, so it is left out" in school.log
        assert re.findall(r"host='(.*?)'", page.told["network"]) == ["127.0.0.1", "127.0.0.2"]
        wait_until(lambda: page.wakes() == "1", "the page to listen")
        assert visit("127.0.0.2", "127.0.0.1") == []
        assert visit("127.0.0.2", "127.0.0.8") == visit("127.0.0.2", "127.0.0.9") == ["127.0.0.2"]
        assert page.wakes() == "2"


def test_scripts_are_compressed_for_a_browser_that_can_take_it(school):
    with closing(Browser(school).open()) as page:
        script = re.search(r'assets/[^"]+/voila\.js', page.html)[0]
        packed = page.browser.fetch(script, **{"Accept-Encoding": "gzip"})[1]
        assert gzip.decompress(packed) == page.browser.fetch(script)[1]


def test_a_full_room_keeps_out_pupils_but_not_the_teacher_until_a_tablet_sleeps(school):
    pages = [Browser(school).open() for _ in range(MOST_PAGES)]
    status, html = Browser(school).fetch(f"?token={PUPILS_TOKEN}")
    assert (status, b"Too many pages are open" in html) == (503, True)
    Browser(school).open(TEACHERS_TOKEN).close()
    (asleep := pages.pop()).drop()
    for page in [*pages, Browser(school).open()]:
        page.close()
    assert asleep.status() == 404


def test_a_reload_ends_its_old_kernel_and_no_other(school):
    browser = Browser(school)
    with closing(browser.open()) as other_tab:
        pids = []
        for _ in range(MOST_PAGES + 1):
            pids.append((page := browser.open()).told["pid"])
            page.drop()
        with closing(browser.open()):
            wait_until(lambda: all(map(has_ended, pids)), "the old kernels to end")
        assert json.loads(other_tab.text()) == other_tab.told


def test_a_page_that_has_missed_messages_gets_its_kernel_back_by_loading_again(school):
    (page := Browser(school).open()).drop()
    with pytest.raises(websocket.WebSocketBadStatusException, match="409"):
        page.browser.connect(page.kernel, page.token)
    with closing(page.browser.open(query=f"back={page.kernel}")) as again:
        assert again.told["pid"] == page.told["pid"]
        assert again.status()["missed"] is False


def test_a_kernel_that_fails_to_open_takes_no_place(school):
    for _ in range(MOST_PAGES + 1):
        status, html = Browser(school).fetch(f"?token={PUPILS_TOKEN}&fail")
        assert (status, b"could not start" in html) == (503, True)


def test_a_killed_server_leaves_no_kernel_and_the_next_knows_the_visitor(tmp_path):
    with two_doors(tmp_path, "--warm=1") as first:
        page = (browser := Browser(first)).open()
        wait_until(lambda: len(first.kernels()) == 2, "a spare kernel")
        started = [process.pid for process in first.processes()]
        first.process.kill()
        wait_until(lambda: all(map(has_ended, started)), "the kernels to end")
    # As on macOS and Windows.
    with two_doors(tmp_path, "--start=spawn", port=first.port) as second:
        assert page.status() == 404
        visitors = [each.open().told["visitor"] for each in (browser, Browser(second))]
        assert page.told["visitor"] == visitors[0] != visitors[1]


@pytest.mark.skipif(sys.platform == "win32", reason="There the server cannot be asked to stop.")
def test_a_server_stops_answering_before_it_ends_a_kernel(tmp_path):
    """A page whose kernel has ended loads again if the server answers, and would then find no server."""
    with two_doors(tmp_path) as school:
        page = Browser(school).open()
        school.process.terminate()
        wait_until(lambda: has_ended(page.told["pid"]), "the kernel to end")
        assert not listens(school.port)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere so many kernels take long to start.")
@pytest.mark.parametrize(("files", "fitting"), [("64,1024", 20), ("128,128", 13)])
def test_a_low_limit_on_open_files_is_raised_or_else_kept_to(tmp_path, files, fitting):
    with two_doors(tmp_path, f"--files={files}", "--most=20") as school:
        pages = [Browser(school).open() for _ in range(fitting)]
        assert Browser(school).fetch(f"?token={PUPILS_TOKEN}")[0] == 503
        assert json.loads(pages[0].text()) == pages[0].told
        assert ("only 13 pages" in school.log) == (fitting == 13)
