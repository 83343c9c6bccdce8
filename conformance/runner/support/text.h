// Text helpers for the runner's reports.

#ifndef CONFORMANCE_RUNNER_SUPPORT_TEXT_H_
#define CONFORMANCE_RUNNER_SUPPORT_TEXT_H_

#include <string>
#include <string_view>
#include <vector>

namespace tracespec::runner {

// The lines of `text`, without their LF or CRLF.
std::vector<std::string_view> SplitLines(std::string_view text);

// Puts `width` spaces before each line but the first and the empty ones.
std::string HangingIndent(std::string_view text, int width);

// At most about `limit` bytes of `text`, with "..." if some were left out.
std::string Abbreviate(std::string_view text, size_t limit);

// `text`, with U+FFFD in the place of each byte that is no UTF-8.
std::string ValidUtf8(std::string_view text);

// `text` for a terminal: each control character but a tab or a line feed is
// spelt out, so that an adapter's words can't move the cursor.
std::string Printable(std::string_view text);

// The start of a message, less its numbers and what it has in brackets. Two
// errors with one cause tend to have the same.
std::string Gist(std::string_view message);

// `word` as one argument of a shell command.
std::string ShellQuote(std::string_view word);

// The candidate that takes the fewest edits to make from `word`.
std::string_view Nearest(std::string_view word,
                         const std::vector<std::string_view>& candidates);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_SUPPORT_TEXT_H_
