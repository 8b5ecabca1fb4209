import copy
import os
import re
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import gridcade.envs
from gridcade import _engine, bubbles

BUBBLES = "gridcade/Bubbles-v0"
every_env = pytest.mark.parametrize(
    "name", [name for name in gymnasium.registry if name.startswith("gridcade/")]
)


def make(name=BUBBLES, **options):
    return gymnasium.make(name, **options).unwrapped


def play_on(env):
    """Every step from here to the end, by the first legal action."""
    steps = [env.step(env.action_masks().argmax())]
    while not steps[-1][2]:
        steps.append(env.step(env.action_masks().argmax()))
    return steps


def legal_names(env):
    return {env.action_names[action] for action in np.flatnonzero(env.action_masks())}


@every_env
def test_check_env_passes_without_a_warning(name):
    check_env(make(name, render_mode="ansi"))


@every_env
def test_rewards_add_up_to_the_score_and_observations_stay_in_their_space(name):
    env = make(name)
    env.action_space.seed(0)
    for seed in range(10):
        _, info = env.reset(seed=seed)
        total, over = 0, False
        while not over:
            observation, reward, over, _, info = env.step(
                env.action_space.sample(info["action_mask"])
            )
            assert observation in env.observation_space
            total += reward
        assert total == info["score"]
        assert not info["action_mask"].any()


@pytest.mark.parametrize(
    ("name", "game", "mode"),
    [
        (BUBBLES, "bubbles", "foresight"),
        ("gridcade/Tinselmoth-v0", "tinselmoth", "hard"),
        ("gridcade/OneOverTwo-v0", "one_over_two", "endless"),
    ],
)
def test_a_seed_is_the_game_of_that_seed_and_the_mask_is_its_moves(name, game, mode):
    env, rules = make(name, mode=mode), getattr(gridcade, game)
    env.reset(seed=7)
    env.action_space.seed(0)
    state = rules.start("7", mode=mode)
    while moves := rules.moves(state):
        assert legal_names(env) == set(moves)
        action = env.action_space.sample(env.action_masks())
        state = rules.play(state, env.action_names[action])
        assert env.step(action)[4]["score"] == rules.view(state)["score"]


@every_env
def test_an_illegal_action_changes_nothing_and_earns_nothing(name):
    env = make(name)
    env.reset(seed=1)
    observation, _, _, _, info = env.step(env.action_masks().argmax())
    twin = copy.deepcopy(env)
    for action in np.flatnonzero(info["action_mask"] == 0):
        assert data_equivalence(env.step(action), (observation, 0.0, False, False, info))
    assert data_equivalence(play_on(env), play_on(twin))


def test_the_planes_of_bubbles_are_as_documented():
    board = ["oo.#....", *["........"] * 7]
    env = make(mode="foresight", board=board)
    planes, _ = env.reset(seed=1)
    view = bubbles.view(bubbles.start("1", mode="foresight", board=board))
    squares = [[env.action_names[n] for n in np.flatnonzero(plane)] for plane in planes[:3]]
    assert squares == [["a1", "b1"], ["d1"], [view["nextBlocker"]]]
    assert (planes[3] == 1).all()


def test_the_numbers_of_the_tinselmoth_are_as_documented():
    env = make("gridcade/Tinselmoth-v0")
    env.reset(seed=1)
    numbers = env.step(env.action_names.index("clue:2"))[0].tolist()
    rules = gridcade.tinselmoth
    view = rules.view(rules.play(rules.start("1"), "clue:2"))
    aims = [view["clue"]["answer"] == answer for answer in ("lower", "here", "higher")]
    assert numbers == [1, 1, 1, *aims, 0, view["tailwind"], 1, aims[1], 1, 0, *view["bag"].values()]


def test_an_action_of_drystone_sets_a_stone():
    env = make("gridcade/Drystone-v0", queue="PLCWA", rows=4, columns=5)
    env.reset(seed=1)
    assert len({name for name in legal_names(env) if "swap" not in name}) == 4 + 5
    numbers = env.step(env.action_names.index("3:1"))[0]
    assert np.argwhere(numbers[:20].reshape(4, 5)).tolist() == [[2, 2], [3, 2]]
    assert np.argwhere(numbers[20:50].reshape(5, 6)).tolist() == [[0, 1], [1, 2], [2, 3], [3, 4]]
    assert numbers[50:].tolist() == [1, 1, 1, 0]


