# Run by scripts/make-figures, which sets `data` to the folder of measurements.
set terminal pngcairo size 860,440 font "B612,11"
set border 3 lc "#777777"
set tics nomirror
set grid lc "#dddddd" lt 1

set output "docs/images/assists.png"
set xlabel "Time, s (thrust ahead until 4, sideways until 8, then hands off)"
set ylabel "Speed, m/s"
set key top left reverse Left
set xrange [0:12]
set yrange [0:900]
plot data."/assists" using 1:5 with lines lw 2.5 lc "#999999" title "off", \
  "" using 1:3 with lines lw 2.5 lc "#e69f00" title "drift", \
  "" using 1:2 with lines lw 2.5 lc "#0072b2" title "stabilized", \
  "" using 1:4 with lines lw 2.5 lc "#009e73" dt (8,5) title "match"

set output "docs/images/top-speed.png"
set xlabel "Step length, ms"
set ylabel "Top speed, m/s"
set key bottom left
set xrange [0:102]
set yrange [330:354]
plot data."/top_speed" using 1:2 with linespoints lw 2.5 pt 7 lc "#0072b2" title "Stabilization force (Towline)", \
  "" using 1:3 with linespoints lw 2.5 pt 5 lc "#d55e00" title "Rescaling the velocity after each step"
