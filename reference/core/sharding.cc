#include "reference/core/sharding.h"

#include <algorithm>
#include <functional>

#include "reference/core/format.h"

namespace tracespec {

Sharding::Sharding(Mesh mesh, PartitionSpec spec, AxisNames varying)
    : mesh(std::move(mesh)),
      spec(std::move(spec)),
      varying(std::move(varying)) {
  while (is_split() && this->spec.back().empty()) this->spec.pop_back();
  std::ranges::sort(this->varying);
  const auto repeated = std::ranges::unique(this->varying);
  this->varying.erase(repeated.begin(), repeated.end());
}

std::string Sharding::ToString() const {
  const auto show = [](const AxisNames& names) {
    return names.empty() ? "None" : Join(names, std::identity(), "*");
  };
  std::string text;
  if (is_split()) text += Format("@P({})", Join(spec, show));
  if (!varying.empty()) text += Format("{{varying {}}}", show(varying));
  return text;
}

bool Sharding::operator==(const Sharding& other) const {
  return mesh == other.mesh && spec == other.spec && varying == other.varying;
}

}  // namespace tracespec
