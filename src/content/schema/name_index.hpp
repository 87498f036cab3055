#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace towline {

struct Silhouette;

/// Holds the source of a data file that defines functions.
struct ScriptText {
  std::string path;  ///< The path is relative to the file's mod.
  std::string text;
};

/// Lists what the loaded mods have that a field may refer to. It is the part of the `Catalog` that a `Schema` reads.
struct NameIndex {
  /// This holds the sorted ids of each kind of data, faulty ones included, and under "gfx" the path of every image.
  std::map<std::string, std::vector<std::string>, std::less<>> names;

  /// Returns the shape of an image listed under "gfx". Throws a `Fault` if the image is damaged or blank.
  std::function<std::shared_ptr<const Silhouette>(const std::string& path)> trace;

  /// This holds the text of each file that defines functions, under the name that messages give the file.
  std::map<std::string, ScriptText> scripts;
};

}  // namespace towline
