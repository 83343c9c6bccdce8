#include "conformance/runner/adapter.h"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "conformance/runner/files.h"
#include "conformance/runner/json.h"
#include "conformance/runner/protocol.h"
#include "conformance/runner/text.h"
#include "reference/core/format.h"

namespace tracespec::runner {
namespace {

std::string BrokeProtocol(const JsonError& error) {
  return Format("broke the protocol: {}", error.what());
}

Identity Handshake(ChildProcess& child, const AdapterTimeouts& timeouts) {
  child.Send(HelloRequest());
  auto identity = ParseHelloReply(child.Receive(timeouts.handshake));
  if (!identity) {
    child.set_echo(true);  // Whoever waits should see what for.
    identity = ParseHelloReply(child.Receive(timeouts.preparation));
    child.set_echo(false);
  }
  if (!identity) throw JsonError("it said twice that it is preparing");
  return *identity;
}

}  // namespace

Adapter::Adapter(std::string command, AdapterTimeouts timeouts)
    : command_(std::move(command)), timeouts_(timeouts) {
  Start();
}

Outcome Adapter::Run(const Case& test, RunOptions options) {
  if (!slicer_ || !slicer_->IsFor(*test.file)) slicer_.emplace(*test.file);
  CaseSlice slice = slicer_->SliceFor(test, test.Called(options.witness).name);
  if (identity_.api) {
    std::string lacking = FirstLacking(slice.needs, *identity_.api);
    if (!lacking.empty()) return Lacking{std::move(lacking)};
  }
  if (!child_) Start();
  try {
    child_->Send(RunRequest(test, options, std::move(slice)));
    return ParseRunReply(child_->Receive(timeouts_.one_case), test);
  } catch (const ChildError& error) {
    return Crashed{Abandon(error.what())};
  } catch (const JsonError& error) {
    return Crashed{Abandon(BrokeProtocol(error))};
  }
}

void Adapter::Start() {
  child_ = std::make_unique<ChildProcess>(command_);
  std::string fault;
  try {
    identity_ = Handshake(*child_, timeouts_);
    return;
  } catch (const ChildError& error) {
    fault = error.what();
  } catch (const JsonError& error) {
    fault = BrokeProtocol(error);
  }
  throw InputError(
      Format("no handshake from {}: {}", ShellQuote(command_), Abandon(fault)));
}

std::string Adapter::Abandon(const std::string& fault) {
  const std::unique_ptr<ChildProcess> child = std::move(child_);
  constexpr size_t kLinesShown = 20;
  const std::vector<std::string_view> lines = SplitLines(child->output());
  if (lines.empty()) return Format("the adapter {}", fault);
  const auto last = std::span(lines).last(std::min(lines.size(), kLinesShown));
  return Format("the adapter {}, after printing\n  {}", fault,
                Join(last, std::identity(), "\n  "));
}

}  // namespace tracespec::runner
