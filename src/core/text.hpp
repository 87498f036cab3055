#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace towline {

/// How the letters of a text are changed once it is in its final language.
enum class Casing : std::uint8_t {
  kAsWritten,
  kSentence,  ///< The first letter becomes a capital.
  kInline,    ///< A name inside a sentence. English makes it lower case; a translation is left as it was written.
};

inline constexpr std::array<std::string_view, 3> kCasingNames{"as_written", "sentence", "inline"};

/// Words for the player that are not yet in any language: an English message, and the texts that fill its gaps. The
/// simulation keeps and saves these, so that a game is the same in every language, and the interface translates them.
///
/// Make one with `tr`, `trn` or `trc` for words written in the source, `tr_data` for words from a data file, and
/// `verbatim` for what must never be translated.
struct Text {
  /// It comes first so that a bare string in braces, which would be unmarked text, does not compile as a `Text`.
  Casing casing = Casing::kAsWritten;
  /// With arguments, "{}" is a gap for the next and "{2}" for the second. With none, braces are ordinary characters.
  std::string english;
  std::string plural;      ///< The English for a count other than 1. Empty if the message has no plural forms.
  std::string context;     ///< Tells apart messages that read the same in English.
  std::int64_t count = 0;  ///< Chooses the plural form.
  bool is_verbatim = false;
  std::vector<Text> arguments;

  [[nodiscard]] bool empty() const { return english.empty(); }
  friend bool operator==(const Text&, const Text&) = default;
};

template <class Visit>
void fields(Text& text, Visit& visit) {
  visit("english", text.english);
  visit("plural", text.plural);
  visit("context", text.context);
  visit("count", text.count);
  visit("verbatim", text.is_verbatim);
  visit("casing", text.casing);
  visit("arguments", text.arguments);
}

/// What is shown as it stands in every language: a pilot's name, a file's, code, or a number.
Text verbatim(std::string words);

/// Words from a data file or a table of constants, such as a ship's name. They are looked up whole.
Text tr_data(std::string english);

/// Marks a message in a table of constants for the translation template. Pass it to `tr_data` when it is shown.
constexpr const char* tr_noop(const char* english) { return english; }

/// An argument of a message. A bare string is not accepted, so that the caller must say whether it is to be translated.
struct TextArgument {
  TextArgument(Text given) : text(std::move(given)) {}
  template <std::integral Integer>
  TextArgument(Integer number) : text(verbatim(std::to_string(number))) {}

  Text text;
};

/// A message as written in the source. Only a constant will do, so that the translation template has every one.
struct MessageId {
  consteval MessageId(const char* given) : english(given) {}

  const char* english;
};

/// The work of `tr`, `trc` and `trn`, which is kept out of line because they are called from hundreds of places.
Text make_message(const char* context, const char* english, const char* plural, std::int64_t count,
                  std::initializer_list<TextArgument> arguments);

/// A message: `tr("Land at {}", tr_data(port.name))`.
template <class... Arguments>
Text tr(MessageId message, const Arguments&... arguments) {
  return make_message("", message.english, "", 0, {arguments...});
}

/// A message whose English alone is ambiguous: `trc("place to drink", "Bar")`.
template <class... Arguments>
Text trc(MessageId context, MessageId message, const Arguments&... arguments) {
  return make_message(context.english, message.english, "", 0, {arguments...});
}

/// A message that depends on a count, which is not itself an argument: `trn("{} jump", "{} jumps", n, n)`.
template <class... Arguments>
Text trn(MessageId one, MessageId many, std::int64_t count, const Arguments&... arguments) {
  return make_message("", one.english, many.english, count, {arguments...});
}

/// Texts side by side, each translated by itself. `separator` is punctuation, and is not translated.
Text join(std::vector<Text> parts, std::string_view separator);

Text with_casing(Casing casing, Text text);

/// A number rounded to a whole one, with thousands separators.
Text number_text(double number);

/// A number to six significant figures.
Text exact_text(double number);

/// Returns how many arguments the gaps of a message ask for.
std::size_t count_arguments(std::string_view message);

/// Finds the translations of messages. This one has none, and so gives English.
class Translator {
 public:
  virtual ~Translator() = default;

  /// The finished words. Arguments are translated by themselves, and are never searched for gaps.
  [[nodiscard]] virtual std::string render(const Text& text) const;

 protected:
  /// The translation of a message, in the plural form for its count and with its gaps unfilled. Empty for none.
  [[nodiscard]] virtual std::string_view find(const Text& /*message*/) const { return {}; }
};

/// The finished words in English, which is what scripts, logs and the command line get.
std::string english(const Text& text);

}  // namespace towline
