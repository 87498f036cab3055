#pragma once

#include <compare>
#include <cstdint>
#include <iterator>
#include <vector>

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

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(generations.size()); }
  [[nodiscard]] std::size_t used() const { return generations.size() - vacant.size(); }
  [[nodiscard]] bool in_use(std::uint32_t slot) const { return generations[slot] % 2 == 1; }
  [[nodiscard]] Id<Tag> id_at(std::uint32_t slot) const { return {slot, generations[slot]}; }
  [[nodiscard]] bool holds(Id<Tag> id) const { return id && id.slot < size() && generations[id.slot] == id.generation; }

  /// Goes over the ids in use, in slot order. Taking and releasing slots on the way is safe.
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

  Id<Tag> take() {
    if (vacant.empty()) {
      vacant.push_back(size());
      generations.push_back(0);
    }
    const std::uint32_t slot = vacant.back();
    vacant.pop_back();
    return {slot, ++generations[slot]};
  }

  void release(Id<Tag> id) {
    ++generations[id.slot];
    vacant.push_back(id.slot);
  }
};

template <class Tag, class Visit>
void fields(Slots<Tag>& slots, Visit& visit) {
  visit("generations", slots.generations);
  visit("vacant", slots.vacant);
}

}  // namespace towline
