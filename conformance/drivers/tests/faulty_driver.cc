// Each of this driver's operations tries one thing that the client must get
// right.

#include <cstdio>
#include <stdexcept>

#include "tracespec/driver.h"

namespace {

struct Number {
  double value;
};
using Function = std::function<Number(Number)>;

struct OwnError : std::invalid_argument {
  OwnError() : std::invalid_argument("the library's own") {}
};

int calls_of_exp = 0;

}  // namespace

int main(int argc, char** /*argv*/) {
  tracespec::Driver<Number> driver("faulty", "1");
  driver.asks = {"flatten", "conveniences"};
  driver.fork = argc > 1;
  driver.Serve({
      {"array",
       [](const std::string&, const std::vector<int>&,
          const std::vector<double>& data) { return Number{data.at(0)}; }},
      {"read", [](Number x) { return std::vector{x.value}; }},
      {"shape", [](Number) { return std::vector<int>(); }},
      {"dtype", [](Number) { return "float32"; }},
      {"negative", [](Number x) { return Number{-x.value}; }},
      {"log", [](Number) -> Number { throw OwnError(); }},
      {"sin",
       [](Number) -> Number {
         std::printf("about to crash\n");
         std::fflush(stdout);
         std::abort();
       }},
      {"cos", [](Number) -> Number { std::exit(0); }},
      {"exp",
       [](Number) { return Number{static_cast<double>(++calls_of_exp)}; }},
      {"sum", [](Number x, std::optional<std::tuple<int>>) { return x; }},
      {"checkpoint", [](const Function& f) { return f; }},
      {"jit", [](const Function& f) { return f; }},
      {"grad",
       [](const Function& f) {
         return [=](Number x) {
           try {
             return f(x);
           } catch (const OwnError&) {
             return Number{42};
           }
         };
       }},
      {"vmap",
       [](const Function& f) {
         static const Function first = f;
         return first;
       }},
  });
}
