#include "persist/best_times.hpp"

#include <fmt/format.h>

#include "files/disk.hpp"
#include "files/os.hpp"
#include "persist/json_forms.hpp"

namespace towline {
namespace {

constexpr int kBestTimesVersion = 1;
constexpr double kSlowestBestTime = 1e9;  // s

BestTimes decode_best_times(std::string_view text, const std::string& file) {
  const Json json = parse_json(text, file, "the file of best times");
  const auto damaged = [&](const std::string& how) {
    return Fault("the file of best times is damaged: " + how, {file});
  };
  if (!json.contains("version") || !json["version"].is_number_integer()) throw damaged("it has no version");
  if (json["version"] > kBestTimesVersion)
    throw Fault("the file of best times is from a newer version of Towline", {file});
  if (!json.contains("seconds") || !json["seconds"].is_object()) throw damaged("it has no table 'seconds'");
  BestTimes times;
  for (const auto& [key, seconds] : json["seconds"].items()) {
    if (!seconds.is_number() || seconds <= 0 || seconds > kSlowestBestTime)
      throw damaged(fmt::format("'{}' is not a time in seconds", key));
    times[key] = seconds.get<double>();
  }
  return times;
}

}  // namespace

std::string best_time_key(std::string_view course_id, std::string_view ship_id) {
  return fmt::format("{}/{}", course_id, ship_id);
}

BestTimes read_best_times(const std::filesystem::path& file, Diagnostics& faults) {
  std::error_code failure;
  if (!std::filesystem::exists(file, failure)) return {};
  try {
    return decode_best_times(read_file(file), file.string());
  } catch (const Fault& fault) {
    std::filesystem::path kept = file.string() + ".bad";
    for (int number = 2; std::filesystem::exists(kept, failure); ++number)
      kept = fmt::format("{}.bad{}", file.string(), number);
    std::filesystem::rename(file, kept, failure);
    faults.warning(
        fault.diagnostic().origin,
        failure ? fault.what() : fmt::format("{}. It is kept as {}", fault.what(), kept.filename().string()));
    return {};
  }
}

void write_best_times(const std::filesystem::path& file, const BestTimes& times) {
  Json json{{"version", kBestTimesVersion}, {"seconds", Json::object()}};
  for (const auto& [key, seconds] : times) json["seconds"][key] = seconds;
  write_whole(file, json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace towline
