#include "game/recorder.hpp"

#include "core/assert.hpp"
#include "core/version.hpp"
#include "files/disk.hpp"
#include "game/game.hpp"
#include "persist/migrations/list.hpp"
#include "script/load/loader.hpp"
#include "sim/hashing.hpp"
#include "sim/revision.hpp"

namespace towline {
namespace {

constexpr int kSecondsInFile = 300;
constexpr std::size_t kBytesInFile = std::size_t{2} << 20U;

/// Saving or hashing more ships than this takes a good part of a tick. A larger world is hashed less often, and its
/// file rolls over only once it has shrunk.
constexpr std::size_t kFewShips = 200;

}  // namespace

ReplayOrigin origin_of(const Game& game) {
  ReplayOrigin origin{std::string(game_version()), kSimulationRevision, kSaveVersion, fingerprint_of(*game.data())};
  for (const Mod& mod : game.data()->mods->all) origin.mods.push_back({mod.id, mod.version});
  origin.options = game.data()->mods->options();
  return origin;
}

void Recorder::begin(const Game& game) {
  if (kind_ == Kind::kRolling) {
    if (writer_) writer_->end();
    writer_.reset();
    std::error_code none_yet;
    std::filesystem::create_directories(file_.parent_path(), none_yet);
    std::filesystem::rename(file_, previous_file(file_), none_yet);
    ticks_ = 0;
  }
  if (!writer_) writer_.emplace(file_, origin_of(game));
  writer_->add_save(game.encode("Start of a replay"));
  writer_->add_hash(game.digest());
}

void Recorder::record_tick(const Game& game) {
  TOWLINE_ASSERT(writer_.has_value());
  const World& world = game.world();
  writer_->add_tick(quick_hash(world));
  const std::size_t extra_seconds = world.ship_slots.size() / kFewShips;
  if (++ticks_since_hash_ >= (1 + extra_seconds) * static_cast<std::size_t>(world.tick_rate)) {
    writer_->add_hash(game.digest());
    ticks_since_hash_ = 0;
  }
  if (kind_ != Kind::kRolling) return;
  const bool full = ++ticks_ >= kSecondsInFile * world.tick_rate || writer_->bytes() >= kBytesInFile;
  if (full && world.ship_slots.used() < kFewShips) begin(game);
}

void Recorder::end(const Game& game) {
  writer_->add_hash(game.digest());
  writer_->end();
}

}  // namespace towline
