import copy
import json
import pickle

import pytest

import gridcade
from gridcade import (
    IllegalMoveError,
    bubbles,
    drystone,
    mend,
    one_over_two,
    tag,
    tetris,
    tinselmoth,
    trails,
)
from gridcade._engine import ask
from gridcade.games import all_games


def test_recorded_games_end_in_their_recorded_views(root):
    views = list(root.glob("tests/fixtures/replays/*.view.json"))
    assert views
    for path in views:
        replay = json.loads(path.with_name(path.name.replace(".view", "")).read_text("utf-8"))
        game = getattr(gridcade, replay["game"].replace("-", "_"))
        state = game.start(replay["seed"], rules=replay["rules"], **replay["options"])
        for move in replay["moves"]:
            state = game.play(state, move)
        assert game.view(state).items() >= json.loads(path.read_text("utf-8")).items()


def test_every_game_can_look_ahead_from_a_view():
    for name in all_games(ask):
        game = getattr(gridcade, name)
        state = game.start("é🙂\n")
        state = game.play(state, game.moves(state)[0])
        supposed = game.suppose(game.view(state), "other")
        assert game.view(supposed) == game.view(state)
        assert game.moves(supposed) == game.moves(state)


def test_a_state_is_an_opaque_value():
    state = bubbles.start("a")
    assert bubbles.play(state, "d4") != state
    assert {state, copy.deepcopy(state), pickle.loads(pickle.dumps(state))} == {bubbles.start("a")}
    with pytest.raises(AttributeError, match="never changes"):
        state.score = 100
    with pytest.raises(TypeError, match=r"view\(state\)"):
        state["board"]


def test_an_illegal_move_says_why():
    with pytest.raises(IllegalMoveError, match="There is no house 9"):
        tinselmoth.play(tinselmoth.start("a"), "9")
    with pytest.raises(IllegalMoveError, match="A move is a text"):
        tinselmoth.play(tinselmoth.start("a"), 2)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: bubbles.start(7), "A seed is a text"),
        (lambda: bubbles.start("a", mode="clasic"), 'Did you mean "classic"'),
        (lambda: bubbles.start("a", board={1}), "cannot use a set"),
        (lambda: bubbles.moves(bubbles.view(bubbles.start("a"))), "a view, not a state"),
        (lambda: bubbles.suppose(bubbles.start("a"), "b"), "That is a state"),
        (lambda: bubbles.suppose({}, "b"), "not a view"),
        (lambda: bubbles.view(drystone.start("a")), "of drystone, not of bubbles"),
        (lambda: bubbles.placements(bubbles.start("a")), "has no placements"),
        (lambda: tetris([["x"], []]), "non-rectangle grid is invalid"),
    ],
)
def test_bad_input_is_a_value_error(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_placements_and_tetris_give_known_answers():
    placements = drystone.placements(drystone.start("a", queue="P"))
    assert sum(not placement["swap"] for placement in placements) == 17
    assert tetris([["x", "x"], ["x", " "], ("x", "x")]) == 2


def test_every_game_is_named_for_type_checkers():
    assert set(all_games(ask)) <= set(gridcade.__all__)


@pytest.mark.parametrize("puzzle", [trails, mend], ids=repr)
def test_a_puzzle_is_won_by_its_one_solution(puzzle):
    state = puzzle.start("a")
    (solution,) = puzzle.solutions(state)
    for move in solution:
        assert not puzzle.view(state)["won"]
        state = puzzle.play(state, move)
    assert puzzle.view(state)["won"]


def test_one_over_two_gives_known_answers():
    start = one_over_two.start("a", queue="ASWCLP")
    walls = [start]
    for ways in (7, 50, 135):
        walls = [
            one_over_two.play(wall, move)
            for wall in walls
            for move in one_over_two.moves(wall)
            if move != "toss"
        ]
        assert len(walls) == ways
    view = one_over_two.view(one_over_two.play(start, "toss"))
    assert (view["stone"], view["tosses"], view["score"]) == ("S", 2, 0)


def test_tag_gives_known_answers():
    start = tag.start("a", board=["........"] * 8, scores=[0, 5])
    assert sum(len(tag.moves(tag.play(start, move))) for move in tag.moves(start)) == 420
    after = tag.play(start, "d4")
    assert tag.view(after).items() >= {"last": "d4", "toMove": 1, "scores": [0, 5]}.items()
    with pytest.raises(IllegalMoveError):
        tag.play(after, "h8")


def test_a_game_that_does_not_exist_cannot_be_imported():
    with pytest.raises(ImportError):
        from gridcade import chess  # noqa: F401
