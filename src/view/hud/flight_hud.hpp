#pragma once

#include "snapshot/forecast.hpp"
#include "view/frame/frame.hpp"

namespace towline {

/// A dashed line through a forecast, with a ring for each second. All but its first `clear` points come after a
/// collision, and are faint. `lag` moves it back to where `frame` is.
void draw_forecast(const Frame& frame, const std::vector<Vec2>& path, std::size_t clear, Vec2 lag, double hidden_radius,
                   Colour colour);

/// A cross where the ship or its load will first hit something, with the speed.
void draw_forecast_hit(const Frame& frame, const ForecastHit& hit);

/// An arrow from the ship along its velocity, at full length at top speed.
void draw_velocity(const Frame& frame, const PlayerView& player);

/// Speed and assist. Returns the area that it covers.
Rect draw_flight_panel(const Frame& frame, const PlayerView& player);

/// Speed as a whole percentage of top speed.
long speed_percentage(const PlayerView& player);

}  // namespace towline
