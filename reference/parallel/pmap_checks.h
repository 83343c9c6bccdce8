// The checks of pmap's options and arguments, and the choice of its devices.

#ifndef REFERENCE_PARALLEL_PMAP_CHECKS_H_
#define REFERENCE_PARALLEL_PMAP_CHECKS_H_

#include "reference/arguments/flat_call.h"
#include "reference/jit/jit.h"
#include "reference/parallel/pmap.h"

namespace tracespec {

// What can be checked before the first call.
void CheckOptions(const Function& f, const PmapOptions& options);
void RequireStaticArguments(const Function& f, const ArgumentChoice& chosen,
                            const Arguments& arguments);
void RequireNoOtherMesh(const Function& f, const Mesh& mesh);

// The axis that in_axes gives to each leaf of the call.
BatchDims MappedDims(const PmapOptions& options, const FlatCall& call);
// A device for each element of those axes.
Mesh CheckedMesh(const PmapOptions& options, const FlatCall& call,
                 const BatchDims& dims);
// The leaves, each free to go to the mesh's devices.
Arrays MovedTo(const Mesh& mesh, const FlatCall& call, const BatchDims& dims);

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_PMAP_CHECKS_H_
