"""Names for the values that a checkpoint policy may save."""

from tracespec._api import checkpoint_policies as checkpoint_policies
from tracespec._api.control import checkpoint_name as checkpoint_name
from tracespec._api.policy_answers import Offloadable as Offloadable
from tracespec._api.policy_answers import Recompute as Recompute
from tracespec._api.policy_answers import Saveable as Saveable
from tracespec._surface import complete_module

complete_module(__name__)
