// The built-in kinds of object that native code reads and makes.

#ifndef CONFORMANCE_LANGUAGE_CONTAINERS_H_
#define CONFORMANCE_LANGUAGE_CONTAINERS_H_

#include <complex>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "conformance/language/collector.h"
#include "conformance/language/value.h"

namespace tracespec::language {

// The most items in a list or a tuple, and the most bytes in a string. Past it
// comes MemoryError.
inline constexpr int64_t kMaxSequenceLength = int64_t{1} << 27;

Value MakeString(std::string text);
Value MakeTuple(std::vector<Value> items);
Value MakeList(std::vector<Value> items);
Value MakeComplex(std::complex<double> number);
Value Ellipsis();
Value NotImplemented();

// The items of a tuple or a list, or null for any other value.
const std::vector<Value>* SequenceItems(const Value& value);

// UTF-8 text, indexed by code point.
class String final : public Object {
 public:
  explicit String(std::string text);

  const std::string& text() const { return text_; }

  const Class& type() const override;
  Value Subscript(const Value& index) const override;
  int64_t Length() const override { return length_; }
  Rc<Iterator> MakeIterator() const override;
  bool HasItem(const Value& item) const override;
  bool AsBool() const override { return !text_.empty(); }
  int64_t AsInt() const override;
  Value Binary(BinaryOp op, const Value& other, bool reflected) const override;
  Value Compare(CompareOp op, const Value& other) const override;
  std::optional<int64_t> Hash() const override;
  std::string Repr() const override;
  std::string Str() const override { return text_; }
  std::string FormatWith(std::string_view spec) const override;

 private:
  std::string text_;
  int64_t length_;
};

// A tuple, or an instance of a NamedTuple class.
class Tuple final : public Object {
 public:
  explicit Tuple(std::vector<Value> items);
  Tuple(const Class& named_class, std::vector<Value> items);

  const std::vector<Value>& items() const { return items_; }
  // Null for a plain tuple.
  const Class* named_class() const;

  const Class& type() const override;
  const void* identity() const override;
  Value Invoke(const Arguments& arguments) override;
  bool IsCallable() const override;
  Value Subscript(const Value& index) const override;
  int64_t Length() const override { return std::ssize(items_); }
  Rc<Iterator> MakeIterator() const override;
  bool AsBool() const override { return !items_.empty(); }
  Value Binary(BinaryOp op, const Value& other, bool reflected) const override;
  Value Compare(CompareOp op, const Value& other) const override;
  std::optional<int64_t> Hash() const override;
  std::string Repr() const override;
  std::string Str() const override;
  void VisitChildren(ChildVisitor& visit) const override;

 private:
  std::vector<Value> items_;
  Value named_class_;
};

class List final : public Tracked {
 public:
  explicit List(std::vector<Value> items) : items_(std::move(items)) {}

  // Any call into the program may change them.
  std::vector<Value>& items() { return items_; }
  const std::vector<Value>& items() const { return items_; }

  const Class& type() const override;
  Value Subscript(const Value& index) const override;
  void StoreItem(const Value& index, const Value& value) override;
  int64_t Length() const override { return std::ssize(items_); }
  Rc<Iterator> MakeIterator() const override;
  bool AsBool() const override { return !items_.empty(); }
  Value Binary(BinaryOp op, const Value& other, bool reflected) const override;
  Value InPlace(BinaryOp op, const Value& other) override;
  Value Compare(CompareOp op, const Value& other) const override;
  std::optional<int64_t> Hash() const override { return std::nullopt; }
  std::string Repr() const override;
  void VisitChildren(ChildVisitor& visit) const override;
  void DropChildren() const override { items_.clear(); }

 private:
  mutable std::vector<Value> items_;
};

// Keeps the order of insertion. The language has no way to remove an entry.
class Dict final : public Tracked {
 public:
  struct Entry {
    Value key;
    Value value;
    int64_t hash;
  };

  const std::vector<Entry>& entries() const { return entries_; }
  // Absent if there is no such key.
  Value Find(const Value& key) const;
  Value Find(std::string_view key) const;
  void Set(const Value& key, const Value& value);

  const Class& type() const override;
  Value Subscript(const Value& index) const override;
  void StoreItem(const Value& index, const Value& value) override;
  int64_t Length() const override { return std::ssize(entries_); }
  Rc<Iterator> MakeIterator() const override;
  Rc<Iterator> MakeReverseIterator() const override;
  bool HasItem(const Value& item) const override;
  bool AsBool() const override { return !entries_.empty(); }
  Value Binary(BinaryOp op, const Value& other, bool reflected) const override;
  Value InPlace(BinaryOp op, const Value& other) override;
  Value Compare(CompareOp op, const Value& other) const override;
  bool Equals(const Value& other) const override;
  std::optional<int64_t> Hash() const override { return std::nullopt; }
  std::string Repr() const override;
  void VisitChildren(ChildVisitor& visit) const override;
  void DropChildren() const override;

 private:
  int64_t PositionOf(const Value& key, int64_t hash) const;
  void AddToIndex(size_t position);

  mutable std::vector<Entry> entries_;
  mutable std::vector<int32_t> index_;  // Open addressing; -1 is free.
};

// The keywords that `**dict` stands for, and the reverse.
std::vector<Keyword> KeywordsOf(const Dict& dict);
Rc<Dict> DictOf(std::span<const Keyword> keywords);

// start:stop:step. A part that is left out is None.
class Slice final : public Object {
 public:
  struct Bounds {
    int64_t first;
    int64_t end;
    int64_t step;
  };
  struct Positions {
    int64_t first;
    int64_t step;
    int64_t count;
  };

  Slice(Value start, Value stop, Value step)
      : start(std::move(start)), stop(std::move(stop)), step(std::move(step)) {}

  // What it selects from a sequence of `length` items.
  Bounds Clamp(int64_t length) const;
  Positions Resolve(int64_t length) const;

  const Class& type() const override;
  bool Equals(const Value& other) const override;
  std::optional<int64_t> Hash() const override;
  std::string Repr() const override;
  void VisitChildren(ChildVisitor& visit) const override;

  const Value start;
  const Value stop;
  const Value step;
};

class Complex final : public Object {
 public:
  explicit Complex(std::complex<double> number) : number_(number) {}

  std::complex<double> number() const { return number_; }

  const Class& type() const override;
  bool AsBool() const override { return number_ != 0.0; }
  std::complex<double> AsComplex() const override { return number_; }
  Value Unary(UnaryOp op) const override;
  Value Binary(BinaryOp op, const Value& other, bool reflected) const override;
  bool Equals(const Value& other) const override;
  std::optional<int64_t> Hash() const override;
  std::string Repr() const override;
  std::string FormatWith(std::string_view spec) const override;

 private:
  std::complex<double> number_;
};

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_CONTAINERS_H_
