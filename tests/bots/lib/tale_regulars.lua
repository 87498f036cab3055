-- The people in bars. Nothing here is towed but the loads that give them something to remember.
local autoplay = require("autoplay")

local HOME_PORTS = { "haven", "tern", "verge_station" }

-- The one regular in this bar, who must be listed after all the work in it.
local function regular_here()
  local found
  for _, offer in ipairs(player.offers) do
    if offer.id:find("^regular_") then
      assert(not found, "two regulars at " .. player.port)
      found = offer
    else
      assert(not found or world.def("missions", offer.id).offer.at ~= "bar", offer.id .. " comes after the gossip")
    end
  end
  return found
end

-- Lands afresh, and returns the regular's offer and all that it says.
local function visit(port)
  assert(player.teleport(port == "skep" and "sluice" or "skep") and player.teleport(port))
  local offer = assert(regular_here(), "nobody drinks at " .. port)
  local said = table.concat(offer.pages, "\n")
  assert(not said:find("[{}]"), said)
  return offer, said
end

-- Returns the second rumour, if a drink is stood.
local function chat(tale, offer, answer, is_buying)
  local credits, message = player.credits, player.message
  assert(player.accept(offer, answer))
  assert(not (tale.saving and is_buying) or game.save("bar") and game.load("bar"))
  assert(player.answer(is_buying and "drink" or "leave"))
  local more = is_buying and player.talk.pages[2]
  assert(autoplay.end_talk() and not autoplay.find(offer.id))
  assert(not regular_here(), "one chat is enough for a visit")
  assert(player.credits == credits - (is_buying and 20 or 0) and player.message == message, player.message)
  return more
end

local function campaign_size()
  local size = 0
  for name in pairs(campaign) do
    size = size + (name:find("^regular") and 1 or 0)
  end
  return size
end

-- Every rumour that is heard at a port must be of something that is really there. Returns how many were of work.
local function check_rumours(port)
  assert(player.teleport(port))
  local jumps, checked = 0, 0
  for _, rumour in ipairs(require("regulars").rumours()) do
    if rumour.kind == "work" then
      assert(rumour.jumps >= jumps, "not nearest first")
      jumps, checked = rumour.jumps, checked + 1
      local is_there = false
      for _, bar in ipairs(world.chart(rumour.system).ports) do
        for _, offer in ipairs(world.port(bar).name == rumour.name and player.teleport(bar) and player.offers or {}) do
          is_there = is_there or offer.id == rumour.id
        end
      end
      assert(is_there, ("%s is not on offer at %s"):format(rumour.id, rumour.name))
    end
  end
  return checked
end

local function play(tale)
  for _, port in ipairs(HOME_PORTS) do
    assert(player.teleport(port) and not regular_here(), "a new pilot is bothered at " .. port)
  end
  check_rumours("skep")

  local offer, first = visit("windfall")
  assert(first:find("Sit slowly") and #offer.choices == 3)
  local more = chat(tale, offer, 2, true)
  assert(not first:find(more, 1, true), "the drink bought the same rumour")
  local _, second = visit("long_acre")
  assert(second:find("Still not speaking") and not second:find(more, 1, true), second)

  tale.equip({ rank = "journeyman", crew = { "dray" } })
  assert(player.build("yard_deed") or player.modules.yard_deed)
  tale.skip("story_01_still_warm", "flask")
  local haunts = {}
  for _, port in ipairs(world.ids("ports")) do
    haunts[visit(port).id] = port
  end
  for _, port in ipairs({ "haven", "quorum", "first_light" }) do
    assert(check_rumours(port) > 0, "no work is rumoured at " .. port)
  end

  local people = 0
  for id, port in pairs(haunts) do
    local heard, last = "", nil
    people = people + 1
    for meeting = 1, 8 do
      campaign.story_ending = meeting == 8 and (people % 2 == 0 and "home" or "light") or nil
      local again, said = visit(port)
      local rumour = again.pages[#again.pages - 1]
      assert(rumour ~= last, id .. " repeated a rumour")
      chat(tale, again, meeting % 3 + 1, false)
      heard, last = heard .. said, rumour
    end
    for _, fact in ipairs({ "jump", "Journeyman", "Still warm", "Gudgeon", "Tobias" }) do
      assert(heard:find(fact), ("%s never spoke of %s"):format(id, fact))
    end
    assert(campaign[id .. "_dark"], id .. " did not notice the end of the Dark")
  end
  assert(people == 12 and campaign_size() <= 4 * people + 3)
end

return { play = play }
