-- How a rival salvager works a load with its gear: it cuts, hooks, steadies and hauls.
local choice = require("rival_choice")
local lines = require("rival_lines")
local loads = require("loads")
local pilot = require("pilot")

local work = {}

---@class RivalJob
---@field load Ship
---@field step "cut"|"hook"|"steady"|"haul"
---@field since number When the step began.
---@field sections integer How many the load had when the pilot last looked.
---@field cut? RivalCut
---@field lit? boolean Whether the torch has been announced.
---@field clamped? boolean Whether the thruster has been announced.
---@field tumbling? boolean Whether the load was tumbling before the line went on.
---@field hooked_at? number
---@field goal? Point

---What the `tug` pilot keeps. Whoever spawns the ship may give the fields down to `cut`, which docs/rivals.md lists.
---@class RivalMemory: Memory
---@field load? Ship
---@field yard? string
---@field gear? string[]
---@field wait? number
---@field quota? integer
---@field leaves? integer
---@field racing? boolean
---@field cut? RivalCut
---@field job? RivalJob
---@field taken? integer
---@field rest_until? number
---@field passed? Ship[]
---@field said? table<string, integer>
---@field watched? Ship
---@field had_decoy? boolean
---@field had_tip? boolean
---@field errand? { place: Point, ends: number, line: string? }

local TORCH_FROM, TORCH_RANGE = 100, 125 -- m from the seam
local PAST_SEAM = 25 -- m toward the wanted section, so that the torch does not find another seam nearer
local LONGEST_CUT = 75 -- s
local LONGEST_STEADYING = 25 -- s
local TUMBLING, STEADY = 15, 6 -- °/s
local LEAN = 40 -- m that it tries to back away, which keeps the line taut for the bridle
local UNCLAMPS_AT = 1100 -- m from the goal. To brake, a tug drops behind its load, which the thruster would prevent.
local ARRIVED = 150 -- m from its goal, besides its own length, at which lib/pilot.lua lets a load go
local SHORT_WEIGHT = 0.7 -- Of the rough worth, below which a cut wreck is a disappointment.

