#include "conformance/fuzz/generate.h"

#include "conformance/fuzz/generator.h"

namespace tracespec::fuzz {

namespace {

// Each value that an operation or a transform is given, and each function's
// result.
void AppendValues(Term& term, std::vector<Term*>& values) {
  for (Term& part : term.parts) {
    if (!part.is_function()) values.push_back(&part);
    AppendValues(part, values);
  }
}

Term OfAnotherType(const Term& value, Generator& g) {
  const ValueType& type = value.type;
  if (g.OneIn(8))
    return {type, g.Choose({"(@0, @0)", "None", "[@0]"}), {value}};
  ValueType other = type;
  if (g.OneIn(3)) {
    other.kind =
        static_cast<Kind>((static_cast<int>(type.kind) + 1 + g.Below(3)) % 4);
  } else if (type.rank() == 0 || g.OneIn(4)) {
    other = type.WithAxis(type.rank(), 5);
  } else if (g.OneIn(3)) {
    other = type.WithoutAxis(g.Below(type.rank()));
  } else {
    other.dims[g.Below(type.rank())] += 3;
  }
  // It keeps the old type, so that shrinking may put a valid value in its
  // place.
  return {type, Literal(other, g.Below(1000)).pattern};
}

}  // namespace

Term GenerateMutated(uint64_t seed, uint64_t number, Vocabulary& vocabulary) {
  Term program = Generate(seed, number, vocabulary);
  std::vector<Term*> values;
  AppendValues(program, values);
  if (values.empty()) return program;
  Generator generator(~seed, number, vocabulary);
  Term& chosen = *values[generator.Below(values.size())];
  chosen = OfAnotherType(chosen, generator);
  return program;
}

Term Generate(uint64_t seed, uint64_t number, Vocabulary& vocabulary) {
  Generator generator(seed, number, vocabulary);
  ValueType type = generator.AnyType(generator.InexactKind());
  if (generator.OneIn(40)) type = type.WithAxis(0, 0);
  // JAX compiles each operation outside jit on its own, which takes most of a
  // run's time.
  if (generator.OneIn(5))
    return generator.Transformed(type, {.budget = 4 + generator.Below(6)});
  const ValueType argument = generator.AnyType(generator.InexactKind());
  const Site site = {.budget = 5 + generator.Below(10),
                     .variables = {{generator.NewName('x'), argument}}};
  const Term body = {type,
                     "",
                     {generator.Transformed(type, site)},
                     "",
                     {site.variables[0].name}};
  Term call = {type, "jax.jit(@0)(@1)", {body, generator.Value(argument, {})}};
  if (!generator.CanUse(call)) call.pattern = "@0(@1)";
  return call;
}

}  // namespace tracespec::fuzz
