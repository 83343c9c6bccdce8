// einsum contracts its operands two at a time, the cheapest pair first.

#include <algorithm>
#include <cctype>
#include <map>
#include <string>
#include <vector>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/products.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

// Each axis has a label: its letter, or under an ellipsis its negative distance
// from the ellipsis's end.
using Labels = Axes;

struct Term {
  int64_t AxisOf(int64_t label) const {
    return std::ranges::find(labels, label) - labels.begin();
  }

  Array value;
  Labels labels;
};

[[noreturn]] void Fail(std::string_view subscripts, std::string_view problem) {
  throw ValueError(
      Format("einsum cannot follow '{}': {}", subscripts, problem));
}

// `ellipsis_rank(letters)` says how many axes an ellipsis stands for.
Labels ParseLabels(std::string_view subscripts, std::string text,
                   const auto& ellipsis_rank) {
  std::erase(text, ' ');
  const size_t ellipsis = text.find("...");
  if (ellipsis != std::string::npos) text.erase(ellipsis, 3);
  Labels labels;
  for (const unsigned char letter : text) {
    if (!std::isalpha(letter))
      Fail(subscripts,
           Format("'{}' is not a letter", static_cast<char>(letter)));
    labels.push_back(letter);
  }
  if (ellipsis == std::string::npos) return labels;
  for (int64_t i = 1; i <= ellipsis_rank(std::ssize(text)); ++i)
    labels.insert(ellipsis, -i);
  return labels;
}

std::vector<Term> ParseTerms(std::string_view subscripts, ArraySpan operands) {
  std::string_view rest = subscripts.substr(0, subscripts.find("->"));
  if (std::ranges::count(rest, ',') + 1 != std::ssize(operands))
    Fail(subscripts,
         Format("it was given {}", CountOf(operands.size(), "operand")));
  std::vector<Term> terms;
  for (const Array& operand : operands) {
    const std::string text(rest.substr(0, rest.find(',')));
    rest.remove_prefix(std::min(text.size() + 1, rest.size()));
    terms.push_back(
        {operand, ParseLabels(subscripts, text, [&](int64_t letters) {
           return operand.ndim() - letters;
         })});
    if (std::ssize(terms.back().labels) != operand.ndim())
      Fail(subscripts, Format("'{}' does not name the axes of {}", text,
                              operand.type().ToString()));
  }
  return terms;
}

// With no arrow, the result has the ellipsis, then the letters that occur once.
Labels ParseResult(std::string_view subscripts,
                   const std::vector<Term>& terms) {
  std::map<int64_t, int> occurrences;
  for (const Term& term : terms) {
    for (const int64_t label : term.labels) ++occurrences[label];
  }
  Labels result;
  if (const size_t arrow = subscripts.find("->");
      arrow != std::string_view::npos) {
    const int64_t lowest = occurrences.empty() ? 0 : occurrences.begin()->first;
    result = ParseLabels(subscripts, std::string(subscripts.substr(arrow + 2)),
                         [&](int64_t) { return -lowest; });
  } else {
    for (const auto& [label, count] : occurrences) {
      if (label < 0 || count == 1) result.push_back(label);
    }
  }
  for (const int64_t label : result) {
    if (!occurrences.erase(label))
      Fail(subscripts,
           Format("the result's '{}' is repeated, or is in no operand",
                  static_cast<char>(label)));
  }
  return result;
}

// Gives each label one size, by stretching the axes of size 1.
void AgreeOnSizes(std::string_view subscripts, std::vector<Term>& terms) {
  std::map<int64_t, int64_t> sizes;
  for (const auto& [value, labels] : terms) {
    for (int64_t axis = 0; axis < value.ndim(); ++axis) {
      const int64_t own = value.shape()[axis];
      int64_t& size = sizes.try_emplace(labels[axis], 1).first->second;
      if (size == 1) size = own;
      if (own != 1 && own != size)
        Fail(subscripts,
             Format("one of its axes has the sizes {} and {}", size, own));
    }
  }
  for (auto& [value, labels] : terms) {
    Shape shape;
    for (const int64_t label : labels) shape.push_back(sizes[label]);
    value = BroadcastTo(value, shape);
  }
}

