// Python's exceptions. Native code raises one by throwing a tracespec::Error,
// or with Raise for a class that has no C++ twin.

#ifndef CONFORMANCE_LANGUAGE_EXCEPTIONS_H_
#define CONFORMANCE_LANGUAGE_EXCEPTIONS_H_

#include <exception>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "conformance/language/class.h"
#include "conformance/language/value.h"
#include "reference/core/error.h"

namespace tracespec::language {

// The class with that name: a built-in one, one of error.h, or one that a rule
// names. Null if there is none.
const Class* FindExceptionClass(std::string_view name);
// The same for a name that is known to exist.
const Class& ExceptionClass(std::string_view name);

struct TracebackEntry {
  std::string file;
  int line;
  std::string function;  // "<module>" at the top level.
  std::string source_line;
};

// An instance of BaseException.
class Exception final : public Instance {
 public:
  Exception(const Class& type, std::vector<Value> args)
      : Instance(type), args(std::move(args)) {}

  void VisitChildren(ChildVisitor& visit) const override;
  void DropChildren() const override;

  mutable std::vector<Value> args;
  mutable Value cause;  // From `raise ... from`.
  Rule rule = Rule::kNone;
  // The frames that it has left, innermost first. So once it escapes a call,
  // the last entry is the line in the function that was called.
  std::vector<TracebackEntry> traceback;
};

// Carries a Python exception through C++. Except for what(), use it only while
// the interpreter lives.
class PythonError : public std::exception {
 public:
  explicit PythonError(Rc<Exception> exception);
  // The class named by class_name(), with what() as its message.
  explicit PythonError(const Error& error);

  Exception& exception() const { return *exception_; }
  const Class& type() const { return exception_->type(); }
  Rule rule() const { return exception_->rule; }
  bool IsA(std::string_view class_name) const;
  std::string Message() const;  // str(e)
  // The traceback, the class and the message, as Python prints them.
  std::string Report() const;

  // The class, and the message if it is a plain string.
  const char* what() const noexcept override { return summary_.c_str(); }

 private:
  Rc<Exception> exception_;
  std::string summary_;
};

[[noreturn]] void Raise(std::string_view class_name, std::string message);
[[noreturn]] void Raise(const Class& type, std::vector<Value> args);

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_EXCEPTIONS_H_
