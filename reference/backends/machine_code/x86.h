// What both assemblers need. Include it only for x86-64.

#ifndef REFERENCE_BACKENDS_MACHINE_CODE_X86_H_
#define REFERENCE_BACKENDS_MACHINE_CODE_X86_H_

#include <xbyak/xbyak.h>

#include <memory>

namespace tracespec::machine_code {

// Its memory can be written until it is finished, and only then run.
class Assembler : public Xbyak::CodeGenerator {
 protected:
  explicit Assembler(size_t most_bytes)
      : CodeGenerator(most_bytes, Xbyak::DontSetProtectRWE) {}
};

// Makes an Assembler, whose constructor writes the code. It is null if the
// system allows no new code.
template <typename Code, typename... Args>
std::shared_ptr<const Code> TryAssemble(const Args&... args) {
  try {
    auto code = std::make_shared<Code>(args...);
    code->setProtectModeRE();
    return code;
  } catch (const Xbyak::Error& error) {
    if (error != Xbyak::ERR_CANT_PROTECT && error != Xbyak::ERR_CANT_ALLOC)
      throw;
    return nullptr;
  }
}

}  // namespace tracespec::machine_code

#endif  // REFERENCE_BACKENDS_MACHINE_CODE_X86_H_
