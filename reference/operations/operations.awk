# Turns operations.tsv into C++. `-v part=` chooses: the enums (opcodes), the table (rows), or the
# bindings of jax.lax (lax). docs/extending.md describes the columns.

function camel(id,    words, count, i, name) {
  count = split(id, words, "_")
  for (i = 1; i <= count; i++) name = name toupper(substr(words[i], 1, 1)) substr(words[i], 2)
  return name
}

function number(text) { return text ~ /^[0-9]+$/ ? text : "k" camel(text) }

function quoted(text) { return "\"" (text == "-" ? "" : text) "\"" }

function fail(problem) {
  printf "%s:%d: %s\n", FILENAME, NR, problem >"/dev/stderr"
  exit failed = 1
}

BEGIN {
  FS = "\t"
  print "// Generated from operations.tsv."
}

NF != 9 { fail("expected 9 tab-separated columns, found " NF) }

NR == 1 { next }

$7 !~ /^(generated|written|none)$/ { fail("the column lax must be generated, written or none") }

{
  opcodes = opcodes "  k" camel($1) ",\n"
  if (!($2 in members)) families[++num_families] = $2
  members[$2] = members[$2] "  k" camel($1) " = static_cast<uint8_t>(Opcode::k" camel($1) "),\n"
}

part == "rows" {
  printf "{Opcode::k%s, %s, Family::k%s, %s, %s, k%s, kParamsIndex<%s>, %s, %s, %s},\n", camel($1), quoted($1),
    camel($2), number($3), number($4), camel($5), $6 == "-" ? "std::monostate" : $6,
    $7 == "none" ? "false" : "true", quoted($8), quoted($9)
}

part == "lax" && $7 == "generated" { printf "DefOperation<lax::%s>(module, %s);\n", $1, quoted($1) }

END {
  if (failed || part != "opcodes") exit failed
  print "#pragma once\n#include <cstdint>\nnamespace tracespec {"
  printf "enum class Opcode : uint8_t {\n%s};\ninline constexpr int kNumOpcodes = %d;\n", opcodes, NR - 1
  print "enum class Family : uint8_t {"
  for (i = 1; i <= num_families; i++) print "  k" camel(families[i]) ","
  print "};"
  for (i = 1; i <= num_families; i++)
    printf "enum class %sOpcode : uint8_t {\n%s};\n", camel(families[i]), members[families[i]]
  print "}  // namespace tracespec"
}
