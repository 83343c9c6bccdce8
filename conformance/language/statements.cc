// Executes statements.

#include <utility>

#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/exceptions.h"
#include "conformance/language/frame.h"
#include "conformance/language/interpreter.h"
#include "conformance/language/operations.h"
#include "conformance/language/sequences.h"
#include "conformance/language/stack.h"
#include "conformance/language/value_buffer.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

// Takes every item if one of the `count` targets is starred, and otherwise at
// most one too many, since the iterable may be endless.
std::vector<Value> ItemsToUnpack(const Value& value, size_t count,
                                 bool has_star) {
  if (!value.object()) {
    throw TypeError(
        Format("cannot unpack non-iterable {} object", TypeNameOf(value)));
  }
  std::vector<Value> items;
  items.reserve(count);
  const Rc<Iterator> iterator = Iterate(value);
  for (Value item; !(item = iterator->Next()).is_absent();) {
    if (!has_star && items.size() == count) {
      throw ValueError(
          Format("too many values to unpack (expected {})", count));
    }
    Append(items, std::move(item));
  }
  const size_t needed = has_star ? count - 1 : count;
  if (items.size() < needed) {
    throw ValueError(
        Format("not enough values to unpack (expected {}{}, got {})",
               has_star ? "at least " : "", needed, items.size()));
  }
  return items;
}

void Unpack(const ast::Expressions& targets, const Value& value, Frame& frame) {
  bool has_star = false;
  for (const auto& target : targets) {
    has_star = has_star || target->As<ast::Starred>();
  }
  const Tuple* tuple = value.As<Tuple>();
  std::vector<Value> taken;
  if (!tuple || has_star || tuple->items().size() != targets.size()) {
    tuple = nullptr;
    taken = ItemsToUnpack(value, targets.size(), has_star);
  }
  const std::vector<Value>& items = tuple ? tuple->items() : taken;
  auto next = items.begin();
  for (const auto& target : targets) {
    if (const auto* starred = target->As<ast::Starred>()) {
      const auto end = next + (std::ssize(items) + 1 - std::ssize(targets));
      AssignTo(*starred->value, MakeList({next, end}), frame);
      next = end;
    } else {
      AssignTo(*target, *next++, frame);
    }
  }
}

Flow Run(const ast::ExpressionStatement& statement, Frame& frame) {
  Evaluate(*statement.value, frame);
  return Flow::kNext;
}

Flow Run(const ast::Assign& assignment, Frame& frame) {
  Value value = Evaluate(*assignment.value, frame);
  for (size_t i = 0; i + 1 < assignment.targets.size(); ++i) {
    AssignTo(*assignment.targets[i], value, frame);
  }
  AssignTo(*assignment.targets.back(), std::move(value), frame);
  return Flow::kNext;
}

Flow Run(const ast::AugmentedAssign& assignment, Frame& frame) {
  const auto updated = [&](const Value& current) {
    const Value operand = Evaluate(*assignment.value, frame);
    frame.MoveTo(assignment);
    return ApplyInPlace(assignment.op, current, operand);
  };
  const ast::Expression& target = *assignment.target;
  if (const auto* variable = target.As<ast::Variable>()) {
    frame.Store(*variable, updated(frame.Load(*variable)));
  } else if (const auto* attribute = target.As<ast::Attribute>()) {
    const Value object = Evaluate(*attribute->object, frame);
    frame.MoveTo(target);
    SetAttribute(object, attribute->name,
                 updated(GetAttribute(object, attribute->name)));
  } else if (const auto* subscript = target.As<ast::Subscript>()) {
    const Value object = Evaluate(*subscript->object, frame);
    const Value index = Evaluate(*subscript->index, frame);
    frame.MoveTo(target);
    SetItem(object, index, updated(GetItem(object, index)));
  }
  return Flow::kNext;
}

