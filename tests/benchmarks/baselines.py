"""Times the NumPy and PyTorch programs that the benchmarks compare with. Baselines.cpp and gpu-check start it.

Its arguments are the folder that holds features.py and ensemble.py, the device and the ensemble's width. Each line of
input is a JSON list: the name of a function below and its arguments. The answer is a line with the seconds that one run
took, without its preparation.
"""

import json
import sys
import time
from collections.abc import Callable
from functools import cache

import torch

sys.dont_write_bytecode = True
sys.path.insert(0, sys.argv[1])
import ensemble  # noqa: E402

Work = Callable[[], object]
DEVICE, WIDTH = sys.argv[2], int(sys.argv[3])


def feature_maps(volume_file: str, layers_file: str, bscans: int, ascans: int, axial_um: float) -> Work:
    import features
    import numpy as np

    volume = np.fromfile(volume_file, np.uint8).reshape(bscans, -1, ascans)
    layers = np.fromfile(layers_file, np.float32).reshape(-1, bscans, ascans)
    return lambda: [features.feature_maps(volume, layers, slab, axial_um) for slab in features.SLABS]


def published() -> ensemble.Ensemble:
    return ensemble.Ensemble(width=WIDTH).to(DEVICE)


def eager_pass() -> Work:
    network, maps = published().eval(), torch.randn(1, 9, 128, 128)
    return torch.inference_mode()(lambda: network(maps.to(DEVICE)).cpu())


def frozen_pass() -> Work:
    network, maps = published().eval().to(memory_format=torch.channels_last), torch.randn(1, 9, 128, 128)
    with torch.no_grad():
        frozen = torch.jit.freeze(torch.jit.trace(network, maps.to(DEVICE)))
    work = torch.inference_mode()(lambda: frozen(maps.to(DEVICE)).cpu())
    work()  # the first runs of a traced network profile and compile it
    work()
    return work


def training_step(is_tuned: bool = False) -> Work:
    """The published step on eight eyes that are on the device already. The log loss stands for the whole loss, which
    costs next to nothing. Tuned, it is in bfloat16 and channels-last, with a fused optimiser."""
    network = published().to(memory_format=torch.channels_last if is_tuned else torch.contiguous_format)
    maps, truth = torch.randn(8, 9, 128, 128, device=DEVICE), torch.rand(8, 128, 128, device=DEVICE).round()
    optimizer = torch.optim.SGD(network.parameters(), 1e-2, momentum=0.95, weight_decay=1e-4, fused=is_tuned or None)

    def step() -> None:
        optimizer.zero_grad()
        with torch.autocast(DEVICE, torch.bfloat16, enabled=is_tuned):
            probability = network(maps)
        torch.nn.functional.binary_cross_entropy(probability.float(), truth).backward()
        optimizer.step()

    return step


def repeated(times: int, *call: object) -> Work:
    work = prepared(json.dumps(call))
    return lambda: [work() for _ in range(times)]


@cache
def prepared(request: str) -> Work:
    name, *arguments = json.loads(request)
    return globals()[name](*arguments)


for line in sys.stdin:
    work = prepared(line)
    start = time.perf_counter()
    work()
    getattr(torch, DEVICE).synchronize()
    print(time.perf_counter() - start, flush=True)
