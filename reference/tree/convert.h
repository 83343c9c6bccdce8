// C++ values as pytrees: Array, numbers, std::pair, tuple, vector, optional,
// map with string keys, Tree itself, and structs that list their fields:
//
//   struct Layer {
//     static auto tree_fields() {
//       return std::tuple(TreeField{"w", &Layer::w},
//                         TreeField{"b", &Layer::b});
//     }
//     // Optional: one member that is part of the structure. It needs ==.
//     static auto tree_metadata() { return &Layer::stride; }
//
//     Array w, b;
//     int stride;
//   };

#ifndef REFERENCE_TREE_CONVERT_H_
#define REFERENCE_TREE_CONVERT_H_

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <utility>
#include <vector>

#include "reference/core/concrete.h"
#include "reference/tree/tree.h"

namespace tracespec {

template <typename Struct, typename Member>
struct TreeField {
  const char* name;
  Member Struct::* member;
};

// The node class that stands for a C++ struct.
Opaque NodeClassOf(const std::type_info& type);

// Specialise it to make another type a pytree.
template <typename T>
struct TreeTraits;

template <typename T>
Tree ToTree(const T& value) {
  return TreeTraits<T>::To(value);
}
template <typename T>
T FromTree(const Tree& tree) {
  return TreeTraits<T>::From(tree);
}

template <>
struct TreeTraits<Tree> {
  static Tree To(const Tree& tree) { return tree; }
  static Tree From(const Tree& tree) { return tree; }
};

template <>
struct TreeTraits<Array> {
  static Tree To(const Array& array) { return array; }
  static Array From(const Tree& tree) { return tree.array(); }
};

template <typename T>
  requires std::is_arithmetic_v<T>
struct TreeTraits<T> {
  static Tree To(T number) { return Tree(Scalar(number)); }
  static T From(const Tree& tree) {
    const Scalar* number = tree.As<Scalar>();
    if constexpr (std::is_floating_point_v<T>) {
      return static_cast<T>(number ? number->real() : ToFloat(tree.array()));
    } else {
      return static_cast<T>(number ? number->ToInt() : ToInt(tree.array()));
    }
  }
};

template <typename T>
  requires requires { std::tuple_size<T>::value; }
struct TreeTraits<T> {
  static Tree To(const T& tuple) {
    return std::apply(
        [](const auto&... items) { return Tree::Tuple({ToTree(items)...}); },
        tuple);
  }
  static T From(const Tree& tree) {
    return [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
      return T{FromTree<std::tuple_element_t<kIndex, T>>(tree[kIndex])...};
    }(std::make_index_sequence<std::tuple_size_v<T>>());
  }
};

template <typename T>
struct TreeTraits<std::vector<T>> {
  static Tree To(const std::vector<T>& items) {
    std::vector<Tree> children;
    children.reserve(items.size());
    for (const T& item : items) children.push_back(ToTree(item));
    return Tree::List(std::move(children));
  }
  static std::vector<T> From(const Tree& tree) {
    std::vector<T> items;
    for (const Tree& child : tree.children())
      items.push_back(FromTree<T>(child));
    return items;
  }
};

template <typename T>
struct TreeTraits<std::map<std::string, T>> {
  static Tree To(const std::map<std::string, T>& map) {
    std::vector<std::pair<Opaque, Tree>> entries;
    entries.reserve(map.size());
    for (const auto& [key, item] : map)
      entries.emplace_back(Opaque::String(key), ToTree(item));
    return Tree::Dict(std::move(entries));
  }
  static std::map<std::string, T> From(const Tree& tree) {
    std::map<std::string, T> map;
    for (size_t i = 0; i < tree.size(); ++i)
      map.emplace(tree.node()->keys.at(i)->text().value(),
                  FromTree<T>(tree[i]));
    return map;
  }
};

template <typename T>
struct TreeTraits<std::optional<T>> {
  static Tree To(const std::optional<T>& item) {
    return item ? ToTree(*item) : Tree();
  }
  static std::optional<T> From(const Tree& tree) {
    return tree.is_none() ? std::nullopt : std::optional(FromTree<T>(tree));
  }
};

template <typename T>
  requires requires { T::tree_fields(); }
struct TreeTraits<T> {
  static Opaque NodeClass() {
    if constexpr (requires { T::template node_class<T>(); }) {
      return T::template node_class<T>();
    } else {
      return NodeClassOf(typeid(T));
    }
  }
  static constexpr bool kHasMetadata = requires { T::tree_metadata(); };

  static Tree To(const T& object) {
    Opaque metadata;
    if constexpr (kHasMetadata) metadata = Box(object.*T::tree_metadata());
    return std::apply(
        [&](const auto&... fields) {
          return Tree::Custom(NodeClass(), metadata,
                              {ToTree(object.*fields.member)...},
                              {Opaque::String(fields.name)...});
        },
        T::tree_fields());
  }
  static T From(const Tree& tree) {
    T object;
    if constexpr (requires { T::RequireInstance(tree, NodeClass()); })
      T::RequireInstance(tree, NodeClass());
    const auto read = [&]<typename Owner, typename Member>(
                          const TreeField<Owner, Member>& field) {
      object.*field.member = FromTree<Member>(tree.at(field.name));
    };
    std::apply([&](const auto&... fields) { (read(fields), ...); },
               T::tree_fields());
    if constexpr (kHasMetadata) {
      auto& metadata = object.*T::tree_metadata();
      metadata = Unbox<std::decay_t<decltype(metadata)>>(
          tree.node() ? tree.node()->metadata : Opaque());
    }
    return object;
  }
};

}  // namespace tracespec

#endif  // REFERENCE_TREE_CONVERT_H_
