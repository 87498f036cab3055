#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "core/function_ref.hpp"
#include "platform/drawing/canvas.hpp"

namespace towline {

struct Picture {
  Texture texture;
  Texture relief;  ///< This is what `paint_relief` makes of it. It has no handle unless the picture is lit.
};

/// Paints a picture with its longer side about `size` pixels. It runs on another thread, and so must own all that it
/// reads. It may throw a `Fault`, which is logged.
using Painter = std::function<Image(int size)>;

/// Keeps pictures by key and size, and has other threads paint those that are missing, so that no frame waits for one.
class PictureCache {
 public:
  explicit PictureCache(Canvas& canvas);
  ~PictureCache();

  /// Returns the picture at this size, or until that is ready the nearest size that is. Returns null if there is none
  /// yet, or if it cannot be painted. The result lasts until the next frame begins.
  const Picture* get(const std::string& key, int size, bool lit, FunctionRef<Painter()> make_painter);

  /// Has every picture painted again when it is next drawn. The old ones stand in meanwhile.
  void invalidate();

  /// Takes the pictures that have been painted, and frees those that have not been drawn for a while.
  void begin_frame();

  /// If this is set, `get` paints what is missing at once. A screenshot needs that.
  bool waits = true;

 private:
  struct Job;
  class Worker;

  struct Sized {
    Picture picture;
    std::uint64_t last_drawn = 0;
  };

  struct Entry {
    std::map<int, Sized> sizes;
    std::shared_ptr<Job> job;  ///< A key has one job at a time, so sizes that a zoom only passes are never painted.
    bool is_stale = false;
    bool has_failed = false;
  };

  void take(Entry& entry, const Job& job);
  void free_large_idle_pictures();

  Canvas& canvas_;
  std::map<std::string, Entry> entries_;
  std::uint64_t frame_ = 0;
  bool has_grown_ = false;  ///< A picture has been added since this frame began.
  // Small pictures have a thread of their own, so that a ship does not wait behind a planet.
  std::unique_ptr<Worker> small_;
  std::unique_ptr<Worker> large_;
};

}  // namespace towline
