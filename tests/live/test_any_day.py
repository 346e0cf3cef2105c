"""Whatever a class and its teacher do, in any order: nothing changes its owner, and no table waits on nobody."""

import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

import eduboard as eb
from eduboard.lessons import course
from eduboard.live import assignment, class_file, errands, games, roster, tables, transfers, visits, works
from eduboard.live.attendance import Attendance
from eduboard.live.folder import ClassFolder

LESSON = """# A day
```lesson
game: tweeeet
```
## Play
```play
seed: 1
players: Ada, Ben, Cleo
```
""" + "".join(f"```question\nid: q{n}\nnumber: How many of {n}?\nanswer: 1\n```\n" for n in range(6))
TABLETS, PUPILS = st.integers(0, 4), st.integers(1, 5)


class Day(RuleBasedStateMachine):
    """The model is ``owners``: whose each tablet's turn at work is, by what the teacher has said of it."""

    def __init__(self):
        super().__init__()
        self.home = tempfile.TemporaryDirectory()
        folder = ClassFolder(Path(self.home.name))
        self.file = folder.current()
        roster.set_list(self.file, [(str(number), "") for number in range(1, 6)])
        assignment.give(self.file, LESSON, course.from_text(LESSON))
        self.offer = assignment.current(self.file, "en").group_offer()
        self.pages = [Attendance(folder, f"tablet {number}", "en") for number in range(5)]
        # By visit: the name that was chosen, and then each thing that the teacher said, with the merged name or None.
        self.chosen, self.said = {}, []
        self.moves, self.answers = {}, {}

    def teardown(self):
        for each in (*self.pages, self.file):
            each.close()
        self.home.cleanup()

    def owner(self, visit):
        found = self.chosen[visit]
        for moved, target, merged in self.said:
            if moved == visit and merged in (None, found):
                found = target
        return found

    def game_of(self, tablet):
        page = self.pages[tablet]
        return page.pupil_games.get(self.offer.key) if page.showing == "work" and not page.pupil.errand else None

    def settle(self):
        for _ in range(2):
            for tablet, page in enumerate(self.pages):
                page.poll()
                if page.visit and not page.visit.is_asking:
                    self.chosen.setdefault(page.visit.id, page.pupil.id)
                if (game := self.game_of(tablet)) and game.match:
                    game.match.refresh()
                    game.match.go_on()

    @initialize()
    def begin(self):
        for tablet in range(4):
            self.join(tablet, tablet + 1)
        for tablet in (0, 2):
            self.game_of(tablet).open_table()
            self.game_of(tablet + 1).sit_at(self.game_of(tablet).table.id)
            self.game_of(tablet).start()
        self.settle()

    @rule(tablet=TABLETS, pupil=PUPILS)
    def join(self, tablet, pupil):
        with suppress(eb.EduboardError):
            self.pages[tablet].choose(pupil)
        for visit in visits.asking(self.file):
            visits.let_in(self.file, visit.id)
        self.settle()

    @rule(tablet=TABLETS, act=st.sampled_from([Attendance.leave, Attendance.take_over, Attendance.end_errand]))
    def tap(self, tablet, act):
        act(self.pages[tablet])
        self.settle()

    @rule(tablet=TABLETS, act=st.sampled_from(["leave", "open_table", "start", "take_seat", "let_bot_play", "sit_at"]))
    def at_a_table(self, tablet, act):
        if (game := self.game_of(tablet)) and not (act == "start" and game.match):
            with suppress(eb.EduboardError, IndexError):
                game.sit_at(game.open_tables()[0].id) if act == "sit_at" else getattr(game, act)()
            self.settle()

    @rule()
    def play_a_round(self):
        for tablet, page in enumerate(self.pages):
            match = (game := self.game_of(tablet)) and game.match
            if match and (seat := match.engine.to_move(match.live.state)) in match.people_here:
                self.moves[match.game_id, match.live.step + 1] = page.visit.id
                assert match.submit(seat, match.game_at(match.live).suggest("greedy"), match.revision) is None
                self.settle()

    @rule(tablet=TABLETS)
    def answer(self, tablet):
        if self.game_of(tablet):
            progress, reply = self.pages[tablet].progress, str(len(self.answers))
            if question := next(
                (each for each in progress.whole.questions.values() if each.id not in progress.locked), None
            ):
                progress.answer(question, reply)
                progress.check(question)
                self.answers[question.signature, f'"{reply}"'] = self.pages[tablet].visit.id

    @rule(twin=PUPILS, kept=PUPILS)
    def merge(self, twin, kept):
        with suppress(eb.EduboardError):
            transfers.merge(self.file, twin, kept)
            self.said += [(visit, kept, twin) for visit in self.chosen if self.owner(visit) == twin]
        self.settle()

    @rule(place=st.integers(0, 9), pupil=PUPILS)
    def move_work(self, place, pupil):
        visit = list(self.chosen)[place % len(self.chosen)]
        if self.owner(visit) != pupil and roster.by_id(self.file, pupil).is_in_class:
            transfers.move(self.file, visit, pupil)
            self.said.append((visit, pupil, None))
            self.settle()

    @rule(pupil=PUPILS)
    def undo(self, pupil):
        for transfer in transfers.of_pupil(self.file, pupil)[:1]:
            transfers.undo(self.file, transfer.id)
            del self.said[max(place for place, each in enumerate(self.said) if each[0] == transfer.visit)]
            self.settle()

    @rule(pupil=PUPILS)
    def remove_or_bring_back(self, pupil):
        if roster.by_id(self.file, pupil).is_in_class:
            transfers.remove(self.file, pupil)
        else:
            transfers.bring_back(self.file, pupil)
            self.said = [each for each in self.said if each[2] != pupil]
        self.settle()

    @rule(act=st.sampled_from(["regroup", "next meeting", "bot", "no bot", "errand"]), pupil=PUPILS)
    def direct(self, act, pupil):
        if act == "regroup" and roster.present(self.file):
            tables.make_groups(self.file, self.offer, Random(pupil))
        elif act == "next meeting":
            visits.end_meeting(self.file)
        elif act == "errand":
            errands.send_lesson(self.file, "own", LESSON, course.from_text(LESSON), pupil)
        else:
            games.set_bot(self.file, self.file.value("SELECT max(id) FROM games"), pupil, act == "bot")
        self.settle()

    @invariant()
    def each_move_is_its_makers_and_no_bots_is_a_pupils(self):
        found = {}
        for (game,) in self.file.rows("SELECT id FROM games"):
            found |= {
                (game, step): pupil for pupil, made in games.moves_by_pupil(self.file, game).items() for step in made
            }
        assert found == {move: self.owner(visit) for move, visit in self.moves.items()}

    @invariant()
    def each_pupil_has_their_own_first_answers(self):
        wanted = {}
        for (key, reply), visit in self.answers.items():
            wanted.setdefault((self.owner(visit), key), reply)
        standing = works.standing_answers(self.file, "reply IS NOT NULL")
        assert {(each.pupil, each.key): each.given.reply for each in standing} == wanted

    @invariant()
    def no_table_waits_on_nobody(self):
        """Someone there can move, can take over a bot's seat, or can let a bot play for a pupil who has gone."""
        at_games = {}
        for game in filter(None, map(self.game_of, range(len(self.pages)))):
            if game.match and not game.match.has_ended:
                at_games.setdefault(game.match.game_id, []).append(game)
        for there in at_games.values():
            match = there[0].match
            asked = match.engine.to_move(match.live.state)
            assert all(len(each.match.people_here) <= 1 for each in there)
            can_go_on = (asked in each.match.people_here or each.awaited() or each.can_take_seat for each in there)
            assert any(can_go_on), match.seats


def test_nothing_changes_its_owner_and_no_table_waits_on_nobody(monkeypatch):
    monkeypatch.setattr(class_file, "IN_SECONDS", 0)
    monkeypatch.setattr(roster, "GONE_SECONDS", 100_000)
    effort = settings(max_examples=40, stateful_step_count=30, deadline=None, derandomize=True, database=None)
    run_state_machine_as_test(Day, settings=effort)
