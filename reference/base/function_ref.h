// A borrowed callable, as C++26's std::function_ref. It is for a parameter that
// is called and not kept, where a std::function would allocate.

#ifndef REFERENCE_BASE_FUNCTION_REF_H_
#define REFERENCE_BASE_FUNCTION_REF_H_

#include <type_traits>
#include <utility>

namespace tracespec {

template <typename Signature>
class FunctionRef;

template <typename Result, typename... Args>
class FunctionRef<Result(Args...)> {
 public:
  template <typename F>
    requires std::is_invocable_r_v<Result, const F&, Args...>
  FunctionRef(const F& f)
      : callable_(reinterpret_cast<const void*>(&f)),
        call_([](const void* callable, Args... args) -> Result {
          return (*reinterpret_cast<const F*>(const_cast<void*>(callable)))(
              std::forward<Args>(args)...);
        }) {}

  Result operator()(Args... args) const {
    return call_(callable_, std::forward<Args>(args)...);
  }

 private:
  const void* callable_;
  Result (*call_)(const void*, Args...);
};

}  // namespace tracespec

#endif  // REFERENCE_BASE_FUNCTION_REF_H_
