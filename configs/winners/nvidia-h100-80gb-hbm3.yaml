version: 1
entries:
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [224, 224], mode: bicubic, antialias: true}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 1, channel_block: 64, taps: 8, load_vector: 4}
  time_us: 227.08
  default_time_us: 270.4
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bicubic, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 3, load_vector: 4}
  time_us: 284.77
  default_time_us: 332.17
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [224, 224], mode: lanczos3, antialias: true}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 1, channel_block: 64, taps: 8, load_vector: 4}
  time_us: 341.36
  default_time_us: 540.24
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: lanczos3, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 3, load_vector: 4}
  time_us: 335.6
  default_time_us: 423.2
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [224, 224], mode: bicubic, antialias: true}
  config: {strategy: staged, warps: 2, rows: 4, columns: 1, vector: 2, channel_block: 64, taps: 4, load_vector: 8}
  time_us: 141.88
  default_time_us: 142.21
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bicubic, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 3, load_vector: 8}
  time_us: 209.48
  default_time_us: 269.0
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [224, 224], mode: lanczos3, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 1, channel_block: 64, taps: 3, load_vector: 8}
  time_us: 208.31
  default_time_us: 217.52
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: lanczos3, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 3, load_vector: 8}
  time_us: 277.32
  default_time_us: 359.96
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 59.77
  default_time_us: 59.77
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 1052.41
  default_time_us: 1054.09
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 118.68
  default_time_us: 119.82
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 6, resident: 2, warpgroups: 1, fold_taps: false}
  time_us: 4.86
  default_time_us: 4.86
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 55.96
  default_time_us: 57.92
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 2, vector: 2, channel_block: 64, taps: 3, load_vector: 8}
  time_us: 68.28
  default_time_us: 74.32
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 39.78
  default_time_us: 40.12
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 51.63
  default_time_us: 57.42
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 100.12
  default_time_us: 106.06
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 180.2
  default_time_us: 180.2
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: unit, warps: 8, rows: 2, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 75.01
  default_time_us: 83.22
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 152.23
  default_time_us: 153.88
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: unit, warps: 2, rows: 4, columns: 2, vector: 8, channel_block: 1024, taps: 1}
  time_us: 63.14
  default_time_us: 66.74
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 4, load_vector: 8}
  time_us: 72.69
  default_time_us: 90.56
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 1, columns: 2, vector: 8, channel_block: 1024, taps: 1}
  time_us: 58.89
  default_time_us: 60.05
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: unit, warps: 2, rows: 2, columns: 1, vector: 8, channel_block: 1024, taps: 2}
  time_us: 57.24
  default_time_us: 58.24
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: unit, warps: 8, rows: 1, columns: 1, vector: 8, channel_block: 1024, taps: 1}
  time_us: 64.62
  default_time_us: 65.27
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 90.67
  default_time_us: 119.34
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 8, rows: 2, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 42.24
  default_time_us: 43.17
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 4, columns: 2, vector: 8, channel_block: 1024, taps: 1}
  time_us: 69.72
  default_time_us: 71.55
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 34.53
  default_time_us: 34.61
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 80, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: true}
  time_us: 22.09
  default_time_us: 22.26
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 70.24
  default_time_us: 83.13
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 2, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 4, load_vector: 8}
  time_us: 75.62
  default_time_us: 76.63
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 8, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 59.67
  default_time_us: 60.56
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 2, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 60.03
  default_time_us: 62.68
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 256, 256], size: [171, 171], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 72.75
  default_time_us: 73.34
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 256, 256], size: [171, 171], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 8, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 53.96
  default_time_us: 62.7
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 164.68
  default_time_us: 165.77
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 1, vector: 8, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 117.84
  default_time_us: 137.26
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 134.24
  default_time_us: 142.56
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 87.54
  default_time_us: 88.76
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 4, columns: 4, vector: 2, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 99.33
  default_time_us: 113.55
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 467.97
  default_time_us: 469.28
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 14.45
  default_time_us: 14.45
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 22.0
  default_time_us: 22.0
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 384, tile_n: 64, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 2, fold_taps: true}
  time_us: 137.04
  default_time_us: 137.17
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 26.53
  default_time_us: 26.55
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 23.33
  default_time_us: 23.33
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 40.71
  default_time_us: 40.9
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 46.76
  default_time_us: 47.76
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 23.45
  default_time_us: 24.55
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 8, columns: 8, vector: 2, channel_block: 1024, taps: 1, load_vector: 4}
  time_us: 62.15
  default_time_us: 91.76
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 2, columns: 2, vector: 2, channel_block: 64, taps: 8, load_vector: 8}
  time_us: 85.84
  default_time_us: 97.03
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 4, columns: 1, vector: 8, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 56.08
  default_time_us: 58.32
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 1, columns: 1, vector: 2, channel_block: 64, taps: 8, load_vector: 8}
  time_us: 62.46
  default_time_us: 71.16
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: staged, tile_m: 32, tile_n: 64, tile_k: 16, stages: 3, splits: 9, resident: 4, thread_m: 4, thread_n: 8}
  time_us: 14.14
  default_time_us: 14.69
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 1, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 76.56
  default_time_us: 83.86
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 3, load_vector: 4}
  time_us: 90.85
  default_time_us: 104.06
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 8, rows: 4, columns: 1, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 75.79
  default_time_us: 77.62
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 2, load_vector: 4}
  time_us: 80.26
  default_time_us: 87.39
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 8, rows: 4, columns: 1, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 186.86
  default_time_us: 188.81
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 1, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 246.26
  default_time_us: 275.7
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 1, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 146.69
  default_time_us: 156.85
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 8, columns: 1, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 215.02
  default_time_us: 249.99
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 115.66
  default_time_us: 122.08
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 121.02
  default_time_us: 149.49
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 1, columns: 4, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 115.59
  default_time_us: 117.02
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 4, columns: 1, vector: 4, channel_block: 1024, taps: 2}
  time_us: 110.55
  default_time_us: 110.55
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: unit, warps: 8, rows: 2, columns: 1, vector: 2, channel_block: 1024, taps: 1}
  time_us: 126.66
  default_time_us: 127.31
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 1, vector: 4, channel_block: 64, taps: 2, load_vector: 2}
  time_us: 142.42
  default_time_us: 165.26
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 1, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 81.86
  default_time_us: 82.51
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 2, columns: 2, vector: 4, channel_block: 1024, taps: 1}
  time_us: 133.42
  default_time_us: 134.43
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 6, thread_m: 8, thread_n: 8}
  time_us: 543.66
  default_time_us: 548.98
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 80, tile_k: 8, stages: 4, splits: 1, resident: 2, thread_m: 4, thread_n: 8}
  time_us: 159.14
  default_time_us: 165.42
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 116.53
  default_time_us: 116.57
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 2, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 117.46
  default_time_us: 117.58
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: unit, warps: 2, rows: 1, columns: 4, vector: 2, channel_block: 1024, taps: 1}
  time_us: 116.32
  default_time_us: 116.56
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 1, channel_block: 64, taps: 2, load_vector: 4}
  time_us: 111.22
  default_time_us: 111.99
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 256, 256], size: [171, 171], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 4, columns: 1, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 127.3
  default_time_us: 127.45
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 256, 256], size: [171, 171], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 2, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 100.2
  default_time_us: 131.54
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 1, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 1431.45
  default_time_us: 1436.81
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 173.04
  default_time_us: 173.04
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 190.78
  default_time_us: 191.96
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 8, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 171.78
  default_time_us: 173.02
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 2, load_vector: 4}
  time_us: 176.38
  default_time_us: 181.95
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 7401.12
  default_time_us: 7406.5
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 2, thread_m: 8, thread_n: 4}
  time_us: 167.07
  default_time_us: 200.28
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 2, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 363.93
  default_time_us: 378.52
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 1, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 631.88
  default_time_us: 635.42
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 355.53
  default_time_us: 356.47
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 2, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 365.55
  default_time_us: 379.55
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 1, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 364.32
  default_time_us: 366.69
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 1, resident: 4, thread_m: 8, thread_n: 8}
  time_us: 194.98
  default_time_us: 194.98
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: staged, tile_m: 64, tile_n: 64, tile_k: 16, stages: 2, splits: 4, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 359.42
  default_time_us: 379.29
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 110.64
  default_time_us: 112.41
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 2, columns: 2, vector: 2, channel_block: 64, taps: 8, load_vector: 4}
  time_us: 155.26
  default_time_us: 170.93
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 110.54
  default_time_us: 112.44
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: unit, warps: 2, rows: 1, columns: 1, vector: 1, channel_block: 1024, taps: 8}
  time_us: 112.34
  default_time_us: 129.67
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 9, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 6.32
  default_time_us: 6.43
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 62.69
  default_time_us: 62.77
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 2, fold_taps: true}
  time_us: 33.16
  default_time_us: 33.65
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 298.54
  default_time_us: 302.05
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 780.6
  default_time_us: 780.6
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 27.68
  default_time_us: 27.84
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 40.4
  default_time_us: 40.4
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: true}
  time_us: 163.86
  default_time_us: 166.22
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 50.92
  default_time_us: 51.1
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 45.05
  default_time_us: 45.05
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false}
  time_us: 79.15
  default_time_us: 80.02
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false}
  time_us: 97.04
  default_time_us: 99.99
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false}
  time_us: 43.79
  default_time_us: 45.79
  fingerprint: '089fccb3af59'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 78.72
  default_time_us: 81.06
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 4, columns: 1, vector: 8, channel_block: 1024, taps: 1}
  time_us: 43.26
  default_time_us: 43.26
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 1, vector: 8, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 106.95
  default_time_us: 114.13
  fingerprint: '8b0898e85cb6'
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 73.6
  default_time_us: 73.63
  fingerprint: '8b0898e85cb6'
