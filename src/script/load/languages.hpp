#pragma once

#include "core/diagnostics.hpp"

namespace towline {

class Mods;
struct Catalog;

/// A .po file gives its language's name in this header field.
inline constexpr const char* kLanguageNameField = "X-Language-Name";

/// Adds every mod's `languages/ID.po` to a catalog that already has the languages that are tables.
void load_po_languages(const Mods& mods, Catalog& catalog, Diagnostics& faults);

}  // namespace towline
