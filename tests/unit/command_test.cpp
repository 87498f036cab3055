// What every command promises, tried on each kind with members drawn from what is in the world and what is not.

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/assert.hpp"
#include "game/game.hpp"
#include "game/scenario_host.hpp"
#include "sim/combat/shots.hpp"
#include "sim/hashing.hpp"
#include "sim/tick.hpp"
#include "sim/validation.hpp"
#include "support.hpp"

namespace towline::test {
namespace {

/// Fills in a command's members, through its list of fields.
struct Filler {
  const World& world;
  Random& random;

  template <class T>
  T pick(const std::vector<T>& choices) {
    return choices[random.up_to(choices.size() - 1)];
  }
  bool one_in(std::uint64_t times) { return random.up_to(times - 1) == 0; }

  template <class T>
  void operator()(std::string_view name, T& member) {
    if constexpr (std::is_same_v<T, OwnerId>) {
      if (name == "mission" && world.career && !world.career->journal.missions.empty())
        member = pick(world.career->journal.missions).number;
    } else if constexpr (std::is_same_v<T, std::string>) {
      name == "seam" && !one_in(4) ? void(member = "fore") : fill(member);
      if (name == "field" && !one_in(4)) member = "lay_by";
      if (name == "character" && !one_in(4)) member = "skipper_okoro";
    } else {
      fill(member);
      if constexpr (std::is_same_v<T, Serial>) {
        if (name == "serial" && world.career && !world.career->adrift.empty()) member = world.career->adrift[0].serial;
        if (name == "serial" && world.career && !world.career->company.stores.empty())
          member = world.career->company.stores[0].ship.serial;
      } else if constexpr (std::is_same_v<T, std::shared_ptr<const SystemDef>>) {
        if (one_in(2)) member = world.catalog->get<SystemDef>("verge");
      }
    }
  }

  template <class T>
  void fill(T& member) {
    if constexpr (std::is_enum_v<T>) {
      member = static_cast<T>(random.up_to(std::is_same_v<T, IntegratorChoice> ? 1 : 2));
    } else if constexpr (std::is_integral_v<T>) {
      member = static_cast<T>(pick<std::int64_t>({0, 0, 1, 1, 2, 3, -1, 5000, -5'000'000}));
    } else {
      fields(member, *this);
    }
  }
  void fill(bool& flag) { flag = one_in(2); }
  void fill(double& number) {
    if (!one_in(2)) number = one_in(12) ? std::numeric_limits<double>::quiet_NaN() : pick<double>({0, 1, 60, 400, -3});
  }
  void fill(Vec2& point) { point = one_in(12) ? Vec2{1e300, 0} : random.heading() * 300; }
  void fill(std::string& id) { id = pick<std::string>({"", "", "alder", "verge", "Ada"}); }
  void fill(Text& text) { text = tr_data("Words"); }
  void fill(Destination& to) { to = pick<Destination>({{"alder", "haven"}, {"verge"}, {"nowhere"}}); }
  void fill(SavedValue& value) { value.kind = one_in(4) ? SavedValue::Kind::kTable : SavedValue::Kind::kFlag; }
  void fill(Value& table) {
    if (one_in(2)) table.set({.type = Value::Type::kText, .text = "Word", .key = one_in(2) ? "name" : "no_such_field"});
  }
  void fill(ShipId& id) {
    std::vector<ShipId> ships{{}, {0, 999}};
    std::vector<ShipId> kept{world.player};
    for (const ShipId ship : world.ship_slots) {
      const Ship& record = world.ships[ship.slot];
      (record.owner_id != kNoOwner || record.is_hired() ? kept : ships).push_back(ship);
    }
    id = pick(one_in(3) ? ships : kept);
  }
  void fill(TetherId& id) {
    id = world.tether_slots.used() > 0 && !one_in(4) ? *world.tether_slots.begin() : TetherId{};
  }
  void fill(FieldId& id) { id = world.field_slots.used() > 0 && !one_in(4) ? *world.field_slots.begin() : FieldId{}; }
  void fill(Well& well) {
    well = {.radius = pick<double>({0, 300, 300}), .gravity = 5, .reach = pick<double>({0, 100, 900})};
  }
  void fill(Current& current) { current = {.radius = 300, .vel = {0, 20}, .drag = pick<double>({-1, 0.2, 0.2})}; }
  void fill(Heat& heat) { heat = {.radius = pick<double>({0, 300, 300}), .rate = 0.1}; }
  void fill(Fog& fog) { fog = {.radius = 300, .sight = pick<double>({0, 200, 200})}; }
  void fill(HardPlace& place) { place = {.radius = pick<double>({0, 300, 300}), .name = tr_data("Words")}; }
  template <class T>
  void fill(std::optional<T>& member) {
    if (one_in(2)) fill(member.emplace());
  }
  template <class T>
  void fill(std::vector<T>& /*list*/) {}
  template <class Def>
  void fill(std::shared_ptr<const Def>& def) {
    if (!one_in(8)) def = pick(world.catalog->all<Def>());
    if constexpr (std::is_same_v<Def, OutfitDef>) {
      if (one_in(2)) def = world.catalog->get<Def>(pick<std::string>({"lamp", "horn", "find_log"}));
    }
  }
};

constexpr const char* kInPort = R"(
  game.new({ danger = true })
  assert(player.pay(5000000) and player.buy("grain", 3) and player.hire("shrike") and player.give_ship("dray"))
  assert(player.takeoff())
  world.tether(player.ship, world.spawn("petrel", { near = player.ship, disabled = true, cargo = { ore = 2 } }))
  assert(player.travel("haven"))
  player.ship:add({ armour = -20, fuel = -20 })
  assert(player.begin_mission("broken") and player.begin_mission("chatty")))";

constexpr const char* kWithSkipper = R"(
  game.new()
  for _, id in ipairs(world.ids("modules")) do assert(player.build(id)) end
  assert(player.teleport("verge_station") and player.teleport("haven") and player.give_ship("dray") and player.give_ship("dray"))
  assert(player.hire_skipper("skipper_okoro") and player.assign_skipper("skipper_okoro", 1)))";

