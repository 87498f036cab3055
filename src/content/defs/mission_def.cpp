#include "content/defs/mission_def.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "content/defs/behaviour.hpp"
#include "content/defs/catalog.hpp"
#include "content/schema/schema.hpp"
#include "core/strings.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxStages = 200;
constexpr double kMaxMissionTime = 1e9;  // s
constexpr std::string_view kHandlerType = "fun(m: table, e: Event)";

/// Walks a field that is either the id of a port or system, or a key in the mission's table `m`.
bool walk_place(Schema& s, const Field& field, std::string& out, std::string_view kind) {
  const Value* given = s.peek(field.name);
  return given != nullptr && !key_in_m(given->text).empty() ? s.text(field, out, kMaxNameLength)
                                                            : s.reference(field, out, kind);
}

void walk_standing(Schema& s, std::string_view meaning, std::vector<Standing>& standing) {
  if (s.documenting()) {
    s.raw({"standing", meaning}, "-200 to 200 by id in `factions/`", "table<string, number>");
    return;
  }
  s.by_id({"standing"}, FactionDef::kFolder, [&](Schema& inner, const Field& entry, std::string_view id) {
    Standing change{catalog_of(s).find<FactionDef>(id)};
    if (inner.number(entry, change.points, {-200, 200}) && change.faction) standing.push_back(change);
  });
}

void walk_handlers(Schema& s, Handlers& handlers) {
  s.functions({"on", "Handlers for [events](missions.md#events)."}, handlers.on, kMissionEvents, kHandlerType);
  s.functions({"timers", "Handlers for `mission.timer`."}, handlers.timers, {}, "fun(m: table)");
  s.functions({"signals", "Handlers for [signals](missions.md#signals), by name."}, handlers.signals, {},
              "fun(m: table, e: table)");
}

void walk_conditions(Schema& s, Offer& offer) {
  std::string one;
  s.references({"ports", "Offer the mission only at these ports, or at ports with these tags."}, offer.ports,
               "ports or tags");
  if (s.reference({"port", "Offer the mission only at this port."}, one, "ports")) offer.ports.push_back(one);
  s.references({"systems", "Offer the mission only in these systems."}, offer.systems, SystemDef::kFolder);
  if (s.reference({"system", "Offer the mission only in this system."}, one, SystemDef::kFolder))
    offer.systems.push_back(one);
  link(s,
       {"faction",
        "Offer the mission only at this faction's ports or, for an offer outside a board or bar, in its systems."},
       offer.faction);
  walk_standing(s, "The least [standing](combat.md#factions) that the player needs with each faction.", offer.standing);
  walk_needed_rank(s, "The [rank](company.md#the-licence) that the player needs.", offer.rank);
  s.references({"after", "Missions that the player must have finished."}, offer.after, MissionDef::kFolder);
  s.number(
      {"after_days", "The days that must pass after the last of those is finished, or else after the career began."},
      offer.after_days, {0, 1e6});
  s.references({"unless", "Missions that must be neither done nor under way."}, offer.unless, MissionDef::kFolder);
  s.flag({"flying", "Offer the mission only in flight."}, offer.flying);
  s.flag({"unhurried", "Offer the mission only while the player has no mission with a deadline running."},
         offer.unhurried);
  s.flag({"danger",
          "Offer the mission only in a game with hostile traffic and encounters, such as one started from the menu."},
         offer.danger);
  s.flag({"tutorial", "Offer the mission only in a game with the tutorial, such as one started from the menu."},
         offer.tutorial);
  s.function({"when",
              "Offer the mission only if this function returns true. It is called when the player arrives or leaves, "
              "when a mission ends, when a day begins, and when `campaign` changes."},
             offer.when, "fun(): any");
  s.number({"chance", "The probability that the mission is offered, drawn once for each visit."}, offer.chance, {0, 1});
}