def test_the_numbers_of_one_over_two_are_as_documented():
    env = make("gridcade/OneOverTwo-v0", queue="LPSCWAP")
    env.reset(seed=1)
    for action in (0, 9 + 3, 36):
        numbers = env.step(action)[0]
    assert env.action_names[9 + 3] == "4:1"
    assert numbers[:9].tolist() == [1, 1, 1, 2, 0, 0, 0, 0, 0]
    assert numbers[9:17].tolist() == [1, 1, 0, 0, 0, 0, 0, 0]
    assert np.argwhere(numbers[17:41].reshape(4, 6)).tolist() == [[0, 2], [1, 3], [2, 4], [3, 0]]
    assert numbers[41:].tolist() == [2]


def test_the_text_is_that_of_the_terminal(root):
    env = make(render_mode="ansi")
    env.reset(seed=7)
    env.step(env.action_names.index("d4"))
    command = ["node", root / "dist/cli/main.js", "play", "bubbles", "--seed", "7", "--plain"]
    said = subprocess.run(command, input="d4\n", capture_output=True, text=True).stdout
    assert env.render().count("\n") >= 8 and env.render() in said


def test_resets_after_a_seeded_one_repeat_from_run_to_run():
    def three_games():
        env = make()
        return [(env.reset(seed=seed), play_on(env)) for seed in (5, None, None)]

    games = three_games()
    assert data_equivalence(games, three_games())
    assert not data_equivalence(games[1], games[2])


@every_env
def test_a_deep_copy_plays_on_by_itself(name):
    env = gymnasium.make(name)
    env.reset(seed=3)
    twin = copy.deepcopy(env)
    steps = play_on(env.unwrapped)
    env.close()
    assert data_equivalence(play_on(twin.unwrapped), steps)


def test_the_next_reset_works_after_the_child_dies():
    env = make()
    first = env.reset(seed=1)
    _engine._child.process.kill()
    assert data_equivalence(env.reset(seed=1), first)


@every_env
@pytest.mark.parametrize("limit", [None, 7])
def test_the_vector_form_gives_what_gymnasium_makes_of_single_games(name, limit):
    options = {"num_envs": 3, "max_episode_steps": limit, "render_mode": "ansi"}
    ours = gymnasium.make_vec(name, **options)
    theirs = gymnasium.make_vec(name, vectorization_mode="sync", **options)
    assert isinstance(ours, gridcade.envs.GameVectorEnv)
    assert data_equivalence(ours.reset(seed=1), theirs.reset(seed=1))
    ours.action_space.seed(0)
    endings = 0
    while endings < 7:
        actions = ours.action_space.sample(tuple(ours.action_masks()))
        step = ours.step(actions)
        assert data_equivalence(step, theirs.step(actions))
        endings += (step[2] | step[3]).sum()
    some = np.array([True, False, True])
    assert data_equivalence(
        *(envs.reset(options={"reset_mask": some})[0] for envs in (ours, theirs))
    )
    assert ours.render() == theirs.render()


def test_a_vector_step_is_one_exchange(monkeypatch):
    envs = gymnasium.make_vec(BUBBLES, num_envs=64)
    envs.reset(seed=1)
    lines, exchange = [], _engine._child.exchange
    monkeypatch.setattr(_engine._child, "exchange", lambda line: lines.append(1) or exchange(line))
    for _ in range(200):
        envs.step(envs.action_masks().argmax(axis=1))
    assert len(lines) == 200


def test_bad_input_is_named_and_loses_nothing():
    with pytest.raises(ValueError, match='Did you mean "classic"'):
        make(mode="clasic")
    env = make()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(seed=1)
    for action in (64, -1, 1.5, "d4", None):
        with pytest.raises(ValueError, match="from 0 to 63"):
            env.step(action)
    with pytest.raises(ValueError, match="to make or make_vec"):
        env.reset(options={"mode": "foresight"})
    assert env.action_masks().all()
    envs = gymnasium.make_vec(BUBBLES, num_envs=2)
    envs.reset()
    with pytest.raises(ValueError, match="one action for each game"):
        envs.step([1, 2, 3])


def test_the_example_learns_to_beat_random_clearly(root):
    env = {**os.environ, "PYTHONPATH": str(root / "python")}
    command = [sys.executable, root / "examples/learn_bubbles.py"]
    said = subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout
    assert len(re.findall(r"\d #+\n", said)) == 15
    before, after = np.array(re.findall(r"([\d.]+) \+/- ([\d.]+)", said), float)
    assert after[0] - after[1] > 1.2 * (before[0] + before[1])


def test_the_manual_runs(root):
    examples = re.findall(
        r"```python\n(.*?)```", (root / "docs/python.md").read_text("utf-8"), re.S
    )
    assert examples
    for code in examples:
        exec(code, {})
