#include "tools/dashboard/inputs.h"

#include <nlohmann/json.hpp>

#include "conformance/runner/support/files.h"
#include "reference/base/format.h"

namespace tracespec::dashboard {

bool IsPeerRows(std::string_view text) {
  return text.find("\"reference_us\":") != text.npos;
}

std::vector<PeerRow> ParsePeerRows(std::string_view text,
                                   std::string_view path) {
  using runner::PositiveField, runner::StringField;
  try {
    const runner::Json json = runner::ParseJson(text);
    if (const int format = runner::IntegerField(json, "format"); format != 1)
      throw runner::JsonError(Format(
          "it has format {}, and this tracespec reads format 1", format));
    std::vector<PeerRow> rows;
    for (const runner::Json& row : runner::ListField(json, "rows")) {
      rows.push_back(
          {StringField(row, "workload"), StringField(row, "name"),
           StringField(row, "peer"), PositiveField(row, "reference_us"),
           PositiveField(row, "peer_us"), PositiveField(row, "ratio")});
    }
    return rows;
  } catch (const runner::JsonError& error) {
    throw runner::InputError(
        Format("{}: unusable as the results of benchmarks/compare: {}", path,
               error.what()));
  }
}

}  // namespace tracespec::dashboard
