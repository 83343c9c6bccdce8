// The rows of the table of features.

#ifndef TOOLS_DASHBOARD_FEATURES_H_
#define TOOLS_DASHBOARD_FEATURES_H_

#include <string>
#include <string_view>
#include <vector>

namespace tracespec::dashboard {

std::vector<std::string_view> FeatureNames();
// The positions among them of those that a case uses, given its `needs`.
std::vector<size_t> FeaturesOf(const std::vector<std::string>& needs);

}  // namespace tracespec::dashboard

#endif  // TOOLS_DASHBOARD_FEATURES_H_
