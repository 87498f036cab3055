#include "script/tools/api_reference.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "content/reading.hpp"
#include "core/strings.hpp"
#include "script/api/chart_api.hpp"
#include "script/api/data_api.hpp"
#include "script/api/field_api.hpp"
#include "script/api/memory_api.hpp"
#include "script/api/order_api.hpp"
#include "script/api/player_api.hpp"
#include "script/api/salvage_api.hpp"
#include "script/api/scene_api.hpp"
#include "script/api/ship_api.hpp"
#include "script/api/ship_changes.hpp"
#include "script/api/ship_staging.hpp"
#include "script/api/tether_api.hpp"
#include "script/api/world_api.hpp"
#include "script/career/company_api.hpp"
#include "script/career/journal_api.hpp"
#include "script/career/mission_api.hpp"
#include "script/host/panel_rows.hpp"
#include "script/host/scenario_api.hpp"
#include "script/tools/api_entries.hpp"
#include "script/tools/api_tables.hpp"

namespace towline {
namespace {

struct Chapter {
  std::string title;
  std::string owner;  ///< This is the module or variable as a script would write it.
  std::string lua_class;
  std::string audience;
  std::vector<Member> members;
  Callers callers = kAllCallers;
};

std::vector<Chapter> chapters() {
  return {{"world", "world", "world", "For every script.",
           concatenate_members(
               {world_members(), chart_members(), data_members(), world_scene_members(), world_memory_members()})},
          {"Ships", "ship", "Ship", "For every script. Wrecks, rocks and pods are ships too.",
           concatenate_members({ship_members()})},
          {"Orders and looking about", "ship", "Ship",
           "For every script. A ship carries out an order until it is given another, and stops if the order's target "
           "is gone.",
           concatenate_members({pilot_members()})},
          {"Changing a ship", "ship", "Ship",
           "For every script. These functions change a ship in ways that its pilot could not.",
           concatenate_members({ship_change_members()})},
          {"Staging and equipping a ship", "ship", "Ship", "For every script.",
           concatenate_members({ship_staging_members()})},
          {"Loads", "ship", "Ship", "For every script.", concatenate_members({load_members(), ship_memory_members()})},
          {"Tethers", "tether", "Tether", "For every script.", concatenate_members({tether_members()})},
          {"Wells and currents", "field", "ForceField",
           "For every script. `world.well`, `world.current`, `world.heat`, `world.fog` and `world.hard_place` return "
           "these.",
           concatenate_members({field_members()})},
          {"mission", "mission", "mission",
           "For a mission's handlers. Each function acts on the mission whose handler is running.",
           concatenate_members({mission_members(), mission_scene_members()}), kMissionCallers},
          {"player", "player", "player", "For missions, scenarios and panels.",
           concatenate_members({player_members(), salvage_views(), company_views(), journal_views()}),
           kMissionCallers | kScenarioCallers | kPanelCallers},
          {"Giving and taking", "player", "player", "For missions and scenarios.",
           concatenate_members({player_gifts()}), kMissionCallers | kScenarioCallers},
          {"Staging the player", "player", "player",
           "For missions. What a mission locks or forbids is [released](missions.md#staging) when it ends.",
           concatenate_members({player_scene_members()}), kMissionCallers},
          {"ui", "ui", "ui", "For [HUD panels and port tabs](interface.md).", concatenate_members({ui_members()}),
           kPanelCallers},
          {"The player's actions", "player", "player",
           "For scenarios. The actions send the same commands as the game's screens do.",
           concatenate_members(
               {player_actions(), salvage_actions(), company_actions(), journal_members(), scenario_player_members()}),
           kScenarioCallers},
          {"sim", "sim", "sim", "For scenarios.", concatenate_members({sim_members()}), kScenarioCallers},
          {"game", "game", "game", "For scenarios.", concatenate_members({game_members()}), kScenarioCallers}};
}

/// These are the methods of a vector. They have no bindings here, because the sandbox gives them to every script.
constexpr std::array kVectorMembers{
    Member{"length", nullptr, "fun(self: Vector): number", "The vector's length."},
    Member{"angle", nullptr, "fun(self: Vector): number", "The vector's direction, from -180 to 180, as a heading is."},
    Member{"unit", nullptr, "fun(self: Vector): Vector", "The vector at a length of 1. A zero vector stays zero."},
    Member{"dot", nullptr, "fun(self: Vector, other: Point): number", "The dot product."},
    Member{"rotated", nullptr, "fun(self: Vector, degrees: number): Vector", "The vector turned counter-clockwise."}};

constexpr const char* kVectorMaker = "Makes a vector from two numbers, or from any table that is a `Point`.";

/// Describes a global function that marks text.
struct TextFunction {
  std::string_view name;
  std::string_view parameters;
  std::string_view result;
  std::string_view meaning;
};

constexpr std::array kTextFunctions{
    TextFunction{"tr", "text: string, ...: Text|number", "Text",
                 "A message whose gaps, `{}` or `{2}`, take the arguments. A string argument is translated too."},
    TextFunction{"trn", "one: string, many: string, count: integer, ...: Text|number", "Text",
                 "A message whose form depends on `count`, which is not itself an argument."},
    TextFunction{"trc", "context: string, text: string, ...: Text|number", "Text",
                 "A message whose English alone is ambiguous."},
    TextFunction{"tr_inline", "name: string", "Text", "A name inside a sentence, which English puts in lower case."},
    TextFunction{"tr_noop", "text: string", "string", "Puts a constant in the template, and returns it as it is."},
    TextFunction{"verbatim", "text: string, ...: Text|number", "Text",
                 "Words that are never translated, such as a pilot's name. Any arguments are translated."}};

/// Returns the offsets of the commas directly inside the bracket that `text` starts with, and then of its closing
/// bracket.
std::vector<std::size_t> separators(std::string_view text) {
  std::vector<std::size_t> found;
  int depth = 0;
  for (std::size_t i = 0; i == 0 || depth > 0; ++i) {
    depth += (std::string_view("({<").find(text[i]) != std::string_view::npos ? 1 : 0) -
             (std::string_view(")}>").find(text[i]) != std::string_view::npos ? 1 : 0);
    if (depth == 0 || (depth == 1 && text[i] == ',')) found.push_back(i);
  }
  return found;
}

std::string cell(std::string_view type) {
  std::string text;
  for (const char letter : type) text += letter == '|' ? std::string("\\|") : std::string(1, letter);
  return type.empty() ? "" : "`" + text + "`";
}

std::string row_for(const std::string& owner, const Member& member) {
  if (member.meaning.empty()) throw Fault(fmt::format("{}.{} has no description", owner, member.name));
  std::string call = fmt::format("{}.{}", owner, member.name);
  std::string_view gives = member.type;
  if (!member.is_property()) {
    gives.remove_prefix(3);
    std::vector<std::string> arguments;
    std::size_t from = 1;
    for (const std::size_t end : separators(gives)) {
      arguments.emplace_back(gives.substr(from, end - from));
      from = end + 2;
    }
    gives.remove_prefix(std::min(from + 1, gives.size()));
    if (arguments[0].starts_with("self")) {
      arguments.erase(arguments.begin());
      call[owner.size()] = ':';
    }
    call += "(" + join(arguments, ", ") + ")";
  }
  return fmt::format("| {} | {} | {} |\n", cell(call), gives == "boolean, string?" ? "verdict" : cell(gives),
                     member.meaning);
}

/// Collects fields into classes for lua-language-server. A row such as "slots[].kind" belongs to a class of its own,
/// which its parent refers to.
class Classes {
 public:
  void add(const std::string& name, const std::vector<FieldDoc>& rows) {
    for (const FieldDoc& row : rows) {
      if (row.lua_type.empty()) {
        meanings_[name + "." + row.name] = row.meaning;
      } else {
        add_field(name + "." + row.name, row.lua_type, row.meaning);
      }
    }
  }

