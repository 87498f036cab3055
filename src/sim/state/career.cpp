#include "sim/state/career.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "sim/state/world.hpp"

namespace towline {

void insert_sorted(std::vector<std::string>& known, const std::string& id) {
  if (!contains_sorted(known, id)) known.insert(std::ranges::lower_bound(known, id), id);
}

bool contains_sorted(const std::vector<std::string>& known, const std::string& id) {
  return std::ranges::binary_search(known, id);
}

void post_message(World& world, Text text, bool urgent) {
  constexpr std::size_t kMaxMessages = 60;
  if (!world.career) return;
  std::vector<Message>& messages = world.career->messages;
  messages.push_back({messages.empty() ? 1 : messages.back().number + 1, world.time(), std::move(text), urgent});
  if (messages.size() > kMaxMessages) messages.erase(messages.begin());
}

const PortEntry* port_of(const World& world) {
  return world.career ? world.catalog->atlas.find_port(world.career->port) : nullptr;
}

}  // namespace towline
