// Runs cases in this process, with the project's own evaluator.

#ifndef CONFORMANCE_RUNNER_EVALUATOR_H_
#define CONFORMANCE_RUNNER_EVALUATOR_H_

#include <functional>

#include "conformance/language/module.h"
#include "conformance/runner/implementation.h"

namespace tracespec::runner {

// Adds the `tracespec` module, which has the decorators of cases.
void InstallCaseModule(language::ModuleRegistry& modules);

// Knows nothing about arrays: they come with `modules` and `describe`.
class Evaluator : public Implementation {
 public:
  using Describer = std::function<ValueTree(const language::Value&)>;

  // `modules` must have the `tracespec` module, and outlive this.
  Evaluator(const language::ModuleRegistry& modules, Describer describe);

  const Identity& identity() const override;
  Outcome Run(const Case& test, RunOptions options) override;

 private:
  const language::ModuleRegistry& modules_;
  Describer describe_;
};

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_EVALUATOR_H_
