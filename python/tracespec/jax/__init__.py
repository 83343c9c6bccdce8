"""The reference, under JAX's names. It works beside the real JAX, and shares nothing with it."""

from tracespec._api import _reference
from tracespec._api import checkpoint_policies as checkpoint_policies
from tracespec._api import flags as _flags
from tracespec._api import shortcuts as _shortcuts
from tracespec._api.arrays import Array as Array
from tracespec._api.arrays import copy_to_host_async as copy_to_host_async
from tracespec._api.avals import ShapeDtypeStruct as ShapeDtypeStruct
from tracespec._api.avals import typeof as typeof
from tracespec._api.control import checkpoint as checkpoint
from tracespec._api.control import effects_barrier as effects_barrier
from tracespec._api.control import pure_callback as pure_callback
from tracespec._api.custom import closure_convert as closure_convert
from tracespec._api.custom import custom_gradient as custom_gradient
from tracespec._api.custom import custom_jvp as custom_jvp
from tracespec._api.custom import custom_vjp as custom_vjp
from tracespec._api.devices import Device as Device
from tracespec._api.devices import default_backend as default_backend
from tracespec._api.devices import default_device as default_device
from tracespec._api.devices import device_count as device_count
from tracespec._api.devices import devices as devices
from tracespec._api.devices import local_device_count as local_device_count
from tracespec._api.devices import local_devices as local_devices
from tracespec._api.devices import process_count as process_count
from tracespec._api.devices import process_index as process_index
from tracespec._api.dtypes import float0 as float0
from tracespec._api.editions import add_computed_names as _add_computed_names
from tracespec._api.flags import check_tracer_leaks as check_tracer_leaks
from tracespec._api.flags import checking_leaks as checking_leaks
from tracespec._api.flags import config as config
from tracespec._api.flags import debug_infs as debug_infs
from tracespec._api.flags import debug_nans as debug_nans
from tracespec._api.flags import default_matmul_precision as default_matmul_precision
from tracespec._api.flags import disable_jit as disable_jit
from tracespec._api.flags import enable_x64 as enable_x64
from tracespec._api.flags import ensure_compile_time_eval as ensure_compile_time_eval
from tracespec._api.flags import no_tracing as no_tracing
from tracespec._api.flags import numpy_dtype_promotion as numpy_dtype_promotion
from tracespec._api.meshes import PartitionSpec as _PartitionSpec
from tracespec._api.meshes import make_mesh as make_mesh
from tracespec._api.meshes import set_mesh as set_mesh
from tracespec._api.parallel import pmap as pmap
from tracespec._api.parallel import shard_map as shard_map
from tracespec._api.parallel import smap as smap
from tracespec._api.placing import device_get as device_get
from tracespec._api.placing import device_put as device_put
from tracespec._api.placing import make_array_from_callback as make_array_from_callback
from tracespec._api.placing import (
    make_array_from_single_device_arrays as make_array_from_single_device_arrays,
)
from tracespec._api.placing import reshard as reshard
from tracespec._api.refs import Ref as Ref
from tracespec._api.refs import empty_ref as empty_ref
from tracespec._api.refs import freeze as freeze
from tracespec._api.refs import new_ref as new_ref
from tracespec._api.shardings import NamedSharding as NamedSharding
from tracespec._api.stages import CompilerEffortLevel as CompilerEffortLevel
from tracespec._api.transforms import eval_shape as eval_shape
from tracespec._api.transforms import fwd_and_bwd as fwd_and_bwd
from tracespec._api.transforms import grad as grad
from tracespec._api.transforms import hessian as hessian
from tracespec._api.transforms import jacfwd as jacfwd
from tracespec._api.transforms import jacrev as jacrev
from tracespec._api.transforms import jit as jit
from tracespec._api.transforms import jvp as jvp
from tracespec._api.transforms import linear_transpose as linear_transpose
from tracespec._api.transforms import linearize as linearize
from tracespec._api.transforms import make_jaxpr as make_jaxpr
from tracespec._api.transforms import named_call as named_call
from tracespec._api.transforms import named_scope as named_scope
from tracespec._api.transforms import value_and_grad as value_and_grad
from tracespec._api.transforms import vjp as vjp
from tracespec._api.transforms import vmap as vmap
from tracespec._imports import refuse_unbuilt_modules
from tracespec._surface import complete_module
from tracespec.jax import _src as _src
from tracespec.jax import ad as ad
from tracespec.jax import ad_checkpoint as ad_checkpoint
from tracespec.jax import core as core
from tracespec.jax import custom_batching as custom_batching
from tracespec.jax import custom_derivatives as custom_derivatives
from tracespec.jax import debug as debug
from tracespec.jax import distributed as distributed
from tracespec.jax import dlpack as dlpack
from tracespec.jax import dtypes as dtypes
from tracespec.jax import errors as errors
from tracespec.jax import experimental as experimental
from tracespec.jax import extend as extend
from tracespec.jax import flatten_util as flatten_util
from tracespec.jax import interpreters as interpreters
from tracespec.jax import lax as lax
from tracespec.jax import nn as nn
from tracespec.jax import numpy as numpy
from tracespec.jax import random as random
from tracespec.jax import ref as ref
from tracespec.jax import scipy as scipy
from tracespec.jax import sharding as sharding
from tracespec.jax import stages as stages
from tracespec.jax import tree as tree
from tracespec.jax import tree_util as tree_util
from tracespec.jax import typing as typing


def _version(name: str) -> object:
    release = _flags.release()
    numbers = tuple(map(int, release.split(".")))
    return {"__version__": release, "__version_info__": numbers}.get(name)


block_until_ready = _shortcuts.unary("jax", _reference.block_until_ready)
clear_caches = _reference.clear_caches
P = _PartitionSpec
jacobian = jacrev
remat = checkpoint

_flags.reset(_flags.from_environment())
refuse_unbuilt_modules()

complete_module(__name__)
_add_computed_names(__name__, _version)
