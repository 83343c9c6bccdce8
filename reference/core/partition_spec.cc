#include "reference/core/partition_spec.h"

#include "reference/base/format.h"

namespace tracespec {
namespace {

struct SpecObject final : OpaqueObject {
  explicit SpecObject(PartitionSpec spec) : spec(std::move(spec)) {}

  std::optional<size_t> Hash() const override { return spec.size(); }
  bool Equals(const OpaqueObject& other) const override {
    const auto* that = dynamic_cast<const SpecObject*>(&other);
    return that && spec == that->spec;
  }
  std::string Repr() const override { return ToString(spec); }
  std::string TypeName() const override { return "PartitionSpec"; }

  PartitionSpec spec;
};

}  // namespace

AxisNames AxesIn(const PartitionSpec& spec) {
  AxisNames all;
  for (const AxisNames& names : spec)
    all.insert(all.end(), names.begin(), names.end());
  return all;
}

PartitionSpec Padded(PartitionSpec spec, size_t rank) {
  spec.resize(rank);
  return spec;
}

PartitionSpec Trimmed(PartitionSpec spec) {
  while (!spec.empty() && spec.back().empty()) spec.pop_back();
  return spec;
}

std::string ToString(const PartitionSpec& spec) {
  const auto show = [](const AxisNames& names) -> std::string {
    if (names.empty()) return "None";
    const std::string quoted =
        Join(names, [](const AxisName& name) { return Format("'{}'", name); });
    return names.size() == 1 ? quoted : Format("({})", quoted);
  };
  return Format("P({}{})", Join(spec, show), spec.size() == 1 ? "," : "");
}

Opaque BoxSpec(PartitionSpec spec) {
  return Opaque(MakeRc<SpecObject>(std::move(spec)));
}

const PartitionSpec* UnboxSpec(const Opaque& object) {
  const auto* boxed = object.As<SpecObject>();
  return boxed ? &boxed->spec : nullptr;
}

}  // namespace tracespec
