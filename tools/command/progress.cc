#include "tools/command/progress.h"

#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <utility>

#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::command {
namespace {

bool CanRedraw() {
  const char* terminal = std::getenv("TERM");
  return isatty(STDERR_FILENO) &&
         !(terminal && std::string_view(terminal) == "dumb");
}

}  // namespace

Progress::Progress(size_t total)
    : total_(total), is_on_terminal_(CanRedraw()) {}

void Progress::Advance(bool has_failed) {
  constexpr size_t kWidth = 30;
  constexpr std::chrono::milliseconds kInterval(100);
  ++done_;
  failed_ += has_failed;
  if (!is_on_terminal_ || (is_drawn_ && Clock::now() - drawn_at_ < kInterval))
    return;
  std::cerr << Format("\r[{:<{}}] {}/{}, {} failed",
                      std::string(kWidth * done_ / total_, '#'), kWidth, done_,
                      total_, failed_);
  is_drawn_ = true;
  drawn_at_ = Clock::now();
}

void Progress::Print(std::string_view text) {
  Erase();
  std::cout << runner::Printable(text) << std::flush;
}

void Progress::Erase() {
  if (std::exchange(is_drawn_, false)) std::cerr << "\r\033[K";
}

}  // namespace tracespec::command