Flow Run(const ast::AnnotatedAssign& assignment, Frame& frame) {
  if (assignment.value) {
    AssignTo(*assignment.target, Evaluate(*assignment.value, frame), frame);
  }
  if (!assignment.annotation) return Flow::kNext;
  Value annotation = Evaluate(*assignment.annotation, frame);
  const auto* variable = assignment.target->As<ast::Variable>();
  if (variable && variable->is_class_attribute) {
    frame.class_body->Annotate(variable->name, std::move(annotation));
  }
  return Flow::kNext;
}

Flow Run(const ast::Import& statement, Frame& frame) {
  const ModuleRegistry& modules = Interpreter::Current().modules();
  for (const ast::Import::Item& item : statement.items) {
    if (!item.attribute) frame.MoveTo(*item.target);
    Value value = modules.Import(item.module);
    frame.MoveTo(*item.target);
    if (item.attribute) value = GetAttribute(value, *item.attribute);
    if (item.binds_root) {
      value = modules.Import(item.module.substr(0, item.module.find('.')));
    }
    frame.Store(*item.target, std::move(value));
  }
  return Flow::kNext;
}

Value EvaluateDefinition(const ast::FunctionDef& definition, Frame& frame) {
  return EvaluateFunction(definition.code, frame);
}

Value EvaluateDefinition(const ast::ClassDef& definition, Frame& frame) {
  const Value base =
      definition.base ? Evaluate(*definition.base, frame) : ObjectClass();
  frame.MoveTo(definition.base ? *definition.base : *definition.target);
  const ast::Scope& scope = definition.scope;
  const Rc<Class> type = Class::Derive(scope.name, base);
  type->set_scope(frame.globals.module_name, scope.qualified_name);

  const Closure closure = frame.CaptureFor(scope);
  Value class_slot = type;
  Frame body = {frame.globals, {&class_slot, 1}, closure, type.get()};
  body.MakeCells(scope);
  try {
    Execute(definition.body, body);
  } catch (...) {
    body.Unwind(scope.name);
  }
  frame.MoveTo(*definition.target);
  type->FinishBody();
  return type;
}

template <typename Definition>
Flow Define(const ast::Statement& statement, Frame& frame) {
  const auto& definition = static_cast<const Definition&>(statement);
  const ValueBuffer decorators(definition.decorators.size());
  for (size_t i = 0; i < definition.decorators.size(); ++i) {
    decorators[i] = Evaluate(*definition.decorators[i], frame);
  }
  Value value = EvaluateDefinition(definition, frame);
  for (size_t i = definition.decorators.size(); i-- > 0;) {
    frame.MoveTo(*definition.decorators[i]);
    value = Call(decorators[i], {value});
  }
  frame.Store(*definition.target, std::move(value));
  return Flow::kNext;
}

Flow Run(const ast::Return& statement, Frame& frame) {
  frame.result = statement.value ? Evaluate(*statement.value, frame) : Value();
  return Flow::kReturn;
}

Flow Run(const ast::If& statement, Frame& frame) {
  for (const auto& [condition, body] : statement.branches) {
    if (EvaluateCondition(*condition, frame)) return Execute(body, frame);
  }
  return Execute(statement.otherwise, frame);
}

Flow Run(const ast::For& loop, Frame& frame) {
  const Value iterable = Evaluate(*loop.iterable, frame);
  frame.MoveTo(loop);
  const Rc<Iterator> iterator = Iterate(iterable);
  for (Value item; !(item = iterator->Next()).is_absent(); frame.MoveTo(loop)) {
    AssignTo(*loop.target, std::exchange(item, Value()), frame);
    const Flow flow = Execute(loop.body, frame);
    if (flow == Flow::kBreak) return Flow::kNext;
    if (flow == Flow::kReturn) return flow;
    CollectCyclesIfDue();
  }
  return Execute(loop.otherwise, frame);
}

Flow Run(const ast::While& loop, Frame& frame) {
  while (EvaluateCondition(*loop.condition, frame)) {
    const Flow flow = Execute(loop.body, frame);
    if (flow == Flow::kBreak) return Flow::kNext;
    if (flow == Flow::kReturn) return flow;
    CollectCyclesIfDue();
  }
  return Execute(loop.otherwise, frame);
}

