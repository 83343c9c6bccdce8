// Cuts a case's file down to what that case uses, so that an implementation
// can run it without having all that its neighbours need.

#ifndef CONFORMANCE_RUNNER_SLICER_H_
#define CONFORMANCE_RUNNER_SLICER_H_

#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <vector>

#include "conformance/language/ast.h"
#include "conformance/runner/case.h"
#include "conformance/runner/json.h"

namespace tracespec::runner {

struct CaseSlice {
  Json tree;       // A module, in which no case has its decorator.
  Json arguments;  // An expression for each parameter of the case.
  // The names that it takes from libraries, such as "jax.numpy.sin".
  std::set<std::string> needs;
};

class Slicer {
 public:
  explicit Slicer(const CaseFile& file);

  bool IsFor(const CaseFile& file) const { return file.source == source_; }
  // `called` is the case's function or its witness.
  CaseSlice SliceFor(const Case& test, const std::string& called) const;

 private:
  using Names = std::set<std::string>;

  struct Statement {
    Json tree;
    Names mentions;
    // It is needed if one of these is: the names that it binds or completes.
    Names subjects;
    bool is_always_needed = false;
  };

  void FindSubjects(Statement& statement, const Names& defined) const;
  Json ArgumentsOf(const Case& test) const;
  void AddNeeds(const Json& tree, Names& needs) const;

  std::string source_;
  Rc<const language::ast::Program> program_;
  std::vector<Statement> statements_;
  std::map<std::string, std::string> imported_;  // What each alias stands for.
  Names mentioned_;
  Names classes_;
};

// The first of `needs` that `api` lacks, or "". A name stands for all below it.
std::string FirstLacking(const std::set<std::string>& needs,
                         const std::vector<std::string>& api);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_SLICER_H_
