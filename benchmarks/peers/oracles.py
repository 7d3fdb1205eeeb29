"""Prints HiGHS's optima for the seeded instances of OracleTest, as the rows of its oracles.csv.

Usage: python oracles.py [SEED ...]
The instances are those of the test class Towns, from the same generator. A run that does not close its gap in time prints
HiGHS's bound as `low` and its incumbent as `high`.
"""

import math
import sys
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import coo_matrix

SECONDS = 240
# A row keeps this many times the candidates that there are for each site. A row that wants more pays for the next one, so
# the truncated model is a relaxation, and its answer is used only if no row does.
DEPTH = 6

Floats = NDArray[np.float64]


class JavaRandom:
    """The generator of java.util.Random, for bounds that are not powers of two."""

    def __init__(self, seed: int) -> None:
        self.state = (seed ^ 0x5DEECE66D) % 2**48

    def below(self, bound: int) -> int:
        while True:
            self.state = (self.state * 0x5DEECE66D + 0xB) % 2**48
            bits = self.state >> 17
            if bits - bits % bound + bound - 1 < 2**31:
                return bits % bound


@dataclass(frozen=True)
class Case:
    objective: str
    seed: int
    rows: int
    candidates: int
    sites: int
    reach: float = 0
    capacity: float = 0
    min_load: float = 0
    max_distance: float = 0
    own_loads: bool = False


def instance(case: Case) -> tuple[Floats, Floats, Floats]:
    """The distances, weights and loads."""
    random = JavaRandom(case.seed)
    towns = [(1500 + random.below(7000), 1500 + random.below(7000), 600 + 300 * town) for town in range(6)]

    def place() -> tuple[int, int]:
        if random.below(3) == 0:
            return random.below(10000), random.below(10000)
        x, y, size = towns[random.below(6)]
        return x + random.below(size) - random.below(size), y + random.below(size) - random.below(size)

    rows = np.array([(*place(), 1 + random.below(100), 1 + random.below(100)) for _ in range(case.rows)], dtype=float)
    lots = np.array([place() for _ in range(case.candidates)], dtype=float)
    distances = np.hypot(rows[:, :1] - lots[:, 0], rows[:, 1:2] - lots[:, 1])
    return distances, rows[:, 2], rows[:, 3 if case.own_loads else 2]


def solve(
    case: Case, allowed: NDArray[np.bool_], costs: Floats, loads: Floats, unserved: Floats | None
) -> tuple[float, float]:
    """Bounds on the least cost. The variables are the sites, the allowed pairs and the unserved rows; 0 sites minimises them."""
    row, column = np.nonzero(allowed)
    n, m, pairs = case.rows, case.candidates, len(row)
    pair, size = m + np.arange(pairs), m + pairs + n
    sites, ones = np.arange(m), np.ones(pairs)

    def rule(
        values: list[Floats], at: list[NDArray[np.intp]], of: list[NDArray[np.intp]], low: float, high: float
    ) -> LinearConstraint:
        lines = np.concatenate(at)
        return LinearConstraint(
            coo_matrix((np.concatenate(values), (lines, np.concatenate(of))), (lines.max() + 1, size)), low, high
        )

    rules = [
        rule([ones, np.ones(n)], [row, np.arange(n)], [pair, m + pairs + np.arange(n)], 1, 1),
        rule([ones, -ones], [pair - m, pair - m], [pair, column], -math.inf, 0),
        rule([np.ones(m)], [0 * sites], [sites], case.sites, case.sites or m),
    ]
    if case.capacity:
        rules.append(rule([loads[row], np.full(m, -case.capacity)], [column, sites], [pair, sites], -math.inf, 0))
    if case.min_load:
        rules.append(rule([loads[row], np.full(m, -case.min_load)], [column, sites], [pair, sites], 0, math.inf))
    found = milp(
        np.concatenate(
            [np.full(m, 0.0 if case.sites else 1.0), costs[row, column], np.zeros(n) if unserved is None else unserved]
        ),
        constraints=rules,
        integrality=np.concatenate([np.ones(m), np.full(pairs + n, 1 if case.capacity or case.min_load else 0)]),
        bounds=Bounds(0, np.concatenate([np.ones(m + pairs), np.full(n, 0 if unserved is None else 1)])),
        options={"time_limit": SECONDS, "mip_rel_gap": 1e-9},
    )
    if found.x is None:
        return (math.inf if found.status == 2 else 0), math.inf
    is_truncated = case.objective == "mean" and found.x[m + pairs :].sum() > 1e-6
    return float(found.mip_dual_bound), math.inf if is_truncated else float(found.fun)


