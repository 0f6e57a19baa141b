"""A Node child process, and length-prefixed frames to and from it. See also `src/frames.ts`."""

import contextlib
import json
import os
import shutil
import struct
import subprocess
import tempfile
import weakref
from collections.abc import Iterable
from io import BufferedReader
from pathlib import Path
from typing import IO, Any, cast

import numpy as np
from numpy.typing import NDArray

_HOST = Path(__file__).parent / "dist" / "host.mjs"
_HEADER = struct.Struct("=II")
_JSON, _ARRAYS, _ERROR = 0x6A736F6E, 0x61727273, 0x6572726F
_KEPT_STDERR = 2000


class NodeError(RuntimeError):
    """Node is missing, or the process that ran the games is gone."""


def _to_plain(value: Any) -> Any:
    """Numpy's numbers and arrays as Python's own, for JSON."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise ValueError(f"an option must be a number, text, a list or a dict, got {value!r}")


class Node:
    """Each `send` is answered by one frame, which a `receive` method must read before the next."""

    def __init__(self) -> None:
        program = shutil.which("node")
        if program is None:
            raise NodeError("games_env needs Node 20 or later, and there is no `node` on the PATH")
        # A file, since a pipe that nobody reads could fill up and block the child.
        self._stderr = tempfile.TemporaryFile()
        try:
            self._process = subprocess.Popen(
                [program, _HOST],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._stderr,
            )
        except OSError as error:
            self._stderr.close()
            raise NodeError(f"{program} could not be started: {error}") from error
        self._input = cast(IO[bytes], self._process.stdin)
        self._output = cast(BufferedReader, self._process.stdout)
        self._finalizer = weakref.finalize(self, _stop, self._process, self._stderr)
        _running.add(self)

    @property
    def is_running(self) -> bool:
        return self._finalizer.alive

    def close(self) -> None:
        self._finalizer()

    def call(self, **request: Any) -> Any:
        self.send_json(**request)
        return self.receive_json()

    def send_json(self, **request: Any) -> None:
        self._send(_JSON, json.dumps(request, default=_to_plain, allow_nan=False).encode())

    def send_actions(self, actions: NDArray[np.float64]) -> None:
        self._send(_ARRAYS, actions.tobytes())

    def receive_json(self) -> Any:
        return json.loads(self._read(self._read_header()))

    def receive_arrays(self, targets: Iterable[NDArray[Any]]) -> None:
        """Fills each array in turn. `targets` may be a generator that reads earlier arrays."""
        self._read_header()
        for target in targets:
            if target.size > 0 and self._output.readinto(target.data) != target.nbytes:
                raise self._failure()

    def _send(self, kind: int, payload: bytes) -> None:
        try:
            self._input.write(_HEADER.pack(kind, len(payload)) + payload)
            self._input.flush()
        except OSError:
            raise self._failure() from None

    def _read_header(self) -> int:
        header = self._read(_HEADER.size)
        kind, length = _HEADER.unpack(header)
        if kind == _ERROR:
            raise ValueError(json.loads(self._read(length)))
        if kind not in (_JSON, _ARRAYS):
            self.close()
            raise NodeError(f"Node printed {header!r} in place of an answer; check NODE_OPTIONS")
        return int(length)

    def _read(self, length: int) -> bytes:
        data = self._output.read(length)
        if len(data) != length:
            raise self._failure()
        return data

    def _failure(self) -> NodeError:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self._stderr.seek(0)
        stderr = self._stderr.read().decode(errors="replace").strip()[-_KEPT_STDERR:]
        self.close()
        message = f"the Node process that runs the games ended with status {self._process.poll()}"
        return NodeError(f"{message} (it needs Node 20 or later):\n{stderr}" if stderr else message)


def _stop(process: "subprocess.Popen[bytes]", stderr: IO[bytes]) -> None:
    # In a forked copy of Python this sends no signal, since `kill` finds that it has no such child.
    process.kill()
    for stream in (process.stdin, process.stdout, stderr):
        with contextlib.suppress(OSError):
            cast(IO[bytes], stream).close()
    process.wait()


_running: "weakref.WeakSet[Node]" = weakref.WeakSet()


def _close_after_fork() -> None:
    """A fork that kept the pipes could keep Node alive, or mix its frames with the parent's."""
    for node in list(_running):
        node.close()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_close_after_fork)
