#include "ui/widgets/chart_notes.hpp"

#include <algorithm>
#include <functional>

#include "sim/memory/object_fields.hpp"

namespace towline {

Text field_label(const World& world, const SystemDef& system, const ObjectField& field) {
  const int left = objects_left(world, system, field);
  if (left == std::ssize(field.objects)) return tr_data(field.name);
  return left == 0 ? tr("{}: empty", tr_data(field.name))
                   : tr("{}: {} of {} left", tr_data(field.name), left, field.objects.size());
}

std::vector<KnownLoad> known_loads_in(const World& world, const SystemDef& system) {
  std::vector<KnownLoad> loads = known_loads(world);
  std::erase_if(loads, [&](const KnownLoad& load) { return load.system != system.id; });
  std::ranges::stable_sort(loads, std::greater{}, &KnownLoad::worth);
  return loads;
}

std::vector<Text> memory_notes(const World& world, const SystemDef& system) {
  constexpr std::size_t kMostNotes = 3;
  std::vector<Text> notes;
  if (const std::vector<KnownLoad> loads = known_loads_in(world, system); !loads.empty()) {
    const int others = static_cast<int>(loads.size()) - 1;
    notes.push_back(others == 0
                        ? tr("Adrift: {}", loads[0].name)
                        : trn("Adrift: {} and {} other", "Adrift: {} and {} others", others, loads[0].name, others));
  }
  for (const ObjectField& field : system.object_fields) {
    if (notes.size() < kMostNotes && objects_left(world, system, field) < std::ssize(field.objects))
      notes.push_back(field_label(world, system, field));
  }
  return notes;
}

}  // namespace towline
