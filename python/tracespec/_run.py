"""`tracespec run`: runs a program as Python does, with `jax` bound to the reference."""

import atexit
import os
import sys
import types
from typing import NoReturn

from tracespec import _frames, bind_jax
from tracespec._api import _reference, flags
from tracespec._refusals import UNREPORTED, Unsupported

FAILURE, UNUSABLE = 1, 2
LARGEST_PROGRAM = 1 << 30


def _give_up(message: object) -> NoReturn:
    print(f"error: {message}", file=sys.stderr)
    sys.exit(UNUSABLE)


def _compile(path: str) -> types.CodeType:
    try:
        with open(path, "rb") as file:
            source = bytearray()
            while len(source) <= LARGEST_PROGRAM and (chunk := file.read(1 << 20)):
                source += chunk
        if len(source) > LARGEST_PROGRAM:
            _give_up(f"can't read {path}: it has over {LARGEST_PROGRAM >> 20} MiB")
        return compile(source, path, "exec", dont_inherit=True)
    except OSError as error:
        _give_up(f"can't read {path}: {error.strerror}")
    except SyntaxError as error:
        error.filename = path
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(UNUSABLE)
    except (ValueError, RecursionError, MemoryError) as error:
        _give_up(f"Python can't read {path}: {error}")


def _report_error(error: BaseException) -> None:
    """As Python does, but without our own frames."""
    pending, seen = [error], set()
    while pending:
        if id(each := pending.pop()) not in seen:
            seen.add(id(each))
            each.__traceback__ = _without_hidden_frames(each.__traceback__)
            pending += filter(None, [each.__cause__, each.__context__])
    sys.excepthook(type(error), error, error.__traceback__)


def _without_hidden_frames(entry: types.TracebackType | None) -> types.TracebackType | None:
    shown = []
    while entry:
        if not _frames.is_hidden_file(entry.tb_frame.f_code.co_filename):
            shown.append(entry)
        entry = entry.tb_next
    for each in reversed(shown):
        each.tb_next, entry = entry, each
    return entry


def _report_refusal(refusal: Unsupported) -> None:
    import traceback

    frames = traceback.extract_tb(refusal.__traceback__)
    own = [frame for frame in frames if not _frames.is_library_file(frame.filename)]
    sys.stdout.flush()
    if not own:
        print(refusal, file=sys.stderr)
        return
    place = own[-1]
    print(f"{place.filename}:{place.lineno}:{(place.colno or 0) + 1}: {refusal}", file=sys.stderr)
    if place.line:
        print(f"    {place.line}", file=sys.stderr)


def _leave_processes() -> None:
    sys.stdout.flush()  # The others may be ended while this one waits for them.
    _reference.leave_processes()


def main(backend: str, path: str, *arguments: str) -> object:
    """The status to exit with."""
    try:
        _reference.choose_backend(backend)
        flags.from_environment()
    except ValueError as error:
        _give_up(error)
    code = _compile(path)
    _reference.keep_freed_memory()
    if _reference.join_processes():
        atexit.register(_leave_processes)
    bind_jax()

    sys.argv[:] = [path, *arguments]
    sys.path.insert(0, os.path.dirname(os.path.realpath(path)))
    program = types.ModuleType("__main__")
    program.__file__ = os.path.abspath(path)
    sys.modules["tracespec._run"], sys.modules["__main__"] = sys.modules["__main__"], program
    status: object = 0
    try:
        exec(code, vars(program))
    except Unsupported as refusal:
        _report_refusal(refusal)
        return UNUSABLE
    except SystemExit as request:
        status = request.code
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        sys.stdout.flush()
        _report_error(error)
        status = FAILURE
    # One that was caught, or was raised in another thread, still means that this was not JAX.
    for caught in list(UNREPORTED)[:1]:
        _report_refusal(caught)
        return UNUSABLE
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))  # type: ignore[arg-type]
