"""Runs a pupil's file inside Pyodide, and reports what it did. It knows no right answers."""

import ast
import io
import itertools
import json
import os
import random
import sys
import time
import types
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

FILE = "program.py"
# Loops are counted and not timed, so that a slow computer gives the same marks.
MOST_JUMPS = 1_000_000
MOST_PRINTED = 200_000
MOST_ITEMS = 1_000
LONGEST_VALUE = 20_000
LONGEST_TEXT = 300
SECONDS_A_BATCH = 0.5

Json = dict[str, Any]
real_clock = time.monotonic


class Interrupt(BaseException):
    """Ends the pupil's code. It is no Exception, so `except Exception` lets it through."""


class Terminal(io.RawIOBase):
    """The input and output of one call, and the count of its loops."""

    def __init__(self, answers: Iterable[str] = ()) -> None:
        self.answers = iter(answers)
        self.output = bytearray()
        self.questions: list[int] = []
        self.pauses: list[tuple[int, float]] = []
        self.jumps_left = MOST_JUMPS
        self.interruption: Interrupt | None = None

    def interrupt(self, ending: str) -> NoReturn:
        # A bare `except` may swallow this, so the next turn of any loop raises it again.
        self.jumps_left = 0
        self.interruption = self.interruption or Interrupt(ending)
        raise self.interruption

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if not self.interruption:
            self.output += data[:MOST_PRINTED]
            if len(self.output) > MOST_PRINTED:
                self.interrupt("flood")
        return len(data)

    def close(self) -> None:
        """`exit()` closes standard input, and what was printed must outlive that."""

    def readline(self, size: int | None = -1) -> Any:
        answer = next(self.answers, None)
        if answer is None or self.interruption:
            self.interrupt("question")
        self.questions.append(len(self.output))
        return answer + "\n"

    def pieces(self) -> list[Json]:
        """What was printed, cut at each answered question and each pause."""
        # Most calls print nothing, and a bot is called thousands of times.
        if not (self.output or self.questions or self.pauses):
            return []
        cuts = [(at, {"isAnswered": True}) for at in self.questions]
        cuts += [(at, {"pause": seconds}) for at, seconds in self.pauses[:MOST_ITEMS]]
        pieces, start = [], 0
        for end, after in [*sorted(cuts, key=lambda cut: cut[0]), (MOST_PRINTED, {})]:
            pieces.append({"text": self.output[start:end].decode(errors="replace"), **after})
            start = end
        return pieces


terminal = Terminal()
output = io.TextIOWrapper(terminal, "utf-8", "replace", write_through=True)


def count_jump(code: types.CodeType, source: int, target: int) -> object:
    if code.co_filename != FILE:
        return sys.monitoring.DISABLE
    terminal.jumps_left -= 1
    if terminal.jumps_left < 0:
        terminal.interrupt("endless")
    return None


class Luck:
    """Stands in for every source of chance and time, so that a seed repeats a run exactly."""

    def __init__(self) -> None:
        self.entropy = random.Random(0)
        self.now = 0.0
        seed_with = random.Random.seed

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            seed_with(generator, self.entropy.getrandbits(64) if a is None else a, version)

        random.Random.seed = seed
        random.seed = random._inst.seed
        os.urandom = random._urandom = self.entropy.randbytes
        time.time = time.monotonic = time.perf_counter = self.tick
        time.sleep = self.sleep
        sys.monitoring.use_tool_id(0, "gridcade")
        sys.monitoring.register_callback(0, sys.monitoring.events.JUMP, count_jump)
        sys.monitoring.set_events(0, sys.monitoring.events.JUMP)

    def start(self, seed: int) -> None:
        self.entropy.seed(seed)
        random.seed()
        self.now = 1e9 * (1 + self.entropy.random())

    def tick(self) -> float:
        self.now += 0.001
        return self.now

    def sleep(self, seconds: float) -> None:
        self.now += seconds
        if seconds > 0 and not terminal.interruption:
            terminal.pauses.append((len(terminal.output), min(float(seconds), 60)))


def is_placeholder(statement: ast.stmt) -> bool:
    is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_text or isinstance(statement, ast.Pass)


def as_list(value: object) -> list[object]:
    if not isinstance(value, Iterable) or isinstance(value, bytes):
        raise TypeError
    return list(itertools.islice(value, MOST_ITEMS))


def plain(value: object) -> Json:
    """A value as JSON, in which every kind of collection is a list. Others are left out."""
    try:
        text = json.dumps(value, default=as_list, allow_nan=False)
    except (TypeError, ValueError, RecursionError):
        return {}
    return {"value": json.loads(text)} if len(text) <= LONGEST_VALUE else {}