bool IsExceptionClass(const Value& value) {
  static const Class& root = ExceptionClass("BaseException");
  const Class* type = value.As<Class>();
  return type && type->IsSubclassOf(root);
}

bool Catches(const ast::Try::Handler& handler, const Exception& exception,
             Frame& frame) {
  if (!handler.classes) return true;
  const Value classes = Evaluate(*handler.classes, frame);
  frame.MoveTo(*handler.classes);
  const Tuple* tuple = classes.As<Tuple>();
  for (const Value& type : tuple ? tuple->items() : std::vector{classes}) {
    if (IsExceptionClass(type)) continue;
    throw TypeError(
        "catching classes that do not inherit from BaseException is not "
        "allowed");
  }
  return IsInstance(exception, classes);
}

// Lives while an `except` block runs. It binds the block's variable, which
// Python unbinds afterwards, and tells a bare `raise` what to raise.
class Handling {
 public:
  Handling(const ast::Try::Handler& handler, Exception& exception, Frame& frame)
      : target_(handler.target.get()),
        frame_(frame),
        outer_(std::exchange(innermost_, &exception)) {
    if (target_) frame.Store(*target_, exception);
  }
  Handling(const Handling&) = delete;
  Handling& operator=(const Handling&) = delete;
  ~Handling() {
    if (target_) frame_.Store(*target_, Value::Absent());
    innermost_ = outer_;
  }

  static Exception* innermost() { return innermost_; }

 private:
  static inline constinit thread_local Exception* innermost_ = nullptr;

  const ast::Variable* target_;
  Frame& frame_;
  Exception* outer_;
};

Flow Run(const ast::Try& statement, Frame& frame) {
  Rc<Exception> exception;
  try {
    const Flow flow = Execute(statement.body, frame);
    if (flow != Flow::kNext) return flow;
  } catch (...) {
    exception = frame.CaughtException();
  }
  if (!exception) return Execute(statement.otherwise, frame);
  const ast::Node& raised_at = *frame.at;
  for (const ast::Try::Handler& handler : statement.handlers) {
    if (!Catches(handler, *exception, frame)) continue;
    const Handling handling(handler, *exception, frame);
    return Execute(handler.body, frame);
  }
  frame.MoveTo(raised_at);
  throw PythonError(exception);
}

// An exception, or a class that stands for an instance of itself.
Rc<Exception> ToException(Value value) {
  if (IsExceptionClass(value)) value = Call(value, Arguments());
  if (auto* exception = value.As<Exception>()) return Rc<Exception>(exception);
  throw TypeError("exceptions must derive from BaseException");
}

Flow Run(const ast::Raise& statement, Frame& frame) {
  if (!statement.exception) {
    Exception* const handled = Handling::innermost();
    if (!handled) throw RuntimeError("No active exception to reraise");
    throw PythonError(Rc<Exception>(handled));
  }
  const Value raised = Evaluate(*statement.exception, frame);
  const Value cause =
      statement.cause ? Evaluate(*statement.cause, frame) : Value();
  frame.MoveTo(statement);
  const Rc<Exception> exception = ToException(raised);
  if (statement.cause) {
    exception->cause = cause.is_none() ? cause : ToException(cause);
  }
  throw PythonError(exception);
}

Flow Run(const ast::Assert& statement, Frame& frame) {
  if (EvaluateCondition(*statement.condition, frame)) return Flow::kNext;
  std::vector<Value> args;
  if (statement.message) args.push_back(Evaluate(*statement.message, frame));
  frame.MoveTo(statement);
  Raise(ExceptionClass("AssertionError"), std::move(args));
}

