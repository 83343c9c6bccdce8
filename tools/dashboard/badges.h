// An implementation's score as a small picture, for its README.

#ifndef TOOLS_DASHBOARD_BADGES_H_
#define TOOLS_DASHBOARD_BADGES_H_

#include <string>
#include <vector>

#include "tools/dashboard/inputs.h"

namespace tracespec::dashboard {

// Within the site, one for each implementation.
std::vector<std::string> BadgePaths(const Inputs& inputs);
// As SVG.
std::string Badge(const results::Results& results);

}  // namespace tracespec::dashboard

#endif  // TOOLS_DASHBOARD_BADGES_H_
