#include "conformance/fuzz/shrink.h"

#include <algorithm>
#include <set>

#include "conformance/fuzz/render.h"

namespace tracespec::fuzz {
namespace {

using Names = std::set<std::string>;

Names Inside(const Term& term, Names scope) {
  scope.insert(term.parameters.begin(), term.parameters.end());
  scope.insert(term.axis);
  return scope;
}

// With a literal for whatever needs a name that is not in scope.
Term Closed(Term term, const Names& scope) {
  if (!term.needs.empty() && !scope.contains(term.needs)) {
    return Literal(term.type, std::hash<std::string>()(term.needs));
  }
  const Names inside = Inside(term, scope);
  for (Term& part : term.parts) part = Closed(std::move(part), inside);
  return term;
}

// The first few values below `term` that `fits`, the nearest first.
std::vector<const Term*> NearestBelow(
    const Term& term, const std::function<bool(const Term&)>& fits) {
  constexpr size_t kMost = 5;
  std::vector<const Term*> queue = {&term}, found;
  for (size_t i = 0; i < queue.size(); ++i) {
    for (const Term& part : queue[i]->parts) {
      queue.push_back(&part);
      if (!part.is_function() && fits(part) && found.size() < kMost)
        found.push_back(&part);
    }
  }
  return found;
}

class Shrinker {
 public:
  Shrinker(Term program, const std::function<bool(const Term&)>& is_telling,
           int attempts)
      : program_(std::move(program)),
        is_telling_(is_telling),
        attempts_(attempts) {}

  Term Run() {
    for (int before = 0; before != program_.size();) {
      before = program_.size();
      Simplify(program_, {});
    }
    return std::move(program_);
  }

 private:
  void Simplify(Term& term, const Names& scope) {
    while (!term.is_function() && TryToReplace(term, scope)) {
    }
    // The small parts first: most are beside the point, and go in one step.
    std::vector<Term*> parts;
    parts.reserve(term.parts.size());
    for (Term& part : term.parts) parts.push_back(&part);
    std::ranges::stable_sort(parts, {}, &Term::size);
    for (Term* part : parts) Simplify(*part, Inside(term, scope));
  }

  bool TryToReplace(Term& term, const Names& scope) {
    if (term.parts.empty()) return false;
    // Only the whole program may change its type.
    const auto fits = [&](const Term& part) {
      return &term == &program_ ? !part.parts.empty() : part.type == term.type;
    };
    std::vector<Term> candidates = {Literal(term.type, 1)};
    for (const Term* part : NearestBelow(term, fits))
      candidates.push_back(Closed(*part, scope));
    for (Term& candidate : candidates) {
      if (attempts_ == 0) break;
      std::swap(term, candidate);
      if (tried_.insert(Render(program_)).second) {
        --attempts_;
        if (is_telling_(program_)) return true;
      }
      std::swap(term, candidate);
    }
    return false;
  }

  Term program_;
  const std::function<bool(const Term&)>& is_telling_;
  int attempts_;
  Names tried_;
};

}  // namespace

Term Shrink(Term program, const std::function<bool(const Term&)>& is_telling,
            int attempts) {
  return Shrinker(std::move(program), is_telling, attempts).Run();
}

}  // namespace tracespec::fuzz