  /// Every field is optional, since a patch may give any few, and may be false to remove it.
  [[nodiscard]] std::string text() const {
    std::string out;
    for (const auto& [name, fields] : fields_) out += fmt::format("---@class {}\n{}\n", class_for(name), fields);
    return out;
  }

 private:
  static std::string class_for(std::string path) {
    std::erase_if(path, [](char letter) { return letter == '[' || letter == ']'; });
    return path;
  }

  void add_field(const std::string& path, const std::string& type, const std::string& meaning) {
    const std::size_t dot = path.rfind('.');
    const std::string parent = path.substr(0, dot);
    const bool is_new = !fields_.contains(parent);
    // Different kinds of outfit have fields with the same name, and only the first is listed.
    if (!paths_.insert(path).second) return;
    const bool is_function = type.starts_with("fun(");
    fields_[parent] +=
        fmt::format("---@field {}? {} {}\n", path.substr(dot + 1), is_function ? "(" + type + ")" : type + "|false",
                    meaning.empty() ? "" : "# " + meaning);
    if (!is_new || parent.find('.') == std::string::npos) return;
    if (parent.ends_with("[]")) {
      const std::string list = parent.substr(0, parent.size() - 2);
      add_field(list, class_for(parent) + "[]", meanings_[list]);
    } else if (parent.ends_with(".ID")) {
      const std::string named = parent.substr(0, parent.size() - 3);
      add_field(named, fmt::format("table<string, {}|false>", class_for(parent)), meanings_[named]);
    } else {
      add_field(parent, class_for(parent), "A table of related fields.");
    }
  }

