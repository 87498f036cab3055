#pragma once

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"
#include "files/mod_options.hpp"

namespace towline {

class MountedMod;

inline constexpr std::array<std::string_view, 5> kImageEndings{".svg", ".png", ".jpg", ".jpeg", ".webp"};
inline constexpr std::array<std::string_view, 2> kSoundEndings{".ogg", ".wav"};
inline constexpr std::array<std::string_view, 3> kFontEndings{".ttf", ".otf", ".ttc"};

/// Whether a path ends in one of `endings`, in any case.
bool has_ending(std::string_view path, std::span<const std::string_view> endings);

struct Mod {
  std::string id;     ///< The mod's file name, until its manifest gives another.
  std::string label;  ///< The path of the mod's top folder, for messages.
  std::string root;   ///< The mod's top folder within its mount. It is empty, or ends in a slash.
  std::string path;   ///< The path as the user gave it. Unlike `label`, it does not go into a zip's top folder.
  std::shared_ptr<const MountedMod> mount;
  std::string name = {};
  std::string version = {};
  std::string description = {};
  std::string author = {};
  std::string license = {};
  std::string url = {};
  bool standalone = false;
  bool has_own_id = false;  ///< Its manifest gives its id.
  std::vector<ModOption> options = {};
  /// The paths at which it replaces another mod's file. With no list, as in release 0.1, any path does.
  std::optional<std::vector<std::string>> overrides = {};
  /// The ids of the loaded mods that it depends on or lists as optional, directly or through others.
  std::set<std::string> builds_on = {};
  bool has_optional = false;
  /// Each content folder's files, as they were when the mod was mounted.
  std::map<std::string, std::vector<std::string>, std::less<>> listed = {};

  /// How messages name one of the mod's files.
  [[nodiscard]] std::string name_of(std::string_view file) const { return label + "/" + std::string(file); }

  [[nodiscard]] bool has(std::string_view file) const;

  /// Throws a `Fault` that names the file.
  [[nodiscard]] std::string read(std::string_view file) const;

  /// The paths of the files in `folder` and below it, sorted. Clutter and symbolic links are left out.
  [[nodiscard]] std::vector<std::string> list(std::string_view folder) const;
};

/// The folders and zips that are loaded, and which of their files a path means.
class Mods {
 public:
  /// `folders` names the folders that a mod may hold. What cannot be mounted is reported and left out.
  Mods(const std::vector<std::string>& paths, const std::vector<std::string>& folders, Diagnostics& faults);

  /// The mod whose file is meant by `path` when `asker` names it, or null. That is the asker's own file, or else that
  /// of a mod that it builds on, or the base game's, or anyone's; unless a later mod replaces that file. No asker is
  /// taken for the base game. The case of an image's or a sound's extension does not matter, and nor does a sound's
  /// format.
  [[nodiscard]] const Mod* provider(std::string_view path, const Mod* asker = nullptr) const;

  /// A path that means to everyone what `path` means to `asker`. Where those differ, it names the mod after its first
  /// folder, as in "gfx/@boats/hull.svg".
  [[nodiscard]] std::string shared_path(std::string_view path, const Mod* asker) const;

  /// Whether `later` may replace the file at `path` in `earlier`.
  [[nodiscard]] bool replaces(const Mod& later, const Mod& earlier, std::string_view path) const;

  /// Puts the mods in the order in which they load.
  void reorder(std::vector<Mod> ordered);

  /// The value of every option of every mod.
  [[nodiscard]] std::vector<OptionValue> options() const;

  /// The mods, in the order that they load. Only `reorder` may change them.
  std::vector<Mod> all;

  /// The mod that a file in a message belongs to, or null.
  [[nodiscard]] const Mod* owner(std::string_view file) const;

  struct File {
    std::string name;  ///< For messages.
    std::string bytes;
  };

  /// Reads a file from its `provider`, and caches it, so that a broken edit does not reach a game that has
  /// refused the edit. Returns null if no mod has the file, and throws a `Fault` if it cannot be read. It is
  /// thread-safe.
  [[nodiscard]] const File* keep(const std::string& path) const;

 private:
  struct Holder {
    const Mod* mod;
    std::string path;  ///< The path as the mod spells it.
  };

  [[nodiscard]] const Holder* find_holder(std::string_view path, const Mod* asker) const;

  std::map<std::string, std::vector<Holder>, std::less<>> holders_;  ///< By path, and then in load order.
  std::map<std::string, const Mod*, std::less<>> by_label_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, File> cache_;
};

}  // namespace towline
