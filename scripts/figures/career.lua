-- Has the learner play a career to the top rank and a finished yard, and prints when it first did each thing.
-- Run it with `--mod tests/bots`. It fails if the ledger does not balance, or if a figure misses its target.
local bot = require("career_bot")

local LONGEST = 420 -- minutes at the keyboard

local is_finished, firsts, minutes, failures, losses = bot.play({ seed = 1, most_minutes = LONGEST })
assert(is_finished, "the career was not finished in time")

---@param suits fun(first: { kind: string, what: string }): boolean
---@return number
local function minute_of(suits)
  for _, first in ipairs(firsts) do
    if suits(first) then
      return first.minute
    end
  end
  return math.huge
end

local longest_gap = minutes - firsts[#firsts].minute
for place = 2, #firsts do
  longest_gap = math.max(longest_gap, firsts[place].minute - firsts[place - 1].minute)
end

print("| Milestone | Minutes at the keyboard | Target, at most |\n|---|---|---|")
local misses = {}
for _, row in ipairs({
  { "First gear", minute_of(function(first) return first.kind == "gear" end), 10 },
  { "Second ship", minute_of(function(first) return first.kind == "ship" end), 40 },
  { "The deed", minute_of(function(first) return first.what == "yard_deed" end) },
  { "Master", minute_of(function(first) return first.what == "the rank of Master" end) },
  { "Deep-water Master", minute_of(function(first) return first.what == "the rank of Deep-water Master" end) },
  { "First tow with three tugs", minute_of(function(first) return first.what:find("^contract_fleet") ~= nil end) },
  { "Commodore, with a finished yard", minutes },
  { "Longest wait for something new", longest_gap, 15 },
}) do
  print(("| %s | %.0f | %s |"):format(row[1], row[2], row[3] or ""))
  misses[#misses + 1] = row[2] > (row[3] or LONGEST) and row[1] or nil
end
print(("\n%d things were new, %d loads came in, and %d tows failed, of which %d lost the tug."):format(#firsts,
  player.record.loads, failures, losses))
assert(losses <= 2, "the learner lost its tug too often")
assert(#misses == 0, "these miss their targets: " .. table.concat(misses, "; "))
print("career: ok")