void walk_offer(Schema& s, Offer& offer) {
  s.choice({"at", "How the mission is [offered](missions.md#offers).", "`\"board\"`"}, offer.at, kOfferSourceNames);
  walk_conditions(s, offer);
  s.flag({"repeatable", "Whether the mission is offered again after it is finished."}, offer.repeatable);
  s.whole({"count", "How many copies of a repeatable job are drawn for one board."}, offer.count, {1, 20});
  s.number({"cooldown", "The least time from the mission's end to its next offer."}, offer.cooldown,
           {0, kMaxMissionTime, "s"});
  std::optional<bool> retry;
  s.either({"retry", "Whether the mission is offered again after it fails.", "true, except for `auto`"}, retry);
  offer.retry = retry.value_or(offer.at != OfferSource::kAuto);
  link(s, {"who", "The character who offers the mission, in the bar or by hail.", "the first to speak"}, offer.who);
  walk_talk(s, TalkKind::kOffer, offer.talk, offer.talk_script);
  for (const Page& page : offer.talk.pages) offer.who = offer.who ? offer.who : page.who;
  if (offer.at == OfferSource::kHail && !offer.ports.empty())
    s.fault("at", "a hail comes in flight, so it cannot be at a port");
}

void walk_goal(Schema& s, Stage& stage) {
  using enum GoalKind;
  const auto field = [](GoalKind kind, std::string_view meaning) {
    return Field{kGoalNames.at(static_cast<std::size_t>(kind)), meaning};
  };
  const auto choose = [&](GoalKind kind, bool given) {
    const std::string_view name = field(kind, "").name;
    if (given && stage.goal != kNone)
      s.fault(name, fmt::format("a stage has one goal, but this has '{}' and '{}'", field(stage.goal, "").name, name));
    if (given) stage.goal = kind;
  };
  const auto port = [&](const Field& which) {
    const Value* given = s.peek(which.name);
    bool any = false;
    return given != nullptr && given->flag ? s.flag(which, any) : walk_place(s, which, stage.port, "ports");
  };
  const auto ships = [&](GoalKind kind, std::string_view meaning) {
    const Field which = field(kind, meaning);
    const Value* given = s.raw(which, "ships in `m`", "string");
    choose(kind, given != nullptr);
    if (given == nullptr) return;
    stage.ships = key_in_m(given->text);
    if (stage.ships.empty())
      s.fault(which.name, fmt::format(R"('{}' must name a ship or a list of ships in m, as in "m.hulk", but is {})",
                                      which.name, describe(*given)));
  };
  choose(kLand, port(field(kLand, "Goal: be landed at this port. `true` means any port.")));
  choose(kDeliver, port(field(kDeliver, "Goal: at this port, hand over the stage's `cargo`, or else the mission's.")));
  choose(kVisit, walk_place(s, field(kVisit, "Goal: be in this system, and within `range` of `pos` if `pos` is given."),
                            stage.system, SystemDef::kFolder));
  choose(kSurvive,
         s.number(field(kSurvive, "Goal: spend this long in flight."), stage.seconds, {0, kMaxMissionTime, "s"}));
  ships(kTow, "Goal: land at `to` with these ships in tow, or bring them to rest within `range` of `pos`.");
  ships(kEscort, "Goal: land at `to` with these ships, which follow the player.");
  ships(kDestroy, "Goal: these ships are destroyed, or otherwise gone.");
  ships(kDisable, "Goal: these ships are disabled, and not destroyed.");
  ships(kDefeat, "Goal: these ships are disabled or gone.");
  ships(kHook, "Goal: put a tow line on these ships.");
  ships(kBoard, "Goal: board these ships.");
  ships(kApproach, "Goal: come within `range` of these ships.");
  ships(kHail, "Goal: hail these ships.");
  if (port({"to", "The port for `tow` or `escort`.", "any"}) && stage.goal != kTow && stage.goal != kEscort)
    s.fault("to", "'to' goes with 'tow' or 'escort'");
}

