#include "support.hpp"

#include <cstdlib>
#include <fstream>

#include "files/disk.hpp"
#include "game/game.hpp"
#include "script/scenario.hpp"
#include "view/tracing.hpp"

namespace towline::test {

namespace fs = std::filesystem;

Scratch::Scratch() {
  std::string pattern = (fs::temp_directory_path() / "towline-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw Fault("cannot make a temporary folder");
  path = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

std::string Scratch::write(const std::string& name, const Files& files) {
  for (const auto& [file, text] : files) {
    fs::create_directories((path / name / file).parent_path());
    std::ofstream(path / name / file, std::ios::binary) << text;
  }
  return (path / name).string();
}

Loaded::Loaded(std::initializer_list<Files> mods) {
  std::vector<std::string> paths{base_game_path()};
  char name = 'a';
  for (const Files& mod : mods) {
    if (!mod.empty()) paths.push_back(scratch.write(std::string(1, name++), mod));
  }
  Diagnostics found;
  data = load_game_data(paths, trace_silhouette, found);
  const std::string prefix = scratch.path.string() + "/";
  for (const Diagnostic& fault : found.sorted()) {
    std::string& text = faults.emplace_back(to_string(fault));
    for (std::size_t at = text.find(prefix); at != std::string::npos; at = text.find(prefix))
      text.erase(at, prefix.size());
  }
}

std::string run_lua(const std::string& text, const Files& mod, int tick_rate) {
  const Loaded loaded({mod});
  if (!loaded.faults.empty()) return loaded.faults[0];
  Game game(loaded.data, {.tick_rate = tick_rate});
  std::string output;
  game.report = [&](const Diagnostic& fault) {
    output += to_string(fault).substr(loaded.scratch.path.string().size() + 1) + "\n";
  };
  try {
    run_scenario(
        {"test.lua", text}, loaded.data,
        {game.world(), [&](const Command& command) { return game.submit(command); }, [&] { game.tick(); },
         [&] { return game.digest(); }, [&](const std::string& name) { output += "screenshot " + name + "\n"; },
         [&](const std::string& line) { output += line + "\n"; }});
  } catch (const Fault& fault) {
    output += to_string(fault.diagnostic());
  }
  return output;
}

void seed_properties() { setenv("RC_PARAMS", "seed=1 max_success=200", 0); }

}  // namespace towline::test