class Program:
    """A file, cut into its top-level statements so that one of them can be skipped."""

    def __init__(self) -> None:
        self.tree = ast.Module([], [])
        self.statements: list[types.CodeType] = []
        self.names: Json = {}
        self.kept: Json = {}
        self.folders = itertools.count()

    def open(self, source: str) -> Json:
        # Some errors, such as a `return` outside a function, show only in the whole file.
        compile(source, FILE, "exec")
        self.tree = ast.parse(source, FILE)
        self.statements = [compile(ast.Module([one], []), FILE, "exec") for one in self.tree.body]
        functions = {one.name: one for one in self.tree.body if isinstance(one, ast.FunctionDef)}
        return {
            "lines": [one.lineno for one in self.tree.body],
            "empty": [
                name for name, one in functions.items() if all(map(is_placeholder, one.body))
            ],
        }

    def load(self, name: str = "program", skipped: Iterable[int] = ()) -> None:
        """Starts afresh, also without the files that an earlier run wrote."""
        folder = f"/tmp/{next(self.folders)}"
        os.mkdir(folder)
        os.chdir(folder)
        sys.modules[name] = types.ModuleType(name)
        self.names = vars(sys.modules[name])
        self.names["__file__"] = FILE
        for index in sorted(set(range(len(self.statements))) - set(skipped)):
            exec(self.statements[index], self.names)

    def argument(self, data: Json) -> object:
        return tuple(data["tuple"]) if "tuple" in data else self.kept[data["kept"]]

    def call(self, name: str, args: str = "[]", keep: str = "") -> Json:
        if not callable(self.names.get(name)):
            terminal.interrupt("missing")
        arguments = json.loads(args, object_hook=self.argument)
        value = self.names[name](*arguments)
        if isinstance(value, types.GeneratorType):
            value = as_list(value)
        self.kept[keep] = value
        return {
            **plain(value),
            "shown": repr(value)[:LONGEST_TEXT],
            "isTrue": bool(value),
            "args": [plain(each).get("value") for each in arguments],
        }

    def loop_around(self, line: int) -> int | None:
        loops = [one for one in ast.walk(self.tree) if isinstance(one, ast.While)]
        around = [one.lineno for one in loops if one.lineno <= line <= (one.end_lineno or 0)]
        return max(around, default=None)

    def describe(self, error: BaseException) -> Json:
        """An exception with only the pupil's own frames, the outermost first."""
        frames = []
        trace = error.__traceback__
        while trace:
            code = trace.tb_frame.f_code
            frame = {"name": code.co_name, "line": trace.tb_lineno}
            if code.co_filename == FILE and trace.tb_lineno and frame not in frames:
                frames.append(frame)
            trace = trace.tb_next
        lines = [frame["line"] for frame in frames]
        message = str(error)
        if isinstance(error, SyntaxError) and error.filename == FILE:
            lines, message = [error.lineno], error.msg
        elif isinstance(error, Interrupt) and message == "endless":
            # The count may run out in an innocent `for` inside the endless `while`.
            lines += filter(None, map(self.loop_around, lines[:]))
        return {
            "types": [kind.__name__ for kind in type(error).__mro__],
            "message": message[:LONGEST_TEXT],
            "line": lines[-1] if lines else None,
            "frames": frames[-10:],
        }


program = Program()
luck: Luck | None = None


def attempt(work: Callable[[], Json | None], answers: Iterable[str] = ()) -> Json:
    """Does something with the pupil's code, and says how it ended."""
    terminal.__init__(answers)
    sys.stdin, sys.stdout, sys.stderr = terminal, output, output
    try:
        outcome = {"ending": "returned", **(work() or {})}
    except BaseException as error:
        ending = "exit" if isinstance(error, SystemExit) else "error"
        outcome = {"ending": ending, "error": program.describe(error)}
    if terminal.interruption:
        ending = str(terminal.interruption)
        outcome = {"ending": ending, "error": program.describe(terminal.interruption)}
    return {**outcome, "printed": terminal.pieces()}


def perform(action: Json) -> Json | None:
    if "source" in action:
        return {"value": program.open(action["source"])}
    if "load" in action:
        program.load(**action["load"])
    if "statement" in action:
        exec(program.statements[action["statement"]], program.names)
    return program.call(**action["call"]) if "call" in action else None


def answer(request: str) -> str:
    """Performs actions in turn, until one fails or it is time to show signs of life."""
    global luck
    luck = luck or Luck()
    outcomes = []
    deadline = real_clock() + SECONDS_A_BATCH
    for action in json.loads(request):
        luck.start(action.get("seed", 0))
        outcomes.append(attempt(lambda a=action: perform(a), action.get("answers", ())))
        if outcomes[-1]["ending"] in ("endless", "flood") or real_clock() > deadline:
            break
    return json.dumps(outcomes)