void walk_stage(Schema& s, Stage& stage) {
  s.text({"id", "The stage's name, for `next`, `mission.go` and saves.", "its place in the list"}, stage.id,
         kMaxNameLength);
  s.message({"objective", "What the HUD says to do.", "from the goal"}, stage.objective, 2 * kMaxNameLength);
  walk_keys(s, "[Keys](missions.md#keys) to show beside the objective.", stage.keys);
  stage.has_keys = s.has("keys");
  walk_goal(s, stage);
  walk_place(
      s,
      {"system",
       "The system where the stage happens. It is marked on the map, and holds `pos` and what the stage spawns."},
      stage.system, SystemDef::kFolder);
  if (const Value* pos = s.peek("pos"); pos != nullptr && !key_in_m(pos->text).empty()) {
    stage.pos_key = key_in_m(s.raw({"pos"}, "")->text);
  } else if (Vec2 point; s.point({"pos", "A point in the stage's system, which is marked for the player.", "none"},
                                 point, {.high = kMaxCoordinate, .unit = "m"})) {
    stage.pos = point;
  }
  if (s.has("pos") && !s.has("system") && !s.has("visit")) s.fault("pos", "'pos' needs the 'system' that it is in");
  s.number({"range", "How near counts as arriving, for `approach` and for a goal with a `pos`."}, stage.range,
           {0, 1e6, "m"});
  if (double speed = 0;
      s.number({"speed", "The fastest that a ship may be going to count as towed or escorted to a `pos`.",
                "`travel.landing_speed`"},
               speed, {1, 1e6, "m/s"}))
    stage.speed = speed;
  s.whole({"need", "How many of the goal's ships must meet the goal.", "all"}, stage.need, {1, 10'000});
  s.flag({"keep", "If true, ships that are towed or escorted to a port stay with the player, and are not handed over."},
         stage.keep);
  walk_cargo(s, "cargo",
             "The cargo for the `deliver` goal. The player must supply whatever the mission has not loaded.",
             stage.cargo);
  if (s.has("cargo") && stage.goal != GoalKind::kDeliver) s.fault("cargo", "a stage's 'cargo' goes with 'deliver'");
  s.number({"deadline", "The mission fails this long after the stage starts.", "none"}, stage.deadline,
           {0.001, kMaxMissionTime, "s"});
  s.texts({"mark", "Ports, systems, and ships or points in `m`, to mark.", "the goal's, or else every ship in `m`"},
          stage.marks);
  for (const std::string& mark : stage.marks) {
    if (!key_in_m(mark).empty() || catalog_of(s).find<SystemDef>(mark)) continue;
    if (const std::string problem = unknown_name(catalog_of(s), "ports", mark); !problem.empty())
      s.fault("mark", problem);
  }
  s.named({"spawn",
           "Groups of ships to make as the stage starts. Each is stored in `m` under its id, as one ship or a list."},
          stage.fleets, 100, [](Schema& inner, Fleet& fleet) {
            walk_fleet(inner, fleet);
            const bool near = inner.text(
                {"near", "Puts the group near `\"player\"`, or near a ship or point in `m`, in place of `pos`."},
                fleet.near, kMaxNameLength);
            if (near && fleet.near != "player" && key_in_m(fleet.near).empty())
              inner.fault("near", R"('near' must be "player", or name a ship or point in m, as in "m.hulk")");
          });
  walk_talk(s, TalkKind::kStage, stage.talk, stage.talk_script);
  walk_pages(s, {"radio", "Speech that is heard in flight as the stage starts, while time goes on."}, stage.radio);
  s.flag({"traffic", "If false, the stage's system has no traffic. With no `system`, that is wherever the player is."},
         stage.traffic);
  s.flag(
      {"pointer",
       "If false, the HUD's pointer does not guide the mission's loads. In a stage with no goal, it guides them only "
       "to a point or a port that the stage marks."},
      stage.pointer);
  s.text({"next", "The id of the stage that follows.", "the next in the list"}, stage.next, kMaxNameLength);
  s.flag({"last", "If true, finishing this stage finishes the mission."}, stage.last);
  s.function({"start", "Called with `m` as the stage starts."}, stage.start, "fun(m: table)");
  walk_handlers(s, stage.handlers);
}

bool has_code(const Handlers& handlers) {
  return !handlers.on.empty() || !handlers.timers.empty() || !handlers.signals.empty();
}

/// Reports the faults that only all the stages together can show.
void check_stages(Schema& s, const MissionDef& mission) {
  bool scripted = mission.setup || has_code(mission.handlers);
  std::vector<std::string> spawned;
  for (const Stage& stage : mission.stages) {
    scripted = scripted || stage.start || stage.talk_script.pages || has_code(stage.handlers);
    for (const Fleet& fleet : stage.fleets) spawned.push_back(fleet.id);
  }
  const Value* written = s.peek("stages");
  for (std::size_t i = 0;
       written != nullptr && written->items.size() == mission.stages.size() && i < mission.stages.size(); ++i) {
    const Stage& stage = mission.stages[i];
    s.inspect(written->items[i], [&](Schema& inner) {
      inner.ignore_unknown_fields();
      const auto check_next = [&](const std::string& id, std::string_view where) {
        if (!id.empty() && !mission.find_stage(id)) inner.fault(where, mission.unknown_stage(id));
      };
      if (!stage.id.empty() && mission.find_stage(stage.id) != i)
        inner.fault("id", fmt::format("there is already a stage '{}'", stage.id));
      check_next(stage.next, "next");
      for (const Reply& reply : stage.talk.choices) check_next(reply.next, "choices");
      if (!scripted && !stage.ships.empty() && std::ranges::count(spawned, stage.ships) == 0) {
        inner.fault(kGoalNames.at(static_cast<std::size_t>(stage.goal)),
                    fmt::format("no stage spawns '{}'{}", stage.ships, suggestion(stage.ships, spawned)));
      }
    });
  }
}

std::shared_ptr<const ShipDef> renamed(Schema& s, const ShipDef& hull, const std::string& name) {
  const auto copy = [&]<class Def>(const DefTable<Def>& def_table) {
    Value table = with_handlers_by_name(def_table.tables.at(hull.id), Def::kFolder, hull.id);
    table.set({.type = Value::Type::kText, .text = name, .key = "name"});
    Diagnostics already_reported;
    const std::shared_ptr<Def> def = read_definition<Def>("", table, catalog_of(s), already_reported);
    def->table = std::make_shared<const Value>(std::move(table));
    return std::shared_ptr<const ShipDef>(def);
  };
  return hull.kind == HullKind::kShip ? copy(catalog_of(s).def_table<ShipDef>())
                                      : copy(catalog_of(s).def_table<ObjectDef>());
}

}  // namespace

void walk_keys(Schema& s, std::string_view meaning, std::vector<std::string>& keys) {
  s.texts({"keys", meaning}, keys);
  for (const std::string& key : keys) {
    if (std::ranges::count(kKeyNames, key) == 0)
      s.fault("keys",
              fmt::format("unknown key '{}'{}", key, suggestion_or_list(key, {kKeyNames.begin(), kKeyNames.end()})));
  }
}

void walk_fleet(Schema& s, Fleet& fleet) {
  walk_group(s, fleet);
  if (std::string name;
      s.shown_text({"name", "A name to show in place of the hull's name.", "none"}, name, kMaxNameLength) &&
      fleet.hull && !name.empty())
    fleet.hull = renamed(s, *fleet.hull, name);
  walk_place(s, {"system", "The system where the group waits for the player.", "the stage's, or the player's"},
             fleet.system, SystemDef::kFolder);
  s.number({"distance", "How far the group is from the ship or point in `near`."}, fleet.distance, {0, 1e6, "m"});
  s.point({"vel", "The group's velocity."}, fleet.vel, {.high = 1e7, .unit = "m/s"});
  s.flag({"disabled", "Whether the ships start disabled, and drift."}, fleet.disabled);
}

void walk_terms(Schema& s, Terms& terms) {
  s.message({"title", "The mission's name in lists.", "the id"}, terms.title, kMaxNameLength);
  s.message({"text", "What the player reads before accepting, and in the log."}, terms.text, kMaxPageLength);
  s.number({"reward", "The pay for finishing the mission, rounded down."}, terms.reward, {0, 1e15, "credits"});
  s.number({"deadline", "The mission fails this long after it is accepted.", "none"}, terms.deadline,
           {0.001, kMaxMissionTime, "s"});
  if (s.has("cargo")) terms.cargo.clear();
  walk_cargo(s, "cargo",
             "Cargo that is loaded when the player accepts, and taken back when the mission ends. It cannot be sold.",
             terms.cargo);
  s.number({"load", "The mass to be towed, so that the job board can say whether the player's ship can tow it."},
           terms.load, {0, kMaxMass, "t"});
  s.number({"bonus",
            "Above 0, a `tow` goal earns a [receipt](salvage.md#receipts): damage lowers the pay, and good handling "
            "adds this many times the usual bonuses."},
           terms.bonus, {0, 100});
  s.number({"pull", "The [pull](company.md#contracts) that the player's tug and the skippers' must have between them."},
           terms.pull, {0, 1e15, "kN"});
  s.whole({"crew", "How many skippers must be with the player, in tugs."}, terms.crew, {0, 100});
  s.number({"par", "The time that the receipt allows for taming or freeing the load, besides the haul."}, terms.par,
           {0, 1e6, "s"});
}

std::optional<std::size_t> MissionDef::find_stage(std::string_view stage_id) const {
  const auto found = std::ranges::find(stages, stage_id, &Stage::id);
  if (stage_id.empty() || found == stages.end()) return std::nullopt;
  return static_cast<std::size_t>(found - stages.begin());
}

std::string MissionDef::unknown_stage(std::string_view stage_id) const {
  if (find_stage(stage_id)) return "";
  std::vector<std::string> ids;
  for (const Stage& stage : stages) {
    if (!stage.id.empty()) ids.push_back(stage.id);
  }
  return fmt::format("unknown stage '{}'{}", stage_id, suggestion_or_list(stage_id, ids));
}

bool MissionDef::handles(Hooks Handlers::* kind, std::string_view name) const {
  return (handlers.*kind).contains(name) ||
         std::ranges::any_of(stages, [&](const Stage& stage) { return (stage.handlers.*kind).contains(name); });
}

void walk(Schema& s, MissionDef& mission) {
  mission.terms.title = tr_data(mission.id);
  walk_terms(s, mission.terms);
  walk_standing(s, "The [standing](combat.md#factions) that the player gains with each faction on finishing.",
                mission.standing);
  s.flag({"quiet", "If true, the mission stays out of the log, the HUD and the messages."}, mission.quiet);
  s.flag({"unlisted", "If true, scripts find the mission in `player.unlisted`, and not in `player.missions`."},
         mission.unlisted);
  std::vector<std::string> spawned;
  s.references(
      {"objects", "Objects that the mission's functions spawn. They are listed only so that they are checked."},
      spawned, "objects");
  std::vector<std::string> given;
  s.references(
      {"outfits", "Outfits that the mission's functions give. They too are listed only so that they are checked."},
      given, "outfits");
  s.function({"setup",
              "Called with `m` before the mission is offered. It may return a table with any of the fields from "
              "`title` to `par`, or false for no offer."},
             mission.setup, "fun(m: table): Terms|false|nil");
  s.whole({"version", "Raise it when a mission that is under way in a save needs `migrate`."}, mission.version,
          {1, 1e6});
  s.function({"migrate",
              "[Updates](missions.md#changing-a-released-mission) a mission that was begun at the earlier version "
              "`from`. It may return the stage that the mission is now at."},
             mission.migrate, "fun(m: table, from: integer): string|integer|nil");
  walk_handlers(s, mission.handlers);
  if (s.section("The offer. A mission with no offer starts by itself, once", true) && s.has("offer"))
    mission.offer.at = OfferSource::kBoard;
  s.record({"offer"}, [&](Schema& inner) { walk_offer(inner, mission.offer); });
  s.section("The stages", true);
  s.list({"stages", "The stages, in order. Finishing the last stage finishes the mission."}, mission.stages, kMaxStages,
         walk_stage);
  check_stages(s, mission);
  for (const Reply& reply : mission.offer.talk.choices) {
    if (!reply.next.empty() && !mission.find_stage(reply.next)) s.fault("offer", mission.unknown_stage(reply.next));
  }
  if (!mission.stages.empty()) return;
  if (!has_code(mission.handlers)) s.fault("stages", "a mission needs 'stages', or handlers of its own");
  mission.stages.emplace_back();
}

}  // namespace towline
