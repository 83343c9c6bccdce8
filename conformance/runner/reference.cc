#include "conformance/runner/reference.h"

#include "conformance/bindings/bindings.h"
#include "conformance/runner/evaluator.h"
#include "conformance/runner/from_tree.h"

namespace tracespec::runner {

const language::ModuleRegistry& ReferenceModules() {
  static const language::ModuleRegistry* const modules = [] {
    auto* registry = new language::ModuleRegistry;
    InstallCaseModule(*registry);
    bindings::Install(*registry);
    return registry;
  }();
  return *modules;
}

std::unique_ptr<Implementation> MakeReference() {
  return std::make_unique<Evaluator>(
      ReferenceModules(), [](const language::Value& result) {
        return FromTree(bindings::ToTree(result));
      });
}

}  // namespace tracespec::runner
