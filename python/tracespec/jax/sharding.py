"""Meshes, specs and shardings."""

from tracespec._api.meshes import AxisType as AxisType
from tracespec._api.meshes import Mesh as Mesh
from tracespec._api.meshes import NamedSharding as NamedSharding
from tracespec._api.meshes import PartitionSpec as PartitionSpec
from tracespec._api.meshes import reshard as reshard
from tracespec._api.meshes import set_mesh as set_mesh
from tracespec._surface import complete_module

complete_module(__name__)
