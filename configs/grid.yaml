# Optical flow, spatial transformers and the registration of volumes.
defaults: {op: [grid_sample, grid_sample_backward_input, grid_sample_backward_grid], layout: channels_first}
problems:
  flow-frames: {input: [8, 3, 720, 1280], padding_mode: border}
  flow-features: {input: [8, 64, 192, 256], dtype: [float32, float16], align_corners: true}
  transformer: {input: [128, 3, 224, 224], size: [112, 112], mode: [bilinear, bicubic]}
  registration: {input: [2, 1, 160, 192, 224], align_corners: true}
  displacements: {input: [1, 3, 160, 192, 224], padding_mode: border}
