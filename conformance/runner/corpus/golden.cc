#include "conformance/runner/corpus/golden.h"

#include <nlohmann/json.hpp>

#include "conformance/runner/corpus/implementation.h"
#include "conformance/runner/support/files.h"
#include "conformance/runner/support/json.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

constexpr int kFormat = 1;

Json RecordedToJson(const Recorded& recorded) {
  if (const auto* rejection = std::get_if<Rejection>(&recorded)) {
    return {{"error", rejection->error_class},
            {"statement", rejection->statement}};
  }
  return Json::object({{"value", ToJson(std::get<ValueTree>(recorded))}});
}

Recorded RecordedFromJson(const Json& json) {
  if (!json.contains("error")) return ValueFromJson(Field(json, "value"));
  return Rejection{StringField(json, "error"), IntegerField(json, "statement")};
}

Json GoldenToJson(const Golden& golden) {
  Json json = Json::object();
  const Json defaults = ToJson(kCorpusFlags);
  const Json flags = ToJson(golden.config);
  for (const auto& flag : flags.items()) {
    if (flag.value() != defaults.value(flag.key(), Json(false))) {
      json["flags"][flag.key()] = flag.value();
    }
  }
  if (golden.expected) json.update(RecordedToJson(*golden.expected));
  if (golden.jax) json["jax"] = RecordedToJson(*golden.jax);
  return json;
}

Golden GoldenFromJson(const Json& json, const Config& defaults) {
  Golden golden{.config = defaults};
  if (json.contains("flags")) {
    golden.config = ConfigFromJson(json["flags"], defaults);
  }
  if (json.contains("jax")) golden.jax = RecordedFromJson(json["jax"]);
  if (!golden.jax || json.contains("value") || json.contains("error")) {
    golden.expected = RecordedFromJson(json);
  }
  return golden;
}

Goldens GoldensFromJson(const Json& json) {
  if (const int format = IntegerField(json, "format"); format != kFormat) {
    throw JsonError(Format("it has format {}, and this tracespec reads {}",
                           format, kFormat));
  }
  const std::string release = StringField(json, "jax");
  const Config defaults = ConfigFromJson(Field(json, "flags"), kCorpusFlags);
  const Json& cases = Field(json, "cases");
  if (!cases.is_object()) throw JsonError("\"cases\" is not an object");
  Goldens goldens;
  for (const auto& entry : cases.items()) {
    try {
      Golden& golden = goldens[entry.key()] =
          GoldenFromJson(entry.value(), defaults);
      golden.release = entry.value().contains("release")
                           ? StringField(entry.value(), "release")
                           : release;
    } catch (const JsonError& error) {
      throw JsonError(Format("in {}: {}", entry.key(), error.what()));
    }
  }
  return goldens;
}

}  // namespace

std::string Describe(const Recorded& recorded) {
  if (const auto* rejection = std::get_if<Rejection>(&recorded)) {
    return Format("{} at statement {}", rejection->error_class,
                  rejection->statement);
  }
  return Describe(std::get<ValueTree>(recorded));
}

Goldens ParseGoldens(std::string_view text, std::string_view path) {
  try {
    return GoldensFromJson(ParseJson(text));
  } catch (const JsonError& error) {
    throw InputError(
        Format("{}: unusable goldens ({}); record the whole file again", path,
               error.what()));
  }
}

std::string SerializeGoldens(const Goldens& goldens) {
  Json cases = Json::object();
  const std::string release =
      goldens.empty() ? Golden().release : goldens.begin()->second.release;
  for (const auto& [name, golden] : goldens) {
    cases[name] = GoldenToJson(golden);
    if (golden.release != release) cases[name]["release"] = golden.release;
  }
  return DumpReadable({{"format", kFormat},
                       {"jax", release},
                       {"flags", ToJson(kCorpusFlags)},
                       {"cases", std::move(cases)}});
}

}  // namespace tracespec::runner
