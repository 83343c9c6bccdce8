// The text of a program, and places in it.

#ifndef CONFORMANCE_LANGUAGE_SOURCE_H_
#define CONFORMANCE_LANGUAGE_SOURCE_H_

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tracespec::language {

// Both count from 1. The column is in code points.
struct Position {
  int line = 1;
  int column = 1;
};

class Source {
 public:
  // Drops a byte order mark, and ends every line with "\n".
  Source(std::string path, std::string_view contents);

  const std::string& path() const { return path_; }
  const std::string& text() const { return text_; }
  // Without its newline. Empty if there is no such line.
  std::string_view Line(int number) const;

 private:
  std::string path_;
  std::string text_;
  std::vector<size_t> line_starts_;
};

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_SOURCE_H_
