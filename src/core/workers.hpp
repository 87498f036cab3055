#pragma once

#include <cstdint>

#include "core/function_ref.hpp"

namespace towline {

/// Shares work between threads. This base class runs everything on the caller's thread.
class Workers {
 public:
  using Job = FunctionRef<void(std::uint32_t begin, std::uint32_t end)>;

  virtual ~Workers() = default;

  /// Runs `job` over the items from 0 to `count`, in ranges that begin at multiples of `chunk`, and returns when all
  /// are done. The job must not throw, and no item may read what another writes. The result then cannot depend on how
  /// the work was shared.
  virtual void share(std::uint32_t count, std::uint32_t /*chunk*/, Job job) { job(0, count); }

  static Workers& alone() {
    static Workers workers;
    return workers;
  }
};

}  // namespace towline