/// Scripts that leave worlds in which, between them, every command can be both carried out and refused.
const std::vector<std::string> kSituations{
    "",
    R"(player.begin_free_flight()
       local pod = world.spawn("cargo_pod", { pos = { 0, 60 }, cargo = { ore = 2 } })
       world.tether(player.ship, pod)
       for i = 1, 3 do world.tether(pod, world.spawn("tanker_wreck", { pos = { 300 * i, -900 } })) end
       world.well({ pos = { 0, 5000 }, radius = 100, gravity = 5 })
       for i = 1, 3 do world.spawn("shrike", { pos = { 200 * i, 900 }, faction = "guild", ai = "patrol" }) end)",
    kInPort,
    std::string(kInPort) + " assert(player.pay(-player.credits))",
    R"(game.new() for _ = 1, 3 do assert(player.give_outfit("horn")) end assert(player.begin_mission("asking")))",
    R"(game.new() assert(player.give_outfit("lamp") and player.takeoff() and player.ship:activate("lamp"))
       world.spawn("mule", { near = player.ship })
       while world.signal("Ada") do end)",
    R"(game.new() assert(player.give_outfit("horn") and player.takeoff())
       for _ = 1, 3 do assert(world.spawn("hulk", { system = "verge" }):remember()) end)",
    R"(game.new() assert(player.takeoff())
       local wreck = world.spawn("wreck_tug", { near = player.ship })
       assert(wreck:add_find("find_log") and wreck:add_find("find_papers_guild") and wreck:add_cargo({ ore = 2 }))
       world.tether(player.ship, wreck)
       assert(player.travel("haven")))",
    R"(game.new() assert(player.give_outfit("second_line") and player.takeoff())
       local wreck = world.spawn("wreck_tug", { near = player.ship })
       assert(wreck:add_find("find_log") and player.ship:set_target(wreck))
       world.tether(player.ship, wreck, { strength = 9000 }))",
    kWithSkipper,
    std::string(kWithSkipper) + R"( assert(player.teleport("own_yard") and player.takeoff())
       for i = 1, 2 do world.tether(player.ship, world.spawn("hulk", { pos = { 150 * i, 0 } })) end
       assert(player.travel("own_yard") and player.store(player.towed[1])))",
    std::string(kWithSkipper) + R"( assert(player.takeoff())
       world.tether(player.ship, world.spawn("hulk", { near = player.ship })))",
    std::string(kInPort) + " assert(player.takeoff())",
    std::string(kInPort) + " assert(player.takeoff()) player.ship:damage(1e9) sim.wait(0.1)",
};

