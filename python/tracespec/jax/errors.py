"""The classes of errors, besides Python's own."""

from tracespec._api.errors import AmbiguousLookupError as AmbiguousLookupError
from tracespec._api.errors import ConcretizationTypeError as ConcretizationTypeError
from tracespec._api.errors import CustomVJPException as CustomVJPException
from tracespec._api.errors import DuplicateSpecError as DuplicateSpecError
from tracespec._api.errors import InternalError as InternalError
from tracespec._api.errors import JAXIndexError as JAXIndexError
from tracespec._api.errors import JaxRuntimeError as JaxRuntimeError
from tracespec._api.errors import JAXTypeError as JAXTypeError
from tracespec._api.errors import NonConcreteBooleanIndexError as NonConcreteBooleanIndexError
from tracespec._api.errors import ShardingTypeError as ShardingTypeError
from tracespec._api.errors import TracerArrayConversionError as TracerArrayConversionError
from tracespec._api.errors import TracerBoolConversionError as TracerBoolConversionError
from tracespec._api.errors import TracerIntegerConversionError as TracerIntegerConversionError
from tracespec._api.errors import TypePromotionError as TypePromotionError
from tracespec._api.errors import UnexpectedTracerError as UnexpectedTracerError
from tracespec._surface import complete_module

complete_module(__name__)
