#include "reference/core/placement.h"

#include <algorithm>
#include <functional>

#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {
namespace {

// CPU devices share their memory, so being on some of them is only a label.
class LabelledArray final : public PlacedArray {
 public:
  LabelledArray(const Array& whole, Mesh mesh,
                std::optional<PartitionSpec> spec)
      : PlacedArray(whole.type(), mesh, std::move(spec)), whole_(whole) {}
  const Array& whole() const override { return whole_; }

 private:
  Array whole_;
};

// The devices of one computation, and the first thing that asked for them.
class Claim {
 public:
  template <typename Describe>
  void Add(Mesh mesh, const Describe& describe) {
    if (!mesh_) {
      mesh_ = mesh;
      first_ = describe;
    }
    if (mesh == mesh_ || mesh.devices() == mesh_.devices()) return;
    Reject(Rule::kDevicesMixed,
           Format("{} is on {}\nbut {} is on {}", first_(),
                  DescribeDevices(mesh_), describe(), DescribeDevices(mesh)));
  }

  Mesh mesh() const { return mesh_; }

 private:
  Mesh mesh_;
  std::function<std::string()> first_;
};

// Whether a split axis has a size that it has in no operand, as after a slice.
// JAX's compiler may then gather it, or split it anew.
bool ResizesSplitAxis(const Types& operands, const Type& result) {
  const auto has_like = [&](const Type& operand, size_t axis) {
    for (size_t own = 0; own < operand.split().size(); ++own) {
      if (operand.split()[own] == result.split()[axis] &&
          operand.shape()[own] == result.shape()[axis])
        return true;
    }
    return false;
  };
  for (size_t axis = 0; axis < result.split().size(); ++axis) {
    if (!result.split()[axis].empty() &&
        std::ranges::none_of(operands, [&](const Type& operand) {
          return has_like(operand, axis);
        }))
      return true;
  }
  return false;
}

// Asks the operation's sharding rule, as if all axes were Explicit.
MaybeShardings CarriedForward(const Primitive& operation, Types types,
                              const MaybeShardings& operands) {
  for (size_t i = 0; i < types.size(); ++i) {
    if (operands[i] && operands[i]->is_split())
      types[i] = types[i].WithSplit(operands[i]->mesh, operands[i]->spec);
  }
  try {
    MaybeShardings results;
    for (const Type& type : operation.InferTypes(types)) {
      if (operation.name() != "reshape" && ResizesSplitAxis(types, type))
        return {};
      NamedSharding own = {type.mesh(), type.split()};
      // As in JAX, a result that lies like an operand has its very spec.
      for (size_t i = 0; i < types.size(); ++i) {
        if (operands[i] && own.is_split() && types[i].ndim() == type.ndim() &&
            types[i].split() == type.split())
          own = *operands[i];
      }
      results.emplace_back(std::move(own));
    }
    return results;
  } catch (const Error&) {
    return {};
  } catch (const Unsupported&) {
    return {};
  }
}

// Leaves each result on `mesh`, and notes how it is split there.
void PlaceOn(Mesh mesh, const Primitive& primitive, ArraySpan operands,
             Arrays& results) {
  MaybeShardings shardings(results.size());
  // Otherwise the types say all.
  if (!mesh.axes().empty() && !(mesh.is_explicit() && primitive.operation())) {
    MaybeShardings given;
    given.reserve(operands.size());
    for (const Array& operand : operands)
      given.push_back(KnownShardingOf(operand));
    shardings = ShardingsOfResults(primitive, TypesOf(operands), given,
                                   TypesOf(results));
  }
  for (size_t i = 0; i < results.size(); ++i) {
    MaybeSharding& own = shardings[i];
    const bool is_free = results[i].node()->kind() == ArrayNode::Kind::kBuffer;
    if (own && (is_free || results[i].placed())) {
      if (!own->mesh && mesh.is_explicit()) own->spec.resize(results[i].ndim());
      results[i] = Placed(results[i], own->mesh ? own->mesh : mesh,
                          std::move(own->spec));
    } else if (is_free) {
      results[i] = Placed(results[i], mesh, std::nullopt);
    }
  }
}

}  // namespace

