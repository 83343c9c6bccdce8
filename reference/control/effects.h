// Callbacks that are called for what they do, and so are never dropped or
// merged.
//
// A program runs its equations in order, so `ordered` changes only where a
// callback is allowed: an order means nothing among the elements of a batch, or
// among devices.

#ifndef REFERENCE_CONTROL_EFFECTS_H_
#define REFERENCE_CONTROL_EFFECTS_H_

#include <cstdint>

#include "reference/ir/program.h"
#include "reference/tree/function.h"

namespace tracespec {

// As PureCallback. It is refused wherever a transform would run it more often
// than the program says.
Tree IoCallback(Function callback, const Tree& result_types,
                const Arguments& arguments, bool ordered = false);

// For looking at values. It passes through every transform, and may run more
// often than it seems to: in both branches of a mapped cond, say. A leaf that
// is no array reaches `callback` as it is.
void DebugCallback(Function callback, const Arguments& arguments,
                   bool ordered = false);

// kDeclared is any that a user gave a primitive.
enum class Effect : uint8_t { kIo, kOrderedIo, kOrderedDebug, kDeclared };

// Breaks `rule` if a program of `holder`, at any depth, has that effect.
// The message calls it `subject`, if there is one.
void RequireNoEffect(const Primitive& holder, Effect effect, Rule rule,
                     std::string_view subject = "");

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_EFFECTS_H_
