"""Runs a pupil's bot inside Pyodide. It is given turns, and never the game or its seed."""

import json
import random
import sys
import types
from collections.abc import Callable

# runner.py is the main module.
from __main__ import LONGEST_TEXT, Json, attempt, program, terminal


def offer_rules(source: str, ask: Callable[[str], str]) -> None:
    """Makes `import gridcade` give the games, as the Python package does."""
    package = sys.modules["gridcade"] = types.ModuleType("gridcade")
    exec(source, vars(package))
    vars(package).update(package.all_games(ask))


def load(source: str) -> Json:
    random.seed(0)
    program.open(source)
    program.load()
    if not callable(program.names.get("choose")):
        terminal.interrupt("missing")
    return {"value": callable(program.names.get("finish"))}


def play(function: str, turn: Json) -> Json:
    # The arena does the same, so a bot that uses `random` plays the same games in both.
    if function == "choose" and turn["turn"] == 0:
        random.seed(turn["salt"])
    move = program.names[function](turn)
    if isinstance(move, str):
        return {"value": move[:LONGEST_TEXT]}
    return {"shown": repr(move)[:LONGEST_TEXT]}


def answer_as_bot(action: str, text: str) -> str:
    if action == "load":
        return json.dumps(attempt(lambda: load(text)))
    return json.dumps(attempt(lambda: play(action, json.loads(text))))
