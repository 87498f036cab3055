#include "script/host/panel_rows.hpp"

#include <fmt/format.h>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "script/api/player_api.hpp"
#include "script/api/salvage_api.hpp"
#include "script/career/company_api.hpp"
#include "script/career/journal_api.hpp"
#include "script/load/own_media.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/to_value.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/world.hpp"
#include "snapshot/button_command.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxRows = 250;

/// Removes the nil and false entries of a list of rows, and of the lists within those, so that a row can be optional.
void close_gaps(Value& list) {
  std::vector<Value> stragglers;
  std::erase_if(list.members, [&](const Value& member) {
    if (member.key.starts_with('[')) stragglers.push_back(member);
    return member.key.starts_with('[');
  });
  std::ranges::stable_sort(stragglers, {}, [](const Value& member) { return member.key.size(); });
  std::ranges::move(stragglers, std::back_inserter(list.items));
  std::erase_if(list.items, std::mem_fn(&Value::is_false));
  for (Value& row : list.items) {
    for (Value& member : row.members) {
      if (member.key == "rows" || member.key == "list") close_gaps(member);
    }
  }
}

/// Calls one of the player's actions with the game out of reach, and returns the command that it would have sent.
Command capture_action(lua_State* lua, const Value& call) {
  static const std::vector<Member> actions =
      concatenate_members({player_actions(), salvage_actions(), company_actions(), journal_members()});
  if (call.items.empty()) throw Fault(R"(a button's 'command' must be a list, as in { "buy", "grain", 5 })");
  const std::string& name = call.items[0].text;
  const auto action = std::ranges::find(actions, name, &Member::name);
  if (action == actions.end() || action->is_property() || name == "begin_mission") {
    std::vector<std::string> names;
    for (const Member& member : actions) names.emplace_back(member.name);
    throw Fault(fmt::format(
        "a button's 'command' must start with the name of an action that the game's screens have, and not '{}'{}", name,
        suggestion(name, names)));
  }
  Api& api = api_of(lua);
  std::optional<Command> captured;
  const auto usual = std::exchange(api.submit, [&](const Command& command) {
    captured = command;
    return Outcome{};
  });
  luaL_checkstack(lua, static_cast<int>(call.items.size()) + 2, nullptr);
  lua_pushcfunction(lua, action->function);
  for (const Value& argument : std::span(call.items).subspan(1)) push_value(lua, argument);
  // An error must not leave `submit` pointing into this frame.
  const bool returned = lua_pcall(lua, static_cast<int>(call.items.size()) - 1, 2, 0) == LUA_OK;
  api.submit = usual;
  if (!captured) throw Fault(fmt::format("in the command '{}': {}", name, luaL_tolstring(lua, -1, nullptr)));
  lua_pop(lua, returned ? 2 : 1);
  return *captured;
}

/// Walks rows. `lua` is null while they are only being documented.
struct RowReader {
  lua_State* lua = nullptr;
  bool in_list = false;

  void walk_rows(Schema& s, const Field& field, std::vector<PanelRow>& rows) const {
    if (s.documenting()) {
      s.raw(field, "list of rows", "(Row|false|nil)[]");
    } else {
      s.list(field, rows, kMaxRows, [this](Schema& inner, PanelRow& row) { walk_row(inner, row); });
    }
  }

  void walk_row(Schema& s, PanelRow& row) const {
    walk_kind(s, row);
    walk_value(s, row);
    s.message({"note", "Small words under an entry's label, or a gauge's figure."}, row.note, kMaxNameLength);
    s.choice({"tone", "The colour of the row's words, value or gauge."}, row.tone, kToneNames);
    if (s.text({"key", "A [key](missions.md#keys) to show before a label or gauge on the HUD."}, row.key,
               kMaxNameLength) &&
        std::ranges::count(kKeyNames, row.key) == 0)
      s.fault("key", fmt::format("unknown key '{}'{}", row.key,
                                 suggestion_or_list(row.key, {kKeyNames.begin(), kKeyNames.end()})));
    s.number({"height", "The height of a picture."}, row.height, {8, 400, "points"});
    s.reference({"outfit", "An outfit whose icon goes before an entry's label."}, row.outfit, OutfitDef::kFolder);
    if (s.documenting() || s.has("rows"))
      RowReader{lua, true}.walk_rows(
          s, {"rows", "On a tab, what is shown beside the list while this entry is selected."}, row.rows);
    if (s.documenting() || row.kind == RowKind::kButton) walk_button(s, row);
  }

  /// The last of these fields that a row has decides its kind.
  void walk_kind(Schema& s, PanelRow& row) const {
    using enum RowKind;
    bool known = false;
    const auto kind = [&](RowKind which, bool given) {
      row.kind = given ? which : row.kind;
      known = known || given;
    };
    std::shared_ptr<const Silhouette> shape;
    kind(kPicture, s.image({"picture", "A picture, or an entry's icon."}, row.picture, shape));
    kind(kShip, walk_ship(s, row));
    kind(kFigure, s.message({"label", "Words on the left, with `value` on the right."}, row.label, kMaxNameLength));
    kind(kText, s.message({"text", "A paragraph."}, row.label, kMaxPageLength));
    kind(kHeading, s.message({"heading", "A heading."}, row.label, kMaxNameLength));
    kind(kGauge,
         s.message({"gauge", "The label of a bar that shows `value` out of `full`."}, row.label, kMaxNameLength));
    kind(kButton,
         s.message({"button", "The words on a button, which needs `command` or `signal`."}, row.label, kMaxNameLength));
    RowReader{lua, true}.walk_rows(s, {"list", "Entries to choose among. Each is a row with a `label`."}, row.rows);
    kind(kList, s.has("list"));
    constexpr std::array kWordFields{"label", "text", "heading", "gauge", "button"};
    if (!s.documenting() && std::ranges::count_if(kWordFields, [&](const char* name) { return s.has(name); }) > 1)
      s.fault("", "a row can have only one of 'heading', 'text', 'label', 'gauge' and 'button'");
    if (row.kind == kList && in_list) s.fault("list", "a list cannot be inside another");
    if (!known && !s.documenting() && s.error_count() == 0)
      s.fault("", "a row needs one of 'heading', 'text', 'label', 'gauge', 'picture', 'ship', 'button' or 'list'");
  }

