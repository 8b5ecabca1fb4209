"""Learns Bubbles from its rewards alone, by policy gradient in NumPy, and prints its curve.

The agent rates a square by a weighted sum of facts about the runs of four through it, and favours
the squares that it rates highly. With all weights at 0 it plays as the `random` bot does. After
each round, the moves that led to more points than usual are made more likely.

Run it with the Python package installed: python examples/learn_bubbles.py
"""

import os
from itertools import product

# The matrices are small, so more threads would only take the processor from the engine.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import gymnasium
import numpy as np

import gridcade.envs  # noqa: F401 (registers the environments)

GAMES = 64
ROUNDS = 15
DISCOUNT = 0.9
STEP_SIZE = 1.5


def runs_of_four():
    """A row for each run of four squares in a line, with 1 at its squares."""
    runs = []
    for y, x, (dy, dx) in product(range(8), range(8), [(0, 1), (1, 0), (1, 1), (1, -1)]):
        if y + 3 * dy < 8 and 0 <= x + 3 * dx < 8:
            runs.append(np.eye(64)[[8 * (y + n * dy) + x + n * dx for n in range(4)]].sum(axis=0))
    return np.array(runs, np.float32)


RUNS = runs_of_four()


def features_of(observations):
    """For each game and square, whether more than n unblocked runs through it hold k bubbles."""
    planes = observations.reshape(GAMES, 4, 64)
    bubbles, is_free = planes[:, 0] @ RUNS.T, planes[:, 1] @ RUNS.T == 0
    counts = [(is_free & (bubbles == k)) @ RUNS for k in range(4)]
    return np.array([count > n for count in counts for n in range(4)], "f").transpose(1, 2, 0)


def play(envs, weights, rng):
    """Plays one game in each environment. Gives the scores, and the way to better weights."""
    observations, info = envs.reset()
    playing = np.ones(GAMES, bool)
    slopes, rewards = [], []
    while playing.any():
        features = features_of(observations)
        ratings = np.where(info["action_mask"], features @ weights, -1e9)
        odds = np.exp(ratings - ratings.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        # The highest rating after Gumbel noise is a draw with exactly those odds.
        actions = (ratings + rng.gumbel(size=ratings.shape)).argmax(axis=1)
        observations, reward, over, _, info = envs.step(actions)

        # How each weight would change the log of the chosen move's odds.
        slope = features[np.arange(GAMES), actions] - (odds[:, None] @ features)[:, 0]
        slopes.append(slope * playing[:, None])
        rewards.append(reward * playing)
        playing &= ~over

    returns = np.array(rewards)
    for turn in reversed(range(len(returns) - 1)):
        returns[turn] += DISCOUNT * returns[turn + 1]
    advantages = returns - returns.mean(axis=1, keepdims=True)
    return np.sum(rewards, axis=0), np.einsum("tg,tgw->w", advantages, slopes)


def main():
    envs = gymnasium.make_vec("gridcade/Bubbles-v0", num_envs=GAMES)
    envs.reset(seed=1)
    rng = np.random.default_rng(1)
    untrained = np.zeros(16, np.float32)

    weights = untrained.copy()
    print("round  mean score")
    for number in range(1, ROUNDS + 1):
        scores, gradient = play(envs, weights, rng)
        weights += STEP_SIZE * gradient / np.linalg.norm(gradient)
        print(f"{number:5}  {scores.mean():5.1f} {'#' * round(scores.mean() / 3)}", flush=True)

    print("\nOn the same new games, with 95% intervals:")
    for name, policy in (("random", untrained), ("learned", weights)):
        envs.reset(seed=1000)
        scores = np.concatenate([play(envs, policy, rng)[0] for _ in range(2)])
        margin = 1.96 * scores.std(ddof=1) / np.sqrt(len(scores))
        print(f"{name:8}{scores.mean():5.1f} +/- {margin:.1f}")
    envs.close()


if __name__ == "__main__":
    main()
