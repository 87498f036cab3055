#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "content/schema/shared_map.hpp"
#include "core/sprite_layout.hpp"

namespace towline {

struct Silhouette;

/// This stands for the mod that removed a definition which a total conversion leaves out.
inline constexpr const char* kLeftOut = "standalone";

/// Holds the source of a data file that defines functions.
struct ScriptText {
  std::string path;  ///< The path is relative to the file's mod.
  std::string text;
};

/// Records the ids of one kind that mods have renamed or removed.
struct IdChanges {
  std::map<std::string, std::string, std::less<>> renamed;  ///< This maps each old id to the new one.
  std::map<std::string, std::string, std::less<>> removed;  ///< This maps each id to the mod that removed it.
};

/// Lists what the loaded mods have that a field may refer to. It is the part of the `Catalog` that a `Schema` reads.
struct NameIndex {
  /// This holds the ids of each kind of data, faulty ones included, and under "gfx" the path of every image. With each
  /// is how many times it has been added.
  std::map<std::string, SharedMap<int>, std::less<>> names;

  /// Returns the shape of an image listed under "gfx". Throws a `Fault` if the image is damaged or blank.
  std::function<std::shared_ptr<const Silhouette>(const std::string& path, const SpriteLayout& layout)> trace;

  /// This holds the text of each file that defines functions, under the name that messages give the file.
  SharedMap<ScriptText> scripts;

  /// These files hold formulas. Each has the name that messages give it.
  std::set<std::string> formula_files;

  /// This holds the changed ids by kind. It is empty unless a mod has changed one.
  std::map<std::string, IdChanges, std::less<>> id_changes;

  /// Returns the id that a definition has now, which is `id` unless a mod has renamed it.
  [[nodiscard]] std::string_view current_id(std::string_view kind, std::string_view id) const;

  /// Returns the id of the mod that removed a definition, or null if none did.
  [[nodiscard]] const std::string* remover_of(std::string_view kind, std::string_view id) const;

  /// Returns the sorted names of a kind, of which there may be none.
  [[nodiscard]] std::vector<std::string> names_of(std::string_view kind) const;
  [[nodiscard]] bool has_name(std::string_view kind, std::string_view name) const;

  /// Adds names, and their kind even if there are none.
  void add_names(std::string_view kind, const std::vector<std::string>& added);
  /// A name goes once it has been dropped as many times as it was added.
  void drop_name(std::string_view kind, const std::string& name);
};

/// Returns an empty string if `id` is among the names of `kind`, and otherwise a message with a suggestion.
std::string unknown_name(const NameIndex& index, std::string_view kind, std::string_view id);

/// Returns the singular of a kind's name: "ships" gives "ship" and "commodities" gives "commodity".
std::string singular(std::string_view kind);

}  // namespace towline
