#pragma once

#include <compare>
#include <cstdint>
#include <iterator>
#include <vector>

#include "core/assert.hpp"

namespace towline {

/// Names a record by its slot and by how often that slot has been used, so that an id outlives its record safely.
/// The default id names nothing.
template <class Tag>
struct Id {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;

  explicit operator bool() const { return generation != 0; }
  friend auto operator<=>(Id, Id) = default;
};

template <class Tag, class Visit>
void fields(Id<Tag>& id, Visit& visit) {
  visit("slot", id.slot);
  visit("generation", id.generation);
}

/// Hands out ids. A slot's generation is odd while it is in use.
template <class Tag>
struct Slots {
  std::vector<std::uint32_t> generations;
  std::vector<std::uint32_t> vacant;
  /// This is even, and above the generation of any id from an earlier game.
  std::uint32_t first_generation = 0;

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(generations.size()); }
  [[nodiscard]] std::size_t used() const { return generations.size() - vacant.size(); }
  [[nodiscard]] bool in_use(std::uint32_t slot) const { return generations[slot] % 2 == 1; }
  [[nodiscard]] Id<Tag> id_at(std::uint32_t slot) const { return {slot, generations[slot]}; }
  [[nodiscard]] bool holds(Id<Tag> id) const { return id && id.slot < size() && generations[id.slot] == id.generation; }

  /// Iterates over the ids in use, in slot order. Taking and releasing slots during the iteration is safe.
  struct Iterator {
    const Slots* slots;
    std::uint32_t slot;

    Id<Tag> operator*() const { return slots->id_at(slot); }
    bool operator==(std::default_sentinel_t /*end*/) const { return slot >= slots->size(); }
    Iterator& operator++() {
      do {
        ++slot;
      } while (slot < slots->size() && !slots->in_use(slot));
      return *this;
    }
  };

  [[nodiscard]] Iterator begin() const { return ++Iterator{this, UINT32_MAX}; }
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }

  /// Returns an empty set that hands out the same slots as a new set would, but holds none of this set's ids.
  [[nodiscard]] Slots successor() const {
    std::uint32_t highest = first_generation;
    for (const std::uint32_t generation : generations) highest = generation > highest ? generation : highest;
    return {.first_generation = highest + highest % 2};
  }

  Id<Tag> take() {
    if (vacant.empty()) {
      vacant.push_back(size());
      generations.push_back(first_generation);
    }
    const std::uint32_t slot = vacant.back();
    vacant.pop_back();
    TOWLINE_ASSERT(slot < size() && !in_use(slot));
    return {slot, ++generations[slot]};
  }

  void release(Id<Tag> id) {
    TOWLINE_ASSERT(holds(id));
    ++generations[id.slot];
    vacant.push_back(id.slot);
  }
};

template <class Tag, class Visit>
void fields(Slots<Tag>& slots, Visit& visit) {
  visit("generations", slots.generations);
  visit("vacant", slots.vacant);
  visit("first_generation", slots.first_generation);
}

}  // namespace towline
