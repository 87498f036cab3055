-- A convoy that jumps with you. Escorted ships follow the player through a jump if they have kept up.
---@type MissionFile
return {
  title = "Three for Verge",
  text = "Three ferries, none of whose pilots has been out of Alder before.",
  offer = { at = "board", port = "haven" },
  reward = 2500,
  stages = {
    {
      spawn = { ferries = { ship = "coracle", count = 3, faction = "traders", near = "player" } },
      escort = "m.ferries",
      to = "verge_station",
      need = 2,
      on = {
        enter = function(m) m.ferries[1]:say("Is that it? I thought there would be more of a bang.") end,
      },
    },
  },
}
