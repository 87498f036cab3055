// Decides which mod's file a path means.

#include <fmt/format.h>

#include <algorithm>

#include "core/strings.hpp"
#include "files/mods.hpp"

namespace towline {
namespace {

/// Paths that mean one thing have one key. A script must be spelt as it is asked for, but the case of any other file's
/// extension does not matter, and nor does a sound's format.
std::string key_of(std::string_view path) {
  if (!path.starts_with("gfx/") && !path.starts_with("snd/")) return std::string(path);
  const std::size_t dot = std::min(path.rfind('.'), path.size());
  const bool is_sound = path.starts_with("snd/") && has_ending(path, kSoundEndings);
  return std::string(path.substr(0, dot)) + (is_sound ? ".ogg" : lower_case(path.substr(dot)));
}

}  // namespace

bool has_ending(std::string_view path, std::span<const std::string_view> endings) {
  return std::ranges::any_of(endings, [name = lower_case(path)](std::string_view one) { return name.ends_with(one); });
}

void Mods::reorder(std::vector<Mod> ordered) {
  all = std::move(ordered);
  holders_.clear();
  by_label_.clear();
  cache_.clear();
  for (const Mod& mod : all) {
    by_label_[mod.label] = &mod;
    for (const auto& [folder, paths] : mod.listed) {
      for (const std::string& path : paths) {
        const std::string key = key_of(path);
        std::vector<Holder>& holders = holders_[key];
        if (!holders.empty() && holders.back().mod == &mod) holders.pop_back();
        holders.push_back({&mod, path});
        holders_[fmt::format("{}/@{}{}", folder, mod.id, key.substr(folder.size()))] = {{&mod, path}};
      }
    }
  }
}

bool Mods::replaces(const Mod& later, const Mod& earlier, std::string_view path) const {
  const bool is_related = &earlier == all.data() || later.builds_on.contains(earlier.id);
  return is_related && (!later.overrides || std::ranges::count(*later.overrides, path) > 0);
}

const Mods::Holder* Mods::find_holder(std::string_view path, const Mod* asker) const {
  const auto found = holders_.find(key_of(path));
  if (found == holders_.end()) return nullptr;
  const std::vector<Holder>& holders = found->second;
  const auto own = std::ranges::lower_bound(holders, asker, std::less(), &Holder::mod);
  const Holder* first = own != holders.end() && own->mod == asker ? &*own : nullptr;
  for (auto holder = holders.rbegin(); first == nullptr && holder != holders.rend(); ++holder) {
    if (holder->mod == all.data() || (asker != nullptr && asker->builds_on.contains(holder->mod->id))) first = &*holder;
  }
  if (first == nullptr) return &holders.back();
  for (const Holder* later = &holders.back(); later != first; --later) {
    if (replaces(*later->mod, *first->mod, later->path)) return later;
  }
  return first;
}

const Mod* Mods::provider(std::string_view path, const Mod* asker) const {
  const Holder* holder = find_holder(path, asker);
  return holder != nullptr ? holder->mod : nullptr;
}

std::string Mods::shared_path(std::string_view path, const Mod* asker) const {
  const Mod* meant = provider(path, asker);
  if (meant == provider(path)) return std::string(path);
  const std::size_t slash = path.find('/');
  return fmt::format("{}/@{}{}", path.substr(0, slash), meant->id, path.substr(slash));
}

const Mod* Mods::owner(std::string_view file) const {
  for (std::size_t end = file.size(); end != std::string_view::npos && end > 0; end = file.rfind('/', end - 1)) {
    if (const auto found = by_label_.find(file.substr(0, end)); found != by_label_.end()) return found->second;
  }
  return nullptr;
}

const Mods::File* Mods::keep(const std::string& path) const {
  const std::lock_guard lock(mutex_);
  const Holder* holder = find_holder(path, nullptr);
  if (holder == nullptr) return nullptr;
  const std::string name = holder->mod->name_of(holder->path);
  const auto found = cache_.find(name);
  return &(found != cache_.end() ? found : cache_.emplace(name, File{name, holder->mod->read(holder->path)}).first)
              ->second;
}

std::vector<OptionValue> Mods::options() const {
  std::vector<OptionValue> values;
  for (const Mod& mod : all) {
    for (const ModOption& option : mod.options) values.push_back({mod.id, option.id, option.value});
  }
  return values;
}

}  // namespace towline
