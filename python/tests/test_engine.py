"""The Node child: finding it, losing it, and leaving none behind."""

import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from gridcade import _engine, bubbles

PLAY = "from gridcade import bubbles; print(len(bubbles.moves(bubbles.start('a'))))"


def python(code, package, path=os.environ["PATH"]):
    env = {**os.environ, "PYTHONPATH": str(package), "PATH": str(path)}
    command = [sys.executable, "-W", "error", "-c", code]
    return subprocess.run(command, env=env, cwd=package, capture_output=True, text=True)


def program(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


@pytest.fixture
def only_node(tmp_path):
    """A folder for the PATH, which holds Node and no gridcade."""
    (tmp_path / "bin").mkdir()
    program(tmp_path / "bin/node", f'PATH="{os.environ["PATH"]}" exec node "$@"')
    return tmp_path / "bin"


def test_without_node_the_import_works_and_the_first_call_names_it(root, tmp_path):
    assert python("from gridcade import *", root / "python", tmp_path).returncode == 0
    assert "there is no `node` on the PATH" in python(PLAY, root / "python", tmp_path).stderr


@pytest.mark.parametrize("version", ["v18.20.4", "v20.18.0", "v21.7.3", "v22.11.0"])
def test_an_old_node_is_named(root, tmp_path, version):
    program(tmp_path / "node", f"echo {version}")
    said = python(PLAY, root / "python", tmp_path).stderr
    assert f"needs Node 22.12 or later, or 20.19, and {tmp_path}/node is {version}." in said


def test_a_clone_that_is_not_built_says_how_to_build_it(root, tmp_path, only_node):
    shutil.copytree(root / "python/gridcade", tmp_path / "python/gridcade")
    (tmp_path / "package.json").touch()
    assert "Run `npm run build` in" in python(PLAY, tmp_path / "python", only_node).stderr


def pip(*args):
    flags = ["--no-build-isolation", "--no-index", "--quiet"]
    subprocess.run([sys.executable, "-m", "pip", *args, *flags], check=True)


def test_installed_from_a_clone_it_finds_that_clone(root, tmp_path, only_node):
    pip("install", root / "python", "--target", tmp_path / "site")
    assert python(PLAY, tmp_path / "site", only_node).stdout == "64\n"


def test_installed_from_a_wheel_it_needs_the_command(root, tmp_path, only_node):
    site = tmp_path / "site"
    pip("wheel", root / "python", "--wheel-dir", tmp_path)
    pip("install", *tmp_path.glob("gridcade-*-py3-none-any.whl"), "--target", site)
    assert (site / "gridcade/py.typed").exists()
    assert (site / "gridcade/envs/vector.py").exists()
    assert "no `gridcade` command on the PATH" in python(PLAY, site, only_node).stderr

    program(only_node / "gridcade", "echo 'There is no command \"engine\".' >&2")
    said = python(PLAY, site, only_node).stderr
    assert "same version of gridcade" in said and 'There is no command "engine".' in said

    program(only_node / "gridcade", f'exec node "{root}/dist/cli/main.js" "$@"')
    assert python(PLAY, site, only_node).stdout == "64\n"


def test_an_engine_that_keeps_dying_is_an_error(root, tmp_path):
    script = "[ $1 = --version ] && echo v24.0.0 && exit; echo gridcade engine 1; echo Full >&2"
    program(tmp_path / "node", f"{script}; read line")
    assert "engine stopped. It said: Full" in python(PLAY, root / "python", tmp_path).stderr


def test_a_state_outlives_the_child():
    state = bubbles.start("a")
    lost = _engine._child.process
    lost.kill()
    assert bubbles.view(bubbles.play(state, "d4"))["turn"] == 1
    assert lost.returncode is not None


@pytest.mark.parametrize("ending", ["pass", "os.kill(os.getpid(), 9)"])
def test_no_process_outlives_python(root, ending):
    # The child inherits the pipe's end, so the pipe closes only when the child is gone too.
    ours, theirs = os.pipe()
    code = (
        "import functools, os, subprocess\n"
        f"subprocess.Popen = functools.partial(subprocess.Popen, pass_fds=[{theirs}])\n"
        f"{PLAY}\n{ending}"
    )
    subprocess.run([sys.executable, "-c", code], cwd=root / "python", pass_fds=[theirs])
    os.close(theirs)
    with open(ours) as pipe:
        assert pipe.read() == ""


def test_ctrl_c_stops_a_call_and_its_answer_goes_to_no_other():
    state = bubbles.start("a")
    stuck = _engine._child.process
    stuck.send_signal(signal.SIGSTOP)
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        signal.setitimer(signal.ITIMER_REAL, 0.5)
        bubbles.view(state)
    signal.signal(signal.SIGALRM, before)
    assert stuck.returncode is not None
    assert len(bubbles.moves(state)) == 64


def test_threads_get_their_own_answers():
    seeds = [str(n) for n in range(200)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(bubbles.start, seeds)) == list(map(bubbles.start, seeds))


def test_a_fork_starts_its_own_child(root):
    code = f"""{PLAY}
import os, sys
from gridcade import _engine
first = _engine._child.process.pid
sys.stdout.flush()
if os.fork():
    os.wait()
bubbles.start("b")
print(_engine._child.process.pid == first)"""
    ran = python(code, root / "python")
    assert (ran.stdout, ran.stderr) == ("64\nFalse\nTrue\n", "")