def optimum(case: Case) -> tuple[float, float]:
    """Bounds on the total distance, the uncovered weight, the count or the radius."""
    distances, weights, loads = instance(case)
    if case.objective == "mean":
        depth = DEPTH * case.candidates // case.sites + 4
        following = np.sort(distances)[:, min(depth, case.candidates - 1)]
        if case.max_distance or case.capacity or case.min_load:
            return solve(case, distances <= (case.max_distance or math.inf), weights[:, None] * distances, loads, None)
        return solve(case, distances < following[:, None], weights[:, None] * distances, loads, weights * following)
    if case.objective != "farthest":
        return solve(case, distances <= case.reach, 0 * distances, loads, weights if case.sites else None)
    radii = np.unique(distances[distances >= distances.min(axis=1).max()])
    low, proven, high = 0, 0, len(radii) // 3
    while low < high:
        middle = (low + high) // 2
        bound, value = solve(case, distances <= radii[middle], 0 * distances, loads, None)
        proven = middle + 1 if bound == math.inf else proven
        low, high = (middle + 1, high) if value == math.inf else (low, middle)
    return float(radii[proven]), float(radii[high])


def spare(case: Case, share: float) -> Case:
    """The case with capacities that leave a share of the room spare."""
    return replace(case, capacity=math.ceil(instance(case)[2].sum() * (1 + share) / case.sites))


CASES = [
    Case("mean", 1, 200, 100, 20),
    Case("mean", 2, 2000, 600, 300),
    Case("mean", 3, 10000, 60, 30),
    Case("coverage", 4, 1000, 300, 40, reach=500),
    Case("coverage", 5, 10000, 200, 25, reach=600),
    Case("count", 6, 1000, 300, 0, reach=1700),
    Case("farthest", 7, 300, 200, 20),
    spare(Case("mean", 8, 200, 40, 20), 0.15),
    spare(Case("mean", 9, 300, 60, 20, own_loads=True), 0.1),
    spare(Case("mean", 10, 2000, 30, 20), 0.2),
    spare(Case("mean", 11, 1000, 450, 300), 0.8),
    spare(Case("mean", 12, 10000, 22, 20), 0.5),
    Case("mean", 13, 300, 50, 20, min_load=600),
    Case("mean", 14, 300, 60, 20, capacity=1000, min_load=500),
    Case("mean", 15, 400, 200, 25, max_distance=2100),
    spare(Case("mean", 16, 300, 80, 25, max_distance=2700), 0.25),
    spare(Case("coverage", 17, 300, 60, 20, reach=800), -0.1),
    spare(Case("coverage", 18, 2000, 60, 25, reach=700, own_loads=True), 0.0),
    Case("count", 19, 200, 100, 0, reach=2400, capacity=500),
    spare(Case("farthest", 20, 200, 50, 20), 0.15),
]

if __name__ == "__main__":
    print("objective,seed,rows,candidates,sites,reach,capacity,minLoad,maxDistance,ownLoads,low,high")
    for each in CASES:
        if len(sys.argv) > 1 and str(each.seed) not in sys.argv:
            continue
        print(*vars(each).values(), *(f"{value:.6f}" for value in optimum(each)), sep=",", flush=True)
