#include "conformance/runner/protocol/adapter.h"

#include <algorithm>
#include <functional>
#include <iostream>
#include <nlohmann/json.hpp>
#include <span>
#include <utility>

#include "conformance/runner/corpus/reader.h"
#include "conformance/runner/protocol/protocol.h"
#include "conformance/runner/support/files.h"
#include "conformance/runner/support/json.h"
#include "conformance/runner/support/python.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

std::string BrokeProtocol(const JsonError& error) {
  return Format("broke the protocol: {}", error.what());
}

Identity Handshake(ChildProcess& child, const Launch& launch) {
  child.Send(HelloRequest());
  if (auto identity = ParseHelloReply(child.Receive(launch.timeouts.handshake)))
    return *identity;
  child.set_echo(true);  // Whoever waits should see what for.
  const std::string reply = child.Receive(launch.timeouts.preparation);
  child.set_echo(false);
  if (const Json json = ParseJson(reply);
      !launch.driver.empty() && json.contains("failure")) {
    throw InputError(Format("no handshake from {}: {}",
                            ShellQuote(launch.driver),
                            StringField(json, "failure")));
  }
  if (auto identity = ParseHelloReply(reply)) return *identity;
  throw JsonError("it said twice that it is preparing");
}

bool IsWithin(std::string_view name, std::string_view outer) {
  return name.starts_with(outer) &&
         (name.size() == outer.size() || name[outer.size()] == '.');
}

}  // namespace

std::vector<std::string> NamesLacking(const std::vector<std::string>& needs,
                                      const std::vector<std::string>& api) {
  const auto is_member = [](const std::string& name) {
    return name.starts_with("jax.Array.");
  };
  std::vector<std::string> lacking;
  for (const std::string& need : needs) {
    if (is_member(need) && std::ranges::none_of(api, is_member)) continue;
    // A need for a whole module, as in `getattr(jnp, name)`, is worth a try.
    if (std::ranges::none_of(api, [&](const std::string& name) {
          return IsWithin(need, name) || IsWithin(name, need);
        }))
      lacking.push_back(need);
  }
  return lacking;
}

Launch DriverLaunch(const std::string& driver, AdapterTimeouts timeouts,
                    bool traces_calls) {
  const auto seconds = [](std::chrono::milliseconds time) {
    return time.count() / 1000.0;
  };
  const std::string command =
      Format("{} --timeout={} --handshake-timeout={}{}",
             PythonCommand("_driver", "--command=" + driver),
             seconds(timeouts.one_case), seconds(timeouts.handshake),
             traces_calls ? " --trace-calls" : "");
  // That adapter keeps the time, so that it can say which call a driver hangs
  // in.
  constexpr std::chrono::seconds kToStartOrReport(10);
  timeouts.preparation += timeouts.handshake + kToStartOrReport;
  timeouts.handshake += kToStartOrReport;
  timeouts.one_case += kToStartOrReport;
  return {.command = command, .timeouts = timeouts, .driver = driver};
}

Adapter::Adapter(Launch launch) : launch_(std::move(launch)) { Start(); }

Outcome Adapter::Run(const Case& test, RunOptions options) {
  // The reference runs the source, so it is spared the time that slicing takes.
  const Json slice =
      launch_.is_reference ? Json::object() : ReadSlice(test, options.witness);
  if (identity_.api) {
    const auto lacking =
        NamesLacking(StringsField(slice, "needs"), *identity_.api);
    if (!lacking.empty()) return Lacking{lacking[0]};
  }
  if (!child_) Start();
  try {
    child_->Send(RunRequest(test, options, slice));
    const std::string reply = child_->Receive(launch_.timeouts.one_case);
    if (!launch_.driver.empty()) {
      const Json remarks = ParseJson(reply);
      std::cerr << Printable(remarks.value("log", ""));
      // Ending the adapter ends all the driver's processes too.
      if (remarks.value("restart", false)) child_.reset();
    }
    return ParseRunReply(reply, test);
  } catch (const ChildError& error) {
    return Crashed{Abandon(error.what())};
  } catch (const JsonError& error) {
    return Crashed{Abandon(BrokeProtocol(error))};
  }
}

void Adapter::Start() {
  child_ = std::make_unique<ChildProcess>(launch_.command);
  std::string fault;
  try {
    identity_ = Handshake(*child_, launch_);
    identity_.is_reference = launch_.is_reference;
    return;
  } catch (const ChildError& error) {
    fault = error.what();
  } catch (const JsonError& error) {
    fault = BrokeProtocol(error);
  }
  throw InputError(Format("no handshake from {}: {}",
                          ShellQuote(launch_.command), Abandon(fault)));
}

std::string Adapter::Abandon(const std::string& fault) {
  const std::unique_ptr<ChildProcess> child = std::move(child_);
  constexpr size_t kLinesShown = 20;
  const std::vector<std::string_view> lines = SplitLines(child->output());
  const char* who = launch_.is_reference ? "the reference" : "the adapter";
  if (lines.empty()) return Format("{} {}", who, fault);
  const auto last = std::span(lines).last(std::min(lines.size(), kLinesShown));
  return Format("{} {}, after printing\n  {}", who, fault,
                Join(last, std::identity(), "\n  "));
}

}  // namespace tracespec::runner
