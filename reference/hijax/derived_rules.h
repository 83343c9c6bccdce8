// Rules of a HiPrim that are worked out from its other rules. Each is what the
// method of the same first name would be, given `prim` as its object.

#ifndef REFERENCE_HIJAX_DERIVED_RULES_H_
#define REFERENCE_HIJAX_DERIVED_RULES_H_

#include <string_view>

#include "reference/hijax/hiprim.h"

namespace tracespec {

// JAX's linearize_from_jvp.
HiPrim::Forward LinFromJvp(const HiPrim& prim, const Tree& nonzero,
                           const Tree& args);
Tree LinearizedFromJvp(const HiPrim& prim, const Tree& residuals,
                       const Tree& tangents);

// JAX's vjp_from_jvp. The jvp rule does not run until the backward pass.
HiPrim::Forward VjpFwdFromJvp(const HiPrim& prim, const Tree& nonzero,
                              const Tree& args);
Tree VjpBwdRetvalFromJvp(const HiPrim& prim, const Tree& residuals,
                         const Tree& cotangent);

// JAX's vjp_from_lin.
HiPrim::Forward VjpFwdFromLin(const HiPrim& prim, const Tree& nonzero,
                              const Tree& args);
Tree VjpBwdRetvalFromLin(const HiPrim& prim, const Tree& residuals,
                         const Tree& cotangent);

// JAX's jvp_from_lin.
HiPrim::Dual JvpFromLin(const HiPrim& prim, const Tree& args,
                        const Tree& tangents);

// For a language in which `pair`, two of the above, was called as one rule.
[[noreturn]] void RejectRulePair(std::string_view pair,
                                 std::string_view methods);

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_DERIVED_RULES_H_
