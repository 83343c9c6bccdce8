// A kernel with its arguments, and what writes one.

#ifndef REFERENCE_BACKENDS_CUDA_LAUNCH_H_
#define REFERENCE_BACKENDS_CUDA_LAUNCH_H_

#include <string>
#include <vector>

#include "reference/backends/cuda/gpu.h"
#include "reference/base/format.h"
#include "reference/compiler/view.h"

namespace tracespec::cuda {

struct Launch {
  // A number, or the address of a storage plus so many bytes.
  struct Word {
    int64_t value;
    int64_t storage = -1;
  };

  // `addresses` has that of each storage. The caller holds the GPUs' lock.
  void Run(Stream& stream, Span<Address> addresses) const;

  KernelSource source;
  Grid grid;
  std::vector<Word> words;
  Kernel kernel = nullptr;  // Once it is loaded.
};

inline constexpr unsigned kBlockThreads = 256;
inline constexpr int64_t kWarp = 32;

// The type of an element in device/prelude.cuh.
const char* ElementName(DType dtype);

class KernelWriter {
 public:
  // `work` is about how many elements the kernel touches. The sizes of a large
  // one are written into its source, which makes its divisions cheap. Those of
  // a small one are arguments, so that one kernel serves all shapes.
  explicit KernelWriter(int64_t work);

  // Each returns an expression.
  std::string Number(int64_t value);
  // Never written into the source, so that launches can differ in it.
  std::string Argument(int64_t value) { return AddWord({value}); }
  std::string Pointer(DType dtype, StorageId storage, int64_t offset = 0);
  std::string PointerTo(std::string_view type, StorageId storage,
                        int64_t skipped_bytes = 0);

  void Line(const std::string& text) { body_ += Format("  {}\n", text); }
  // Opens a loop in which the grid's threads share the values of `i` below
  // `count`.
  void ForEach(int64_t count);
  // Defines c<axis> for each of `axes`, from a row-major index over those.
  void Coordinates(const std::string& index, const Shape& shape,
                   const Axes& axes);
  // Where those coordinates lie in a view.
  std::string Position(const Shape& strides);

  // Closes the loop of ForEach.
  Launch Finish();
  // Closes a loop in which the blocks share out the work.
  Launch FinishWithBlocks(int64_t blocks, unsigned threads);

 private:
  std::string AddWord(Launch::Word word);

  bool has_fixed_sizes_;
  int64_t count_ = 0;
  std::string body_;
  std::vector<Launch::Word> words_;
};

// The lines along one axis of a contiguous array.
struct Lines {
  Lines(Span<int64_t> shape, int64_t axis)
      : outer(NumElements(shape.first(axis))),
        length(shape[axis]),
        inner(NumElements(shape.subspan(axis + 1))) {}

  int64_t count() const { return outer * inner; }
  // Defines `length`, `inner`, and the `start` of the line with that number.
  void Locate(KernelWriter& kernel, std::string_view line) const;

  int64_t outer, length, inner;
};

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_LAUNCH_H_
