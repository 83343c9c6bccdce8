#include "conformance/runner/support/json.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

[[noreturn]] void FailExpecting(std::string_view expected, const Json& found) {
  throw JsonError(Format("expected {}, found {}", expected,
                         Abbreviate(DumpLine(found), 60)));
}

// Everything after the parser recurses on nesting.
void LimitNesting(std::string_view text) {
  constexpr int kLimit = 500;
  int depth = 0;
  bool in_string = false;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '"') in_string = !in_string;
    if (in_string) continue;
    if (c == ']' || c == '}') --depth;
    if ((c == '[' || c == '{') && ++depth > kLimit) {
      throw JsonError(Format("JSON nested over {} levels deep", kLimit));
    }
  }
}

// `column` is where the text starts, and `indent` where its line does.
std::string DumpReadable(const Json& json, size_t indent, size_t column) {
  constexpr size_t kWidth = 100;
  const bool is_array_leaf =
      json.is_object() && json.contains("dtype") && json["dtype"].is_string();
  std::string line = DumpLine(json);
  if (!json.is_structured() || json.empty() || is_array_leaf ||
      column + line.size() < kWidth) {
    return line;
  }
  const std::string margin(indent + 1, ' ');
  std::string text = json.is_object() ? "{" : "[";
  for (auto item = json.begin(); item != json.end(); ++item) {
    const std::string key = json.is_object() ? DumpLine(item.key()) + ": " : "";
    text += Format("{}\n{}{}{}", item == json.begin() ? "" : ",", margin, key,
                   DumpReadable(*item, indent + 1, indent + 1 + key.size()));
  }
  return Format("{}\n{}{}", text, margin.substr(1), line.back());
}

Json RealToJson(double number, const ElementType& dtype) {
  if (std::isnan(number)) return "nan";
  if (std::isinf(number)) return number > 0 ? "inf" : "-inf";
  return Shortest(number, dtype);
}

double RealFromJson(const Json& json) {
  if (json.is_number()) return json.get<double>();
  if (json == "nan") return std::numeric_limits<double>::quiet_NaN();
  if (json == "inf") return std::numeric_limits<double>::infinity();
  if (json == "-inf") return -std::numeric_limits<double>::infinity();
  FailExpecting("a number", json);
}

Json ElementToJson(const ArrayLeaf& array, size_t i) {
  const ElementType& dtype = *array.dtype;
  switch (dtype.kind) {
    case ElementKind::kBool:
      return array.integers[i] != 0;
    case ElementKind::kSigned:
      return array.integers[i];
    case ElementKind::kUnsigned:
      return static_cast<uint64_t>(array.integers[i]);
    case ElementKind::kReal:
      return RealToJson(array.reals[i], dtype);
    case ElementKind::kComplex:
      return Json::array({RealToJson(array.reals[2 * i], dtype),
                          RealToJson(array.reals[2 * i + 1], dtype)});
    case ElementKind::kFloat0:
      break;
  }
  return nullptr;
}

void AppendElement(const Json& element, ArrayLeaf& array) {
  switch (array.dtype->kind) {
    case ElementKind::kBool:
      if (!element.is_boolean()) FailExpecting("true or false", element);
      array.integers.push_back(element.get<bool>());
      return;
    case ElementKind::kSigned:
    case ElementKind::kUnsigned:
      if (!element.is_number_integer()) FailExpecting("an integer", element);
      array.integers.push_back(element.get<int64_t>());
      return;
    case ElementKind::kReal:
      array.reals.push_back(RealFromJson(element));
      return;
    case ElementKind::kComplex:
      if (!element.is_array() || element.size() != 2) {
        FailExpecting("[real, imaginary]", element);
      }
      for (const Json& part : element)
        array.reals.push_back(RealFromJson(part));
      return;
    case ElementKind::kFloat0:
      FailExpecting("no data for float0", element);
  }
}

Json ArrayToJson(const ArrayLeaf& array) {
  Json json = {{"dtype", array.dtype->name}, {"shape", array.shape}};
  if (array.weak) json["weak"] = true;
  Json& data = json["data"] = Json::array();
  for (size_t i = 0; i < StoredElements(array); ++i) {
    data.push_back(ElementToJson(array, i));
  }
  return json;
}

ArrayLeaf ArrayFromJson(const Json& json) {
  ArrayLeaf array{.dtype = FindElementType(StringField(json, "dtype")),
                  .weak = BoolField(json, "weak", false)};
  if (!array.dtype) FailExpecting("a dtype", json["dtype"]);
  double elements = 1;  // A product of integers could overflow.
  for (const Json& size : ListField(json, "shape")) {
    if (!size.is_number_unsigned()) FailExpecting("an axis size", size);
    array.shape.push_back(size.get<int64_t>());
    elements *= size.get<double>();
  }
  const Json& data = ListField(json, "data");
  if (array.dtype->kind != ElementKind::kFloat0 &&
      static_cast<double>(data.size()) != elements) {
    throw JsonError(Format("{} has {}", DescribeType(array),
                           CountOf(data.size(), "element")));
  }
  for (const Json& element : data) AppendElement(element, array);
  return array;
}

