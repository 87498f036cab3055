#include "persist/career_id.hpp"

#include <random>

namespace towline {

CareerId new_career_id() {
  std::random_device source;
  std::uniform_int_distribution<std::uint32_t> nonzero(1);
  return {.number = nonzero(source), .branch = nonzero(source)};
}

CareerId resume_career_id(const std::optional<CareerId>& saved) {
  if (!saved) return new_career_id();
  return saved->inferred() ? CareerId{saved->number, new_career_id().branch} : *saved;
}

}  // namespace towline
