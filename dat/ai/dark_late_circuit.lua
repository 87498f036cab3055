return {
  description = "Keeps its place in a circuit about `memory.centre`, which turns at `memory.rate` degrees a second.",
  interval = 0.5,

  ---@param ship Ship
  ---@param memory { centre: Vector, radius: number, angle: number, rate: number }
  think = function(ship, memory)
    ship:move_to(memory.centre + vec(memory.radius, 0):rotated(memory.angle + memory.rate * world.time))
  end,
}
