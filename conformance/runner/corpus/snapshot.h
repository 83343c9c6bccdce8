// The reference's messages for the cases of a file, as text made for review.

#ifndef CONFORMANCE_RUNNER_CORPUS_SNAPSHOT_H_
#define CONFORMANCE_RUNNER_CORPUS_SNAPSHOT_H_

#include <map>
#include <string>
#include <string_view>

#include "conformance/runner/corpus/implementation.h"

namespace tracespec::runner {

// "Class: message" by the name of the case.
using Snapshots = std::map<std::string, std::string>;

// Without the trailing spaces, which editors would take out of the file.
std::string SnapshotOf(const Raised& raised);

// Throws InputError, which names `path`, if the text is damaged.
Snapshots ParseSnapshots(std::string_view text, std::string_view path);
std::string SerializeSnapshots(const Snapshots& snapshots);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_CORPUS_SNAPSHOT_H_
