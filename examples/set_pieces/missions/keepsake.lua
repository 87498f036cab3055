-- A reward of an outfit. It is fitted if a slot is free, and goes in the locker if not.
---@type MissionFile
return {
  title = "A lift to Tern",
  offer = {
    at = "bar",
    port = "haven",
    talk = { { miner = "I am retiring to Tern. I can pay in money, or in something better." } },
    choices = { { text = "Money, please.", id = "money" }, { text = "Something better.", id = "gyro" } },
  },
  cargo = { passengers = 1 },
  stages = { { deliver = "tern" } },
  on = {
    answer = function(m, e) m.wants = e.choice end,
    finish = function(m)
      if m.wants == "gyro" then
        player.give_outfit("lucky_gyro")
      else
        player.pay(300)
      end
    end,
  },
}
