// One run of one program.
//
//   Interpreter interpreter(modules, {.output = &std::cout});
//   interpreter.Run(Parse(path, text));
//   Value result = Call(interpreter.Global("main"), {});

#ifndef CONFORMANCE_LANGUAGE_INTERPRETER_H_
#define CONFORMANCE_LANGUAGE_INTERPRETER_H_

#include <cstddef>
#include <iosfwd>
#include <memory>
#include <string>
#include <typeinfo>
#include <utility>
#include <vector>

#include "conformance/language/ast.h"
#include "conformance/language/collector.h"
#include "conformance/language/module.h"
#include "conformance/language/value.h"

namespace tracespec::language {

class Globals;
class Interpreter;

// Takes the evaluator's one lock, unless this thread has it, and makes an
// interpreter current. Only with it may a Value be used.
class InterpreterScope {
 public:
  explicit InterpreterScope(Interpreter& interpreter);
  InterpreterScope(const InterpreterScope&) = delete;
  InterpreterScope& operator=(const InterpreterScope&) = delete;
  ~InterpreterScope();

 private:
  bool took_lock_;
  Interpreter* previous_interpreter_;
  Collector* previous_collector_;
};

// Lets go of the lock, if this thread has it, so that callbacks on other
// threads can enter an InterpreterScope. Meanwhile no cycles are collected,
// and any thread may drop a Value.
class UnlockedScope {
 public:
  UnlockedScope();
  UnlockedScope(const UnlockedScope&) = delete;
  UnlockedScope& operator=(const UnlockedScope&) = delete;
  ~UnlockedScope();

 private:
  bool released_lock_;
};

struct InterpreterOptions {
  std::ostream* output = nullptr;  // Where print writes. Null discards.
  std::string module_name = "__main__";
};

// While it lives it is current on the thread that made it, and has the lock.
// At its end it empties the program's objects: drop them, but don't use them.
class Interpreter {
 public:
  // `modules` must outlive it.
  explicit Interpreter(const ModuleRegistry& modules,
                       InterpreterOptions options = {});
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;
  ~Interpreter();

  static Interpreter& Current();

  // Runs the top level. Like a call of any of the program's functions, it
  // throws PythonError for an uncaught exception, or Refusal.
  void Run(Rc<const ast::Program> program);
  // A variable of the program that was run last, or Absent.
  Value Global(Name name) const;

  // The one T of this run, made on first use and destroyed at the end.
  template <typename T>
  T& State() {
    for (const auto& [type, state] : states_) {
      if (type == &typeid(T)) return *static_cast<T*>(state.get());
    }
    const auto state = std::make_shared<T>();
    states_.emplace_back(&typeid(T), state);
    return *state;
  }

  const ModuleRegistry& modules() const { return modules_; }
  const InterpreterOptions& options() const { return options_; }
  // Cycles are collected as the program runs; this does it now. It returns the
  // number of objects that were unreachable.
  size_t CollectCycles();

 private:
  friend class InterpreterScope;

  const ModuleRegistry& modules_;
  InterpreterOptions options_;
  Collector collector_;
  InterpreterScope scope_;
  Rc<Globals> globals_;
  std::vector<std::pair<const std::type_info*, std::shared_ptr<void>>> states_;
};

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_INTERPRETER_H_
