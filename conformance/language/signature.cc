#include "conformance/language/signature.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "conformance/language/containers.h"
#include "conformance/language/stack.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

using enum ParameterKind;
using Problem = BindFailure::Kind;

BindFailure TooManyPositional(std::span<const Parameter> positional,
                              size_t given) {
  const int64_t most = std::ssize(positional);
  const int64_t fewest =
      std::ranges::count(positional, false, &Parameter::is_optional);
  const std::string taken =
      fewest == most
          ? CountOf(most, "positional argument")
          : Format("from {} to {} positional arguments", fewest, most);
  return {Problem::kTooManyPositional,
          Format("takes {} but {} {} given", taken, given,
                 given == 1 ? "was" : "were")};
}

BindFailure UnknownKeyword(const std::string& name, bool is_positional_only) {
  return {Problem::kUnknownKeyword,
          is_positional_only
              ? Format("got some positional-only arguments passed as keyword "
                       "arguments: '{}'",
                       name)
              : Format("got an unexpected keyword argument '{}'", name),
          name};
}

// Lists the missing parameters that are, or are not, positional.
BindFailure Missing(std::span<const Parameter> parameters,
                    std::span<const Value> slots, bool positional) {
  std::vector<std::string> names;
  for (size_t i = 0; i < parameters.size(); ++i) {
    if (slots[i].is_absent() && !parameters[i].is_optional &&
        parameters[i].is_positional() == positional) {
      names.push_back(Format("'{}'", parameters[i].name.text()));
    }
  }
  if (names.size() > 1) names.back().insert(0, "and ");
  return {Problem::kMissing,
          Format("missing {}: {}",
                 CountOf(std::ssize(names),
                         positional ? "required positional argument"
                                    : "required keyword-only argument"),
                 Join(names, std::identity(), names.size() > 2 ? ", " : " "))};
}

}  // namespace

std::optional<BindFailure> Signature::Bind(const Arguments& arguments,
                                           std::vector<Value>& values) const {
  values.assign(parameters.size(), Value::Absent());
  return BindInPlace(arguments, values);
}

std::optional<BindFailure> Signature::BindInPlace(
    const Arguments& arguments, std::span<Value> slots) const {
  const std::span<const Value> given = arguments.positional;
  size_t places = 0;
  for (; places < parameters.size() && parameters[places].is_positional();
       ++places) {
    if (places < given.size()) slots[places] = given[places];
  }
  if (given.size() == places && places == parameters.size() &&
      arguments.keywords.empty()) {
    return std::nullopt;
  }

  const bool takes_more =
      places < parameters.size() && parameters[places].kind == kVarPositional;
  if (takes_more) {
    const auto rest = given.subspan(std::min(places, given.size()));
    slots[places] = MakeTuple({rest.begin(), rest.end()});
  }
  Rc<Dict> other_keywords;
  if (!parameters.empty() && parameters.back().kind == kVarKeyword) {
    other_keywords = MakeRc<Dict>();
    slots[parameters.size() - 1] = other_keywords;
  }

  for (const auto& [name, value] : arguments.keywords) {
    const int index = IndexOf(name);
    const ParameterKind kind = index < 0 ? kVarKeyword : parameters[index].kind;
    if (kind != kPositionalOrKeyword && kind != kKeywordOnly) {
      if (!other_keywords) {
        return UnknownKeyword(name.text(), kind == kPositionalOnly);
      }
      other_keywords->Set(MakeString(name.text()), value);
    } else if (slots[index].is_absent()) {
      slots[index] = value;
    } else {
      return BindFailure{
          Problem::kGivenTwice,
          Format("got multiple values for argument '{}'", name.text()),
          name.text()};
    }
  }
  if (given.size() > places && !takes_more) {
    return TooManyPositional(std::span(parameters).first(places), given.size());
  }

  for (size_t i = 0; i < parameters.size(); ++i) {
    if (!slots[i].is_absent()) continue;
    if (!parameters[i].is_optional) {
      return Missing(parameters, slots, parameters[i].is_positional());
    }
    slots[i] = parameters[i].default_value;
  }
  return std::nullopt;
}

int Signature::IndexOf(Name name) const {
  for (int i = 0; i < std::ssize(parameters); ++i) {
    if (parameters[i].name == name) return i;
  }
  return -1;
}

Signature Signature::WithoutFirst() const {
  if (parameters.empty() || !parameters[0].is_positional()) return *this;
  return {{parameters.begin() + 1, parameters.end()}};
}

void Signature::VisitChildren(ChildVisitor& visit) const {
  for (const Parameter& parameter : parameters) {
    parameter.default_value.Visit(visit);
    parameter.annotation.Visit(visit);
  }
}

std::optional<Signature> SignatureOf(const Value& callee) {
  CheckStackRoom();
  return callee.object() ? callee.object()->GetSignature() : std::nullopt;
}

}  // namespace tracespec::language
