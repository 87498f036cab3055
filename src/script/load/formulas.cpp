#include "script/load/formulas.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/schema/list_edits.hpp"
#include "core/hash.hpp"
#include "core/strings.hpp"
#include "files/mods.hpp"
#include "script/load/data_file.hpp"
#include "script/load/own_media.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/to_value.hpp"

namespace towline {
namespace {

constexpr std::int64_t kFormulaBudget = 200'000;

struct Formula {
  Origin origin;
  int table;  ///< This refers to the file's table in Lua's registry.
  bool has_failed = false;
};

void set_origin(Value& value, const Origin& origin) {
  value.origin = origin;
  for (auto* parts : {&value.items, &value.members}) {
    for (Value& part : *parts) set_origin(part, origin);
  }
}

void carry_changes(Value& table, const Value& before, const Value& after);

void carry_items(Value& table, const Value& before, const Value& after) {
  for (std::size_t i = 0; i < after.items.size(); ++i) {
    if (i >= table.items.size()) {
      table.items.push_back(after.items[i]);
      table.origin = after.origin;
    } else if (hash_of(before.items[i]) != hash_of(after.items[i])) {
      carry_changes(table.items[i], before.items[i], after.items[i]);
    }
  }
}

void carry_members(Value& table, const Value& before, const Value& after) {
  for (const Value& old : before.members) {
    if (after.find(old.key) == nullptr) table.erase(old.key);
  }
  for (const Value& now : after.members) {
    const Value* old = before.find(now.key);
    if (old != nullptr && hash_of(*old) == hash_of(now)) continue;
    const Value* written = table.find(now.key);
    Value member = written != nullptr && !written->is_false() ? *written : Value{.key = now.key, .origin = now.origin};
    carry_changes(member, old != nullptr ? *old : Value{}, now);
    table.set(std::move(member));
  }
}

/// Makes in `table` the changes that turned `before` into `after`. What was left alone keeps its functions and its
/// origin, and a default that was left alone stays a default.
void carry_changes(Value& table, const Value& before, const Value& after) {
  const auto is_table = [](const Value& value) { return value.type == Value::Type::kTable && !is_list_edit(value); };
  if (is_list_edit(after) && is_table(table)) {
    table = edited(std::move(table), after);
  } else if (is_table(table) && is_table(after) && table.items.size() <= after.items.size()) {
    carry_items(table, before, after);
    carry_members(table, before, after);
  } else if (find_function(table) != nullptr) {
    throw Fault(fmt::format("'{}' has functions, so it cannot be replaced", table.key));
  } else {
    table = after;
  }
}

void apply_formula(Sandbox& sandbox, const Formula& formula, std::string_view folder, const std::string& id,
                   Value& table, const Value& shown) {
  sandbox.random.state = hash_of(id);
  sandbox.run(formula.origin.file, kFormulaBudget, [&](lua_State* lua) {
    push_value(lua, shown);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, formula.table);
    lua_getfield(lua, -1, std::string(folder).c_str());
    push_text(lua, id);
    lua_pushvalue(lua, 1);
    lua_call(lua, 2, 0);
    Value after = to_value(lua, 1);
    if (find_function(after) != nullptr) throw Fault("a formula cannot give a definition a function");
    share_new_media(sandbox.mods, after, shown, sandbox.running_mod());
    set_origin(after, formula.origin);
    carry_changes(table, shown, after);
    settle_list_edits(table);
  });
}

using FormulasByKind = std::map<std::string, std::vector<Formula>, std::less<>>;

void add_formulas(Sandbox& sandbox, const Mod& mod, const std::string& path, FormulasByKind& formulas,
                  Diagnostics& faults) {
  static const std::vector<std::string> folders = data_folders();
  int kept = 0;
  const std::optional<Value> table = run_data_file(sandbox, mod, path, faults, nullptr, &kept);
  if (!table) return;
  if (!table->items.empty())
    faults.error(table->origin, "each formula must be under its kind of data, as in 'ships ='");
  for (const Value& member : table->members) {
    if (std::ranges::count(folders, member.key) == 0) {
      faults.error(member.origin,
                   fmt::format("unknown kind of data '{}'{}", member.key, suggestion_or_list(member.key, folders)));
    } else if (member.type == Value::Type::kOther) {
      formulas[member.key].push_back({member.origin, kept});
    } else if (!member.is_false()) {
      faults.error(member.origin,
                   fmt::format("'{}' must be a function(id, def), but is {}", member.key, describe(member)));
    }
  }
}

}  // namespace

Formulas load_formulas(Sandbox& sandbox, Diagnostics& faults) {
  const auto formulas = std::make_shared<FormulasByKind>();
  for (const Mod& mod : sandbox.mods.all) {
    for (const std::string& path : mod.list("patches")) {
      if (path.ends_with(".lua")) add_formulas(sandbox, mod, path, *formulas, faults);
    }
  }
  return [&sandbox, &faults, formulas](std::string_view folder, const std::string& id, Value& table,
                                       const std::function<Value(const Value&)>& with_defaults) {
    const auto found = formulas->find(folder);
    if (found == formulas->end()) return;
    for (Formula& formula : found->second) {
      try {
        if (!formula.has_failed) apply_formula(sandbox, formula, folder, id, table, with_defaults(table));
      } catch (const Fault& fault) {
        // One report is enough, and a formula that is slow to fail must not be run for every definition.
        formula.has_failed = true;
        Diagnostic report = fault.diagnostic();
        report.origin.line = report.origin.line > 0 ? report.origin.line : formula.origin.line;
        report.message += fmt::format(" (in the {} '{}')", singular(folder), id);
        faults.add(std::move(report));
      }
    }
  };
}

}  // namespace towline
