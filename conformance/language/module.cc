#include "conformance/language/module.h"

#include <utility>

#include "conformance/language/builtins.h"
#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/refusal.h"
#include "reference/core/format.h"

namespace tracespec::language {

Module::Module(std::string name, const ModuleRegistry& registry)
    : name_(std::move(name)), registry_(registry) {}

Module& Module::Set(Name name, Value value) {
  attributes_.Set(name, std::move(value));
  return *this;
}

Module& Module::Def(std::string_view declaration, NativeBody body) {
  return Set(declaration.substr(0, declaration.find('(')),
             MakeFunction(declaration, std::move(body)));
}

const Class& Module::type() const {
  static const Class& type = Class::Native("module");
  return type;
}

Value Module::FindAttribute(Name name) const {
  if (const Value* value = attributes_.Find(name)) return *value;
  if (name.text() == "__name__") return MakeString(name_);
  const std::string prefix = name_ + ".";
  const std::string full_name = prefix + name.text();
  if (registry_.entries_.contains(full_name)) {
    Value submodule = registry_.Import(full_name);
    attributes_.Set(name, submodule);
    return submodule;
  }
  std::vector<std::string_view> known;
  for (const Keyword& entry : attributes_.entries()) {
    known.push_back(entry.name.text());
  }
  for (const auto& [other, entry] : registry_.entries_) {
    if (!other.starts_with(prefix)) continue;
    known.push_back(std::string_view(other).substr(prefix.size()));
  }
  RefuseUnknown(full_name, name.text(), known);
}

void Module::StoreAttribute(Name name, const Value& /*value*/) {
  throw Unsupported(Format("assigning {}.{}", name_, name.text()));
}

std::string Module::Repr() const { return Format("<module '{}'>", name_); }

ModuleRegistry::ModuleRegistry() { AddStandardModules(*this); }

void ModuleRegistry::Add(std::string_view dotted_name, Builder builder) {
  for (size_t dot = dotted_name.find('.'); dot != dotted_name.npos;
       dot = dotted_name.find('.', dot + 1)) {
    entries_.try_emplace(std::string(dotted_name.substr(0, dot)));
  }
  entries_[std::string(dotted_name)].builders.push_back(std::move(builder));
}

Value ModuleRegistry::Import(std::string_view dotted_name) const {
  const auto found = entries_.find(dotted_name);
  if (found == entries_.end()) {
    std::vector<std::string_view> known;
    known.reserve(entries_.size());
    for (const auto& [name, entry] : entries_) known.push_back(name);
    RefuseUnknown(Format("the module '{}'", dotted_name), dotted_name, known);
  }
  const Entry& entry = found->second;
  if (entry.module) return entry.module;
  // It is in place before it is filled, so that builders can import each other.
  entry.module = MakeRc<Module>(found->first, *this);
  try {
    const UntrackedScope untracked;
    for (const Builder& build : entry.builders) build(*entry.module);
  } catch (...) {
    entry.module = nullptr;
    throw;
  }
  return entry.module;
}

}  // namespace tracespec::language
