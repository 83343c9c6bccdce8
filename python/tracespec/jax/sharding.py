"""Meshes, specs and shardings."""

from tracespec._api.meshes import AbstractMesh as AbstractMesh
from tracespec._api.meshes import AxisType as AxisType
from tracespec._api.meshes import Mesh as Mesh
from tracespec._api.meshes import PartitionSpec as PartitionSpec
from tracespec._api.meshes import get_abstract_mesh as get_abstract_mesh
from tracespec._api.meshes import get_mesh as get_mesh
from tracespec._api.meshes import set_mesh as set_mesh
from tracespec._api.placing import reshard as reshard
from tracespec._api.shardings import NamedSharding as NamedSharding
from tracespec._api.shardings import Sharding as Sharding
from tracespec._api.shardings import SingleDeviceSharding as SingleDeviceSharding
from tracespec._surface import complete_module

make_single_device_sharding = SingleDeviceSharding

complete_module(__name__)
