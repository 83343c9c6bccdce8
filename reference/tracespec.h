// The reference's public API: link against //reference and include this.
// docs/cpp-api.md says which of the names that it brings in are stable.

#ifndef REFERENCE_TRACESPEC_H_
#define REFERENCE_TRACESPEC_H_

// IWYU pragma: begin_exports
#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/control/associative_scan.h"
#include "reference/control/effects.h"
#include "reference/control/refs.h"
#include "reference/core/array.h"
#include "reference/core/concrete.h"
#include "reference/custom/closures.h"
#include "reference/custom/custom_vmap.h"
#include "reference/custom/implicit.h"
#include "reference/custom/linear_call.h"
#include "reference/custom/user_primitive.h"
#include "reference/hijax/batch_helpers.h"
#include "reference/hijax/derived_rules.h"
#include "reference/hijax/hiprim.h"
#include "reference/hijax/hitype.h"
#include "reference/ir/inputs.h"
#include "reference/jit/donation.h"
#include "reference/library/check_grads.h"
#include "reference/library/conjugate_gradients.h"
#include "reference/library/linalg.h"
#include "reference/library/nn.h"
#include "reference/library/random.h"
#include "reference/library/tree_utilities.h"
#include "reference/numpy/convolution.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/indexing.h"
#include "reference/numpy/lax_forms.h"
#include "reference/numpy/math.h"
#include "reference/numpy/products.h"
#include "reference/numpy/promotion.h"
#include "reference/numpy/reductions.h"
#include "reference/numpy/shaping.h"
#include "reference/numpy/sorting.h"
#include "reference/parallel/collectives.h"
#include "reference/parallel/device_put.h"
#include "reference/parallel/exchanges.h"
#include "reference/primitives/lax.h"
#include "reference/transforms/saved_arguments.h"
#include "reference/tree/prefix.h"
#include "reference/typed_control.h"
#include "reference/typed_quax.h"
#include "reference/typed_transforms.h"
// IWYU pragma: end_exports

#endif  // REFERENCE_TRACESPEC_H_
