"""One case's messages. Each request is answered by a return or a throw, and they nest strictly."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from tracespec._adapter.channel import Json
from tracespec._driver import errors
from tracespec._driver.handles import Proxy
from tracespec._driver.process import DriverFault, Process, excerpt, parse
from tracespec._driver.wire import Wire
from tracespec._refusals import Unsupported
from tracespec.adapter import lack

# Far beyond any program but one that never ends.
_MOST_NESTED = 100
_LONGEST_LOGGED = 1000


def _differs(now: Any, before: Any) -> bool:
    """Whether a function has changed a list or a dict that it was given."""
    if type(now) is not type(before):
        return True
    if type(now) is dict:
        return _differs([*now.items()], [*before.items()])
    if type(now) in (list, tuple):
        return len(now) != len(before) or any(map(_differs, now, before))
    return now is not before and (isinstance(now, Proxy) or repr(now) != repr(before))


class Conversation:
    def __init__(self, process: Process, wire: Wire, keeps_log: bool) -> None:
        self._process, self._wire = process, wire
        self._open: list[str] = []  # The requests that await the driver's answer.
        self.log: list[str] | None = [] if keeps_log else None
        self.fault = ""  # After one, nothing more is sent.
        self.is_in_step = True

    def request(
        self,
        about: str,
        message: Json,
        arguments: Sequence[Any] | None = None,
        accept: Callable[[Any], Any] = lambda value: value,
    ) -> Any:
        """`about` names it in a report. `accept` checks the answer, and may raise DriverFault."""
        if self.fault or not self.is_in_step:
            raise DriverFault(self.fault)
        if len(self._open) >= _MOST_NESTED:
            lack(f"more than {_MOST_NESTED} nested calls")
        if arguments is not None:
            message = message | {"arguments": self._wire.encode(list(arguments))}
        self._open.append(about)
        try:
            self._send(message)
            while (reply := self._receive())["type"] == "invoke":
                self._send(self._invoked(reply))
            value, error = self._outcome(reply, accept)
        except DriverFault as fault:
            self.blame(str(fault))
            raise
        except BaseException:  # Such as the end of the stack, between a request and its answer.
            self.is_in_step = False
            raise
        finally:
            self._open.pop()
        if error:
            raise error
        return value

    def blame(self, fault: str, about: str = "") -> None:
        """Records the first fault, with the calls that it was in."""
        calls = ", inside ".join(reversed([*self._open, *filter(None, [about])]))
        if not self.fault and self.is_in_step:
            self.fault = f"in {calls}, the driver {fault}{self._process.last_words()}"

    def _send(self, message: Json) -> None:
        line = json.dumps(message, ensure_ascii=False, allow_nan=False)
        self._note("→", message, line)
        self._process.send(line)

    def _receive(self) -> Json:
        line = self._process.receive()
        message = {"type": ""}
        try:
            message = parse(line)
        finally:
            self._note("←", message, line)
        return message

    def _note(self, arrow: str, message: Json, line: str) -> None:
        if self.log is not None:
            is_answer = message["type"] not in ("begin", "call", "invoke", "end")
            is_about_closure = (arrow == "→") == is_answer
            indent = "  " * (2 * (len(self._open) - 1) + is_about_closure)
            self.log.append(f"{indent}{arrow} {excerpt(line, _LONGEST_LOGGED)}\n")

    def _invoked(self, message: Json) -> Json:
        """Runs one of the case's functions for the library, and returns the answer."""
        if "closure" not in message or not isinstance(message.get("arguments"), list):
            raise DriverFault('sent an invoke without its "closure" or its list of "arguments"')
        function = self._wire.lent("closure", message["closure"])
        arguments = self._wire.decode(message["arguments"])
        try:
            with errors.own_errors_as_lacks():
                value = self._wire.encode(errors.apply(function, arguments))
                if _differs(arguments, self._wire.decode(message["arguments"])):
                    lack("a change to an argument, of which a driver has only a copy")
        except (Exception, Unsupported) as error:
            if self.fault or not self.is_in_step:
                raise DriverFault(self.fault) from None
            handle = errors.handle_of(error)
            return {
                "type": "throw",
                "classes": [c.__name__ for c in type(error).__mro__[:-2]],
                "message": str(error),
                "exception": self._wire.lend("exception", error, id(error)),
            } | ({} if handle is None else {"error": handle})
        return {"type": "return", "value": value}

    def _outcome(
        self, reply: Json, accept: Callable[[Any], Any]
    ) -> tuple[Any, BaseException | None]:
        match reply:
            case {"type": "return", "value": value}:
                return accept(self._wire.decode(value)), None
            case {"type": "unsupported", "what": str(what)}:
                return None, Unsupported(what)
            case {"type": "throw", "exception": number}:
                return None, self._wire.lent("exception", number)
            case {"type": "throw", "classes": [_, *_] as classes, "message": str(message)} if all(
                isinstance(name, str) and name.isprintable() for name in classes
            ):
                return None, errors.library_error(classes, message, reply.get("error"))
        shown = excerpt(json.dumps(reply, ensure_ascii=False))
        raise DriverFault(f"sent {shown}, which is no return, throw, unsupported or invoke")
