"""What saving costs a table, and how long the worst input takes to be refused. Run: python benchmarks/saving.py"""

import json
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from time import process_time

import eduboard as eb
from eduboard.formats import codes, envelope, records
from eduboard.games import registry
from eduboard.playing.keeping.disk_store import DiskStore
from eduboard.playing.keeping.keeper import Keeper
from eduboard.playing.table import kept_match
from eduboard.playing.table.match import Match

# A refusal may cost as much as this many whole random games of Forest Guardian.
MOST_GAMES_A_REFUSAL = 300


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def whole_games(name: str, count: int, after_move: Callable[[eb.Game], object] = id) -> list[eb.Game]:
    players = registry.engine(name).player_counts
    games = [eb.new_game(name, players[seed % len(players)], seed) for seed in range(count)]
    rng = Random(0)
    for game in games:
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()))
            after_move(game)
    return games


def report_costs(name: str, folder: Path) -> None:
    games = whole_games(name, 200)
    moves = sum(game.here.step for game in games[:20])
    keeper = Keeper(partial(kept_match.describe, lang="en"))
    keeper.stores.append(DiskStore(folder, "owner", "notebook"))

    def autosave(game: eb.Game) -> None:
        keeper.keep(kept_match.write(Match(game, [""] * len(game.seats))))

    bare = seconds(partial(whole_games, name, 20))
    code, store = (
        (seconds(partial(whole_games, name, 20, after)) - bare) / moves * 1000 for after in (eb.Game.code, autosave)
    )
    longest = max(len(game.code()) for game in games)
    print(f"{name}: longest of 200 codes {longest}; after each move, code {code:.2f} ms, autosave {store:.2f} ms")


def longest_game(trees: int) -> eb.Game:
    """As many moves as a file holds, in forests as wide as a position allows."""
    seat = {"hand": ["sun"] * 20, "trees": [{"height": 1}] * trees}
    rules = {"max_plays": 1, "hand_limit": 1000}
    deck = ["lightning", "fire", "logger", "termite"] * ((1950 - 2 * trees) // 4)
    game = eb.from_position({"game": "forest", "rules": rules, "deck": deck, "seats": {"A": seat, "B": seat}})
    moves = 0
    while moves < records.MOST_MOVES:
        if game.is_over:
            game.goto(0)
        elif not game.here.step:
            game.play(f"grow sun A{len(game.here.children) + 1}")
        elif game.why_not("draw") is None:
            game.play("draw")
        else:
            game.play("fire" if game.why_not("fire") is None else f"plant {game.view(game.to_move).hand[0]}")
        moves += bool(game.here.step)
    return game


def worst_inputs() -> dict[str, str]:
    inputs = {
        "5 MB of open brackets": "[" * 5_000_000,
        "1.5 MB of empty lists": "[" + "[]," * 499_000 + "0]",
        "5 MB of near misses": "E D U B " * 600_000,
        "5 MB of cut codes": ("EDUB1-0ZZZ" + "A " * 500) * 4_900,
        "5 MB of full-width letters": "ｅ" * 4_999_000,
    }
    for trees in (20, 900):
        game = longest_game(trees)
        record = records.to_record(game)
        inputs[f"longest file, {2 * trees} trees, damaged"] = json.dumps(record | {"moves": record["moves"][:-1]})
        inputs[f"longest file, {2 * trees} trees, other rules"] = json.dumps(record | {"fingerprint": ""})
        game.goto(0)
        payload = envelope.unpack(game.code())[1]
        endless = payload[:2] + codes.MOST_CODED_MOVES.to_bytes(2, "big") + payload[4:] + Random(0).randbytes(3000)
        inputs[f"longest code, {2 * trees} trees"] = envelope.pack("game", endless)
    return inputs


def refuse(text: str) -> None:
    try:
        records.loads(text)
    except eb.EduboardError:
        return
    raise AssertionError("Bad input was accepted.")


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        for name in registry.game_names():
            report_costs(name, Path(folder))
    one_game = seconds(partial(whole_games, "forest", 100)) / 100
    slowest = 0.0
    for label, text in worst_inputs().items():
        took = seconds(partial(refuse, text))
        slowest = max(slowest, took)
        print(f"{label}: refused in {took:.2f} s, the time of {took / one_game:.0f} random games")
    return int(slowest > MOST_GAMES_A_REFUSAL * one_game)


if __name__ == "__main__":
    sys.exit(main())
