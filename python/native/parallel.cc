// Devices, meshes, pmap, shard_map and collectives.

#include "python/native/define.h"
#include "python/native/hitypes.h"
#include "reference/base/format.h"
#include "reference/parallel/collectives.h"
#include "reference/parallel/constraint.h"
#include "reference/parallel/device_put.h"
#include "reference/parallel/exchanges.h"
#include "reference/parallel/jit_shardings.h"
#include "reference/parallel/pmap.h"
#include "reference/parallel/shard_map.h"
#include "reference/parallel/shards.h"
#include "reference/parallel/specs.h"
#include "reference/parallel/topology.h"
#include "reference/tree/prefix.h"

namespace tracespec::python {

// (names, groups)
template <>
struct Python<lax::CollectiveAxes> {
  static lax::CollectiveAxes Read(nb::handle pair, const char* function) {
    lax::CollectiveAxes axes = python::Read<AxisNames>(pair[0], function);
    axes.groups = python::Read<std::vector<Axes>>(pair[1], function);
    return axes;
  }
};

template <>
struct Python<NamedSharding> {
  static std::string Name() { return "Handle"; }
  static NamedSharding Read(nb::handle value, const char*) {
    return ObjectIn<Boxed<NamedSharding>>(value).value;
  }
  static nb::object Write(NamedSharding sharding) {
    return MakeHandle(Box(std::move(sharding)));
  }
};

// Its position in the enum.
template <>
struct Python<AxisType> {
  static std::string Name() { return "int"; }
  static AxisType Read(nb::handle value, const char*) {
    return static_cast<AxisType>(ToInteger(value, "an axis type"));
  }
  static nb::object Write(AxisType type) {
    return nb::int_(static_cast<int>(type));
  }
};

namespace {

using DeviceIds = std::optional<std::vector<int64_t>>;

const PartitionSpec& SpecIn(nb::handle spec) {
  const Opaque* object = ContentOf(spec).As<Opaque>();
  if (!object || !UnboxSpec(*object))
    throw TypeError("a PartitionSpec is needed, but this is a " +
                    TypeNameOf(spec));
  return *UnboxSpec(*object);
}

void DefTopology(nb::module_& module) {
  Def(module, "devices", devices);
  Def(module, "process_count", process_count);
  Def(module, "process_index", process_index);
  Def(module, "process_of", ProcessOf);
  Def(module, "make_mesh",
      [](Sizes sizes, AxisNames names, std::vector<AxisType> types,
         DeviceIds ids) {
        return make_mesh(sizes, names, {.devices = ids, .axis_types = types});
      });
  Def(module, "make_abstract_mesh",
      [](Sizes sizes, AxisNames names, std::vector<AxisType> types) {
        return AbstractMesh(sizes, names, types);
      });
  Def(module, "set_mesh", set_mesh);
  Def(module, "get_mesh", [] { return CurrentConfig().mesh; });
  Def(module, "get_abstract_mesh", get_abstract_mesh);
  // Each returns the one before.
  Def(module, "enter_mesh", [](Mesh mesh) {
    return std::exchange(Context().config.entered_mesh, mesh);
  });
  Def(module, "set_default_device", [](nb::handle device) {
    const Mesh mesh =
        device.is_none()
            ? Mesh()
            : SingleDeviceSharding(ToInteger(device, "a device")).mesh;
    const Mesh before = std::exchange(Context().config.default_device, mesh);
    return before ? Write(before.devices()[0]) : nb::none();
  });
  Def(module, "axis_names", [](Mesh mesh) { return mesh.axis_names(); });
  Def(module, "axis_sizes", [](Mesh mesh) {
    Shape sizes;
    for (const NamedAxis& axis : mesh.axes()) sizes.push_back(axis.size);
    return sizes;
  });
  Def(module, "axis_types", [](Mesh mesh) { return mesh.axis_types(); });
  Def(module, "devices_of", [](Mesh mesh) { return mesh.devices(); });
}

void DefPlacement(nb::module_& module) {
  Def(module, "make_spec",
      [](PartitionSpec spec) { return MakeHandle(BoxSpec(spec)); });
  Def(module, "spec_entries", [](nb::handle spec) { return SpecIn(spec); });
  Def(module, "put_on_device",
      [](Array x, int64_t device) { return device_put(x, device); });
  Def(module, "put_on_mesh", [](Array x, nb::handle spec, Mesh mesh) {
    return device_put(x, SpecIn(spec), mesh);
  });
  // Calls `put` with each array, and its place in a prefix of their tree.
  Def(module, "put_all", [](nb::handle put, Tree arrays, nb::handle prefix) {
    Trees places;
    if (const auto mismatch = BroadcastPrefix(ToTreeOfObjects(prefix), arrays,
                                              NoneIs::kLeaf, places))
      throw ValueError(
          mismatch->Explain("the tree of places", "that of arrays"));
    size_t next = 0;
    return MapLeaves(arrays, [&](const Tree& leaf) {
      const Array held = leaf.ToArrayOrNull();
      const bool is_hijax = !held.is_null() && held.type().composite();
      return ToLeaf(put(FromArray(is_hijax ? held : asarray(leaf)),
                        FromTree(places[next++])));
    });
  });
}

// A spec or a sharding among the leaves becomes the reference's own.
Tree WithSpecs(const Tree& specs) {
  return MapLeaves(specs, [](const Tree& leaf) -> Tree {
    if (!leaf.As<Opaque>()) return leaf;
    const nb::object given = FromTree(leaf);
    if (AsHandle(given) && ContentOf(given).AsObject<Boxed<NamedSharding>>())
      return ContentOf(given);
    return ToSpec(given);
  });
}

// `...` says that they are not given.
std::optional<SpecTree> ShardingsOrNothing(nb::handle given) {
  if (given.is(nb::ellipsis())) return std::nullopt;
  return SpecTree(WithSpecs(ToTree(given)));
}

void DefShardings(nb::module_& module) {
  Def(module, "make_sharding", [](Mesh mesh, nb::handle spec) {
    if (mesh) RequireSpecOfMesh(mesh, SpecIn(spec), [] { return "the spec"; });
    return NamedSharding{mesh, SpecIn(spec)};
  });
  Def(module, "single_device_sharding", SingleDeviceSharding);
  Def(module, "mesh_of_sharding",
      [](NamedSharding sharding) { return sharding.mesh; });
  Def(module, "spec_of_sharding", [](NamedSharding sharding) {
    return FromOpaque(BoxSpec(sharding.spec));
  });
  Def(module, "are_equivalent", [](NamedSharding a, NamedSharding b) {
    return a.mesh && b.mesh ? AreEquivalent(a, b)
                            : !a.is_split() && !b.is_split();
  });
  Def(module, "shard_shape", [](NamedSharding sharding, Sizes shape) {
    return ShardShape(sharding, shape);
  });
  Def(module, "shard_starts", [](NamedSharding sharding, Sizes shape) {
    return ShardStarts(sharding, shape);
  });
  Def(module, "sharding_of", ShardingOf);
  Def(module, "is_committed", IsCommitted);
  Def(module, "devices_of_array", [](Array x) {
    return (x.placed() ? x.placed()->mesh() : ShardingOf(x).mesh).devices();
  });
  Def(module, "addressable_shards", addressable_shards);
  Def(module, "array_from_blocks",
      [](Sizes shape, NamedSharding sharding, Arrays blocks) {
        return make_array_from_single_device_arrays(shape, sharding, blocks);
      });
  Def(module, "array_from_callback",
      [](Sizes shape, NamedSharding sharding, nb::handle block) {
        return make_array_from_callback(
            shape, sharding, [&](const Shape& start) {
              return ToArray(block(FromIntegers(start)),
                             "make_array_from_callback");
            });
      });
  Def(module, "with_sharding_constraint", [](Tree x, Tree shardings) {
    return lax::with_sharding_constraint(x, WithSpecs(shardings));
  });
  Def(module, "reshard",
      [](Array x, Tree sharding) { return reshard(x, WithSpecs(sharding)); });
  Def(module, "jit_placement",
      [](nb::handle in, nb::handle out, std::optional<int64_t> device,
         bool uses_entered_mesh) {
        return MakeHandle(
            Box(Placement({ShardingsOrNothing(in), ShardingsOrNothing(out),
                           device, uses_entered_mesh})));
      });
}

void DefMaps(nb::module_& module) {
  Def(module, "pmap",
      [](Function f, AxisName axis_name, Tree in_axes, Tree out_axes,
         std::vector<int64_t> statics, DeviceIds ids,
         std::optional<int64_t> axis_size, std::vector<int64_t> donated) {
        return Pmap(f, {axis_name, in_axes, out_axes, statics, ids, axis_size,
                        donated});
      });
  // With `...` for in_specs, they are inferred.
  Def(module, "shard_map",
      [](Function f, nb::handle mesh, nb::handle in_specs, Tree out_specs,
         bool check_vma, AxisNames axis_names) {
        const bool is_mesh =
            AsHandle(mesh) && ContentOf(mesh).AsObject<Boxed<Mesh>>();
        return ShardMap(
            f,
            {is_mesh ? Read<Mesh>(mesh, "shard_map") : GivenMesh(ToTree(mesh)),
             in_specs.is(nb::ellipsis()) ? SpecTree::Infer()
                                         : WithSpecs(ToTree(in_specs)),
             WithSpecs(out_specs), check_vma, axis_names});
      });
  Def(module, "smap",
      [](Function f, nb::handle in_axes, Tree out_axes, AxisName name) {
        return Smap(f,
                    in_axes.is(nb::ellipsis()) ? SpecTree::Infer().tree()
                                               : ToTree(in_axes),
                    out_axes, name);
      });
}

template <typename Exchange>
Tree OnEachArray(const Tree& tree, const Exchange& exchange) {
  return MapLeaves(tree,
                   [&](const Tree& leaf) { return exchange(leaf.array()); });
}

void DefCollectives(nb::module_& module) {
  using lax::CollectiveAxes;
  using Reduction =
      std::pair<const char*, Tree (*)(const Tree&, const CollectiveAxes&)>;
  for (const auto& [name, f] :
       std::initializer_list<Reduction>{{"psum", lax::psum},
                                        {"pmean", lax::pmean},
                                        {"pmax", lax::pmax},
                                        {"pmin", lax::pmin}}) {
    Def(module, name, f);
  }
  Def(module, "axis_index", lax::axis_index);
  Def(module, "axis_size", lax::axis_size);
  Def(module, "pcast", [](Tree tree, CollectiveAxes axes) {
    return OnEachArray(tree,
                       [&](const Array& x) { return lax::pcast(x, axes); });
  });
  Def(module, "all_gather",
      [](Tree tree, CollectiveAxes axes, int64_t axis, bool tiled,
         bool is_invariant) {
        return OnEachArray(tree, [&](const Array& x) {
          return is_invariant
                     ? lax::all_gather_invariant(x, axes.names, axis, tiled)
                     : lax::all_gather(x, axes, axis, tiled);
        });
      });
  Def(module, "psum_scatter",
      [](Tree tree, CollectiveAxes axes, int64_t axis, bool tiled) {
        return OnEachArray(tree, [&](const Array& x) {
          return lax::psum_scatter(x, axes, axis, tiled);
        });
      });
  Def(module, "all_to_all",
      [](Tree tree, CollectiveAxes axes, int64_t split_axis,
         int64_t concat_axis, bool tiled) {
        return OnEachArray(tree, [&](const Array& x) {
          return lax::all_to_all(x, axes, split_axis, concat_axis, tiled);
        });
      });
  Def(module, "ppermute", [](Tree tree, CollectiveAxes axes, nb::handle pairs) {
    lax::Permutation permutation;
    for (const nb::handle pair : pairs)
      permutation.emplace_back(ToInteger(pair[0], "a source"),
                               ToInteger(pair[1], "a destination"));
    return OnEachArray(tree, [&](const Array& x) {
      return lax::ppermute(x, axes, permutation);
    });
  });
}

}  // namespace

void DefParallel(nb::module_& module) {
  DefTopology(module);
  DefPlacement(module);
  DefShardings(module);
  DefMaps(module);
  DefCollectives(module);
}

}  // namespace tracespec::python
