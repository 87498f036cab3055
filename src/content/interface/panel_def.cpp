#include "content/interface/panel_def.hpp"

#include "content/schema/schema.hpp"

namespace towline {
namespace {

constexpr Range kPanelOrders{-1e6, 1e6};

}  // namespace

void walk(Schema& s, HudDef& panel) {
  s.function({"show", "Returns the panel's [rows](interface.md#rows), or nil for no panel. It gets the player's ship.",
              kRequired},
             panel.show, "fun(ship: Ship): Row[]?");
  s.shown_text({"title", "A heading for the panel."}, panel.title, kMaxNameLength);
  s.choice({"place", "The part of the screen where the panel goes."}, panel.place, kHudPlaceNames);
  s.number({"order", "Of the panels in one place, the lowest is nearest to the edge."}, panel.order, kPanelOrders);
  s.number({"width", "The panel's width."}, panel.width, {100, 400, "points"});
}

void walk(Schema& s, TabDef& tab) {
  s.shown_text({"title", "The words on the tab.", kRequired}, tab.title, kMaxNameLength);
  s.function({"show",
              "Returns the tab's [rows](interface.md#rows), or nil if this port has no such tab. If it also returns "
              "true, the port screen opens at this tab. In flight, it gets no port.",
              kRequired},
             tab.show, "fun(port: PortFacts): Row[]?, boolean?");
  s.choice({"place", "The screen that has the tab. The log can be opened in flight too."}, tab.place, kTabPlaceNames);
  s.number({"order",
            "Tabs go from lowest to highest. Port is 10, Market 20, Jobs 30, Bar 40, Outfitter 60 and Shipyard 70."},
           tab.order, kPanelOrders);
}

}  // namespace towline