  std::map<std::string, std::string> fields_;
  std::map<std::string, std::string> meanings_;
  std::set<std::string> paths_;
};

/// Returns the name of the class for a folder's files: "ships" gives "ShipFile".
std::string file_class(const std::string& folder) {
  std::string name = folder == "rules" ? folder : singular(folder);
  name[0] = static_cast<char>(name[0] - 'a' + 'A');
  return name + "File";
}

}  // namespace

std::string api_reference() {
  std::string out;
  for (const Chapter& chapter : chapters()) {
    out += fmt::format("\n## {}\n\n{}\n\n| Name | Gives | Meaning |\n|---|---|---|\n", chapter.title, chapter.audience);
    for (const Member& member : chapter.members) out += row_for(chapter.owner, member);
  }
  out += fmt::format(
      "\n## Vectors\n\nFor every script and data file. Positions and velocities are vectors, and stay so in `m` and in "
      "memories. A vector can be added to or taken from a `Point`, and multiplied or divided by a number.\n\n"
      "| Name | Gives | Meaning |\n|---|---|---|\n| `vec(x, y)` | `Vector` | {} |\n",
      kVectorMaker);
  for (const Member& member : kVectorMembers) out += row_for("v", member);
  out +=
      "\n## Text\n\nFor every script and data file. A `Text` is a string, or the plain table that one of these "
      "returns. "
      "See [Translating](translating.md#in-scripts).\n\n| Name | Gives | Meaning |\n|---|---|---|\n";
  for (const auto& [name, parameters, result, meaning] : kTextFunctions)
    out += fmt::format("| {} | {} | {} |\n", cell(fmt::format("{}({})", name, parameters)), cell(result), meaning);
  out += "\n## Tables that are taken\n";
  for (const ApiTable& table : option_tables())
    out += fmt::format("\n### {}\n\n{}\n\n{}", table.name, table.meaning, field_table(table.rows));
  out += "\n## Tables that are given\n";
  for (const ApiTable& table : result_tables()) {
    out += fmt::format("\n### {}\n\n{}\n\n| Field | Type | Meaning |\n|---|---|---|\n", table.name, table.meaning);
    for (const FieldDoc& row : table.rows)
      out += fmt::format("| `{}` | {} | {} |\n", row.name, cell(row.lua_type), row.meaning);
  }
  return out;
}

std::string api_definitions() {
  std::string out = fmt::format(
      "---@meta\n-- Towline's Lua API and data files, for lua-language-server. `towline api --luals` writes this.\n\n"
      "---@alias Point Vector|Landmark|{{ x: number, y: number }}|number[]\n---@alias Assist \"{}\"\n\n"
      "---Saved with the game, and shared by every mission.\n---@type table<string, any>\ncampaign = {{}}\n\n",
      join(std::vector<std::string>{kAssistNames.begin(), kAssistNames.end()}, "\"|\""));
  out += "---@class TextTable\n---@field translate boolean\n\n---@alias Text string|TextTable\n\n";
  for (const auto& [name, parameters, result, meaning] : kTextFunctions)
    out += fmt::format("---{}\n---@type fun({}): {}\n{} = nil\n\n", meaning, parameters, result, name);
  std::map<std::string, std::string> classes;
  const auto add_field = [&](const std::string& name, std::string_view field, std::string_view type,
                             std::string_view meaning) {
    classes[name] += fmt::format("---{}\n---@field {} {}\n", meaning, field, type);
  };
  // An editor has one type for a global in a whole mod, so `player` has only what a mission may use.
  for (const auto& [lua_class, member, callers] : api_entries()) {
    const bool is_action = lua_class == "player" && callers == kScenarioCallers;
    add_field(is_action ? "ScenarioPlayer: player" : lua_class, member.name, member.type, member.meaning);
  }
  for (const ApiTable& table : result_tables()) {
    for (const FieldDoc& row : table.rows)
      add_field(table.name == "Landmark" ? "Landmark: Vector" : table.name, row.name, row.lua_type, row.meaning);
  }
  for (const Member& member : kVectorMembers) add_field("Vector", member.name, member.type, member.meaning);
  for (const char* overload : {"add(Point)", "sub(Point)", "mul(number)", "div(number)", "unm"})
    classes["Vector"] += fmt::format("---@operator {}: Vector\n", overload);
  out += fmt::format("---{}\n---@type fun(x: number|Point, y?: number): Vector\nvec = nil\n\n", kVectorMaker);
  out +=
      "---In a patch or a variant, adds these items to a list.\n---@type fun(items: any[]): any\nappend = nil\n\n"
      "---In a patch or a variant, takes these items out of a list.\n---@type fun(items: any[]): any\nwithout = nil\n\n"
      "---The mod that the running file belongs to.\n"
      "---@type { id: string, version: string, options: table<string, any> }\nmod = nil\n\n";
  for (const auto& [name, fields] : classes)
    out += fmt::format("---@class {}\n{}{}\n", name, fields, lower_case(name) == name ? name + " = {}\n" : "");

  Classes tables;
  for (const ApiTable& table : option_tables()) tables.add(table.name, table.rows);
  tables.add("PortFile", document_kind("ports"));
  for (const std::string& folder : data_folders()) {
    tables.add(file_class(folder),
               {{.name = "based_on",
                 .meaning = "The id of the definition to start from. Giving the file's own id makes the file a patch.",
                 .lua_type = "string"},
                {.name = "replaces",
                 .meaning = "Says that the file is meant to replace an earlier mod's definition with the same id.",
                 .lua_type = "boolean"}});
    std::vector<FieldDoc> rows = document_kind(folder);
    // A stage's point may be a key in `m`, and its port may be any.
    for (FieldDoc& row : rows) {
      if (row.name == "stages[].pos") row.lua_type += "|string";
      if (row.name == "stages[].land" || row.name == "stages[].deliver" || row.name == "stages[].to")
        row.lua_type += "|true";
    }
    tables.add(file_class(folder), rows);
  }
  return out + tables.text();
}

std::string describe_callers(Callers callers) {
  std::vector<std::string> kinds;
  for (const auto& [bit, name] :
       {std::pair(kMissionCallers, "missions"), {kScenarioCallers, "scenarios"}, {kPanelCallers, "panels"}}) {
    if ((callers & bit) != 0) kinds.emplace_back(name);
  }
  if (kinds.size() < 2) return join(kinds, "");
  const std::string last = kinds.back();
  kinds.pop_back();
  return join(kinds, ", ") + " and " + last;
}

const std::vector<ApiEntry>& api_entries() {
  static const std::vector<ApiEntry> all = [] {
    std::vector<ApiEntry> entries;
    for (const Chapter& chapter : chapters()) {
      for (const Member& member : chapter.members) entries.push_back({chapter.lua_class, member, chapter.callers});
    }
    return entries;
  }();
  return all;
}

Signature parse_signature(std::string_view type) {
  type.remove_prefix(std::string_view("fun").size());
  Signature signature;
  std::size_t from = 1;
  for (const std::size_t end : separators(type)) {
    const std::string_view parameter = type.substr(from, end - from);
    if (const std::size_t colon = parameter.find(": "); colon != std::string_view::npos) {
      const bool is_optional = parameter[colon - 1] == '?';
      signature.parameters.push_back(
          {parameter.substr(0, colon - (is_optional ? 1 : 0)), parameter.substr(colon + 2), is_optional});
    }
    from = end + 2;
  }
  signature.result = type.substr(std::min(from + 1, type.size()));
  return signature;
}

std::vector<std::string> api_names(std::string_view owner) {
  static const std::vector<Chapter> all = chapters();
  std::vector<std::string> names;
  for (const Chapter& chapter : all) {
    for (const Member& member : chapter.owner == owner ? std::span(chapter.members) : std::span<const Member>{})
      names.emplace_back(member.name);
  }
  return names;
}

}  // namespace towline