// Runs the body inside the managers from the one at `index` on.
Flow RunWith(const ast::With& statement, size_t index, Frame& frame) {
  if (index == statement.items.size()) return Execute(statement.body, frame);
  CheckStackRoom();
  const ast::With::Item& item = statement.items[index];
  const Value manager = Evaluate(*item.manager, frame);
  frame.MoveTo(*item.manager);
  Object* const object = manager.object();
  if (!object) {
    throw TypeError(
        Format("'{}' object does not support the context manager protocol",
               TypeNameOf(manager)));
  }
  Value entered = object->Enter();
  Flow flow = Flow::kNext;
  Rc<Exception> exception;
  try {
    try {
      if (item.target) AssignTo(*item.target, std::move(entered), frame);
      flow = RunWith(statement, index + 1, frame);
    } catch (...) {
      exception = frame.CaughtException();
    }
  } catch (...) {
    // A refusal ends the program, but native state has to be put back.
    if (!manager.As<Instance>()) object->Exit(Value());
    throw;
  }
  const ast::Node& raised_at = *frame.at;
  frame.MoveTo(*item.manager);
  const bool is_swallowed = object->Exit(exception ? exception : Value());
  if (!exception) return flow;
  // A `return` may have been under way when an inner manager's exit raised.
  frame.result = Value();
  if (is_swallowed) return Flow::kNext;
  frame.MoveTo(raised_at);
  throw PythonError(exception);
}

Flow Run(const ast::With& statement, Frame& frame) {
  return RunWith(statement, 0, frame);
}

// Not inlined, so that each level of recursion takes only the stack it needs.
template <typename T>
[[gnu::noinline]] Flow RunAs(const ast::Statement& node, Frame& frame) {
  return Run(static_cast<const T&>(node), frame);
}

Flow RunStatement(const ast::Statement& node, Frame& frame) {
  using enum ast::Kind;
  // clang-format off
  switch (node.kind) {
    case kExpressionStatement:
      return RunAs<ast::ExpressionStatement>(node, frame);
    case kAssign:          return RunAs<ast::Assign>(node, frame);
    case kAugmentedAssign: return RunAs<ast::AugmentedAssign>(node, frame);
    case kAnnotatedAssign: return RunAs<ast::AnnotatedAssign>(node, frame);
    case kImport:          return RunAs<ast::Import>(node, frame);
    case kFunctionDef:     return Define<ast::FunctionDef>(node, frame);
    case kClassDef:        return Define<ast::ClassDef>(node, frame);
    case kReturn:          return RunAs<ast::Return>(node, frame);
    case kIf:              return RunAs<ast::If>(node, frame);
    case kFor:             return RunAs<ast::For>(node, frame);
    case kWhile:           return RunAs<ast::While>(node, frame);
    case kTry:             return RunAs<ast::Try>(node, frame);
    case kRaise:           return RunAs<ast::Raise>(node, frame);
    case kAssert:          return RunAs<ast::Assert>(node, frame);
    case kWith:            return RunAs<ast::With>(node, frame);
    case kBreak:           return Flow::kBreak;
    case kContinue:        return Flow::kContinue;
    default:               return Flow::kNext;  // pass, global, nonlocal
  }
  // clang-format on
}

}  // namespace

void AssignTo(const ast::Expression& target, Value value, Frame& frame) {
  if (const auto* variable = target.As<ast::Variable>()) {
    frame.Store(*variable, std::move(value));
  } else if (const auto* attribute = target.As<ast::Attribute>()) {
    const Value object = Evaluate(*attribute->object, frame);
    frame.MoveTo(target);
    SetAttribute(object, attribute->name, value);
  } else if (const auto* subscript = target.As<ast::Subscript>()) {
    const Value object = Evaluate(*subscript->object, frame);
    const Value index = Evaluate(*subscript->index, frame);
    frame.MoveTo(target);
    SetItem(object, index, value);
  } else if (const auto* tuple = target.As<ast::TupleDisplay>()) {
    frame.MoveTo(target);
    Unpack(tuple->items, value, frame);
  } else if (const auto* list = target.As<ast::ListDisplay>()) {
    frame.MoveTo(target);
    Unpack(list->items, value, frame);
  }
}

Flow Execute(const ast::Block& block, Frame& frame) {
  for (const auto& statement : block) {
    frame.at = statement.get();
    const Flow flow = RunStatement(*statement, frame);
    if (flow != Flow::kNext) return flow;
  }
  return Flow::kNext;
}

}  // namespace tracespec::language
