# Long filters on signals, planes and volumes, as in deconvolution, template matching and audio.
defaults: {op: signal_convolve, mode: same}
problems:
  signal-100: {input: [16777216], weight: [100]}
  signal-1000: {input: [16777216], weight: [1000]}
  signal-10000: {input: [16777216], weight: [10000]}
  plane-21: {input: [4096, 4096], weight: [21, 21]}
  plane-63: {input: [4096, 4096], weight: [63, 63]}
  plane-127: {input: [4096, 4096], weight: [127, 127]}
  volume-9: {input: [256, 256, 256], weight: [9, 9, 9]}
  volume-15: {input: [256, 256, 256], weight: [15, 15, 15]}
  volume-33: {input: [256, 256, 256], weight: [33, 33, 33]}
