version: 1
entries:
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [224, 224], mode: bicubic, antialias: true}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 1, channel_block: 64, taps: 8, load_vector: 4}
  time_us: 227.08
  default_time_us: 270.4
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bicubic, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 3, load_vector: 4}
  time_us: 284.77
  default_time_us: 332.17
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [224, 224], mode: lanczos3, antialias: true}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 1, channel_block: 64, taps: 8, load_vector: 4}
  time_us: 341.36
  default_time_us: 540.24
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: lanczos3, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 3, load_vector: 4}
  time_us: 335.6
  default_time_us: 423.2
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [224, 224], mode: bicubic, antialias: true}
  config: {strategy: staged, warps: 2, rows: 4, columns: 1, vector: 2, channel_block: 64, taps: 4, load_vector: 8}
  time_us: 141.88
  default_time_us: 142.21
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bicubic, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 3, load_vector: 8}
  time_us: 209.48
  default_time_us: 269.0
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [224, 224], mode: lanczos3, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 1, channel_block: 64, taps: 3, load_vector: 8}
  time_us: 208.31
  default_time_us: 217.52
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: lanczos3, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 3, load_vector: 8}
  time_us: 277.32
  default_time_us: 359.96
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 59.77
  default_time_us: 59.77
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 60.5
  default_time_us: 60.5
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 256, tile_n: 128, tile_k: 64, stages: 4, splits: 7, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 57.92
  default_time_us: 57.92
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 1052.41
  default_time_us: 1054.09
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 1067.02
  default_time_us: 1067.02
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: staged, tile_m: 128, tile_n: 64, tile_k: 16, stages: 3, splits: 11, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 823.17
  default_time_us: 823.17
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 118.68
  default_time_us: 119.82
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 117.29
  default_time_us: 119.06
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 5, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 143.89
  default_time_us: 143.89
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 2, lanes: 32, warps: 4, resident: 3}
  time_us: 46.86
  default_time_us: 47.42
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 8, columns: 4, vector: 2, lanes: 32, warps: 4, resident: 3}
  time_us: 46.32
  default_time_us: 47.36
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 2, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 88}
  time_us: 51.2
  default_time_us: 53.16
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 32, warps: 4, resident: 2}
  time_us: 234.56
  default_time_us: 234.56
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 32, warps: 4, resident: 3}
  time_us: 231.93
  default_time_us: 235.82
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 16, warps: 8, resident: 1, splits: 2}
  time_us: 294.07
  default_time_us: 311.81
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 78.52
  default_time_us: 78.52
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 78.41
  default_time_us: 79.36
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 14, resident: 2, warpgroups: 1, fold_taps: false}
  time_us: 59.1
  default_time_us: 73.72
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 64, warps: 4, resident: 2}
  time_us: 43.04
  default_time_us: 43.73
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 16, vector: 2, lanes: 32, warps: 4, resident: 3}
  time_us: 43.16
  default_time_us: 44.46
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 16, vector: 2, lanes: 16, warps: 8, resident: 1, splits: 8}
  time_us: 47.42
  default_time_us: 47.42
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 59.93
  default_time_us: 65.2
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 61.7
  default_time_us: 69.49
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 2, lanes: 16, warps: 8, resident: 2, splits: 44}
  time_us: 81.42
  default_time_us: 88.28
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 256, tile_n: 96, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 41.52
  default_time_us: 44.72
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 256, tile_n: 96, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 42.18
  default_time_us: 45.13
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 5, splits: 11, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 42.49
  default_time_us: 43.57
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 4, columns: 1, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 65.78
  default_time_us: 70.31
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 69.44
  default_time_us: 69.44
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 2, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 66}
  time_us: 70.38
  default_time_us: 75.63
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 71.21
  default_time_us: 71.21
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 73.82
  default_time_us: 73.82
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 16, warps: 8, resident: 2, splits: 12}
  time_us: 110.46
  default_time_us: 111.78
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 6, resident: 2, warpgroups: 1, fold_taps: false}
  time_us: 4.86
  default_time_us: 4.86
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 6, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 5.12
  default_time_us: 5.12
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 3.48
  default_time_us: 3.48
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 55.96
  default_time_us: 57.92
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 2, vector: 2, channel_block: 64, taps: 3, load_vector: 8}
  time_us: 68.28
  default_time_us: 74.32
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 39.78
  default_time_us: 40.12
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 51.63
  default_time_us: 57.42
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float16, input: [128, 16, 16, 256], weight: [256, 4, 4, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 59.62
  default_time_us: 59.62
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float16, input: [16, 1024, 256], weight: [256, 16, 128], stride: 8, padding: 4}
  config: {strategy: wgmma, tile_m: 256, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 34.97
  default_time_us: 35.52
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 100.12
  default_time_us: 106.06
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 180.2
  default_time_us: 180.2
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: unit, warps: 8, rows: 2, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 75.01
  default_time_us: 83.22
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 152.23
  default_time_us: 153.88
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: unit, warps: 2, rows: 4, columns: 2, vector: 8, channel_block: 1024, taps: 1}
  time_us: 63.14
  default_time_us: 66.74
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 4, load_vector: 8}
  time_us: 72.69
  default_time_us: 90.56
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 1, columns: 2, vector: 8, channel_block: 1024, taps: 1}
  time_us: 58.89
  default_time_us: 60.05
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: unit, warps: 2, rows: 2, columns: 1, vector: 8, channel_block: 1024, taps: 2}
  time_us: 57.24
  default_time_us: 58.24
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: unit, warps: 8, rows: 1, columns: 1, vector: 8, channel_block: 1024, taps: 1}
  time_us: 64.62
  default_time_us: 65.27
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 90.67
  default_time_us: 119.34
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 8, rows: 2, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 42.24
  default_time_us: 43.17
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 4, columns: 2, vector: 8, channel_block: 1024, taps: 1}
  time_us: 69.72
  default_time_us: 71.55
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 34.53
  default_time_us: 34.61
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 40.08
  default_time_us: 40.08
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 7, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 35.7
  default_time_us: 36.21
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 80, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: true}
  time_us: 22.09
  default_time_us: 22.26
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 48, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: true}
  time_us: 28.36
  default_time_us: 28.36
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 44, resident: 1, warpgroups: 2, fold_taps: true}
  time_us: 31.61
  default_time_us: 31.61
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 70.24
  default_time_us: 83.13
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 2, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 4, load_vector: 8}
  time_us: 75.62
  default_time_us: 76.63
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 8, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 59.67
  default_time_us: 60.56
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 2, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 60.03
  default_time_us: 62.68
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 256, 256], size: [171, 171], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 72.75
  default_time_us: 73.34
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 256, 256], size: [171, 171], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 8, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 53.96
  default_time_us: 62.7
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float16, input: [16, 64, 64, 256], weight: [256, 2, 2, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 50.0
  default_time_us: 52.44
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 164.68
  default_time_us: 165.77
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 277.28
  default_time_us: 282.93
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 5, splits: 33, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 193.87
  default_time_us: 210.12
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 1, vector: 8, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 117.84
  default_time_us: 137.26
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 134.24
  default_time_us: 142.56
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 87.54
  default_time_us: 88.76
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 4, columns: 4, vector: 2, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 99.33
  default_time_us: 113.55
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 467.97
  default_time_us: 469.28
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 453.48
  default_time_us: 453.48
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 4, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 428.56
  default_time_us: 428.56
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 14.45
  default_time_us: 14.45
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 17.75
  default_time_us: 18.25
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 18.12
  default_time_us: 18.12
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 22.0
  default_time_us: 22.0
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 22.82
  default_time_us: 22.82
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 5, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 26.63
  default_time_us: 26.63
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 384, tile_n: 64, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 2, fold_taps: true}
  time_us: 137.04
  default_time_us: 137.17
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false}
  time_us: 168.82
  default_time_us: 180.16
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 6, splits: 132, resident: 1, warpgroups: 1, fold_taps: true}
  time_us: 127.06
  default_time_us: 127.06
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 26.53
  default_time_us: 26.55
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 27.21
  default_time_us: 27.21
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 14, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 25.34
  default_time_us: 25.34
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 23.33
  default_time_us: 23.33
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 29.44
  default_time_us: 30.96
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 3, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 26.87
  default_time_us: 27.35
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 40.71
  default_time_us: 40.9
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 46.76
  default_time_us: 47.76
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 40.89
  default_time_us: 40.89
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false}
  time_us: 45.18
  default_time_us: 47.11
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 58, resident: 2, warpgroups: 1, fold_taps: false}
  time_us: 34.54
  default_time_us: 40.68
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 46.22
  default_time_us: 46.22
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 23.45
  default_time_us: 24.55
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 25.43
  default_time_us: 25.43
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 25.0
  default_time_us: 25.0
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 8, columns: 8, vector: 2, channel_block: 1024, taps: 1, load_vector: 4}
  time_us: 62.15
  default_time_us: 91.76
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 2, columns: 2, vector: 2, channel_block: 64, taps: 8, load_vector: 8}
  time_us: 85.84
  default_time_us: 97.03
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 4, columns: 1, vector: 8, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 56.08
  default_time_us: 58.32
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 1, columns: 1, vector: 2, channel_block: 64, taps: 8, load_vector: 8}
  time_us: 62.46
  default_time_us: 71.16
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 81.65
  default_time_us: 81.65
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 81.32
  default_time_us: 81.32
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 29}
  time_us: 82.79
  default_time_us: 84.18
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 32, warps: 4, resident: 2}
  time_us: 235.99
  default_time_us: 235.99
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 32, warps: 4, resident: 2}
  time_us: 231.04
  default_time_us: 231.04
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 16, warps: 8, resident: 1, splits: 2}
  time_us: 325.64
  default_time_us: 342.22
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [8, 1080, 1920, 3], weight: [3, 5, 5, 1], padding: 2, groups: 3}
  config: {strategy: stencil, rows: 1, columns: 4, lanes: 8, depth: 1, warps: 2}
  time_us: 147.18
  default_time_us: 244.08
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: unit, pixels: 8, channels: 4, pixel_lanes: 1, warps: 2}
  time_us: 134.4
  default_time_us: 155.87
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: unit, pixels: 8, channels: 4, pixel_lanes: 1, warps: 2}
  time_us: 135.7
  default_time_us: 156.79
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: unit, filters: 4, channels: 4, pixels: 2, pixel_lanes: 1, splits: 469}
  time_us: 172.32
  default_time_us: 172.32
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 16, vector: 2, lanes: 32, warps: 4, resident: 2}
  time_us: 52.84
  default_time_us: 52.84
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 32, warps: 4, resident: 2}
  time_us: 53.18
  default_time_us: 57.2
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 16, vector: 2, lanes: 16, warps: 8, resident: 1, splits: 8}
  time_us: 55.18
  default_time_us: 55.18
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 4}
  time_us: 85.53
  default_time_us: 87.18
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 4}
  time_us: 89.79
  default_time_us: 92.88
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 66}
  time_us: 116.9
  default_time_us: 121.13
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: staged, tile_m: 128, tile_n: 24, tile_k: 16, stages: 2, splits: 1, resident: 3, thread_m: 4, thread_n: 8}
  time_us: 166.33
  default_time_us: 168.43
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: staged, tile_m: 128, tile_n: 24, tile_k: 16, stages: 3, splits: 1, resident: 3, thread_m: 4, thread_n: 8}
  time_us: 170.56
  default_time_us: 170.56
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: staged, tile_m: 32, tile_n: 32, tile_k: 16, stages: 3, splits: 28, resident: 6, thread_m: 4, thread_n: 4}
  time_us: 167.5
  default_time_us: 177.09
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 126.74
  default_time_us: 132.52
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 32, warps: 8, resident: 3}
  time_us: 134.66
  default_time_us: 138.45
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 2, columns: 4, vector: 2, lanes: 16, warps: 8, resident: 1, splits: 88}
  time_us: 130.06
  default_time_us: 160.64
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 16, warps: 4, resident: 3}
  time_us: 83.62
  default_time_us: 93.46
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 16, warps: 4, resident: 3}
  time_us: 86.43
  default_time_us: 93.2
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 18}
  time_us: 133.51
  default_time_us: 170.23
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: staged, tile_m: 32, tile_n: 64, tile_k: 16, stages: 3, splits: 9, resident: 4, thread_m: 4, thread_n: 8}
  time_us: 14.14
  default_time_us: 14.69
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: staged, tile_m: 32, tile_n: 32, tile_k: 16, stages: 3, splits: 9, resident: 4, thread_m: 4, thread_n: 4}
  time_us: 18.31
  default_time_us: 18.31
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: staged, tile_m: 32, tile_n: 48, tile_k: 16, stages: 3, splits: 1, resident: 4, thread_m: 4, thread_n: 4}
  time_us: 11.65
  default_time_us: 11.89
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 256, 256, 256, 1], weight: [1, 5, 5, 5, 1], padding: 2}
  config: {strategy: stencil, rows: 2, columns: 12, lanes: 4, depth: 4, warps: 4}
  time_us: 147.7
  default_time_us: 156.98
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 1, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 76.56
  default_time_us: 83.86
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 3, load_vector: 4}
  time_us: 90.85
  default_time_us: 104.06
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 8, rows: 4, columns: 1, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 75.79
  default_time_us: 77.62
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 2, load_vector: 4}
  time_us: 80.26
  default_time_us: 87.39
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 4096, 4096, 1], weight: [1, 15, 15, 1], padding: 7}
  config: {strategy: stencil, rows: 2, columns: 12, lanes: 8, depth: 1, warps: 4}
  time_us: 165.29
  default_time_us: 165.29
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 8192, 8192, 1], weight: [1, 3, 3, 1], padding: 1}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 32, warps: 4, resident: 3}
  time_us: 182.81
  default_time_us: 221.19
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float32, input: [128, 16, 16, 256], weight: [256, 4, 4, 128], stride: 2, padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 857.18
  default_time_us: 857.18
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float32, input: [16, 1024, 256], weight: [256, 16, 128], stride: 8, padding: 4}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 431.26
  default_time_us: 431.26
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 8, rows: 4, columns: 1, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 186.86
  default_time_us: 188.81
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 1, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 246.26
  default_time_us: 275.7
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 1, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 146.69
  default_time_us: 156.85
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 8, columns: 1, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 215.02
  default_time_us: 249.99
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 115.66
  default_time_us: 122.08
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 121.02
  default_time_us: 149.49
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 1, columns: 4, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 115.59
  default_time_us: 117.02
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 4, columns: 1, vector: 4, channel_block: 1024, taps: 2}
  time_us: 110.55
  default_time_us: 110.55
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: unit, warps: 8, rows: 2, columns: 1, vector: 2, channel_block: 1024, taps: 1}
  time_us: 126.66
  default_time_us: 127.31
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 1, vector: 4, channel_block: 64, taps: 2, load_vector: 2}
  time_us: 142.42
  default_time_us: 165.26
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 1, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 81.86
  default_time_us: 82.51
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 2, columns: 2, vector: 4, channel_block: 1024, taps: 1}
  time_us: 133.42
  default_time_us: 134.43
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 6, thread_m: 8, thread_n: 8}
  time_us: 543.66
  default_time_us: 548.98
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 6, thread_m: 8, thread_n: 8}
  time_us: 544.64
  default_time_us: 632.0
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: staged, tile_m: 128, tile_n: 64, tile_k: 16, stages: 3, splits: 22, resident: 2, thread_m: 8, thread_n: 8}
  time_us: 446.85
  default_time_us: 514.04
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 80, tile_k: 8, stages: 4, splits: 1, resident: 2, thread_m: 4, thread_n: 8}
  time_us: 159.14
  default_time_us: 165.42
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: staged, tile_m: 128, tile_n: 48, tile_k: 16, stages: 3, splits: 1, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 170.43
  default_time_us: 170.43
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: staged, tile_m: 32, tile_n: 32, tile_k: 16, stages: 3, splits: 44, resident: 4, thread_m: 4, thread_n: 4}
  time_us: 164.91
  default_time_us: 164.91
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 116.53
  default_time_us: 116.57
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 2, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 117.46
  default_time_us: 117.58
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: unit, warps: 2, rows: 1, columns: 4, vector: 2, channel_block: 1024, taps: 1}
  time_us: 116.32
  default_time_us: 116.56
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 1, channel_block: 64, taps: 2, load_vector: 4}
  time_us: 111.22
  default_time_us: 111.99
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 256, 256], size: [171, 171], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 4, columns: 1, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 127.3
  default_time_us: 127.45
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 256, 256], size: [171, 171], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 2, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 100.2
  default_time_us: 131.54
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float32, input: [16, 64, 64, 256], weight: [256, 2, 2, 128], stride: 2}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 450.93
  default_time_us: 450.93
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 1, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 1431.45
  default_time_us: 1436.81
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: staged, tile_m: 128, tile_n: 32, tile_k: 16, stages: 3, splits: 1, resident: 3, thread_m: 16, thread_n: 4}
  time_us: 1592.52
  default_time_us: 1716.28
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 113, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 1285.93
  default_time_us: 1285.93
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 173.04
  default_time_us: 173.04
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 190.78
  default_time_us: 191.96
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 8, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 171.78
  default_time_us: 173.02
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 2, load_vector: 4}
  time_us: 176.38
  default_time_us: 181.95
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 7401.12
  default_time_us: 7406.5
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 7511.16
  default_time_us: 7511.16
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: staged, tile_m: 128, tile_n: 64, tile_k: 16, stages: 4, splits: 11, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 6229.49
  default_time_us: 6588.68
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 1048576, 1], weight: [1, 127, 1], padding: 63}
  config: {strategy: stencil, rows: 2, columns: 20, lanes: 128, depth: 1, warps: 4}
  time_us: 369.33
  default_time_us: 374.22
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 2, thread_m: 8, thread_n: 4}
  time_us: 167.07
  default_time_us: 200.28
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 173.28
  default_time_us: 175.12
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: staged, tile_m: 128, tile_n: 64, tile_k: 16, stages: 4, splits: 12, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 145.34
  default_time_us: 152.66
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 2, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 363.93
  default_time_us: 378.52
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 2, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 372.14
  default_time_us: 396.33
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: staged, tile_m: 128, tile_n: 64, tile_k: 16, stages: 3, splits: 11, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 311.92
  default_time_us: 311.92
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 1, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 631.88
  default_time_us: 635.42
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: staged, tile_m: 128, tile_n: 24, tile_k: 16, stages: 2, splits: 1, resident: 3, thread_m: 8, thread_n: 4}
  time_us: 645.99
  default_time_us: 838.62
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 264, resident: 1, thread_m: 8, thread_n: 4}
  time_us: 633.76
  default_time_us: 653.49
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 355.53
  default_time_us: 356.47
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 360.29
  default_time_us: 363.97
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: staged, tile_m: 128, tile_n: 64, tile_k: 16, stages: 3, splits: 22, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 306.4
  default_time_us: 306.4
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 2, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 365.55
  default_time_us: 379.55
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 6, thread_m: 8, thread_n: 8}
  time_us: 381.25
  default_time_us: 410.4
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: staged, tile_m: 128, tile_n: 64, tile_k: 16, stages: 3, splits: 11, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 313.68
  default_time_us: 313.68
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 1, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 364.32
  default_time_us: 366.69
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 194.98
  default_time_us: 194.98
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 371.49
  default_time_us: 371.49
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 183.9
  default_time_us: 183.9
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 58, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 320.17
  default_time_us: 320.17
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: staged, tile_m: 128, tile_n: 64, tile_k: 16, stages: 3, splits: 198, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 147.89
  default_time_us: 147.89
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 4, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 359.42
  default_time_us: 379.29
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 4, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 369.57
  default_time_us: 393.06
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: staged, tile_m: 128, tile_n: 64, tile_k: 16, stages: 3, splits: 5, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 326.14
  default_time_us: 428.04
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 110.64
  default_time_us: 112.41
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 2, columns: 2, vector: 2, channel_block: 64, taps: 8, load_vector: 4}
  time_us: 155.26
  default_time_us: 170.93
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 110.54
  default_time_us: 112.44
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: unit, warps: 2, rows: 1, columns: 1, vector: 1, channel_block: 1024, taps: 8}
  time_us: 112.34
  default_time_us: 129.67
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 9, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 6.32
  default_time_us: 6.43
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 8, splits: 6, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 9.29
  default_time_us: 9.29
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 88, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 6.74
  default_time_us: 6.74
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: tf32, input: [128, 16, 16, 256], weight: [256, 4, 4, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 126.39
  default_time_us: 127.92
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: tf32, input: [16, 1024, 256], weight: [256, 16, 128], stride: 8, padding: 4}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 70.07
  default_time_us: 70.07
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 62.69
  default_time_us: 62.77
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 75.04
  default_time_us: 75.04
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 7, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 85.78
  default_time_us: 85.78
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 2, fold_taps: true}
  time_us: 33.16
  default_time_us: 33.65
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 48, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: true}
  time_us: 57.55
  default_time_us: 58.45
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 80, tile_n: 192, tile_k: 32, stages: 5, splits: 66, resident: 1, warpgroups: 3, fold_taps: true}
  time_us: 48.99
  default_time_us: 49.61
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: tf32, input: [16, 64, 64, 256], weight: [256, 2, 2, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 97.68
  default_time_us: 121.8
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 298.54
  default_time_us: 302.05
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 537.19
  default_time_us: 556.04
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 32, stages: 8, splits: 18, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 391.54
  default_time_us: 486.21
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 780.6
  default_time_us: 780.6
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 771.78
  default_time_us: 771.78
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 4, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 970.75
  default_time_us: 970.75
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 27.68
  default_time_us: 27.84
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 33.51
  default_time_us: 34.5
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 5, splits: 8, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 40.15
  default_time_us: 42.56
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 40.4
  default_time_us: 40.4
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 43.79
  default_time_us: 43.79
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 5, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 58.96
  default_time_us: 58.96
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: true}
  time_us: 163.86
  default_time_us: 166.22
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 254.18
  default_time_us: 290.15
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 32, stages: 4, splits: 132, resident: 1, warpgroups: 2, fold_taps: true}
  time_us: 326.72
  default_time_us: 330.92
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 50.92
  default_time_us: 51.1
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 54.44
  default_time_us: 54.44
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 22, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 65.36
  default_time_us: 65.36
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 45.05
  default_time_us: 45.05
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 54.56
  default_time_us: 54.56
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 5, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 59.83
  default_time_us: 59.83
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 79.15
  default_time_us: 80.02
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 97.04
  default_time_us: 99.99
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 80.92
  default_time_us: 82.16
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 88.46
  default_time_us: 90.7
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 6, splits: 58, resident: 2, warpgroups: 1, fold_taps: false}
  time_us: 100.84
  default_time_us: 113.02
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: mma, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 99, resident: 3, warp_m: 32, warp_n: 32}
  time_us: 91.54
  default_time_us: 95.04
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 43.79
  default_time_us: 45.79
  fingerprint: 089fccb3af59
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 52.53
  default_time_us: 65.45
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 104, tile_n: 192, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 48.38
  default_time_us: 48.38
  fingerprint: 788b67def0af
  trials: 32
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 78.72
  default_time_us: 81.06
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 4, columns: 1, vector: 8, channel_block: 1024, taps: 1}
  time_us: 43.26
  default_time_us: 43.26
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 1, vector: 8, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 106.95
  default_time_us: 114.13
  fingerprint: 8b0898e85cb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 73.6
  default_time_us: 73.63
  fingerprint: 8b0898e85cb6
