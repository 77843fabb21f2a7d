"""Runs an action in a real process, and has the kernel kill it or fail it at a chosen write."""

import ctypes
import os
import re
import shutil
import subprocess
import traceback
import warnings
from collections import Counter

import pytest

from pbem.errors import PbemError
from tests.support.cheat import EXHAUSTIVE
from tests.support.programs import needs

DONE, CLEAR_ERROR, CRASHED, KILLED = 0, 1, 2, -9
CHANGES = "/^(p?write(64)?|ftruncate|(rename|unlink|mkdir)(at2?)?)$"
NEED_ROOM = "/^(p?write(64)?|f(data)?sync|(rename|mkdir)(at2?)?)$"
_PR_SET_PTRACER, _ANYONE = 0x59616D61, ctypes.c_ulong(-1)


def start(action, prepare=lambda: None):
    """Fork a process that waits. Returns its id, and a function that lets it run."""
    (wait, go), (is_ready, ready) = os.pipe(), os.pipe()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        child = os.fork()
    if child == 0:
        status = CRASHED
        try:
            os.close(go)
            prepare()
            os.close(ready)
            if os.read(wait, 1):
                action()
                status = DONE
        except PbemError as error:
            status = CLEAR_ERROR if error.code == "file-error" and error.hint else CRASHED
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(status)
    os.close(ready)
    os.read(is_ready, 1)
    os.close(is_ready)
    os.close(wait)

    def release():
        os.write(go, b"!")
        os.close(go)

    return child, release


def status_of(child):
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def _allow_tracing():
    ctypes.CDLL(None).prctl(_PR_SET_PTRACER, _ANYONE, 0, 0, 0)


def traced(action, calls, *options):
    """The action's status under strace, and the names of the `calls` that it made."""
    strace = needs("strace")
    child, release = start(action, _allow_tracing)
    command = [strace, "-p", str(child), "-e", f"trace={calls}", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as tracer:
        attached = "attached" in tracer.stderr.readline()
        release()
        log = tracer.stderr.read()
    status = status_of(child)
    if not attached:
        pytest.skip("needs strace to be allowed to attach to a child process")
    return status, re.findall(r"^(\w+)\(", log, re.M)


def at_every_write(root, action, calls, mishap, page_stride=1):
    """For each of the `calls`: put `root` back, run the action into the mishap, yield its status.

    `mishap` is in strace's words, with {} for the number of the call. SQLite writes page by page,
    and `page_stride` tries only every so many of those writes.
    """
    saved = shutil.copytree(root, root.with_name(f"{root.name}-saved"))
    status, made = traced(action, calls)
    assert status == DONE
    for call, count in Counter(made).items():
        stride = page_stride if call.startswith("pwrite") and not EXHAUSTIVE else 1
        for number in range(1, count + 1, stride):
            shutil.rmtree(root)
            shutil.copytree(saved, root)
            yield traced(action, call, "-e", f"inject={call}:{mishap.format(number)}")[0]
