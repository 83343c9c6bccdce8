// The variables of running code, and the evaluator's entry points over them.

#ifndef CONFORMANCE_LANGUAGE_FRAME_H_
#define CONFORMANCE_LANGUAGE_FRAME_H_

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "conformance/language/ast.h"
#include "conformance/language/collector.h"
#include "conformance/language/value.h"
#include "reference/core/location.h"

namespace tracespec::language {

class Exception;

// A variable that scopes share. Absent while it is unbound.
class Cell final : public Tracked {
 public:
  explicit Cell(Value value) : value(std::move(value)) {}

  const Class& type() const override;
  void VisitChildren(ChildVisitor& visit) const override { value.Visit(visit); }
  void DropChildren() const override { value = Value::Absent(); }

  mutable Value value;
};

using Closure = std::vector<Rc<Cell>>;

// The variables of a module. It keeps the syntax tree alive for its functions.
class Globals final : public Tracked {
 public:
  Globals(Rc<const ast::Program> program, const std::string& module_name);

  // Null if the program never mentions the name.
  Value* Find(Name name) const;

  const Class& type() const override;
  void VisitChildren(ChildVisitor& visit) const override;
  void DropChildren() const override;

  const Rc<const ast::Program> program;
  const std::string module_name;
  mutable std::vector<Value> values;
};

struct Frame {
  // Notes that `node` is what runs now, for errors and for traced equations.
  void MoveTo(const ast::Node& node) {
    at = &node;
    SetCurrentLocation(node.location);
  }

  Value Load(const ast::Variable& variable);
  void Store(const ast::Variable& variable, Value value);

  // Wraps the variables that inner scopes use. Parameters must be in place.
  void MakeCells(const ast::Scope& scope);
  Closure CaptureFor(const ast::Scope& inner) const;

  // These two are for a `catch (...)` block. The first gives the Python
  // exception in flight, and rethrows anything else, a refusal with its place.
  Rc<Exception> CaughtException() const;
  // Adds this frame to the traceback, and rethrows.
  [[noreturn]] void Unwind(std::string_view function) const;

  Globals& globals;
  std::span<Value> slots;
  std::span<const Rc<Cell>> closure;
  Class* class_body = nullptr;  // The class whose body this is, if any.
  const ast::Node* at = nullptr;
  Value result;
};

// How a statement ended.
enum class Flow : uint8_t { kNext, kBreak, kContinue, kReturn };

Value Evaluate(const ast::Expression& expression, Frame& frame);
bool EvaluateCondition(const ast::Expression& condition, Frame& frame);
Value EvaluateComprehension(const ast::Comprehension& node, Frame& frame);
Value EvaluateFunction(const ast::Code& code, Frame& frame);
void AssignTo(const ast::Expression& target, Value value, Frame& frame);
Flow Execute(const ast::Block& block, Frame& frame);

// Calls and loops pass here, so that no program runs long without collecting.
inline void CollectCyclesIfDue() {
  Collector* const collector = Collector::current();
  if (collector && collector->is_due()) collector->Collect();
}

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_FRAME_H_
