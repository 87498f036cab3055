-- Keeps the company's books: orders for modules, wages, and what skippers bring in from other systems.
local company = require("tug_company")

---@param data { module: string? }
local function order_module(_, data)
  local module = type(data.module) == "string" and world.def("modules", data.module)
  if not module or player.port ~= module.port or company.module_obstacle(module) then
    return
  elseif not company.is_paid(module.id) and not player.pay(-math.ceil(module.price), "yard") then
    return
  end
  campaign["company_paid_" .. module.id] = true
  if module.object then
    campaign.company_fetching = module.id
    mission.start("company_module")
  else
    player.build(module.id)
    player.tell(tr("You have bought this: {}. {}", module.name, module.description or ""))
  end
end

---@param skipper SkipperFacts
---@return FieldStock?
local function field_of(skipper)
  for _, field in ipairs(world.def("systems", skipper.system) and world.fields(skipper.system) or {}) do
    if field.id == skipper.field then
      return field
    end
  end
  return nil
end

---@param m table
---@param skipper SkipperFacts
local function work_field(m, skipper)
  local field, worth = field_of(skipper), company.field_worth(skipper.hull, skipper.system, skipper.field)
  if not field or worth == 0 then
    return
  end
  world.restock(field.system, field.id, -1)
  -- A field that has only the player's own loads left gives nothing.
  local has_taken = assert(field_of(skipper)).left < field.left
  if has_taken then
    player.pay(company.takings(skipper.id, worth), "crew")
  elseif not m.idle[skipper.id] then
    player.tell(tr("{} has cleared {}, and is waiting for orders or accidents.", skipper.name, field.name))
  end
  m.idle[skipper.id] = not has_taken or nil
end

---While the player is in a skipper's system, the work is done in sight.
---@param m table
---@param skipper SkipperFacts
local function show_at_work(m, skipper)
  local field = (assert(world.def("systems", world.system)).fields or {})[skipper.field]
  if m.at_work[skipper.id] or not field or not world.def("ships", skipper.hull) then
    return
  end
  local pos = vec(field.pos)
  local edge = pos - pos:unit() * (field.radius + 200)
  local memory = {
    field = pos, radius = 1.4 * field.radius, heaviest = company.heaviest(skipper.hull),
    drop = edge - pos:unit() * 1100,
  }
  local tug = world.spawn(skipper.hull, { pos = edge, ai = "field_hand", tow_assist = true, memory = memory })
  tug:set({ name = skipper.name, friendly = true, invulnerable = true })
  m.at_work[skipper.id] = tug
end

---@param m table
local function update_sightings(m)
  local is_here = {}
  for _, skipper in ipairs(player.skippers) do
    is_here[skipper.id] = skipper.system == world.system
    if is_here[skipper.id] then
      show_at_work(m, skipper)
    end
  end
  for id, tug in pairs(m.at_work) do
    if not is_here[id] then
      world.remove(tug)
      m.at_work[id] = nil
    end
  end
end

---@param m table
local function start_round(m)
  mission.timer(company.ROUND, "round")
  for _, skipper in ipairs(player.skippers) do
    if skipper.system and skipper.system ~= world.system then
      work_field(m, skipper)
    end
  end
end

---@type MissionFile
return {
  title = "The company's office",
  quiet = true,
  unlisted = true,
  offer = { at = "auto" },
  timers = { round = start_round },
  signals = {
    company_order = order_module,
    company_load = function(m, data)
      for id, tug in pairs(m.at_work) do
        if tug == data.ship then
          player.pay(company.takings(id, data.worth), "crew")
        end
      end
    end,
  },
  on = {
    enter = update_sightings,
    takeoff = update_sightings,
    -- Skippers wait for what the player cannot pay, and then forget it.
    day = function() player.pay(-math.min(company.wages(), player.credits), "wages") end,
    rank = function(_, e)
      local rank = assert(world.def("ranks", e.name))
      player.tell(tr("Your licence is now {}. {}", rank.name, rank.description or ""))
    end,
  },
  stages = {
    {
      id = "wait",
      start = function(m)
        m.idle, m.at_work = {}, {}
        mission.timer(company.ROUND, "round")
      end,
      on = {},
    },
  },
}
