"""Gives each case a process of its own.

Otherwise one case could fail a later one: MLX checks no index, so a case can corrupt its memory,
and torch.compile remembers the module of the first case that it sees.
"""

import json
import os
import signal
import traceback
from collections.abc import Callable

from tracespec._adapter.channel import Json


def in_a_child_process(run: Callable[[Json], Json], request: Json) -> Json:
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            with open(writing, "w") as pipe:
                json.dump(run(request), pipe)
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    os.close(writing)
    with open(reading) as pipe:
        outcome = pipe.read()
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status < 0:
        return {"crash": f"the process was ended by {signal.Signals(-status).name}"}
    return {"crash": f"the process exited with {status}"} if status else json.loads(outcome)
