#include "sim/missions/campaign.hpp"

#include <algorithm>

#include "sim/state/career.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxVariables = 5000;

/// Where a variable is in the journal's sorted list, or where it belongs.
template <class Variables>
auto place_of(Variables& variables, const std::string& name) {
  return std::ranges::lower_bound(variables, name, {},
                                  [](const KeyValue& variable) -> const std::string& { return variable.key.text; });
}

}  // namespace

void apply(World& world, const Tell& command) { post_message(world, command.text, command.urgent); }

void apply(World& world, const PostNews& command) { post_news(world, command.news); }

Refusal check(const World& world, const SetVariable& command) {
  const std::vector<KeyValue>& variables = world.career->journal.variables;
  const auto place = place_of(variables, command.name);
  const bool exists = place != variables.end() && place->key.text == command.name;
  if (exists || !command.value || variables.size() < kMaxVariables) return {};
  return tr("the limit of {} campaign variables is reached", number_text(kMaxVariables));
}

void apply(World& world, const SetVariable& command) {
  Journal& journal = world.career->journal;
  std::vector<KeyValue>& variables = journal.variables;
  auto place = place_of(variables, command.name);
  if (place != variables.end() && place->key.text == command.name) place = variables.erase(place);
  if (command.value) variables.insert(place, {{.kind = SavedValue::Kind::kText, .text = command.name}, *command.value});
  journal.offers_due = true;
}

void apply(World& world, const PlaySound& command) {
  const Vec2 listener = world.exists(world.player) ? world.bodies.pos[world.player.slot] : Vec2{};
  world.events.emplace_back(SoundPlayed{{}, command.pos.value_or(listener), command.pos.has_value(), command.name});
}

}  // namespace towline
