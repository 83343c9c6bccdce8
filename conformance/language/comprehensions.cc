// List, dict and generator comprehensions.

#include <utility>

#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/frame.h"
#include "conformance/language/operations.h"
#include "conformance/language/sequences.h"
#include "conformance/language/stack.h"
#include "conformance/language/value_buffer.h"
#include "reference/core/depth.h"
#include "reference/core/error.h"

namespace tracespec::language {
namespace {

Rc<Iterator> IterateOver(const ast::Expression& iterable, Frame& frame) {
  const Value value = Evaluate(iterable, frame);
  frame.MoveTo(iterable);
  return Iterate(value);
}

// The nested loops of a comprehension, which can stop after any item.
class Loops {
 public:
  // The first iterable is evaluated at once, and in the enclosing scope.
  Loops(const ast::Comprehension& node, Frame& outer)
      : node_(node),
        iterators_{IterateOver(*node.clauses[0].iterable, outer)},
        closure_(outer.CaptureFor(node.scope)),
        slots_(node.scope.slot_count),
        frame_{.globals = outer.globals,
               .slots = slots_.values(),
               .closure = closure_,
               .at = &node} {
    frame_.MakeCells(node.scope);
  }

  Frame& frame() { return frame_; }
  void Finish() { iterators_.clear(); }

  // Binds the targets for the next item. False if there is none.
  bool Advance() {
    while (!iterators_.empty()) {
      CollectCyclesIfDue();
      const size_t level = iterators_.size() - 1;
      const ast::Comprehension::Clause& clause = node_.clauses[level];
      frame_.MoveTo(*clause.iterable);
      Value item = iterators_.back()->Next();
      if (item.is_absent()) {
        iterators_.pop_back();
        continue;
      }
      AssignTo(*clause.target, std::move(item), frame_);
      if (!AllHold(clause.conditions)) continue;
      if (level + 1 == node_.clauses.size()) return true;
      iterators_.push_back(
          IterateOver(*node_.clauses[level + 1].iterable, frame_));
    }
    return false;
  }

  void VisitChildren(ChildVisitor& visit) const {
    for (const Rc<Iterator>& iterator : iterators_) visit(iterator);
    for (const Rc<Cell>& cell : closure_) visit(cell);
    for (const Value& value : slots_.values()) value.Visit(visit);
  }

 private:
  bool AllHold(const ast::Expressions& conditions) {
    for (const auto& condition : conditions) {
      if (!EvaluateCondition(*condition, frame_)) return false;
    }
    return true;
  }

  const ast::Comprehension& node_;
  std::vector<Rc<Iterator>> iterators_;
  Closure closure_;
  ValueBuffer slots_;
  Frame frame_;
};

class Generator final : public Iterator {
 public:
  Generator(const ast::Comprehension& node, Frame& outer)
      : node_(node), globals_(&outer.globals), loops_(node, outer) {}

  const Class& type() const override {
    static const Class& type =
        Class::Native("generator").Unbuilt("close send throw");
    return type;
  }

  Value Next() override {
    if (is_running_) throw ValueError("generator already executing");
    const DepthGuard depth;
    CheckStackRoom();
    const LocationScope restores_callers_location{Location()};
    is_running_ = true;
    try {
      Value item = loops_.Advance() ? Evaluate(*node_.element, loops_.frame())
                                    : Value::Absent();
      is_running_ = false;
      return item;
    } catch (...) {
      is_running_ = false;
      loops_.Finish();
      loops_.frame().Unwind(node_.scope.name);
    }
  }

  void VisitChildren(ChildVisitor& visit) const override {
    visit(globals_);
    loops_.VisitChildren(visit);
  }

 private:
  const ast::Comprehension& node_;
  Rc<Globals> globals_;
  Loops loops_;
  bool is_running_ = false;
};

Value CollectList(const ast::Comprehension& node, Loops& loops) {
  std::vector<Value> items;
  while (loops.Advance()) {
    Append(items, Evaluate(*node.element, loops.frame()));
  }
  return MakeList(std::move(items));
}

Value CollectDict(const ast::Comprehension& node, Loops& loops) {
  const auto dict = MakeRc<Dict>();
  while (loops.Advance()) {
    const Value key = Evaluate(*node.key, loops.frame());
    dict->Set(key, Evaluate(*node.element, loops.frame()));
  }
  return dict;
}

}  // namespace

Value EvaluateComprehension(const ast::Comprehension& node, Frame& frame) {
  using Result = ast::Comprehension::Result;
  if (node.result == Result::kGenerator) return MakeRc<Generator>(node, frame);
  Loops loops(node, frame);
  try {
    return node.result == Result::kList ? CollectList(node, loops)
                                        : CollectDict(node, loops);
  } catch (...) {
    // As in CPython, these have no traceback entry of their own.
    frame.at = loops.frame().at;
    throw;
  }
}

}  // namespace tracespec::language
