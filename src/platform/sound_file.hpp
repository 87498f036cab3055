#pragma once

#include <string>
#include <string_view>

namespace towline {

/// Returns why these bytes cannot be a sound, or nothing if they can. It needs no audio device.
std::string sound_fault(std::string_view bytes, bool is_music);

}  // namespace towline
