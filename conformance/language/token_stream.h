// The parser's view of the tokens, and its means of complaint.

#ifndef CONFORMANCE_LANGUAGE_TOKEN_STREAM_H_
#define CONFORMANCE_LANGUAGE_TOKEN_STREAM_H_

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/language/ast.h"
#include "conformance/language/lexer.h"

namespace tracespec::language {

class TokenStream {
 public:
  // Counts one level of the parser's recursion, and refuses too many.
  class Nesting {
   public:
    explicit Nesting(TokenStream& stream);
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --stream_.nesting_; }

   private:
    TokenStream& stream_;
  };

  explicit TokenStream(const Source& source)
      : source_(source), list_(Tokenize(source)) {}

  const Token& Peek(size_t ahead = 0) const;
  const Token& Take();
  Position position() const { return Peek().position; }
  // The line on which the last token taken ends, not counting layout.
  int last_line() const { return last_line_; }

  bool At(Token::Kind kind) const { return Peek().kind == kind; }
  bool At(std::string_view symbol, size_t ahead = 0) const;
  // `symbols` have spaces between them.
  bool AtOneOf(std::string_view symbols) const;
  bool Accept(Token::Kind kind);
  bool Accept(std::string_view symbol);
  void Expect(std::string_view symbol);
  std::string_view ExpectName();

  // In a class, Python turns `__name` into `_Class__name`.
  Name Mangle(std::string_view name) const;
  // Returns the previous one.
  std::string_view SetEnclosingClass(std::string_view name);

  template <typename T>
  std::unique_ptr<T> MakeNode(Position start) {
    auto node = std::make_unique<T>();
    Place(*node, start);
    return node;
  }

  // Names the construct if the next token belongs to one outside the language.
  [[noreturn]] void FailExpecting(std::string_view expected) const;
  [[noreturn]] void Fail(Position where, std::string_view problem) const;
  [[noreturn]] void Refuse(Position where, std::string_view feature) const;

 private:
  void Place(ast::Node& node, Position start);

  const Source& source_;
  TokenList list_;
  size_t next_ = 0;
  int last_line_ = 1;
  int nesting_ = 0;
  std::string_view enclosing_class_;
  std::vector<Location> locations_;  // By line.
};

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_TOKEN_STREAM_H_
