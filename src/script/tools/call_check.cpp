#include "script/tools/call_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "script/tools/api_entries.hpp"
#include "script/tools/api_reference.hpp"
#include "script/tools/api_tables.hpp"
#include "script/vm/tokens.hpp"

namespace towline {
namespace {

using NameSet = std::set<std::string_view>;

/// A string or a vector has these methods, so a call of one need not be a ship's.
constexpr std::array kOtherMethods{"angle",    "dot",    "length",  "rotated", "unit",   "byte",  "find",
                                   "format",   "gmatch", "gsub",    "len",     "lower",  "match", "pack",
                                   "packsize", "rep",    "reverse", "sub",     "unpack", "upper"};

const ApiEntry* find_entry(std::string_view lua_class, std::string_view name) {
  const std::vector<ApiEntry>& all = api_entries();
  const auto found = std::ranges::find_if(
      all, [&](const ApiEntry& entry) { return entry.member.name == name && entry.lua_class == lua_class; });
  return found != all.end() ? &*found : nullptr;
}

bool is_handle_class(std::string_view type) { return type == "Ship" || type == "Tether" || type == "ForceField"; }

bool is_api_module(std::string_view name) {
  return !is_handle_class(name) && std::ranges::count(api_entries(), name, &ApiEntry::lua_class) > 0;
}

/// Returns the type of a field of the table that a handler gets, or nothing if there is no such field.
std::string_view event_field_type(std::string_view name) {
  static const std::vector<ApiTable> tables = result_tables();
  const std::vector<FieldDoc>& rows = std::ranges::find(tables, "Event", &ApiTable::name)->rows;
  const auto found = std::ranges::find(rows, name, &FieldDoc::name);
  return found != rows.end() ? std::string_view(found->lua_type) : "";
}

/// Returns whether an argument that is written out could be of a type. A type that is not known here accepts anything.
bool literal_fits(const Token& literal, std::string_view type) {
  const bool is_string = literal.kind == Token::Kind::kString;
  if (is_handle_class(type)) return false;
  if (type == "Point" || type == "Ship|Point") return literal.is("{");
  // Lua converts between numbers and strings.
  if (type == "number" || type == "integer")
    return literal.is_number() || (is_string && literal.text.find_first_of("0123456789") != std::string_view::npos);
  if (type == "string") return is_string || literal.is_number();
  if (type.starts_with("table")) return literal.is("{");
  if (type.starts_with('"'))
    return is_string && type.find(fmt::format("\"{}\"", literal.text)) != std::string_view::npos;
  return true;
}

/// Adds the names that a file gives to its own fields and methods, which calls anywhere may then use.
void collect_own_members(const TokenList& tokens, NameSet& names) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is_name() && tokens[i + 1].is("=")) names.insert(tokens[i].text);
    if (tokens[i].kind == Token::Kind::kString && tokens[i + 1].is("]") && tokens[i + 2].is("="))
      names.insert(tokens[i].text);
    if (!tokens[i].is("function")) continue;
    for (std::size_t at = i + 2; tokens[at].is(".") || tokens[at].is(":"); at += 2) names.insert(tokens[at + 1].text);
  }
}

/// Follows the expressions of one file that start from a module, from `ship` or from a handler's `e`.
class CallChecker {
 public:
  CallChecker(const std::string& file, const TokenList& tokens, Callers callers, const NameSet& own_members,
              Diagnostics& faults)
      : file_(file), tokens_(tokens), callers_(callers), own_members_(own_members), faults_(faults) {
    for (std::size_t i = 0; i < tokens_.size(); ++i) note_locals(i);
  }

