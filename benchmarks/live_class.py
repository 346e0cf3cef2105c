"""A live class on one ``eduboard teach``, on loopback: python benchmarks/live_class.py

Each pupil sends the messages that a browser sends, and the teacher's page watches the tables. The class joins at once,
waits at its tables, plays lesson 6's game and then a short one of each kind to the end, and runs the lab. The taps are
worked out first; a move is lost if the class file does not end up with the planned ones.
"""

import argparse
import asyncio
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

import psutil
from bare_voila import bare_voila
from page_client import Browser, Page
from pupil import BOX

from eduboard.games.registry import game_names
from eduboard.lessons import course
from eduboard.live import assignment, class_file, games, roster, tables
from eduboard.live.shared_match import SharedMatch

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from browser.servers import wait_until
from browser.teaching import teaching
from live.tapping import places_for

MB = 2**20
MOST_OF_BARE, MOST_MB, MOST_OF_A_CORE = 0.5, 80, 0.03
MOST_OF_MOVERS, MOST_OF_QUIET_TAP = 1.5, 3
IDLE_SECONDS = 30
LAB = "# Lab\n```lesson\ngame: forest\n```\n## Lab\n```step\nid: lab\n```\n```experiment\ngames: 2000\n```\n"


class Plan(NamedTuple):
    game: int
    pupils: list[int]
    # Each decision's pupil, and the taps that make it.
    turns: list[tuple[int, list[tuple[float, float]]]]
    moves: list[str]


async def timed(count: int, open_one) -> tuple[float, list[Page]]:
    began = time.monotonic()
    pages = await asyncio.gather(*map(open_one, range(count)))
    return time.monotonic() - began, pages


async def join(link: str, number: int) -> Page:
    page = await Browser().open(link)
    await page.set(page.labelled("Your name or number"), value=f"Pupil {number}")
    await page.press("Join")
    await page.until(lambda: page.labelled("Start"))
    answers = set()

    def answer_roll_call(message: bytes) -> None:
        if b'"event":"roll call"' in message:
            answers.add(task := asyncio.create_task(page.tell(page.link_of(page.root), {"event": "present"})))
            task.add_done_callback(answers.discard)

    page.on_message = answer_roll_call
    return page


def board_of(page: Page) -> str | None:
    return next(iter(page.having("eb-board")), None)


async def ring(teacher: Page) -> None:
    """This process has no bell, so the pages hear of its changes with the teacher's next."""
    await teacher.press("Pause all screens")
    await teacher.press("Let them go on")


async def sit_down(file, teacher: Page, pages: dict[int, Page]) -> list[Plan]:
    offer = assignment.current(file, "en").group_offer()
    tables.make_groups(file, offer, Random(1))
    await ring(teacher)
    await asyncio.sleep(3)
    for table in tables.occupied(file):
        first = pages[table.members[0].id]
        await first.until(lambda first=first, table=table: first.shows(f"Table {table.number}<"))
        await first.press("Start the game")
    for page in pages.values():
        await page.fit(await page.until(lambda page=page: board_of(page)), BOX)
    dealt = [games.latest(file, table.id, offer) for table in tables.occupied(file)]
    return await asyncio.to_thread(plans_for, file, dealt)


def plans_for(file, dealt: list[int]) -> list[Plan]:
    """Played out on a copy of the class file."""
    with tempfile.TemporaryDirectory() as folder:
        for ending in ("", "-wal"):
            shutil.copy(f"{file.path}{ending}", Path(folder, f"copy{ending}"))
        with closing(class_file.ClassFile(Path(folder, "copy"))) as copy:
            return [plan(copy, game) for game in dealt]


def plan(file, game: int) -> Plan:
    pupils, turns = {seat.seat: seat.pupil for seat in games.seats(file, game)}, []
    while seat := games.played(file, game).to_move:
        turns.append((pupils[seat], places_for(file, game, pupils[seat], BOX)))
        match = SharedMatch(file, game, roster.by_id(file, pupils[seat]))
        match.submit(seat, match.game_at(match.live).suggest("greedy"), match.revision)
    return Plan(game, list(pupils.values()), turns, games.moves(file, game))


async def play(planned: Plan, pages: dict[int, Page], pause: float) -> list[tuple[float, float]]:
    """For each move and each other page of its table, the seconds until it and the mover's had its film or picture."""
    rng, delays = Random(planned.game), []

    async def new_picture(page: Page) -> float:
        board = page.widgets[board_of(page)]
        before, films = board["_dom_classes"], page.films
        await page.until(lambda: page.films != films or board["_dom_classes"] != before)
        seconds = time.monotonic() - began
        await page.until(lambda: board["_dom_classes"] != before)
        return seconds

    for pupil, places in planned.turns:
        page = pages[pupil]
        for place in places[:-1]:
            await asyncio.sleep(rng.uniform(0, 2 * pause))
            await page.tap(board_of(page), *place)
        await asyncio.sleep(rng.uniform(0, 2 * pause))
        began = time.monotonic()
        others = (new_picture(pages[other]) for other in planned.pupils if other != pupil)
        own, *theirs, _ = await asyncio.gather(new_picture(page), *others, page.tap(board_of(page), *places[-1]))
        delays += [(each, own) for each in theirs]
    return delays


def cpu_seconds(server) -> float:
    times = (process.cpu_times() for process in (psutil.Process(server.process.pid), *server.processes()))
    return sum(each.user + each.system for each in times)


def late(values) -> float:
    """What 95 in 100 stay within."""
    return sorted(values)[int(len(values) * 0.95)]


