#include "conformance/language/records.h"

#include <algorithm>
#include <utility>

#include "conformance/language/containers.h"
#include "conformance/language/operations.h"
#include "conformance/language/sequences.h"
#include "conformance/language/special_methods.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

// The generated methods capture only names, which the collector need not see.
using Names = std::vector<Name>;

Names NamesOf(std::span<const Field> fields) {
  Names names;
  for (const Field& field : fields) names.push_back(field.name);
  return names;
}

Instance& InstanceOf(const Value& self) {
  if (Instance* instance = self.As<Instance>()) return *instance;
  throw TypeError(Format("expected a dataclass, not {}", TypeNameOf(self)));
}

Value FieldValues(const Value& self, const Names& names) {
  std::vector<Value> values;
  values.reserve(names.size());
  for (const Name name : names) values.push_back(GetAttribute(self, name));
  return MakeTuple(std::move(values));
}

std::string ReprRecord(const std::string& class_name, const Value& self,
                       const Names& names) {
  return Format("{}({})", class_name, Join(names, [&](Name name) {
                  return Format("{}={}", name.text(),
                                ReprOf(GetAttribute(self, name)));
                }));
}

void CheckDefaultsComeLast(std::span<const Field> fields) {
  for (size_t i = 1; i < fields.size(); ++i) {
    if (fields[i].default_value.is_absent() &&
        !fields[i - 1].default_value.is_absent()) {
      throw TypeError(
          Format("non-default argument '{}' follows default argument",
                 fields[i].name.text()));
    }
  }
}

void CheckDataclass(const Class& type, std::span<const Field> fields,
                    bool is_frozen) {
  if (type.IsSubclassOf(TupleClass())) {
    throw Unsupported("a dataclass that is a NamedTuple");
  }
  const Record* inherited = type.base()->record();
  if (inherited && inherited->is_frozen != is_frozen) {
    throw TypeError(
        is_frozen ? "cannot inherit frozen dataclass from a non-frozen one"
                  : "cannot inherit non-frozen dataclass from a frozen one");
  }
  for (const Field& field : fields) {
    const Value& value = field.default_value;
    if (value.object() && !value.As<Tuple>() && !TryHash(value)) {
      throw ValueError(
          Format("mutable default {} for field {} is not allowed: use "
                 "default_factory",
                 TypeOf(value).Repr(), field.name.text()));
    }
  }
}

Value MakeInitializer(const Class& type, std::span<const Field> fields) {
  CheckDefaultsComeLast(fields);
  Signature signature = SignatureOf(fields);
  const bool has_field_self = signature.IndexOf("self") >= 0;
  signature.parameters.insert(signature.parameters.begin(),
                              {has_field_self ? "__dataclass_self__" : "self"});
  const bool has_post_init = type.Lookup(NameOf(Special::kPostInit));
  return MakeMethod(
      type.qualified_name() + ".__init__", std::move(signature),
      [names = NamesOf(fields), has_post_init](const Bound& args) {
        Instance& self = InstanceOf(args[0]);
        for (int i = 0; i < std::ssize(names); ++i) {
          self.attributes().Set(names[i], args[i + 1]);
        }
        if (has_post_init) CallMethod(args[0], NameOf(Special::kPostInit), {});
        return Value();
      });
}

Value MakeDataclassRepr(Names names) {
  return MakeMethod(
      "__repr__(self, /)", [names = std::move(names)](const Bound& args) {
        const ReprScope scope(InstanceOf(args[0]));
        if (scope.is_recursive()) return MakeString("...");
        return MakeString(
            ReprRecord(TypeOf(args[0]).qualified_name(), args[0], names));
      });
}

Value MakeDataclassEq(Names names) {
  return MakeMethod(
      "__eq__(self, other, /)", [names = std::move(names)](const Bound& args) {
        if (&TypeOf(args[0]) != &TypeOf(args[1])) return NotImplemented();
        return ApplyCompare(CompareOp::kEqual, FieldValues(args[0], names),
                            FieldValues(args[1], names));
      });
}

Value MakeDataclassHash(Names names) {
  return MakeMethod("__hash__(self, /)",
                    [names = std::move(names)](const Bound& args) -> Value {
                      return HashOf(FieldValues(args[0], names));
                    });
}

void SetUnlessDefined(Class& type, Special special, Value method) {
  if (type.attributes().Find(NameOf(special))) return;
  type.Set(NameOf(special), std::move(method));
}

Value ConstructNamedTuple(const Class& type, const Arguments& arguments) {
  std::vector<Value> items;
  if (const auto failure =
          SignatureOf(type.record()->fields).Bind(arguments, items)) {
    throw TypeError(Format("{}.__new__() {}", type.name(), failure->message));
  }
  return MakeRc<Tuple>(type, std::move(items));
}

