#include "reference/backends/cuda/streams.h"

#include <set>

#include "reference/backends/cuda/memory.h"

namespace tracespec::cuda {
namespace {

// std::nullopt unless NCCL is to add. It has no 16-bit integers, and may round
// halves differently.
std::optional<DType> SummedDType(const Collective& collective, DType dtype) {
  if (collective.name() != "psum" && collective.name() != "psum_invariant")
    return std::nullopt;
  if (SizeOf(dtype) < 4) return std::nullopt;
  return IsComplex(dtype) ? RealPartOf(dtype) : dtype;
}

Arrays RowsOf(const Array& stack, const Type& row) {
  Arrays rows;
  for (int64_t i = 0; i < stack.shape()[0]; ++i)
    rows.push_back(
        Array(MakeRc<Buffer>(row, *stack.buffer(), i * BytesOf(row))));
  return rows;
}

}  // namespace

void StreamDriver::RunOn(int64_t id, const std::function<void()>& work) const {
  const StreamScope scope(gpus_.StreamOfDevice(id));
  work();
}

Arrays StreamDriver::Exchange(const Collective& collective, Span<int64_t> ids,
                              ArraySpan operands) const {
  std::set<int> used;
  for (const int64_t id : ids) used.insert(gpus_.StreamOfDevice(id).gpu());
  const Type& type = operands[0].type();
  if (used.size() < ids.size() || ids.size() == 1 || type.size() == 0)
    return {};

  ExchangeCall call = {SummedDType(collective, type.dtype()), BytesOf(type)};
  const Type received =
      call.summed ? collective.InferTypes(ArraySpan(operands.first(1)))[0]
                  : Type(type.dtype(), Concat({std::ssize(ids)}, type.shape()));
  Arrays sent, results;
  for (const int64_t id : ids) {
    Stream& stream = gpus_.StreamOfDevice(id);
    sent.push_back(OnStream(stream, operands[sent.size()]));
    results.push_back(NewArray(stream, received));
    call.ranks.push_back(
        {&stream, AddressOf(sent.back()), AddressOf(results.back())});
  }
  {
    const auto lock = gpus_.Lock();
    gpus_.Exchange(call);
  }
  // Each device finishes the others itself. NCCL's maximum would lose NaNs.
  for (size_t i = 0; i < ids.size() && !call.summed; ++i)
    RunOn(ids[i],
          [&] { results[i] = collective.Result(RowsOf(results[i], type)); });
  return results;
}

}  // namespace tracespec::cuda
