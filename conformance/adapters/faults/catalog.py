"""Every fault, by name."""

from faults import arrays, autodiff, batching, control, custom_rules, extensions, parallel, staging
from faults.fault import Fault

CONTROL = "none"
TOPICS = [staging, autodiff, batching, custom_rules, control, extensions, parallel, arrays]

FAULTS: dict[str, Fault] = {}
# A fault that breaks everyday programs proves nothing, so each must pass those of its topic.
ORDINARY_CASES: dict[str, list[str]] = {}

for topic in TOPICS:
    for value in vars(topic).values():
        if isinstance(value, Fault):
            FAULTS[value.name] = value
            ORDINARY_CASES[value.name] = topic.ORDINARY_CASES
