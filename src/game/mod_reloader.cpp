#include "game/mod_reloader.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/hash.hpp"
#include "core/log.hpp"
#include "files/disk.hpp"
#include "game/game.hpp"
#include "game/sim_channel.hpp"

namespace towline {
namespace {

constexpr std::chrono::milliseconds kPollInterval{150};
/// An editor may empty a file and then write it, so a change must stand this long before it is loaded.
constexpr std::chrono::milliseconds kSettleTime{30};

std::vector<ModEntry> entries_of(const ModReloader::Sources& sources) {
  return list_mods(sources.folder, sources.choices, sources.command_line);
}

std::uint64_t stamp_of(const ModReloader::Sources& sources, std::uint64_t base_stamp) {
  Hasher stamp;
  stamp.add(base_stamp);
  stamp.add(describe_options(sources.options));
  for (const ModEntry& entry : entries_of(sources)) {
    stamp.add(entry.path);
    stamp.add(entry.enabled ? towline::stamp_of(entry.path) + 1 : 0);
  }
  return stamp.digest();
}

/// The errors that would cost the game a mod that it has, other than because the player turned off what that needs.
std::vector<Diagnostic> new_errors(const ModSet& now, const ModSet& next) {
  std::vector<Diagnostic> errors = next.data ? std::vector<Diagnostic>{} : next.base_faults;
  const auto choices = [](const ModSet& set) {
    std::vector<ModChoice> list;
    for (const ModEntry& entry : set.entries) list.push_back({entry.path, entry.enabled});
    return list;
  };
  for (std::size_t i = 0; choices(now) == choices(next) && i < next.entries.size(); ++i) {
    if (now.entries[i].loaded && !next.entries[i].loaded)
      std::ranges::copy(next.entries[i].faults, std::back_inserter(errors));
  }
  std::erase_if(errors, [](const Diagnostic& fault) { return fault.severity != Severity::kError; });
  return errors;
}

}  // namespace

ModReloader::ModReloader(Sources sources, SimChannel& channel)
    : channel_(channel),
      folder_(sources.folder),
      sources_(std::move(sources)),
      base_watch_(std::in_place, sources_.base),
      base_stamp_(stamp_of(sources_.base)),
      stamp_(stamp_of(sources_, base_stamp_)) {
  status_ = std::make_shared<const Status>(
      Status{load_what_works(sources_.base, entries_of(sources_), sources_.tracer, sources_.options)});
  watcher_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
}

std::shared_ptr<const ModReloader::Status> ModReloader::status() const {
  const std::lock_guard lock(mutex_);
  return status_;
}

void ModReloader::choose(std::vector<ModChoice> choices) {
  const std::lock_guard lock(mutex_);
  sources_.choices = std::move(choices);
}

void ModReloader::choose_option(const OptionValue& value) {
  const std::lock_guard lock(mutex_);
  set_option(sources_.options, value);
}

void ModReloader::watch(const std::stop_token& stop) {
  std::uint64_t seen = stamp_;
  for (std::unique_lock lock(mutex_); !stop.stop_requested(); lock.lock()) {
    woken_.wait_for(lock, stop, seen == stamp_ ? kPollInterval : kSettleTime, [] { return false; });
    const Sources sources = sources_;
    lock.unlock();
    try {
      if (base_watch_->has_changed()) {
        base_watch_.emplace(sources.base);
        base_stamp_ = stamp_of(sources.base);
      }
      const std::uint64_t before = std::exchange(seen, stamp_of(sources, base_stamp_));
      if (seen == before && std::exchange(stamp_, seen) != seen && !stop.stop_requested()) reload(sources);
    } catch (const std::exception& error) {
      // Files can vanish while they are being read. The next change tries again.
      print_and_log({Severity::kError, {"towline"}, fmt::format("cannot load the mods again: {}", error.what())});
    }
  }
}

void ModReloader::reload(const Sources& sources) {
  Status next = *status();
  ModSet set = load_what_works(sources.base, entries_of(sources), sources.tracer, sources.options);
  next.refused = new_errors(next.set, set);
  ++next.reloads;
  for (const Diagnostic& fault : next.refused) print_and_log(fault);
  if (next.refused.empty() && set.data) {
    log_line("reloading the mods");
    log_mods(set);
    for (const Diagnostic& fault : set.base_faults) log_diagnostic(fault);
    for (const ModEntry& entry : set.entries) std::ranges::for_each(entry.faults, log_diagnostic);
    channel_.post([data = set.data](Game& game) {
      game.adopt(data);
      return Text{};
    });
    next.set = std::move(set);
  }
  const std::lock_guard lock(mutex_);
  status_ = std::make_shared<const Status>(std::move(next));
}

}  // namespace towline
