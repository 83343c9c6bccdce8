"""A driver's process, and the lines that go to and from it."""

import json
import os
import select
import signal
import subprocess
import sys
import time

from tracespec._adapter.channel import LINE_LIMIT, REPLIES_FD, REQUESTS_FD, Json

_OUTPUT_KEPT = 2000
# A child of the driver can hold the pipes open, so its end is polled for.
_POLL_SECONDS = 0.05


class DriverFault(BaseException):
    """The driver has crashed, hung or broken the protocol. No case can catch that.

    Its text completes "the driver …".
    """


def excerpt(text: str, most: int = 200) -> str:
    return text if len(text) <= most else f"{text[:most]}…"


class Process:
    """It stays in this process's group, all of which the runner ends."""

    def __init__(self, command: str) -> None:
        (requests, self._requests), (self._replies, replies) = os.pipe(), os.pipe()
        self._printed, printed = os.pipe()

        def take_descriptors() -> None:
            os.dup2(requests, REQUESTS_FD)
            os.dup2(replies, REPLIES_FD)

        self._shell = subprocess.Popen(
            ["/bin/sh", "-c", command],
            stdout=printed,
            stderr=printed,
            pass_fds=(REQUESTS_FD, REPLIES_FD),
            preexec_fn=take_descriptors,
        )
        for theirs in (requests, replies, printed):
            os.close(theirs)
        os.set_blocking(self._requests, False)
        self._open = [self._replies, self._printed]
        self._unsent = b""
        self._received = bytearray()
        self.output = b""  # The last of what it has printed.
        self.echoes = False
        self.allow(0)

    def allow(self, seconds: float) -> None:
        """Sets the time for all that follows."""
        self._seconds, self._deadline = seconds, time.monotonic() + seconds

    def send(self, line: str) -> None:
        self._unsent += f"{line}\n".encode(errors="replace")
        self._write()

    def receive(self) -> str:
        searched = 0
        while (end := self._received.find(b"\n", searched)) < 0:
            searched = len(self._received)
            if searched > LINE_LIMIT:
                raise DriverFault(f"sent a line of over {LINE_LIMIT >> 20} MiB")
            if time.monotonic() > self._deadline:
                raise DriverFault(f"gave no answer in {self._seconds:g} s")
            if not self._transfer(_POLL_SECONDS) and self._shell.poll() is not None:
                if not self._transfer(0):  # It may have answered just before it ended.
                    raise DriverFault(_ending(self._shell.returncode))
        line = self._received[:end].decode(errors="replace")
        del self._received[: end + 1]
        return line

    def last_words(self) -> str:
        """For the end of a sentence about a fault."""
        self._transfer(0)
        lines = self.output.decode(errors="replace").splitlines()[-20:]
        return "\n  ".join([", after printing", *lines]) if lines else ""

    def close(self) -> None:
        """The end of its requests asks it to leave."""
        os.close(self._requests)
        try:
            self._shell.wait(0.3)
        except subprocess.TimeoutExpired:
            self._shell.kill()

    def _write(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._requests, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent = b""

    def _transfer(self, seconds: float) -> bool:
        """Returns whether anything has moved."""
        writing = [self._requests] if self._unsent else []
        readable, writable, _ = select.select(self._open, writing, [], seconds)
        if writable:
            self._write()
        for descriptor in readable:
            if not (data := os.read(descriptor, 1 << 16)):
                self._open.remove(descriptor)
            elif descriptor == self._replies:
                self._received += data
            elif self.echoes:
                sys.stderr.buffer.write(data)
                sys.stderr.flush()
            else:
                self.output = (self.output + data)[-_OUTPUT_KEPT:]
        return bool(readable or writable)


def _ending(status: int) -> str:
    # The shell reports a command's signal as 128 more than its number.
    number = -status if status < 0 else status - 128
    if 0 < number < signal.SIGRTMIN:
        return f"was ended by signal {number} ({signal.strsignal(number)})"
    return f"exited with status {status}"


def parse(line: str) -> Json:
    """A message: an object with a type."""
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        raise DriverFault(f"sent a line that is no JSON: {excerpt(line)!r}") from None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise DriverFault(f'sent a message without a "type": {excerpt(line)}')
    return message
