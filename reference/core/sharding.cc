#include "reference/core/sharding.h"

#include <utility>

namespace tracespec {

Rc<const Sharding> Sharding::Make(Mesh mesh, PartitionSpec split,
                                  const AxisNames& varying, bool diverges) {
  split = Trimmed(std::move(split));
  if (split.empty() && varying.empty()) return nullptr;
  auto sharding = MakeRc<Sharding>();
  sharding->mesh = mesh;
  sharding->split = std::move(split);
  sharding->varying = mesh.AxesAmong(varying);
  sharding->diverges = diverges && !varying.empty();
  return sharding;
}

bool Sharding::operator==(const Sharding& other) const {
  return mesh == other.mesh && split == other.split &&
         varying == other.varying && diverges == other.diverges;
}

}  // namespace tracespec
