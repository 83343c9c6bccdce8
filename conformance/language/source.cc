#include "conformance/language/source.h"

#include <utility>

namespace tracespec::language {

Source::Source(std::string path, std::string_view contents)
    : path_(std::move(path)), line_starts_{0} {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  if (contents.starts_with(kByteOrderMark)) {
    contents.remove_prefix(kByteOrderMark.size());
  }
  const auto end_line = [this] {
    text_ += '\n';
    line_starts_.push_back(text_.size());
  };
  text_.reserve(contents.size() + 1);
  for (size_t i = 0; i < contents.size(); ++i) {
    if (contents[i] != '\n' && contents[i] != '\r') {
      text_ += contents[i];
    } else if (contents.substr(i, 2) != "\r\n") {
      end_line();
    }
  }
  if (!text_.ends_with('\n')) end_line();
}

std::string_view Source::Line(int number) const {
  if (number < 1 || number >= std::ssize(line_starts_)) return {};
  const size_t start = line_starts_[number - 1];
  return std::string_view(text_).substr(start,
                                        line_starts_[number] - start - 1);
}

}  // namespace tracespec::language
