-- Giving up a story's mission, once it has made its ships, leaves none of them and pays nothing.
-- Run it with `--mod tests/bots`.
local autoplay, tale = require("autoplay"), require("tale")

local function ships_in(kept, found)
  for _, value in pairs(kept) do
    if type(value) == "table" then
      ships_in(value, found)
    elseif tostring(value):find("^ship") and value.reserved then
      found[#found + 1] = value
    end
  end
  return found
end

game.new()
tale.equip({ rank = "deep_water", hull = "windlass", crew = { "windlass", "windlass" } })
game.save("fitted")
local checked = 0
for _, id in ipairs(world.ids("missions")) do
  local offer = id:find("^story_%d") and world.def("missions", id).offer
  if offer and offer.port then
    game.load("fitted")
    assert(player.teleport(offer.port) and player.begin_mission(id), id)
    for _ = 1, 2000 do
      if #ships_in(autoplay.find(id).m, {}) > 0 then break end
      assert(autoplay.end_talk())
      autoplay.drive(autoplay.find(id))
      sim.wait(0.25)
    end
    local ships, credits = ships_in(autoplay.find(id).m, {}), player.credits
    assert(#ships > 0 and player.abort(id), id)
    for _, ship in ipairs(ships) do
      assert(not ship.alive, id .. " left a ship behind")
    end
    assert(player.credits == credits and not autoplay.find("story_again") and not autoplay.find("chapter_retry"))
    checked = checked + 1
  end
end
assert(checked >= 10)

print("giving_up: ok")
