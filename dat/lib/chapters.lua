-- What the missions of every story share: a stage that looks at the world as it runs, a set piece that can be tried
-- again at once, and clearing up after a failure.
local jobs = require("jobs")

local chapters = {}

chapters.TICK = 0.25 -- s between calls of a stage's `tick`

local CREW_ROOM = 160 -- m between the tugs when they are put back

---@class ChapterStage: MissionFile.stages
---@field tick? fun(m: table) Runs four times a second while the stage lasts.
---@field retry? boolean A failure from here on offers this stage again, with an empty `m`.

---@class Chapter: MissionFile
---@field stages ChapterStage[]

---Removes every ship in a table, and in the tables inside it, but for the player's own.
---@param kept table
function chapters.remove_ships(kept)
  for _, value in pairs(kept) do
    if type(value) == "table" then
      chapters.remove_ships(value)
    elseif type(value) == "userdata" and tostring(value):find("^ship") then
      local ship = value --[[@as Ship]]
      if ship.title == "none" or ship.title == "claimed" then
        -- A failure opens a conversation, so the tick that would drop these lines has to wait.
        for _, line in ipairs(ship.tethers) do
          line:cut()
        end
        world.remove(ship)
      end
    end
  end
end

---The line that the player has on a load.
---@param load Ship
---@return Tether?
function chapters.line_on(load)
  return jobs.line_between(player.ship, load)
end

---@param value number
---@return integer
function chapters.round(value)
  return math.floor(value + 0.5)
end

---Rounds a distance or a time for the HUD, which never shows less than nothing.
---@param value number
---@return integer
function chapters.whole(value)
  return chapters.round(math.max(value, 0))
end

---@param degrees number
---@return number degrees The same angle, from -180 to 180.
function chapters.signed(degrees)
  return (degrees + 180) % 360 - 180
end

---@param v Vector
---@param most number
---@return Vector
function chapters.capped(v, most)
  return v:length() > most and v:unit() * most or v
end

---Sets the objective of a stage that begins with hooking a load: the stage's own until the line is on, and then this.
---@param load Ship
---@param words Text?
---@param keys? string[]
function chapters.once_hooked(load, words, keys)
  if chapters.line_on(load) then
    mission.objective(words, keys)
  else
    mission.objective(nil, { "harpoon" })
  end
end

---Whether this is the first time that the mission has asked about `key`, for things that are said once.
---@param m table
---@param key string
---@return boolean
function chapters.first(m, key)
  m.firsts = m.firsts or {}
  local is_first = not m.firsts[key]
  m.firsts[key] = true
  return is_first
end

---A bridle works against any spin or swing, so it is stowed where the line must turn the load. It comes back with
---`chapters.rig_bridle`, or when the mission ends.
---@param m table
function chapters.stow_bridle(m)
  for _, id in ipairs(player.ship.outfits) do
    if id == "bridle" and player.take_outfit(id) then
      m.bridles = (m.bridles or 0) + 1
    end
  end
  if m.bridles and chapters.first(m, "bridle") then
    player.tell(tr("Your bridle would stop the load swinging, so it is stowed until this is done."), true)
  end
end

---@param m table
function chapters.rig_bridle(m)
  for _ = 1, m.bridles or 0 do
    player.give_outfit("bridle")
  end
  m.bridles = nil
end

---@param stage ChapterStage
local function expand(stage)
  local start, tick, is_checkpoint = stage.start, stage.tick, stage.retry
  stage.tick, stage.retry = nil, nil
  -- Even an empty list of keys puts the objective at the top of the screen, where somebody who is flying can read it.
  if stage.tow and stage.pos or tick and not stage.land then
    stage.keys = stage.keys or {}
  end
  if tick then
    stage.timers = stage.timers or {}
    stage.timers.tick = function(m)
      mission.timer(chapters.TICK, "tick")
      tick(m)
    end
  end
  stage.start = (tick or is_checkpoint) and function(m)
    if is_checkpoint then
      local ship = player.ship
      m.checkpoint = { stage = stage.id, place = player.port or world.system, pos = ship.pos, heading = ship.heading }
    end
    if start then
      start(m)
    end
    if tick then
      mission.cancel("tick")
      mission.timer(chapters.TICK, "tick")
    end
  end or start
end

---A failed mission's `m` is gone by the time that the player answers, so the checkpoint waits in `campaign`.
---@param point { stage: string, place: string, pos: Vector, heading: number }
---@param reason string
local function offer_retry(point, reason)
  campaign.retry_reason = reason ~= "" and reason or nil
  campaign.retry_mission, campaign.retry_stage, campaign.retry_place = mission.id, point.stage, point.place
  campaign.retry_x, campaign.retry_y, campaign.retry_heading = point.pos.x, point.pos.y, point.heading
  mission.start("chapter_retry")
end

---Puts the player and the skippers back where the failed set piece began, and starts its mission there.
function chapters.try_again()
  player.ship:let_go()
  player.teleport(campaign.retry_place)
  player.ship:repair()
  if not player.port then
    local pos, heading = vec(campaign.retry_x, campaign.retry_y), campaign.retry_heading
    player.ship:place({ pos = pos, vel = { 0, 0 }, heading = heading })
    for place, skipper in ipairs(player.skippers) do
      if skipper.ship then
        skipper.ship:repair()
        skipper.ship:place({ pos = pos + vec(0, place * CREW_ROOM):rotated(heading), vel = { 0, 0 } })
      end
    end
  end
  campaign.retrying = campaign.retry_mission
  mission.start(campaign.retry_mission)
end

---@param first string
---@return ChapterStage
local function entrance(first)
  return {
    id = "begin",
    start = function()
      local is_retry = campaign.retrying == mission.id
      campaign.retrying = nil
      mission.go(is_retry and campaign.retry_stage or first)
    end,
  }
end

---Completes a story's mission. Its stages need ids, and may have the fields `tick` and `retry`.
---@param chapter Chapter
---@return MissionFile
function chapters.mission(chapter)
  local has_checkpoint = false
  for _, stage in ipairs(chapter.stages) do
    has_checkpoint = has_checkpoint or stage.retry or false
    expand(stage)
  end
  if has_checkpoint then
    table.insert(chapter.stages, 1, entrance(chapter.stages[1].id or error("the first stage needs an 'id'")))
  end
  local on, bar = chapter.on or {}, chapter.offer and chapter.offer.at == "bar" and chapter.offer.port
  local on_finish, on_fail, on_abort = on.finish, on.fail, on.abort
  on.finish = function(m, e)
    chapters.rig_bridle(m)
    if on_finish then
      on_finish(m, e)
    end
  end
  on.abort = function(m, e)
    chapters.rig_bridle(m)
    chapters.remove_ships(m)
    if on_abort then
      on_abort(m, e)
    elseif bar then
      player.tell(tr("The job will keep. Ask in the bar at {}.", world.port(bar).name))
    end
  end
  on.fail = function(m, e)
    chapters.rig_bridle(m)
    chapters.remove_ships(m)
    campaign.story_bar = bar or nil
    if on_fail then
      on_fail(m, e)
    end
    if m.checkpoint and player.ship.alive then
      offer_retry(m.checkpoint, e.reason)
    elseif campaign.story_bar then
      mission.start("story_again")
    end
  end
  chapter.on = on
  return chapter
end

return chapters
