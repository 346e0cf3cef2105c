"""The worked cases: play the moves from the position, and compare what follows."""

import json
from pathlib import Path

import pytest

import eduboard as eb

CASES = [
    json.loads(line)
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def in_any_order(data):
    if not isinstance(data, dict):
        return data
    return {
        key: sorted(value) if key in ("hand", "discard", "eaten") else in_any_order(value)
        for key, value in data.items()
        if key not in ("rules", "version", "earned_five")
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['rule']} {case['name']}")
def test_case(case):
    game = eb.from_position(case["position"])
    for move in case["moves"]:
        game.play(move)
    assert in_any_order(game.position()) == in_any_order(case["after"])
    assert sorted(map(str, game.legal_moves())) == sorted(case["legal_after"])
    assert {seat: str(score) for seat, score in game.scores().items()} == case["scores_after"]
