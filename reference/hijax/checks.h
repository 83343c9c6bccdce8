// Checks what goes into a HiPrim and what its rules return, and flattens it.
// `method` names the rule, for messages.

#ifndef REFERENCE_HIJAX_CHECKS_H_
#define REFERENCE_HIJAX_CHECKS_H_

#include <string_view>
#include <vector>

#include "reference/hijax/hiprim.h"

namespace tracespec {

Arrays CheckedArguments(const HiPrim& prim, const Tree& args);
// `dims` says where a batch of `axis` lies in each leaf, if there is one.
Arrays CheckedResult(const HiPrim& prim, std::string_view method,
                     const Tree& result, const BatchDims& dims = {},
                     const NamedAxis& axis = {});
// A Zero becomes a null array.
Arrays CheckedTangents(const HiPrim& prim, std::string_view method,
                       const Tree& tangents);
// False unless both are arrays. `x` may be null.
bool HasShapeOf(const Type& type, const Array& x);
Array CheckedCotangent(const HiPrim& prim, size_t argument_leaf,
                       const Tree& cotangent);
// What vjp_bwd_retval returned, as one item for each leaf of the arguments.
std::vector<Tree> ReturnedCotangents(const HiPrim& prim,
                                     const Tree& cotangents);
void CheckLogs(const HiPrim& prim, std::string_view method,
               const Tree& returned, Rule rule);

// Which leaves of the result have a tangent.
Mask NonzeroResults(const HiPrim& prim, const HiPrim::Forward& forward,
                    bool any_input_is_nonzero);
Mask FlagsOf(const Tree& nonzero);

// Runs the primitive's dce rule, and checks what that leaves.
DceResult DceByRule(const HiPrim& prim, const Mask& used);

// An integer, a MappingSpec or None.
Tree DimToTree(const BatchDim& dim);
BatchDim DimFromTree(const Tree& dim);
Tree DimsToTree(const Layout& layout, const BatchDims& dims);
BatchDims DimsFromTree(const HiPrim& prim, const Layout& layout,
                       const Tree& dims);

// For a language whose rules return tuples.
HiPrim::Forward ForwardFromTuple(const HiPrim& prim, std::string_view method,
                                 const Tree& returned);
Tree CheckedPair(const HiPrim& prim, std::string_view method,
                 const Tree& returned);

// For a language in which a subclass declares its types by setting fields.
[[noreturn]] void RejectMissingField(std::string_view class_name,
                                     std::string_view field);

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_CHECKS_H_
