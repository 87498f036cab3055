#include "content/schema/name_index.hpp"

#include <fmt/format.h>

#include "core/strings.hpp"

namespace towline {

std::vector<std::string> NameIndex::names_of(std::string_view kind) const {
  std::vector<std::string> listed;
  if (const auto found = names.find(kind); found != names.end()) {
    for (const auto& [name, uses] : found->second) listed.push_back(name);
  }
  return listed;
}

bool NameIndex::has_name(std::string_view kind, std::string_view name) const {
  const auto found = names.find(kind);
  return found != names.end() && found->second.contains(name);
}

void NameIndex::add_names(std::string_view kind, const std::vector<std::string>& added) {
  SharedMap<int>& known = names[std::string(kind)];
  for (const std::string& name : added) {
    const int* uses = known.find(name);
    known.set(name, uses != nullptr ? *uses + 1 : 1);
  }
}

void NameIndex::drop_name(std::string_view kind, const std::string& name) {
  SharedMap<int>& known = names[std::string(kind)];
  const int* uses = known.find(name);
  uses != nullptr && *uses > 1 ? known.set(name, *uses - 1) : known.erase(name);
}

std::string_view NameIndex::current_id(std::string_view kind, std::string_view id) const {
  const auto changes = id_changes.find(kind);
  if (changes == id_changes.end()) return id;
  const auto found = changes->second.renamed.find(id);
  return found != changes->second.renamed.end() ? std::string_view(found->second) : id;
}

const std::string* NameIndex::remover_of(std::string_view kind, std::string_view id) const {
  const auto changes = id_changes.find(kind);
  if (changes == id_changes.end()) return nullptr;
  const auto found = changes->second.removed.find(current_id(kind, id));
  return found != changes->second.removed.end() ? &found->second : nullptr;
}

std::string unknown_name(const NameIndex& index, std::string_view kind, std::string_view id) {
  if (index.has_name(kind, index.current_id(kind, id))) return "";
  if (const std::string* mod = index.remover_of(kind, id)) {
    return *mod == kLeftOut ? fmt::format("the {} '{}' is left out by a standalone mod", singular(kind), id)
                            : fmt::format("the {} '{}' has been removed by the mod '{}'", singular(kind), id, *mod);
  }
  const bool is_object = kind == "ships" && index.has_name("objects", id);
  return fmt::format("unknown {} '{}'{}", singular(kind), id,
                     is_object ? " (it is an object)" : suggestion_or_list(id, index.names_of(kind)));
}

std::string singular(std::string_view kind) {
  if (kind == "ports or tags") return "port or tag";
  if (kind.ends_with("shes")) return std::string(kind.substr(0, kind.size() - 2));
  if (kind.ends_with("ies")) return fmt::format("{}y", kind.substr(0, kind.size() - 3));
  return std::string(kind.ends_with('s') ? kind.substr(0, kind.size() - 1) : kind);
}

}  // namespace towline
