#pragma once

#include <memory>
#include <string>

namespace towline {

class Mods;

/// Plays the mods' sounds by name. With no audio device, or no such sound, it is silent.
class Audio {
 public:
  Audio();
  ~Audio();

  /// `mods` must last until the next call.
  void use(const Mods& mods);

  /// Opens the system's default device, unless one is open.
  void connect();
  /// Closes the device, as when it has been unplugged.
  void disconnect();

  /// Each volume runs from 0 to 1.
  void set_volumes(double effects, double music);

  /// `pan` runs from -1, on the left, to 1.
  void play(const std::string& name, double gain = 1, double pan = 0);

  /// Keeps a sound looping. A loop that is not asked for between two calls of `update` fades away.
  void sustain(const std::string& name, double gain, double pan = 0);

  /// Call this once for each frame. The music fades from one piece to the next.
  void update(const std::string& music, double elapsed);

 private:
  class Mixer;
  std::unique_ptr<Mixer> mixer_;  ///< Null with no device.
  const Mods* mods_ = nullptr;
  double effects_volume_ = 1;
  double music_volume_ = 1;
  bool has_driver_ = false;
};

}  // namespace towline
