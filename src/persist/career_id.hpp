#pragma once

#include <cstdint>
#include <optional>

namespace towline {

/// Tells one career's saves from another's, whatever the pilots are called. It is no part of the simulation's state.
struct CareerId {
  std::uint32_t number = 0;  ///< The Load screen shows this as the pilot's licence.
  /// Only saves of the same number and branch replace each other. The branch is 0 in a save of format 1, whose number
  /// is inferred and could be shared with another career.
  std::uint32_t branch = 0;

  [[nodiscard]] bool inferred() const { return branch == 0; }
  friend bool operator==(const CareerId&, const CareerId&) = default;
};

template <class Visit>
void fields(CareerId& id, Visit& visit) {
  visit("number", id.number);
  visit("branch", id.branch);
}

/// Drawn from the system's random numbers, never the game's.
CareerId new_career_id();

/// The identity that a game loaded from a save goes on under. An inferred one gets a branch of its own.
CareerId resume_career_id(const std::optional<CareerId>& saved);

}  // namespace towline
