#pragma once

#include "content/reading.hpp"

namespace towline {

class Sandbox;

/// Runs every file in the mods' `patches` folders, and returns what applies their functions, in the order of the mods
/// and then of the files' names. `sandbox` and `faults` must outlive the result.
Formulas load_formulas(Sandbox& sandbox, Diagnostics& faults);

}  // namespace towline
