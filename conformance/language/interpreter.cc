#include "conformance/language/interpreter.h"

#include <mutex>
#include <stdexcept>

#include "conformance/language/frame.h"

namespace tracespec::language {
namespace {

constinit std::mutex evaluator_lock;
constinit thread_local bool holds_lock = false;
constinit thread_local Interpreter* current_interpreter = nullptr;

void Lock() {
  evaluator_lock.lock();
  holds_lock = true;
}

void Unlock() {
  holds_lock = false;
  evaluator_lock.unlock();
}

}  // namespace

InterpreterScope::InterpreterScope(Interpreter& interpreter)
    : took_lock_(!holds_lock),
      previous_interpreter_(std::exchange(current_interpreter, &interpreter)),
      previous_collector_(Collector::current()) {
  if (took_lock_) Lock();
  Collector::set_current(&interpreter.collector_);
}

InterpreterScope::~InterpreterScope() {
  Collector::set_current(previous_collector_);
  current_interpreter = previous_interpreter_;
  if (took_lock_) Unlock();
}

UnlockedScope::UnlockedScope() : released_lock_(holds_lock) {
  if (!released_lock_) return;
  Collector::Pause();
  Unlock();
}

UnlockedScope::~UnlockedScope() {
  if (!released_lock_) return;
  Lock();
  Collector::Resume();
}

Interpreter::Interpreter(const ModuleRegistry& modules,
                         InterpreterOptions options)
    : modules_(modules), options_(std::move(options)), scope_(*this) {}

Interpreter::~Interpreter() {
  // A state's destructor may ask for another state.
  while (!states_.empty()) {
    const auto last = std::move(states_.back());
    states_.pop_back();
  }
  globals_ = nullptr;
  collector_.DropEverything();
}

Interpreter& Interpreter::Current() {
  if (!current_interpreter) throw std::logic_error("no current interpreter");
  return *current_interpreter;
}

void Interpreter::Run(Rc<const ast::Program> program) {
  const auto globals =
      MakeRc<Globals>(std::move(program), options_.module_name);
  globals_ = globals;
  const LocationScope restores_callers_location{Location()};
  Frame frame = {*globals};
  try {
    Execute(globals->program->body, frame);
  } catch (...) {
    frame.Unwind("<module>");
  }
}

Value Interpreter::Global(Name name) const {
  const Value* value = globals_ ? globals_->Find(name) : nullptr;
  return value ? *value : Value::Absent();
}

size_t Interpreter::CollectCycles() { return collector_.Collect(); }

}  // namespace tracespec::language
