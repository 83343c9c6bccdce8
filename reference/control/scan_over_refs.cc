#include "reference/control/scan_over_refs.h"

#include "reference/arguments/aliasing.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/ref_primitives.h"
#include "reference/control/stages.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/tracing.h"

namespace tracespec {

// It scans over the contents. Each step puts its row into a new ref, and
// returns what that holds in the end. Those rows are written back.
Arrays BindScanOverRefs(Loop loop, const Closure& body, ArraySpan init,
                        ArraySpan xs) {
  RequireDistinctRefs(body.Operands(xs), [&](size_t i) {
    return i < body.captured.size()
               ? "a ref that the body of a scan captures"
               : Format("leaf {} of xs", i - body.captured.size());
  });
  const Mask is_written =
      Part(WrittenInputs(*body.program), body.captured.size() + init.size());
  Arrays stacks;
  Types types = TypesOf(init);
  for (const Array& x : xs) {
    stacks.push_back(x.type()->is_mutable() ? ReadRef(x) : x);
    types.push_back(SliceType(stacks.back().type(), loop.length));
  }
  const Closure on_rows =
      TraceToProgram({"scan"}, types, [&](ArraySpan inputs) {
        Arrays rows(inputs.subspan(init.size()));
        for (size_t i = 0; i < xs.size(); ++i) {
          if (xs[i].type()->is_mutable()) rows[i] = NewRef(rows[i]);
        }
        Arrays outputs = Call(body, Joined(inputs.first(init.size()), rows));
        for (const Array& row : Keep(is_written, rows))
          outputs.push_back(ReadRef(row));
        return outputs;
      });
  const Arrays results = BindScan(loop, on_rows, init, stacks);
  size_t next = body.program->outputs.size();
  for (const Array& ref : Keep(is_written, xs)) WriteRef(ref, results[next++]);
  return Part(results, 0, body.program->outputs.size());
}

}  // namespace tracespec
