#include "script/tools/code_check.hpp"

#include <fmt/format.h>

#include <set>

#include "core/strings.hpp"
#include "script/load/loader.hpp"
#include "script/tools/api_reference.hpp"
#include "script/tools/call_check.hpp"
#include "script/vm/source_text.hpp"
#include "script/vm/tokens.hpp"

namespace towline {
namespace {

/// Says that the string after certain tokens is the id of a kind of definition.
struct Rule {
  std::string_view before;  ///< These tokens, run together, come before the id.
  std::string_view kind;
};

constexpr std::array kCallsWithIds{Rule{"world.spawn(", "hulls"},
                                   Rule{"world.port(", "ports"},
                                   Rule{"world.quote(", "ports"},
                                   Rule{"world.chart(", "systems"},
                                   Rule{"world.jumps(", "systems"},
                                   Rule{"world.change(", "systems"},
                                   Rule{"world.standing(", "factions"},
                                   Rule{"world.add_standing(", "factions"},
                                   Rule{"world.sound(", "sounds"},
                                   Rule{"world.music(", "sounds"},
                                   Rule{"world.change_faction(", "factions"},
                                   Rule{"world.illegal(", "factions"},
                                   Rule{"player.give_outfit(", "outfits"},
                                   Rule{"player.take_outfit(", "outfits"},
                                   Rule{"player.has_outfit(", "outfits"},
                                   Rule{"mission.start(", "missions"},
                                   Rule{"mission.go(", "stages"},
                                   Rule{"player.give_ship(", "ships"},
                                   Rule{":set_ai(", "ai"},
                                   Rule{":set_faction(", "factions"},
                                   Rule{"e.port==", "ports"},
                                   Rule{"e.port~=", "ports"},
                                   Rule{"player.port==", "ports"},
                                   Rule{"player.port~=", "ports"},
                                   Rule{"e.system==", "systems"},
                                   Rule{"e.system~=", "systems"},
                                   Rule{"world.system==", "systems"},
                                   Rule{"world.system~=", "systems"},
                                   Rule{"e.commodity==", "commodities"}};

/// These rules apply directly inside the tables given to `world.spawn` and `world.fleet`.
constexpr std::array kOptions{Rule{"faction=", "factions"}, Rule{"ai=", "ai"},          Rule{"system=", "systems"},
                              Rule{"ship=", "ships"},       Rule{"object=", "objects"}, Rule{"based_on=", "hulls"}};

/// Searches one file's tokens for ids and API names that do not exist.
class Checker {
 public:
  Checker(const Catalog& catalog, const std::string& file, std::string_view text,
          const std::set<std::string_view>& keys, Diagnostics& faults)
      : catalog_(catalog), file_(file), tokens_(tokenise(text)), keys_(keys), faults_(faults) {
    for (const auto& [id, table] : catalog.def_table<MissionDef>().tables) {
      const Value* stages = table.find("stages");
      if (stages != nullptr && stages->origin.file == file) mission_ = catalog.find<MissionDef>(id);
    }
  }

  void run() {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (tokens_[i].kind == Token::Kind::kWord) check_word(i);
      if (tokens_[i].is("(") && (follows(i, "world.spawn") || follows(i, "world.fleet"))) check_options(i);
      if (!is_whole_text(i)) continue;
      for (const Rule& rule : kCallsWithIds) {
        if (follows(i, rule.before)) check_id(tokens_[i], rule.kind);
      }
      if (mission_ && i >= 2 && tokens_[i - 1].is(",") && follows(i - 2, "mission.timer(") &&
          !mission_->handles(&Handlers::timers, tokens_[i].text))
        report(tokens_[i], fmt::format("there is no handler '{}' in 'timers'", tokens_[i].text));
    }
  }

 private:
  [[nodiscard]] bool is(std::size_t i, std::string_view text) const {
    return i < tokens_.size() && tokens_[i].is(text);
  }

  [[nodiscard]] bool follows(std::size_t i, std::string_view before) const {
    const bool is_method = before.starts_with(':');
    while (!before.empty()) {
      if (i-- == 0) return false;
      if (tokens_[i].kind == Token::Kind::kString || !before.ends_with(tokens_[i].text)) return false;
      before.remove_suffix(tokens_[i].text.size());
    }
    return is_method || !is(i - 1, ".");
  }

  /// Returns whether token `i` is a complete string, rather than the first part of a concatenation.
  [[nodiscard]] bool is_whole_text(std::size_t i) const {
    return tokens_[i].kind == Token::Kind::kString && !tokens_[i].text.empty() && !is(i + 1, ".");
  }

  void report(const Token& token, std::string problem) {
    if (!problem.empty()) faults_.error({file_, token.line}, std::move(problem));
  }

  void check_id(const Token& id, std::string_view kind) {
    if (kind == "stages") return report(id, mission_ ? mission_->unknown_stage(id.text) : "");
    if (kind == "hulls") kind = catalog_.find<ObjectDef>(id.text) ? "objects" : "ships";
    // A port may be one that some script's `world.change` makes.
    if (kind != "ports" || !keys_.contains(id.text)) report(id, unknown_name(catalog_, kind, id.text));
  }

  void check_options(std::size_t open) {
    std::string_view list;
    int depth = 1;
    for (std::size_t i = open + 1; i < tokens_.size() && depth > 0; depth += nesting_change(tokens_[i++])) {
      if (depth == 2 && tokens_[i].is("{"))
        list = follows(i, "outfits=") ? "outfits" : follows(i, "cargo=") ? "commodities" : "";
      const bool listed = depth == 3 && (is(i - 1, "{") || is(i - 1, ","));
      if (listed && list == "commodities" && is(i + 1, "=")) check_id(tokens_[i], list);
      if (!is_whole_text(i)) continue;
      if (listed && list == "outfits") check_id(tokens_[i], list);
      for (const Rule& rule : kOptions) {
        if (depth == 2 && follows(i, rule.before)) check_id(tokens_[i], rule.kind);
      }
    }
  }

