#include "conformance/language/exceptions.h"

#include <algorithm>
#include <stdexcept>

#include "conformance/language/containers.h"
#include "conformance/language/operations.h"
#include "conformance/language/sequences.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

struct Derivation {
  std::string_view name;  // With its module, unless it is a built-in.
  std::string_view base;
};

constexpr Derivation kHierarchy[] = {
    {"Exception", "BaseException"},
    {"ArithmeticError", "Exception"},
    {"AssertionError", "Exception"},
    {"AttributeError", "Exception"},
    {"LookupError", "Exception"},
    {"MemoryError", "Exception"},
    {"NameError", "Exception"},
    {"RuntimeError", "Exception"},
    {"TypeError", "Exception"},
    {"ValueError", "Exception"},
    {"IndexError", "LookupError"},
    {"KeyError", "LookupError"},
    {"NotImplementedError", "RuntimeError"},
    {"OverflowError", "ArithmeticError"},
    {"RecursionError", "RuntimeError"},
    {"UnboundLocalError", "NameError"},
    {"ZeroDivisionError", "ArithmeticError"},
    {"dataclasses.FrozenInstanceError", "AttributeError"},
    {"jax.errors.JAXIndexError", "IndexError"},
    {"jax.errors.JAXTypeError", "TypeError"},
    {"jax.errors.JaxRuntimeError", "RuntimeError"},
    {"jax.errors.ConcretizationTypeError", "JAXTypeError"},
    {"jax.errors.NonConcreteBooleanIndexError", "JAXIndexError"},
    {"jax.errors.TracerArrayConversionError", "JAXTypeError"},
    {"jax.errors.TracerBoolConversionError", "ConcretizationTypeError"},
    {"jax.errors.TracerIntegerConversionError", "JAXTypeError"},
    {"jax.errors.UnexpectedTracerError", "JAXTypeError"},
    {"jax._src.core.ShardingTypeError", "Exception"},
    {"jax._src.named_sharding.DuplicateSpecError", "Exception"},
    {"jax._src.interpreters.ad.CustomVJPException", "Exception"},
    {"jax._src.sharding.IndivisibleError", "ValueError"},
    {"plum.AmbiguousLookupError", "LookupError"},
};

using Classes = std::vector<const Class*>;

const Class* FindIn(const Classes& classes, std::string_view name) {
  const auto found = std::ranges::find(classes, name, &Class::name);
  return found == classes.end() ? nullptr : *found;
}

Exception& SelfOf(const Value& self) {
  if (Exception* exception = self.As<Exception>()) return *exception;
  throw TypeError(Format("expected an exception, not {}", TypeNameOf(self)));
}

Value Construct(const Class& type, const Arguments& arguments) {
  const auto exception = MakeRc<Exception>(
      type,
      std::vector(arguments.positional.begin(), arguments.positional.end()));
  exception->Initialize(arguments);
  return exception;
}

Value Initialize(const Bound& args) {
  if (IsTrue(args["keywords"])) {
    throw TypeError(
        Format("{}() takes no keyword arguments", TypeNameOf(args[0])));
  }
  SelfOf(args[0]).args = ItemsOf(args["args"]);
  return {};
}

Value MessageOf(const Bound& args) {
  const std::vector<Value> items = SelfOf(args[0]).args;
  if (items.empty()) return MakeString("");
  if (items.size() > 1) return MakeString(ReprOf(MakeTuple(items)));
  const bool is_key = IsInstance(args[0], ExceptionClass("KeyError"));
  return MakeString(is_key ? ReprOf(items[0]) : StrOf(items[0]));
}

Value ReprException(const Bound& args) {
  const std::vector<Value> items = SelfOf(args[0]).args;
  return MakeString(Format("{}({})", TypeNameOf(args[0]), JoinReprs(items)));
}

