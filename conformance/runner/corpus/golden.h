// What JAX did with each case of a file, and the JSON that stores it.

#ifndef CONFORMANCE_RUNNER_CORPUS_GOLDEN_H_
#define CONFORMANCE_RUNNER_CORPUS_GOLDEN_H_

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "conformance/runner/support/value_tree.h"
#include "reference/base/context.h"

namespace tracespec::runner {

// The flags of a case that sets none. They differ from JAX's defaults.
inline constexpr Config kCorpusFlags = {.custom_jvp3 = true};

struct Rejection {
  std::string error_class;
  int statement = 0;  // Of the function's body, counted from 1.

  bool operator==(const Rejection&) const = default;
};

using Recorded = std::variant<ValueTree, Rejection>;

std::string Describe(const Recorded& recorded);

struct Golden {
  Config config = kCorpusFlags;
  // What implementations are held to. A strict rule has none.
  std::optional<Recorded> expected;
  // What JAX itself does, for a deviation or a strict rule.
  std::optional<Recorded> jax;
  // Of the JAX that it came from.
  std::string release{DefaultEdition().release};
};

// By the name of the case.
using Goldens = std::map<std::string, Golden>;

// Throws InputError, which names `path`, if the text is damaged.
Goldens ParseGoldens(std::string_view text, std::string_view path);
std::string SerializeGoldens(const Goldens& goldens);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_CORPUS_GOLDEN_H_
