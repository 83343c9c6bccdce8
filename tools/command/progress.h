// A progress bar on stderr, if that is a terminal.

#ifndef TOOLS_COMMAND_PROGRESS_H_
#define TOOLS_COMMAND_PROGRESS_H_

#include <chrono>
#include <cstddef>
#include <string_view>

namespace tracespec::command {

class Progress {
 public:
  explicit Progress(size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { Erase(); }

  void Advance(bool has_failed);
  // Prints to stdout, above the bar.
  void Print(std::string_view text);

 private:
  using Clock = std::chrono::steady_clock;

  void Erase();

  const size_t total_;
  const bool is_on_terminal_;
  size_t done_ = 0;
  size_t failed_ = 0;
  bool is_drawn_ = false;
  Clock::time_point drawn_at_;
};

}  // namespace tracespec::command

#endif  // TOOLS_COMMAND_PROGRESS_H_
