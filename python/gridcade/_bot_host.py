"""Runs a file's ``choose(turn)`` for the arena: a line of JSON in, and a line of JSON out.

It is run as a script, so that a bot that does not import gridcade starts no engine.
It seeds and loads a file just as the workshop does, so that a bot scores the same in both.
"""

import builtins
import codecs
import json
import os
import random
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn, TextIO

Reply = dict[str, str]

PACKAGE = Path(__file__).resolve().parent
LONGEST_TEXT = 200
MOST_FRAMES = 3


class BotError(Exception):
    """A fault that its sentence explains, with no need for the error's name."""


def refuse_input(*_prompt: object) -> NoReturn:
    raise BotError("It called input(), but nobody can type to a bot. All it may know is in turn.")


def take_streams() -> tuple[TextIO, TextIO]:
    """Keeps the arena's pipes from the bot: it reads nothing, and prints to standard error."""
    turns = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    builtins.input = refuse_input
    return turns, replies


def load(file: Path) -> ModuleType:
    # The bot's folder comes last, so a neighbour named random.py or gridcade.py hides nothing.
    sys.path[:] = [str(PACKAGE.parent), *(p for p in sys.path if Path(p).resolve() != PACKAGE)]
    sys.path.append(str(file.parent))
    sys.argv[:] = [str(file)]
    try:
        data = file.read_bytes()
    except OSError as error:
        raise BotError(f"Its file cannot be read: {error.strerror}.") from None
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    code = compile(data.decode("utf-16") if is_utf16 else data, str(file), "exec")
    bot = sys.modules["__bot__"] = ModuleType("__bot__")
    bot.__file__ = str(file)
    random.seed(0)
    exec(code, vars(bot))
    if not callable(getattr(bot, "choose", None)):
        raise BotError('It has no function named choose. A Python bot needs "def choose(turn):".')
    return bot


def reply_to(turn: dict[str, Any], bot: ModuleType) -> Reply:
    # A turn without moves tells how the game ended.
    if not turn["moves"]:
        finish: Callable[[dict[str, Any]], object] | None = getattr(bot, "finish", None)
        if callable(finish):
            finish(turn)
        return {"kind": "answer", "text": ""}
    if turn["turn"] == 0:
        random.seed(turn["salt"])
    answer = bot.choose(turn)
    if isinstance(answer, str):
        return {"kind": "answer", "text": answer[:LONGEST_TEXT]}
    return {"kind": "not-text", "text": repr(answer)[:LONGEST_TEXT]}


def is_own(frame: traceback.FrameSummary, file: Path) -> bool:
    """Whether a frame is in the bot's file or a neighbour, rather than in a library."""
    folders = Path(frame.filename).parents
    libraries = (PACKAGE, Path(sys.prefix), Path(sys.base_prefix))
    is_library = any(each in folders and each not in file.parents for each in libraries)
    return file.parent in folders and not is_library


def explain(kind: str, error: BaseException, file: Path) -> Reply:
    """Prints the bot's own part of the traceback, and puts the error in a sentence."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if is_own(frame, file)]
    lines = traceback.format_list(frames[-MOST_FRAMES:])
    if isinstance(error, BotError):
        sentence = str(error)
    elif isinstance(error, SystemExit):
        sentence = "It called exit(). A bot must return its move from choose."
    else:
        lines += traceback.format_exception_only(error)
        when = "as it was loaded" if kind == "absent" else "instead of answering"
        sentence = f"It raised {type(error).__name__} {when}."
    os.write(2, "".join(lines).encode(errors="replace"))
    return {"kind": kind, "text": sentence[:LONGEST_TEXT]}


def main() -> None:
    file = Path(sys.argv[1]).resolve()
    turns, replies = take_streams()
    bot = None
    for line in turns:
        try:
            bot = bot or load(file)
            reply = reply_to(json.loads(line), bot)
        except BaseException as error:
            reply = explain("crash" if bot else "absent", error, file)
        print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    main()
