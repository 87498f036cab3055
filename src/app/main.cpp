#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>

#include "app/bench.hpp"
#include "app/loading.hpp"
#include "app/options.hpp"
#include "content/reading.hpp"
#include "core/log.hpp"
#include "core/strings.hpp"
#include "core/version.hpp"
#include "files/os.hpp"
#include "physics/integrate/simd.hpp"
#include "platform/window.hpp"
#include "script/tools/api_reference.hpp"
#include "view/art/tracing.hpp"

namespace towline {
namespace {

using Handler = int (*)(const Options&);

int fields_command(const Options& options) {
  fmt::print("{}", field_table(document_kind(options.subject)));
  return kSuccess;
}

int edit_command(const Options& options) {
  if (options.mods.empty()) throw Fault("name the mod to write into, as in --mod my-mod");
  return play_command(options);
}

int api_command(const Options& options) {
  fmt::print("{}", options.luals ? api_definitions() : api_reference());
  return kSuccess;
}

int silhouettes_command(const Options& options) {
  forget_silhouettes();
  if (!load_or_report(options, false)) return kFailure;
  fmt::print("{}", list_silhouettes());
  return kSuccess;
}

void add_common_options(CLI::App& command, Options& options) {
  command.add_option("--mod", options.mods, "Add a mod's folder or zip (repeatable)")
      ->type_name("PATH")
      ->allow_extra_args(false);
  command.add_option("--option", options.mod_options, "Set a mod's option for this run (repeatable)")
      ->type_name("MOD.OPTION=VALUE")
      ->allow_extra_args(false);
  command.add_option("--user-dir", options.user_dir, "The folder of saves and installed mods")->type_name("DIR");
}

void add_speed_options(CLI::App& command, Options& options) {
  command.add_option("--threads", options.threads, "How many share a large world's ticks (default: up to 4)")
      ->check(CLI::Range(1, 64));
  command.add_option("--vector", options.instruction_set, "The instruction set for vector code (default: the widest)")
      ->check(CLI::IsMember(instruction_sets()));
}

int dispatch(const std::vector<std::string>& arguments, Options& options) {
  Handler handler = play_command;
  CLI::App app("Towline, a 2D space-flight game. With no command, it plays.", "towline");
  app.set_version_flag("--version", fmt::format("towline {}", game_version()));
  // On Windows, CLI11 would take a path that starts with a slash for an option.
  app.allow_windows_style_options(false);
  app.require_subcommand(0, 1);
  // Options before the command are kept apart, because the command's own list of mods would replace theirs.
  Options before_command;
  add_common_options(app, before_command);
  app.add_option("--fly", options.fly, "Start in free flight, in this ship")->type_name("ID");
  app.add_flag("--dialogs", options.dialogs, "Show a fatal error in a box too, for when there is no terminal");
  const auto add = [&](const char* name, const char* description, Handler chosen) {
    CLI::App* command = app.add_subcommand(name, description)->callback([&handler, chosen] { handler = chosen; });
    add_common_options(*command, options);
    return command;
  };

  CLI::App* run = add("run", "Run a Lua scenario, with no window and as fast as it can", run_command);
  run->add_option("FILE", options.subject, "The scenario")->required();
  run->add_flag("--window", options.window, "Show it in real time, with the keyboard live");
  run->add_flag("--time-frames", options.time_frames, "Draw as fast as it can, and print the mean time for a frame")
      ->needs("--window");
  run->add_option("--seed", options.seed, "Seed the random numbers (default 0)");
  run->add_option("--tick-rate", options.tick_rate, "Ticks a second (default 60)")->check(CLI::Range(10, 1000));
  run->add_option("--record", options.record, "Write a replay of it")->type_name("FILE");
  add_speed_options(*run, options);

  CLI::App* replay = add("replay", "Show a recorded game", replay_command);
  replay->add_option("FILE", options.subject, "The replay")->required();
  replay->add_flag("--verify", options.verify, "Play it with no window, and name the first tick that differs");
  replay->add_flag("--to-save", options.to_save, "Put its starting save among your own")->excludes("--verify");
  add_speed_options(*replay, options);

  CLI::App* bench = add("bench", "Time crowds, tow lines, saves and a large universe", bench_command);
  bench->add_flag("--json", options.json, "Print the figures as JSON");
  bench->add_option("--ships", options.ships, "Time only battles, of these sizes")->check(CLI::Range(2, 100'000));
  bench->add_option("--scene", options.scenes, "Time only these")
      ->check(CLI::IsMember(bench_scenes()))
      ->excludes("--ships");
  bench->add_flag("--window", options.window, "Time the screens too, in a window");
  add_speed_options(*bench, options);

  std::vector<std::string> checked;
  CLI::App* check = add("check", "List every fault in the base game and these mods", check_command);
  check->add_option("MOD", checked, "A mod's folder or zip");
  check->add_flag("--json", options.json, "Print the faults as JSON too");

  CLI::App* ship = add("ship", "Print a ship's derived figures", ship_command);
  ship->add_option("ID", options.subject, "The name of its file, without .lua")->required();
  ship->add_flag("--json", options.json, "Print them as JSON");
  ship->add_option("--plot", options.plot, "Draw how it flies beside the ships of its class")->type_name("FILE.png");

  add("test", "Run a mod's scenarios, and play each of its missions", test_command)
      ->add_option("MOD", options.subject, "Its folder or zip")
      ->required();
  add("edit", "Drag a hull's mounts and shape, or a system's places, in the last mod given", edit_command)
      ->add_option("ID", options.edit, "The ship, object or system")
      ->required();
  add("pack", "Check and test a mod, and write it here as ID-VERSION.zip", pack_command)
      ->add_option("MOD", options.subject, "Its folder")
      ->required();
  add("new-mod", "Make a working mod to start from", new_mod_command)
      ->add_option("DIR", options.subject, "A new or empty folder")
      ->required();

  add("strings", "Print a gettext template of the game's texts, or of a mod's", strings_command)
      ->add_option("MOD", options.subject, "Its folder or zip");

  add("fields", "Print the fields of a kind of data file, as a Markdown table", fields_command)
      ->add_option("KIND", options.subject, "Its folder, such as ships")
      ->required();

  add("api", "Print the reference of the Lua API", api_command)
      ->add_flag("--luals", options.luals, "Print definitions for lua-language-server");

  // Only scripts/update-reference has a use for this, so the help leaves it out.
  add("silhouettes", "Trace the images afresh, and print dat/silhouettes.txt", silhouettes_command)->group("");

  try {
    // CLI11 takes a list in reverse.
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kSuccess : kBadUsage;
  }
  options.mods.insert(options.mods.begin(), before_command.mods.begin(), before_command.mods.end());
  options.mods.insert(options.mods.end(), checked.begin(), checked.end());
  options.mod_options.insert(options.mod_options.begin(), before_command.mod_options.begin(),
                             before_command.mod_options.end());
  if (!options.user_dir) options.user_dir = before_command.user_dir;
  if (!options.instruction_set.empty()) use_instruction_set(options.instruction_set);
  return handler(options);
}

}  // namespace
}  // namespace towline

int main(int argc, char** argv) {
  const std::vector<std::string> arguments = towline::start_process(argc, argv);
  towline::serve_tracing_if_asked(arguments);
  std::string message;
  towline::Options options;
  try {
    return towline::dispatch(arguments, options);
  } catch (const towline::Fault& fault) {
    message = to_string(fault.diagnostic());
  } catch (const std::exception& error) {
    message = "towline: error: " + towline::printable(error.what());
  }
  towline::log_line(message);
  std::fputs((message + "\n").c_str(), stderr);
  if (options.dialogs || towline::has_no_terminal()) towline::Window::show_error(message);
  return towline::kFailure;
}