Json ContainerToJson(const Container& container) {
  Json json = Json::object({{"node", container.name}});
  if (!container.keys.empty()) json["keys"] = container.keys;
  Json& items = json["items"] = Json::array();
  for (const ValueTree& item : container.items) items.push_back(ToJson(item));
  return json;
}

Container ContainerFromJson(const Json& json) {
  Container container{.name = StringField(json, "node")};
  for (const Json& item : ListField(json, "items")) {
    container.items.push_back(ValueFromJson(item));
  }
  if (json.contains("keys")) {
    container.keys = StringsField(json, "keys");
    if (container.keys.size() != container.items.size()) {
      FailExpecting("one key for each item", json["keys"]);
    }
  }
  return container;
}

}  // namespace

Json ParseJson(std::string_view text) {
  LimitNesting(text);
  try {
    return Json::parse(text);
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();  // "[json.exception...] why"
    throw JsonError(Abbreviate(what.substr(what.find("] ") + 2), 200));
  }
}

const Json& Field(const Json& object, const char* name) {
  if (!object.contains(name)) {
    FailExpecting(Format("an object with \"{}\"", name), object);
  }
  return object[name];
}

std::string StringField(const Json& object, const char* name) {
  const Json& text = Field(object, name);
  if (!text.is_string()) FailExpecting(Format("text for \"{}\"", name), text);
  return text.get<std::string>();
}

int IntegerField(const Json& object, const char* name) {
  const Json& number = Field(object, name);
  if (!number.is_number_unsigned() ||
      number.get<uint64_t>() > std::numeric_limits<int>::max()) {
    FailExpecting(Format("a count for \"{}\"", name), number);
  }
  return number.get<int>();
}

std::vector<std::string> StringsField(const Json& object, const char* name) {
  const Json& list = ListField(object, name);
  if (!std::ranges::all_of(list, &Json::is_string)) {
    FailExpecting(Format("strings for \"{}\"", name), list);
  }
  return list.get<std::vector<std::string>>();
}

const Json& ListField(const Json& object, const char* name) {
  const Json& list = Field(object, name);
  if (!list.is_array()) FailExpecting(Format("a list for \"{}\"", name), list);
  return list;
}

double PositiveField(const Json& object, const char* name) {
  const Json& number = Field(object, name);
  if (!number.is_number() || number.get<double>() <= 0)
    FailExpecting(Format("a positive number for \"{}\"", name), number);
  return number;
}

bool BoolField(const Json& object, const char* name, bool otherwise) {
  if (!object.contains(name)) return otherwise;
  const Json& flag = object[name];
  if (!flag.is_boolean()) FailExpecting("true or false", flag);
  return flag.get<bool>();
}

std::string DumpLine(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string DumpReadable(const Json& json) {
  return DumpReadable(json, 0, 0) + "\n";
}

Json ToJson(const ValueTree& value) {
  if (const auto* text = std::get_if<std::string>(&value.node)) return *text;
  if (const auto* array = std::get_if<ArrayLeaf>(&value.node)) {
    return ArrayToJson(*array);
  }
  if (const auto* container = std::get_if<Container>(&value.node)) {
    return ContainerToJson(*container);
  }
  return nullptr;
}

ValueTree ValueFromJson(const Json& json) {
  if (json.is_null()) return {};
  if (json.is_string()) return {json.get<std::string>()};
  if (json.contains("dtype")) return {ArrayFromJson(json)};
  if (json.contains("node")) return {ContainerFromJson(json)};
  FailExpecting("null, a string, an array or a container", json);
}

Json ToJson(const Config& config) {
  Json flags = {{"jax_custom_jvp3", config.custom_jvp3},
                {"jax_enable_x64", config.enable_x64},
                {"jax_num_cpu_devices", config.num_cpu_devices}};
  // Only an implementation with that feature need know this one.
  if (config.custom_vjp3) flags["jax_custom_vjp3"] = true;
  return flags;
}

Config ConfigFromJson(const Json& json, Config base) {
  if (!json.is_object()) FailExpecting("an object of flags", json);
  base.custom_jvp3 = BoolField(json, "jax_custom_jvp3", base.custom_jvp3);
  base.custom_vjp3 = BoolField(json, "jax_custom_vjp3", base.custom_vjp3);
  base.enable_x64 = BoolField(json, "jax_enable_x64", base.enable_x64);
  if (json.contains("jax_num_cpu_devices")) {
    base.num_cpu_devices = IntegerField(json, "jax_num_cpu_devices");
  }
  return base;
}

}  // namespace tracespec::runner
