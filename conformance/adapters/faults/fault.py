"""What a fault is, and how it is meant to show."""

import dataclasses
from collections.abc import Callable


@dataclasses.dataclass(frozen=True)
class Symptom:
    """`reason` matches the runner's reason for the failure, and `error` what the case raised.

    Naming the error keeps a bug in the wrapper from passing for the fault.
    """

    reason: str
    error: str = ""


WRONG_VALUE = Symptom("result.* (has the wrong|is the wrong|should) ")
MISSING_ERROR = Symptom("missing error")


def needless_error(error: str) -> Symptom:
    return Symptom("unexpected error", error)


@dataclasses.dataclass(frozen=True)
class Fault:
    install: Callable[[], None]
    symptom: Symptom
    caught_by: str

    @property
    def name(self) -> str:
        return self.install.__name__


def fault(symptom: Symptom, caught_by: str) -> Callable[[Callable[[], None]], Fault]:
    """Marks a function that breaks JAX, and names a case that then fails with `symptom`."""
    return lambda install: Fault(install, symptom, caught_by)
