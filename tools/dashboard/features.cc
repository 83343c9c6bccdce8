#include "tools/dashboard/features.h"

#include <algorithm>

namespace tracespec::dashboard {
namespace {

struct Feature {
  std::string_view name;
  // A case has it if one of these is a part, between dots, of a name it uses.
  std::vector<std::string_view> words;
};

const std::vector<Feature>& AllFeatures() {
  static const std::vector<Feature> kFeatures = {
      {"jit", {"jit"}},
      {"grad, vjp", {"grad", "value_and_grad", "vjp"}},
      {"jvp", {"jvp"}},
      {"vmap", {"vmap"}},
      {"linearize", {"linearize"}},
      {"linear_transpose", {"linear_transpose"}},
      {"Jacobians", {"jacfwd", "jacrev", "jacobian", "hessian"}},
      {"cond", {"cond", "switch"}},
      {"scan", {"scan", "fori_loop"}},
      {"while_loop", {"while_loop"}},
      {"checkpoint", {"checkpoint", "remat"}},
      {"custom_jvp", {"custom_jvp"}},
      {"custom_vjp", {"custom_vjp", "custom_gradient"}},
      {"HiPrim, HiType", {"hijax"}},
      {"pmap", {"pmap"}},
      {"shard_map", {"shard_map"}},
      {"refs", {"new_ref", "ref"}},
      {"callbacks", {"pure_callback", "io_callback", "debug"}},
      {"random", {"random"}},
      {"Quax", {"quax"}},
  };
  return kFeatures;
}

}  // namespace

std::vector<std::string_view> FeatureNames() {
  std::vector<std::string_view> names;
  for (const Feature& feature : AllFeatures()) names.push_back(feature.name);
  return names;
}

std::vector<size_t> FeaturesOf(const std::vector<std::string>& needs) {
  std::string all = ".";
  for (const std::string& need : needs) {
    if (!need.starts_with("numpy.")) all += need + ".";
  }
  const auto is_used = [&](std::string_view word) {
    return all.find("." + std::string(word) + ".") != std::string::npos;
  };
  std::vector<size_t> found;
  for (size_t i = 0; i < AllFeatures().size(); ++i) {
    if (std::ranges::any_of(AllFeatures()[i].words, is_used))
      found.push_back(i);
  }
  return found;
}

}  // namespace tracespec::dashboard
