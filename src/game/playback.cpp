#include "game/playback.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/assert.hpp"
#include "core/strings.hpp"
#include "game/recorder.hpp"
#include "script/load/loader.hpp"
#include "sim/hashing.hpp"

namespace towline {
namespace {

constexpr std::uint32_t kMinTicksBetweenBookmarks = 600;
constexpr std::uint32_t kMaxBookmarks = 40;

/// A recording that a crash cut short lacks the ticks since its last line, including the tick that crashed. It is
/// played on for this many more ticks.
constexpr std::uint32_t kOverrun = 2 * kStandardTickRate;

std::string describe_mods(std::span<const ModRecord> mods) {
  std::vector<std::string> names;
  for (const ModRecord& mod : mods) names.push_back(mod.version.empty() ? mod.id : mod.id + " " + mod.version);
  return join(names, ", ");
}

std::string compare_origins(const ReplayOrigin& recorded, const ReplayOrigin& here) {
  if (recorded.revision != here.revision) {
    return fmt::format("it was recorded with revision {} of the simulation (Towline {}), and this is revision {}",
                       recorded.revision, recorded.game_version, here.revision);
  }
  if (recorded.fingerprint == here.fingerprint) return "";
  // Another release has other base data, and so another fingerprint. The revision vouches for the base game then.
  const bool same_release = recorded.game_version == here.game_version;
  const auto compared = [&](std::span<const ModRecord> mods) {
    return describe_mods(mods.subspan(same_release || mods.empty() ? 0 : 1));
  };
  if (compared(recorded.mods) != compared(here.mods)) {
    return fmt::format("it was recorded with other mods ({}) than are loaded ({})", describe_mods(recorded.mods),
                       describe_mods(here.mods));
  }
  if (recorded.options != here.options) {
    return fmt::format("it was recorded with other options ({}) than are set ({}), which --option can change",
                       describe_options(recorded.options), describe_options(here.options));
  }
  return same_release ? fmt::format("the mods ({}) have changed since it was recorded", describe_mods(here.mods)) : "";
}

}  // namespace

Playback::Playback(Replay replay, const GameData& data, int threads)
    : replay_(std::move(replay)),
      game_(data, {.threads = threads}),
      length_(static_cast<std::uint32_t>(replay_.quick_hashes.size()) + (replay_.ended ? 0 : kOverrun)) {
  TOWLINE_ASSERT(!replay_.entries.empty() && !replay_.entries.front().save.empty());
  const ReplayOrigin here = origin_of(game_);
  mismatch_ = compare_origins(replay_.origin, here);
  compares_whole_state_ =
      replay_.origin.save_version == here.save_version && replay_.origin.fingerprint == here.fingerprint;
  apply_entries();
}

bool Playback::step() {
  if (position_ >= length_) return false;
  game_.tick();
  ++position_;
  if (position_ <= replay_.quick_hashes.size())
    compare(quick_hash(game_.world()) == replay_.quick_hashes[position_ - 1]);
  apply_entries();
  return true;
}

void Playback::seek(std::uint32_t tick) {
  const auto& [at, bookmark] = *std::prev(bookmarks_.upper_bound(tick));
  if (tick < position_ || at > position_) {
    game_.load(bookmark.state);
    next_entry_ = bookmark.next_entry;
    position_ = at;
  }
  while (position_ < tick && step()) {
  }
}

std::optional<std::uint32_t> Playback::first_difference() const {
  const std::uint32_t tick = first_difference_;
  return tick != kNever ? std::optional(tick) : std::nullopt;
}

void Playback::apply_entries() {
  for (; next_entry_ < replay_.entries.size() && replay_.entries[next_entry_].after == position_; ++next_entry_) {
    const ReplayEntry& entry = replay_.entries[next_entry_];
    if (entry.command) {
      game_.submit(*entry.command);
    } else if (entry.hash) {
      if (compares_whole_state_) compare(game_.digest() == *entry.hash);
    } else {
      game_.load(decode_save(entry.save, replay_.file, game_.data()->catalog));
    }
  }
  const std::uint32_t spacing = std::max(kMinTicksBetweenBookmarks, length_ / kMaxBookmarks);
  if (position_ % spacing == 0 && !bookmarks_.contains(position_))
    bookmarks_.emplace(position_, Bookmark{next_entry_, game_.state("")});
}

void Playback::compare(bool same) {
  if (!same && position_ < first_difference_) first_difference_ = position_.load();
}

void repeat_commands(Game& game, std::string_view text, const std::string& file,
                     const std::function<void(bool)>& step) {
  const Replay replay = decode_replay(text, file, game.data()->catalog);
  std::size_t ticks = 0;
  for (const ReplayEntry& entry : replay.entries) {
    for (; ticks < entry.after; ++ticks) step(true);
    if (entry.hash) continue;
    entry.command ? static_cast<void>(game.submit(*entry.command))
                  : game.load(decode_save(entry.save, replay.file, game.data()->catalog));
    step(false);
  }
  for (; ticks < replay.quick_hashes.size(); ++ticks) step(true);
}

}  // namespace towline
