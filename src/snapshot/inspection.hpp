#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "physics/body/interactions.hpp"
#include "sim/state/ship.hpp"

namespace towline {

/// What the overlay draws of one body, beyond what a snapshot has anyway. Forces are in kN.
struct Inspection {
  ShipId ship;
  double mass = 0;
  Vec2 thrust;
  Vec2 stabilization;
  int substeps = 0;
  Order order;
  std::string ai;
  std::shared_ptr<const Shape> shape;  ///< It is null for a disc.
  bool fixed = false;
  bool asleep = false;
  Vec2 field;                     ///< This is the force of the wells and currents.
  std::vector<Contact> contacts;  ///< Each contact is listed under one of its two bodies.
  std::optional<Vec2> via;        ///< The pilot's detour leads here next.
};

/// The bodies near the player, or with no player the first few hundred.
std::vector<Inspection> inspect(const World& world);

}  // namespace towline
