"""A pupil who plays a table by clicking, for the load and memory benchmarks."""

from collections.abc import Iterator
from random import Random

from eduboard.widgets.table import Table


def clicks(table: Table, seed: int) -> Iterator[tuple[float, float]]:
    """Play every seat to the end of the game. Gives each click's place in the scene, just before it is made."""
    game, stage, rng = table.game, table.stage, Random(seed)
    while not game.is_over:
        step = game.here.step
        if table.sitting.is_curtain_down:
            yield stage.board.scene.area("table:lift").centre
            stage.click("table:lift")
        move = game.suggest("greedy", rng.randrange(10**6))
        for target in stage.presenter.clicks_for(stage.view, move):
            if (area := stage.board.scene.area(target)) and game.here.step == step:
                yield area.centre
                stage.click(stage.board.scene.target_at(*area.centre))
        if game.here.step == step:
            raise RuntimeError(f"The clicks for {move} made no move in {game.code()}")
