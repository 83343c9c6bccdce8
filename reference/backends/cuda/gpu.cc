#include "reference/backends/cuda/gpu.h"

#include <set>
#include <string_view>
#include <utility>

#include "reference/base/format.h"

namespace tracespec::cuda {
namespace {

constinit thread_local Stream* chosen_stream = nullptr;

}  // namespace

KernelSource::KernelSource(const std::string& body, size_t num_words) {
  const std::string rest =
      Format("(Words<{}> arguments) {{\n  const i64* w = arguments.w;\n{}}}\n",
             num_words, body);
  name = Format("kernel_{:016x}", std::hash<std::string>()(rest));
  text = Format("extern \"C\" __global__ void {}{}", name, rest);
}

std::vector<Kernel> Gpus::Load(
    const std::vector<const KernelSource*>& sources) {
  num_loads_ += sources.size();
  std::vector<KernelSource> fresh;
  std::set<std::string_view> names;
  for (const KernelSource* source : sources) {
    if (!kernels_.contains(source->name) && names.insert(source->name).second)
      fresh.push_back(*source);
  }
  if (!fresh.empty()) {
    const std::vector<Kernel> compiled = Compile(fresh);
    for (size_t i = 0; i < fresh.size(); ++i)
      kernels_[fresh[i].name] = compiled[i];
  }
  std::vector<Kernel> kernels;
  kernels.reserve(sources.size());
  for (const KernelSource* source : sources)
    kernels.push_back(kernels_.at(source->name));
  return kernels;
}

void Gpus::Exchange(const ExchangeCall& call) {
  std::vector<int> gpus;
  for (const ExchangeCall::Rank& rank : call.ranks) {
    gpus.push_back(rank.stream->gpu());
    // Two GPUs that start two collectives in different orders may deadlock.
    Stream* last = std::exchange(last_to_exchange_[gpus.back()], rank.stream);
    if (last && last != rank.stream) rank.stream->Follow(*last);
  }
  std::unique_ptr<Communicators>& own = communicators_[gpus];
  if (!own) own = Connect(gpus);
  try {
    own->Exchange(call);
  } catch (...) {
    std::exchange(own, nullptr)->Abort();
    throw;
  }
}

Stream& Gpus::StreamAt(int64_t index) {
  const auto lock = Lock();
  if (const auto known = streams_.find(index); known != streams_.end())
    return *known->second;
  return *(streams_[index] = NewStream(index == 0 ? 0 : (index - 1) % count()));
}

Stream& Gpus::CurrentStream() {
  return chosen_stream && &chosen_stream->gpus() == this ? *chosen_stream
                                                         : MainStream();
}

void Gpus::JoinIntoMainStream() {
  Stream& main = MainStream();
  for (const auto& [index, stream] : streams_) {
    if (index != 0) main.Follow(*stream);
  }
}

void Gpus::WaitForAll() {
  const auto lock = Lock();
  for (const auto& [index, stream] : streams_) stream->Wait();
}

double Gpus::Time(const std::function<void()>& work) {
  WaitForAll();
  auto lock = Lock();
  const std::function<double()> stop = StartTimer();
  lock.unlock();  // The threads of a pmap need it.
  work();
  lock.lock();
  JoinIntoMainStream();
  return stop();
}

StreamScope::StreamScope(Stream& stream)
    : previous_(std::exchange(chosen_stream, &stream)) {}
StreamScope::~StreamScope() { chosen_stream = previous_; }

}  // namespace tracespec::cuda
