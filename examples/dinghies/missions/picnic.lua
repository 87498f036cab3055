---@type MissionFile
return {
  title = "The picnic", text = "The hamper has drifted off.", reward = 50,
  offer = { at = "bar", port = "near_jetty" },
  stages = { { tow = "m.hamper", to = "far_jetty", spawn = { hamper = { object = "cargo_pod", pos = { 400,
    300 } } } } },
}
