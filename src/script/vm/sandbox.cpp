#include "script/vm/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <optional>
#include <ranges>
#include <utility>

#include "core/assert.hpp"
#include "core/strings.hpp"
#include "files/mods.hpp"
#include "files/os.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/library.hpp"
#include "script/vm/power_operator.hpp"
#include "script/vm/source_text.hpp"

namespace towline {
namespace {

constexpr int kInstructionsPerCheck = 1000;

/// Allocating this many bytes costs one instruction, so that a loop around one huge concatenation is still stopped.
constexpr std::size_t kBytesPerInstruction = 64;

/// A few single instructions are slow, such as comparing two long strings, so processor time is limited as well as the
/// count. The limit is far above what any budget takes, so it decides nothing in a script that works.
constexpr double kMaxProcessorTime = 0.9;  // s

/// This header precedes every block that Lua allocates.
struct alignas(std::max_align_t) BlockHeader {
  std::uint64_t serial;
};

constexpr std::string_view kChunkPrefix = "chunk#";

/// Takes a leading "chunk#3:12: " off a message, and returns the chunk and line.
std::optional<std::pair<std::size_t, int>> take_location(std::string_view& message) {
  if (!message.starts_with(kChunkPrefix)) return std::nullopt;
  const char* end = message.data() + message.size();
  std::pair<std::size_t, int> location;
  const char* colon = std::from_chars(message.data() + kChunkPrefix.size(), end, location.first).ptr;
  if (colon == end) return std::nullopt;
  const std::string_view rest(std::from_chars(colon + 1, end, location.second).ptr, end);
  if (!rest.starts_with(": ")) return std::nullopt;
  message = rest.substr(2);
  return location;
}

int do_work(lua_State* lua) {
  const auto& work = *static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(lua, 1));
  lua_settop(lua, 0);
  work(lua);
  return 0;
}

/// Lua's `print` puts tabs between its arguments, and they are the only control characters that reach the terminal.
void print_to_stderr(const std::string& line) {
  std::string shown;
  for (const auto part : std::views::split(line, '\t')) shown += printable({part.begin(), part.end()}) + '\t';
  if (!shown.empty()) shown.pop_back();
  fmt::print(stderr, "{}\n", shown);
}

}  // namespace

Sandbox::Sandbox(const Mods& mod_set, Random& numbers, std::size_t memory_limit)
    : mods(mod_set), random(numbers), print(print_to_stderr), memory_limit_(memory_limit) {
  lua_ = lua_newstate(allocate, this);
  if (lua_ == nullptr) throw Fault("there is not enough memory to start Lua");
  run("towline", kNoBudget, open_library);
}

Sandbox::~Sandbox() {
  lua_close(lua_);
  TOWLINE_ASSERT(memory_used_ == 0);
}

Sandbox& Sandbox::of(lua_State* lua) {
  void* self = nullptr;
  lua_getallocf(lua, &self);
  return *static_cast<Sandbox*>(self);
}

void Sandbox::run(const std::string& script, std::int64_t budget, const std::function<void(lua_State*)>& work) {
  // Lua prints, reads and sorts by the locale, and a script must give the same results for every player.
  const ClassicLocale locale;
  script_ = script;
  budget_ = budget;
  left_ = budget == kNoBudget ? INT64_MAX : budget;
  started_ = 0;
  unclocked_work_ = 0;
  out_of_time_ = false;
  traceback_.clear();
  const lua_Hook hook = [](lua_State* lua, lua_Debug* /*event*/) { of(lua).on_count(); };
  lua_sethook(lua_, budget == kNoBudget ? nullptr : hook, LUA_MASKCOUNT, kInstructionsPerCheck);

  lua_settop(lua_, 0);
  lua_pushcfunction(lua_, add_location);
  lua_pushcfunction(lua_, guarded<do_work>);
  lua_pushlightuserdata(lua_, const_cast<void*>(static_cast<const void*>(&work)));
  const int status = lua_pcall(lua_, 1, 0, 1);
  if (status != LUA_OK) throw fault_from(status, script);
  // Only the message handler is left on the stack.
  TOWLINE_ASSERT(lua_gettop(lua_) == 1);
}

void Sandbox::release(int reference) { luaL_unref(lua_, LUA_REGISTRYINDEX, reference); }

void Sandbox::load(const std::string& text, const std::string& file, int environment) {
  environment = lua_absindex(lua_, environment);
  finish_loading(compile(text, file), environment);
}

