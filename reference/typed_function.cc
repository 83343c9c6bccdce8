#include "reference/typed_function.h"

#include <map>
#include <mutex>

namespace tracespec::internal {
namespace {

struct Table final : Counted {
  mutable std::mutex mutex;
  mutable std::map<std::type_index, Function> functions;
};

}  // namespace

Instances::Instances() : table_(MakeRc<Table>()) {}

Function Instances::Find(std::type_index types,
                         const std::function<Function()>& make) const {
  const auto& table = static_cast<const Table&>(*table_);
  const std::scoped_lock lock(table.mutex);
  Function& function = table.functions[types];
  if (!function) function = make();
  return function;
}

}  // namespace tracespec::internal
