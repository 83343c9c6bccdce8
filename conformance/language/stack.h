// Room on the C++ stack for deeply nested programs.

#ifndef CONFORMANCE_LANGUAGE_STACK_H_
#define CONFORMANCE_LANGUAGE_STACK_H_

#include <functional>

namespace tracespec::language {

// Runs `body` on a new thread with a large stack, waits for it, and rethrows
// what it throws. Thread-local state, such as the configuration, starts afresh
// there: wrap a whole command, and make the interpreters inside.
void RunOnLargeStack(const std::function<void()>& body);

// Throws RecursionError if this thread's stack is nearly used up.
void CheckStackRoom();

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_STACK_H_
