# Turns rules.tsv into C++: the enum with `-v part=ids`, the table with `-v part=rows`.

function constant(id,    words, count, i, name) {
  count = split(id, words, /[._]/)
  name = "k"
  for (i = 1; i <= count; i++) name = name toupper(substr(words[i], 1, 1)) substr(words[i], 2)
  return name
}

function quoted(text) { return "R\"rule(" text ")rule\"" }

BEGIN {
  FS = "\t"
  print "// Generated from rules.tsv."
  if (part == "ids") {
    print "#pragma once\n#include <cstdint>\nnamespace tracespec {"
    print "enum class Rule : uint16_t {\n  kNone,"
  }
}

NF != 10 {
  printf "%s:%d: expected 10 tab-separated columns, found %d\n", FILENAME, NR, NF >"/dev/stderr"
  exit 1
}

NR > 1 && part == "ids" { print "  " constant($1) "," }

NR > 1 && part == "rows" {
  printf "{Rule::%s, %s, %s, %s, RuleKind::%s", constant($1), quoted($1), quoted($2), quoted($3), constant($4)
  for (column = 5; column <= NF; column++) printf ", %s", quoted($column)
  print "},"
}

END { if (part == "ids") print "};\n}  // namespace tracespec" }
