#include "script/api/memory_api.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/strings.hpp"
#include "script/api/ship_api.hpp"
#include "sim/economy/money.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// Counting what is in one field, or describing one load, is charged as this many of a script's instructions.
constexpr double kCostOfRecord = 40;

int list_adrift(lua_State* lua) {
  const World& world = api_of(lua).world;
  std::vector<KnownLoad> loads = known_loads(world);
  Sandbox::of(lua).charge(kCostOfRecord * static_cast<double>(loads.size()) + static_cast<double>(world.ships.size()));
  if (!lua_isnoneornil(lua, 1)) {
    const auto system = check_def<SystemDef>(lua, 1);
    std::erase_if(loads, [&](const KnownLoad& load) { return load.system != system->id; });
  }
  push_list(lua, loads, [&](const KnownLoad& load) {
    lua_newtable(lua);
    set_field(lua, "serial", static_cast<std::int64_t>(load.serial));
    push_message(lua, load.name);
    lua_setfield(lua, -2, "name");
    set_field(lua, "hull", load.hull);
    set_field(lua, "system", load.system);
    set_field(lua, "pos", load.pos);
    set_field(lua, "mass", load.mass);
    set_field(lua, "worth", to_credits(std::round(load.worth)));
    set_field(lua, "since", load.since);
    set_field(lua, "handled", load.handled);
    push_ship(lua, load.ship);
    lua_setfield(lua, -2, "ship");
  });
  return 1;
}

int forget_load(lua_State* lua) {
  return submit_and_report(lua, Forget{static_cast<Serial>(check_number(lua, 1, "the serial", {0, 1e15}))});
}

struct FieldInSystem {
  const SystemDef* system;
  const ObjectField* field;
};

std::vector<FieldInSystem> fields_asked_for(lua_State* lua) {
  const World& world = api_of(lua).world;
  std::vector<FieldInSystem> found;
  if (!lua_isnoneornil(lua, 1)) {
    const auto system = check_def<SystemDef>(lua, 1);
    for (const ObjectField& field : system->object_fields) found.push_back({system.get(), &field});
    return found;
  }
  for (const FieldRecord& record :
       world.career ? std::span(world.career->field_records) : std::span<const FieldRecord>()) {
    const auto system = api_of(lua).catalog().find<SystemDef>(record.system);
    for (const ObjectField& field : system ? std::span(system->object_fields) : std::span<const ObjectField>()) {
      if (field.id == record.field && (!record.gone.empty() || record.system == world.system->id))
        found.push_back({system.get(), &field});
    }
  }
  std::erase_if(found, [&](const FieldInSystem& one) {
    return objects_left(world, *one.system, *one.field) == std::ssize(one.field->objects);
  });
  return found;
}

int list_fields(lua_State* lua) {
  push_list(lua, fields_asked_for(lua), [&](const FieldInSystem& one) {
    const auto& objects = one.field->objects;
    Sandbox::of(lua).charge(kCostOfRecord + static_cast<double>(objects.size()));
    const auto rocks = std::ranges::count(objects, HullKind::kRock, [](const auto& def) { return def->kind; });
    lua_newtable(lua);
    set_field(lua, "id", one.field->id);
    set_field(lua, "system", one.system->id);
    set_field(lua, "name", one.field->name);
    set_field(lua, "rocky", 2 * rocks > std::ssize(objects));
    set_field(lua, "site", one.field->is_of_site());
    set_field(lua, "left", objects_left(api_of(lua).world, *one.system, *one.field));
    set_field(lua, "total", static_cast<int>(objects.size()));
  });
  return 1;
}

int restock_field(lua_State* lua) {
  const Restock command{check_def<SystemDef>(lua, 1), check_utf8(lua, 2, kMaxNameLength),
                        static_cast<int>(check_number(lua, 3, "the count", Restock::kCount))};
  std::vector<std::string> ids;
  for (const ObjectField& field : command.system->object_fields) ids.push_back(field.id);
  if (std::ranges::count(ids, command.field) == 0)
    throw Fault(fmt::format("the system '{}' has no field '{}'{}", command.system->id, command.field,
                            suggestion_or_list(command.field, ids)));
  return submit_and_report(lua, command);
}

constexpr std::array kWorldMemoryMembers{
    Member{"adrift", guarded<list_adrift>, "fun(system?: string): KnownLoad[]",
           "The [loads that are remembered](reach.md#in-a-mod) in a system, or in every system, oldest first."},
    Member{"forget", guarded<forget_load>, "fun(serial: integer): boolean, string?",
           "Takes away a load that is remembered in another system than the player's."},
    Member{"fields", guarded<list_fields>, "fun(system?: string): FieldStock[]",
           "A system's fields of wrecks and rocks, or with no system every field that has run down."},
    Member{"restock", guarded<restock_field>, "fun(system: string, field: string, count: integer): boolean, string?",
           "Brings back up to `count` of a field's objects. A negative count takes some away. It is refused for the "
           "player's system."},
};

int serial_of(lua_State* lua) {
  push(lua, static_cast<std::int64_t>(record_of(lua).serial));
  return 1;
}

int title_of(lua_State* lua) {
  push(lua, kTitleNames.at(static_cast<std::size_t>(record_of(lua).title)));
  return 1;
}

int is_handled(lua_State* lua) {
  push(lua, record_of(lua).retention == Retention::kHandled);
  return 1;
}

int remember_load(lua_State* lua) { return submit_and_report(lua, Remember{check_ship(lua, 1)}); }

constexpr std::array kShipMemoryMembers{
    Member{"serial", serial_of, "integer",
           "A number that only this ship has, and that it keeps in storage and in other systems. It is 0 once the "
           "handle is dead."},
    Member{"title", title_of, R"("none"|"player"|"hired"|"claimed"|"crewed")",
           "Whose it is. A claimed ship was left by a mission that failed, and no yard will buy it. A crewed one is "
           "the player's, with a skipper."},
    Member{"handled", is_handled, "boolean",
           "Whether the player has towed or cut it while no mission had it, so that it stays where it is left."},
    Member{"remember", guarded<remember_load>, "fun(self: Ship): boolean, string?",
           "Has a load stay in its system, and shows it on the maps. Its mission gives it up. If it is in another "
           "system, this handle dies."},
};

}  // namespace

std::span<const Member> world_memory_members() { return kWorldMemoryMembers; }
std::span<const Member> ship_memory_members() { return kShipMemoryMembers; }

}  // namespace towline
