image: lab.pgm
resolution: 0.1
origin: [0.0, 0.0, 0.0]
negate: 0
free_thresh: 0.25
occupied_thresh: 0.65
