// Reads the arguments of a case's decorator from the syntax tree.

#ifndef CONFORMANCE_RUNNER_LITERALS_H_
#define CONFORMANCE_RUNNER_LITERALS_H_

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/language/ast.h"

namespace tracespec::runner {

// Each reader takes a literal, or a name that the module binds once to one.
// For anything else it throws InputError; `what` names the argument there.
class LiteralReader {
 public:
  using Expression = language::ast::Expression;

  struct Entry {
    std::string key;
    const Expression* value;
  };

  explicit LiteralReader(const language::ast::Program& program);

  bool Bool(const Expression& expression, std::string_view what) const;
  // Not an empty one.
  std::string String(const Expression& expression, std::string_view what) const;
  // A list or a tuple of strings, or one string.
  std::vector<std::string> Strings(const Expression& expression,
                                   std::string_view what) const;
  // A dict whose keys are distinct strings.
  std::vector<Entry> Dict(const Expression& expression,
                          std::string_view what) const;

  // Throws InputError with the file and the line of `node`.
  [[noreturn]] void Fail(const language::ast::Node& node,
                         std::string_view message) const;

 private:
  // What a name is bound to; otherwise the expression itself.
  const Expression* Resolve(const Expression& expression) const;

  const language::ast::Program& program_;
  // Null for a name that is assigned more than once.
  std::map<std::string, const Expression*> bindings_;
};

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_LITERALS_H_
