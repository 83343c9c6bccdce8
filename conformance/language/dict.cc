// The dict type and its views.

#include <algorithm>
#include <utility>

#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/exceptions.h"
#include "conformance/language/operations.h"
#include "conformance/language/sequences.h"
#include "reference/core/depth.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

enum class Part : uint8_t { kKeys, kValues, kItems };

// Small ints hash to themselves, so the bits need mixing.
size_t Scatter(int64_t hash) {
  return static_cast<uint64_t>(hash) * 0x9e3779b97f4a7c15 >> 32;
}

class DictIterator final : public Iterator {
 public:
  DictIterator(const Dict& dict, Part part, bool is_reversed)
      : dict_(&dict),
        part_(part),
        is_reversed_(is_reversed),
        length_(dict.Length()) {}

  Value Next() override {
    if (dict_->Length() != length_) {
      throw RuntimeError("dictionary changed size during iteration");
    }
    if (taken_ == length_) return Value::Absent();
    const Dict::Entry& entry =
        dict_->entries()[is_reversed_ ? length_ - 1 - taken_ : taken_];
    ++taken_;
    if (part_ == Part::kItems) return MakeTuple({entry.key, entry.value});
    return part_ == Part::kKeys ? entry.key : entry.value;
  }

  void VisitChildren(ChildVisitor& visit) const override { visit(dict_); }

 private:
  Rc<const Dict> dict_;
  Part part_;
  bool is_reversed_;
  int64_t length_;
  int64_t taken_ = 0;
};

// The views of keys and of items are sets to Python.
class DictView final : public Object {
 public:
  DictView(const Dict& dict, Part part) : dict_(&dict), part_(part) {}

  const Class& type() const override {
    static const Class* const kTypes[] = {
        &Class::Native("dict_keys").Unbuilt("isdisjoint mapping"),
        &Class::Native("dict_values").Unbuilt("mapping"),
        &Class::Native("dict_items").Unbuilt("isdisjoint mapping")};
    return *kTypes[static_cast<int>(part_)];
  }

  int64_t Length() const override { return dict_->Length(); }
  bool AsBool() const override { return dict_->AsBool(); }
  Rc<Iterator> MakeIterator() const override {
    return MakeRc<DictIterator>(*dict_, part_, /*is_reversed=*/false);
  }
  Rc<Iterator> MakeReverseIterator() const override {
    return MakeRc<DictIterator>(*dict_, part_, /*is_reversed=*/true);
  }
  bool HasItem(const Value& item) const override {
    return part_ == Part::kKeys ? dict_->HasItem(item) : Object::HasItem(item);
  }

  Value Binary(BinaryOp op, const Value& /*other*/,
               bool /*reflected*/) const override {
    using enum BinaryOp;
    if (is_set() &&
        (op == kAnd || op == kOr || op == kXor || op == kSubtract)) {
      throw Unsupported("a set");
    }
    return Value::Absent();
  }

  Value Compare(CompareOp op, const Value& other) const override {
    const DictView* view = other.As<DictView>();
    if (!is_set() || !view || !view->is_set()) return Value::Absent();
    if (op != CompareOp::kEqual && op != CompareOp::kNotEqual) {
      throw Unsupported("a set");
    }
    const DepthGuard depth;
    const bool is_equal =
        Length() == view->Length() &&
        std::ranges::all_of(ItemsOf(*this), [&](const Value& item) {
          return view->HasItem(item);
        });
    return is_equal == (op == CompareOp::kEqual);
  }

  std::optional<int64_t> Hash() const override {
    return is_set() ? std::nullopt : Object::Hash();
  }
  std::string Repr() const override {
    const ReprScope scope(*this);
    if (scope.is_recursive()) return "...";
    return Format("{}([{}])", type().name(), JoinReprs(ItemsOf(*this)));
  }
  void VisitChildren(ChildVisitor& visit) const override { visit(dict_); }

 private:
  bool is_set() const { return part_ != Part::kValues; }

  Rc<const Dict> dict_;
  Part part_;
};

const Dict& SelfOf(const Bound& args) {
  if (const Dict* dict = args[0].As<Dict>()) return *dict;
  throw TypeError(Format("expected dict, not {}", TypeNameOf(args[0])));
}

NativeBody ViewOf(Part part) {
  return [part](const Bound& args) -> Value {
    return MakeRc<DictView>(SelfOf(args), part);
  };
}

// From another dict, or from pairs.
void Update(Dict& dict, const Value& source) {
  if (const Dict* other = source.As<Dict>()) {
    for (const Dict::Entry& entry : std::vector(other->entries())) {
      dict.Set(entry.key, entry.value);
    }
    return;
  }
  int64_t position = 0;
  for (const Value& item : ItemsOf(source)) {
    const std::vector<Value> pair = ItemsOf(item);
    if (pair.size() != 2) {
      throw ValueError(
          Format("dictionary update sequence element #{} has length {}; 2 is "
                 "required",
                 position, pair.size()));
    }
    dict.Set(pair[0], pair[1]);
    ++position;
  }
}

}  // namespace

