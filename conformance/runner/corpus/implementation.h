// Something that runs cases: the reference, or a program behind an adapter.

#ifndef CONFORMANCE_RUNNER_CORPUS_IMPLEMENTATION_H_
#define CONFORMANCE_RUNNER_CORPUS_IMPLEMENTATION_H_

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "conformance/runner/corpus/case.h"
#include "conformance/runner/support/value_tree.h"

namespace tracespec::runner {

// An exception that the case did not catch.
struct Raised {
  std::vector<std::string> classes;  // Its class, then the bases in order.
  std::string message;
  int line = 0;      // In the called function's own frame; 0 if outside it.
  std::string rule;  // Its rule's id, if the implementation has such.

  bool IsA(std::string_view error_class) const;
};

// The implementation lacks something that the case uses.
struct Lacking {
  std::string what;
};

// No answer: a crash, a time-out or nonsense.
struct Crashed {
  std::string what;
};

using Outcome = std::variant<ValueTree, Raised, Lacking, Crashed>;

// For a report. It may have several lines.
std::string Describe(const Outcome& outcome);

// The conventions that an implementation may declare.
inline constexpr std::string_view kConjugatedGradients = "conjugated_gradients";
inline constexpr std::string_view kNoTuples = "no_tuples";
inline constexpr std::string_view kNoExceptionClasses = "no_exception_classes";

struct Identity {
  std::string name;
  std::string version;
  std::vector<std::string> features;
  bool is_reference = false;  // No adapter can claim this.
  // The library names that it has, or std::nullopt if it claims them all.
  std::optional<std::vector<std::string>> api;
  bool has_weak_types = true;
  // What it declares of itself. Each is empty, or 0, if it says nothing.
  std::string platform;
  int devices = 0;
  std::vector<std::string> dtypes;
  std::vector<std::string> conventions;

  bool Follows(std::string_view convention) const;
  bool is_jax() const { return name == "jax"; }
  // Someone's own installation names its platform, and is graded like any other
  // implementation.
  bool is_oracle_of(const Edition& edition) const {
    return is_jax() && version == edition.release && platform.empty();
  }
  // A release of JAX is held to its own edition unless another is asked for.
  const Edition& own_edition() const {
    return is_jax() ? EditionOfRelease(version) : DefaultEdition();
  }
};

struct RunOptions {
  bool witness = false;  // Call the case's witness in its place.
  bool disable_jit = false;
};

class Implementation {
 public:
  virtual ~Implementation() = default;

  virtual const Identity& identity() const = 0;
  // Executes the case's file as a new module, and calls the case.
  virtual Outcome Run(const Case& test, RunOptions options) = 0;
};

// Runs the case, unless it needs a feature that the implementation lacks.
Outcome RunIfSupported(const Case& test, Implementation& implementation);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_CORPUS_IMPLEMENTATION_H_
