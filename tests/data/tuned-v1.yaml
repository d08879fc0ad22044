version: 1
entries:
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true}
  time_us: 100.0
  default_time_us: 120.0
  fingerprint: 0123456789ab
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [2, 16, 30, 30], weight: [32, 16, 3, 3], layout: channels_first, stride: [1, 2], padding: [[0, 1], [2, 2]], dilation: 2, padding_mode: reflect, bias: true, activation: relu, residual: true}
  config: {strategy: mma, tile_m: 64, tile_n: 32, tile_k: 16, stages: 3, splits: 2, resident: 2, warp_m: 32, warp_n: 32}
  time_us: 10.0
  default_time_us: 12.0
  fingerprint: 0123456789ab
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [4, 100, 64], weight: [64, 5, 64]}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 10.0
  default_time_us: 12.0
  fingerprint: 0123456789ab
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 20, 20, 32], weight: [32, 3, 3, 1], groups: 32}
  config: {strategy: unit, pixels: 4, channels: 1, pixel_lanes: 1, warps: 8}
  time_us: 10.0
  default_time_us: 12.0
  fingerprint: 0123456789ab
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [1, 100, 100, 3], scale_factor: 0.333, mode: lanczos3, antialias: true}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 4, channel_block: 64, taps: 4, load_vector: 8}
  time_us: 10.0
  default_time_us: 12.0
  fingerprint: 0123456789ab
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [2, 16, 16, 64], size: [32, 32], mode: bilinear, align_corners: true}
  config: {strategy: unit, warps: 2, rows: 2, columns: 1, vector: 4, channel_block: 1024, taps: 2}
  time_us: 10.0
  default_time_us: 12.0
  fingerprint: 0123456789ab
