#include "script/load/loader.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>
#include <span>

#include "content/reading.hpp"
#include "core/hash.hpp"
#include "core/strings.hpp"
#include "files/os.hpp"
#include "script/load/data_file.hpp"
#include "script/load/formulas.hpp"
#include "script/load/languages.hpp"
#include "script/load/manifests.hpp"
#include "script/load/own_media.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/source_text.hpp"

namespace towline {
namespace {

constexpr std::array<std::string_view, 1> kScriptEndings{".lua"};

/// After this many slow failures a mod is read no further, because a thousand such files would hang the game.
constexpr int kMaxSlowFailures = 3;
constexpr double kSlowFailure = 0.2;  // s
/// All of one mod's data files share this instruction budget.
constexpr std::int64_t kModBudget = 5 * kDataFileBudget;

/// Lists each mod's files by a path that leads to that mod's own copy, and also by their plain paths.
std::vector<std::string> list_files(const Mods& mods, const char* folder, std::span<const std::string_view> endings) {
  std::set<std::string> paths;
  for (const Mod& mod : mods.all) {
    for (const std::string& path : mod.list(folder)) {
      if (has_ending(path, endings)) paths.insert({path, mods.shared_path(path, &mod)});
    }
  }
  return {paths.begin(), paths.end()};
}

std::vector<std::string> list_sounds(const Mods& mods) {
  std::set<std::string> names;
  for (const std::string& path : list_files(mods, "snd", kSoundEndings)) names.insert(path.substr(4, path.size() - 8));
  return {names.begin(), names.end()};
}

auto cached_tracer(const Mods& mods, Tracer tracer) {
  struct Traced {
    std::mutex mutex;
    std::map<std::pair<std::string, SpriteLayout>, std::shared_ptr<const Silhouette>> shapes;
    std::map<const Mod*, int> slow_failures;
  };
  return [&mods, tracer, traced = std::make_shared<Traced>()](const std::string& path, const SpriteLayout& layout) {
    const std::lock_guard lock(traced->mutex);
    std::shared_ptr<const Silhouette>& shape = traced->shapes[{path, layout}];
    if (shape) return shape;
    const Mods::File* file = mods.keep(path);
    if (file == nullptr) throw Fault("the file has gone", {path});
    const Mod* mod = mods.owner(file->name);
    if (traced->slow_failures[mod] >= kMaxSlowFailures)
      throw Fault("too many of its images are past a limit, so the rest were not tried", {mod->label});
    try {
      return shape = std::make_shared<Silhouette>(tracer(file->bytes, layout));
    } catch (const Fault& fault) {
      traced->slow_failures[mod] += std::string_view(fault.what()).find("limit") != std::string_view::npos ? 1 : 0;
      throw Fault(fault.what(), {file->name});
    }
  };
}

/// Compiles every library at load time. A library may not be required until the middle of a game, which is too late to
/// find that it will not compile.
void compile_libraries(Sandbox& sandbox, Diagnostics& faults) {
  for (const std::string& path : list_files(sandbox.mods, "lib", kScriptEndings)) {
    try {
      const Mods::File* file = sandbox.mods.keep(path);
      if (file == nullptr) continue;
      // A fault in the encoding has a line of its own, which it would lose on its way through Lua.
      decode_source(file->bytes, file->name);
      sandbox.run(file->name, kDataFileBudget, [&](lua_State* lua) {
        lua_newtable(lua);
        sandbox.load_library(file->bytes, file->name, -1);
      });
    } catch (const Fault& fault) {
      faults.add(fault.diagnostic());
    }
  }
}

/// A library that happens to have the name of another's would change that mod's scripts without a word.
void report_replaced_libraries(const Mods& mods, Diagnostics& faults) {
  for (const Mod& mod : mods.all) {
    for (const std::string& path : mod.overrides ? std::vector<std::string>{} : mod.list("lib")) {
      const auto is_replaced = [&](const Mod& earlier) {
        return &earlier < &mod && mods.replaces(mod, earlier, path) &&
               std::ranges::binary_search(earlier.listed.at("lib"), path);
      };
      const std::span<const Mod> related = std::span(mods.all).first(mod.builds_on.empty() ? 1 : mods.all.size());
      if (const auto other = std::ranges::find_if(related, is_replaced); other != related.end())
        faults.warning({mod.name_of(path)},
                       fmt::format("this replaces {} for the mod '{}' too (give mod.lua a 'game' field to keep it to "
                                   "this mod, and list it in 'overrides' if this is meant)",
                                   path, other->id));
    }
  }
}

/// What is left of the base game in a total conversion names many a shop that is gone, which is no fault of the mod's.
Diagnostics without_stock_warnings(const Mods& mods, const Diagnostics& faults) {
  Diagnostics kept;
  for (const Diagnostic& fault : faults.sorted()) {
    if (fault.severity == Severity::kError || mods.owner(fault.origin.file) != mods.all.data()) kept.add(fault);
  }
  return kept;
}

SourceFile source_of(const Mods& mods, const Mod& mod, const std::string& folder, const std::string& id,
                     bool is_standalone) {
  const bool is_base = &mod == mods.all.data();
  return {.id = id,
          .mod = mod.id,
          .builds_on = is_base ? nullptr : &mod.builds_on,
          .may_be_skipped = mod.has_optional,
          .is_left_out = is_base && is_standalone && is_left_out_by_standalone(folder)};
}

void run_folder(Sandbox& sandbox, const Mod& mod, const std::string& folder, bool is_standalone,
                std::vector<SourceFile>& files, Catalog& catalog, std::int64_t& spent, Diagnostics& faults) {
  std::map<std::string, std::string> paths;
  for (const std::string& path : mod.list(folder)) {
    if (!path.ends_with(".lua")) {
      const std::string name = lower_case(path);
      if (name.ends_with(".lua") || name.ends_with(".lua.txt")) {
        faults.warning({mod.name_of(path)}, "this file is not read, because its name does not end in '.lua'");
      }
      continue;
    }
    const std::string id = std::filesystem::path(path).stem().string();
    if (const auto [first, is_new] = paths.try_emplace(id, path); !is_new) {
      faults.error({mod.name_of(path)}, fmt::format("the id '{}' is already taken by {}", id, first->second));
      continue;
    }
    if (spent >= kModBudget) {
      faults.error({mod.label},
                   fmt::format("its files together ran past the limit of {} instructions, so the rest were not read",
                               grouped(kModBudget)));
      files.push_back({id, mod.id});
      continue;
    }
    std::string text;
    const double started = thread_seconds();
    files.push_back(source_of(sandbox.mods, mod, folder, id, is_standalone));
    files.back().table = run_data_file(sandbox, mod, path, faults, &text);
    if (files.back().table) share_media(sandbox.mods, *files.back().table, &mod);
    const bool slow = !files.back().table && thread_seconds() > started + kSlowFailure;
    spent += slow ? kModBudget / kMaxSlowFailures + 1
                  : kDataFileBudget - std::clamp<std::int64_t>(sandbox.allowance(), 0, kDataFileBudget);
    // A file that defines functions runs again in each game, to create them in that game's Lua state.
    if (files.back().table && find_function(*files.back().table) != nullptr)
      catalog.scripts.set(mod.name_of(path), {path, std::move(text)});
  }
}

}  // namespace

GameData load_game_data(const std::vector<std::string>& mod_paths, Tracer tracer, Diagnostics& faults,
                        const std::vector<OptionValue>& options) {
  std::vector<std::string> folders = data_folders();
  folders.insert(folders.end(), {"fonts", "gfx", "lib", "patches", "tests", "snd"});
  GameData data{std::make_unique<Mods>(mod_paths, folders, faults)};

  Random random;
  Sandbox sandbox(*data.mods, random, kDataMemory);
  order_by_manifests(*data.mods, sandbox, options, faults);
  report_replaced_libraries(*data.mods, faults);
  compile_libraries(sandbox, faults);
  const bool is_standalone = std::ranges::any_of(data.mods->all, &Mod::standalone);
  SourcesByKind sources;
  std::map<const Mod*, std::int64_t> spent;
  for (const std::string& folder : data_folders()) {
    for (const Mod& mod : data.mods->all)
      run_folder(sandbox, mod, folder, is_standalone, sources[folder], data.catalog, spent[&mod], faults);
  }

  data.catalog.add_names("gfx", list_files(*data.mods, "gfx", kImageEndings));
  data.catalog.add_names("sounds", list_sounds(*data.mods));
  for (const Mod& mod : data.mods->all) {
    for (const std::string& path : mod.list("patches")) data.catalog.formula_files.insert(mod.name_of(path));
  }
  data.catalog.trace = cached_tracer(*data.mods, tracer);
  fill_catalog(data.catalog, std::move(sources), load_formulas(sandbox, faults), faults);
  load_po_languages(*data.mods, data.catalog, faults);
  if (is_standalone) faults = without_stock_warnings(*data.mods, faults);
  return data;
}

std::uint64_t fingerprint_of(const GameData& data) {
  Hasher hasher;
  for_each_def_table(data.catalog, [&]<class Def>(const DefTable<Def>& def_table) {
    for (const auto& [id, def] : def_table.defs) {
      if constexpr (!std::is_same_v<Def, LanguageDef>) hasher.add(def);
      if constexpr (std::is_base_of_v<ShipDef, Def>) {
        hasher.add(def->outlines);
      }
    }
  });
  // The hashes are summed so that their order does not matter, because scripts are listed by where their mod is on the
  // disk.
  std::uint64_t texts = 0;
  for (const auto& [name, script] : data.catalog.scripts) texts += hash_of(script.text);
  for (const std::string& path : list_files(*data.mods, "lib", kScriptEndings)) {
    if (const Mods::File* file = data.mods->keep(path)) texts += hash_of(file->bytes);
  }
  for (const OptionValue& option : data.mods->options()) texts += hash_of(option);
  return hasher.digest() ^ texts;
}

}  // namespace towline
