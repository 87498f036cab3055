#include "sim/memory/object_fields.hpp"

#include <algorithm>
#include <cmath>

#include "content/defs/object_def.hpp"
#include "core/maths.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// An object is moved from its point of the spiral by this share of the field's radius, less in a fuller field.
constexpr double kFieldJitter = 0.3;
/// An object is still in its field until it is this many metres beyond where any could have been laid.
constexpr double kFieldMargin = 200;

const ObjectField* find_field(const SystemDef& system, const std::string& id) {
  const auto found = std::ranges::find(system.object_fields, id, &ObjectField::id);
  return found != system.object_fields.end() ? &*found : nullptr;
}

template <class AnyCareer>
auto* find_field_record(AnyCareer& career, const std::string& system, const std::string& field) {
  const auto found = std::ranges::find_if(career.field_records, [&](const FieldRecord& record) {
    return record.system == system && record.field == field;
  });
  return found != career.field_records.end() ? &*found : nullptr;
}

FieldRecord& add_field_record(Career& career, FieldRecord record) {
  if (career.field_records.size() >= kMaxFieldRecords) career.field_records.erase(career.field_records.begin());
  return career.field_records.emplace_back(std::move(record));
}

/// Returns a flag for each object of a field, which is set if the object is gone or has a record or a ship of its own.
std::vector<bool> accounted_for(const World& world, const SystemDef& system, const ObjectField& field) {
  std::vector<bool> flags(field.objects.size());
  const auto set = [&](int index) {
    if (std::cmp_less(index, flags.size())) flags[static_cast<std::size_t>(index)] = true;
  };
  if (!world.career) return flags;
  if (const FieldRecord* record = find_field_record(*world.career, system.id, field.id))
    std::ranges::for_each(record->gone, set);
  for (const StoredShip& stored : world.career->adrift) {
    const Adrift& adrift = *stored.adrift;
    if (adrift.system == system.id && adrift.place && adrift.place->field == field.id) set(adrift.place->index);
  }
  for (const FieldMember& member : world.career->field_members) {
    if (system.id == world.system->id && member.place.field == field.id) set(member.place.index);
  }
  return flags;
}

void add_to_field(World& world, const ObjectField& field, int index, const SpawnParams& params) {
  const ShipId id = add_ship(world, params);
  if (world.career) world.career->field_members.push_back({{field.id, index}, id});
}

void lay_out_site(World& world, const ObjectField& field) {
  const std::vector<bool> skipped = accounted_for(world, *world.system, field);
  for (std::size_t i = 0; i < field.places.size() && check_room_for_ship(world); ++i) {
    const Placement& place = field.places[i];
    if (skipped[i]) continue;
    add_to_field(
        world, field, static_cast<int>(i),
        {.def = place.object, .pos = place.pos, .heading = to_radians(place.heading), .spin = to_radians(place.spin)});
  }
}

/// Every object draws its numbers, whether or not it is added, so that the rest keep their places.
void scatter_field(World& world, const ObjectField& field, Random& random) {
  if (field.is_of_site()) return lay_out_site(world, field);
  const std::vector<bool> skipped = accounted_for(world, *world.system, field);
  std::vector<std::shared_ptr<const ShipDef>> objects = field.objects;
  const auto count = static_cast<int>(objects.size());
  const double first_angle = random.between(0, kTau);
  for (int i = 0; i < count && check_room_for_ship(world); ++i) {
    std::swap(objects[random.up_to(objects.size() - 1)], objects.back());
    SpawnParams params{.def = objects.back(), .pos = field.pos + spiral_point(i, count, first_angle) * field.radius};
    objects.pop_back();
    params.pos += random.heading() * (kFieldJitter * field.radius / std::sqrt(count));
    params.heading = random.between(0, kTau);
    params.spin = random.between(-0.2, 0.2);
    if (!skipped[static_cast<std::size_t>(i)]) add_to_field(world, field, i, params);
  }
}

bool is_in_field(const World& world, const FieldMember& member) {
  const ObjectField* field = find_field(*world.system, member.place.field);
  return field != nullptr && world.alive(member.ship) &&
         distance(world.bodies.pos[member.ship.slot], field->pos) <= (1 + kFieldJitter) * field->radius + kFieldMargin;
}

}  // namespace

void lay_out_fields(World& world) {
  for (const ObjectField& field : world.system->object_fields) {
    const FieldRecord* record = world.career ? find_field_record(*world.career, world.system->id, field.id) : nullptr;
    if (record != nullptr) {
      Random layout = record->layout;
      scatter_field(world, field, layout);
      continue;
    }
    if (world.career) add_field_record(*world.career, {world.system->id, field.id, world.random});
    scatter_field(world, field, world.random);
  }
}

std::optional<FieldPlace> place_in_field(const World& world, ShipId ship) {
  const std::vector<FieldMember>& members = world.career->field_members;
  const auto member = std::ranges::find(members, ship, &FieldMember::ship);
  return member != members.end() && is_in_field(world, *member) ? std::optional(member->place) : std::nullopt;
}

void close_fields(World& world, const std::vector<ShipId>& leaving) {
  for (const FieldMember& member : std::exchange(world.career->field_members, {})) {
    if (!is_in_field(world, member) || std::ranges::count(leaving, member.ship) > 0)
      mark_gone(world, world.system->id, member.place);
  }
}

void mark_gone(World& world, const std::string& system, const FieldPlace& place) {
  FieldRecord* record = find_field_record(*world.career, system, place.field);
  if (record != nullptr && std::ranges::count(record->gone, place.index) == 0) record->gone.push_back(place.index);
}

int objects_left(const World& world, const SystemDef& system, const ObjectField& field) {
  auto left = std::ssize(field.objects);
  const FieldRecord* record = world.career ? find_field_record(*world.career, system.id, field.id) : nullptr;
  if (record == nullptr) return static_cast<int>(left);
  // A mod may since have made the field smaller.
  left -= std::ranges::count_if(record->gone, [&](int index) { return index < std::ssize(field.objects); });
  if (system.id != world.system->id) return static_cast<int>(left);
  left -= std::ranges::count_if(world.career->field_members, [&](const FieldMember& member) {
    return member.place.field == field.id && !is_in_field(world, member);
  });
  return std::max(static_cast<int>(left), 0);
}

Refusal check(const World& world, const Restock& command) {
  if (find_field(*command.system, command.field) == nullptr) return tr("the system has no such field");
  return command.system->id == world.system->id ? tr("the player is in that system") : Refusal();
}

void apply(World& world, const Restock& command) {
  FieldRecord* record = find_field_record(*world.career, command.system->id, command.field);
  if (record == nullptr)
    record = &add_field_record(*world.career, {command.system->id, command.field, {world.random.bits()}});
  const std::vector<bool> touched = accounted_for(world, *command.system, *find_field(*command.system, command.field));
  std::vector<int>& gone = record->gone;
  std::erase_if(gone, [&](int index) { return index >= std::ssize(touched); });
  gone.erase(gone.begin(), gone.begin() + std::clamp<std::ptrdiff_t>(command.count, 0, std::ssize(gone)));
  for (int index = 0, wanted = -command.count; wanted > 0 && index < std::ssize(touched); ++index) {
    if (touched[static_cast<std::size_t>(index)]) continue;
    gone.push_back(index);
    --wanted;
  }
}

}  // namespace towline
