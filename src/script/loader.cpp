#include "script/loader.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "content/reading.hpp"
#include "core/text.hpp"
#include "script/data_file.hpp"
#include "script/manifests.hpp"
#include "script/sandbox.hpp"
#include "script/source_text.hpp"

namespace towline {
namespace {

constexpr std::size_t kDataMemory = std::size_t{64} << 20U;

std::vector<std::string> list_images(const Mods& mods) {
  std::set<std::string> images;
  for (const Mod& mod : mods.all) {
    for (const std::string& path : mod.list("gfx")) {
      const std::string name = lower_case(path);
      if (name.ends_with(".svg") || name.ends_with(".png")) images.insert(path);
    }
  }
  return {images.begin(), images.end()};
}

auto tracing_once(const Mods& mods, Tracer tracer) {
  using Shapes = std::map<std::string, std::shared_ptr<const Silhouette>>;
  return [&mods, tracer, shapes = std::make_shared<Shapes>()](const std::string& path) {
    std::shared_ptr<const Silhouette>& shape = (*shapes)[path];
    if (shape) return shape;
    const Mod* mod = mods.provider(path);
    if (mod == nullptr) throw Fault("the file has gone", {path});
    try {
      return shape = std::make_shared<Silhouette>(tracer(mod->read(path)));
    } catch (const Fault& fault) {
      throw Fault(fault.what(), {mod->name_of(path)});
    }
  };
}

void run_folder(Sandbox& sandbox, const Mod& mod, const std::string& folder, std::vector<SourceFile>& files,
                Catalog& catalog, Diagnostics& faults) {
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
    std::string text;
    files.push_back({id, mod.id, run_data_file(sandbox, mod, path, faults, &text)});
    // A file that defines functions runs again in each game, to make them there.
    if (files.back().table && find_function(*files.back().table) != nullptr)
      catalog.scripts[mod.name_of(path)] = {path, std::move(text)};
  }
}

}  // namespace

GameData load_game_data(const std::vector<std::string>& mod_paths, Tracer tracer, Diagnostics& faults) {
  std::vector<std::string> folders = data_folders();
  folders.insert(folders.end(), {"gfx", "lib", "tests", "snd"});
  GameData data{std::make_unique<Mods>(mod_paths, folders, faults)};

  Random random;
  Sandbox sandbox(*data.mods, random, kDataMemory);
  order_by_manifests(*data.mods, sandbox, faults);
  SourcesByKind sources;
  for (const std::string& folder : data_folders()) {
    for (const Mod& mod : data.mods->all) run_folder(sandbox, mod, folder, sources[folder], data.catalog, faults);
  }

  data.catalog.names["gfx"] = list_images(*data.mods);
  data.catalog.trace = tracing_once(*data.mods, tracer);
  fill_catalog(data.catalog, std::move(sources), faults);
  return data;
}

}  // namespace towline
