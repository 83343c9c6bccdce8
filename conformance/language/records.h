// Dataclasses and NamedTuples: classes with a list of fields.

#ifndef CONFORMANCE_LANGUAGE_RECORDS_H_
#define CONFORMANCE_LANGUAGE_RECORDS_H_

#include <cstdint>
#include <span>
#include <vector>

#include "conformance/language/class.h"
#include "conformance/language/value.h"

namespace tracespec::language {

struct Field {
  Name name;
  Value annotation;
  Value default_value = Value::Absent();
  // For a native base class's own use, such as what equinox.field was given.
  Value metadata;
};

// What Class::record() gives. GetAttribute reads a field of an instance. A
// NamedTuple is made by MakeRc<Tuple>(type, items), a dataclass by calling it.
struct Record {
  enum class Kind : uint8_t { kDataclass, kNamedTuple };

  Kind kind;
  std::vector<Field> fields;
  bool is_frozen = false;
};

struct DataclassOptions {
  bool frozen = false;
  bool eq = true;
};

// The parameters of the constructor.
Signature SignatureOf(std::span<const Field> fields);

// The fields of the base, then those that the class annotates.
std::vector<Field> CollectFields(const Class& type);
// What @dataclass does, given the fields.
void MakeDataclass(Class& type, std::vector<Field> fields,
                   DataclassOptions options);

// typing.NamedTuple.
const Class& NamedTupleClass();

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_RECORDS_H_