---@param memory RivalMemory
---@param load Ship
---@param cut? RivalCut
function work.begin(memory, load, cut)
  memory.load = load
  memory.job = { load = load, cut = cut, step = cut and "cut" or "hook", since = world.time, sections = #load.sections }
end

---Drops the load, if there is one, and does not come back to it.
---@param ship Ship
---@param memory RivalMemory
function work.abandon(ship, memory)
  if memory.load then
    choice.pass_over(memory, memory.load)
  end
  memory.load, memory.job = nil, nil
  ship:deactivate("cutting_torch")
  ship:let_go()
  ship:hold()
end

---@param job RivalJob
---@param step "hook"|"steady"|"haul"
local function go_on(job, step)
  job.step, job.since = step, world.time
end

---Switches a piece of gear on, if the ship has it and it is ready. Returns whether it did.
---@param ship Ship
---@param id string
---@return boolean
local function use(ship, id)
  for _, active in ipairs(ship.actives) do
    if active.id == id and active.ready and not active.on and ship.energy > ship.max_energy / 2 then
      return (ship:activate(id))
    end
  end
  return false
end

---Goes on to the piece that has come away, and leaves the rest for good.
---@param ship Ship
---@param memory RivalMemory
---@param job RivalJob
local function take_piece(ship, memory, job)
  local section = assert(job.cut).section
  if choice.contains(job.load.sections, section) then
    work.begin(memory, job.load)
    return
  end
  work.abandon(ship, memory)
  for _, piece in ipairs(ship:nearby({ kind = "wreck", range = 600 })) do
    if piece.hull == job.load.hull and choice.contains(piece.sections, section) then
      if memory.racing or choice.is_free(ship, memory, piece) then
        work.begin(memory, piece)
      end
      return
    end
  end
end

---@param ship Ship
---@param memory RivalMemory
---@param job RivalJob
local function cut(ship, memory, job)
  local load, plan = job.load, assert(job.cut)
  local seam, section = load:seam_pos(plan.seam), load:section_pos(plan.section)
  if not (seam and section) then
    take_piece(ship, memory, job)
    return
  elseif world.time > job.since + LONGEST_CUT and memory.racing then
    work.begin(memory, load)
    return
  elseif world.time > job.since + LONGEST_CUT then
    work.abandon(ship, memory)
    return
  end
  local along = (section - seam):unit()
  local across = along:rotated((ship.pos - seam):dot(along:rotated(90)) < 0 and -90 or 90)
  ship:follow(load, (seam + across * TORCH_FROM + along * PAST_SEAM - load.pos):rotated(-load.heading))
  if ship:distance(seam) < TORCH_RANGE and (ship.pos - seam):dot(along) > 0 and use(ship, "cutting_torch") then
    if not job.lit then
      lines.say(ship, memory, "cutting")
    end
    job.lit = true
  end
end

---@param ship Ship
---@param job RivalJob
local function steady(ship, _, job)
  local load = job.load
  local spent = world.time - job.since
  local is_steady = math.abs(load.spin) < STEADY and not loads.find_on(load, "find_tumbling")
  if is_steady or spent > LONGEST_STEADYING or not loads.line_of(ship) then
    go_on(job, "haul")
    ship:deactivate("slip_bridle")
  else
    use(ship, "slip_bridle")
    ship:move_to(ship.pos + (ship.pos - load.pos):unit() * LEAN)
  end
end

---A yard takes its load in, so that wrecks do not pile up beside its berth.
---@param ship Ship
---@param memory RivalMemory
---@param load Ship
local function hand_over(ship, memory, load)
  local is_short = assert(world.appraise(load)).worth < SHORT_WEIGHT * choice.rough_worth(load) * load.condition
  lines.say(ship, memory, is_short and "short_weight" or "delivered")
  memory.taken = (memory.taken or 0) + 1
  if choice.berth_of(memory) and not load.reserved and #load.tethers == 0 then
    world.effect("ring", load, { size = 2 * load.radius })
    if load.handled then
      world.news(tr("Load changes hands at {}", world.port(assert(memory.yard)).name),
        tr("Another tug has sold the {} that you left.", load.name))
    end
    world.remove(load)
  end
end

---@param ship Ship
---@param memory RivalMemory
---@param job RivalJob
local function haul(ship, memory, job)
  local load = job.load
  job.goal = memory.yard and job.goal or choice.goal_for(ship, memory, load)
  if pilot.bring_home(ship, { home = job.goal }, load) then
    memory.load, memory.job = nil, nil
    if load.alive and load:distance(job.goal) < ARRIVED + 2 * load.radius then
      hand_over(ship, memory, load)
    end
  elseif load:distance(job.goal) < UNCLAMPS_AT then
    ship:deactivate("clamp_thruster")
  elseif job.step == "haul" and loads.line_of(ship) and use(ship, "clamp_thruster") and not job.clamped then
    job.clamped = true
    lines.say(ship, memory, "thruster")
  end
end

---@param ship Ship
---@param memory RivalMemory
---@param job RivalJob
local function hook(ship, memory, job)
  if select(2, loads.line_of(ship)) ~= job.load then
    job.tumbling = math.abs(job.load.spin) > TUMBLING
    haul(ship, memory, job)
    return
  end
  job.hooked_at = world.time
  local has_bridle = choice.contains(ship.outfits, "slip_bridle") or choice.contains(ship.outfits, "bridle")
  if has_bridle and job.tumbling then
    lines.say(ship, memory, "steadying")
    go_on(job, "steady")
  else
    go_on(job, "haul")
  end
end

local STEPS = { cut = cut, hook = hook, steady = steady, haul = haul }

---Does the next thing for the job in hand, and clears `memory.job` once it is over.
---@param ship Ship
---@param memory RivalMemory
function work.carry_on(ship, memory)
  local job = assert(memory.job)
  if job.load.alive then
    STEPS[job.step](ship, memory, job)
  else
    work.abandon(ship, memory)
  end
end

return work
