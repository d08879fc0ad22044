version: 1
entries:
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1, bias: true, activation: relu, residual: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 25.76
  default_time_us: 26.67
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1, bias: true, activation: relu, residual: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 36.51
  default_time_us: 39.58
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64], bias: true, activation: relu, residual: true}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 87.0
  default_time_us: 88.01
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1, bias: true, activation: silu, residual: true}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 423.79
  default_time_us: 452.6
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [224, 224], mode: bicubic, antialias: true}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 1, channel_block: 64, taps: 8, load_vector: 4}
  time_us: 226.6
  default_time_us: 267.58
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bicubic, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 3, load_vector: 4}
  time_us: 285.53
  default_time_us: 331.0
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [224, 224], mode: lanczos3, antialias: true}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 1, channel_block: 64, taps: 8, load_vector: 4}
  time_us: 333.9
  default_time_us: 536.96
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: lanczos3, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 3, load_vector: 4}
  time_us: 334.0
  default_time_us: 420.18
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [224, 224], mode: bicubic, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 1, channel_block: 64, taps: 4, load_vector: 8}
  time_us: 141.28
  default_time_us: 141.28
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bicubic, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 3, load_vector: 8}
  time_us: 207.9
  default_time_us: 267.05
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [224, 224], mode: lanczos3, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 1, channel_block: 64, taps: 3, load_vector: 8}
  time_us: 206.87
  default_time_us: 216.12
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: lanczos3, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 3, load_vector: 8}
  time_us: 275.04
  default_time_us: 357.04
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 59.11
  default_time_us: 59.11
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1}
  time_us: 58.02
  default_time_us: 59.4
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 256, tile_n: 128, tile_k: 64, stages: 4, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 57.33
  default_time_us: 57.33
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 295.69
  default_time_us: 295.69
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 286.51
  default_time_us: 286.51
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 11, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 287.03
  default_time_us: 287.03
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 106.36
  default_time_us: 113.26
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 110.79
  default_time_us: 117.03
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 11, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 146.04
  default_time_us: 146.04
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 381.36
  default_time_us: 381.36
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 21.63
  default_time_us: 21.63
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 28.65
  default_time_us: 28.65
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 46.84
  default_time_us: 49.24
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 47.12
  default_time_us: 47.12
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 64, warps: 4, resident: 3}
  time_us: 44.67
  default_time_us: 48.21
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 2, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 88}
  time_us: 53.04
  default_time_us: 54.38
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 32, warps: 4, resident: 2}
  time_us: 233.57
  default_time_us: 233.57
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 64, warps: 4, resident: 3}
  time_us: 230.98
  default_time_us: 236.13
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 16, warps: 8, resident: 1, splits: 4}
  time_us: 277.75
  default_time_us: 309.65
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 46.44
  default_time_us: 46.44
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 47.45
  default_time_us: 47.45
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 14, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 58.61
  default_time_us: 74.65
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 64, warps: 4, resident: 2}
  time_us: 43.19
  default_time_us: 68.4
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 16, vector: 2, lanes: 32, warps: 4, resident: 3}
  time_us: 42.98
  default_time_us: 68.97
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 16, vector: 2, lanes: 16, warps: 8, resident: 1, splits: 8}
  time_us: 47.18
  default_time_us: 47.18
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 59.39
  default_time_us: 64.87
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 61.2
  default_time_us: 68.97
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 4, columns: 7, vector: 4, lanes: 32, warps: 8, resident: 1, splits: 44}
  time_us: 77.47
  default_time_us: 89.09
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 128, tile_n: 48, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 2}
  time_us: 28.02
  default_time_us: 40.6
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 192, tile_n: 48, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 29.7
  default_time_us: 41.08
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 5, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 41.45
  default_time_us: 43.07
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 4, columns: 1, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 66.27
  default_time_us: 71.59
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 69.59
  default_time_us: 69.59
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 2, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 66}
  time_us: 74.05
  default_time_us: 78.88
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 71.14
  default_time_us: 71.14
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 73.93
  default_time_us: 73.93
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 16, warps: 8, resident: 2, splits: 12}
  time_us: 110.26
  default_time_us: 111.37
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 3, splits: 4, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1}
  time_us: 4.33
  default_time_us: 4.67
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 3, splits: 4, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1}
  time_us: 4.89
  default_time_us: 5.15
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 3.36
  default_time_us: 3.55
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 8, vector: 1, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 50.2
  default_time_us: 57.79
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 8, vector: 1, channel_block: 64, taps: 3, load_vector: 8}
  time_us: 64.52
  default_time_us: 73.9
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 39.93
  default_time_us: 39.93
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 51.9
  default_time_us: 57.53
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float16, input: [128, 16, 16, 256], weight: [256, 4, 4, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 56.22
  default_time_us: 58.11
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float16, input: [16, 1024, 256], weight: [256, 16, 128], stride: 8, padding: 4}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 31.56
  default_time_us: 32.16
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 100.84
  default_time_us: 106.31
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 178.92
  default_time_us: 178.92
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: unit, warps: 8, rows: 2, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 75.16
  default_time_us: 84.04
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 153.27
  default_time_us: 153.27
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: unit, warps: 2, rows: 4, columns: 2, vector: 8, channel_block: 1024, taps: 1}
  time_us: 63.17
  default_time_us: 66.62
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 4, load_vector: 8}
  time_us: 72.89
  default_time_us: 90.22
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 1, columns: 2, vector: 8, channel_block: 1024, taps: 1}
  time_us: 59.25
  default_time_us: 60.12
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: unit, warps: 2, rows: 2, columns: 1, vector: 8, channel_block: 1024, taps: 2}
  time_us: 57.35
  default_time_us: 58.57
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: unit, warps: 8, rows: 1, columns: 1, vector: 8, channel_block: 1024, taps: 1}
  time_us: 64.96
  default_time_us: 65.88
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 90.14
  default_time_us: 118.82
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 8, rows: 2, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 42.6
  default_time_us: 43.66
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 4, columns: 2, vector: 8, channel_block: 1024, taps: 1}
  time_us: 69.76
  default_time_us: 71.85
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 34.46
  default_time_us: 34.46
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 37.83
  default_time_us: 37.83
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 35.48
  default_time_us: 35.92
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 80, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1}
  time_us: 22.15
  default_time_us: 23.78
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 48, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1}
  time_us: 28.16
  default_time_us: 29.27
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 6, splits: 44, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1}
  time_us: 31.6
  default_time_us: 32.79
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 2, rows: 8, columns: 8, vector: 1, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 66.96
  default_time_us: 82.73
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 74.4
  default_time_us: 76.38
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 2, rows: 8, columns: 8, vector: 1, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 59.76
  default_time_us: 60.78
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 2, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 60.01
  default_time_us: 62.69
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 256, 256], size: [171, 171], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 8, columns: 8, vector: 1, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 71.4
  default_time_us: 73.02
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 256, 256], size: [171, 171], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 8, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 54.01
  default_time_us: 62.86
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float16, input: [16, 64, 64, 256], weight: [256, 2, 2, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 47.56
  default_time_us: 47.56
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 64, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1}
  time_us: 95.34
  default_time_us: 100.46
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 122.16
  default_time_us: 122.16
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 4, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 183.07
  default_time_us: 197.86
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 8, columns: 8, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 112.89
  default_time_us: 136.82
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 133.68
  default_time_us: 142.07
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 87.89
  default_time_us: 89.02
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 4, columns: 4, vector: 2, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 99.94
  default_time_us: 114.18
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 406.89
  default_time_us: 406.89
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 433.71
  default_time_us: 433.71
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 4, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 410.65
  default_time_us: 410.65
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [4, 512, 128, 128], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1}
  time_us: 469.73
  default_time_us: 469.73
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 15.0
  default_time_us: 15.0
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 16.98
  default_time_us: 16.98
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 18.25
  default_time_us: 18.25
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 22.05
  default_time_us: 22.05
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 22.75
  default_time_us: 22.75
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 5, splits: 3, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 25.97
  default_time_us: 26.6
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2}
  time_us: 135.61
  default_time_us: 135.61
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 170.22
  default_time_us: 181.96
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 4, splits: 132, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1}
  time_us: 125.04
  default_time_us: 127.08
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 256, 14, 14], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 32.52
  default_time_us: 32.52
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 25.62
  default_time_us: 25.62
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 26.21
  default_time_us: 26.21
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 14, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 26.4
  default_time_us: 26.4
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 23.66
  default_time_us: 23.66
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 26.63
  default_time_us: 30.93
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 3, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 26.69
  default_time_us: 27.56
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 28.98
  default_time_us: 28.98
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 46.41
  default_time_us: 48.75
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 30.1
  default_time_us: 30.1
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 45.81
  default_time_us: 48.34
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 29, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 30.83
  default_time_us: 40.07
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 47.4
  default_time_us: 47.4
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 64, 56, 56], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 58.63
  default_time_us: 61.85
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 64, 56, 56], weight: [256, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 2}
  time_us: 76.72
  default_time_us: 77.73
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 23.68
  default_time_us: 23.68
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 25.21
  default_time_us: 25.47
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 25.75
  default_time_us: 25.75
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 8, columns: 8, vector: 2, channel_block: 1024, taps: 1, load_vector: 4}
  time_us: 61.56
  default_time_us: 91.45
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 2, columns: 2, vector: 2, channel_block: 64, taps: 8, load_vector: 8}
  time_us: 87.19
  default_time_us: 98.95
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 4, columns: 1, vector: 8, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 56.67
  default_time_us: 58.31
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 1, columns: 1, vector: 2, channel_block: 64, taps: 8, load_vector: 8}
  time_us: 63.96
  default_time_us: 72.93
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 82.02
  default_time_us: 82.02
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 81.64
  default_time_us: 81.64
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 29}
  time_us: 87.22
  default_time_us: 88.44
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 32, warps: 4, resident: 2}
  time_us: 235.53
  default_time_us: 235.53
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 32, warps: 4, resident: 2}
  time_us: 231.71
  default_time_us: 231.71
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 16, warps: 4, resident: 2, splits: 4}
  time_us: 295.3
  default_time_us: 341.29
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [8, 1080, 1920, 3], weight: [3, 5, 5, 1], padding: 2, groups: 3}
  config: {strategy: stencil, rows: 1, columns: 4, lanes: 8, depth: 1, warps: 2}
  time_us: 147.63
  default_time_us: 245.45
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1}
  time_us: 141.62
  default_time_us: 141.62
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1}
  time_us: 145.89
  default_time_us: 147.44
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: unit, filters: 4, channels: 4, pixels: 4, pixel_lanes: 1, splits: 234}
  time_us: 165.82
  default_time_us: 177.15
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 16, vector: 2, lanes: 32, warps: 4, resident: 2}
  time_us: 52.94
  default_time_us: 52.94
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 32, warps: 4, resident: 2}
  time_us: 53.32
  default_time_us: 57.31
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 16, vector: 2, lanes: 16, warps: 8, resident: 1, splits: 8}
  time_us: 56.5
  default_time_us: 56.5
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 4}
  time_us: 85.39
  default_time_us: 86.63
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 4}
  time_us: 89.37
  default_time_us: 92.63
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 8, columns: 4, vector: 4, lanes: 64, warps: 8, resident: 1, splits: 66}
  time_us: 119.89
  default_time_us: 127.44
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 128, tile_n: 48, tile_k: 16, stages: 3, splits: 1, resident: 2, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1}
  time_us: 73.6
  default_time_us: 79.73
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 128, tile_n: 48, tile_k: 16, stages: 3, splits: 1, resident: 2, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1}
  time_us: 76.72
  default_time_us: 84.67
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 48, tile_n: 64, tile_k: 32, stages: 5, splits: 9, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 127.66
  default_time_us: 168.06
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 127.76
  default_time_us: 135.58
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 32, warps: 8, resident: 3}
  time_us: 134.94
  default_time_us: 138.91
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 2, lanes: 16, warps: 8, resident: 1, splits: 44}
  time_us: 136.74
  default_time_us: 136.74
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 16, warps: 4, resident: 3}
  time_us: 83.72
  default_time_us: 93.51
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 16, warps: 4, resident: 3}
  time_us: 86.59
  default_time_us: 93.16
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 18}
  time_us: 132.84
  default_time_us: 167.82
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 6, splits: 12, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 10.76
  default_time_us: 10.76
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 3, splits: 9, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1}
  time_us: 12.06
  default_time_us: 12.44
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 88, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 8.4
  default_time_us: 8.4
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 256, 256, 256, 1], weight: [1, 5, 5, 5, 1], padding: 2}
  config: {strategy: stencil, rows: 2, columns: 12, lanes: 4, depth: 4, warps: 4}
  time_us: 146.57
  default_time_us: 155.64
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 1, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 77.01
  default_time_us: 83.25
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 3, load_vector: 4}
  time_us: 91.06
  default_time_us: 104.5
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 8, rows: 4, columns: 1, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 76.04
  default_time_us: 78.05
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 2, load_vector: 4}
  time_us: 80.29
  default_time_us: 87.56
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 4096, 4096, 1], weight: [1, 15, 15, 1], padding: 7}
  config: {strategy: stencil, rows: 2, columns: 12, lanes: 8, depth: 1, warps: 4}
  time_us: 163.84
  default_time_us: 163.84
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 8192, 8192, 1], weight: [1, 3, 3, 1], padding: 1}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 32, warps: 4, resident: 4}
  time_us: 183.11
  default_time_us: 222.12
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float32, input: [128, 16, 16, 256], weight: [256, 4, 4, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 228.85
  default_time_us: 228.85
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float32, input: [16, 1024, 256], weight: [256, 16, 128], stride: 8, padding: 4}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 125.47
  default_time_us: 125.47
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 8, rows: 4, columns: 1, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 187.34
  default_time_us: 192.16
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 1, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 245.49
  default_time_us: 275.39
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 1, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 147.66
  default_time_us: 159.36
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 8, columns: 2, vector: 4, channel_block: 1024, taps: 1}
  time_us: 212.5
  default_time_us: 250.07
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 116.18
  default_time_us: 120.94
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 123.76
  default_time_us: 149.69
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 1, columns: 4, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 116.42
  default_time_us: 117.75
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 4, columns: 1, vector: 4, channel_block: 1024, taps: 2}
  time_us: 111.28
  default_time_us: 111.28
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: unit, warps: 4, rows: 4, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 128.5
  default_time_us: 128.5
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: unit, warps: 2, rows: 2, columns: 2, vector: 4, channel_block: 1024, taps: 1}
  time_us: 138.06
  default_time_us: 164.72
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 1, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 82.45
  default_time_us: 83.29
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 4, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 134.7
  default_time_us: 134.7
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 148.28
  default_time_us: 148.28
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 158.56
  default_time_us: 158.56
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 32, stages: 5, splits: 11, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 198.82
  default_time_us: 198.82
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 32, stages: 3, splits: 1, resident: 2, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1}
  time_us: 45.59
  default_time_us: 47.34
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 48, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1}
  time_us: 63.48
  default_time_us: 77.51
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 80, tile_n: 192, tile_k: 32, stages: 4, splits: 66, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1}
  time_us: 61.16
  default_time_us: 61.16
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 117.36
  default_time_us: 117.36
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 117.86
  default_time_us: 117.86
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 117.28
  default_time_us: 117.28
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 1, channel_block: 64, taps: 2, load_vector: 4}
  time_us: 112.4
  default_time_us: 112.4
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 256, 256], size: [171, 171], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 8, columns: 2, vector: 1, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 127.98
  default_time_us: 127.98
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 256, 256], size: [171, 171], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 2, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 101.22
  default_time_us: 133.39
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float32, input: [16, 64, 64, 256], weight: [256, 2, 2, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 145.28
  default_time_us: 145.28
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 389.92
  default_time_us: 389.92
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 32, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1}
  time_us: 525.61
  default_time_us: 525.61
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 32, stages: 5, splits: 26, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 635.44
  default_time_us: 635.44
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 173.48
  default_time_us: 173.48
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 193.31
  default_time_us: 193.31
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 173.87
  default_time_us: 173.87
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 2, load_vector: 4}
  time_us: 176.75
  default_time_us: 181.14
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 2167.39
  default_time_us: 2167.39
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 2082.42
  default_time_us: 2082.42
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 4, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 2328.99
  default_time_us: 2553.14
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 1048576, 1], weight: [1, 127, 1], padding: 63}
  config: {strategy: stencil, rows: 2, columns: 20, lanes: 128, depth: 1, warps: 4}
  time_us: 366.32
  default_time_us: 371.02
  fingerprint: e0ec1baffc5e
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 48.28
  default_time_us: 48.28
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 58.5
  default_time_us: 58.5
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 8, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 57.76
  default_time_us: 57.76
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 102.66
  default_time_us: 102.66
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 103.3
  default_time_us: 103.3
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 112.42
  default_time_us: 112.42
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1}
  time_us: 225.73
  default_time_us: 225.73
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 331.57
  default_time_us: 364.28
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 32, stages: 6, splits: 66, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1}
  time_us: 478.79
  default_time_us: 478.79
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 97.74
  default_time_us: 97.74
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 94.85
  default_time_us: 94.85
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 14, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 117.57
  default_time_us: 117.57
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 100.07
  default_time_us: 100.07
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 111.05
  default_time_us: 117.52
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 109.2
  default_time_us: 109.2
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 105.33
  default_time_us: 105.33
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 97.18
  default_time_us: 100.68
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 108.4
  default_time_us: 108.4
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 93.36
  default_time_us: 94.52
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 32, stages: 5, splits: 44, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 166.11
  default_time_us: 166.11
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: staged, tile_m: 128, tile_n: 64, tile_k: 16, stages: 3, splits: 198, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 146.5
  default_time_us: 146.5
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 111.29
  default_time_us: 111.29
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 80, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 115.62
  default_time_us: 126.34
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 32, stages: 5, splits: 2, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 122.21
  default_time_us: 122.21
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 111.0
  default_time_us: 112.39
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 2, columns: 2, vector: 2, channel_block: 64, taps: 8, load_vector: 4}
  time_us: 160.7
  default_time_us: 176.78
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 110.65
  default_time_us: 112.58
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: unit, warps: 2, rows: 1, columns: 1, vector: 1, channel_block: 1024, taps: 8}
  time_us: 114.92
  default_time_us: 135.74
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 6, splits: 6, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 5.63
  default_time_us: 5.63
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 5, splits: 6, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1}
  time_us: 8.8
  default_time_us: 8.97
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 88, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 7.23
  default_time_us: 7.23
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: tf32, input: [128, 16, 16, 256], weight: [256, 4, 4, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 123.12
  default_time_us: 125.95
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: tf32, input: [16, 1024, 256], weight: [256, 16, 128], stride: 8, padding: 4}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 2}
  time_us: 65.44
  default_time_us: 70.5
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 62.66
  default_time_us: 62.66
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 2}
  time_us: 74.84
  default_time_us: 77.6
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 86.4
  default_time_us: 86.4
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2}
  time_us: 32.82
  default_time_us: 32.82
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 48, tile_k: 32, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 56.13
  default_time_us: 56.13
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 80, tile_n: 64, tile_k: 32, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2}
  time_us: 48.45
  default_time_us: 49.59
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: tf32, input: [16, 64, 64, 256], weight: [256, 2, 2, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 96.58
  default_time_us: 97.83
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 159.22
  default_time_us: 159.22
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 225.86
  default_time_us: 225.86
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 32, stages: 8, splits: 37, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 403.11
  default_time_us: 466.18
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 720.83
  default_time_us: 720.83
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 797.84
  default_time_us: 797.84
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 4, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 949.8
  default_time_us: 949.8
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 27.48
  default_time_us: 28.09
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 32.05
  default_time_us: 32.05
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 5, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 40.42
  default_time_us: 42.0
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 40.45
  default_time_us: 40.45
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 43.75
  default_time_us: 43.75
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 5, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 59.15
  default_time_us: 59.15
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2}
  time_us: 160.48
  default_time_us: 162.82
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 256.83
  default_time_us: 289.91
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 32, stages: 4, splits: 132, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1}
  time_us: 330.52
  default_time_us: 334.58
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 45.3
  default_time_us: 50.51
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 49.41
  default_time_us: 54.24
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 22, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 65.13
  default_time_us: 65.13
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 45.79
  default_time_us: 45.79
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 2}
  time_us: 53.51
  default_time_us: 56.1
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 5, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 60.62
  default_time_us: 60.62
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 50.08
  default_time_us: 51.6
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 98.93
  default_time_us: 101.56
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 52.48
  default_time_us: 53.52
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 89.88
  default_time_us: 94.01
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 6, splits: 29, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 96.24
  default_time_us: 110.66
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: mma, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 99, resident: 2, warp_m: 32, warp_n: 32}
  time_us: 96.07
  default_time_us: 98.51
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 45.1
  default_time_us: 45.1
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 54.71
  default_time_us: 54.71
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 104, tile_n: 192, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 48.27
  default_time_us: 48.27
  fingerprint: e0ec1baffc5e
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 78.72
  default_time_us: 81.13
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 4, columns: 1, vector: 8, channel_block: 1024, taps: 1}
  time_us: 43.64
  default_time_us: 43.64
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 1, vector: 8, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 106.13
  default_time_us: 113.07
  fingerprint: 7ea008a1cb08
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 8, columns: 1, vector: 8, channel_block: 1024, taps: 1}
  time_us: 72.18
  default_time_us: 73.17
  fingerprint: 7ea008a1cb08
  trials: 8
