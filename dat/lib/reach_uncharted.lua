-- Makes the mission by which a hidden system is found: a rumour, a dead beacon adrift, and a tow to its old station.
local checks = require("plan_checks")
local tows = require("tows")

local uncharted = {}

local STATION_RANGE = 220 -- m
local FIELDS = {
  system = "string", from = "string", pos = "table", port = "string", who = "string", title = "string", text = "string",
  talk = "table", lit = "table", news = "string", reward = "number", rank = "string?", find = "string?",
}

---@class Rumour
---@field system string The hidden system.
---@field from string The system that it is linked to, where the beacon is.
---@field pos Point Where the beacon lies there.
---@field port string The port in whose bar the rumour is heard.
---@field who string The character who tells it.
---@field title string
---@field text string
---@field talk table[] The pages of the rumour.
---@field lit table[] What is heard on the radio when the beacon lights.
---@field news string What the news says of the system.
---@field reward integer
---@field rank? string
---@field find? string The id of a find that the beacon has.

---Where the beacon stands once the lane is open.
---@param rumour Rumour
---@return Vector
local function station_of(rumour)
  local way = world.chart(rumour.system).pos - world.chart(rumour.from).pos
  return way:unit() * assert(world.def("systems", rumour.from)).radius
end

---@param rumour Rumour
---@param m table
local function open_lane(rumour, m)
  world.effect("ring", m.load, { size = 600 })
  world.remove(m.load)
  world.change(rumour.system, { hidden = false })
  world.news(tr("{} is back on the chart", world.chart(rumour.system).name), rumour.news)
end

---@param rumour Rumour
---@return MissionFile
function uncharted.mission(rumour)
  checks.fields("the rumour", rumour, FIELDS)
  ---@type any
  local MARK = "m.mark" -- A stage's `pos` may be a key in `m`, though its declared type is a point.
  return {
    title = rumour.title, text = rumour.text, reward = rumour.reward, bonus = 1, par = 30,
    offer = {
      at = "bar", port = rumour.port, who = rumour.who, talk = rumour.talk, rank = rumour.rank, retry = true,
      when = function() return world.chart(rumour.system).hidden end,
    },
    stages = {
      {
        id = "hook", hook = "m.load", system = rumour.from,
        objective = tr("Find the dead beacon, and put a line on it"),
        start = function(m)
          m.system, m.mark = rumour.from, station_of(rumour)
          m.load = world.spawn("dark_beacon", { system = rumour.from, pos = rumour.pos })
          if rumour.find then
            m.load:add_find(rumour.find)
          end
        end,
      },
      {
        id = "tow", tow = "m.load", system = rumour.from, pos = MARK, range = STATION_RANGE,
        objective = tr("Bring the beacon to rest on its old station"),
      },
      {
        id = "visit", visit = rumour.system, radio = rumour.lit, objective = tr("Jump through, and see what is there"),
        start = function(m) open_lane(rumour, m) end,
      },
    },
    on = tows.handlers({}, { calm = true }),
  }
end

return uncharted
