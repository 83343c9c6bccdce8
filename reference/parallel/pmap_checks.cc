#include "reference/parallel/pmap_checks.h"

#include <algorithm>

#include "reference/base/axis_scope.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/placement.h"
#include "reference/core/trace.h"
#include "reference/interpreters/masks.h"
#include "reference/parallel/topology.h"
#include "reference/primitives/helpers.h"

namespace tracespec {
namespace {

// This process's part of the devices that a pmap may use.
Mesh::Layout OwnDevices(const std::optional<std::vector<int64_t>>& listed) {
  Mesh::Layout layout = {.devices = local_devices(),
                         .process_index = process_index(),
                         .process_count = process_count()};
  if (!listed) return layout;
  RequireDistinctDevices(*listed);
  layout.devices = *listed;
  std::erase_if(layout.devices, [](int64_t device) {
    return ProcessOf(device) != process_index();
  });
  if (layout.devices == *listed) return {.devices = *listed};
  const int64_t each = std::ssize(layout.devices);
  bool is_even = each * process_count() == std::ssize(*listed);
  for (int64_t i = 0; is_even && i < std::ssize(*listed); ++i)
    is_even = ProcessOf((*listed)[i]) == i / each;
  if (is_even) return layout;
  throw Unsupported(
      "a pmap whose devices are neither all in this process, nor equally many "
      "from each process in turn,");
}

}  // namespace

void CheckOptions(const Function& f, const PmapOptions& options) {
  if (options.devices && options.devices->empty())
    Reject(Rule::kPmapEmptyDevices,
           Format("`devices` is empty in the pmap of `{}`", f.name()));
  RequireNotDonated(f, ArgumentChoice(options.static_broadcasted_argnums),
                    ArgumentChoice(options.donate_argnums));
  RequireIntegerAxes(options.in_axes.tree(), "in_axes",
                     Rule::kPmapInAxesLeafType);
  RequireIntegerAxes(options.out_axes.tree(), "out_axes",
                     Rule::kPmapOutAxesLeafType);
}

void RequireStaticArguments(const Function& f, const ArgumentChoice& chosen,
                            const Arguments& arguments) {
  for (const int64_t position : chosen.positions()) {
    if (position < std::ssize(arguments.positional)) continue;
    Reject(
        Rule::kPmapStaticArgnumsOutOfRange,
        Format("static_broadcasted_argnums has {}, but `{}` was called with {}",
               position, f.name(),
               CountOf(arguments.positional.size(), "positional argument")));
  }
}

void RequireNoOtherMesh(const Function& f, const Mesh& mesh) {
  if (const Mesh outer = AxisScope::BoundMesh()) {
    Reject(Rule::kPmapNested,
           Format("the pmap of `{}` is called inside a map over {}", f.name(),
                  CountOf(outer.size(), "device")));
  }
  if (CurrentConfig().mesh)
    ChooseMesh(mesh, Format("the pmap of `{}`", f.name()));
}

// in_axes has an entry for a static argument too, which is ignored.
BatchDims MappedDims(const PmapOptions& options, const FlatCall& call) {
  Arguments traced = call.arguments();
  const Tree& in_axes = options.in_axes.tree();
  std::vector<Tree> entries(in_axes.children().begin(),
                            in_axes.children().end());
  for (const int64_t position : OtherAxes(traced.size(), call.chosen())) {
    traced[position] = Tree();
    if (position < std::ssize(entries)) entries[position] = Tree();
  }
  BatchDims dims;
  for (const MappedAxis& axis :
       AxesOfArguments(call.function(), in_axes.WithChildren(entries), traced,
                       Rule::kPmapInAxesNotPrefix)) {
    const Array& leaf = call.leaves()[dims.size()];
    // pmap's axes mean nothing for a hijax value.
    if (leaf.type().composite()) {
      dims.push_back(kUnbatched);
      continue;
    }
    if (axis && leaf.type()->is_mutable())
      throw ValueError(Format("pmap can't map {}, which is a ref",
                              call.DescribeLeaf(dims.size())));
    const std::optional<int64_t> dim =
        axis ? AxisWithin(*axis, leaf.ndim()) : kUnbatched;
    if (!dim)
      Reject(Rule::kPmapAxisBeyondRank,
             Format("{} is {}, so it has no axis {} to map",
                    call.DescribeLeaf(dims.size()), leaf.type().ToString(),
                    int64_t{*axis}));
    dims.push_back(*dim);
  }
  return dims;
}

Mesh CheckedMesh(const PmapOptions& options, const FlatCall& call,
                 const BatchDims& dims) {
  const auto size_of = [&](size_t i) {
    return call.leaves()[i].shape()[dims[i]];
  };
  const auto describe = [&](size_t i) {
    return Format("{} has {} along axis {}", call.DescribeLeaf(i), size_of(i),
                  dims[i].ToString());
  };
  const size_t first =
      std::ranges::find_if(dims,
                           [](int64_t dim) { return dim != kUnbatched; }) -
      dims.begin();
  if (first == dims.size()) {
    Reject(
        Rule::kPmapNothingMapped,
        Format("`{}` was called on {} with in_axes={}", call.function().name(),
               Tree::Tuple(call.arguments().positional).ToString(),
               options.in_axes.tree().ToString()));
  }
  for (size_t i = 0; i < dims.size(); ++i) {
    if (call.leaves()[i].type().composite())
      Reject(Rule::kPmapHijaxArgument,
             Format("{} is a {}", call.DescribeLeaf(i),
                    call.leaves()[i].type().ToString()));
  }
  const int64_t size = size_of(first);
  if (size == 0)
    throw ValueError(
        Format("pmap needs at least one device, but {}", describe(first)));
  Mesh::Layout layout = OwnDevices(options.devices);
  if (options.axis_size && *options.axis_size != size * layout.process_count) {
    Reject(
        Rule::kPmapAxisSizeDiffers,
        Format("axis_size is {}, but {}{}", *options.axis_size, describe(first),
               layout.process_count == 1
                   ? ""
                   : Format(" in each of {} processes", layout.process_count)));
  }

  const int64_t available = std::ssize(layout.devices);
  if (size > available) {
    Reject(size % available == 0 ? Rule::kPmapSizeIsMultiple
                                 : Rule::kPmapTooFewDevices,
           Format("{}, but there {} only {}", describe(first),
                  available == 1 ? "is" : "are", CountOf(available, "device")));
  }
  for (size_t i = first; i < dims.size(); ++i) {
    if (dims[i] == kUnbatched || size_of(i) == size) continue;
    Reject(size_of(i) % size == 0 ? Rule::kPmapSizeIsMultiple
                                  : Rule::kPmapSizesDiffer,
           Format("{}\nbut {}", describe(first), describe(i)));
  }
  layout.axes = {{options.axis_name, size}};
  layout.devices.resize(size);
  return Mesh(std::move(layout));
}

// Called by itself, a pmap fetches its arguments from other devices. Under
// another transform it does not.
Arrays MovedTo(const Mesh& mesh, const FlatCall& call, const BatchDims& dims) {
  Arrays leaves = call.leaves();
  if (&CurrentTrace() != &EvalTrace()) return leaves;
  for (size_t i = 0; i < leaves.size(); ++i) {
    const PlacedArray* placed = leaves[i].placed();
    if (!placed || placed->mesh().devices() == mesh.devices()) continue;
    if (dims[i] != kUnbatched && placed->mesh().size() != mesh.size()) {
      Reject(
          Rule::kPmapArgOnOtherDevices,
          Format("{} is on {}\nbut it is mapped over {}", call.DescribeLeaf(i),
                 DescribeDevices(placed->mesh()), DescribeDevices(mesh)));
    }
    leaves[i] = placed->whole();
  }
  return leaves;
}

}  // namespace tracespec
