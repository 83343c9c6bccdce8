#include "conformance/language/name.h"

#include <mutex>
#include <unordered_map>

namespace tracespec::language {
namespace {

const std::string* Intern(std::string_view text) {
  static std::mutex mutex;
  static auto& table =
      *new std::unordered_map<std::string_view, const std::string*>;
  const std::scoped_lock lock(mutex);
  if (const auto found = table.find(text); found != table.end()) {
    return found->second;
  }
  const auto* copy = new std::string(text);
  return table[*copy] = copy;
}

}  // namespace

Name::Name(std::string_view text) : text_(Intern(text)) {}

bool Name::is_special() const {
  return text_->size() > 4 && text_->starts_with("__") &&
         text_->ends_with("__");
}

}  // namespace tracespec::language
