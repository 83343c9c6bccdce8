// Functions written in C++.
//
//   MakeFunction("sum(a, axis=None, *, keepdims=False)",
//                [](const Bound& args) -> Value {
//                  return Sum(args[0], args["axis"], IsTrue(args[2]));
//                });
//
// A declaration is Python's, with `/`, `*`, `*args` and `**kwargs`. A default
// is None, True, False, a number, a 'string', (), or `?`, which leaves the
// argument absent. The real function may have more parameters than are built,
// so a surplus argument or an unknown keyword is refused by name. A declaration
// that ends in `/` is complete, and there they raise TypeError.

#ifndef CONFORMANCE_LANGUAGE_NATIVE_H_
#define CONFORMANCE_LANGUAGE_NATIVE_H_

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/language/signature.h"
#include "conformance/language/value.h"

namespace tracespec::language {

// The arguments of a native function: one value for each parameter.
class Bound {
 public:
  Bound(const Signature& signature, std::span<const Value> values)
      : signature_(signature), values_(values) {}

  const Value& operator[](int index) const { return values_[index]; }
  const Value& operator[](std::string_view name) const;
  std::span<const Value> values() const { return values_; }
  // What *args and **kwargs took.
  std::span<const Value> rest() const;
  std::vector<Keyword> keywords() const;

 private:
  const Signature& signature_;
  std::span<const Value> values_;
};

// The collector can't see a Value that a body captures, so a cycle through one
// lasts until the interpreter ends. A subclass of Object can report its Values.
using NativeBody = std::function<Value(const Bound&)>;
using RawBody = std::function<Value(const Arguments&)>;

Value MakeFunction(std::string_view declaration, NativeBody body);
// As a class attribute it binds like a `def`; `self` is its first parameter.
Value MakeMethod(std::string_view declaration, NativeBody body);
// The same with a complete signature that is only known at run time.
Value MakeMethod(std::string name, Signature signature, NativeBody body);
// These take their arguments as they come.
Value MakeRawFunction(std::string name, RawBody body);
Value MakeRawMethod(std::string name, RawBody body);

// A parsed declaration, for an Object that overrides Invoke.
class Declaration {
 public:
  explicit Declaration(std::string_view text);
  Declaration(std::string name, Signature complete_signature);

  const std::string& name() const { return name_; }
  const Signature& signature() const { return signature_; }
  // Binds the arguments, or raises or refuses, and runs `body` on them.
  Value Apply(const Arguments& arguments, const NativeBody& body) const;

 private:
  [[noreturn]] void Fail(const BindFailure& failure) const;

  std::string name_;
  Signature signature_;
  bool is_complete_ = true;
};

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_NATIVE_H_
