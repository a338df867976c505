"""Times the NumPy and PyTorch programs that the benchmarks compare with. Baselines.cpp starts it.

Its argument is the folder that holds features.py and ensemble.py. Each line of input is a JSON list: the name of a
function below and its arguments. The answer is a line with the seconds that one run took, without its preparation.
"""

import json
import sys
import time
from collections.abc import Callable
from functools import cache

import numpy as np
import torch

sys.dont_write_bytecode = True
sys.path.insert(0, sys.argv[1])
import ensemble  # noqa: E402
import features  # noqa: E402

Work = Callable[[], object]


def feature_maps(volume_file: str, layers_file: str, bscans: int, ascans: int, axial_um: float) -> Work:
    volume = np.fromfile(volume_file, np.uint8).reshape(bscans, -1, ascans)
    layers = np.fromfile(layers_file, np.float32).reshape(-1, bscans, ascans)
    return lambda: [features.feature_maps(volume, layers, slab, axial_um) for slab in features.SLABS]


def eager_pass() -> Work:
    network, maps = ensemble.Ensemble().eval(), torch.randn(1, 9, 128, 128)
    return torch.inference_mode()(lambda: network(maps))


def frozen_pass() -> Work:
    network, maps = ensemble.Ensemble().eval().to(memory_format=torch.channels_last), torch.randn(1, 9, 128, 128)
    with torch.no_grad():
        frozen = torch.jit.freeze(torch.jit.trace(network, maps))
    work = torch.inference_mode()(lambda: frozen(maps))
    work()  # the first runs of a traced network profile and compile it
    work()
    return work


def training_step() -> Work:
    """The published step on eight eyes. The log loss stands for the whole loss, which costs next to nothing."""
    network, maps, truth = ensemble.Ensemble(), torch.randn(8, 9, 128, 128), torch.rand(8, 128, 128).round()
    optimizer = torch.optim.SGD(network.parameters(), 1e-2, momentum=0.95, weight_decay=1e-4)

    def step() -> None:
        optimizer.zero_grad()
        torch.nn.functional.binary_cross_entropy(network(maps), truth).backward()
        optimizer.step()

    return step


@cache
def prepared(request: str) -> Work:
    name, *arguments = json.loads(request)
    return globals()[name](*arguments)


for line in sys.stdin:
    work = prepared(line)
    start = time.perf_counter()
    work()
    print(time.perf_counter() - start, flush=True)
