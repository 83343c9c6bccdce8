"""The case that is running. A proxy has no other way to reach its driver."""

import dataclasses
from typing import Any

from tracespec._driver.conversation import Conversation
from tracespec._driver.offer import Offer
from tracespec._driver.subject import Subject


@dataclasses.dataclass
class Run:
    conversation: Conversation
    subject: Subject
    x64: bool
    closures: dict[object, Any] = dataclasses.field(default_factory=dict)  # See `calls.closure`.


offer: Offer
run: Run
