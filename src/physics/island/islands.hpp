#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "physics/body/interactions.hpp"
#include "physics/collision/broad_phase.hpp"
#include "physics/forces/fields.hpp"
#include "physics/rope/rigs.hpp"

namespace towline {

/// Refers to everything that physics reads and changes in a tick.
struct PhysicsState {
  Bodies& bodies;
  std::span<Rope> ropes;
  std::vector<Contact>& contacts;
  const ForceFields& fields;
  double restitution = 0;  ///< This applies to hard hits only.
};

/// Collects what happens in a tick.
struct TickReport {
  std::vector<Impact> impacts;
  std::vector<Load> loads;
  std::vector<Snag> snags;
  std::vector<Contact> contacts;
};

/// Names a body that a rope might meet during a tick.
struct NearBody {
  std::uint32_t rope = 0;
  BodyIndex body = 0;

  friend auto operator<=>(const NearBody&, const NearBody&) = default;
};

/// An island is bodies that might act on one another during a tick, through contacts or ropes, and so must be solved
/// together. A fixed body is a member of none, and joins nothing together. Each list is sorted.
struct Island {
  std::span<const BodyIndex> bodies;
  std::span<const BodyPair> pairs;
  std::span<const std::uint32_t> ropes;
  std::span<const NearBody> near;
  bool one_rig = false;  ///< Ropes alone join its bodies, none of them to a fixed body, and it has no pairs.

  [[nodiscard]] RigView rig() const { return {bodies, ropes}; }
};

/// Bundles what every stage of an island's tick needs.
struct IslandTick {
  const PhysicsState& state;
  const Island& island;
  TickReport& report;
};

/// Groups the bodies into islands. Only working memory is kept from one tick to the next.
class IslandFinder {
 public:
  /// Finds the rigs, before anything has moved, and marks every body of an arriving ship's rig as carried.
  void find_rigs(Bodies& bodies, std::span<const Rope> ropes);

  /// Has a 1 for each body that is present, is not fixed, and is on no rope.
  [[nodiscard]] std::span<const std::uint8_t> loose() const { return loose_; }

  /// Finds the islands, after the loose bodies have flown as if they would meet nothing. The result is valid until the
  /// next call.
  std::span<const Island> find_islands(const Bodies& bodies, std::span<const Rope> ropes, double dt);

  const NeighbourList& neighbours() { return broad_phase_.neighbours(); }

 private:
  /// Holds items sorted by island. An island's key is its root body, or a number beyond the bodies' if it has none.
  template <class Item>
  struct Grouped {
    std::vector<std::pair<std::uint32_t, Item>> keyed;
    std::vector<Item> items;
    std::size_t next = 0;

    void sort();
    std::span<const Item> take(std::uint32_t key);
  };

  BodyIndex root(BodyIndex i);
  void join(const Bodies& bodies, BodyIndex a, BodyIndex b);
  void allow_for(const Bodies& bodies, const Rope& rope, double dt);
  void find_near_bodies(const Bodies& bodies, const Rope& rope, std::uint32_t index, double dt);
  void group(const Bodies& bodies, std::span<const Rope> ropes);

  BroadPhase broad_phase_;
  std::vector<BodyIndex> parent_;  ///< Each body's union-find parent is another body in its island, or itself.
  std::vector<BodyIndex> rig_of_;  ///< This is each body's root when only ropes have joined bodies.
  std::vector<std::uint8_t> loose_;
  std::vector<std::uint8_t> solid_;
  std::vector<std::uint8_t> enrolled_;
  std::vector<std::uint32_t> ropes_in_play_;
  std::vector<BodyIndex> rope_bodies_;  ///< Each rope has one body of its island here, or else its fixed end `a`.
  Grouped<BodyIndex> members_;
  Grouped<BodyPair> pairs_;
  Grouped<std::uint32_t> ropes_;
  Grouped<NearBody> near_;
  std::vector<Island> islands_;
};

}  // namespace towline
