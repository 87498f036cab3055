#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// Decides what the camera should show. No panel covers `clear`. With nothing to follow, it stays on `last`.
CameraTarget aim_camera(const Frame& frame, const Rect& clear, const CameraTarget& last);

/// Returns how far damage to the player's hull jolts the view, in points.
Vec2 camera_shake(const Frame& frame);

}  // namespace towline
