#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// Draws the scan that is running on a load, or the sections and finds that it has shown.
void draw_survey_marks(const Frame& frame, const SurveyView& survey);

/// Draws a load's figures at the right of the screen, from `top` down. Returns the area that they cover.
Rect draw_survey_panel(const Frame& frame, double top, const PlayerView& player, const SurveyView& survey);

}  // namespace towline
