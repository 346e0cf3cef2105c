"""How long the unit's page takes for 60 pupils, after one lesson and after ten: python benchmarks/unit.py

Each opening is in a new kernel of a running ``eduboard teach``, so nothing is cached from the one before. It is timed
until the kernel has sent the whole page: from a tap on the tab a second after the teacher's page has opened, and from
the request for a link straight to it.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from page_client import Browser

from eduboard.lessons import course
from eduboard.live.folder import ClassFolder

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from browser.teaching import teaching
from live import made_up

PUPILS, ROUNDS, MOST_OF_ONE = 60, 9, 2
FIRST = 2


async def opening(link: str, by_tap: bool) -> float:
    await asyncio.sleep(1.5)  # For a spare kernel.
    began = time.monotonic()
    page = await Browser().open(f"{link}&tab={'lesson' if by_tap else 'unit'}")
    if by_tap:
        await asyncio.sleep(1)
        began = time.monotonic()
        await page.press("Unit")
    seconds = time.monotonic() - began
    if not (page.shows("missed it") and page.shows(f"Pupil {PUPILS}<")):
        sys.exit("The page is not whole.")
    await page.close()
    return seconds


async def measure(links: list[str]) -> bool:
    is_met = True
    for by_tap in (True, False):
        rounds = [[await opening(link, by_tap) for link in links] for _ in range(ROUNDS)]
        one, ten = map(statistics.median, zip(*rounds, strict=True))
        way = "a tap" if by_tap else "a link"
        print(f"By {way}: {1000 * one:.0f} ms after one lesson, {1000 * ten:.0f} ms after ten: {ten / one:.2f} times")
        is_met &= ten <= MOST_OF_ONE * one
    return is_met


def main() -> None:
    with ExitStack() as stack:
        links = []
        for lessons in ([FIRST], [*(number for number in course.FILES if number != FIRST), FIRST]):
            home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            with closing(ClassFolder(home / "work" / "classes").current()) as file:
                made_up.teach(file, [f"Pupil {seat}" for seat in range(1, PUPILS + 1)], lessons)
            print(f"Lessons: {len(lessons)}. The file holds {file.path.stat().st_size / 10**6:.1f} MB.")
            links.append(stack.enter_context(teaching(home)).links[0])
        if not asyncio.run(measure(links)):
            sys.exit("Missed.")


if __name__ == "__main__":
    main()
