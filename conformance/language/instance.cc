// Instances of classes that programs can derive from.

#include <algorithm>

#include "conformance/language/callables.h"
#include "conformance/language/class.h"
#include "conformance/language/exceptions.h"
#include "conformance/language/operations.h"
#include "conformance/language/records.h"
#include "conformance/language/special_methods.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

// A plain subclass of a frozen dataclass may have other attributes of its own.
bool IsFrozenField(const Class& type, Name name) {
  const Record* record = type.record();
  return record && record->is_frozen &&
         (type.has_own_record() ||
          std::ranges::count(record->fields, name, &Field::name) > 0);
}

}  // namespace

Value Instance::Create(const Class& type, const Arguments& arguments) {
  const auto instance = MakeRc<Instance>(type);
  instance->Initialize(arguments);
  return instance;
}

void Instance::Initialize(const Arguments& arguments) {
  if (type_->Definer(NameOf(Special::kInit)) == &ObjectClass()) {
    if (arguments.positional.empty() && arguments.keywords.empty()) return;
    throw TypeError(Format("{}() takes no arguments", type_->name()));
  }
  const Value result = Call(FindSpecial(*this, Special::kInit), arguments);
  if (result.is_none()) return;
  throw TypeError(
      Format("__init__() should return None, not '{}'", TypeNameOf(result)));
}

Value Instance::Invoke(const Arguments& arguments) {
  const Value call = FindSpecial(*this, Special::kCall);
  return call.is_absent() ? Object::Invoke(arguments) : Call(call, arguments);
}

bool Instance::IsCallable() const {
  return DefinesSpecial(*this, Special::kCall);
}

std::optional<Signature> Instance::GetSignature() const {
  return SignatureOf(FindSpecial(*this, Special::kCall));
}

Value Instance::FindAttribute(Name name) const {
  if (const Value* own = attributes_.Find(name)) return *own;
  return Object::FindAttribute(name);
}

void Instance::StoreAttribute(Name name, const Value& value) {
  if (is_frozen_ || IsFrozenField(*type_, name)) {
    Raise("FrozenInstanceError",
          Format("cannot assign to field '{}'", name.text()));
  }
  const Value* inherited = type_->Lookup(name);
  const bool is_property = inherited && IsProperty(*inherited);
  if (is_property && !type_->Definer(name)->is_native()) {
    throw AttributeError(Format("property '{}' of '{}' object has no setter",
                                name.text(), type_->qualified_name()));
  }
  // In Python, assigning any of these does more than store a value.
  if (is_property || (name.is_special() && name.text() != "__name__")) {
    throw Unsupported(Format("assigning {}.{}", type_->name(), name.text()));
  }
  attributes_.Set(name, value);
}

Value Instance::Compare(CompareOp op, const Value& other) const {
  if (!DefinesSpecial(*this, Special::kEq)) return Object::Compare(op, other);
  return CompareBySpecial(*this, op, other);
}

std::optional<int64_t> Instance::Hash() const {
  if (!DefinesSpecial(*this, Special::kHash)) return Object::Hash();
  return HashBySpecial(*this);
}

std::string Instance::Repr() const {
  if (!DefinesSpecial(*this, Special::kRepr)) return Object::Repr();
  return TextBySpecial(*this, Special::kRepr);
}

std::string Instance::Str() const {
  if (!DefinesSpecial(*this, Special::kStr)) return Repr();
  return TextBySpecial(*this, Special::kStr);
}

Value Instance::Enter() {
  if (!DefinesSpecial(*this, Special::kEnter) ||
      !DefinesSpecial(*this, Special::kExit)) {
    return Object::Enter();
  }
  return Call(FindSpecial(*this, Special::kEnter), Arguments());
}

// The language has no traceback objects, so the third argument is always None.
bool Instance::Exit(const Value& exception) {
  const bool has_failed = !exception.is_none();
  const Value result =
      Call(FindSpecial(*this, Special::kExit),
           {has_failed ? TypeOf(exception) : Value(), exception, Value()});
  return has_failed && IsTrue(result);
}

void Instance::VisitChildren(ChildVisitor& visit) const {
  visit(type_);
  attributes_.VisitChildren(visit);
  visit(payload_);
}

void Instance::DropChildren() const {
  attributes_.Clear();
  payload_ = nullptr;
}

}  // namespace tracespec::language
