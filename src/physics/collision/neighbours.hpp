#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "physics/body/bodies.hpp"
#include "physics/collision/grid.hpp"

namespace towline {

struct BodyPair {
  BodyIndex a = 0;  ///< This is the lower index.
  BodyIndex b = 0;

  friend auto operator<=>(const BodyPair&, const BodyPair&) = default;
};

/// Fixed bodies are indexed apart from moving ones, so that a crowd cannot hide a wall.
enum class Layer : std::uint8_t { kMoving, kFixed, kNone };

/// Finds the bodies whose boxes overlap, without sorting them all into a grid in every tick.
///
/// This is a Verlet list. Each body is entered with a loose box, which has room for some ticks of its flight, and the
/// pairs whose loose boxes overlap are listed. A body that has left its loose box is a stray, and is looked up afresh
/// in each tick. All are entered again once the strays have cost about as much as that does.
///
/// A loaded game starts with no list, so no result may depend on when the list was made.
class NeighbourList {
 public:
  /// Starts a tick. Every body must then be placed, before `finish`.
  void begin(BodyIndex count);

  /// `box` holds all that the body sweeps in this tick, in which it moves by `travel`.
  void place(BodyIndex i, Layer layer, const Box& box, Vec2 travel) {
    Proxy& proxy = proxies_[i];
    proxy.box = box;
    proxy.layer = layer;
    proxy.is_listed = layer == proxy.listed_layer && proxy.loose.contains(box);
    travels_[i] = travel;
    if (!proxy.is_listed && layer != Layer::kNone) strays_.push_back(i);
  }

  void finish();

  /// Returns, in order, all the moving bodies whose boxes overlap another's, and perhaps others.
  [[nodiscard]] std::span<const BodyIndex> suspects() const { return suspects_; }

  /// Calls `accepts(i)` once for each body of a layer whose box overlaps `box`, until a call returns true, and returns
  /// whether one did. The order depends on when the list was made, so the result must not depend on the order.
  template <class Accepts>
  [[nodiscard]] bool any(const Box& box, Layer layer, Accepts accepts) const {
    const Grids& grids = grids_of(layer);
    return grids.listed.any(box, [&](BodyIndex i) {
      return proxies_[i].is_listed && proxies_[i].box.overlaps(box) && accepts(i);
    }) || grids.strays.any(box, accepts);
  }

  /// Does the same for a box round the body `near`, which is quicker. It may skip that body.
  template <class Accepts>
  [[nodiscard]] bool any_near(BodyIndex near, const Box& box, Layer layer, Accepts accepts) const {
    const Proxy& proxy = proxies_[near];
    if (!proxy.is_listed || proxy.is_crowded || !proxy.loose.contains(box)) return any(box, layer, accepts);
    // The hits are gathered first, as in a grid.
    std::array<BodyIndex, kMostListed> hits;  // NOLINT(cppcoreguidelines-pro-type-member-init): it is scratch.
    std::size_t count = 0;
    for (const BodyIndex i : std::span(lists_).subspan(proxy.first, proxy.count)) {
      hits[count] = i;
      count += static_cast<std::size_t>(proxies_[i].box.overlaps(box));
    }
    for (const BodyIndex i : std::span(hits).first(count)) {
      if (proxies_[i].is_listed && proxies_[i].layer == layer && accepts(i)) return true;
    }
    return grids_of(layer).strays.any(box, accepts);
  }

  /// Returns the bodies of a layer whose boxes overlap `box`, up to `most` of them, for the caller to sort. Which they
  /// are depends on this tick's boxes alone. The result holds until the next call. If the box is round one moving
  /// body, name that as `near`, and it is left out.
  std::span<BodyIndex> find(const Box& box, Layer layer, std::size_t most, std::optional<BodyIndex> near = {});

 private:
  /// This keeps the cost in step with the number of bodies, even if all of them are on one spot.
  static constexpr std::uint32_t kMostListed = 32;

  struct Proxy {
    Box box;
    Box loose;
    std::uint32_t first = 0;  ///< A moving body's neighbours begin here in `lists_`.
    std::uint32_t count = 0;
    Layer layer = Layer::kNone;
    Layer listed_layer = Layer::kNone;
    bool is_listed = false;   ///< The list still holds for it.
    bool is_crowded = false;  ///< It had too many neighbours to list.
  };

  struct Grids {
    Grid listed{128};  ///< This holds the loose boxes.
    Grid strays{128};
    Grid all{96};  ///< This holds the tick's own boxes, and is made only when `find` meets its limit.
    bool has_all = false;
  };

  [[nodiscard]] const Grids& grids_of(Layer layer) const { return grids_[static_cast<std::size_t>(layer)]; }
  Grids& grids_of(Layer layer) { return grids_[static_cast<std::size_t>(layer)]; }

  void enter_all();
  void list_pairs();
  void index_strays();
  bool suspect_round_strays();

  std::vector<Proxy> proxies_;
  std::vector<Vec2> travels_;
  std::array<Grids, 2> grids_;
  std::vector<BodyIndex> lists_;
  std::vector<BodyPair> pairs_;
  std::vector<BodyIndex> crowded_;
  std::vector<BodyIndex> strays_;
  std::size_t stray_ticks_ = 0;  ///< This sums the strays of every tick since the list was made.
  std::size_t listed_count_ = 0;
  std::vector<std::uint8_t> is_suspect_;
  std::vector<BodyIndex> suspects_;
  std::vector<BodyIndex> found_;
};

}  // namespace towline
