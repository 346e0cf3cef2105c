"""What a pupil's page is sent, read from the messages themselves."""

import json
import re
from itertools import count

import comm
import pytest
from live.room import Room, found, match_of, shown, table_of
from table import sitter

import eduboard as eb
from eduboard.formats import records
from eduboard.game import Game
from eduboard.lessons import course
from eduboard.live import assignment, class_file, games, roster, visits, votes, works
from eduboard.live.shared_match import SharedMatch
from eduboard.widgets import controls
from eduboard.widgets.controls import Button


@pytest.fixture
def sent_to_amy(tmp_path, monkeypatch):
    """Amy's is the only page, so every widget message is hers. The others act through the file."""
    monkeypatch.setattr(class_file, "IN_SECONDS", 0)
    worlds, messages = count(), []

    class Recording(comm.DummyComm):
        def publish_msg(self, msg_type, data=None, metadata=None, buffers=None, **keys):
            if data:
                messages.append(
                    json.dumps([self.comm_id, data, [bytes(b).decode("latin-1") for b in buffers or ()]], default=str)
                )

    monkeypatch.setattr(comm, "create_comm", Recording)

    def run(story, *facts):
        monkeypatch.setattr(controls, "_NUMBERS", count(1))
        room, ids = Room(tmp_path / str(next(worlds))), {}
        messages.clear()
        story(room, *facts)
        text = re.sub("[0-9a-f]{32}", lambda id_: str(ids.setdefault(id_[0], len(ids))), "\n".join(messages))
        room.close()
        return text

    return run


def sit_with_ben(room, game):
    room.free_play(game.name)
    amy = room.join("Amy")
    room.press(amy, "Start a new table")
    visits.sign_in_as(room.file, "tablet of Ben", "Ben")
    room.file.run("UPDATE visits SET seen = 1e12, table_id = 1")
    games.deal(room.file, 1, assignment.current(room.file, "en").free_play, [1, 2], None)
    room.file.run("UPDATE games SET opening = ?", records.dumps(game))
    room.settle()
    table_of(amy).stage.board.hear({"width": 900, "height": 540, "density": 1})
    return amy


def ben_plays(room, *moves):
    for move in moves:
        match = SharedMatch(room.file, 1, roster.by_id(room.file, 2))
        match.go_on()
        assert match.submit("B", move, match.revision) is None
        room.settle()


def look_everywhere(room, amy):
    for _ in range(2):
        for button in found(table_of(amy), Button):
            if button.description != "Leave this table":
                button.click()
    viewer = table_of(amy).viewer
    viewer.go(next(point for point in viewer.line() if not viewer.match.why_no_move("A", point)))
    viewer.attempt(viewer.view().legal_moves()[0])
    assert "What if" in shown(amy)
    votes.start(room.file, "Which?", ["This", "That"], (1, games.last_step(room.file, 1)))
    room.settle()


def differing(one, other):
    return [(a[:300], b[:300]) for a, b in zip(one.splitlines(), other.splitlines(), strict=False) if a != b][:1]


def test_no_message_depends_on_another_hand_the_deck_or_the_seed(sent_to_amy):
    def story(room, own, hand, deck, seed):
        game = sitter.forest(own, their_hand=hand, deck=["rain"] * 4 + deck * 9, turn="B", phase="draw")
        amy = sit_with_ben(room, Game(game.engine, game.start.state, seed))
        ben_plays(room, f"plant {hand[0]}", f"grow {hand[1]} B1")
        assert match_of(amy).live.step == 3
        ben_plays(room, "end")
        room.move([amy])
        look_everywhere(room, amy)

    one = sent_to_amy(story, "rain", ["fire", "logger"], ["sun"], 123456)
    assert not differing(one, sent_to_amy(story, "rain", ["deer", "wilt"], ["poacher"], 654321))
    assert differing(one, sent_to_amy(story, "sun", ["fire", "logger"], ["sun"], 123456))
    assert "EDUB1" not in one


def test_no_message_depends_on_another_energy_or_an_unlaid_strip(sent_to_amy):
    def story(room, own, energy, unlaid):
        strips = ["....S....", "..B...C..", *["." * 9] * 3, unlaid, "O.O.O.O.O"]
        birds = {"A": {"energy": own}, "B": {"energy": energy}}
        amy = sit_with_ben(room, eb.from_position({"game": "tweeeet", "strips": strips, "birds": birds, "turn": "B"}))
        ben_plays(room, "fly e1")
        sitter.make(table_of(amy), next(move for move in match_of(amy).game.legal_moves() if move == "fly c2"))
        look_everywhere(room, amy)

    one = sent_to_amy(story, 9, 5, "TTT...~~>")
    assert not differing(one, sent_to_amy(story, 9, 11, "<..N....N"))
    assert differing(one, sent_to_amy(story, 8, 5, "TTT...~~>"))


def test_a_whole_lesson_sends_no_code_and_nothing_of_anothers_answers(sent_to_amy):
    def story(room):
        room.give(6)
        visits.sign_in_as(room.file, "tablet of Ben", "Ben")
        key = course.built_in(6).questions["helped"].signature
        works.write(room.file, 1, 1, "start", {key: works.Reply('"BENS WORDS"')})
        amy = room.join("Amy")
        progress = amy.attendance.progress
        while not progress.is_at_hand_in:
            progress.go(progress.index + 1)
            if progress.page == (progress.lesson.step("game"), None, False):
                room.press(amy, "Play on this tablet only")
                room.press(amy, "4")
                sitter.tap(table_of(amy), "table:lift")
                room.move([amy])

    sent = sent_to_amy(story)
    assert "That is the end, Amy!" in sent
    assert not [word for word in ("EDUB1", "BENS WORDS", "Open all", "dealt with seed") if word in sent]
