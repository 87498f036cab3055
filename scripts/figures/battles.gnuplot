# Run by scripts/measure-speed, which sets `data` to the folder of measurements.
set terminal pngcairo size 860,440 font "B612,11"
set output "docs/images/battles.png"
set border 3 lc "#777777"
set tics nomirror
set grid lc "#dddddd" lt 1
set logscale xy
set xlabel "Ships in the battle"
set ylabel "One tick, ms"
set xrange [90:11000]
set yrange [0.03:40]
set xtics (100, 200, 400, 800, "1,600" 1600, "3,200" 3200, "10,000" 10000)
set key bottom right
plot 1000.0 / 60 with lines lw 2 dt (8,5) lc "#999999" title "60 ticks a second", \
  data."/battles" using 1:3 with linespoints lw 2.5 pt 5 lc "#e69f00" title "99th percentile", \
  "" using 1:2 with linespoints lw 2.5 pt 7 lc "#0072b2" title "Mean"
