#include "conformance/runner/protocol/reference.h"

#include "conformance/runner/support/python.h"

namespace tracespec::runner {

std::unique_ptr<Implementation> MakeReference(std::string_view backend,
                                              AdapterTimeouts timeouts) {
  return std::make_unique<Adapter>(Launch{PythonCommand("_serve", backend),
                                          timeouts, /*is_reference=*/true});
}

}  // namespace tracespec::runner
