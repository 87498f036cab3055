#pragma once

namespace towline {

/// Returns `base` to the power of `exponent`, with the same bits on every machine. It works to about 95 bits and then
/// rounds, so a result that a double can hold, such as 10 to the power of 15, is exact. Special cases are as for `pow`.
double power(double base, double exponent);

}  // namespace towline