  bool walk_ship(Schema& s, PanelRow& row) const {
    const Value* given =
        s.raw({"ship", "A picture of a ship, or an entry's icon. On a tab, it has its figures beside the player's."},
              "ship, or id in `ships/`", "Ship|string");
    if (given == nullptr) return false;
    const World& world = api_of(lua).world;
    const Handle handle = unpack_handle(given->handle);
    if (given->type != Value::Type::kHandle || handle.kind != HandleKind::kShip) {
      if (link(s, {"ship"}, row.hull)) row.mounts = stock_mounts(*row.hull);
    } else if (world.exists(handle.id<Ship>())) {
      row.hull = world.ships[handle.slot].def;
      row.mounts = world.ships[handle.slot].mounts;
    }
    return true;
  }

  static void walk_value(Schema& s, PanelRow& row) {
    constexpr Range kAmounts{-1e18, 1e18};
    const Field field{"value",
                      "The figure beside a label, or a gauge's amount. A number is shown rounded to a whole one."};
    const Value* given = s.documenting() ? s.raw(field, "text or number", "Text|number") : s.peek("value");
    double amount = 0;
    if (given != nullptr && (given->type == Value::Type::kNumber || row.kind == RowKind::kGauge)) {
      s.number(field, amount, kAmounts);
      row.value = number_text(amount);
    } else if (!s.documenting()) {
      s.message(field, row.value, kMaxNameLength);
    }
    double full = 1;
    s.number({"full", "The amount that fills a gauge."}, full, {0, kAmounts.high});
    row.share = full > 0 ? clamp01(amount / full) : 0;
  }

  void walk_button(Schema& s, PanelRow& row) const {
    const Value* call = s.raw(
        {"command",
         R"(One of [the player's actions](#the-players-actions) and its arguments, as in `{ "buy", "grain", 5 }`. It cannot be `begin_mission` or one that is listed after that. The button is dimmed while that would be refused.)"},
        "list", "any[]");
    Signal signal;
    const bool signals = s.text({"signal", "The name of a [signal](missions.md#signals) that the button sends."},
                                signal.name, kMaxNameLength);
    s.data({"data", "The signal's data."}, signal.data);
    std::optional<bool> enabled;
    s.either({"enabled", "If false, the button is dimmed. Nil counts as true.", "true"}, enabled);
    if (s.documenting() || !enabled.value_or(true)) return;
    if (signals && call != nullptr) return s.fault("button", "a button cannot have both 'command' and 'signal'");
    if (!signals && call == nullptr) return s.fault("button", "a button needs either 'command' or 'signal'");
    row.command =
        std::make_shared<const ButtonCommand>(ButtonCommand{signals ? Command(signal) : capture_action(lua, *call)});
  }
};

int return_message(lua_State* lua, const Text& text) {
  push_message(lua, text);
  return 1;
}

int format_credits(lua_State* lua) {
  return return_message(lua, credits_text(std::llround(check_number(lua, 1, "the amount", {-4e18, 4e18}))));
}

int format_number(lua_State* lua) {
  return return_message(lua, number_text(check_number(lua, 1, "the number", {-1e18, 1e18})));
}

int format_key(lua_State* lua) {
  return return_message(
      lua, {.english = std::string(kKeyNames.at(check_choice(lua, 1, "key", kKeyNames))), .context = kKeyContext});
}

constexpr std::array kUiMembers{
    Member{"credits", guarded<format_credits>, "fun(amount: number): Text", "An amount of money, as in \"1,200 cr\"."},
    Member{"number", guarded<format_number>, "fun(number: number): Text",
           "A number, rounded to a whole one, with thousands separators."},
    Member{"key", guarded<format_key>, "fun(name: string): Text",
           "The [key](missions.md#keys) or button that the player uses for an action."},
};

}  // namespace

std::vector<PanelRow> read_rows(lua_State* lua, int index) {
  constexpr double kCostOfValue = 5;
  Value list = to_value(lua, index);
  Sandbox::of(lua).charge(kCostOfValue * static_cast<double>(count_values(list)));
  share_media(Sandbox::of(lua).mods, list, Sandbox::of(lua).running_mod());
  list.key = "rows";
  close_gaps(list);
  if (!list.members.empty()) throw Fault(R"('show' must return a list of rows, as in { { text = "Hello" } })");
  std::vector<PanelRow> rows;
  Diagnostics faults;
  Schema::read({.members = {list}}, api_of(lua).catalog(), faults,
               [&](Schema& s) { RowReader{lua}.walk_rows(s, {"rows"}, rows); });
  throw_faults(faults, "in what 'show' returned");
  return rows;
}

std::vector<FieldDoc> document_rows() {
  PanelRow row;
  return Schema::document([&](Schema& s) { RowReader{}.walk_row(s, row); });
}

std::span<const Member> ui_members() { return kUiMembers; }

}  // namespace towline