void Sandbox::load_library(const std::string& bytes, const std::string& file, int environment) {
  environment = lua_absindex(lua_, environment);
  auto known = libraries_.find(file);
  if (known == libraries_.end()) {
    // The first script to ask must pay no more than the rest, since a loaded game may ask in another order.
    const std::int64_t left = std::exchange(left_, INT64_MAX);
    const auto restore = [&](void* /*unused*/) { left_ = left; };
    const std::unique_ptr<void, decltype(restore)> restorer(this, restore);
    Compiled compiled{.takes_power = compile(decode_source(bytes, file), file)};
    const lua_Writer append = [](lua_State* /*lua*/, const void* part, std::size_t size, void* code) {
      static_cast<std::string*>(code)->append(static_cast<const char*>(part), size);
      return 0;
    };
    lua_dump(lua_, append, &compiled.code, 0);
    lua_pop(lua_, 1);
    known = libraries_.emplace(file, std::move(compiled)).first;
  }
  // This is the only compiled code that is ever loaded, and Lua itself has just made it.
  const std::string& code = known->second.code;
  if (luaL_loadbufferx(lua_, code.data(), code.size(), "", "b") != LUA_OK) lua_error(lua_);
  finish_loading(known->second.takes_power, environment);
}

/// Pushes the compiled text. Returns whether that is a rewritten one, which must first be given the power function.
bool Sandbox::compile(const std::string& text, const std::string& file) {
  if (text.size() > kMaxScriptSize)
    throw Fault(fmt::format("the script is larger than the limit of {} MiB", kMaxScriptSize >> 20U));
  const auto [entry, is_new] = chunk_numbers_.try_emplace(file, files_.size());
  if (is_new) files_.push_back(file);
  const std::string name = fmt::format("={}{}", kChunkPrefix, entry->second);
  const auto push_chunk = [&](const std::string& source) {
    if (luaL_loadbufferx(lua_, source.data(), source.size(), name.c_str(), "t") != LUA_OK) lua_error(lua_);
  };
  // The text is compiled as written first, so that a syntax error is about the author's own words.
  push_chunk(text);
  const std::optional<std::string> rewritten = rewrite_powers(text);
  if (!rewritten) return false;
  lua_pop(lua_, 1);
  push_chunk(*rewritten);
  return true;
}

void Sandbox::finish_loading(bool takes_power, int environment) {
  TOWLINE_ASSERT(lua_istable(lua_, environment));
  lua_pushvalue(lua_, environment);
  lua_setupvalue(lua_, -2, 1);
  if (!takes_power) return;
  lua_pushcfunction(lua_, raise_to_power);
  lua_call(lua_, 1, 1);
}

void Sandbox::charge(double instructions) {
  if (!limited()) return;
  left_ -= static_cast<std::int64_t>(std::clamp(instructions, 0.0, 1e12));
  if (left_ < 0) stop();
  note_work(instructions);
}

void Sandbox::note_work(double steps) {
  if (!limited() || steps <= 0) return;
  unclocked_work_ += steps;
  if (unclocked_work_ >= kWorkPerClockCheck) check_clock();
}

std::uint64_t Sandbox::serial_number(int index) const {
  const bool is_lua_function = lua_isfunction(lua_, index) && lua_iscfunction(lua_, index) == 0;
  if (!lua_istable(lua_, index) && !is_lua_function) return 0;
  return (static_cast<const BlockHeader*>(lua_topointer(lua_, index)) - 1)->serial;
}

void* Sandbox::allocate(void* self, void* block, std::size_t old_size, std::size_t new_size) {
  auto& sandbox = *static_cast<Sandbox*>(self);
  // For a new block, Lua passes the type of the object in place of the old size.
  const bool is_object = block == nullptr && (old_size == LUA_TTABLE || old_size == LUA_TFUNCTION);
  if (block == nullptr) old_size = 0;
  BlockHeader* header = block != nullptr ? static_cast<BlockHeader*>(block) - 1 : nullptr;
  if (new_size == 0) {
    sandbox.memory_used_ -= old_size;
    std::free(header);
    return nullptr;
  }
  if (new_size > old_size && new_size - old_size > sandbox.memory_limit_ - sandbox.memory_used_) return nullptr;
  void* resized = std::realloc(header, sizeof(BlockHeader) + new_size);
  if (resized == nullptr) return nullptr;
  header = static_cast<BlockHeader*>(resized);
  sandbox.memory_used_ += new_size - old_size;
  if (is_object) header->serial = ++sandbox.objects_made_;
  // Only large blocks are charged: when small ones are resized depends on the collector, which must not move the
  // budget.
  if (block == nullptr && new_size > 4096) sandbox.left_ -= static_cast<std::int64_t>(new_size / kBytesPerInstruction);
  if (sandbox.left_ < 0) lua_sethook(sandbox.lua_, lua_gethook(sandbox.lua_), LUA_MASKCOUNT, 1);
  return header + 1;
}