const Class& DictClass() {
  static const Class& type =
      Class::Native("dict")
          .Construct("dict(source=?, /, **entries)",
                     [](const Bound& args) -> Value {
                       if (args[0].is_absent()) return args[1];
                       const auto dict = MakeRc<Dict>();
                       Update(*dict, args[0]);
                       Update(*dict, args[1]);
                       return dict;
                     })
          .Method("get(self, key, default=None, /)",
                  [](const Bound& args) {
                    const Value value = SelfOf(args).Find(args[1]);
                    return value.is_absent() ? args[2] : value;
                  })
          .Method("keys(self, /)", ViewOf(Part::kKeys))
          .Method("values(self, /)", ViewOf(Part::kValues))
          .Method("items(self, /)", ViewOf(Part::kItems))
          .Unbuilt("clear copy fromkeys pop popitem setdefault update");
  return type;
}

const Class& Dict::type() const { return DictClass(); }

int64_t Dict::PositionOf(const Value& key, int64_t hash) const {
  if (index_.empty()) return -1;
  for (size_t probe = Scatter(hash);; ++probe) {
    const int32_t position = index_[probe & (index_.size() - 1)];
    if (position < 0) return -1;
    if (entries_[position].hash != hash) continue;
    // A copy, because a program's __eq__ may add entries.
    const Value candidate = entries_[position].key;
    if (AreEqual(candidate, key)) return position;
  }
}

void Dict::AddToIndex(size_t position) {
  size_t probe = Scatter(entries_[position].hash);
  while (index_[probe & (index_.size() - 1)] >= 0) ++probe;
  index_[probe & (index_.size() - 1)] = static_cast<int32_t>(position);
}

Value Dict::Find(const Value& key) const {
  const int64_t position = PositionOf(key, HashOf(key));
  return position < 0 ? Value::Absent() : entries_[position].value;
}

Value Dict::Find(std::string_view key) const {
  return Find(MakeString(std::string(key)));
}

void Dict::Set(const Value& key, const Value& value) {
  const int64_t hash = HashOf(key);
  if (const int64_t position = PositionOf(key, hash); position >= 0) {
    entries_[position].value = value;
    return;
  }
  CheckLength(Length() + 1);
  if (2 * entries_.size() >= index_.size()) {
    index_.assign(std::max<size_t>(8, 2 * index_.size()), -1);
    for (size_t i = 0; i < entries_.size(); ++i) AddToIndex(i);
  }
  entries_.push_back({key, value, hash});
  AddToIndex(entries_.size() - 1);
}

Value Dict::Subscript(const Value& index) const {
  Value value = Find(index);
  if (value.is_absent()) Raise(ExceptionClass("KeyError"), {index});
  return value;
}

void Dict::StoreItem(const Value& index, const Value& value) {
  Set(index, value);
}

Rc<Iterator> Dict::MakeIterator() const {
  return MakeRc<DictIterator>(*this, Part::kKeys, /*is_reversed=*/false);
}

Rc<Iterator> Dict::MakeReverseIterator() const {
  return MakeRc<DictIterator>(*this, Part::kKeys, /*is_reversed=*/true);
}

bool Dict::HasItem(const Value& item) const { return !Find(item).is_absent(); }

Value Dict::Binary(BinaryOp op, const Value& other, bool reflected) const {
  if (op != BinaryOp::kOr || reflected || !other.As<Dict>()) {
    return Value::Absent();
  }
  const auto merged = MakeRc<Dict>();
  Update(*merged, *this);
  Update(*merged, other);
  return merged;
}

Value Dict::InPlace(BinaryOp op, const Value& other) {
  if (op != BinaryOp::kOr) return Value::Absent();
  Update(*this, other);
  return *this;
}

Value Dict::Compare(CompareOp op, const Value& other) const {
  const bool asks_equality =
      op == CompareOp::kEqual || op == CompareOp::kNotEqual;
  if (!asks_equality || !other.As<Dict>()) return Value::Absent();
  return Equals(other) == (op == CompareOp::kEqual);
}

bool Dict::Equals(const Value& other) const {
  const Dict* dict = other.As<Dict>();
  if (!dict || dict->Length() != Length()) return false;
  const DepthGuard depth;
  for (const Entry& entry : std::vector(entries_)) {
    const Value value = dict->Find(entry.key);
    if (value.is_absent() || !AreEqual(entry.value, value)) return false;
  }
  return true;
}

std::string Dict::Repr() const {
  const ReprScope scope(*this);
  if (scope.is_recursive()) return "{...}";
  return Format("{{{}}}", Join(std::vector(entries_), [](const Entry& entry) {
                  const std::string key = ReprOf(entry.key);
                  return Format("{}: {}", key, ReprOf(entry.value));
                }));
}

void Dict::VisitChildren(ChildVisitor& visit) const {
  for (const Entry& entry : entries_) {
    entry.key.Visit(visit);
    entry.value.Visit(visit);
  }
}

void Dict::DropChildren() const {
  index_.clear();
  entries_.clear();
}

std::vector<Keyword> KeywordsOf(const Dict& dict) {
  std::vector<Keyword> keywords;
  keywords.reserve(dict.entries().size());
  for (const Dict::Entry& entry : dict.entries()) {
    if (!entry.key.As<String>()) throw TypeError("keywords must be strings");
    keywords.push_back({ToText(entry.key), entry.value});
  }
  return keywords;
}

Rc<Dict> DictOf(std::span<const Keyword> keywords) {
  auto dict = MakeRc<Dict>();
  for (const auto& [name, value] : keywords) {
    dict->Set(MakeString(name.text()), value);
  }
  return dict;
}

}  // namespace tracespec::language
