// Source as JSON, with the nodes of Python's `ast` module: see
// docs/adapters.md.

#ifndef CONFORMANCE_RUNNER_SYNTAX_TREE_H_
#define CONFORMANCE_RUNNER_SYNTAX_TREE_H_

#include "conformance/language/ast.h"
#include "conformance/runner/json.h"

namespace tracespec::runner {

Json ToJson(const language::ast::Expression& expression);
// An import gives one statement for each name that it binds.
Json ToJson(const language::ast::Block& block);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_SYNTAX_TREE_H_
