#include "reference/parallel/device_put.h"

#include "reference/base/axis_scope.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/placement.h"
#include "reference/core/trace.h"
#include "reference/parallel/specs.h"
#include "reference/parallel/topology.h"
#include "reference/primitives/sharding.h"

namespace tracespec {
namespace {

// With no mesh, it frees an array to go anywhere.
class DevicePut final : public Primitive {
 public:
  DevicePut(Mesh mesh, PartitionSpec spec)
      : mesh_(mesh), spec_(std::move(spec)) {}

  std::string_view name() const override { return "device_put"; }
  std::string ParamsToString() const override {
    if (!mesh_) return "";
    return has_axes() ? Format("{} {}", mesh_.ToString(), ToString(spec_))
                      : DescribeDevices(mesh_);
  }
  Span<Mesh> meshes() const override { return {&mesh_, has_axes() ? 1U : 0U}; }

  Types InferTypes(const OperandTypes& operands) const override {
    if (operands[0].composite())
      Reject(Rule::kDevicePutHijaxValue,
             Format("it is a {}", operands[0].ToString()));
    return {operands[0].WithSplit(has_axes() ? mesh_ : Mesh(),
                                  ExplicitPart(mesh_, spec_))};
  }

  Arrays Evaluate(ArraySpan operands) const override {
    const Type type = InferTypes(operands)[0];
    const Array free = Retyped(Unplaced(operands[0]), type);
    return {mesh_ ? Placed(WithoutLiteral(free), mesh_, spec_)
                  : WithoutLiteral(free)};
  }

  MaybeShardings PlaceResults(const MaybeShardings&) const override {
    return {has_axes() ? MaybeSharding({mesh_, spec_}) : std::nullopt};
  }

  // As in JAX, a compiled program does not move to a single device.
  std::optional<Arrays> Lower(ArraySpan operands) const override {
    if (has_axes()) return std::nullopt;
    return Arrays{lax::Unsplit(operands[0])};
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    return {Bind(*this, primals), Bind(*this, tangents)};
  }

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    operands[0].accumulator->Add(
        Bind(*MakeRc<DevicePut>(Mesh(), PartitionSpec()), cotangents)[0]);
  }

  // As in JAX, the spec goes to the whole batch as it is.
  Batch Vmap(const NamedAxis&, const Batch& operands) const override {
    return {Bind(*this, operands.values), operands.dims};
  }

 private:
  bool has_axes() const { return mesh_ && !mesh_.axes().empty(); }

  Mesh mesh_;
  PartitionSpec spec_;
};

}  // namespace

Array device_put(const Array& x, int64_t device) {
  if (AxisScope::BoundMesh() &&
      AxisScope::Find(AxisScope::ManualAxes()[0]).is_checked)
    Reject(Rule::kShardMapDevicePutInside,
           Format("a {} is put on device {}", x.type().ToString(), device));
  if (ProcessOf(device) != process_index())
    throw ValueError(
        Format("device {} belongs to process {}", device, ProcessOf(device)));
  return Bind(*MakeRc<DevicePut>(Mesh({.devices = {device}}), PartitionSpec()),
              {x})[0];
}

Array device_put(const Array& x, const PartitionSpec& spec, Mesh mesh) {
  if (AxisScope::BoundMesh())
    throw ValueError(
        "a function that runs on one device of a mesh can't split an array "
        "over a mesh");
  if (!mesh) mesh = ChooseMesh({}, "a spec without a NamedSharding");
  mesh = WithDevices(mesh, {x});
  RequireSpecOfMesh(mesh, spec, [] { return "the spec"; });
  RequireSplittable(mesh, spec, x.type(), [] { return "the array"; });
  return Bind(*MakeRc<DevicePut>(mesh, spec), {x})[0];
}

}  // namespace tracespec
