#include "persist/migrations/list.hpp"

#include "core/assert.hpp"

namespace towline {

void migrate(Json& json, int version, MigrationChain chain) {
  TOWLINE_ASSERT(version >= 1 && version <= latest_version(chain));
  for (const MigrationStep step : chain.subspan(static_cast<std::size_t>(version) - 1)) step(json);
}

}  // namespace towline
