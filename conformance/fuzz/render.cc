#include "conformance/fuzz/render.h"

#include <array>
#include <functional>
#include <string_view>
#include <utility>

#include "conformance/fuzz/helpers.h"
#include "reference/base/format.h"

namespace tracespec::fuzz {
namespace {

void ReplaceAll(std::string& text, std::string_view from, std::string_view to) {
  for (size_t i = 0; (i = text.find(from, i)) != std::string::npos;
       i += to.size())
    text.replace(i, from.size(), to);
}

// Whether an operator stands outside all brackets.
bool NeedsBrackets(std::string_view expression) {
  int depth = 0;
  for (const char c : expression) {
    depth += (c == '(' || c == '[') - (c == ')' || c == ']');
    if (depth == 0 && (c == ' ' || c == '-' || c == '~')) return true;
  }
  return false;
}

class Writer {
 public:
  // The statements that return `result`.
  std::string Body(const Term& result, const std::string& indent) {
    std::string lines;
    const std::string expression = Expression(result, indent, lines);
    return Format("{}{}return {}\n", lines, indent, expression);
  }

 private:
  // Adds to `lines` what must come before it.
  std::string Expression(const Term& term, const std::string& indent,
                         std::string& lines) {
    constexpr size_t kLongestOperand = 36;
    if (term.is_function()) {
      const std::string name = Format("f{}", ++functions_);
      lines += Format("{}def {}({}):\n{}\n", indent, name,
                      Join(term.parameters, std::identity()),
                      Body(term.parts[0], indent + "    "));
      return name;
    }
    std::string text = term.pattern;
    for (size_t i = 0; i < term.parts.size(); ++i) {
      std::string part = Expression(term.parts[i], indent, lines);
      if (part.size() > kLongestOperand || NeedsBrackets(part)) {
        const std::string name = Format("v{}", ++values_);
        lines += Format("{}{} = {}\n", indent, name, std::exchange(part, name));
      }
      ReplaceAll(text, Format("@{}", i), part);
    }
    return text;
  }

  int functions_ = 0;
  int values_ = 0;
};

}  // namespace

std::string Render(const Term& program, bool in_64_bits) {
  std::string body = Writer().Body(program, "    ");
  ReplaceAll(body, "$F", in_64_bits ? "jnp.float64" : "jnp.float32");
  ReplaceAll(body, "$C", in_64_bits ? "jnp.complex128" : "jnp.complex64");
  std::string helpers, imports;
  for (const Helper& helper : Helpers()) {
    if (body.find(Format("{}(", helper.name)) == std::string::npos) continue;
    helpers += Format("{}\n\n", helper.definition);
    imports += helper.imports;
  }
  return Format(
      "import jax\nimport jax.numpy as jnp\n{}from tracespec import "
      "accepts\n\n\n{}@accepts{}\ndef program():\n{}",
      imports, helpers,
      in_64_bits ? R"((config={"jax_enable_x64": True}))" : "", body);
}

}  // namespace tracespec::fuzz