TEST(Commands, ARefusalChangesNothingAndWhatIsCarriedOutLeavesTheWorldValid) {
  const Loaded loaded({{
      {"missions/broken.lua",
       "return { offer = { at = 'script' }, stages = { { start = function() error('x') end } } }"},
      {"missions/chatty.lua", "return { offer = { at = 'script' }, stages = { { talk = { 'Hello.' } } } }"},
      {"missions/asking.lua",
       "return { offer = { at = 'script' }, stages = { { start = function() mission.ask({ text = 'Who?' }) end } } }"},
      {"missions/a_choice.lua",
       "return { offer = { choices = { { text = 'Yes' }, { text = 'No' } } }, stages = { { survive = 1 } } }"},
      {"outfits/lamp.lua",
       "return { name = 'Lamp', kind = 'system', active = { duration = 9 }, signals = { Ada = function() end } }"},
      {"characters/skipper_okoro.lua", "return { based_on = 'skipper_okoro', skipper = { rank = false } }"},
      {"outfits/horn.lua", "return { name = 'Horn', kind = 'system', active = {} }"},
  }});
  ASSERT_THAT(loaded.faults, testing::IsEmpty());
  std::set<std::string> never_refused;
  std::set<std::string> never_carried_out;
  Command::for_each_kind([&]<class Kind>(std::type_identity<Kind>) {
    never_refused.insert(Kind::kForm[0]);
    never_carried_out.insert(Kind::kForm[0]);
  });

  Random random{1};
  for (const std::string& situation : kSituations) {
    Game game(loaded.data, {});
    game.report = [](const Diagnostic& /*fault*/) {};
    run_scenario({"situation.lua", situation}, loaded.data, host_for(game));
    const World& start = game.world();
    const std::uint64_t before = digest(start);
    std::vector<std::pair<std::string, Command>> commands;
    Command::for_each_kind([&]<class Kind>(std::type_identity<Kind>) {
      for (int i = 0; i < (std::is_empty_v<Kind> ? 1 : 100); ++i) {
        Kind command;
        Filler filler{start, random};
        fields(command, filler);
        commands.emplace_back(Kind::kForm[0], std::move(command));
      }
    });

    World world = start;
    for (const auto& [name, command] : commands) {
      const Refusal expected = check_command(world, command);
      ASSERT_EQ(english(execute(world, command).refusal), english(expected)) << name;
      if (!expected.empty()) {
        never_refused.erase(name);
        ASSERT_EQ(digest(world), before) << name << " changed the world, yet: " << english(expected);
        ASSERT_TRUE(world.events.empty()) << name << " caused an event, yet: " << english(expected);
        continue;
      }
      never_carried_out.erase(name);
      // Only the mission runner can see a mission through the events that a command leaves for it.
      if (!world.career || world.career->journal.pending_events.empty()) {
        ASSERT_NO_THROW(validate(world)) << name;
      }
      world = start;
    }
  }
  EXPECT_THAT(never_carried_out, testing::IsEmpty());
  // Free flight can be begun from anywhere, in any ship.
  EXPECT_THAT(never_refused, testing::ElementsAre("begin_free_flight"));
}

TEST(Assertions, ATickThatLeavesTheWorldInvalidAborts) {
  const Loaded loaded;
  World world = make_world(loaded.data.catalog, 0, kStandardTickRate);
  const ShipId ship = execute(world, Spawn{{.def = loaded.data.catalog.get<ShipDef>("dray")}}).ship;
  ASSERT_TRUE(assertions_enabled);
  advance(world);
  assert_valid(world);
  world.bodies.vel.x[ship.slot] = std::numeric_limits<double>::quiet_NaN();
  EXPECT_DEATH(assert_valid(world), "assertion failed: after tick 1, the bodies do not make sense");
}

TEST(Events, KeepTheirKindAndMembersThroughCopies) {
  std::vector<Event> events;
  events.emplace_back(Landed{{3, 1}, std::string(100, 'x')});
  events.emplace_back(MissileExploded{{4, 5}, 7});
  const std::vector<Event> copies = events;
  events[0] = events[1];
  EXPECT_EQ(copies[0].as<Landed>()->port, std::string(100, 'x'));
  EXPECT_EQ(copies[0].ship, (ShipId{3, 1}));
  // It has the same members as `Landed`.
  EXPECT_EQ(copies[0].as<TookOff>(), nullptr);
  EXPECT_EQ(events[0].as<MissileExploded>()->radius, 7);
  EXPECT_EQ(events[0].pos, (Vec2{4, 5}));
}

}  // namespace
}  // namespace towline::test
