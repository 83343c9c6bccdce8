// The constructors and methods of the built-in classes.

#include <utility>

#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/number_text.h"
#include "conformance/language/operations.h"
#include "conformance/language/sequences.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

Value MakeFloat(const Bound& args) {
  const String* text = args[0].As<String>();
  if (!text) return ToDouble(args[0]);
  if (const std::optional<double> number = ParseFloat(text->text())) {
    return *number;
  }
  throw ValueError(
      Format("could not convert string to float: {}", text->Repr()));
}

Value MakeComplexFrom(const Bound& args) {
  if (args[0].As<String>()) throw Unsupported("complex() of a string");
  const std::complex<double> real = ToComplex(args[0]);
  if (args[1].is_absent()) return MakeComplex(real);
  const std::complex<double> imaginary = ToComplex(args[1]);
  // A zero that was never given must not change the sign of another zero.
  return MakeComplex(
      {real.real() - imaginary.imag(),
       real.imag() == 0 ? imaginary.real() : imaginary.real() + real.imag()});
}

Value JoinStrings(const Bound& args) {
  const std::string& separator = ToText(args[0]);
  const std::vector<Value> parts = ItemsOf(args[1]);
  std::string text;
  for (size_t i = 0; i < parts.size(); ++i) {
    if (!parts[i].As<String>()) {
      throw TypeError(
          Format("sequence item {}: expected str instance, {} found", i,
                 TypeNameOf(parts[i])));
    }
    if (i > 0) text += separator;
    text += ToText(parts[i]);
    CheckLength(std::ssize(text));
  }
  return MakeString(std::move(text));
}

Value StartsWith(const Bound& args) {
  const Tuple* options = args[1].As<Tuple>();
  for (const Value& prefix :
       options ? options->items() : std::vector{args[1]}) {
    if (ToText(args[0]).starts_with(ToText(prefix))) return true;
  }
  return false;
}

std::vector<Value>& ItemsOfSelf(const Bound& args) {
  if (List* list = args[0].As<List>()) return list->items();
  throw TypeError(Format("expected list, not {}", TypeNameOf(args[0])));
}

Value Pop(const Bound& args) {
  const int64_t index = ToIndex(args[1]);
  std::vector<Value>& items = ItemsOfSelf(args);
  if (items.empty()) throw IndexError("pop from empty list");
  const auto place =
      items.begin() + CheckIndex(index, std::ssize(items), "pop index");
  Value item = std::move(*place);
  items.erase(place);
  return item;
}

}  // namespace

const Class& TypeClass() {
  static const Class& type = Class::Native("type").Construct(
      "type(object)",
      [](const Bound& args) -> Value { return TypeOf(args[0]); });
  return type;
}

const Class& NoneClass() {
  static const Class& type = Class::Native("NoneType");
  return type;
}

const Class& IntClass() {
  const auto convert = [](const Value& value) -> Value { return ToInt(value); };
  static const Class& type =
      Class::Native("int")
          .Construct("int(x=0)",
                     [=](const Bound& args) { return convert(args[0]); })
          .Property("real", convert)
          .Property("imag", [](const Value&) -> Value { return 0; })
          .Unbuilt(
              "as_integer_ratio bit_count bit_length conjugate denominator "
              "from_bytes is_integer numerator to_bytes");
  return type;
}

const Class& BoolClass() {
  static const Class& type =
      Class::Native("bool", &IntClass())
          .Construct("bool(x=False, /)", [](const Bound& args) -> Value {
            return IsTrue(args[0]);
          });
  return type;
}

const Class& FloatClass() {
  static const Class& type =
      Class::Native("float")
          .Construct("float(x=0, /)", MakeFloat)
          .Property("real", [](const Value& self) { return self; })
          .Property("imag", [](const Value&) -> Value { return 0.0; })
          .Unbuilt("as_integer_ratio conjugate fromhex hex is_integer");
  return type;
}

const Class& ComplexClass() {
  static const Class& type =
      Class::Native("complex")
          .Construct("complex(real=0, imag=?)", MakeComplexFrom)
          .Property(
              "real",
              [](const Value& self) -> Value { return ToComplex(self).real(); })
          .Property(
              "imag",
              [](const Value& self) -> Value { return ToComplex(self).imag(); })
          .Unbuilt("conjugate");
  return type;
}

const Class& StrClass() {
  static const Class& type =
      Class::Native("str")
          .Construct(
              "str(object='')",
              [](const Bound& args) { return MakeString(StrOf(args[0])); })
          .Method("join(self, iterable, /)", JoinStrings)
          .Method("startswith(self, prefix)", StartsWith)
          .Unbuilt(
              "capitalize casefold center count encode endswith expandtabs "
              "find format format_map index isalnum isalpha isascii isdecimal "
              "isdigit isidentifier islower isnumeric isprintable isspace "
              "istitle isupper ljust lower lstrip maketrans partition "
              "removeprefix removesuffix replace rfind rindex rjust rpartition "
              "rsplit rstrip split splitlines strip swapcase title translate "
              "upper zfill");
  return type;
}

const Class& TupleClass() {
  static const Class& type =
      Class::Native("tuple")
          .Construct("tuple(iterable=(), /)",
                     [](const Bound& args) {
                       if (&TypeOf(args[0]) == &TupleClass()) return args[0];
                       return MakeTuple(ItemsOf(args[0]));
                     })
          .Unbuilt("count index");
  return type;
}

const Class& ListClass() {
  static const Class& type =
      Class::Native("list")
          .Construct(
              "list(iterable=(), /)",
              [](const Bound& args) { return MakeList(ItemsOf(args[0])); })
          .Method("append(self, item, /)",
                  [](const Bound& args) {
                    Append(ItemsOfSelf(args), args[1]);
                    return Value();
                  })
          .Method("extend(self, iterable, /)",
                  [](const Bound& args) {
                    Extend(ItemsOfSelf(args), args[1]);
                    return Value();
                  })
          .Method("pop(self, index=-1, /)", Pop)
          .Unbuilt("clear copy count index insert remove reverse sort");
  return type;
}

}  // namespace tracespec::language
