#include "sim/staging/speech.hpp"

#include <algorithm>

#include "content/defs/rules_def.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr std::ptrdiff_t kMaxSpeakers = 32;
constexpr std::ptrdiff_t kMaxRadioPages = 200;

/// It goes by the English, so that a game is the same in every language. The player is also flying, so it is generous.
double reading_time(const Text& text) {
  constexpr double kPause = 2;  // s
  constexpr double kLettersEachSecond = 16;
  return kPause + static_cast<double>(english(text).size()) / kLettersEachSecond;
}

Text attributed(const Text& speaker, const Text& words) {
  return speaker.empty() ? words : trc("a speaker and what is said", "{}: {}", speaker, words);
}

}  // namespace

void update_speech(World& world) {
  for (Utterance& line : world.speech) {
    if (line.turn != 0 && world.career && world.time() >= line.until)
      world.career->journal.pending_events.push_back({line.mission, MissionEventKind::kTalked, "", {}, line.turn});
    if (line.ship || world.time() < line.from || std::exchange(line.logged, true)) continue;
    const Page& page = line.page;
    log_radio(world, attributed(page.name.empty() && page.who ? tr_data(page.who->name) : page.name, page.text));
  }
  std::erase_if(world.speech, [&](const Utterance& line) {
    return world.time() >= line.until || (line.ship && !world.alive(line.ship));
  });
}

void apply(World& world, const Say& command) {
  std::vector<Utterance>& speech = world.speech;
  const auto is_from_ship = [](const Utterance& line) { return static_cast<bool>(line.ship); };
  std::erase_if(speech, [&](const Utterance& line) { return line.ship == command.ship; });
  if (std::ranges::count_if(speech, is_from_ship) >= kMaxSpeakers)
    speech.erase(std::ranges::find_if(speech, is_from_ship));
  speech.push_back({command.ship, {.text = command.text}, world.time(), world.time() + reading_time(command.text)});
  const Ship& ship = world.ships[command.ship.slot];
  if (!world.exists(world.player)) return;
  // The chatter of passers-by is left out of the log, and is not heard beyond the radar's range.
  const double apart = distance(world.bodies.pos[command.ship.slot], world.bodies.pos[world.player.slot]);
  if (ship.owner_id != kNoOwner) {
    post_message(world, attributed(ship.name(), command.text));
  } else if (apart <= world.rules->combat.radar_range) {
    post_status(world, attributed(ship.name(), command.text));
  }
}

Refusal check(const World& world, const Radio& /*command*/) {
  if (std::ranges::count(world.speech, ShipId{}, &Utterance::ship) < kMaxRadioPages) return {};
  return tr("the limit of {} pages waiting for the radio is reached", kMaxRadioPages);
}

void apply(World& world, const Radio& command) {
  double from = world.time();
  for (const Utterance& line : world.speech) from = line.ship ? from : std::max(from, line.until);
  const Mission* mission = find_mission(world, command.mission);
  world.speech.push_back({.page = command.page,
                          .from = from,
                          .until = from + reading_time(command.page.text),
                          .mission = command.mission,
                          .turn = mission != nullptr && command.ends_stage ? mission->turn : 0});
}

void silence_radio(World& world, OwnerId mission) {
  std::erase_if(world.speech, [&](const Utterance& line) { return !line.ship && line.mission == mission; });
  double free_at = world.time();
  for (Utterance& line : world.speech) {
    if (line.ship) continue;
    const double gap = std::max(line.from - free_at, 0.0);
    line.from -= gap;
    line.until -= gap;
    free_at = line.until;
  }
}

}  // namespace towline
