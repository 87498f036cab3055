#pragma once

#include <cstdint>

#include "core/id.hpp"

namespace towline {

enum class HandleKind : std::uint8_t { kShip, kTether, kField };

/// A script holds a handle in place of a pointer. Handles are the only kind of userdata that scripts ever see.
struct Handle {
  HandleKind kind = HandleKind::kShip;
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;

  template <class Tag>
  [[nodiscard]] Id<Tag> id() const {
    return {slot, generation};
  }
};

/// Packs a handle into one number, which is how plain data stores it.
inline std::int64_t pack_handle(Handle handle) {
  return static_cast<std::int64_t>(std::uint64_t{static_cast<std::uint8_t>(handle.kind)} << 56U |
                                   std::uint64_t{handle.slot} << 32U | handle.generation);
}

inline Handle unpack_handle(std::int64_t packed) {
  const auto bits = static_cast<std::uint64_t>(packed);
  return {static_cast<HandleKind>(bits >> 56U), static_cast<std::uint32_t>(bits >> 32U & 0xffffffU),
          static_cast<std::uint32_t>(bits)};
}

}  // namespace towline
