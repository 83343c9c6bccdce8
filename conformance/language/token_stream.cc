#include "conformance/language/token_stream.h"

#include <algorithm>
#include <utility>

#include "conformance/language/parser.h"
#include "conformance/language/refusal.h"
#include "conformance/language/text.h"
#include "reference/core/format.h"

namespace tracespec::language {

TokenStream::Nesting::Nesting(TokenStream& stream) : stream_(stream) {
  if (stream.nesting_ == kMaxNesting) {
    stream.Refuse(stream.position(),
                  Format("nesting more than {} deep", kMaxNesting));
  }
  ++stream.nesting_;
}

const Token& TokenStream::Peek(size_t ahead) const {
  return list_.tokens[std::min(next_ + ahead, list_.tokens.size() - 1)];
}

const Token& TokenStream::Take() {
  const Token& token = Peek();
  if (token.kind < Token::Kind::kNewline) last_line_ = token.last_line;
  ++next_;
  return token;
}

bool TokenStream::At(std::string_view symbol, size_t ahead) const {
  const Token& token = Peek(ahead);
  return token.kind == Token::Kind::kSymbol && token.text == symbol;
}

bool TokenStream::AtOneOf(std::string_view symbols) const {
  return At(Token::Kind::kSymbol) && IsOneOf(Peek().text, symbols);
}

bool TokenStream::Accept(Token::Kind kind) {
  if (!At(kind)) return false;
  Take();
  return true;
}

bool TokenStream::Accept(std::string_view symbol) {
  if (!At(symbol)) return false;
  Take();
  return true;
}

void TokenStream::Expect(std::string_view symbol) {
  if (!Accept(symbol)) FailExpecting(Format("'{}'", symbol));
}

std::string_view TokenStream::ExpectName() {
  if (!At(Token::Kind::kName)) FailExpecting("a name");
  return Take().text;
}

Name TokenStream::Mangle(std::string_view name) const {
  const size_t start = enclosing_class_.find_first_not_of('_');
  if (start == name.npos || !name.starts_with("__") || name.ends_with("__")) {
    return name;
  }
  return Format("_{}{}", enclosing_class_.substr(start), name);
}

std::string_view TokenStream::SetEnclosingClass(std::string_view name) {
  return std::exchange(enclosing_class_, name);
}

void TokenStream::Place(ast::Node& node, Position start) {
  if (start.line >= std::ssize(locations_)) locations_.resize(start.line + 1);
  Location& location = locations_[start.line];
  if (!location.is_known()) location = Location(source_.path(), start.line);
  node.position = start;
  node.location = location;
}

void TokenStream::FailExpecting(std::string_view expected) const {
  if (AtOneOf("yield async await del finally := << >> <<= >>=")) {
    Refuse(position(), Format("'{}'", Peek().text));
  }
  if (At(Token::Kind::kIndent)) Fail(position(), "unexpected indent");
  Fail(position(), Format("expected {}", expected));
}

void TokenStream::Fail(Position where, std::string_view problem) const {
  throw Refusal(source_, where, Format("syntax error: {}", problem));
}

void TokenStream::Refuse(Position where, std::string_view feature) const {
  throw Refusal(source_, where, Format("{} is not supported", feature));
}

}  // namespace tracespec::language
