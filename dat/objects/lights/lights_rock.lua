-- This is a tooth that has been cut from its root, so that it can be towed.
return { based_on = "site_tooth", name = "Skua's rock", kind = "wreck", mass = 7000, armour = 50000 }
