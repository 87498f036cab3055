#include "script/host/panel_runner.hpp"

#include <algorithm>
#include <set>

#include "script/api/chart_api.hpp"
#include "script/api/player_api.hpp"
#include "script/api/salvage_api.hpp"
#include "script/api/ship_api.hpp"
#include "script/api/world_api.hpp"
#include "script/career/company_api.hpp"
#include "script/career/journal_api.hpp"
#include "script/host/panel_rows.hpp"
#include "script/host/script_host.hpp"
#include "script/load/loader.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

int index_panel_player(lua_State* lua) {
  static const std::vector<Member> members =
      concatenate_members({player_members(), salvage_views(), company_views(), journal_views()});
  return index_members(lua, members, "a panel's 'player'");
}

int index_ui(lua_State* lua) { return index_members(lua, ui_members(), "'ui'"); }

void add_panel_modules(lua_State* lua) {
  add_world_module(lua);
  add_module(lua, "player", guarded<index_panel_player>);
  add_module(lua, "ui", guarded<index_ui>);
  add_campaign_module(lua);
}

constexpr ScriptKind kPanelScripts{.memory_limit = std::size_t{64} << 20U,
                                   .budget = 500'000,
                                   .add_modules = add_panel_modules,
                                   .advice = "a panel keeps no state, so keep it in a mission or in campaign",
                                   .file_state = Severity::kWarning};

Outcome refuse_change(const Command& /*command*/) {
  throw Fault("a panel can only read the game; a button can change it");
}

}  // namespace

class PanelRunner::Runner {
 public:
  Runner(const GameData& data, const World& world)
      : api_{world, refuse_change}, host_(data, random_, api_, kPanelScripts) {}

  std::vector<PanelView> describe(bool for_log) {
    const World& world = api_.world;
    const PortEntry* port = port_of(world);
    // A search of the radar brings it up to date, and the game must not depend on when that was last done.
    const bool radar_was_stale = world.radar_stale;
    std::vector<PanelView> panels;
    if (!for_log && world.alive(world.player)) {
      if (world.career && world.career->staging.controls_locked) return {};
      for (const auto& [id, def] : world.catalog->def_table<HudDef>().defs)
        show(*def, {.place = def->place, .width = def->width}, panels,
             [&](lua_State* lua) { push_ship(lua, world.player); });
    } else if (for_log ? world.career.has_value() : port != nullptr) {
      for (const auto& [id, def] : world.catalog->def_table<TabDef>().defs) {
        if (def->place != (for_log ? TabPlace::kPort : TabPlace::kLog))
          show(*def, {}, panels, [&](lua_State* lua) { port != nullptr ? push_port(lua, *port) : lua_pushnil(lua); });
      }
    }
    world.radar_stale = radar_was_stale;
    std::ranges::stable_sort(panels, {}, &PanelView::order);
    return panels;
  }

  std::vector<Diagnostic> take_faults() { return std::exchange(host_.faults, {}); }

 private:
  void show(const PanelDef& def, PanelView view, std::vector<PanelView>& panels, const ScriptHost::Work& push_subject) {
    if (switched_off_.contains(&def)) return;
    view.id = def.id;
    view.title = tr_data(def.title);
    view.order = def.order;
    bool shown = false;
    try {
      host_.call(def.show, def.show.file, [&](lua_State* lua) {
        host_.push(lua, def.show);
        push_subject(lua);
        lua_call(lua, 1, 2);
        shown = lua_toboolean(lua, 1) != 0;
        view.opens = lua_toboolean(lua, 2) != 0;
        if (shown) view.rows = read_rows(lua, 1);
      });
    } catch (const Fault& fault) {
      Diagnostic failure = fault.diagnostic();
      if (failure.origin.line == 0) failure.origin = {def.show.file, def.show.line};
      failure.message += ", so this panel is switched off";
      host_.faults.push_back(std::move(failure));
      switched_off_.insert(&def);
      return;
    }
    if (shown) panels.push_back(std::move(view));
  }

  Random random_;
  Api api_;
  ScriptHost host_;
  std::set<const PanelDef*> switched_off_;
};

PanelRunner::PanelRunner(const GameData& data, const World& world) : runner_(std::make_unique<Runner>(data, world)) {}
PanelRunner::~PanelRunner() = default;

std::vector<PanelView> PanelRunner::describe(bool for_log) { return runner_->describe(for_log); }
std::vector<Diagnostic> PanelRunner::take_faults() { return runner_->take_faults(); }

}  // namespace towline
