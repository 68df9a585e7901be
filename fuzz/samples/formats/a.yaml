image: a.pgm
resolution: 0.05
origin: [0, 0, 0]
negate: 0
free_thresh: 0.2
occupied_thresh: 0.6
