// jax.pmap, jax.shard_map and collectives.

#include "conformance/bindings/devices.h"
#include "conformance/bindings/functions.h"
#include "conformance/bindings/meshes.h"
#include "conformance/bindings/modules.h"
#include "conformance/bindings/specs.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/parallel/collectives.h"
#include "reference/parallel/exchanges.h"
#include "reference/parallel/pmap.h"
#include "reference/parallel/shard_map.h"

namespace tracespec::bindings {
namespace {

Value MakePmap(const py::Bound& args) {
  if (IsGiven(args["backend"]) && py::ToText(args["backend"]) != "cpu")
    throw Unsupported(Format("the backend {}", py::ReprOf(args["backend"])));
  const PmapOptions options = {
      .axis_name = ToAxisName(args["axis_name"]),
      .in_axes = ToTree(args["in_axes"]),
      .out_axes = ToTree(args["out_axes"]),
      .static_broadcasted_argnums = ToIntegers(
          args["static_broadcasted_argnums"], "static_broadcasted_argnums"),
      .devices = ToOptionalDevices(args["devices"]),
      .axis_size = ToOptionalInteger(args["axis_size"], "axis_size"),
      .donate_argnums = ToIntegers(args["donate_argnums"], "donate_argnums")};
  return FromFunction(Pmap(ToFunction(args[0]), options), args[0]);
}

Tree ToSpecTree(const Value& specs) {
  return MapLeaves(ToTree(specs), [](const Tree& leaf) -> Tree {
    return leaf.As<Opaque>() ? ToSpec(FromOpaque(*leaf.As<Opaque>())) : leaf;
  });
}

Value MakeShardMap(const py::Bound& args) {
  const Mesh mesh = ToMeshOrNone(args["mesh"]);
  const ShardMapOptions options = {
      .mesh = mesh ? mesh : GivenMesh(ToTree(args["mesh"])),
      .in_specs = args["in_specs"].is_absent() ? SpecTree::Infer()
                                               : ToSpecTree(args["in_specs"]),
      .out_specs = ToSpecTree(args["out_specs"]),
      .check_vma = py::IsTrue(args["check_vma"])};
  const auto wrap = [options](const Value& f) {
    return FromFunction(ShardMap(ToFunction(f), options), f);
  };
  if (IsGiven(args[0])) return wrap(args[0]);
  return py::MakeFunction("decorate(f, /)",
                          [wrap](const py::Bound& f) { return wrap(f[0]); });
}

lax::CollectiveAxes ToCollectiveAxes(const Value& names,
                                     const Value& groups = {}) {
  lax::CollectiveAxes axes = AxisNames();
  for (const Value& group :
       IsGiven(groups) ? py::ItemsOf(groups) : std::vector<Value>())
    axes.groups.push_back(ToAxes(group));
  for (const Value& name :
       py::SequenceItems(names) ? py::ItemsOf(names) : std::vector{names})
    axes.names.push_back(ToAxisName(name));
  return axes;
}

void AddMaps(py::Module& jax) {
  jax.Def(
      "pmap(fun, axis_name=None, *, in_axes=0, out_axes=0, "
      "static_broadcasted_argnums=(), devices=None, backend=None, "
      "axis_size=None, donate_argnums=())",
      MakePmap);
  jax.Def(
      "shard_map(f=None, /, *, out_specs, in_specs=?, mesh=None, "
      "check_vma=True)",
      MakeShardMap);
}

void AddExchanges(py::Module& module) {
  const auto add = [&](std::string_view declaration,
                       Array (*exchange)(const Array&, const py::Bound&)) {
    module.Def(declaration, [=](const py::Bound& args) {
      return FromTree(MapLeaves(ToTree(args[0]), [&](const Tree& leaf) {
        return exchange(leaf.array(), args);
      }));
    });
  };
  add("all_gather(x, axis_name, *, axis_index_groups=None, axis=0, "
      "tiled=False, to='varying')",
      [](auto& x, auto& args) {
        const lax::CollectiveAxes axes = ToCollectiveAxes(args[1], args[2]);
        const int64_t axis = ToInteger(args[3], "an axis");
        const bool tiled = py::IsTrue(args[4]);
        const std::string& to = py::ToText(args[5]);
        if (to == "varying") return lax::all_gather(x, axes, axis, tiled);
        if (to != "invarying" || !axes.groups.empty())
          throw Unsupported(Format("this all_gather to '{}'", to));
        return lax::all_gather_invariant(x, axes.names, axis, tiled);
      });
  add("psum_scatter(x, axis_name, *, scatter_dimension=0, "
      "axis_index_groups=None, tiled=False)",
      [](auto& x, auto& args) {
        return lax::psum_scatter(x, ToCollectiveAxes(args[1], args[3]),
                                 ToInteger(args[2], "an axis"),
                                 py::IsTrue(args[4]));
      });
  add("all_to_all(x, axis_name, split_axis, concat_axis, *, "
      "axis_index_groups=None, tiled=False)",
      [](auto& x, auto& args) {
        return lax::all_to_all(x, ToCollectiveAxes(args[1], args[4]),
                               ToInteger(args[2], "an axis"),
                               ToInteger(args[3], "an axis"),
                               py::IsTrue(args[5]));
      });
  add("ppermute(x, axis_name, perm)", [](auto& x, auto& args) {
    lax::Permutation permutation;
    for (const Value& pair : py::ItemsOf(args[2]))
      permutation.emplace_back(py::ToIndex(py::GetItem(pair, 0)),
                               py::ToIndex(py::GetItem(pair, 1)));
    return lax::ppermute(x, ToCollectiveAxes(args[1]), permutation);
  });
}

void AddCollectives(py::Module& module) {
  using Collective =
      std::pair<const char*, Tree (*)(const Tree&, const lax::CollectiveAxes&)>;
  for (const auto& [name, f] :
       std::initializer_list<Collective>{{"psum", lax::psum},
                                         {"pmean", lax::pmean},
                                         {"pmax", lax::pmax},
                                         {"pmin", lax::pmin}}) {
    module.Def(Format("{}(x, axis_name, *, axis_index_groups=None)", name),
               [=](const py::Bound& args) {
                 return FromTree(
                     f(ToTree(args[0]), ToCollectiveAxes(args[1], args[2])));
               });
  }
  module.Def("pcast(x, axis_name, *, to)", [](const py::Bound& args) {
    const std::string& to = py::ToText(args[2]);
    if (to == "reduced" || to == "unreduced")
      throw Unsupported(Format("pcast to '{}'", to));
    if (to != "varying")
      throw ValueError(Format("pcast can't make a value '{}'", to));
    return FromTree(MapLeaves(ToTree(args[0]), [&](const Tree& leaf) {
      return lax::pcast(leaf.array(), ToCollectiveAxes(args[1]));
    }));
  });
  DefArray(module, "axis_index(axis_name)", [](const py::Bound& args) {
    return lax::axis_index(ToCollectiveAxes(args[0]));
  });
  module.Def("axis_size(axis_name)", [](const py::Bound& args) {
    return lax::axis_size(ToCollectiveAxes(args[0]));
  });
}

}  // namespace

void InstallParallel(py::ModuleRegistry& modules) {
  modules.Add("jax", AddMaps);
  modules.Add("jax.lax", AddCollectives);
  modules.Add("jax.lax", AddExchanges);
}

}  // namespace tracespec::bindings
