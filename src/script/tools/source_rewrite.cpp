#include "script/tools/source_rewrite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <set>

#include "content/schema/list_edits.hpp"
#include "script/vm/tokens.hpp"

namespace towline {
namespace {

/// No more guesses than this are run for one point.
constexpr std::size_t kMaxGuesses = 24;

/// A number in a file's text, with its sign.
struct NumberLiteral {
  std::size_t start = 0;
  std::size_t end = 0;
  double value = 0;
  std::size_t next_token = 0;
};

std::size_t offset_of(const Token& token, std::string_view text) {
  return static_cast<std::size_t>(token.written().data() - text.data());
}

/// Reads a number that is a whole item or member, and so not a part of some sum.
std::optional<NumberLiteral> literal_at(const TokenList& tokens, std::size_t at, std::string_view text) {
  const std::size_t digits = tokens[at].is("-") ? at + 1 : at;
  const auto is_one_of = [](const Token& token, std::string_view symbols) {
    return token.kind == Token::Kind::kSymbol && token.text.size() == 1 &&
           symbols.find(token.text) != std::string_view::npos;
  };
  if (!tokens[digits].is_number() || !is_one_of(tokens[at - 1], "{(,;=") || !is_one_of(tokens[digits + 1], "}),;"))
    return std::nullopt;
  double value = 0;
  const std::string_view written = tokens[digits].text;
  std::from_chars(written.data(), written.data() + written.size(), value);
  return NumberLiteral{offset_of(tokens[at], text), offset_of(tokens[digits], text) + written.size(),
                       digits == at ? value : -value, digits + 1};
}

/// Returns the text with `from` changed to `to`, once for each pair of numbers that might be that point.
std::vector<std::string> with_numbers_changed(const std::string& text, Vec2 from, Vec2 to) {
  const TokenList tokens(text);
  std::vector<std::string> guesses;
  for (std::size_t at = 0; at < tokens.size() && guesses.size() < kMaxGuesses; ++at) {
    const std::optional<NumberLiteral> x = literal_at(tokens, at, text);
    if (!x || x->value != from.x) continue;
    const std::optional<NumberLiteral> y =
        literal_at(tokens, x->next_token + (tokens[x->next_token + 1].is("y") ? 3 : 1), text);
    if (!y || y->value != from.y) continue;
    std::string& guess = guesses.emplace_back(text);
    if (to.y != from.y) guess.replace(y->start, y->end - y->start, fmt::format("{}", to.y + 0.0));
    if (to.x != from.x) guess.replace(x->start, x->end - x->start, fmt::format("{}", to.x + 0.0));
  }
  return guesses;
}

/// Adds a member at the end of the table that opens at a token, on a line of its own if the others have theirs.
std::string with_member_in(const std::string& text, const TokenList& tokens, std::size_t open, const Value& member) {
  const std::size_t close = tokens.partner(open);
  const Token& last = tokens[close - 1];
  const std::size_t last_end = offset_of(last, text) + last.written().size();
  const bool is_ended = last.is("{") || last.is(",") || last.is(";");
  std::string changed = text;
  if (last.line == tokens[close].line) return changed.insert(last_end, (is_ended ? " " : ", ") + member_to_lua(member));

  const std::size_t line_start = text.find_last_of("\r\n", offset_of(tokens[close], text)) + 1;
  const std::string margin = text.substr(line_start, text.find_first_not_of(" \t", line_start) - line_start);
  const std::string indent = margin + (text.find("\n\t") != std::string::npos ? "\t" : "  ");
  std::string lines;
  for (const char letter : indent + member_to_lua(member, indent) + ",\n")
    lines += letter == '\n' && text.find("\r\n") != std::string::npos ? "\r\n" : std::string{letter};
  return changed.insert(line_start, lines).insert(last_end, is_ended ? "" : ",");
}

/// Returns the text with `member` added, once for each table that is written near `line`.
std::vector<std::string> with_member_added(const std::string& text, int line, const Value& member) {
  const TokenList tokens(text);
  std::vector<std::size_t> tables;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].is("{") && tokens.partner(at) > at) tables.push_back(at);
  }
  std::ranges::stable_sort(tables, {}, [&](std::size_t at) { return std::abs(tokens[at].line - line); });
  tables.resize(std::min(tables.size(), kMaxGuesses));
  std::vector<std::string> guesses;
  guesses.reserve(tables.size());
  for (const std::size_t open : tables) guesses.push_back(with_member_in(text, tokens, open, member));
  return guesses;
}

/// Returns the length of the start of a path that a patch must give whole: up to its first list, or else all of it.
std::size_t whole_part_of(std::span<const PathStep> path) {
  return static_cast<std::size_t>(std::ranges::find_if(path, [](const PathStep& step) { return step.key.empty(); }) -
                                  path.begin());
}

