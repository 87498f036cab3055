#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace towline {

/// The value of one of a mod's options, as settings, saves and replays keep it.
struct OptionValue {
  std::string mod;
  std::string option;
  std::string value;

  friend bool operator==(const OptionValue&, const OptionValue&) = default;
};

template <class Visit>
void fields(OptionValue& chosen, Visit& visit) {
  visit("mod", chosen.mod);
  visit("option", chosen.option);
  visit("value", chosen.value);
}

/// Describes something that a mod lets the player set.
struct ModOption {
  enum class Kind : std::uint8_t { kFlag, kNumber, kChoice };

  std::string id;
  std::string name;
  Kind kind = Kind::kFlag;
  /// These are all the values that it may have, in order. A flag's are "false" and "true".
  std::vector<std::string> values;
  std::string value;
};

/// Replaces the entry for the same option, or adds one.
void set_option(std::vector<OptionValue>& chosen, const OptionValue& value);

/// Lists values as in "boats.hard=true, boats.fog=thick".
std::string describe_options(const std::vector<OptionValue>& chosen);

/// Reads that form of one value. Throws a `Fault` if the text has another form.
OptionValue parse_option(const std::string& text);

}  // namespace towline
