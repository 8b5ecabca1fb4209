"""The measurements of gymnasium.bench.ts, as JSON. Memory is read from /proc, so it needs Linux."""

import json
import os
import re
import time
from pathlib import Path

import gymnasium
import numpy as np

import gridcade.envs  # noqa: F401

GAMES = 64
rng = np.random.default_rng(1)


def steps_a_second(envs, steps):
    """Plays legal actions at random. Only the time inside `step` counts."""
    _, info = envs.reset()
    rounds, seconds = steps // GAMES, 0.0
    for _ in range(rounds):
        draws = rng.random((GAMES, envs.single_action_space.n))
        actions = (draws * info.get("action_mask", 1)).argmax(axis=1)
        began = time.perf_counter()
        info = envs.step(actions)[4]
        seconds += time.perf_counter() - began
    return rounds * GAMES / seconds


def megabytes(pid):
    """The resident memory of a process and its children."""
    own = int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return own + sum(map(megabytes, children))


bubbles = gymnasium.make_vec("gridcade/Bubbles-v0", GAMES)
blackjack = gymnasium.make_vec("Blackjack-v1", GAMES)
figures = {"bubbles": [], "blackjack": [], "megabytes": []}
for _ in range(10):
    figures["bubbles"].append(steps_a_second(bubbles, 100_032))
    figures["blackjack"].append(steps_a_second(blackjack, 20_000))
    figures["megabytes"].append(megabytes(os.getpid()))
print(json.dumps(figures))
