#include "view/frame/camera.hpp"

#include <algorithm>
#include <utility>

#include "core/assert.hpp"
#include "core/maths.hpp"

namespace towline {
namespace {

// Time constants, in seconds.
constexpr double kLeadTime = 0.7;
constexpr double kZoomTime = 0.35;
constexpr double kPanTime = 0.3;

constexpr double kLongestPan = 4000;  // m

constexpr double kLogZoomStep = 0.2;
constexpr double kFurthestOut = -3.2;
constexpr double kClosestIn = 1.2;

/// The subject stays within this share of the screen's height from its middle.
constexpr double kLongestLead = 0.22;

}  // namespace

ViewTransform Camera::update(const CameraTarget& subject, Vec2 screen, double elapsed) {
  TOWLINE_ASSERT(elapsed >= 0);
  const bool first = !std::exchange(placed_, true);
  const auto ease = [&](double time) { return first ? 1 : 1 - exponential(-elapsed / time); };
  log_zoom_ = mix(log_zoom_, logarithm(subject.zoom) + chosen_log_zoom_, ease(kZoomTime));
  const double zoom = exponential(log_zoom_);
  // The lead is kept in points, so that zooming in cannot push the subject off the screen.
  lead_ = mix(lead_, shortened(subject.lead * zoom, kLongestLead * screen.y), ease(kLeadTime));
  if (std::exchange(subject_, subject.subject) != subject.subject && !first)
    pan_ = shortened(last_pos_ - subject.pos, kLongestPan);
  pan_ = pan_ * (1 - ease(kPanTime));
  last_pos_ = subject.pos + pan_;
  return {last_pos_ + lead_ / zoom, subject.vel, zoom, screen};
}

void Camera::zoom_by(double steps) {
  chosen_log_zoom_ = std::clamp(chosen_log_zoom_ + steps * kLogZoomStep, kFurthestOut, kClosestIn);
}

}  // namespace towline