Array Placed(const Array& x, Mesh mesh, std::optional<PartitionSpec> spec) {
  if (x.placed() && x.placed()->mesh() == mesh && x.placed()->spec() == spec)
    return x;
  return Array(MakeRc<LabelledArray>(Unplaced(x), mesh, std::move(spec)));
}

MaybeSharding KnownShardingOf(const Array& x) {
  const PlacedArray* placed = x.placed();
  if (!placed) return NamedSharding{x.type().mesh(), x.type().split()};
  const Mesh& mesh = placed->mesh();
  if (placed->spec()) return NamedSharding{mesh, *placed->spec()};
  if (mesh.SizeOf(mesh.AxesOfType(AxisType::kAuto)) > 1) return std::nullopt;
  return NamedSharding{
      mesh, Padded(x.type().split(),
                   mesh.is_explicit() ? x.ndim() : x.type().split().size())};
}

MaybeShardings ShardingsOfResults(const Primitive& primitive,
                                  const Types& operand_types,
                                  const MaybeShardings& operands,
                                  Span<Type> result_types) {
  MaybeShardings results = primitive.PlaceResults(operands);
  if (!results.empty()) return results;
  const auto is_whole = [](const MaybeSharding& own) {
    return own && !own->is_split();
  };
  if (std::ranges::all_of(operands, is_whole) && primitive.meshes().empty()) {
    results.resize(result_types.size(), NamedSharding());
  } else if (primitive.operation() &&
             std::ranges::all_of(operands, &MaybeSharding::has_value)) {
    results = CarriedForward(primitive, operand_types, operands);
  }
  results.resize(result_types.size());
  // A type that is split has the last word.
  for (size_t i = 0; i < results.size(); ++i) {
    const Type& type = result_types[i];
    if (type.split().empty()) continue;
    const MaybeSharding& own = results[i];
    if (type.mesh().is_explicit() || (own && !own->is_split())) {
      results[i] =
          NamedSharding{type.mesh(), Padded(type.split(), type.ndim())};
    } else if (own && ExplicitPart(own->mesh, own->spec) != type.split()) {
      results[i].reset();
    }
  }
  return results;
}

Array OnHost(const Array& x) {
  if (!x.buffer()) return x;
  return Retyped(Unplaced(x), x.type().WithSharding(nullptr));
}

Arrays EvaluateInPlace(const Primitive& primitive, ArraySpan operands) {
  Claim claim;
  for (size_t i = 0; i < operands.size(); ++i) {
    if (!operands[i].placed() || !primitive.NeedsOperandInPlace(i)) continue;
    claim.Add(operands[i].placed()->mesh(), [&, i] {
      return Format("operand {} of `{}`, a {},", i, primitive.name(),
                    operands[i].type().ToString());
    });
  }
  if (claim.mesh() && CurrentConfig().mesh)
    claim.Add(CurrentConfig().mesh, [] { return "the mesh of set_mesh"; });
  for (const Mesh& mesh : primitive.meshes()) {
    claim.Add(mesh, [&] {
      return Format("a part of the {} program", primitive.name());
    });
  }

  Arrays results = primitive.Evaluate(operands);
  if (claim.mesh()) PlaceOn(claim.mesh(), primitive, operands, results);
  return results;
}

std::string DescribeDevices(const Mesh& mesh) {
  const std::vector<int64_t>& ids = mesh.devices();
  if (ids.size() == 1) return Format("device {}", ids[0]);
  const bool is_run =
      std::ranges::is_sorted(ids) && ids.back() - ids[0] + 1 == mesh.size();
  if (is_run) return Format("devices {} to {}", ids[0], ids.back());
  return "devices " + Join(ids, [](int64_t id) { return std::to_string(id); });
}

}  // namespace tracespec