Value ReplaceFields(const Bound& args) {
  const Class& type = TypeOf(args[0]);
  if (!type.record() || !args[0].As<Tuple>()) {
    throw TypeError("_replace() needs a NamedTuple");
  }
  const Signature signature = SignatureOf(type.record()->fields);
  std::vector<Value> items = ItemsOf(args[0]);
  for (const auto& [name, value] : args.keywords()) {
    const int index = signature.IndexOf(name);
    if (index < 0) {
      throw ValueError(
          Format("Got unexpected field names: ['{}']", name.text()));
    }
    items[index] = value;
  }
  return MakeRc<Tuple>(type, std::move(items));
}

// As in Python, the class ends up as a plain subclass of tuple.
void MakeNamedTuple(Class& type) {
  for (const Special special : {Special::kInit, Special::kEnter}) {
    if (!type.attributes().Find(NameOf(special))) continue;
    throw Unsupported(
        Format("defining {} in a NamedTuple", NameOf(special).text()));
  }
  std::vector<Field> fields = CollectFields(type);
  CheckDefaultsComeLast(fields);
  const Names names = NamesOf(fields);
  std::vector<Value> name_strings;
  for (size_t i = 0; i < names.size(); ++i) {
    const std::string& text = names[i].text();
    if (text.starts_with('_')) {
      throw ValueError(
          Format("Field names cannot start with an underscore: '{}'", text));
    }
    name_strings.push_back(MakeString(text));
    type.Property(names[i],
                  [i](const Value& self) { return GetItem(self, i); });
  }
  SetUnlessDefined(
      type, Special::kRepr,
      MakeMethod("__repr__(self, /)", [names](const Bound& args) {
        return MakeString(ReprRecord(TypeNameOf(args[0]), args[0], names));
      }));
  type.set_base(TupleClass());
  type.set_record({Record::Kind::kNamedTuple, std::move(fields), true});
  type.Construct(ConstructNamedTuple)
      .Set("_fields", MakeTuple(std::move(name_strings)))
      .Method("_replace(self, /, **changes)", ReplaceFields)
      .Method("_asdict(self, /)",
              [names](const Bound& args) -> Value {
                const auto dict = MakeRc<Dict>();
                for (const Name name : names) {
                  dict->Set(MakeString(name.text()),
                            GetAttribute(args[0], name));
                }
                return dict;
              })
      .Unbuilt("_field_defaults _make");
}

}  // namespace

Signature SignatureOf(std::span<const Field> fields) {
  Signature signature;
  signature.parameters.reserve(fields.size());
  for (const Field& field : fields) {
    signature.parameters.push_back({field.name,
                                    ParameterKind::kPositionalOrKeyword,
                                    !field.default_value.is_absent(),
                                    field.default_value, field.annotation});
  }
  return signature;
}

std::vector<Field> CollectFields(const Class& type) {
  const Record* inherited = type.base()->record();
  std::vector<Field> fields;
  if (inherited) fields = inherited->fields;
  for (const auto& [name, annotation] : type.annotations().entries()) {
    const Value* value = type.Lookup(name);
    Field field = {name, annotation, value ? *value : Value::Absent()};
    const auto redefined = std::ranges::find(fields, name, &Field::name);
    if (redefined == fields.end()) {
      fields.push_back(std::move(field));
    } else {
      *redefined = std::move(field);
    }
  }
  return fields;
}

void MakeDataclass(Class& type, std::vector<Field> fields,
                   DataclassOptions options) {
  CheckDataclass(type, fields, options.frozen);
  const Names names = NamesOf(fields);
  // A None next to an __eq__ is the one that Python puts there itself.
  const Value* hash = type.attributes().Find(NameOf(Special::kHash));
  const bool has_own_hash =
      hash &&
      !(hash->is_none() && type.attributes().Find(NameOf(Special::kEq)));
  SetUnlessDefined(type, Special::kInit, MakeInitializer(type, fields));
  SetUnlessDefined(type, Special::kRepr, MakeDataclassRepr(names));
  if (options.eq) SetUnlessDefined(type, Special::kEq, MakeDataclassEq(names));
  if (options.eq && !has_own_hash) {
    type.Set(NameOf(Special::kHash),
             options.frozen ? MakeDataclassHash(names) : Value());
  }
  type.set_record(
      {Record::Kind::kDataclass, std::move(fields), options.frozen});
}

const Class& NamedTupleClass() {
  static const Class& type = Class::Native("typing.NamedTuple")
                                 .Subclassable(MakeNamedTuple)
                                 .Construct(nullptr);
  return type;
}

}  // namespace tracespec::language
