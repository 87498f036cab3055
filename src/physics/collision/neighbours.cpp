#include "physics/collision/neighbours.hpp"

#include <algorithm>

#include "physics/body/flags.hpp"

namespace towline {
namespace {

/// A loose box reaches ahead by this many ticks' travel, up to this many metres, and has this many metres all round.
constexpr double kTicksAhead = 96;
constexpr double kLongestLead = 48;
constexpr double kLooseMargin = 3;

/// A stray that overlaps this many bodies is in a crowd, which is quicker to enter afresh.
constexpr int kMostRoundStray = 64;

/// Where bodies have had this many neighbours on average, the grid's cells are divided by this much each way.
constexpr std::size_t kDenseNeighbours = 6;
constexpr int kCrowdSubdivision = 4;

constexpr std::array kLayers{Layer::kMoving, Layer::kFixed};

}  // namespace

void NeighbourList::begin(BodyIndex count) {
  // The list of a world that had more bodies would name some that are gone.
  if (count < proxies_.size()) *this = {};
  proxies_.resize(count);
  travels_.resize(count);
  is_suspect_.assign(count, 0);
  strays_.clear();
  for (Grids& grids : grids_) grids.has_all = false;
}

void NeighbourList::finish() {
  stray_ticks_ += strays_.size();
  index_strays();
  if (stray_ticks_ > listed_count_ / 2 || !suspect_round_strays()) enter_all();
  for (const auto [a, b] : pairs_) {
    const auto overlap = static_cast<std::uint8_t>(proxies_[a].box.overlaps(proxies_[b].box));
    is_suspect_[a] |= overlap;
    is_suspect_[b] |= overlap;
  }
  for (const BodyIndex i : crowded_) is_suspect_[i] = 1;
  suspects_.clear();
  for_each_set(is_suspect_, [&](BodyIndex i) {
    if (proxies_[i].layer == Layer::kMoving) suspects_.push_back(i);
  });
}

void NeighbourList::index_strays() {
  for (Grids& grids : grids_) grids.strays.clear();
  for (const BodyIndex i : strays_) grids_of(proxies_[i].layer).strays.add(i, proxies_[i].box);
  for (Grids& grids : grids_) grids.strays.build();
}

/// Suspects each stray that overlaps a body, and that body. Returns false if it gives up on one that overlaps too many.
bool NeighbourList::suspect_round_strays() {
  return std::ranges::none_of(strays_, [&](BodyIndex i) {
    int left = kMostRoundStray;
    const auto note = [&](BodyIndex other) {
      if (other == i) return false;
      is_suspect_[i] = is_suspect_[other] = 1;
      return --left == 0;
    };
    return any(proxies_[i].box, Layer::kMoving, note) || any(proxies_[i].box, Layer::kFixed, note);
  });
}

void NeighbourList::enter_all() {
  const bool was_dense = lists_.size() > kDenseNeighbours * listed_count_;
  stray_ticks_ = listed_count_ = 0;
  strays_.clear();
  index_strays();
  for (Grids& grids : grids_) grids.listed.clear();
  for (BodyIndex i = 0; i < proxies_.size(); ++i) {
    Proxy& proxy = proxies_[i];
    proxy.listed_layer = proxy.layer;
    proxy.is_listed = true;
    proxy.is_crowded = false;
    if (proxy.layer == Layer::kNone) continue;
    const Vec2 lead = shortened(travels_[i] * kTicksAhead, kLongestLead);
    proxy.loose = proxy.box.joined({proxy.box.low + lead, proxy.box.high + lead}).grown(kLooseMargin);
    grids_of(proxy.layer).listed.add(i, proxy.loose);
    ++listed_count_;
  }
  grids_of(Layer::kMoving).listed.subdivide(was_dense ? kCrowdSubdivision : 1);
  for (Grids& grids : grids_) grids.listed.build();
  list_pairs();
}

/// The lower of two moving bodies lists their pair, unless it had given up.
void NeighbourList::list_pairs() {
  lists_.clear();
  pairs_.clear();
  crowded_.clear();
  for (BodyIndex i = 0; i < proxies_.size(); ++i) {
    Proxy& proxy = proxies_[i];
    proxy.first = static_cast<std::uint32_t>(lists_.size());
    proxy.count = 0;
    if (proxy.layer != Layer::kMoving) continue;
    proxy.is_crowded = std::ranges::any_of(kLayers, [&](Layer layer) {
      return grids_of(layer).listed.any(proxy.loose, [&](BodyIndex other) {
        if (other == i) return false;
        lists_.push_back(other);
        if (other > i || layer == Layer::kFixed || proxies_[other].is_crowded)
          pairs_.push_back({std::min(i, other), std::max(i, other)});
        return ++proxy.count > kMostListed;
      });
    });
    if (proxy.is_crowded) crowded_.push_back(i);
  }
}

std::span<BodyIndex> NeighbourList::find(const Box& box, Layer layer, std::size_t most, std::optional<BodyIndex> near) {
  const auto take = [&](std::size_t limit) {
    found_.clear();
    return [this, limit, near](BodyIndex i) {
      if (i != near) found_.push_back(i);
      return found_.size() == limit;
    };
  };
  if (!(near ? any_near(*near, box, layer, take(most + 1)) : any(box, layer, take(most + 1)))) return found_;
  Grids& grids = grids_of(layer);
  if (!grids.has_all) {
    grids.has_all = true;
    grids.all.clear();
    for (BodyIndex i = 0; i < proxies_.size(); ++i) {
      if (proxies_[i].layer == layer) grids.all.add(i, proxies_[i].box);
    }
    grids.all.build();
  }
  static_cast<void>(grids.all.any(box, take(most)));
  return found_;
}

}  // namespace towline
