#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "script/api/api.hpp"

namespace towline {

/// Hashes the options at `index`. Returns nothing unless they are absent or are a few flags, numbers and short strings.
std::optional<std::uint64_t> hash_of_options(lua_State* lua, int index);

/// Remembers what tables of options were read as. Pilots pass the same few again and again, and a schema is slow and
/// allocates. `Options` must follow from the table alone.
template <class Options>
class OptionCache {
 public:
  Options read(lua_State* lua, int index, std::string_view context, void (*walk)(Schema&, Options&)) {
    const std::optional<std::uint64_t> hash = hash_of_options(lua, index);
    Entry& entry = entries_[hash.value_or(0) % entries_.size()];
    if (hash && entry.hash == hash) return entry.options;
    Options options;
    read_options(lua, index, context, [&](Schema& s) { walk(s, options); });
    entry = {hash, options};
    return options;
  }

 private:
  struct Entry {
    std::optional<std::uint64_t> hash;
    Options options;
  };

  std::array<Entry, 256> entries_;
};

}  // namespace towline
