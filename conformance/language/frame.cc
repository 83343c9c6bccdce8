#include "conformance/language/frame.h"

#include <new>
#include <utility>

#include "conformance/language/builtins.h"
#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/exceptions.h"
#include "conformance/language/refusal.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

using Storage = ast::Slot::Storage;

Cell& CellAt(ast::Slot slot, const Frame& frame) {
  if (slot.storage == Storage::kFree) return *frame.closure[slot.index];
  return *static_cast<Cell*>(frame.slots[slot.index].object());
}

Value& PlaceOf(ast::Slot slot, const Frame& frame) {
  if (slot.storage == Storage::kLocal) return frame.slots[slot.index];
  if (slot.storage == Storage::kGlobal) return frame.globals.values[slot.index];
  return CellAt(slot, frame).value;
}

[[noreturn]] void FailUnbound(const ast::Variable& variable) {
  const std::string& name = variable.name.text();
  if (variable.slot.storage == Storage::kGlobal) {
    RefuseIfUnbuiltBuiltin(variable.name);
    throw NameError(Format("name '{}' is not defined", name));
  }
  if (variable.slot.storage == Storage::kFree) {
    throw NameError(
        Format("cannot access free variable '{}' where it is not associated "
               "with a value in enclosing scope",
               name));
  }
  Raise("UnboundLocalError",
        Format("cannot access local variable '{}' where it is not associated "
               "with a value",
               name));
}

}  // namespace

const Class& Cell::type() const {
  static const Class& type = Class::Native("cell");
  return type;
}

Globals::Globals(Rc<const ast::Program> program, const std::string& module_name)
    : program(std::move(program)),
      module_name(module_name),
      values(this->program->globals.size(), Value::Absent()) {
  if (Value* name = Find("__name__")) *name = MakeString(module_name);
  if (Value* doc = Find("__doc__"))
    *doc = ast::DocstringOf(this->program->body);
}

Value* Globals::Find(Name name) const {
  for (size_t i = 0; i < values.size(); ++i) {
    if (program->globals[i] == name) return &values[i];
  }
  return nullptr;
}

const Class& Globals::type() const {
  static const Class& type = Class::Native("globals");
  return type;
}

void Globals::VisitChildren(ChildVisitor& visit) const {
  for (const Value& value : values) value.Visit(visit);
}

void Globals::DropChildren() const {
  for (Value& value : values) value = Value::Absent();
}

Value Frame::Load(const ast::Variable& variable) {
  if (variable.is_class_attribute) {
    const Value* attribute = class_body->attributes().Find(variable.name);
    if (attribute) return *attribute;
  }
  const Value& value = PlaceOf(variable.slot, *this);
  if (!value.is_absent()) return value;
  if (variable.slot.storage == Storage::kGlobal) {
    if (const Value* builtin = FindBuiltin(variable.name)) return *builtin;
  }
  MoveTo(variable);
  FailUnbound(variable);
}

void Frame::Store(const ast::Variable& variable, Value value) {
  if (variable.is_class_attribute) {
    MoveTo(variable);
    return class_body->StoreAttribute(variable.name, value);
  }
  PlaceOf(variable.slot, *this) = std::move(value);
}

void Frame::MakeCells(const ast::Scope& scope) {
  for (const int index : scope.cells) {
    slots[index] = MakeRc<Cell>(std::move(slots[index]));
  }
}

Closure Frame::CaptureFor(const ast::Scope& inner) const {
  Closure cells;
  cells.reserve(inner.captures.size());
  for (const ast::Slot slot : inner.captures) {
    cells.emplace_back(&CellAt(slot, *this));
  }
  return cells;
}

Rc<Exception> Frame::CaughtException() const {
  const auto exception_of = [](const PythonError& error) {
    return Rc<Exception>(&error.exception());
  };
  try {
    throw;
  } catch (const PythonError& error) {
    return exception_of(error);
  } catch (const Error& error) {
    return exception_of(PythonError(error));
  } catch (const std::bad_alloc&) {
    return exception_of(PythonError(MemoryError("out of memory")));
  } catch (const Refusal&) {
    throw;
  } catch (const Unsupported& unsupported) {
    throw Refusal(globals.program->source, at->position, unsupported.what());
  }
}

void Frame::Unwind(std::string_view function) const {
  // Enough to read, however long the line and however deep the recursion.
  constexpr size_t kMaxQuotedBytes = 1000;
  const Rc<Exception> exception = CaughtException();
  const Source& source = globals.program->source;
  const int line = at->position.line;
  exception->traceback.push_back(
      {source.path(), line, std::string(function),
       std::string(source.Line(line).substr(0, kMaxQuotedBytes))});
  throw PythonError(exception);
}

}  // namespace tracespec::language
