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
/// A swinging load would make the view pump if it closed in as fast as it draws back.
constexpr double kClosingTime = 1.1;
/// What has slipped under a panel is brought out again this fast.
constexpr double kRescueTime = 0.05;

constexpr double kLongestPan = 4000;  // m

constexpr double kLogZoomStep = 0.2;
constexpr double kFurthestOut = -3.2;
constexpr double kClosestIn = 1.2;

/// The subject stays within this share of the screen's height from its middle.
constexpr double kLongestLead = 0.22;

/// Returns the place on the screen nearest to `at` from which `kept`, scaled to points, lies within `clear`. If it
/// cannot, as when the player has zoomed in, then `at` itself does.
Vec2 kept_within(Vec2 at, const Rect& kept, const Rect& clear) {
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    const auto [low, high] =
        std::minmax({clear.corner.*axis - kept.corner.*axis, clear.far_corner().*axis - kept.far_corner().*axis});
    at.*axis = std::clamp(std::clamp(at.*axis, low, high), clear.corner.*axis, clear.far_corner().*axis);
  }
  return at;
}

}  // namespace

ViewTransform Camera::update(const CameraTarget& subject, Vec2 screen, const Rect& clear, double elapsed) {
  TOWLINE_ASSERT(elapsed >= 0);
  const bool first = !std::exchange(placed_, true);
  const auto ease = [&](double time) { return first ? 1 : 1 - exponential(-elapsed / time); };
  const double wanted = logarithm(subject.zoom);
  log_zoom_ = mix(log_zoom_, wanted, ease(subject.kept && wanted > log_zoom_ ? kClosingTime : kZoomTime));
  if (subject.kept) {
    const double fitting =
        logarithm(std::min(clear.size.x / subject.kept->size.x, clear.size.y / subject.kept->size.y));
    log_zoom_ = mix(log_zoom_, std::min(log_zoom_, fitting), ease(kRescueTime));
  }
  shown_log_zoom_ = mix(shown_log_zoom_, chosen_log_zoom_, ease(kZoomTime));
  const double zoom = exponential(log_zoom_ + shown_log_zoom_);
  // The lead is kept in points, so that zooming in cannot push the subject off the screen.
  if (subject.kept) {
    const Rect kept{subject.kept->corner * zoom, subject.kept->size * zoom};
    const auto lead_for = [&](Vec2 at) { return ViewTransform::flipped(screen / 2 - kept_within(at, kept, clear)); };
    lead_ = mix(lead_, lead_for(clear.centre() - ViewTransform::flipped(subject.lead) * zoom), ease(kLeadTime));
    lead_ = mix(lead_, lead_for(screen / 2 - ViewTransform::flipped(lead_)), ease(kRescueTime));
  } else {
    lead_ = mix(lead_, shortened(subject.lead * zoom, kLongestLead * screen.y), ease(kLeadTime));
  }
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
