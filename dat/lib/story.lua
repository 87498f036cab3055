-- What the story's missions share. Each is offered in a bar, and ends in the port where the next is offered.
local tr = require("towline.text").tr

local chapters = require("chapters")

local story = {}

local TICK = 0.5 -- s

-- Places in Ninth.
story.SOCKET = { -900, -500 }
story.BERTH = { -900, 600 }

---@param ship Ship
---@return number
function story.speed(ship)
  return math.sqrt(ship.vel.x ^ 2 + ship.vel.y ^ 2)
end

story.line_on = chapters.line_on

---Removes every ship in a table, and in the tables inside it. Unlike `chapters.remove_ships`, it spares none.
---@param kept table
function story.remove_ships(kept)
  for _, value in pairs(kept) do
    if type(value) == "table" then
      story.remove_ships(value)
    elseif type(value) == "userdata" then
      world.remove(value --[[@as Ship]])
    end
  end
end

---Moves a standing toward `level`, but only upward.
---@param faction string
---@param level number
function story.raise_to(faction, level)
  world.add_standing(faction, math.max(level - world.standing(faction), 0))
end

---Moves a standing toward `level`, but only downward.
---@param faction string
---@param level number
function story.lower_to(faction, level)
  world.add_standing(faction, math.min(level - world.standing(faction), 0))
end

---Wreckers who come for the player and do not run.
---@param ship string
---@param count integer
---@return Ship[]
function story.raiders(ship, count)
  return world.fleet({
    ship = ship, count = count, faction = "wreckers", ai = "fighter", memory = { fearless = true },
    near = player.ship, distance = 1800,
  })
end

---Two of Holt's gunships, which follow the player.
---@param system string
---@param pos number[]
---@return Ship[]
function story.guards(system, pos)
  local guards = world.fleet({
    ship = "harrier", count = 2, faction = "guild", ai = "escort", system = system, pos = pos,
  })
  for _, guard in ipairs(guards) do
    guard:set_leader(player.ship)
  end
  return guards
end

---Makes the Lamp House a port in Ninth, once. It is on no chart before that, so a stage must name it by `m.house`.
---@param m table
---@param pos? Vector Where it came to rest.
function story.open_lamp_house(m, pos)
  m.house = "lamp_house"
  if campaign.story_lamp_house then
    return
  end
  campaign.story_lamp_house = true
  world.change("ninth", {
    stations = {
      lamp_house = {
        name = "The Lamp House", pos = pos and { pos.x, pos.y } or story.BERTH, radius = 150,
        sprite = "gfx/stations/lighthouse.svg",
        port = {
          description = "The Lamp House was shut up in a hurry sixty years ago. A cake had been laid out in the \z
            refectory, for afterwards. Nobody has felt able either to eat it or to throw it away, and meetings are \z
            held at the other end of the table.",
          tags = { "research", "chandler" },
          market = { electronics = -0.3, grain = 0.5, water = 0.5 },
          size = 0.5,
        },
      },
    },
  })
end

---Gives a stage a function that runs twice a second, for as long as the stage lasts.
---@param tick fun(m: table)
---@param stage ChapterStage
---@return ChapterStage
function story.ticking(tick, stage)
  local start = stage.start
  stage.start = function(m)
    if start then
      start(m)
    end
    mission.cancel("tick")
    mission.timer(TICK, "tick")
  end
  stage.timers = {
    tick = function(m)
      mission.timer(TICK, "tick")
      tick(m)
    end,
  }
  return stage
end

---Makes a mission one of the story's: it clears up when it goes wrong, and shows the way back to try again.
---@param bar string The port where it is offered.
---@param chapter Chapter
---@return MissionFile
function story.chapter(bar, chapter)
  local offer, on = assert(chapter.offer), chapter.on or {}
  offer.at = "bar"
  if bar == "lamp_house" then
    offer.system = "ninth"
  else
    offer.port = bar
  end
  on.abort = function() player.tell(tr("The job will keep. Ask in the bar at {}.", world.port(bar).name)) end
  on.fail = function() campaign.story_bar = bar end
  chapter.on = on
  return chapters.mission(chapter)
end

return story
