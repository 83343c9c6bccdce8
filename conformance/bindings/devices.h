// Devices, as programs see them.

#ifndef CONFORMANCE_BINDINGS_DEVICES_H_
#define CONFORMANCE_BINDINGS_DEVICES_H_

#include <cstdint>
#include <optional>
#include <vector>

#include "conformance/bindings/convert.h"

namespace tracespec::bindings {

Value FromDevice(int64_t id);
bool IsDevice(const Value& value);
int64_t ToDevice(const Value& value);
// A sequence of devices, or None.
std::optional<std::vector<int64_t>> ToOptionalDevices(const Value& value);

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_DEVICES_H_
