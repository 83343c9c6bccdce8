#include "conformance/language/native.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "conformance/language/callables.h"
#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/number_text.h"
#include "conformance/language/refusal.h"
#include "conformance/language/value_buffer.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

using enum ParameterKind;

Value ParseDefault(std::string_view text) {
  if (text == "?") return Value::Absent();
  if (text == "None") return Value();
  if (text == "True" || text == "False") return text == "True";
  if (text == "()") return MakeTuple({});
  if (text.starts_with('\'')) {
    return MakeString(std::string(text.substr(1, text.size() - 2)));
  }
  if (const std::optional<int64_t> number = ParseInt(text, 10)) return *number;
  if (const std::optional<double> number = ParseFloat(text)) return *number;
  throw std::logic_error(Format("bad default in a declaration: {}", text));
}

Parameter ParseParameter(std::string_view text, ParameterKind kind) {
  const size_t equals = text.find('=');
  if (equals == text.npos) return {text, kind};
  return {text.substr(0, equals), kind, /*is_optional=*/true,
          ParseDefault(text.substr(equals + 1))};
}

const Value& ValueOfKind(const Signature& signature,
                         std::span<const Value> values, ParameterKind kind) {
  for (size_t i = 0; i < values.size(); ++i) {
    if (signature.parameters[i].kind == kind) return values[i];
  }
  throw std::logic_error("the declaration has no such starred parameter");
}

class NativeCallable : public Object {
 public:
  NativeCallable(std::string name, bool is_method)
      : name_(std::move(name)), is_method_(is_method) {}

  const Class& type() const final {
    static const Class& type = Class::Native("builtin_function_or_method");
    return type;
  }
  bool IsCallable() const final { return true; }
  Value FindAttribute(Name name) const final {
    if (name.text() == "__name__") return MakeString(name_);
    return Object::FindAttribute(name);
  }
  Value BindTo(const Value& instance, const Class& /*owner*/) const final {
    return is_method_ ? BindMethod(*this, instance) : *this;
  }
  std::string Repr() const final {
    return Format("<built-in function {}>", name_);
  }

 private:
  std::string name_;
  bool is_method_;
};

class DeclaredFunction final : public NativeCallable {
 public:
  DeclaredFunction(Declaration declaration, NativeBody body, bool is_method)
      : NativeCallable(declaration.name(), is_method),
        declaration_(std::move(declaration)),
        body_(std::move(body)) {}

  Value Invoke(const Arguments& arguments) override {
    return declaration_.Apply(arguments, body_);
  }
  std::optional<Signature> GetSignature() const override {
    return declaration_.signature();
  }
  void VisitChildren(ChildVisitor& visit) const override {
    declaration_.signature().VisitChildren(visit);
  }

 private:
  Declaration declaration_;
  NativeBody body_;
};

class RawFunction final : public NativeCallable {
 public:
  RawFunction(std::string name, RawBody body, bool is_method)
      : NativeCallable(std::move(name), is_method), body_(std::move(body)) {}

  Value Invoke(const Arguments& arguments) override { return body_(arguments); }

 private:
  RawBody body_;
};

}  // namespace

const Value& Bound::operator[](std::string_view name) const {
  for (size_t i = 0; i < values_.size(); ++i) {
    if (signature_.parameters[i].name.text() == name) return values_[i];
  }
  throw std::logic_error(Format("the declaration has no parameter {}", name));
}

std::span<const Value> Bound::rest() const {
  return ValueOfKind(signature_, values_, kVarPositional).As<Tuple>()->items();
}

std::vector<Keyword> Bound::keywords() const {
  return KeywordsOf(*ValueOfKind(signature_, values_, kVarKeyword).As<Dict>());
}

Declaration::Declaration(std::string_view text)
    : name_(text.substr(0, text.find('('))),
      is_complete_(text.ends_with("/)")) {
  if (name_.size() == text.size() || !text.ends_with(')')) {
    throw std::logic_error(Format("bad declaration: {}", text));
  }
  std::vector<Parameter>& parameters = signature_.parameters;
  text = text.substr(name_.size() + 1, text.size() - name_.size() - 2);
  ParameterKind kind = kPositionalOrKeyword;
  while (!text.empty()) {
    const std::string_view item = text.substr(0, text.find(','));
    text.remove_prefix(
        std::min(text.size(), text.find_first_not_of(", ", item.size())));
    if (item == "/") {
      for (Parameter& parameter : parameters) parameter.kind = kPositionalOnly;
    } else if (item.starts_with("**")) {
      parameters.push_back({item.substr(2), kVarKeyword});
    } else if (item.starts_with('*')) {
      if (item != "*") parameters.push_back({item.substr(1), kVarPositional});
      kind = kKeywordOnly;
    } else {
      parameters.push_back(ParseParameter(item, kind));
    }
  }
}

Declaration::Declaration(std::string name, Signature complete_signature)
    : name_(std::move(name)), signature_(std::move(complete_signature)) {}

Value Declaration::Apply(const Arguments& arguments,
                         const NativeBody& body) const {
  const std::vector<Parameter>& parameters = signature_.parameters;
  if (arguments.keywords.empty() &&
      arguments.positional.size() == parameters.size() &&
      (parameters.empty() || parameters.back().is_positional())) {
    return body(Bound(signature_, arguments.positional));
  }
  const ValueBuffer slots(parameters.size());
  if (const auto failure = signature_.BindInPlace(arguments, slots.values())) {
    Fail(*failure);
  }
  return body(Bound(signature_, slots.values()));
}

void Declaration::Fail(const BindFailure& failure) const {
  using enum BindFailure::Kind;
  if (!is_complete_ && failure.kind == kTooManyPositional) {
    throw Unsupported(
        Format("calling {}() with so many positional arguments", name_));
  }
  if (!is_complete_ && failure.kind == kUnknownKeyword &&
      signature_.IndexOf(failure.keyword) < 0) {
    std::vector<std::string_view> known;
    for (const Parameter& parameter : signature_.parameters) {
      if (parameter.kind == kPositionalOrKeyword ||
          parameter.kind == kKeywordOnly) {
        known.push_back(parameter.name.text());
      }
    }
    RefuseUnknown(Format("the keyword '{}' of {}()", failure.keyword, name_),
                  failure.keyword, known);
  }
  throw TypeError(Format("{}() {}", name_, failure.message));
}

Value MakeFunction(std::string_view declaration, NativeBody body) {
  return MakeRc<DeclaredFunction>(Declaration(declaration), std::move(body),
                                  /*is_method=*/false);
}

Value MakeMethod(std::string_view declaration, NativeBody body) {
  return MakeRc<DeclaredFunction>(Declaration(declaration), std::move(body),
                                  /*is_method=*/true);
}

Value MakeMethod(std::string name, Signature signature, NativeBody body) {
  return MakeRc<DeclaredFunction>(
      Declaration(std::move(name), std::move(signature)), std::move(body),
      /*is_method=*/true);
}

Value MakeRawFunction(std::string name, RawBody body) {
  return MakeRc<RawFunction>(std::move(name), std::move(body),
                             /*is_method=*/false);
}

Value MakeRawMethod(std::string name, RawBody body) {
  return MakeRc<RawFunction>(std::move(name), std::move(body),
                             /*is_method=*/true);
}

}  // namespace tracespec::language
