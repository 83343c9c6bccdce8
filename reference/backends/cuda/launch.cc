#include "reference/backends/cuda/launch.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace tracespec::cuda {

void Launch::Run(Stream& stream, Span<Address> addresses) const {
  SmallVector<int64_t, 32> arguments;
  for (const auto& [value, storage] : words)
    arguments.push_back(value + (storage < 0 ? 0 : addresses[storage]));
  stream.Launch(kernel, grid, arguments);
}

const char* ElementName(DType dtype) {
  constexpr std::array<const char*, kNumDTypes> kNames = {
      "bool", "i8",   "i16", "i32", "i64", "u8",   "u16",  "u32", "u64",
      "f16",  "bf16", "f32", "f64", "c64", "c128", "bool", "u64"};
  return kNames.at(static_cast<size_t>(dtype));
}

KernelWriter::KernelWriter(int64_t work) : has_fixed_sizes_(work >= 1 << 16) {}

std::string KernelWriter::AddWord(Launch::Word word) {
  words_.push_back(word);
  return Format("w[{}]", words_.size() - 1);
}

std::string KernelWriter::Number(int64_t value) {
  // This leaves room for the addresses in the 4 KiB that any kernel's arguments
  // may take.
  constexpr size_t kMostWords = 200;
  return has_fixed_sizes_ || words_.size() >= kMostWords
             ? Format("i64({})", value)
             : AddWord({value});
}

std::string KernelWriter::Pointer(DType dtype, StorageId storage,
                                  int64_t offset) {
  return PointerTo(ElementName(dtype), storage, offset * SizeOf(dtype));
}

std::string KernelWriter::PointerTo(std::string_view type, StorageId storage,
                                    int64_t skipped_bytes) {
  return Format("(({}*){})", type, AddWord({skipped_bytes, storage}));
}

void KernelWriter::ForEach(int64_t count) {
  count_ = count;
  Line(Format("for (i64 i = FirstOfThread(); i < {}; i += ThreadsInGrid()) {{",
              Number(count)));
}

void KernelWriter::Coordinates(const std::string& index, const Shape& shape,
                               const Axes& axes) {
  std::string rest = index;
  for (const int64_t axis : std::views::reverse(axes)) {
    if (axis == axes[0]) return Line(Format("const i64 c{} = {};", axis, rest));
    const std::string extent = Number(shape[axis]);
    Line(Format("const i64 c{0} = {1} % {2}, rest{0} = {1} / {2};", axis, rest,
                extent));
    rest = Format("rest{}", axis);
  }
}

std::string KernelWriter::Position(const Shape& strides) {
  std::string sum = "0";
  for (size_t axis = 0; axis < strides.size(); ++axis) {
    if (strides[axis] != 0)
      sum += Format(" + c{} * {}", axis, Number(strides[axis]));
  }
  return sum;
}

Launch KernelWriter::Finish() {
  const int64_t threads =
      std::min<int64_t>(kBlockThreads, (count_ + kWarp - 1) / kWarp * kWarp);
  return FinishWithBlocks((count_ + threads - 1) / threads, threads);
}

Launch KernelWriter::FinishWithBlocks(int64_t blocks, unsigned threads) {
  Line("}");
  // Enough to fill any GPU. Every kernel loops over what the grid does not
  // cover.
  constexpr int64_t kMostBlocks = 1 << 14;
  KernelSource source(body_, words_.size());
  return {std::move(source),
          {static_cast<unsigned>(std::min(blocks, kMostBlocks)), threads},
          std::move(words_)};
}

void Lines::Locate(KernelWriter& kernel, std::string_view line) const {
  kernel.Line(Format("const i64 length = {};", kernel.Number(length)));
  kernel.Line(
      Format("const i64 inner = {0}, start = {1} / inner * length * inner + "
             "{1} % inner;",
             kernel.Number(inner), line));
}

}  // namespace tracespec::cuda