  /// Returns whether the file declares this name itself, which is assumed if the name appears anywhere without a dot
  /// beside it.
  [[nodiscard]] bool is_declared(std::string_view name) const {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (tokens_[i].is(name) && !is(i + 1, ".") && !is(i - 1, ".")) return true;
    }
    return false;
  }

  [[nodiscard]] bool has_module(std::string_view name) const {
    const std::string& path = catalog_.scripts.at(file_).path;
    if (name == "world" || path.starts_with(MissionDef::kFolder)) return true;
    const bool sees_player = path.starts_with("hud/") || path.starts_with("tabs/") ||
                             std::ranges::any_of(tokens_, [](const Token& token) { return token.is("sold_if"); });
    return sees_player && name != "mission";
  }

  void check_word(std::size_t i) {
    const Token& word = tokens_[i];
    check_member(i);
    if (follows(i, "ship:") && std::ranges::count(api_names("ship"), word.text) == 0)
      report(word, fmt::format("a ship has no '{}'{}", word.text, suggestion(word.text, api_names("ship"))));
    const bool is_module = is(i + 1, ".") && !is(i + 2, ".") && !is(i - 1, ".") && word.text.size() > 3;
    if (!is_module || !catalog_.scripts.contains(file_) || !checked_names_.insert(word.text).second) return;
    const std::vector<std::string> modules{"world", "player", "mission", "campaign"};
    if (std::ranges::count(modules, word.text) == 0) {
      const std::string hint = suggestion(word.text, modules);
      if (!hint.empty() && !is_declared(word.text)) report(word, fmt::format("unknown name '{}'{}", word.text, hint));
    } else if (!has_module(word.text) && !is_declared(word.text)) {
      report(word, fmt::format("'{}' can be used only by missions and scenarios", word.text));
    }
  }

  void check_member(std::size_t i) {
    for (const char* module : {"world", "player", "mission"}) {
      // In a library, `mission` may well be a local.
      if (!follows(i, std::string(module) + ".") || (!mission_ && std::string_view(module) == "mission")) continue;
      const std::vector<std::string> names = api_names(module);
      if (std::ranges::count(names, tokens_[i].text) == 0)
        report(tokens_[i],
               fmt::format("'{}' has no '{}'{}", module, tokens_[i].text, suggestion(tokens_[i].text, names)));
    }
  }

  const Catalog& catalog_;
  const std::string& file_;
  std::vector<Token> tokens_;
  const std::set<std::string_view>& keys_;
  Diagnostics& faults_;
  std::shared_ptr<const MissionDef> mission_;
  std::set<std::string_view> checked_names_;
};

/// Returns the scripts and libraries in `texts`, and the mods' tests. `towline test` reports one that it cannot read.
std::map<std::string, ScriptSource> sources_of(const GameData& data, const std::map<std::string, std::string>& texts) {
  std::map<std::string, ScriptSource> sources;
  for (const auto& [file, script] : data.catalog.scripts) sources[file] = {script.path, script.text};
  for (const Mod& mod : data.mods->all) {
    for (const std::string& path : mod.list("lib")) {
      if (const auto text = texts.find(mod.name_of(path)); text != texts.end())
        sources[text->first] = {path, text->second};
    }
    for (const std::string& path : mod.list("tests")) {
      try {
        if (path.ends_with(".lua"))
          sources[mod.name_of(path)] = {path, decode_source(mod.read(path), mod.name_of(path))};
      } catch (const Fault&) {
        continue;
      }
    }
  }
  return sources;
}

/// Adds the warnings of `check_calls`, except on a line that already has an error, where they would mostly repeat it.
void add_call_warnings(const std::map<std::string, ScriptSource>& sources, Diagnostics& faults) {
  std::set<std::pair<std::string, int>> with_errors;
  for (const Diagnostic& fault : faults.sorted()) {
    if (fault.severity == Severity::kError) with_errors.emplace(fault.origin.file, fault.origin.line);
  }
  Diagnostics warnings;
  check_calls(sources, warnings);
  for (const Diagnostic& warning : warnings.sorted()) {
    if (!with_errors.contains({warning.origin.file, warning.origin.line})) faults.add(warning);
  }
}

}  // namespace

void check_code(const GameData& data, Diagnostics& faults) {
  std::map<std::string, std::string> texts;
  for (const auto& [file, script] : data.catalog.scripts) texts[file] = script.text;
  for (const Mod& mod : data.mods->all) {
    for (const std::string& path : mod.list("lib")) {
      try {
        if (path.ends_with(".lua")) texts[mod.name_of(path)] = decode_source(mod.read(path), mod.name_of(path));
      } catch (const Fault& fault) {
        faults.add(fault.diagnostic());
      }
    }
  }
  std::set<std::string_view> keys;
  for (const auto& [file, text] : texts) {
    const std::vector<Token> tokens = tokenise(text);
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
      if (tokens[i + 1].is("=") && tokens[i + 2].is("{")) keys.insert(tokens[i].text);
    }
  }
  // A total conversion uses few of the base game's scripts, and the rest name what it has left out.
  const bool is_standalone = std::ranges::any_of(data.mods->all, &Mod::standalone);
  for (const auto& [file, text] : texts) {
    if (!is_standalone || data.mods->owner(file) != data.mods->all.data())
      Checker(data.catalog, file, text, keys, faults).run();
  }
  add_call_warnings(sources_of(data, texts), faults);
}

}  // namespace towline
