-- The fore seam is half cut already, so that a rivet gun can finish it in a few seconds.
return { based_on = "tanker_wreck", seams = { fore = { toughness = 80 } } }