// Takes diagonals where a label repeats, and sums over the labels not `needed`.
Term Simplify(Term term, const Labels& needed) {
  for (int64_t axis = 0; axis < term.value.ndim(); ++axis) {
    const int64_t label = term.labels[axis], first = term.AxisOf(label);
    if (first == axis) continue;
    const Labels others =
        Pick(term.labels, OtherAxes(term.value.ndim(), {first, axis}));
    return Simplify(
        {diagonal(term.value, 0, first, axis), Concat(others, {label})},
        needed);
  }
  Axes summed;
  for (const int64_t label : term.labels) {
    if (!needed.contains(label)) summed.push_back(term.AxisOf(label));
  }
  return {lax::reduce_sum(term.value, summed),
          Pick(term.labels, OtherAxes(term.value.ndim(), summed))};
}

Term Contract(const Term& left, const Term& right, const Labels& needed) {
  DotDimensions dimensions;
  Labels batch, free;
  for (const int64_t label : left.labels) {
    if (!right.labels.contains(label)) {
      free.push_back(label);
      continue;
    }
    const bool is_batch = needed.contains(label);
    if (is_batch) batch.push_back(label);
    (is_batch ? dimensions.lhs_batch : dimensions.lhs_contracting)
        .push_back(left.AxisOf(label));
    (is_batch ? dimensions.rhs_batch : dimensions.rhs_contracting)
        .push_back(right.AxisOf(label));
  }
  for (const int64_t label : right.labels) {
    if (!left.labels.contains(label)) free.push_back(label);
  }
  return {lax::dot_general(left.value, right.value, dimensions),
          Concat(batch, free)};
}

using TermPair = std::pair<size_t, size_t>;

Labels NeededBesides(const std::vector<Term>& terms, TermPair pair,
                     Labels result) {
  for (size_t i = 0; i < terms.size(); ++i) {
    if (i != pair.first && i != pair.second) result.append(terms[i].labels);
  }
  return result;
}

// By the number of multiplications. Two that share no label come last: their
// product is cheap now, and makes every later one dear.
TermPair CheapestPair(const std::vector<Term>& terms) {
  TermPair cheapest;
  std::optional<std::pair<bool, double>> least;
  for (size_t i = 0; i < terms.size(); ++i) {
    for (size_t j = i + 1; j < terms.size(); ++j) {
      const auto& [right, labels] = terms[j];
      std::pair<bool, double> cost = {true, terms[i].value.size()};
      for (int64_t axis = 0; axis < right.ndim(); ++axis) {
        if (terms[i].labels.contains(labels[axis])) {
          cost.first = false;
        } else {
          cost.second *= static_cast<double>(right.shape()[axis]);
        }
      }
      if (least && cost >= *least) continue;
      least = cost;
      cheapest = {i, j};
    }
  }
  return cheapest;
}

}  // namespace

Array einsum(std::string_view subscripts, ArraySpan operands,
             std::optional<DType> preferred) {
  Arrays factors = PromoteFactors("einsum", operands);
  if (preferred) {
    for (Array& factor : factors) factor = astype(factor, *preferred);
  }
  std::vector<Term> terms = ParseTerms(subscripts, factors);
  const Labels result = ParseResult(subscripts, terms);
  AgreeOnSizes(subscripts, terms);

  for (size_t i = 0; i < terms.size(); ++i)
    terms[i] = Simplify(terms[i], NeededBesides(terms, {i, i}, result));
  while (terms.size() > 1) {
    const auto [left, right] = CheapestPair(terms);
    terms[left] = Contract(terms[left], terms[right],
                           NeededBesides(terms, {left, right}, result));
    terms.erase(terms.begin() + right);
  }
  const Term& total = terms[0];
  Axes order;
  for (const int64_t label : result) order.push_back(total.AxisOf(label));
  return lax::transpose(total.value, order);
}

}  // namespace tracespec
