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
  LabelledArray(const Array& whole, Mesh mesh)
      : PlacedArray(whole.type(), mesh), whole_(whole) {}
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

}  // namespace

Array Placed(const Array& x, Mesh mesh) {
  if (x.placed() && x.placed()->mesh() == mesh) return x;
  return Array(MakeRc<LabelledArray>(Unplaced(x), mesh));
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
  for (Array& result : results) {
    if (claim.mesh() && result.node()->kind() == ArrayNode::Kind::kBuffer)
      result = Placed(result, claim.mesh());
  }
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
