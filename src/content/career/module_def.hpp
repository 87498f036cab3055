#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "content/schema/definition.hpp"
#include "core/vec2.hpp"

namespace towline {

/// What a module does to its port.
struct PortChanges {
  std::string description;  ///< If it is not empty, it replaces the port's.
  std::vector<std::string> tags;
  double salvage = 0;
  double size = 0;
  int stores = 0;
  double mending = 0;
  double upkeep = 1;  ///< This one multiplies, and the other figures add.
};

/// Defines a part of a yard that the player can build.
struct ModuleDef : Definition {
  static constexpr std::string_view kFolder = "modules";

  std::string name;
  std::string description;
  std::string port;
  double price = 0;
  std::string rank;
  std::vector<std::string> after;
  std::string object;  ///< It is empty for a module that has no body, such as a deed.
  std::string from;
  std::string find;
  Vec2 pos;  ///< It is measured from the middle of the port.
  double heading = 0;
  int bunks = 0;
  PortChanges adds;
};

void walk(Schema& schema, ModuleDef& module);

}  // namespace towline
