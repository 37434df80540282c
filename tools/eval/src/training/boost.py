"""Trains one LightGBM model. Usage: boost.py ROWS WIDTH PARAMETERS; the trees go to standard output as JSON.

ROWS is a file of float32 rows, each a label, a weight, the log-odds to start from and WIDTH features.
"""

import json
import sys

import lightgbm
import numpy


def main(path: str, width: str, parameters: str) -> None:
    rows = numpy.fromfile(path, dtype=numpy.float32).reshape(-1, int(width) + 3)
    label, weight, prior = rows[:, :3].T.copy()
    data = lightgbm.Dataset(rows[:, 3:].copy(), label=label, weight=weight, init_score=prior)
    model = lightgbm.train(json.loads(parameters), data)
    json.dump([tree["tree_structure"] for tree in model.dump_model()["tree_info"]], sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
