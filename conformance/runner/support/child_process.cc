#include "conformance/runner/support/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <mutex>
#include <system_error>
#include <utility>

#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr size_t kOutputKept = 2000;
// A grandchild can hold the pipes open, so the command's end is polled for.
constexpr milliseconds kPollInterval(50);

struct Connection {
  int ours;
  int theirs;
};

void Check(bool succeeded, const char* call) {
  if (!succeeded) throw std::system_error(errno, std::system_category(), call);
}

void Close(int& fd) {
  if (fd >= 0) close(std::exchange(fd, -1));
}

// Pipes, unlike sockets, can be opened again as /dev/fd/N.
Connection MakePipe(bool we_write) {
  std::array<int, 2> ends;
  Check(pipe2(ends.data(), O_CLOEXEC) == 0, "pipe2");
  if (we_write) std::swap(ends[0], ends[1]);
  Check(fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0, "fcntl");
  // Out of the way of the descriptors that it will be copied to.
  const int theirs =
      fcntl(ends[1], F_DUPFD_CLOEXEC, ChildProcess::kRepliesFd + 1);
  Check(theirs >= 0, "fcntl");
  close(ends[1]);
  return {ends[0], theirs};
}

// The running children's process groups, where a signal handler can read them.
// A terminal's Ctrl-C does not reach those groups, so a busy child would go on.
constinit std::array<std::atomic<pid_t>, 1024> running_groups = {};

void EndChildrenAndDie(int signal) {
  for (const std::atomic<pid_t>& group : running_groups) {
    if (const pid_t id = group.load()) kill(-id, SIGKILL);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void ReplaceRunningGroup(pid_t old_id, pid_t new_id) {
  static std::once_flag handlers;
  std::call_once(handlers, [] {
    for (const int signal : {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM}) {
      // One that is ignored, as under nohup, stays so.
      if (std::signal(signal, EndChildrenAndDie) == SIG_IGN)
        std::signal(signal, SIG_IGN);
    }
  });
  for (std::atomic<pid_t>& group : running_groups) {
    if (pid_t expected = old_id;
        group.compare_exchange_strong(expected, new_id))
      return;
  }
}

// Starts the command in a process group of its own. Returns an errno.
int Spawn(const std::string& command, int requests, int replies, int printed,
          pid_t& pid) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null",
                                   O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, printed, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, printed, STDERR_FILENO);
  posix_spawn_file_actions_adddup2(&actions, requests,
                                   ChildProcess::kRequestsFd);
  posix_spawn_file_actions_adddup2(&actions, replies, ChildProcess::kRepliesFd);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  std::string shell = "/bin/sh";
  std::string option = "-c";
  std::string script = command;
  const std::array<char*, 4> arguments = {shell.data(), option.data(),
                                          script.data(), nullptr};
  const int error = posix_spawn(&pid, shell.c_str(), &actions, &attributes,
                                arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

// Like write, but a closed pipe is an error and not a fatal signal.
ssize_t WriteWithoutSigpipe(int fd, std::string_view bytes) {
  sigset_t sigpipe;
  sigset_t previous;
  sigemptyset(&sigpipe);
  sigaddset(&sigpipe, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &sigpipe, &previous);
  const ssize_t written = write(fd, bytes.data(), bytes.size());
  const int error = errno;
  const timespec no_wait = {};
  sigtimedwait(&sigpipe, nullptr, &no_wait);
  pthread_sigmask(SIG_SETMASK, &previous, nullptr);
  errno = error;
  return written;
}

bool WillSucceedLater() { return errno == EAGAIN || errno == EINTR; }

// What can be read without waiting. Closes `fd` at its end.
std::string ReadSome(int& fd) {
  std::array<char, 1 << 16> buffer;
  const ssize_t size = read(fd, buffer.data(), buffer.size());
  if (size > 0) return std::string(buffer.data(), size);
  if (size == 0 || !WillSucceedLater()) Close(fd);
  return "";
}

}  // namespace

ChildProcess::ChildProcess(const std::string& command) {
  const Connection requests = MakePipe(/*we_write=*/true);
  const Connection replies = MakePipe(/*we_write=*/false);
  const Connection printed = MakePipe(/*we_write=*/false);
  const int error =
      Spawn(command, requests.theirs, replies.theirs, printed.theirs, pid_);
  for (const Connection& connection : {requests, replies, printed}) {
    close(connection.theirs);
    if (error != 0) close(connection.ours);
  }
  if (error != 0) throw std::system_error(error, std::system_category(), "sh");
  ReplaceRunningGroup(0, pid_);
  requests_ = requests.ours;
  replies_ = replies.ours;
  printed_ = printed.ours;
}

ChildProcess::~ChildProcess() {
  // The end of its requests asks it to leave; give it a moment to clean up.
  Close(requests_);
  const auto deadline = Clock::now() + milliseconds(500);
  while (DescribeEnd().empty() && Clock::now() < deadline) {
    poll(nullptr, 0, 2);
  }
  kill(-pid_, SIGKILL);
  ReplaceRunningGroup(pid_, 0);
  waitpid(pid_, nullptr, 0);
  Close(replies_);
  Close(printed_);
}

void ChildProcess::Send(std::string_view line) {
  output_.clear();
  unsent_ += line;
  unsent_ += '\n';
}

std::string ChildProcess::Receive(milliseconds timeout) {
  const auto deadline = Clock::now() + timeout;
  size_t searched = 0;
  size_t end;
  while ((end = received_.find('\n', searched)) == std::string::npos) {
    searched = received_.size();
    if (searched > kLineLimit) {
      throw ChildError(Format("sent a line of over {} MiB", kLineLimit >> 20));
    }
    if (Clock::now() >= deadline) {
      throw ChildError(
          Format("gave no answer in {} s", timeout.count() / 1000.0));
    }
    // In this order, so that a reply written just before the end is read.
    const std::string ending = DescribeEnd();
    Transfer(ending.empty() ? kPollInterval : milliseconds(0));
    if (!ending.empty() && received_.size() == searched) {
      throw ChildError(ending);
    }
  }
  std::string line = received_.substr(0, end);
  received_.erase(0, end + 1);
  return line;
}

void ChildProcess::WriteRequests() {
  const ssize_t written = WriteWithoutSigpipe(requests_, unsent_);
  if (written >= 0) {
    unsent_.erase(0, written);
  } else if (!WillSucceedLater()) {
    Close(requests_);
  }
}

void ChildProcess::ReadOutput() {
  const std::string text = ReadSome(printed_);
  if (echo_) {
    std::fputs(Printable(text).c_str(), stderr);
    return;
  }
  output_ += text;
  output_.erase(0, output_.size() - std::min(output_.size(), kOutputKept));
}

void ChildProcess::Transfer(milliseconds timeout) {
  // poll passes over negative descriptors.
  std::array<pollfd, 3> events = {{{unsent_.empty() ? -1 : requests_, POLLOUT},
                                   {replies_, POLLIN},
                                   {printed_, POLLIN}}};
  if (poll(events.data(), events.size(), timeout.count()) <= 0) return;
  if (events[0].revents) WriteRequests();
  if (events[1].revents) received_ += ReadSome(replies_);
  if (events[2].revents) ReadOutput();
}

std::string ChildProcess::DescribeEnd() const {
  // WNOWAIT keeps the id taken, so that the destructor can't kill a stranger.
  siginfo_t info = {};
  waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == 0) return "";
  if (info.si_code == CLD_EXITED) {
    return Format("exited with status {}", info.si_status);
  }
  return Format("was ended by signal {} ({})", info.si_status,
                strsignal(info.si_status));
}

}  // namespace tracespec::runner
