#include "conformance/language/builtins.h"

#include <algorithm>
#include <cmath>
#include <ostream>
#include <utility>

#include "conformance/language/callables.h"
#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/exceptions.h"
#include "conformance/language/interpreter.h"
#include "conformance/language/iterators.h"
#include "conformance/language/numbers.h"
#include "conformance/language/operations.h"
#include "conformance/language/text.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

constexpr std::string_view kUnbuilt =
    "BaseExceptionGroup BlockingIOError BrokenPipeError BufferError "
    "BytesWarning ChildProcessError ConnectionAbortedError ConnectionError "
    "ConnectionRefusedError ConnectionResetError DeprecationWarning EOFError "
    "EncodingWarning EnvironmentError ExceptionGroup FileExistsError "
    "FileNotFoundError FloatingPointError FutureWarning GeneratorExit IOError "
    "ImportError ImportWarning IndentationError InterruptedError "
    "IsADirectoryError KeyboardInterrupt ModuleNotFoundError "
    "NotADirectoryError OSError PendingDeprecationWarning PermissionError "
    "ProcessLookupError ReferenceError ResourceWarning RuntimeWarning "
    "StopAsyncIteration StopIteration SyntaxError SyntaxWarning SystemError "
    "SystemExit TabError TimeoutError UnicodeDecodeError UnicodeEncodeError "
    "UnicodeError UnicodeTranslateError UnicodeWarning UserWarning Warning "
    "aiter anext ascii bin breakpoint bytearray bytes callable chr compile "
    "copyright credits delattr dir divmod eval exec exit filter format "
    "frozenset globals help hex id input issubclass iter license locals "
    "memoryview next oct open ord pow quit set setattr slice vars";

constexpr std::string_view kExceptions[] = {
    "ArithmeticError",   "AssertionError", "AttributeError",
    "BaseException",     "Exception",      "IndexError",
    "KeyError",          "LookupError",    "MemoryError",
    "NameError",         "OverflowError",  "NotImplementedError",
    "RecursionError",    "RuntimeError",   "TypeError",
    "UnboundLocalError", "ValueError",     "ZeroDivisionError"};

Value Print(const Bound& args) {
  const auto text_or = [&](std::string_view name, const char* if_none) {
    return args[name].is_none() ? if_none : ToText(args[name]);
  };
  const std::string line =
      Join(args.rest(), StrOf, text_or("sep", " ")) + text_or("end", "\n");
  if (std::ostream* output = Interpreter::Current().options().output) {
    *output << line;
    if (IsTrue(args["flush"])) output->flush();
  }
  return {};
}

Value KeyOf(const Value& item, const Value& key) {
  return key.is_none() ? item : Call(key, {item});
}

Value Sorted(const Bound& args) {
  const std::vector<Value> items = ItemsOf(args[0]);
  std::vector<Value> keys;
  keys.reserve(items.size());
  for (const Value& item : items) keys.push_back(KeyOf(item, args["key"]));
  // Reversing both before and after keeps equal items in their order.
  const bool is_reversed = IsTrue(args["reverse"]);
  if (is_reversed) std::ranges::reverse(keys);
  std::vector<Value> sorted;
  sorted.reserve(items.size());
  for (const size_t i : SortedOrder(keys)) {
    sorted.push_back(items[is_reversed ? items.size() - 1 - i : i]);
  }
  if (is_reversed) std::ranges::reverse(sorted);
  return MakeList(std::move(sorted));
}

// Python 3.12 adds floats with Neumaier's compensation. This goes on from the
// float `total` until `item` is no number, and leaves that item unused.
Value AddFloats(double total, Value& item, Iterator& iterator) {
  double lost = 0;
  for (; item.is_real(); item = iterator.Next()) {
    const double term = ToDouble(item);
    const double next = total + term;
    if (item.is_float()) {
      lost += std::abs(total) >= std::abs(term) ? (total - next) + term
                                                : (term - next) + total;
    }
    total = next;
  }
  return lost != 0 && std::isfinite(lost) ? total + lost : total;
}

Value Sum(const Bound& args) {
  const Rc<Iterator> iterator = Iterate(args[0]);
  Value total = args[1];
  if (total.As<String>()) {
    throw TypeError("sum() can't sum strings [use ''.join(seq) instead]");
  }
  Value item = iterator->Next();
  for (; total.is_int() && !item.is_absent(); item = iterator->Next()) {
    total = ApplyBinary(BinaryOp::kAdd, total, item);
  }
  if (total.is_float()) total = AddFloats(total.float_value(), item, *iterator);
  for (; !item.is_absent(); item = iterator->Next()) {
    total = ApplyBinary(BinaryOp::kAdd, total, item);
  }
  return total;
}

