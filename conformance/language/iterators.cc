#include "conformance/language/iterators.h"

#include <limits>
#include <utility>
#include <vector>

#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/numbers.h"
#include "conformance/language/operations.h"
#include "conformance/language/sequences.h"
#include "conformance/language/stack.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

// start + index * step, where only the product may overflow.
int64_t StepFrom(int64_t start, int64_t index, int64_t step) {
  return static_cast<int64_t>(start + static_cast<uint64_t>(index) * step);
}

class RangeIterator final : public Iterator {
 public:
  explicit RangeIterator(Slice::Positions range) : range_(range) {}

  Value Next() override {
    if (taken_ == range_.count) return Value::Absent();
    return StepFrom(range_.first, taken_++, range_.step);
  }

 private:
  Slice::Positions range_;
  int64_t taken_ = 0;
};

class Range final : public Object {
 public:
  Range(int64_t start, int64_t stop, int64_t step)
      : range_{start, step, CountSteps(start, stop, step)}, stop_(stop) {}

  const Class& type() const override { return RangeClass(); }
  int64_t Length() const override { return range_.count; }
  bool AsBool() const override { return range_.count > 0; }
  Rc<Iterator> MakeIterator() const override {
    return MakeRc<RangeIterator>(range_);
  }

  Value Subscript(const Value& index) const override {
    const Slice* slice = index.As<Slice>();
    if (!slice) {
      return StepFrom(
          range_.first,
          CheckIndex(ToIndex(index), Length(), "range object index"),
          range_.step);
    }
    const auto scaled = [&](int64_t steps) {
      return RealBinary(BinaryOp::kMultiply, steps, range_.step);
    };
    const auto at = [&](int64_t position) {
      return ToIndex(
          RealBinary(BinaryOp::kAdd, range_.first, scaled(position)));
    };
    const Slice::Bounds part = slice->Clamp(Length());
    return MakeRc<Range>(at(part.first), at(part.end),
                         ToIndex(scaled(part.step)));
  }

  bool HasItem(const Value& item) const override {
    if (!item.is_integral()) return Object::HasItem(item);
    const __int128 offset = __int128{item.int_value()} - range_.first;
    const __int128 index = offset / range_.step;
    return offset % range_.step == 0 && index >= 0 && index < range_.count;
  }

  bool Equals(const Value& other) const override {
    const Range* range = other.As<Range>();
    return range && AreEqual(Key(), range->Key());
  }
  std::optional<int64_t> Hash() const override { return HashOf(Key()); }

  std::string Repr() const override {
    if (range_.step == 1) return Format("range({}, {})", range_.first, stop_);
    return Format("range({}, {}, {})", range_.first, stop_, range_.step);
  }

 private:
  // The same for two ranges that give the same numbers.
  Value Key() const {
    return MakeTuple({range_.count, range_.count > 0 ? range_.first : Value(),
                      range_.count > 1 ? range_.step : Value()});
  }

  Slice::Positions range_;
  int64_t stop_;
};

class Reversed final : public Iterator {
 public:
  explicit Reversed(const Object& sequence)
      : sequence_(sequence), left_(sequence.Length()) {}

  const Class& type() const override { return ReversedClass(); }
  Value Next() override {
    if (left_ > LengthOf(sequence_)) left_ = 0;
    return left_ == 0 ? Value::Absent() : GetItem(sequence_, --left_);
  }
  void VisitChildren(ChildVisitor& visit) const override {
    sequence_.Visit(visit);
  }

 private:
  Value sequence_;
  int64_t left_;
};

// Draws one item from each of several iterables.
class Lockstep : public Iterator {
 public:
  explicit Lockstep(std::span<const Value> iterables) {
    for (const Value& iterable : iterables) {
      sources_.push_back(Iterate(iterable));
    }
  }

  void VisitChildren(ChildVisitor& visit) const override {
    for (const Rc<Iterator>& source : sources_) visit(source);
  }

 protected:
  // Stops short at the first source that has ended.
  std::vector<Value> Draw() {
    CheckStackRoom();
    std::vector<Value> items;
    items.reserve(sources_.size());
    for (const Rc<Iterator>& source : sources_) {
      Value item = source->Next();
      if (item.is_absent()) break;
      items.push_back(std::move(item));
    }
    return items;
  }

  std::vector<Rc<Iterator>> sources_;
};

class Zip final : public Lockstep {
 public:
  Zip(std::span<const Value> iterables, bool is_strict)
      : Lockstep(iterables), is_strict_(is_strict) {}