const Classes& BuildClasses() {
  auto& classes = *new Classes;
  classes.push_back(
      &Class::Native("BaseException")
           .Construct(Construct)
           .Subclassable()
           .Method("__init__(self, /, *args, **keywords)", Initialize)
           .Method("__str__(self, /)", MessageOf)
           .Method("__repr__(self, /)", ReprException)
           .Property(
               "args",
               [](const Value& self) { return MakeTuple(SelfOf(self).args); })
           .Property("__cause__",
                     [](const Value& self) { return SelfOf(self).cause; })
           .Unbuilt("__context__ __suppress_context__ __traceback__ add_note "
                    "with_traceback"));
  for (const auto& [name, base] : kHierarchy) {
    classes.push_back(&Class::Native(name, FindIn(classes, base)));
  }
  return classes;
}

// As in Python, a run of frames at one place shows only its first few.
std::string FormatTraceback(const std::vector<TracebackEntry>& traceback) {
  constexpr int kRepeatsShown = 3;
  std::string text;
  for (auto entry = traceback.rbegin(); entry != traceback.rend();) {
    const auto run_end =
        std::find_if(entry, traceback.rend(), [&](const TracebackEntry& other) {
          return other.line != entry->line || other.function != entry->function;
        });
    std::string_view line = entry->source_line;
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    const int64_t repeats = run_end - entry;
    for (int i = 0; i < repeats && i < kRepeatsShown; ++i) {
      text += Format("  File \"{}\", line {}, in {}\n    {}\n", entry->file,
                     entry->line, entry->function, line);
    }
    if (repeats > kRepeatsShown) {
      text += Format("  [Previous line repeated {}]\n",
                     CountOf(repeats - kRepeatsShown, "more time"));
    }
    entry = run_end;
  }
  return text;
}

Rc<Exception> ExceptionFor(const Error& error) {
  auto exception = MakeRc<Exception>(ExceptionClass(error.class_name()),
                                     std::vector{MakeString(error.what())});
  exception->rule = error.rule();
  return exception;
}

}  // namespace

const Class* FindExceptionClass(std::string_view name) {
  static const Classes& classes = BuildClasses();
  return FindIn(classes, name);
}

const Class& ExceptionClass(std::string_view name) {
  if (const Class* type = FindExceptionClass(name)) return *type;
  throw std::logic_error(Format("there is no exception class {}", name));
}

void Exception::VisitChildren(ChildVisitor& visit) const {
  Instance::VisitChildren(visit);
  for (const Value& value : args) value.Visit(visit);
  cause.Visit(visit);
}

void Exception::DropChildren() const {
  Instance::DropChildren();
  args.clear();
  cause = Value();
}

PythonError::PythonError(Rc<Exception> exception)
    : exception_(std::move(exception)), summary_(type().name()) {
  const std::vector<Value>& args = exception_->args;
  if (args.size() == 1 && args[0].As<String>()) {
    summary_ += ": " + ToText(args[0]);
  }
}

PythonError::PythonError(const Error& error)
    : PythonError(ExceptionFor(error)) {}

bool PythonError::IsA(std::string_view class_name) const {
  for (const Class* ancestor = &type(); ancestor; ancestor = ancestor->base()) {
    if (ancestor->is_native() && ancestor->name() == class_name) return true;
  }
  return false;
}

std::string PythonError::Message() const {
  constexpr const char* kFailed = "<exception str() failed>";
  try {
    return StrOf(exception_);
  } catch (const PythonError&) {
    return kFailed;
  } catch (const Error&) {
    return kFailed;
  }
}

std::string PythonError::Report() const {
  std::string text;
  if (!exception_->traceback.empty()) {
    text = "Traceback (most recent call last):\n" +
           FormatTraceback(exception_->traceback);
  }
  text += type().is_native() ? type().FullName() : type().qualified_name();
  const std::string message = Message();
  return message.empty() ? text : Format("{}: {}", text, message);
}

void Raise(std::string_view class_name, std::string message) {
  Raise(ExceptionClass(class_name), {MakeString(std::move(message))});
}

void Raise(const Class& type, std::vector<Value> args) {
  throw PythonError(MakeRc<Exception>(type, std::move(args)));
}

}  // namespace tracespec::language
