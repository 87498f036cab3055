#include "sim/state/world.hpp"

namespace towline {

World::World() = default;
World::~World() = default;
World::World(const World& other) = default;
World::World(World&& other) noexcept = default;
World& World::operator=(const World& other) = default;
World& World::operator=(World&& other) noexcept = default;

}  // namespace towline
