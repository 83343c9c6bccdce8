#include "conformance/fuzz/vocabulary.h"

#include <algorithm>
#include <utility>

#include "conformance/fuzz/render.h"
#include "conformance/fuzz/trial.h"
#include "reference/base/format.h"

namespace tracespec::fuzz {

namespace {

Term WithPlainParts(Term term) {
  for (Term& part : term.parts) {
    (part.is_function() ? part.parts[0] : part) = Literal(part.type, 1);
  }
  return term;
}

// A collective can't run outside its map, so only its name is asked for.
Term NameOnly(const Term& collective) {
  const size_t start = collective.pattern.find("jax.");
  const std::string name = collective.pattern.substr(
      start, collective.pattern.find('(', start) - start);
  return {collective.type, Format("callable({})", name)};
}

// All of a term but its parts and its numbers.
std::string FormOf(const Term& term) {
  std::string form = term.pattern;
  std::erase_if(form, [](char c) { return c >= '0' && c <= '9'; });
  form += DTypeText(term.type.kind);
  for (const Term& part : term.parts) form += DTypeText(part.type.kind);
  return form;
}

}  // namespace

Vocabulary::Vocabulary(std::vector<runner::Implementation*> implementations,
                       bool avoids_errors)
    : partial_(std::move(implementations)), avoids_errors_(avoids_errors) {
  std::erase_if(partial_, [](const runner::Implementation* each) {
    const runner::Identity& identity = each->identity();
    return identity.is_reference || identity.is_jax() || !identity.api;
  });
}

bool Vocabulary::Has(const Term& term) {
  if (has_all()) return true;
  const auto [entry, is_new] = known_.try_emplace(FormOf(term));
  if (is_new) {
    const std::string source =
        Render(term.needs.empty() ? WithPlainParts(term) : NameOnly(term));
    entry->second =
        std::ranges::none_of(partial_, [&](runner::Implementation* each) {
          const runner::Outcome outcome = RunSource(source, {each})[0];
          return std::holds_alternative<runner::Lacking>(outcome) ||
                 (avoids_errors_ &&
                  std::holds_alternative<runner::Raised>(outcome));
        });
  }
  return entry->second;
}

}  // namespace tracespec::fuzz
