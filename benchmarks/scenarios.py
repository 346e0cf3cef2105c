"""How long each scenario takes a beginner. Run: PYTHONPATH=tests python benchmarks/scenarios.py"""

from random import Random
from statistics import mean

from pupil_habits import BEGINNER, play_out

import eduboard as eb
from eduboard.games import registry

GAMES = 50

for name, (habit, seconds) in BEGINNER.items():
    whole = mean(play_out(eb.new_game(name, 4, seed), [habit], Random(seed)) for seed in range(GAMES))
    print(f"{name}, a whole game for 4: {whole:.0f} decisions, {whole * seconds / 60:.0f} minutes")
    for title, scenario in registry.spec(name).activities.scenarios.items():
        for players in scenario.player_counts:
            games = [eb.scenario(name, title, players) for _ in range(GAMES)]
            decisions = mean(play_out(game, [habit], Random(seed)) for seed, game in enumerate(games))
            longest = max(len(game.code()) for game in games)
            print(
                f"  {title}, {players}: {decisions:.0f} decisions, {decisions * seconds / 60:.0f} min, code {longest}"
            )