/// Turns each list edit into the list that it ends up in, so that a file's own items have the paths that they have in
/// the whole definition. The items that are not the file's are marked as not being data.
void align_list_edits(Value& table, const Value& loaded) {
  if (is_list_edit(table)) {
    const std::vector<Value> own = edited({}, table).items;
    table = {.key = table.key, .origin = table.origin};
    table.items.resize(loaded.items.size() - std::min(own.size(), loaded.items.size()), {.type = Value::Type::kOther});
    table.items.insert(table.items.end(), own.begin(), own.end());
  }
  for (Value& member : table.members) {
    if (const Value* same = loaded.find(member.key)) align_list_edits(member, *same);
  }
}

class PointRewriter {
 public:
  PointRewriter(std::string text, const Value& loaded, const PointMoves& moves, const Evaluator& evaluate)
      : text_(std::move(text)),
        loaded_(loaded),
        wanted_(with_moves(loaded, moves)),
        moves_(moves),
        evaluate_(evaluate),
        table_(run(text_).value_or(Value{.type = Value::Type::kOther})) {}

  void move(const ValuePath& path, Vec2 to) {
    if (has_at(path, to)) return;
    const std::optional<Vec2> written = point_in(value_at(table_, path));
    // A file that gives another place than the game has is being overruled, by a later mod or a formula.
    if (written && written == point_in(value_at(loaded_, path))) change(path, *written, to);
    if (value_at(table_, path) == nullptr) add(path);
  }

  [[nodiscard]] bool has_at(const ValuePath& path, Vec2 place) const {
    return point_in(value_at(table_, path)) == place;
  }
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  [[nodiscard]] std::optional<Value> run(const std::string& text) const {
    std::optional<Value> table = evaluate_(text);
    if (table) align_list_edits(*table, loaded_);
    return table;
  }

  /// One pair of numbers may place several points, as it does in a mirrored hull, so long as each was meant to move.
  void change(const ValuePath& path, Vec2 from, Vec2 to) {
    keep_first(with_numbers_changed(text_, from, to), [&](const Value& result) {
      PointMoves made;
      std::ranges::copy_if(moves_, std::inserter(made, made.end()),
                           [&](const auto& one) { return point_in(value_at(result, one.first)) == one.second; });
      return made.contains(path) && to_lua(with_moves(table_, made)) == to_lua(result);
    });
  }

  void add(std::span<const PathStep> path) {
    std::size_t given = 0;
    while (value_at(table_, path.first(given + 1)) != nullptr) ++given;
    const std::span<const PathStep> whole = path.first(given + whole_part_of(path.subspan(given)));
    const Value& parent = *value_at(table_, path.first(given));
    if (whole.size() == given || parent.type != Value::Type::kTable) return;
    Value expected = table_;
    make_path(expected, whole) = *value_at(wanted_, whole);
    keep_first(with_member_added(text_, parent.origin.line, *value_at(expected, path.first(given + 1))),
               [&](const Value& result) { return to_lua(result) == to_lua(expected); });
  }

  void keep_first(const std::vector<std::string>& guesses, const std::function<bool(const Value&)>& is_right) {
    for (const std::string& guess : guesses) {
      std::optional<Value> result = run(guess);
      if (!result || !is_right(*result)) continue;
      text_ = guess;
      table_ = std::move(*result);
      return;
    }
  }

  std::string text_;
  const Value& loaded_;
  const Value wanted_;
  const PointMoves& moves_;
  const Evaluator& evaluate_;
  Value table_;  ///< This is what `text_` gives.
};

}  // namespace

Value with_moves(Value table, const PointMoves& moves) {
  for (const auto& [path, to] : moves) set_point(make_path(table, path), to);
  return table;
}

std::string rewrite_points(std::string text, const Value& loaded, PointMoves& moves, const Evaluator& evaluate) {
  PointRewriter rewriter(std::move(text), loaded, moves, evaluate);
  for (const auto& [path, to] : moves) rewriter.move(path, to);
  std::erase_if(moves, [&](const auto& move) { return rewriter.has_at(move.first, move.second); });
  return rewriter.text();
}

std::string lua_to_paste(const Value& wanted, const PointMoves& moves) {
  std::set<ValuePath> fields;
  for (const auto& [path, to] : moves)
    fields.emplace(path.begin(), path.begin() + static_cast<std::ptrdiff_t>(whole_part_of(path)));
  std::string lua;
  for (const ValuePath& field : fields) {
    if (field.size() > 1) lua += fmt::format("-- In {}:\n", to_lua(std::span(field).first(field.size() - 1)));
    lua += member_to_lua(*value_at(wanted, field)) + ",\n";
  }
  return lua;
}

}  // namespace towline
