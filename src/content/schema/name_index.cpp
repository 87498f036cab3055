#include "content/schema/name_index.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/strings.hpp"

namespace towline {

const std::vector<std::string>& NameIndex::names_of(std::string_view kind) const {
  static const std::vector<std::string> none;
  const auto found = names.find(kind);
  return found != names.end() ? found->second : none;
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
  const std::vector<std::string>& known = index.names_of(kind);
  if (std::binary_search(known.begin(), known.end(), index.current_id(kind, id))) return "";
  if (const std::string* mod = index.remover_of(kind, id)) {
    return *mod == kLeftOut ? fmt::format("the {} '{}' is left out by a standalone mod", singular(kind), id)
                            : fmt::format("the {} '{}' has been removed by the mod '{}'", singular(kind), id, *mod);
  }
  const bool is_object = kind == "ships" && std::ranges::binary_search(index.names_of("objects"), id);
  return fmt::format("unknown {} '{}'{}", singular(kind), id,
                     is_object ? " (it is an object)" : suggestion_or_list(id, known));
}

std::string singular(std::string_view kind) {
  if (kind == "ports or tags") return "port or tag";
  if (kind.ends_with("shes")) return std::string(kind.substr(0, kind.size() - 2));
  if (kind.ends_with("ies")) return fmt::format("{}y", kind.substr(0, kind.size() - 3));
  return std::string(kind.ends_with('s') ? kind.substr(0, kind.size() - 1) : kind);
}

}  // namespace towline