  const Class& type() const override { return ZipClass(); }

  Value Next() override {
    std::vector<Value> items = Draw();
    if (!items.empty() && items.size() == sources_.size()) {
      return MakeTuple(std::move(items));
    }
    if (!is_strict_) return Value::Absent();
    if (!items.empty()) FailLength(items.size(), "shorter");
    for (size_t i = 1; i < sources_.size(); ++i) {
      if (!sources_[i]->Next().is_absent()) FailLength(i, "longer");
    }
    return Value::Absent();
  }

 private:
  [[noreturn]] static void FailLength(size_t index, std::string_view how) {
    throw ValueError(
        Format("zip() argument {} is {} than {}", index + 1, how,
               index == 1 ? "argument 1" : Format("arguments 1-{}", index)));
  }

  bool is_strict_;
};

class Map final : public Lockstep {
 public:
  Map(Value function, std::span<const Value> iterables)
      : Lockstep(iterables), function_(std::move(function)) {}

  const Class& type() const override { return MapClass(); }
  Value Next() override {
    const std::vector<Value> items = Draw();
    if (items.size() < sources_.size()) return Value::Absent();
    return Call(function_, Arguments{items});
  }
  void VisitChildren(ChildVisitor& visit) const override {
    Lockstep::VisitChildren(visit);
    function_.Visit(visit);
  }

 private:
  Value function_;
};

class Enumerate final : public Iterator {
 public:
  Enumerate(const Value& iterable, int64_t start)
      : source_(Iterate(iterable)), start_(start) {}

  const Class& type() const override { return EnumerateClass(); }
  Value Next() override {
    CheckStackRoom();
    Value item = source_->Next();
    if (item.is_absent()) return item;
    return MakeTuple({RealBinary(BinaryOp::kAdd, start_, taken_++), item});
  }
  void VisitChildren(ChildVisitor& visit) const override { visit(source_); }

 private:
  Rc<Iterator> source_;
  int64_t start_;
  int64_t taken_ = 0;
};

Value MakeRange(const Bound& args) {
  if (args[1].is_absent()) return MakeRc<Range>(0, ToIndex(args[0]), 1);
  const int64_t start = ToIndex(args[0]);
  const int64_t stop = ToIndex(args[1]);
  const int64_t step = ToIndex(args[2]);
  if (step == 0) throw ValueError("range() arg 3 must not be zero");
  return MakeRc<Range>(start, stop, step);
}

Value MakeMap(const Bound& args) {
  if (args.rest().empty()) {
    throw TypeError("map() must have at least two arguments.");
  }
  return MakeRc<Map>(args[0], args.rest());
}

Value MakeReversed(const Bound& args) {
  if (const Object* object = args[0].object()) {
    return object->MakeReverseIterator();
  }
  throw TypeError(Format("'{}' object is not reversible", TypeNameOf(args[0])));
}

}  // namespace

int64_t CountSteps(int64_t start, int64_t stop, int64_t step) {
  if (step > 0 ? start >= stop : start <= stop) return 0;
  const __int128 count =
      (__int128{stop} - start - (step > 0 ? 1 : -1)) / step + 1;
  if (count > std::numeric_limits<int64_t>::max()) RefuseBigInteger();
  return static_cast<int64_t>(count);
}

Rc<Iterator> IterateBackwards(const Object& sequence) {
  return MakeRc<Reversed>(sequence);
}

const Class& RangeClass() {
  static const Class& type =
      Class::Native("range")
          .Construct("range(start, stop=?, step=1, /)", MakeRange)
          .Unbuilt("count index start step stop");
  return type;
}

const Class& EnumerateClass() {
  static const Class& type =
      Class::Native("enumerate")
          .Construct("enumerate(iterable, start=0)",
                     [](const Bound& args) -> Value {
                       return MakeRc<Enumerate>(args[0], ToIndex(args[1]));
                     });
  return type;
}

const Class& MapClass() {
  static const Class& type =
      Class::Native("map").Construct("map(function, /, *iterables)", MakeMap);
  return type;
}

const Class& ReversedClass() {
  static const Class& type =
      Class::Native("reversed")
          .Construct("reversed(sequence, /)", MakeReversed);
  return type;
}

const Class& ZipClass() {
  static const Class& type = Class::Native("zip").Construct(
      "zip(*iterables, strict=False)", [](const Bound& args) -> Value {
        return MakeRc<Zip>(args.rest(), IsTrue(args["strict"]));
      });
  return type;
}

}  // namespace tracespec::language