  void run() {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      note_phase(i);
      if (!tokens_[i].is_name()) continue;
      const bool is_call = starts_arguments(i + 1);
      if (tokens_[i - 1].is(":") && !tokens_[i - 2].is(":")) {
        if (is_call && !followed_.contains(i)) check_method_exists(tokens_[i]);
      } else if (!tokens_[i - 1].is(".") && !tokens_[i - 1].is("function")) {
        follow(i + 1, type_of_name(tokens_[i].text));
      }
    }
  }

 private:
  void warn(const Token& token, std::string problem) { faults_.warning({file_, token.line}, std::move(problem)); }

  [[nodiscard]] bool starts_arguments(std::size_t at) const {
    return tokens_[at].is("(") || tokens_[at].is("{") || tokens_[at].kind == Token::Kind::kString;
  }

  /// A variable called `ship` is usually a ship, but may be a plain table, such as a definition being put together.
  [[nodiscard]] bool is_bare_ship(std::size_t at) const { return tokens_[at].is("ship") && !tokens_[at - 1].is("."); }

  /// Notes the names that token `at` declares. A name that is declared anywhere in a file is its own throughout.
  void note_locals(std::size_t at) {
    const bool is_function = tokens_[at].is("function");
    if (!is_function && !tokens_[at].is("local") && !tokens_[at].is("for")) return;
    // `local player = player` only gives the module a type for an editor.
    if (tokens_[at + 2].is("=") && tokens_[at + 3].text == tokens_[at + 1].text && !tokens_[at + 4].is(".")) return;
    if (is_function) {
      for (++at; tokens_[at].is_name() || tokens_[at].is(".") || tokens_[at].is(":");) ++at;
    }
    for (++at; tokens_[at].is_name(); at += 2) {
      (is_function ? parameters_ : locals_).insert(tokens_[at].text);
      if (!tokens_[at + 1].is(",")) break;
    }
  }

  /// Keeps track of whether token `at` is inside a mission's `setup` or `when`.
  void note_phase(std::size_t at) {
    if (at > phase_end_) phase_ = MissionPhase::kBegun;
    const bool is_early = tokens_[at].is("setup") || tokens_[at].is("when");
    const bool is_field = tokens_[at - 1].is("{") || tokens_[at - 1].is(",");
    if (!is_early || !is_field || !tokens_[at + 1].is("=") || !tokens_[at + 2].is("function")) return;
    // A choice's `when` takes `m`, and an offer's takes nothing.
    if (tokens_[at].is("when") && tokens_[at + 4].is_name()) return;
    phase_ = tokens_[at].is("setup") ? MissionPhase::kSetup : MissionPhase::kWhen;
    phase_end_ = tokens_.partner(at + 2);
  }

  [[nodiscard]] std::string_view type_of_name(std::string_view name) const {
    if (name == "ship") return "Ship";
    if (locals_.contains(name)) return "";
    if (name == "e" || name == "event") return "Event";
    return !parameters_.contains(name) && is_api_module(name) ? name : "";
  }

  void check_method_exists(const Token& name) {
    if (find_entry("Ship", name.text) != nullptr || find_entry("Tether", name.text) != nullptr ||
        find_entry("ForceField", name.text) != nullptr) {
      const ApiEntry* entry = find_entry("Ship", name.text);
      if (entry != nullptr && entry->member.is_property() && !own_members_.contains(name.text))
        warn(name, fmt::format("'{}' is a field, and cannot be called", name.text));
    } else if (!own_members_.contains(name.text) && std::ranges::count(kOtherMethods, name.text) == 0) {
      warn(name, fmt::format("no ship, tether or string has a method '{}'{}", name.text,
                             suggestion(name.text, api_names("ship"))));
    }
  }

  /// Checks each field and call from token `at` on, for as long as the type of what they apply to is known.
  void follow(std::size_t at, std::string_view type) {
    while (!type.empty()) {
      if (type.ends_with('?')) type.remove_suffix(1);
      if (type.ends_with("[]") && tokens_[at].is("[")) {
        type.remove_suffix(2);
        at = tokens_.partner(at) + 1;
        continue;
      }
      if ((!tokens_[at].is(".") && !tokens_[at].is(":")) || !tokens_[at + 1].is_name()) return;
      const std::size_t name = at + 1;
      at += 2;
      if (type == "Event") {
        type = event_field_type(tokens_[name].text);
        continue;
      }
      if (!is_handle_class(type) && !is_api_module(type)) return;
      followed_.insert(name);
      const ApiEntry* entry = find_entry(type, tokens_[name].text);
      if (entry == nullptr) return report_unknown(name, type);
      if (const std::string problem = misuse_of(*entry, name); !problem.empty()) return warn(tokens_[name], problem);
      type = entry->member.type;
      if (entry->member.is_property()) continue;
      if (!starts_arguments(at)) return;
      const Signature signature = parse_signature(type);
      check_arguments(name, signature);
      type = signature.result;
      at = tokens_.partner(at) + 1;
    }
  }

  void report_unknown(std::size_t at, std::string_view type) {
    const Token& name = tokens_[at];
    if (!is_handle_class(type)) {
      warn(name, fmt::format("'{}' has no '{}'{}", type, name.text, suggestion(name.text, api_names(type))));
    } else if (!is_bare_ship(at - 2) || !own_members_.contains(name.text)) {
      const std::string owner = lower_case(std::string(type));
      warn(name, fmt::format("a {} has no '{}'{}", owner, name.text, suggestion(name.text, api_names(owner))));
    }
  }

  /// Returns why the member that token `at` names cannot be used as it is written, or nothing if it can.
  [[nodiscard]] std::string misuse_of(const ApiEntry& entry, std::size_t at) const {
    const Member& member = entry.member;
    const bool on_handle = is_handle_class(entry.lua_class);
    const std::string name = on_handle ? std::string(member.name) : fmt::format("{}.{}", entry.lua_class, member.name);
    if ((entry.callers & callers_) == 0)
      return fmt::format("'{}' can be used only by {}", name, describe_callers(entry.callers));
    if (phase_ < member.earliest) {
      return fmt::format("'{}' cannot be used in '{}', which runs before the mission has begun", name,
                         phase_ == MissionPhase::kSetup ? "setup" : "when");
    }
    if (tokens_[at + 1].is("=") && !(is_bare_ship(at - 2) && locals_.contains("ship")))
      return fmt::format("'{}' can only be read", name);
    if (!starts_arguments(at + 1)) return "";
    if (member.is_property()) return fmt::format("'{}' is a field, and cannot be called", name);
    return !on_handle && tokens_[at - 1].is(":") ? fmt::format("'{}' must be called with a dot, and not a colon", name)
                                                 : "";
  }

  /// Returns the first token of each argument, and the token after its last.
  [[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>> arguments_at(std::size_t open) const {
    const std::size_t close = tokens_.partner(open);
    if (!tokens_[open].is("(")) return {{open, close + 1}};
    std::vector<std::pair<std::size_t, std::size_t>> arguments;
    for (std::size_t first = open + 1, at = first; at <= close; at = std::max(at, tokens_.partner(at)) + 1) {
      if (at != close && !tokens_[at].is(",")) continue;
      if (at > first) arguments.emplace_back(first, at);
      first = at + 1;
    }
    return arguments;
  }

  void check_arguments(std::size_t at, const Signature& signature) {
    const Token& name = tokens_[at];
    const bool is_method = !signature.parameters.empty() && signature.parameters[0].name == "self";
    const std::size_t first = is_method && tokens_[at - 1].is(":") ? 1 : 0;
    const auto arguments = arguments_at(at + 1);
    // A call or `...` at the end may give any number of values.
    const bool is_open_ended = !arguments.empty() && (tokens_[arguments.back().second - 1].is(")") ||
                                                      tokens_[arguments.back().second - 1].is("..."));
    for (std::size_t i = first; i < signature.parameters.size(); ++i) {
      const Parameter& parameter = signature.parameters[i];
      const bool is_given = i - first < arguments.size();
      if (!is_given && (parameter.is_optional || is_open_ended)) return;
      if (is_given && !is_wrong_literal(arguments[i - first], parameter.type)) continue;
      if (is_method && first == 0)
        return warn(name, fmt::format("'{}' must be called with a colon, and not a dot", name.text));
      return warn(name, is_given ? fmt::format("the argument '{}' of '{}' must be of the type {}", parameter.name,
                                               name.text, parameter.type)
                                 : fmt::format("'{}' needs the argument '{}'", name.text, parameter.name));
    }
  }

  [[nodiscard]] bool is_wrong_literal(std::pair<std::size_t, std::size_t> argument, std::string_view type) const {
    const Token& token = tokens_[argument.first];
    const bool is_literal =
        token.kind == Token::Kind::kString || token.is_number() || token.is("{") || token.is("true");
    return is_literal && tokens_.partner(argument.first) + 1 == argument.second && !literal_fits(token, type);
  }

  const std::string& file_;
  const TokenList& tokens_;
  Callers callers_;
  const NameSet& own_members_;
  Diagnostics& faults_;
  NameSet locals_;
  NameSet parameters_;
  std::set<std::size_t> followed_;  ///< These tokens name members that `follow` has checked.
  MissionPhase phase_ = MissionPhase::kBegun;
  std::size_t phase_end_ = 0;
};

struct CheckedFile {
  std::string name;
  std::string path;
  TokenList tokens;
  Callers callers = 0;
};

std::vector<std::string> required_paths(const TokenList& tokens) {
  std::vector<std::string> paths;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& name = tokens[tokens[i + 1].is("(") ? i + 2 : i + 1];
    if (!tokens[i].is("require") || name.kind != Token::Kind::kString) continue;
    std::string path(name.text);
    std::ranges::replace(path, '.', '/');
    paths.push_back("lib/" + path + ".lua");
  }
  return paths;
}

