-- Keeps track of the stages and choices that a story's plan has been through, so that no branch goes untested.
local coverage = {}

-- Only a save from release 0.1 reaches these, and `old_saves_test.sh` plays them.
local LEFT_FROM_OLD_SAVES = {
  story_06_convoy = { convoy = true }, story_07_alive = { fight = true }, story_08_the_boom = { throw = true },
  story_home_1_oil = { hook = true }, story_home_2_all_out = { flare = true, ferry = true },
  story_light_2_change = { clear = true }, story_light_3_supper = { tow = true },
}

local seen = {}

function coverage.reset() seen = {} end

-- Notes that a stage has begun. With no `answer`, its first choice will be taken.
function coverage.note(mission, answer)
  seen[mission.id] = seen[mission.id] or {}
  local stages = seen[mission.id]
  stages[mission.stage] = stages[mission.stage] or {}
  stages[mission.stage][answer or 1] = true
end

local function add_gaps(gaps, id, stage, answers)
  if not answers then
    -- A stage that shows nothing passes on at once, before a test can see it.
    local lasts = stage.talk or stage.objective or stage.radio or stage.timers
    gaps[#gaps + 1] = lasts and not (LEFT_FROM_OLD_SAVES[id] or {})[stage.id] and id .. " " .. stage.id or nil
    return
  end
  for place, choice in ipairs(stage.choices or {}) do
    local is_taken = choice.next or answers[place] or answers[choice.id]
    gaps[#gaps + 1] = not is_taken and ("%s %s %s"):format(id, stage.id, choice.id) or nil
  end
end

-- Fails if a mission that was played has a stage that was not, or a choice that was never made.
function coverage.check()
  local gaps = {}
  for _, id in ipairs(world.ids("missions")) do
    for place, stage in ipairs(seen[id] and world.def("missions", id).stages or {}) do
      add_gaps(gaps, id, stage, seen[id][place])
    end
  end
  assert(#gaps == 0, "never played: " .. table.concat(gaps, "; "))
end

return coverage
