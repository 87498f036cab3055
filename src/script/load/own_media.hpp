#pragma once

#include <string>
#include <string_view>

#include "content/schema/value.hpp"

namespace towline {

class Mods;
struct Mod;

// Two mods may each have an image or a sound of one name. These functions turn a name as one mod means it into a name
// that means the same to all, and leave every other name as it is.

/// Returns the name of a sound, as in "ping" or "@boats/ping".
std::string shared_sound(const Mods& mods, std::string_view name, const Mod* asker);

/// Changes the images and sounds that a table names, at any depth.
void share_media(const Mods& mods, Value& table, const Mod* asker);

/// Does the same to those that `table` names and `before` did not, which are the ones that the asker wrote.
void share_new_media(const Mods& mods, Value& table, const Value& before, const Mod* asker);

}  // namespace towline