// min or max: the first item that no later one `beats`.
Value Extreme(const Bound& args, std::string_view name, CompareOp beats) {
  const size_t count = args.rest().size();
  const Value& fallback = args["default"];
  if (count == 0) {
    throw TypeError(Format("{} expected at least 1 argument, got 0", name));
  }
  if (count > 1 && !fallback.is_absent()) {
    throw TypeError(Format(
        "Cannot specify a default for {}() with multiple positional arguments",
        name));
  }
  const Rc<Iterator> iterator = Iterate(count == 1 ? args.rest()[0] : args[0]);
  Value best = Value::Absent();
  Value best_key;
  for (Value item; !(item = iterator->Next()).is_absent();) {
    Value key = KeyOf(item, args["key"]);
    if (best.is_absent() || IsTrue(ApplyCompare(beats, key, best_key))) {
      best = item;
      best_key = std::move(key);
    }
  }
  if (!best.is_absent()) return best;
  if (!fallback.is_absent()) return fallback;
  throw ValueError(Format("{}() iterable argument is empty", name));
}

bool HasItemThatIs(bool truth, const Value& iterable) {
  const Rc<Iterator> iterator = Iterate(iterable);
  for (Value item; !(item = iterator->Next()).is_absent();) {
    if (IsTrue(item) == truth) return true;
  }
  return false;
}

Value Round(const Bound& args) {
  if (args[0].is_real()) return RoundReal(args[0], args[1]);
  if (const Object* object = args[0].object()) return object->Round(args[1]);
  throw TypeError("type NoneType doesn't define __round__ method");
}

Value GetAttr(const Bound& args) {
  const Name name = ToText(args[1]);
  if (args[2].is_absent()) return GetAttribute(args[0], name);
  const Value value = GetAttributeOrAbsent(args[0], name);
  return value.is_absent() ? args[2] : value;
}

void AddFunctions(Attributes& names) {
  const auto def = [&](std::string_view declaration, NativeBody body) {
    const Value function = MakeFunction(declaration, std::move(body));
    function.object()->MakeImmortal();
    names.Set(declaration.substr(0, declaration.find('(')), function);
  };
  def("print(*values, sep=None, end=None, flush=False)", Print);
  def("sorted(iterable, /, *, key=None, reverse=False)", Sorted);
  def("sum(iterable, /, start=0)", Sum);
  def("round(number, ndigits=None)", Round);
  def("getattr(object, name, default=?, /)", GetAttr);
  def("min(*values, key=None, default=?)",
      [](const Bound& args) { return Extreme(args, "min", CompareOp::kLess); });
  def("max(*values, key=None, default=?)", [](const Bound& args) {
    return Extreme(args, "max", CompareOp::kGreater);
  });
  def("any(iterable, /)",
      [](const Bound& args) -> Value { return HasItemThatIs(true, args[0]); });
  def("all(iterable, /)", [](const Bound& args) -> Value {
    return !HasItemThatIs(false, args[0]);
  });
  def("len(object, /)",
      [](const Bound& args) -> Value { return LengthOf(args[0]); });
  def("abs(number, /)",
      [](const Bound& args) { return ApplyUnary(UnaryOp::kAbs, args[0]); });
  def("repr(object, /)",
      [](const Bound& args) { return MakeString(ReprOf(args[0])); });
  def("hash(object, /)",
      [](const Bound& args) -> Value { return HashOf(args[0]); });
  def("isinstance(object, classes, /)",
      [](const Bound& args) -> Value { return IsInstance(args[0], args[1]); });
  def("hasattr(object, name, /)", [](const Bound& args) -> Value {
    return !GetAttributeOrAbsent(args[0], ToText(args[1])).is_absent();
  });
}

const Attributes& BuildBuiltins() {
  auto& names = *new Attributes;
  AddFunctions(names);
  for (const Class* type :
       {&BoolClass(), &ClassMethodClass(), &ComplexClass(), &DictClass(),
        &EnumerateClass(), &FloatClass(), &IntClass(), &ListClass(),
        &MapClass(), &ObjectClass(), &PropertyClass(), &RangeClass(),
        &ReversedClass(), &StaticMethodClass(), &StrClass(), &SuperClass(),
        &TupleClass(), &TypeClass(), &ZipClass()}) {
    names.Set(type->name(), *type);
  }
  for (const std::string_view name : kExceptions) {
    names.Set(name, ExceptionClass(name));
  }
  names.Set("Ellipsis", Ellipsis());
  names.Set("NotImplemented", NotImplemented());
  return names;
}

}  // namespace

const Value* FindBuiltin(Name name) {
  static const Attributes& builtins = BuildBuiltins();
  return builtins.Find(name);
}

void RefuseIfUnbuiltBuiltin(Name name) {
  if (!name.is_special() && !IsOneOf(name.text(), kUnbuilt)) return;
  throw Unsupported(Format("the built-in '{}'", name.text()));
}

}  // namespace tracespec::language
