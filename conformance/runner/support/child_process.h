// A shell command that exchanges lines with this process.
//
// It reads them from descriptor 3 and writes them to descriptor 4, where
// nothing prints by accident. Its stdout and stderr are collected apart.

#ifndef CONFORMANCE_RUNNER_SUPPORT_CHILD_PROCESS_H_
#define CONFORMANCE_RUNNER_SUPPORT_CHILD_PROCESS_H_

#include <sys/types.h>

#include <chrono>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tracespec::runner {

// The child has ended, missed a deadline or broken a limit. The message
// completes the sentence "The child ...".
class ChildError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class ChildProcess {
 public:
  static constexpr int kRequestsFd = 3;
  static constexpr int kRepliesFd = 4;
  static constexpr size_t kLineLimit = size_t{64} << 20;

  explicit ChildProcess(const std::string& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  // Ends the command, and whatever it has started.
  ~ChildProcess();

  // Queues a line. It is sent while Receive waits, so neither side can block
  // the other.
  void Send(std::string_view line);
  // The next line, or a ChildError.
  std::string Receive(std::chrono::milliseconds timeout);

  // Whether what the child prints goes to our stderr, in place of `output`.
  void set_echo(bool echo) { echo_ = echo; }
  // The end of what it has printed since the last Send.
  const std::string& output() const { return output_; }

 private:
  void WriteRequests();
  void ReadOutput();
  // Waits until bytes can move in some direction, and moves them.
  void Transfer(std::chrono::milliseconds timeout);
  // How the command has ended; empty while it runs.
  std::string DescribeEnd() const;

  pid_t pid_ = -1;
  // Our ends of the three connections; -1 once the child has closed its own.
  int requests_ = -1;
  int replies_ = -1;
  int printed_ = -1;
  std::string unsent_;
  std::string received_;
  std::string output_;
  bool echo_ = false;
};

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_SUPPORT_CHILD_PROCESS_H_
