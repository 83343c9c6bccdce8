#include "conformance/runner/adapter.h"

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>
#include <span>
#include <utility>

#include "conformance/runner/files.h"
#include "conformance/runner/json.h"
#include "conformance/runner/protocol.h"
#include "conformance/runner/reader.h"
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

Adapter::Adapter(std::string command, AdapterTimeouts timeouts,
                 bool is_reference)
    : command_(std::move(command)),
      timeouts_(timeouts),
      is_reference_(is_reference) {
  Start();
}

Outcome Adapter::Run(const Case& test, RunOptions options) {
  // The reference runs the source, so it is spared the time that slicing takes.
  const Json slice =
      is_reference_ ? Json::object() : ReadSlice(test, options.witness);
  if (identity_.api) {
    const auto lacking =
        NamesLacking(StringsField(slice, "needs"), *identity_.api);
    if (!lacking.empty()) return Lacking{lacking[0]};
  }
  if (!child_) Start();
  try {
    child_->Send(RunRequest(test, options, slice));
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
    identity_.is_reference = is_reference_;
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
  const char* who = is_reference_ ? "the reference" : "the adapter";
  if (lines.empty()) return Format("{} {}", who, fault);
  const auto last = std::span(lines).last(std::min(lines.size(), kLinesShown));
  return Format("{} {}, after printing\n  {}", who, fault,
                Join(last, std::identity(), "\n  "));
}

}  // namespace tracespec::runner
