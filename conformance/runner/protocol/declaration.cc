#include "conformance/runner/protocol/declaration.h"

#include <functional>

#include "reference/base/format.h"

namespace tracespec::runner {

void ReadDeclaration(const Json& json, Identity& who) {
  who.has_weak_types = BoolField(json, "weak_types", true);
  if (json.contains("platform")) who.platform = StringField(json, "platform");
  if (json.contains("devices")) {
    who.devices = IntegerField(json, "devices");
    if (who.devices < 1) throw JsonError("\"devices\" must be at least 1");
  }
  if (json.contains("dtypes")) who.dtypes = StringsField(json, "dtypes");
  if (json.contains("conventions"))
    who.conventions = StringsField(json, "conventions");
}

void WriteDeclaration(const Identity& who, Json& json) {
  if (!who.has_weak_types) json["weak_types"] = false;
  if (!who.platform.empty()) json["platform"] = who.platform;
  if (who.devices > 0) json["devices"] = who.devices;
  if (!who.dtypes.empty()) json["dtypes"] = who.dtypes;
  if (!who.conventions.empty()) json["conventions"] = who.conventions;
}

std::string DescribeDeclaration(const Identity& who) {
  std::vector<std::string> parts;
  if (!who.platform.empty()) parts.push_back(who.platform);
  if (who.devices > 0) parts.push_back(CountOf(who.devices, "device"));
  if (!who.dtypes.empty())
    parts.push_back("only " + Join(who.dtypes, std::identity()));
  if (!who.has_weak_types) parts.emplace_back("no weak types");
  if (who.Follows(kConjugatedGradients))
    parts.emplace_back("conjugated gradients");
  if (who.Follows(kNoExceptionClasses))
    parts.emplace_back("no exception classes");
  if (who.Follows(kNoTuples)) parts.emplace_back("no tuples");
  return Join(parts, std::identity(), "; ");
}

}  // namespace tracespec::runner
