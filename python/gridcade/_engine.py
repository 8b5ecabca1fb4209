"""Finds the engine, and keeps one child process of it.

The child holds no game, so one that is lost is simply started again. It ends when its input
closes, and so never outlives Python.
"""

import atexit
import io
import json
import os
import re
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import cast

GREETING = b"gridcade engine 1"
NEEDS_NODE = "gridcade needs Node 22.12 or later, or 20.19"


class EngineError(RuntimeError):
    """The engine cannot be found or started, or has stopped. The message says why."""


def _find_node() -> str:
    node = shutil.which("node")
    if not node:
        raise EngineError(f"{NEEDS_NODE}, and there is no `node` on the PATH. Install Node.js.")
    said = subprocess.run(
        [node, "--version"], stdin=subprocess.DEVNULL, capture_output=True, text=True
    ).stdout.strip()
    version = tuple(int(number) for number in re.findall(r"\d+", said)[:2])
    if not (version >= (22, 12) or (20, 19) <= version < (21, 0)):
        raise EngineError(f"{NEEDS_NODE}, and {node} is {said or 'not working'}.")
    return node


def _homes() -> Iterator[Path]:
    """The folder that holds this package's `python/`, and then the one that pip copied it from."""
    package = Path(__file__).resolve().parent
    if package.parent.name == "python":
        yield package.parent.parent
    for record in package.parent.glob("gridcade-*.dist-info/direct_url.json"):
        # These are slow to import, and a clone does without them.
        from urllib.parse import urlparse
        from urllib.request import url2pathname

        origin = json.loads(record.read_text(encoding="utf-8"))
        if "dir_info" in origin:
            yield Path(url2pathname(urlparse(origin["url"]).path)).parent


def _find_command() -> list[str]:
    node = _find_node()
    homes = [home for home in _homes() if (home / "package.json").is_file()]
    for home in homes:
        if (home / "dist/cli/engine.js").is_file():
            return [node, str(home / "dist/cli/main.js"), "engine"]
    if command := shutil.which("gridcade"):
        return [command, "engine"]
    if homes:
        raise EngineError(f"gridcade's engine is not built. Run `npm run build` in {homes[0]}.")
    raise EngineError(
        "This package calls gridcade's engine, and there is no `gridcade` command on the PATH. "
        "In a clone of gridcade, run `npm install --global .` to put it there."
    )


class _Child:
    def __init__(self) -> None:
        try:
            self.command = _find_command()
            # A file, since a pipe that nobody reads would fill up.
            self.errors = tempfile.TemporaryFile(buffering=0)
            self.process = subprocess.Popen(
                self.command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self.errors,
                # Ctrl-C is for Python alone.
                start_new_session=True,
            )
        except OSError as error:
            raise EngineError(f"gridcade's engine could not be started: {error}.") from None
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self.lines = io.BufferedReader(cast(io.FileIO, self.output), 1 << 16)
        self.has_answered = False

    def exchange(self, line: str) -> str:
        if not self.has_answered and self.lines.readline().strip() != GREETING:
            raise EngineError(
                f"`{' '.join(self.command)}` did not start as this package expects. Install the "
                f"same version of gridcade for Node and for Python. {self.last_words()}".strip()
            )
        try:
            unsent = memoryview(f"{line}\n".encode())
            while unsent:
                unsent = unsent[self.input.write(unsent) :]
            answer = self.lines.readline()
        except OSError:
            answer = b""
        if not answer.endswith(b"\n"):
            raise EngineError(f"gridcade's engine stopped. {self.last_words()}".strip())
        self.has_answered = True
        return answer.decode()

    def last_words(self) -> str:
        self.errors.seek(0)
        said = self.errors.read(1000).decode(errors="replace").strip()
        return said and f"It said: {said}"

    def close(self) -> None:
        for file in (self.input, self.output, self.errors):
            file.close()


_child: _Child | None = None
_lock = threading.Lock()


def ask(line: str) -> str:
    """The engine's answer to one line."""
    global _child
    with _lock:
        while True:
            child = _child = _child or _Child()
            try:
                return child.exchange(line)
            except BaseException as error:
                # After Ctrl-C too: the answer that is on its way would go to the next question.
                _stop()
                if not (isinstance(error, EngineError) and child.has_answered):
                    raise


@atexit.register
def _stop() -> None:
    global _child
    child, _child = _child, None
    if child:
        child.process.kill()
        child.close()
        child.process.wait()


def _disown() -> None:
    """A fork leaves the child to its parent, and starts one of its own."""
    global _child, _lock
    child, _child, _lock = _child, None, threading.Lock()
    if child:
        child.close()
        child.process.returncode = 0


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown)
