#include "reference/base/location.h"

#include <map>
#include <mutex>
#include <set>
#include <vector>

#include "reference/base/format.h"

namespace tracespec {
namespace {

using Place = std::pair<std::string_view, int>;

class PlaceTable {
 public:
  uint32_t Intern(std::string_view file, int line) {
    const std::scoped_lock lock(mutex_);
    if (auto found = indices_.find({file, line}); found != indices_.end()) {
      return found->second;
    }
    places_.emplace_back(*files_.emplace(file).first, line);
    return indices_[places_.back()] = places_.size() - 1;
  }

  Place at(uint32_t index) {
    const std::scoped_lock lock(mutex_);
    return places_[index];
  }

 private:
  std::mutex mutex_;
  std::set<std::string> files_;
  std::vector<Place> places_ = {{"<unknown>", 0}};
  std::map<Place, uint32_t> indices_;
};

PlaceTable& Places() {
  static auto* const table = new PlaceTable;
  return *table;
}

}  // namespace

Location::Location(std::string_view file, int line)
    : index_(Places().Intern(file, line)) {}

Location::Location(const std::source_location& site)
    : Location(site.file_name(), static_cast<int>(site.line())) {}

std::string_view Location::file() const { return Places().at(index_).first; }

int Location::line() const { return Places().at(index_).second; }

std::string Location::ToString() const {
  return is_known() ? Format("{}:{}", file(), line()) : "an unknown place";
}

}  // namespace tracespec
