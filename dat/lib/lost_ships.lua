-- Makes the mission for one of the ships that were lost in the Dark and have since been thrown out of the jump: a
-- rumour, a search by bearing, a puzzle of its own, a log, and a choice of who gets what was aboard.
local chapters = require("chapters")
local checks = require("plan_checks")

local lost_ships = {}

local FOUND = 750 -- m from the wreck's edge
local LOUD, CLEAR = 1800, 3600 -- m
local POINTS = {
  tr_noop("east"), tr_noop("north-east"), tr_noop("north"), tr_noop("north-west"),
  tr_noop("west"), tr_noop("south-west"), tr_noop("south"), tr_noop("south-east"),
}

---@class Claim
---@field id string It is kept in `campaign`, under the mission's id.
---@field text string The words on the button.
---@field talk (string|table)[]
---@field endings? string[] It is open only after these of `"none"`, `"home"` and `"light"`.
---@field pay? integer
---@field standing? table<string, number>
---@field keep? boolean The player keeps the prize.
---@field news? string[] A headline and its text.

---@class LostShip
---@field name string
---@field system string
---@field pos Point Where she lies.
---@field port string The port in whose bar the rumour is heard.
---@field who string
---@field text string
---@field rumour (string|table)[]
---@field reward integer
---@field rank? string
---@field load? number
---@field pull? number
---@field crew? integer
---@field lay_out fun(m: table) Makes `m.wreck` and her puzzle in `m.system`, round `m.pos`.
---@field stages ChapterStage[] The puzzle. It ends with her in port.
---@field on? table
---@field timers? table
---@field objects? string[]
---@field log (string|table)[]
---@field endings table<string, (string|table)[]> What is said after the log, by how the Dark ended.
---@field prize string The id of the rare outfit that is aboard.
---@field claims Claim[]

local FIELDS = {
  name = "string", system = "string", pos = "table", port = "string", who = "string", text = "string",
  rumour = "table", reward = "number", rank = "string?", load = "amount?", pull = "amount?", crew = "amount?",
  lay_out = "function", stages = "table", on = "table?", timers = "table?", objects = "table?", log = "table",
  endings = "table", prize = "string", claims = "table",
}
local CLAIM_FIELDS = {
  id = "string", text = "string", talk = "table", endings = "table?", pay = "number?", standing = "table?",
  keep = "boolean?", news = "table?",
}

---North is up the screen.
---@param way Vector
---@return Text
function lost_ships.compass(way)
  return tr(POINTS[math.floor(way:angle() / 45 + 0.5) % #POINTS + 1])
end

---@param m table
local function listen(m)
  if world.system ~= m.system or player.port then
    mission.objective(nil)
    return
  end
  local way = vec(m.pos) - player.ship.pos
  if way:length() < FOUND + (m.room or 0) then
    mission.next()
    return
  end
  local strength = way:length() < LOUD and tr("loud") or way:length() < CLEAR and tr("clear") or tr("faint")
  mission.objective(tr("Her signal is {}, to the {}. North is up", strength, lost_ships.compass(way)))
end

---@param claim Claim
---@return boolean
local function is_open(claim)
  for _, ending in ipairs(claim.endings or {}) do
    if ending == (campaign.story_ending or "none") then
      return true
    end
  end
  return not claim.endings
end

---@param ship LostShip
---@param claim Claim
---@return ChapterStage
local function claim_stage(ship, claim)
  return {
    id = "claim_" .. claim.id, talk = claim.talk, last = true,
    start = function()
      campaign[mission.id] = claim.id
      if claim.pay then
        player.pay(claim.pay, "jobs")
      end
      for faction, points in pairs(claim.standing or {}) do
        world.add_standing(faction, points)
      end
      if claim.keep then
        player.give_outfit(ship.prize)
        player.tell(tr("You have the {}.", assert(world.def("outfits", ship.prize)).name))
      end
      if claim.news then
        world.news(claim.news[1], claim.news[2])
      end
    end,
  }
end

---@param ship LostShip
---@param stages ChapterStage[]
local function add_reckoning(ship, stages)
  local choices = {}
  for place, claim in ipairs(ship.claims) do
    checks.fields("a claim", claim, CLAIM_FIELDS)
    if claim.news and (type(claim.news[1]) ~= "string" or type(claim.news[2]) ~= "string") then
      error("'news' must be a headline and its text, as in { \"Boat found\", \"It was behind the moon.\" }")
    end
    choices[place] = { text = claim.text, next = "claim_" .. claim.id, when = function() return is_open(claim) end }
  end
  stages[#stages + 1] = { id = "log", talk = ship.log }
  stages[#stages + 1] = {
    id = "news", start = function() mission.go("after_" .. (campaign.story_ending or "none")) end,
  }
  for _, ending in ipairs({ "none", "home", "light" }) do
    local talk = ship.endings[ending] or error(("'endings' has no '%s'"):format(ending))
    stages[#stages + 1] = { id = "after_" .. ending, talk = talk, choices = choices }
  end
  for _, claim in ipairs(ship.claims) do
    stages[#stages + 1] = claim_stage(ship, claim)
  end
end

---@param ship LostShip
---@return MissionFile
function lost_ships.mission(ship)
  checks.fields("the lost ship", ship, FIELDS)
  ---@param m table
  local function lay_out(m)
    if not m.pos then
      m.system, m.pos = ship.system, vec(ship.pos)
      ship.lay_out(m)
    end
  end
  -- A failure starts again at the puzzle, which spares the player a second search.
  local first = ship.stages[1] or error("'stages' is empty")
  local start = first.start
  first.retry = true
  first.start = function(m)
    lay_out(m)
    if start then
      start(m)
    end
  end
  for _, stage in ipairs(ship.stages) do
    -- The pointer makes straight for a mark, which is the one thing that never solves a puzzle.
    stage.pointer = stage.pointer or stage.tow ~= nil
  end
  ---@type ChapterStage[]
  local stages = {
    { id = "go", visit = ship.system },
    {
      id = "search", objective = "Take off, and follow her signal", system = ship.system, mark = { ship.system },
      retry = true, tick = listen, start = lay_out,
    },
    table.unpack(ship.stages),
  }
  add_reckoning(ship, stages)
  return chapters.mission({
    title = ship.name, text = ship.text, reward = ship.reward, bonus = 0.5, par = 60,
    load = ship.load, pull = ship.pull, crew = ship.crew,
    offer = {
      at = "bar", port = ship.port, who = ship.who, talk = ship.rumour, rank = ship.rank,
      after = { "story_02_first_line_on" },
    },
    stages = stages, on = ship.on, timers = ship.timers, objects = ship.objects, outfits = { ship.prize },
  })
end

return lost_ships
