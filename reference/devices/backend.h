// What does the arithmetic.

#ifndef REFERENCE_DEVICES_BACKEND_H_
#define REFERENCE_DEVICES_BACKEND_H_

#include <functional>
#include <optional>
#include <vector>

#include "reference/core/array.h"
#include "reference/operations/operation.h"

namespace tracespec {

struct Program;

// A scan's operands are its constants, its carry, and then the arrays whose
// rows it reads. Its results are the carry, and then the rows that it stacks.
struct ScanLayout {
  int64_t length;
  bool reverse;
  size_t num_constants;
  size_t num_carry;
};

// A lowered program, ready to run any number of times, from any thread.
class Executable : public Counted {
 public:
  virtual Arrays Run(ArraySpan arguments) const = 0;
  // The same, but it may write into an argument that nothing else holds.
  virtual Arrays RunAndReuse(Arrays&& arguments) const {
    return Run(arguments);
  }
  // Runs as the body of a scan. With std::nullopt, the caller runs the loop.
  virtual std::optional<Arrays> Scan(const ScanLayout& /*layout*/,
                                     ArraySpan /*operands*/,
                                     const Types& /*results*/) const {
    return std::nullopt;
  }
  // The same, but if it runs the loop it may take the carry out of `operands`.
  virtual std::optional<Arrays> ScanAndReuse(const ScanLayout& layout,
                                             Arrays& operands,
                                             const Types& results) const {
    return Scan(layout, operands, results);
  }
  // Likewise as the body of a while loop, which returns the last carry. The
  // same backend has compiled `condition`.
  virtual std::optional<Arrays> While(const Executable& /*condition*/,
                                      size_t /*num_constants*/,
                                      Arrays& /*operands*/) const {
    return std::nullopt;
  }
};

// The same for a program that runs on every device of a mesh.
class MeshExecutable : public Counted {
 public:
  // Takes and returns a list for each device.
  virtual std::vector<Arrays> Run(std::vector<Arrays> arguments) const = 0;
};

class Backend {
 public:
  virtual ~Backend() = default;

  // The operands are concrete and have been checked, and `results` are the
  // types that were inferred from them.
  virtual Arrays Run(const Operation& operation, ArraySpan operands,
                     Span<Type> results) const = 0;
  // Scatters into `target` itself, as seen with its axes in `order`. It may
  // decline, and must if anything else holds that array.
  virtual bool TryScatterInPlace(Array& /*target*/, const Axes& /*order*/,
                                 const Operation& /*scatter*/,
                                 const Array& /*indices*/,
                                 const Array& /*updates*/) const {
    return false;
  }
  virtual Rc<const Executable> Compile(Rc<const Program> lowered) const = 0;
  virtual Rc<const MeshExecutable> Compile(Rc<const Program> lowered,
                                           Mesh mesh) const = 0;
  // Returns when all that was asked for so far has been computed.
  virtual void Wait() const {}
  // Calls `work`, and returns its seconds by the device's clock. A backend with
  // no such clock returns nothing, and does not call it.
  virtual std::optional<double> TimeOnDevice(
      const std::function<void()>& /*work*/) const {
    return std::nullopt;
  }
};

// The //reference target installs the CPU backend before main starts.
void InstallBackend(const Backend& backend);
const Backend& CurrentBackend();

}  // namespace tracespec

#endif  // REFERENCE_DEVICES_BACKEND_H_
