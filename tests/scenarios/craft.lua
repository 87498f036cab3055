-- One tow of each kind, by hand and on autopilot. Run it with `--mod tests/bots`.
local pilots, shift = require("tug_pilots"), require("shift")

local FOR_HANDS_ONLY = {
  job_mooring = true, job_extraction = true, job_tumbler = true, job_cutting = true, job_lift = true, job_barges = true,
}
-- The learner is meant to fail up to two tows in ten, which scripts/figures/craft.lua measures.
local TRIES = 3

local function learned(kind)
  local result
  for seed = 1, TRIES do
    game.new({ seed = seed })
    assert(player.pay(5000))
    local job = shift.find_work(kind)
    assert(game.save("before"))
    result = shift.play(pilots.learner, kind, job)
    -- A botched tow of a cheap wreck shows nothing, since its finds pay the same however it comes in.
    local is_fair = result.finished and (kind ~= "salvage" or result.receipt.marks >= 5)
    if is_fair then return result, job end
  end
  error(kind .. ": " .. result.why)
end

for _, kind in ipairs(shift.KINDS) do
  local learner, job = learned(kind)
  assert(learner.receipt.by_hand, kind .. " was not flown by hand")
  assert(not learner.allowed or learner.allowed < 4 * learner.took, kind .. " has a clock that does not bite")

  assert(game.load("before"))
  local passenger = shift.play(pilots.passenger, kind, job)
  assert(passenger.finished == not FOR_HANDS_ONLY[kind], kind .. ": " .. passenger.why)
  assert(passenger.credits < learner.credits / 1.5, kind .. " pays too little for a berth")
end

print("craft: ok")