/// `sold_if` runs as a mission's script does.
bool has_shop_condition(const TokenList& tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is("sold_if")) return true;
  }
  return false;
}

/// A library runs as whatever requires it. One that nothing is seen to require may be for anything.
void assign_callers(std::vector<CheckedFile>& files) {
  std::multimap<std::string, CheckedFile*> by_path;
  std::set<std::string> required;
  for (CheckedFile& file : files) {
    by_path.emplace(file.path, &file);
    for (const std::string& path : required_paths(file.tokens)) required.insert(path);
  }
  std::vector<const CheckedFile*> changed;
  for (CheckedFile& file : files) {
    file.callers = kOtherScripts;
    if (file.path.starts_with(MissionDef::kFolder)) file.callers = kMissionCallers;
    if (file.path.starts_with("hud/") || file.path.starts_with("tabs/")) file.callers = kPanelCallers;
    if (file.callers == kOtherScripts && has_shop_condition(file.tokens)) file.callers |= kMissionCallers;
    if (file.path.starts_with("tests/")) file.callers = kScenarioCallers;
    if (file.path.starts_with("lib/")) file.callers = required.contains(file.path) ? 0 : kAllCallers;
    changed.push_back(&file);
  }
  while (!changed.empty()) {
    const CheckedFile& file = *changed.back();
    changed.pop_back();
    for (const std::string& path : required_paths(file.tokens)) {
      for (auto [library, end] = by_path.equal_range(path); library != end; ++library) {
        if ((file.callers & ~library->second->callers) != 0) changed.push_back(library->second);
        library->second->callers |= file.callers;
      }
    }
  }
}

}  // namespace

void check_calls(const std::map<std::string, ScriptSource>& sources, Diagnostics& faults) {
  std::vector<CheckedFile> files;
  NameSet own_members;
  for (const auto& [name, source] : sources) {
    files.push_back({name, source.path, TokenList(source.text)});
    collect_own_members(files.back().tokens, own_members);
  }
  assign_callers(files);
  for (const CheckedFile& file : files)
    CallChecker(file.name, file.tokens, file.callers != 0 ? file.callers : kAllCallers, own_members, faults).run();
}

}  // namespace towline
