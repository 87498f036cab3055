#pragma once

#include <map>

#include "sim/economy/market.hpp"
#include "ui/widgets/galaxy_chart.hpp"
#include "ui/widgets/script_page.hpp"

namespace towline {

/// Holds something that is worked out from a copy of the world, until there is another copy.
template <class T>
class WorldMemo {
 public:
  template <class Make>
  T& get(const Snapshot& snapshot, Make make) {
    if (made_from_.lock() != snapshot.world_copy) {
      value_ = make();
      made_from_ = snapshot.world_copy;
    }
    return value_;
  }

 private:
  std::weak_ptr<const World> made_from_;
  T value_;
};

/// The orders in which lists were first shown. They are kept so that no row moves under the cursor.
struct ListOrders {
  std::vector<OwnerId> jobs;
  std::shared_ptr<const ShipDef> hull;  ///< `outfits` is for this hull, and for the slot `slot` of it.
  int slot = -1;
  std::vector<std::string> outfits;
};

/// These take time in the size of the universe, or of the board, to work out.
struct PortMemos {
  WorldMemo<std::vector<const Mission*>> jobs;
  WorldMemo<std::map<std::string, std::optional<SellOffer>>> sell_offers;  ///< They are by commodity.
};

/// One page of the port screen, as it is being drawn.
struct PortPage : TabPage {
  const PortEntry& location;
  ListState& second_list;
  ListOrders& orders;
  PortMemos& memos;
};

inline constexpr double kPortRow = 36;

void draw_market(PortPage& page);
void draw_job_board(PortPage& page);
void draw_bar_tab(PortPage& page);
void draw_outfitter(PortPage& page);
void draw_shipyard(PortPage& page);

/// Returns the label of a button that sells something and changes the player's money by `change`.
Text sell_label(Credits change);

/// Returns a sentence on what the player could no longer do with the outfits `after` in place of `before`, or nothing.
Text lost_ability(const std::vector<Mount>& before, const std::vector<Mount>& after);

std::vector<const Mission*> offers_at(const World& world, OfferSource venue);

}  // namespace towline
