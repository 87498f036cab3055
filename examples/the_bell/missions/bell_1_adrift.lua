---@type MissionFile
return {
  title = "The bell that never came",
  offer = {
    at = "bar",
    port = "haven",
    talk = {
      { verger = "We ordered a bell for the chapel on Tern. The carrier says that it was delivered." },
      { verger = "It was, in a sense. It is two kilometres from here, and going round." },
    },
  },
  reward = 1500,
  stages = {
    { spawn = { bell = { object = "bell", pos = { -400, -2000 } } }, tow = "m.bell", to = "tern" },
    { talk = { { verger = "It's cracked. Come to the bar, and we'll think." } } },
  },
}
