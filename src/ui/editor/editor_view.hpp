#pragma once

#include <vector>

#include "game/editing/draft.hpp"
#include "view/frame/frame.hpp"

// Draws what is being edited, and the handles that move it.
namespace towline {

/// Takes a draft's units, with y up, to the screen.
struct EditorCamera {
  Rect area;
  Vec2 centre;
  double scale = 0;  ///< Points to the unit.

  [[nodiscard]] Vec2 to_screen(Vec2 at) const { return area.centre() + ViewTransform::flipped(at - centre) * scale; }
  [[nodiscard]] Vec2 from_screen(Vec2 at) const { return centre + ViewTransform::flipped(at - area.centre()) / scale; }

  /// Shows the whole of the draft.
  void fit(const Draft& draft);
};

/// Something to drag: one of a draft's points, or all the corners along a seam.
struct EditHandle {
  std::string name;
  Vec2 pos;
  std::vector<std::size_t> points;
  bool is_seam = false;
};

std::vector<EditHandle> handles_in(const Draft& draft, PointLayer layer);

void draw_draft(const Frame& frame, const EditorCamera& camera, const Draft& draft, PointLayer layer);
void draw_handle(const Frame& frame, const EditorCamera& camera, const EditHandle& handle, Colour colour);

}  // namespace towline
