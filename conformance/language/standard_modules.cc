// The parts of Python's standard library that the language has.

#include <cmath>
#include <ctime>
#include <limits>
#include <numbers>

#include "conformance/language/annotations.h"
#include "conformance/language/builtins.h"
#include "conformance/language/callables.h"
#include "conformance/language/exceptions.h"
#include "conformance/language/module.h"
#include "conformance/language/operations.h"
#include "conformance/language/records.h"

namespace tracespec::language {
namespace {

Value Decorate(const Value& decorated, DataclassOptions options) {
  Class* const type = decorated.As<Class>();
  if (!type || type->is_native()) {
    throw Unsupported("dataclass() of anything but the program's own class");
  }
  MakeDataclass(*type, CollectFields(*type), options);
  return decorated;
}

Value Dataclass(const Bound& args) {
  const DataclassOptions options = {.frozen = IsTrue(args["frozen"]),
                                    .eq = IsTrue(args["eq"])};
  if (!args[0].is_none()) return Decorate(args[0], options);
  return MakeFunction("wrap(cls, /)", [options](const Bound& inner) {
    return Decorate(inner[0], options);
  });
}

void BuildDataclasses(Module& module) {
  module.Def("dataclass(cls=None, /, *, frozen=False, eq=True)", Dataclass)
      .Set("FrozenInstanceError", ExceptionClass("FrozenInstanceError"));
}

Value Reduce(const Bound& args) {
  const Rc<Iterator> iterator = Iterate(args[1]);
  Value total = args[2].is_absent() ? iterator->Next() : args[2];
  if (total.is_absent()) {
    throw TypeError("reduce() of empty iterable with no initial value");
  }
  for (Value item; !(item = iterator->Next()).is_absent();) {
    total = Call(args[0], {total, item});
  }
  return total;
}

void BuildFunctools(Module& module) {
  module.Set("partial", PartialClass())
      .Def("reduce(function, iterable, initial=?, /)", Reduce);
}

// Raises where C would return a new NaN or infinity.
NativeBody Checked(double (*function)(double)) {
  return [function](const Bound& args) -> Value {
    const double x = ToDouble(args[0]);
    const double y = function(x);
    if (std::isnan(y) && !std::isnan(x)) throw ValueError("math domain error");
    if (std::isinf(y) && std::isfinite(x)) {
      throw OverflowError("math range error");
    }
    return y;
  };
}

Value Log(const Bound& args) {
  const auto log = [](const Value& value) {
    const double x = ToDouble(value);
    if (x <= 0) throw ValueError("math domain error");
    return std::log(x);
  };
  const double natural = log(args[0]);
  if (args[1].is_absent()) return natural;
  return ApplyBinary(BinaryOp::kDivide, natural, log(args[1]));
}

Value Product(const Bound& args) {
  Value product = args["start"];
  for (const Value& item : ItemsOf(args[0])) {
    product = ApplyBinary(BinaryOp::kMultiply, product, item);
  }
  return product;
}

void BuildMath(Module& module) {
  module.Set("pi", std::numbers::pi)
      .Set("e", std::numbers::e)
      .Set("inf", std::numeric_limits<double>::infinity())
      .Def("sqrt(x, /)", Checked([](double x) { return std::sqrt(x); }))
      .Def("exp(x, /)", Checked([](double x) { return std::exp(x); }))
      .Def("sin(x, /)", Checked([](double x) { return std::sin(x); }))
      .Def("cos(x, /)", Checked([](double x) { return std::cos(x); }))
      .Def("log(x, base=?, /)", Log)
      .Def("prod(iterable, /, *, start=1)", Product);
}

void BuildTime(Module& module) {
  module.Def("perf_counter(/)", [](const Bound& /*args*/) -> Value {
    timespec now = {};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec * 1e-9;
  });
}

void BuildTyping(Module& module) {
  module.Set("Any", AnyClass()).Set("NamedTuple", NamedTupleClass());
}

}  // namespace

void AddStandardModules(ModuleRegistry& registry) {
  registry.Add("dataclasses", BuildDataclasses);
  registry.Add("functools", BuildFunctools);
  registry.Add("math", BuildMath);
  registry.Add("time", BuildTime);
  registry.Add("typing", BuildTyping);
}

}  // namespace tracespec::language
