"""The integer programmes that spopt writes for the p-median and the p-centre, solved by HiGHS through SciPy.

Usage: python highs.py (mean | farthest) P COSTS.csv SECONDS
       python highs.py cost SITES.csv COSTS.csv SECONDS
The table has a row site,demand,cost for every pair, and both are numbered from 1.
For the least cost, any number of sites may open, and SITES.csv has a row id,cost for each, in order.
Prints the proven least total or farthest distance, or NaN if the time runs out.
"""

import sys

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import Bounds, LinearConstraint, milp


def optimum(goal: str, choice: str, costs: NDArray[np.float64], seconds: float) -> float:
    """The variables are whether each demand goes to each site, whether each site is open, and the radius."""
    clients, sites = costs.shape
    pairs = costs.size
    by_client = sparse.kron(sparse.eye(clients), np.ones((1, sites)))
    site_of_pair = sparse.kron(np.ones((clients, 1)), sparse.eye(sites))
    constraints = [
        LinearConstraint(sparse.hstack([by_client, sparse.coo_matrix((clients, sites + 1))]), 1, 1),
        LinearConstraint(sparse.hstack([sparse.eye(pairs), -site_of_pair, sparse.coo_matrix((pairs, 1))]), ub=0),
    ]
    objective = np.zeros(pairs + sites + 1)
    if goal == "cost":
        objective[pairs:-1] = np.loadtxt(choice, delimiter=",", skiprows=1)[:, 1]
    else:
        count = int(choice)
        constraints.append(LinearConstraint(np.concatenate([np.zeros(pairs), np.ones(sites), [0]]), count, count))
    if goal != "farthest":
        objective[:pairs] = costs.ravel()
    else:
        objective[-1] = 1
        travelled = by_client @ sparse.diags(costs.ravel())
        beyond = sparse.hstack([travelled, sparse.coo_matrix((clients, sites)), -np.ones((clients, 1))])
        constraints.append(LinearConstraint(beyond, ub=0))
    binary = np.ones(pairs + sites)
    result = milp(
        objective,
        constraints=constraints,
        integrality=np.append(binary, 0),
        bounds=Bounds(0, np.append(binary, np.inf)),
        options={"time_limit": seconds},
    )
    return float(result.fun) if result.status == 0 else float("nan")


if __name__ == "__main__":
    rows = np.loadtxt(sys.argv[3], delimiter=",", skiprows=1)
    site, client = rows[:, 0].astype(int), rows[:, 1].astype(int)
    table = np.zeros((client.max(), site.max()))
    table[client - 1, site - 1] = rows[:, 2]
    print(str(optimum(sys.argv[1], sys.argv[2], table, float(sys.argv[4]))).replace("nan", "NaN"))
