#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

#include "sim/state/ship.hpp"

namespace towline {

/// Something that happened, for effects, sounds and scripts to respond to. Events are not part of the world's state.
///
/// Each kind of event is a plain struct in its feature's header, and there is no list of kinds. A feature adds one with
/// `world.events.emplace_back(Kind{...})`, and a listener asks `event.as<Kind>()`. The struct is kept in place, since a
/// battle has thousands of events a second.
class Event {
 public:
  template <class Kind>
    requires std::is_aggregate_v<Kind>
  explicit Event(Kind details) : type_(&type_of<Kind>) {
    static_assert(sizeof(Kind) <= sizeof storage_ && alignof(Kind) <= alignof(double));
    if constexpr (requires { details.ship; }) ship = details.ship;
    if constexpr (requires { details.pos; }) pos = details.pos;
    if constexpr (requires { details.vel; }) vel = details.vel;
    new (storage_.data()) Kind(std::move(details));
  }
  Event(const Event& other);
  Event& operator=(const Event& other);
  ~Event() { type_->destroy(storage_.data()); }

  /// Null if the event is of another kind.
  template <class Kind>
  [[nodiscard]] const Kind* as() const {
    return is<Kind>() ? std::launder(reinterpret_cast<const Kind*>(storage_.data())) : nullptr;
  }

  template <class... Kinds>
  [[nodiscard]] bool is() const {
    return ((type_ == &type_of<Kinds>) || ...);
  }

  // Copies of the members of these names, if the kind has them, for listeners that treat all kinds alike.
  ShipId ship;
  Vec2 pos;
  Vec2 vel;
  // Whoever collects the event from the world sets these.
  double time = 0;           ///< In game seconds.
  std::uint64_t number = 0;  ///< Counting from 1.

 private:
  /// How to copy and destroy one kind. Its address identifies the kind, so it is not const: a linker may merge those.
  struct Type {
    void (*copy)(void* to, const void* from);
    void (*destroy)(void* details);
  };
  template <class Kind>
  static inline constinit Type type_of{
      [](void* to, const void* from) { new (to) Kind(*static_cast<const Kind*>(from)); },
      [](void* details) { static_cast<Kind*>(details)->~Kind(); }};

  const Type* type_;
  alignas(double) std::array<std::byte, 88> storage_;
};

}  // namespace towline