/// Gives an error the line of the innermost Lua function, unless it has one already.
int Sandbox::add_location(lua_State* lua) {
  of(lua).trace_calls();
  if (lua_isstring(lua, 1) == 0) {
    lua_pushfstring(lua, "the script raised a %s as an error", luaL_typename(lua, 1));
    lua_replace(lua, 1);
  }
  if (check_text(lua, 1).starts_with(kChunkPrefix)) return 1;
  lua_Debug frame{};
  for (int level = 0; lua_getstack(lua, level, &frame) != 0; ++level) {
    lua_getinfo(lua, "Sl", &frame);
    if (frame.currentline <= 0) continue;
    lua_pushfstring(lua, "%s:%d: %s", frame.short_src, frame.currentline, lua_tostring(lua, 1));
    break;
  }
  return 1;
}

void Sandbox::trace_calls() {
  constexpr int kMaxCalls = 12;
  lua_Debug frame{};
  for (int level = 0; level < kMaxCalls && lua_getstack(lua_, level, &frame) != 0; ++level) {
    lua_getinfo(lua_, "Sln", &frame);
    const std::string place = fmt::format("{}:{}: ", frame.short_src, frame.currentline);
    std::string_view rest = place;
    const auto location = take_location(rest);
    if (!location || location->first >= files_.size()) continue;
    traceback_.push_back(fmt::format("{}:{}: in {}", files_[location->first], location->second,
                                     frame.name != nullptr
                                         ? fmt::format("'{}'", frame.name)
                                         : fmt::format("the function on line {}", frame.linedefined)));
  }
}

void Sandbox::on_count() {
  if (out_of_time_) stop();
  charge(kInstructionsPerCheck);
  check_clock();
}

void Sandbox::check_clock() {
  unclocked_work_ = 0;
  const double now = thread_seconds();
  if (started_ == 0) started_ = now;
  out_of_time_ = now - started_ > kMaxProcessorTime;
  if (out_of_time_) stop();
}

void Sandbox::stop() {
  // From now on every instruction raises the error again, so that a loop around pcall cannot swallow it.
  lua_sethook(lua_, lua_gethook(lua_), LUA_MASKCOUNT, 1);
  const std::string limit = out_of_time_ ? fmt::format("{} s of processor time", kMaxProcessorTime)
                                         : grouped(static_cast<double>(budget_)) + " instructions";
  push_text(lua_, fmt::format("the script ran past its limit of {} (is there an endless loop?)", limit));
  lua_error(lua_);
}

std::string_view Sandbox::calling_file() const {
  lua_Debug frame{};
  for (int level = 0; lua_getstack(lua_, level, &frame) != 0; ++level) {
    lua_getinfo(lua_, "S", &frame);
    const std::string place = fmt::format("{}:1: ", frame.short_src);
    std::string_view rest = place;
    if (const auto location = take_location(rest); location && location->first < files_.size())
      return files_[location->first];
  }
  return {};
}

const Mod* Sandbox::running_mod() const { return mods.owner(script_); }

std::string Sandbox::with_file_name(std::string_view message) {
  std::string_view rest = message;
  const auto location = take_location(rest);
  if (!location || location->first >= files_.size()) return std::string(message);
  const std::string& file = files_[location->first];
  const Mod* mod = mods.owner(file);
  const std::string name =
      file.substr(mod != nullptr ? std::min(mod->label.size() + 1, file.size()) : file.rfind('/') + 1);
  shown_names_[name] = location->first;
  return fmt::format("{}:{}: {}", name, location->second, rest);
}

/// Takes a location off the front of a message, in Lua's form or in that of `with_file_name`.
std::optional<Origin> Sandbox::take_origin(std::string_view& message) const {
  const std::size_t colon = message.find(':');
  const auto shown = shown_names_.find(message.substr(0, colon));
  const bool is_shown = shown != shown_names_.end() && colon != std::string_view::npos;
  const std::string plain = is_shown ? fmt::format("{}{}{}", kChunkPrefix, shown->second, message.substr(colon)) : "";
  std::string_view rest = is_shown ? plain : message;
  const auto location = take_location(rest);
  if (!location) return std::nullopt;
  message.remove_prefix(message.size() - rest.size());
  return location->first < files_.size() ? Origin{files_[location->first], location->second} : Origin{};
}

Fault Sandbox::fault_from(int status, const std::string& script) const {
  if (status == LUA_ERRMEM) {
    return Fault(fmt::format("the script needs more than its limit of {} MiB of memory", memory_limit_ >> 20U),
                 {script});
  }
  std::string_view message = lua_type(lua_, -1) == LUA_TSTRING ? lua_tostring(lua_, -1) : "the script failed";
  Origin origin{script};
  // An error that was caught and raised again has several locations. The last is where it began.
  while (const std::optional<Origin> found = take_origin(message)) origin = found->file.empty() ? origin : *found;
  return Fault(std::string(message), origin);
}

}  // namespace towline
