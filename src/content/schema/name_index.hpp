#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace towline {

struct Silhouette;

struct ScriptText {
  std::string path;  ///< In its mod.
  std::string text;
};

/// What the loaded mods have that a field may refer to. It is the part of the `Catalog` that a `Schema` reads.
struct NameIndex {
  /// The sorted ids of each kind of data, faulty ones included, and under "gfx" the path of every image.
  std::map<std::string, std::vector<std::string>, std::less<>> names;

  /// The shape of one of those images. Throws a `Fault` if it is damaged or blank.
  std::function<std::shared_ptr<const Silhouette>(const std::string& path)> trace;

  /// The text of each file that defines functions, by its name in messages.
  std::map<std::string, ScriptText> scripts;
};

}  // namespace towline
