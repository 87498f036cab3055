#pragma once

namespace towline {

/// The compiler works on both of these with one instruction, on any processor, and chooses between them with no branch.
using TwoDoubles = double __attribute__((vector_size(2 * sizeof(double))));

}  // namespace towline
