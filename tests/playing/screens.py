"""Tables without widgets, and a stand-in for the page's storage."""

import asyncio
import json
import time

import eduboard as eb
from eduboard.core.errors import EduboardError
from eduboard.playing.table.match import Match
from eduboard.playing.table.table_session import TableSession

PEOPLE, WITH_BOT = ["Ada", "Ben"], ["Ada", eb.bot("greedy")]


class Browser:
    """Holds entries as ``storage.js`` does: as JSON, in which a long number is rounded."""

    def __init__(self):
        self.entries, self.is_full = {}, False

    def put(self, entry):
        if self.is_full:
            raise EduboardError("The store is full.")
        text = json.dumps(entry | {"at": time.time() - entry["age"]})
        self.entries[entry["id"]] = json.loads(text, parse_int=lambda digits: int(float(digits)))

    def serve(self, keeper, key="lesson"):
        keeper.keys = [key]
        keeper.stores.append(self)
        now = time.time()
        keeper.add_found([entry | {"age": now - entry["at"]} for entry in reversed(self.entries.values())])
        return keeper

    def table(self, match=None):
        """A table that has just been opened in this browser."""
        session = TableSession("en", False, lambda viewer: None, fail)
        self.serve(session.keeper)
        if match:
            session.put_on(match)
        return session


def fail(error):
    raise error


def birds(players=PEOPLE, mode="match", seed=7):
    return Match(eb.new_game("tweeeet", len(players), seed, length=8), players, mode)


def trees(players=PEOPLE, mode="match"):
    """A has drawn, and planting or growing reveals nothing."""
    seats = {"A": {"hand": ["fire", "rain", "sun"]}, "B": {"hand": ["macaque"]}}
    return Match(eb.from_position({"game": "forest", "deck": ["sun"] * 12, "seats": seats}), players, mode)


def move(viewer, notation=None, times=1):
    """Lift the curtain, and make a move on the board: greedy's, unless one is given."""
    for _ in range(times):
        if viewer.is_curtain_down:
            viewer.screen.tap("table:lift")
        viewer.attempt(notation or viewer.match.game_at(viewer.at).suggest("greedy"))


def moves_to(point):
    return [each.move for each in point.path()[1:]]


def said(viewer):
    screen = viewer.screen
    return " ".join(map(screen.say.tell, [screen.prompt, *screen.remark.messages]))


async def jobs_done():
    while others := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(others)