def in_ms(seconds) -> str:
    return f"median {1000 * statistics.median(seconds):.0f} ms, 95 in 100 within {1000 * late(seconds):.0f} ms"


async def cores_in_use(server, seconds: float) -> float:
    before = cpu_seconds(server)
    await asyncio.sleep(seconds)
    return (cpu_seconds(server) - before) / seconds


async def teachers_taps(teacher: Page) -> list[float]:
    taps = []
    for tab in ("Pupils", "Answers", "Tables", "Vote") * 8:
        await asyncio.sleep(0.2)
        began = time.monotonic()
        await teacher.press(tab)
        taps.append(time.monotonic() - began)
    return taps


async def lab(server, file, teacher: Page, pages: list[Page]) -> list[str]:
    """Everyone starts a run that would outlast the benchmark."""
    assignment.give(file, LAB, course.from_text(LAB))
    assignment.call_to_step(file, "lab")
    await ring(teacher)
    for page in pages:
        await page.until(lambda page=page: page.labelled("Run"))
        for menu in (key for key in page.in_sight() if page.widgets[key].get("description") == "Your prediction"):
            await page.set(menu, index=1)
    quiet = await teachers_taps(teacher)
    await asyncio.gather(*(page.press("Run") for page in pages))
    busy, running = await teachers_taps(teacher), sum(bool(page.labelled("Stop")) for page in pages)
    before = await cores_in_use(server, 3)
    await teacher.press("Pause all screens")
    await asyncio.sleep(10)
    after, ratio = await cores_in_use(server, 3), statistics.mean(busy) / statistics.mean(quiet)
    print(
        f"The teacher's taps: {in_ms(quiet)}; with {running} labs running, {in_ms(busy)}: on average {ratio:.2f} times"
    )
    print(f"The labs take {before:.2f} cores, and 10 s after Pause the class takes {after:.2f}")
    return ["taps beside labs"] * (ratio > MOST_OF_QUIET_TAP or running < len(pages)) + ["pause"] * (
        after > before / 10
    )


async def lesson(server, file, count: int, pause: float, bare: float) -> list[str]:
    """Prints the figures, and returns the goals that they miss."""
    teacher = await Browser().open(server.links[0])
    await teacher.press("Tables")
    joining, joined = await timed(count, lambda number: join(server.links[1], number))
    print(f"{count} pupils join in {joining:.1f} s; bare Voilà pages take {bare:.1f} s: {joining / bare:.2f} times")
    pages = {pupil.id: joined[int(pupil.name.split()[1])] for pupil in roster.in_class(file)}
    assignment.call_to_step(file, "game")
    missed = ["joining"] * (joining > MOST_OF_BARE * bare)
    for free_game in (None, *game_names()):
        if free_game:
            assignment.set_free_play(file, free_game, True)
        plans = await sit_down(file, teacher, pages)
        if not free_game:
            idle = await cores_in_use(server, IDLE_SECONDS)
            print(f"Idle at their tables: {idle:.3f} of a core")
            missed += ["idle"] * (idle >= MOST_OF_A_CORE)
        delays = [pair for each in await asyncio.gather(*(play(p, pages, pause) for p in plans)) for pair in each]
        await asyncio.sleep(1)  # The prompt comes just after the picture.
        lost = sum(games.moves(file, each.game) != each.moves for each in plans)
        lost += sum(not page.shows("The game is over") for page in joined)
        theirs, own = zip(*delays, strict=True)
        ratio, moves = late([other / mine for other, mine in delays]), sum(len(each.moves) for each in plans)
        print(
            f"{free_game or 'lesson 6'}: {len(plans)} tables, {moves} moves, {lost} astray\n"
            f"  the mover's page: {in_ms(own)}; the others: {in_ms(theirs)}: {late(theirs) / late(own):.2f} times\n"
            f"  move by move, 95 in 100 within {ratio:.2f} times the mover's"
        )
        missed += ["no move lost"] * bool(lost) + ["delay"] * (late(theirs) > MOST_OF_MOVERS * late(own))
    in_use = [kernel.memory_full_info() for kernel in sorted(server.kernels(), key=lambda k: -k.cpu_times().user)]
    # The teacher's is among them.
    resident, own = max(each.rss for each in in_use) / MB, statistics.mean(e.uss for e in in_use[: count + 1]) / MB
    print(f"A kernel: at most {resident:.0f} MB resident, and on average {own:.0f} MB of its own")
    missed += await lab(server, file, teacher, joined)
    for page in (teacher, *joined):
        await page.close()
    return missed + ["memory"] * (resident > MOST_MB)


async def bare_pages(link: str, count: int) -> float:
    seconds, pages = await timed(count, lambda _: Browser().open(link))
    for page in pages:
        page.drop()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30, choices=range(8, 61), metavar="8..60")
    parser.add_argument("--pause", type=float, default=1, help="a pupil's mean seconds before a tap")
    asked = parser.parse_args()
    class_file.IN_SECONDS = 0  # Only in this process, which plays all the games ahead.
    with bare_voila() as server:
        bare = asyncio.run(bare_pages(server.link(), asked.pupils))
    options = "--lesson=6", "--room", "--address=127.0.0.1"
    with tempfile.TemporaryDirectory() as home, teaching(Path(home), *options) as server:
        # Meanwhile the QR code is up.
        wait_until(lambda: len(server.kernels()) >= min(asked.pupils, 30), "warm kernels")
        with closing(server.classes.current()) as file:
            missed = asyncio.run(lesson(server, file, asked.pupils, asked.pause, bare))
    if missed:
        sys.exit(f"Missed: {', '.join(dict.fromkeys(missed))}.")


if __name__ == "__main__":
    main()
