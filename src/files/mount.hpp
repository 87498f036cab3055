#pragma once

#include <filesystem>
#include <string>

namespace towline {

/// The folder of the running program, as PhysFS finds it.
std::filesystem::path executable_folder();

/// A folder or zip in the PhysFS tree, for as long as the object lives. Any thread may make one.
class MountedMod {
 public:
  /// `real` is canonical, and `label` is for messages. Throws a `Fault` with the cause.
  MountedMod(const std::filesystem::path& real, const std::string& label);
  ~MountedMod();
  MountedMod(const MountedMod&) = delete;
  MountedMod& operator=(const MountedMod&) = delete;

  /// The mount point, with a slash at each end.
  [[nodiscard]] const std::string& point() const { return point_; }

 private:
  std::string name_;
  std::string point_;
  std::string zip_;  ///< A zip is read whole, so that it can be replaced on the disk while it is in use.
};

}  // namespace towline
