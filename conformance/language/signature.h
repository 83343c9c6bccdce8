// The parameters of a callable, and the binding of a call to them.

#ifndef CONFORMANCE_LANGUAGE_SIGNATURE_H_
#define CONFORMANCE_LANGUAGE_SIGNATURE_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/language/value.h"

namespace tracespec::language {

// In the order in which they may appear.
enum class ParameterKind : uint8_t {
  kPositionalOnly,
  kPositionalOrKeyword,
  kVarPositional,
  kKeywordOnly,
  kVarKeyword,
};

struct Parameter {
  Name name;
  ParameterKind kind = ParameterKind::kPositionalOrKeyword;
  bool is_optional = false;
  Value default_value = Value::Absent();
  Value annotation = Value::Absent();

  bool is_positional() const {
    return kind <= ParameterKind::kPositionalOrKeyword;
  }
};

// Why a call does not fit a signature.
struct BindFailure {
  enum class Kind : uint8_t {
    kTooManyPositional,
    kUnknownKeyword,
    kGivenTwice,
    kMissing,
  };

  Kind kind;
  // What Python says after "f() ", such as "got multiple values for ...".
  std::string message;
  std::string keyword;  // For kUnknownKeyword and kGivenTwice.
};

struct Signature {
  // Puts one value for each parameter into `values`, with defaults applied: a
  // Tuple for *args and a Dict for **kwargs. Returns nothing if the call fits.
  std::optional<BindFailure> Bind(const Arguments& arguments,
                                  std::vector<Value>& values) const;
  // The same into one slot for each parameter, all absent to begin with.
  std::optional<BindFailure> BindInPlace(const Arguments& arguments,
                                         std::span<Value> slots) const;

  // -1 if there is no such parameter.
  int IndexOf(Name name) const;
  // The signature that is left once the first argument is given.
  Signature WithoutFirst() const;
  void VisitChildren(ChildVisitor& visit) const;

  std::vector<Parameter> parameters;
};

// As inspect.signature. Nothing if `callee` is not callable or does not say.
std::optional<Signature> SignatureOf(const Value& callee);

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_SIGNATURE_H_
