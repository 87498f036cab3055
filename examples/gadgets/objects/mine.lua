local REACH, DAMAGE = 140, 150

---@type ObjectFile
return {
  based_on = "cargo_pod",
  name = "Mine",
  kind = "debris",
  radius = 7,
  price = 0,
  lifetime = 120,
  on = {
    pulse = function(mine)
      local enemy = mine:nearest({ attitude = "hostile", disabled = false, range = REACH })
      if enemy then
        enemy:damage(DAMAGE, mine.leader)
        enemy:push((enemy.pos - mine.pos):unit() * 3000)
        world.effect("explosion", mine, { size = REACH / 2 })
        world.sound("explosion_small", mine.pos)
        world.remove(mine)
      end
    end,
  },
}
