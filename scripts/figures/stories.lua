-- Has the expert play every story, and prints its time at the keyboard.
-- Run it with `--mod tests/bots`. It fails if a mission cannot be finished or is in no plan, or if a target is missed.
local tale = require("tale")

local LEAST_MINUTES = 150
local PLANS = {
  { "dark_early", "The Dark, to the boom" }, { "dark_late", "The Dark, both endings and what follows" },
  { "firm", "The company's campaign, both ways" }, { "lights", "False Lights, both sides" },
  { "lost_near", "Lost ships, near" }, { "lost_far", "Lost ships, far" }, { "side", "Side stories" },
  { "encounters", "The encounters that are set pieces" },
}
local PREFIXES = { "story_%d", "story_home", "story_light", "after_", "firm_", "lights_", "lost_", "side_" }

---@param name string
---@param missions integer
---@param seconds number
---@param by_hand number
local function print_row(name, missions, seconds, by_hand)
  print(("| %s | %d | %.0f | %.0f |"):format(name, missions, seconds / 60, by_hand / 60))
end

print("| Story | Missions | Minutes at the keyboard | Of those, with a load by hand |\n|---|---|---|---|")
local played, total = {}, { missions = 0, seconds = 0.0, by_hand = 0.0 }
for _, plan in ipairs(PLANS) do
  local missions, seconds, by_hand = 0, 0.0, 0.0
  for _, time in ipairs(tale.run(plan[1])) do
    -- A mission that both ways through a story share is counted once.
    if not played[time.id] then
      played[time.id] = true
      missions, seconds, by_hand = missions + 1, seconds + time.seconds, by_hand + time.by_hand
    end
  end
  print_row(plan[2], missions, seconds, by_hand)
  total.missions, total.seconds = total.missions + missions, total.seconds + seconds
  total.by_hand = total.by_hand + by_hand
end
print_row("All", total.missions, total.seconds, total.by_hand)
assert(total.seconds >= 60 * LEAST_MINUTES and total.by_hand >= total.seconds / 2, "a target was missed")

for _, id in ipairs(world.ids("missions")) do
  for _, prefix in ipairs(PREFIXES) do
    local is_service = assert(world.def("missions", id)).quiet
    assert(played[id] or tale.played[id] or is_service or not id:find("^" .. prefix), id .. " is in no plan")
  end
end
print("\nstories: ok")
