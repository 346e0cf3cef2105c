"""The same call on a Dask cluster: two workers on loopback, reached over TCP as other machines would be.

Needs the package ``distributed``. Exits with 1 unless every worker played and the rows equal those of one process.
"""

import sys

from distributed import Client, LocalCluster
from joblib import parallel_config

import eduboard as eb

WORKERS = 2
GAMES = 200
LOOPBACK = "127.0.0.1"


def dice(view, rng):
    """A pupil's bot. It lives in this script, so the workers must be sent it."""
    return rng.choice(view.legal_moves())


def rows(jobs: int):
    return eb.compare("forest", ["greedy", dice], {"guard": "forest"}, games=GAMES, seed=1, jobs=jobs).frame


def main() -> int:
    cluster = LocalCluster(
        n_workers=WORKERS,
        threads_per_worker=1,
        host=LOOPBACK,
        dashboard_address=f"{LOOPBACK}:0",
        worker_dashboard_address=f"{LOOPBACK}:0",
    )
    with cluster, Client(cluster) as client, parallel_config(backend="dask"):
        spread = rows(WORKERS)
        batches = client.run(lambda dask_worker: dask_worker.state.executed_count)
    for address, count in batches.items():
        print(f"{address} played {count} batches of games")
    same = spread.equals(rows(1))
    print(f"{len(spread)} rows, {'the same as' if same else 'NOT the same as'} in one process")
    return 0 if same and all(batches.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
