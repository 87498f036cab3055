-- People who are brought in from a wreck say so.
local jobs = require("jobs")

local WORDS = {
  find_survivors = {
    tr_noop("The survivors come out one at a time, and each stands on the dock for a while, just breathing."),
    tr_noop("A survivor shakes your hand until the foreman has to separate you."),
    tr_noop("The last one out is a small girl with a large cat. The cat had been getting her share of the air."),
    tr_noop("The survivors have had a collection. It comes to a button, a biscuit, and a promise to name a child."),
  },
  find_sleepers = {
    tr_noop("The sleepers are wheeled off to be thawed. One has a note pinned on: IS IT THE TUG YET."),
    tr_noop("The sleepers will be up in a week or so, says the doctor, and cross for a month."),
  },
}

---@param e Event
local function thank(_, e)
  for _, find in ipairs(e.target.finds) do
    if WORDS[find.id] and not find.memory.ashore then
      player.tell(jobs.pick(WORDS[find.id]))
      e.target:signal("survivors_ashore")
    end
  end
end

---@type MissionFile
return { quiet = true, unlisted = true, offer = { at = "auto" }, on = { deliver = thank } }
