#include "content/defs/talk.hpp"

#include <fmt/format.h>

#include "content/defs/catalog.hpp"
#include "content/schema/schema.hpp"
#include "content/schema/text_value.hpp"
#include "core/strings.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxPages = 100;
constexpr std::size_t kMaxChoices = 8;

/// Walks a page of speech, whose words are in the one field that is named for a character.
void walk_speech(Schema& s, const Value& table, Page& page) {
  s.message({"name"}, page.name, kMaxNameLength);
  const auto speech = std::ranges::find_if(table.members, [](const Value& member) { return member.key != "name"; });
  if (speech == table.members.end())
    return s.fault("", "a page needs a speaker and words, as in { odile = \"Hello.\" }");
  s.message({speech->key, "", kRequired}, page.text, kMaxPageLength);
  page.who = catalog_of(s).find<CharacterDef>(speech->key);
  if (const std::string problem = unknown_name(catalog_of(s), CharacterDef::kFolder, speech->key); !problem.empty())
    s.fault(speech->key, problem);
}

constexpr std::string_view kPagesType = "(Text|table<string, Text>)[]";

void walk_reply(Schema& s, TalkKind kind, Reply& reply, Hook& condition) {
  s.message({"text", "The words on the button.", kRequired}, reply.text, kMaxNameLength);
  s.text({"id", "What `on.answer` gets as `e.choice`.", "its place in the list"}, reply.id, kMaxNameLength);
  s.text({"next", "The id of the stage that the choice leads to."}, reply.next, kMaxNameLength);
  s.function({"when", "The choice is shown only if this function returns true."}, condition, "fun(m: table): any");
  if (kind == TalkKind::kOffer)
    s.flag({"decline", "If true, the choice turns the offer down. Any other accepts it."}, reply.declines);
}

void walk_skipper(Schema& s, SkipperTerms& terms) {
  s.references(
      {"ports",
       "The character can be hired as a [skipper](company.md#skippers) at these ports, or at ports with these tags."},
      terms.ports, "ports or tags");
  s.shown_text({"description", "What the player reads before hiring."}, terms.description, kMaxProseLength);
  walk_needed_rank(s, "The rank that the player needs to hire the skipper.", terms.rank);
  s.number({"fee", "What it costs to hire the skipper."}, terms.fee, {0, 1e15, "credits"});
  s.number({"wage", "What the skipper is paid for each day with a tug."}, terms.wage, {0, 1e12, "credits"});
  s.number({"skill", "Multiplies what the skipper earns from a field."}, terms.skill, {0, 100});
}

}  // namespace

void walk(Schema& s, CharacterDef& character) {
  s.shown_text({"name", "The name that players see.", kRequired}, character.name, kMaxNameLength);
  s.shown_text({"role", "A few words under the name."}, character.role, kMaxNameLength);
  std::shared_ptr<const Silhouette> shape;
  s.image({"portrait", "A square picture."}, character.portrait, shape);
  s.record({"skipper"}, [&](Schema& terms) { walk_skipper(terms, character.skipper); });
}

bool TalkScript::empty() const {
  return !pages && std::ranges::none_of(conditions, [](const Hook& hook) { return static_cast<bool>(hook); });
}

void walk_pages(Schema& s, const Field& field, std::vector<Page>& pages) {
  const Value* given = s.raw(field, "list of [pages](missions.md#talk)", kPagesType);
  if (given == nullptr) return;
  if (given->items.empty() || !given->members.empty() || given->items.size() > kMaxPages) {
    return s.fault(
        field.name,
        fmt::format(R"('{}' must be a list of 1 to {} pages, as in {{ "It is late.", {{ odile = "Hello." }} }})",
                    field.name, kMaxPages));
  }
  for (Value item : given->items) {
    Page& page = pages.emplace_back();
    if (item.type == Value::Type::kTable && !is_text_table(item)) {
      s.inspect(item, [&](Schema& inner) { walk_speech(inner, item, page); });
    } else {
      item.key = field.name;
      s.inspect({.members = {item}},
                [&](Schema& inner) { inner.message({field.name, "", kRequired}, page.text, kMaxPageLength); });
    }
  }
}

void walk_talk(Schema& s, TalkKind kind, Talk& talk, TalkScript& script) {
  const bool is_offer = kind == TalkKind::kOffer;
  const Field field{"talk", is_offer ? "What is said before the player accepts or declines, in place of `text`."
                                     : "A conversation. Time stands still while it is open."};
  if (s.documenting()) {
    s.raw(field, "list of [pages](missions.md#talk), or a function of `m` that returns one",
          fmt::format("{}|(fun(m: table): table?, table?)", kPagesType));
  } else if (const Value* given = s.peek("talk"); given != nullptr && given->type == Value::Type::kOther) {
    s.function(field, script.pages, "");
  } else {
    walk_pages(s, field, talk.pages);
  }
  s.list({"choices", "The player's possible replies to the conversation's last page."}, talk.choices, kMaxChoices,
         [&](Schema& inner, Reply& reply) { walk_reply(inner, kind, reply, script.conditions.emplace_back()); });
  if (!is_offer && s.has("choices") && !s.has("talk")) s.fault("choices", "'choices' needs a 'talk' to answer");
}

void walk_question(Schema& s, Question& question, std::vector<Page>& pages) {
  constexpr std::array<std::string_view, 2> kKinds{"text", "number"};
  constexpr Range kNumbers{-1e9, 1e9};
  std::size_t kind = 0;
  s.choice({"kind", "Whether the answer is a line of text or a whole number."}, kind, kKinds);
  question.wants_number = kind == 1;
  walk_pages(s, {"talk", "What is said. The player answers the last page."}, pages);
  if (Text text; s.message({"text", "In place of `talk`, the question alone."}, text, kMaxPageLength))
    pages.push_back({.text = std::move(text)});
  if (!s.has("talk") && !s.has("text")) s.fault("", "a question needs 'text' or 'talk'");
  s.text({"id", "What `on.answer` gets as `e.choice`."}, question.id, kMaxNameLength);
  s.whole({"least", "The smallest number that is accepted."}, question.least, kNumbers);
  s.whole({"most", "The largest number that is accepted."}, question.most, kNumbers);
  if (question.least > question.most) return s.fault("least", "'least' must not be more than 'most'");
  const Field suggested{"default", "The answer if the player types none.", "empty, or the number nearest to 0"};
  if (s.documenting()) {
    s.raw(suggested, "text or number", "string|integer");
  } else if (question.wants_number) {
    int number = std::clamp(0, question.least, question.most);
    s.whole(suggested, number, {1.0 * question.least, 1.0 * question.most});
    question.suggestion = std::to_string(number);
  } else {
    s.text(suggested, question.suggestion, kMaxNameLength);
  }
}

}  // namespace towline
