version: 1
entries:
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1, bias: true, activation: relu, residual: true}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.01
  default_time_us: 29.81
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: e3361f1bea00
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b866757d2670
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1, bias: true, activation: relu, residual: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.94
  default_time_us: 37.3
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: a9e9243cf92e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fa6c093a2fb4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64], bias: true, activation: relu, residual: true}
  config: {strategy: wgmma, tile_m: 384, tile_n: 64, tile_k: 64, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 84.98
  default_time_us: 88.0
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 0c4a90769816
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 952d6dfd8425
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1, bias: true, activation: silu, residual: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 444.83
  default_time_us: 479.15
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 7ec4452adc6d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8abf3b0073f5
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [224, 224], mode: bicubic, antialias: true}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 1, channel_block: 64, taps: 8, load_vector: 4}
  time_us: 225.7
  default_time_us: 266.73
  fingerprint: 51c091028f0c
  trials: 8
  launches: d3d165523669
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7b2d6c854414
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 8c943907aeff
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bicubic, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 3, load_vector: 4}
  time_us: 284.14
  default_time_us: 330.6
  fingerprint: 51c091028f0c
  trials: 8
  launches: 807266065cc2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: abdc7f20af37
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 790a401eba39
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [224, 224], mode: lanczos3, antialias: true}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 1, channel_block: 64, taps: 8, load_vector: 4}
  time_us: 334.36
  default_time_us: 532.33
  fingerprint: 51c091028f0c
  trials: 8
  launches: ea03dcd6f6a1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 24c35b75b805
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 9a26e265146a
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: lanczos3, antialias: true}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 3, load_vector: 4}
  time_us: 336.72
  default_time_us: 422.53
  fingerprint: 51c091028f0c
  trials: 8
  launches: 548635c1a7e2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4ce17b45b035
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 80c4d60d9aa4
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [224, 224], mode: bicubic, antialias: true}
  config: {strategy: mma, warps: 4, rows: 80, columns: 1, steps: 8, splits: 1, load_vector: 16, stages: 3, resident: 2}
  time_us: 56.92
  default_time_us: 56.92
  fingerprint: 51c091028f0c
  trials: 20
  launches: e06f06ca3ca8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: de0e7938c8db
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 66a451cd6d51
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bicubic, antialias: true}
  config: {strategy: mma, warps: 4, rows: 240, columns: 2, steps: 2, splits: 1, load_vector: 16, stages: 3, resident: 3}
  time_us: 89.66
  default_time_us: 89.66
  fingerprint: 51c091028f0c
  trials: 20
  launches: d575ea3d551c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6fbeb2617d27
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 7317b0ee8a62
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [224, 224], mode: lanczos3, antialias: true}
  config: {strategy: mma, warps: 4, rows: 80, columns: 1, steps: 10, splits: 1, load_vector: 16, stages: 3, resident: 2}
  time_us: 62.6
  default_time_us: 62.6
  fingerprint: 51c091028f0c
  trials: 20
  launches: 92a0fe3ed539
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: da928f2a1971
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: ebd7164d05c5
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: lanczos3, antialias: true}
  config: {strategy: mma, warps: 4, rows: 240, columns: 2, steps: 2, splits: 1, load_vector: 16, stages: 3, resident: 3}
  time_us: 90.6
  default_time_us: 90.6
  fingerprint: 51c091028f0c
  trials: 20
  launches: ea25c8340eea
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 47d48eb877ac
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 70f5792cb5dc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 192], weight: [192, 7, 7, 1], padding: 3, groups: 192, bias: true}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 41.86
  default_time_us: 41.86
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: c6bbc5cd2ed5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 59f7b04d634f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 384], weight: [384, 7, 7, 1], padding: 3, groups: 384, bias: true}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 24.36
  default_time_us: 24.36
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: 3ef8aa53fde7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 59f7b04d634f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 768], weight: [768, 7, 7, 1], padding: 3, groups: 768, bias: true}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 14.63
  default_time_us: 14.63
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: f305da1e6c1f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a3342c03f0b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96, bias: true}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 76.15
  default_time_us: 76.15
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: dcb49aa410bc
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 59f7b04d634f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 1, 24006], weight: [32, 1, 7], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 20.19
  default_time_us: 20.92
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: cf50cb824189
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7c54ae716ec7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 128, 3000], weight: [128, 128, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.04
  default_time_us: 12.41
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 431cbb853999
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c90c8564ab14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [16, 128, 3000], weight: [128, 64, 8], layout: channels_first, stride: 4, bias: true}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 66.0
  default_time_us: 67.41
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 7606a632772e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e5136388b63c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 128, 3002], weight: [64, 128, 3], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.88
  default_time_us: 15.88
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: de15812f4283
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d180786d6070
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 128, 3005], weight: [256, 128, 10], layout: channels_first, stride: 5, bias: true}
  config: {strategy: wgmma, tile_m: 256, tile_n: 88, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.19
  default_time_us: 24.19
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: a9ad0e72fc2b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d418d5eb9540
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 128, 600], weight: [256, 128, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.16
  default_time_us: 6.81
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 888bdcfe19e9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5a3245958fbc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 128, 81], weight: [512, 128, 7], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 88, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.82
  default_time_us: 8.82
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 00fd06abbb96
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8e0a23a111f8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 16, 24000], weight: [32, 16, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.58
  default_time_us: 15.58
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: 6b32b5429ecb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53f54763baba
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 256, 600], weight: [256, 256, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.2
  default_time_us: 7.94
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: c6ed006d9a8c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5a3245958fbc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [16, 256, 600], weight: [256, 128, 10], layout: channels_first, stride: 5, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 43.6
  default_time_us: 44.6
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: 2d73f448652d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e9b451d93ae1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 256, 602], weight: [128, 256, 3], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.6
  default_time_us: 13.91
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: f4e10511d2f1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 23682c29aef1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 256, 608], weight: [512, 256, 16], layout: channels_first, stride: 8, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 88, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.65
  default_time_us: 20.65
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 35bbc051480a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8e0a23a111f8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 32, 12000], weight: [64, 32, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 384, tile_n: 64, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.91
  default_time_us: 13.91
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 008344af3072
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 68b1bb7963d7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 32, 24000], weight: [32, 32, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 19.67
  default_time_us: 19.67
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 1247bef23120
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 46bcd69b7d8f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 32, 24002], weight: [64, 32, 4], layout: channels_first, stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 36.5
  default_time_us: 39.19
  fingerprint: 6d5adb13b6fe
  trials: 11
  launches: c3fdef2ba4ec
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2ba019a2c182
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 32, 24002], weight: [16, 32, 3], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 16, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 19.69
  default_time_us: 19.69
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: dd8da2c4896c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c19b7c0ff62b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 32, 24006], weight: [1, 32, 7], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 8, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.06
  default_time_us: 18.06
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: 550cb1640c6e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a92358a6171a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 512, 81], weight: [128, 512, 7], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 3, splits: 3, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.54
  default_time_us: 10.54
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: e8bd7cf2b50d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1e5cb0be3a8d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 64, 12000], weight: [64, 64, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.76
  default_time_us: 18.76
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 9eec9f13a52e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 32124910dff2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [16, 64, 12000], weight: [64, 32, 4], layout: channels_first, stride: 2, bias: true}
  config: {strategy: mma, tile_m: 128, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 2, warp_m: 32, warp_n: 32, gather: false, store_planes: true}
  time_us: 73.52
  default_time_us: 93.44
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 065ee53a87f1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5d4745ffec77
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 64, 12002], weight: [32, 64, 3], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.76
  default_time_us: 21.02
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: ef46785adca7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8f85331f30a2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 64, 12004], weight: [128, 64, 8], layout: channels_first, stride: 4, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.98
  default_time_us: 37.98
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: af7fee244859
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2ba019a2c182
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 64, 3000], weight: [128, 64, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.6
  default_time_us: 10.06
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: f1784a1c035d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c90c8564ab14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [16, 75, 512], weight: [512, 16, 256], stride: 8, bias: true}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.82
  default_time_us: 11.82
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: d29fa11ba60b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 50c2820fd767
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [3, 16, 1, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 384, tile_n: 8, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.12
  default_time_us: 32.12
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: 7185ba5a515d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 56ef1dc5d4bb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 128, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 78.39
  default_time_us: 78.39
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: bcc816c737c1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7e339166c8cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 128, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.97
  default_time_us: 20.97
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 12c8fa3c7c90
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cb8eb706dc94
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 433.52
  default_time_us: 433.52
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 2a3cd0a9717f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2cf57dc77be2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 128, 256, 256], weight: [128, 128, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 150.66
  default_time_us: 150.66
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 9bdac4fb083c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1b78669e39c1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 128, 256, 256], weight: [3, 128, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 8, tile_k: 64, stages: 5, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 68.55
  default_time_us: 68.55
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: 054b0db94d0a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b8d5a8f2e8a2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 128, 257, 257], weight: [128, 128, 3, 3], layout: channels_first, stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 98.38
  default_time_us: 98.38
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: af33f0adbef0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7b36e8d81b1e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 129, 129, 256], weight: [256, 3, 3, 256], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 30.8
  default_time_us: 30.8
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: 3db47082139f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2b864f015681
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 128, 128], weight: [256, 256, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 139.0
  default_time_us: 139.0
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 1d36406033f8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3ad0d0e60dd3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 129, 129], weight: [256, 256, 3, 3], layout: channels_first, stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 60.64
  default_time_us: 60.64
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 813b9d7f0998
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7b36e8d81b1e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 256, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 280.1
  default_time_us: 280.1
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 0915c6ccf8ab
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1b78669e39c1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 256, 256], weight: [256, 256, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 551.49
  default_time_us: 570.08
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 0b87da499cdb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a1a08e601344
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 256, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 75.1
  default_time_us: 76.1
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 42daa160ec9f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 43a1a523b72f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 256, 256], weight: [256, 3, 3, 256], padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 458.62
  default_time_us: 458.62
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 3730ce10ed71
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2cf57dc77be2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 256, 3], weight: [128, 3, 3, 3], padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: true, interleave: false}
  time_us: 31.43
  default_time_us: 36.3
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: 07b795b49e95
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3ed9729fd3c4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 64, 64], weight: [512, 256, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 67.88
  default_time_us: 69.58
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 135cf3ba54ce
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7b36e8d81b1e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 64, 64], weight: [512, 256, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 176, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.62
  default_time_us: 12.88
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 7e26e8a27bde
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 32f1978e7f10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 257, 257, 128], weight: [128, 3, 3, 128], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 40.14
  default_time_us: 40.72
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 18a425281fb2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5cdd21a65598
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 3, 256, 256], weight: [128, 3, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 33.46
  default_time_us: 41.45
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: fb3220821624
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 311ab7d038a9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 32, 32, 4], weight: [512, 3, 3, 4], padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: true, interleave: false}
  time_us: 6.42
  default_time_us: 7.09
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: 4f1e3457bb93
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c18dc0031ecc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 32, 32, 4], weight: [4, 1, 1, 4], bias: true}
  config: {strategy: unit, pixels: 1, channels: 4, pixel_lanes: 32, warps: 4}
  time_us: 1.82
  default_time_us: 1.9
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 8391840bfc5d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6ff9d0858c5e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 32, 32, 8], weight: [8, 1, 1, 8], bias: true}
  config: {strategy: unit, pixels: 4, channels: 4, pixel_lanes: 8, warps: 4}
  time_us: 2.06
  default_time_us: 2.37
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 4cc7ab77f83a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 60bfa61e0ac3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 4, 32, 32], weight: [512, 4, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 6.66
  default_time_us: 7.45
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 45cbabce2dc8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 311ab7d038a9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 4, 32, 32], weight: [4, 4, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 8, tile_k: 16, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.47
  default_time_us: 2.47
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: a2b0d4f0fc9d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7d4570df29e6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 512, 128, 128], weight: [256, 512, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 270.5
  default_time_us: 274.93
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: e9312d02efc1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7e339166c8cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 512, 128, 128], weight: [256, 512, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 39.99
  default_time_us: 39.99
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: dcef9b909a00
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 98bbef402ccd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 512, 32, 32], weight: [512, 512, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 35.89
  default_time_us: 35.89
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 1234564cbf05
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7b36e8d81b1e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 512, 32, 32], weight: [8, 512, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 8, tile_k: 64, stages: 5, splits: 6, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.58
  default_time_us: 12.58
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: ef4e965aa2cb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c6647b9ea071
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 512, 64, 64], weight: [512, 512, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 127.77
  default_time_us: 127.77
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 906a707ebd48
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5da254fd407c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 512, 65, 65], weight: [512, 512, 3, 3], layout: channels_first, stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 47.49
  default_time_us: 47.49
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 983086bd944b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7b36e8d81b1e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 64, 64, 512], weight: [512, 3, 3, 512], padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 102.85
  default_time_us: 102.85
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: bf046cce84de
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2cf57dc77be2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 65, 65, 512], weight: [512, 3, 3, 512], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 28.14
  default_time_us: 28.14
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: f95fadc3d1e2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2b864f015681
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 8, 32, 32], weight: [8, 8, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 8, tile_k: 16, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.1
  default_time_us: 2.1
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: c0add8a9a905
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3a90a528263c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 120], weight: [32, 1, 1, 120], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.37
  default_time_us: 2.42
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: d41793234f89
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5d0eaa527a20
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 120], weight: [480, 1, 1, 120], bias: true}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.67
  default_time_us: 2.75
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 2706929aa00e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 80ac66d39778
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 168], weight: [672, 1, 1, 168], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.94
  default_time_us: 2.94
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 58bf43b8837a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1c0201c29d1a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 240], weight: [960, 1, 1, 240], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.82
  default_time_us: 2.88
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: e8494cad10cc
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1c0201c29d1a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 24], weight: [72, 1, 1, 24], bias: true}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.0
  default_time_us: 2.26
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 0860ad4344f4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 80ac66d39778
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 32], weight: [120, 1, 1, 32], bias: true}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.01
  default_time_us: 2.39
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: e494636e6d19
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 80ac66d39778
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 480], weight: [120, 1, 1, 480], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 3.28
  default_time_us: 3.28
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 906f2c723b8f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1c0201c29d1a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 672], weight: [168, 1, 1, 672], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 3.69
  default_time_us: 3.78
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 3e6fbf99b714
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1c0201c29d1a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 72], weight: [24, 1, 1, 72], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 24, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.28
  default_time_us: 2.32
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: cfa89b61aafd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 807470c8984e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 960], weight: [240, 1, 1, 960], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 6, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 3.76
  default_time_us: 3.81
  fingerprint: 6d5adb13b6fe
  trials: 11
  launches: 1c3c731e3579
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: aeaeab377038
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 128, 32], weight: [8, 1, 1, 32], bias: true}
  config: {strategy: wgmma, tile_m: 384, tile_n: 8, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.5
  default_time_us: 34.5
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 123b24c6571b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 63585a2efd03
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 32, 32], weight: [64, 128, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.03
  default_time_us: 11.45
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: c652496cb4d0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 88418fbd8ec5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 384], weight: [768, 2, 2, 384], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 160, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 13.65
  default_time_us: 13.65
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 061d95b3ef6d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 54f2749d8f6f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [64, 16, 16, 256], weight: [256, 2, 2, 128], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.31
  default_time_us: 16.31
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: f8cd1decada0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: da7f1c158508
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 224, 224, 3], weight: [96, 4, 4, 3], stride: 4, bias: true}
  config: {strategy: wgmma, tile_m: 256, tile_n: 96, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: true, interleave: false}
  time_us: 38.57
  default_time_us: 38.57
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 5822eee5372c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 666153914bad
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [64, 256, 16, 16], weight: [256, 128, 2, 2], layout: channels_first, stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 36.47
  default_time_us: 36.96
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: 5c9ccaa72ccb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d87553180f9f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 192], weight: [384, 2, 2, 192], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.56
  default_time_us: 15.56
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 907e7eaff73b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: aa2de801e63e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 3, 224, 224], weight: [96, 3, 4, 4], layout: channels_first, stride: 4, bias: true}
  config: {strategy: wgmma, tile_m: 256, tile_n: 96, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 38.5
  default_time_us: 38.5
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 468d944c9321
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8f79c7f6bd57
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 128, 128], weight: [8, 32, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 256, tile_n: 8, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.46
  default_time_us: 34.26
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: bf5a47019caf
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e445763e99c9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 32, 128], weight: [64, 1, 1, 128], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 11.17
  default_time_us: 11.67
  fingerprint: 6d5adb13b6fe
  trials: 11
  launches: 0985a1c28fa2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a588b1e143f0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 96], weight: [192, 2, 2, 96], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 24.02
  default_time_us: 24.02
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 00bab129db49
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 99608a5524a6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 32, 2, 2], layout: channels_first, stride: 2, bias: true}
  config: {strategy: mma, tile_m: 128, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 2, warp_m: 32, warp_n: 32, gather: false, store_planes: true}
  time_us: 120.69
  default_time_us: 120.69
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: 6a07448b71b0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8a4ce2ba8171
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 2, 2, 32], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 41.88
  default_time_us: 41.88
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: 862c86e7774d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b926e8e6ae77
- device: NVIDIA H100 80GB HBM3
  problem: {op: binary_opening, dtype: bool, input: [4096, 4096], structure: [5, 5], count: 21}
  config: {strategy: packed, warps: 8, resident: 4}
  time_us: 78.76
  default_time_us: 78.76
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 2d9040ad5287
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9dcac8b60cad
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 43b41e71d92d
- device: NVIDIA H100 80GB HBM3
  problem: {op: grey_dilation, dtype: uint8, input: [4096, 4096], footprint: [7, 7], count: 37}
  config: {strategy: staged, warps: 4, run: 4, kib: 24, fused: 1, fixed: true}
  time_us: 145.15
  default_time_us: 153.02
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 808b2d5e0645
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a194a5db1f84
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: '511698467328'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, round_first: true}
  time_us: 57.58
  default_time_us: 59.46
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 9769ae2a27fd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 67ae685ab916
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 2, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 58.82
  default_time_us: 62.85
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 05f8804f4ba7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6acd061bc94d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 256, tile_n: 128, tile_k: 64, stages: 4, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 57.44
  default_time_us: 57.44
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: e3ff0ea2f844
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f252aba02cbc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 263.55
  default_time_us: 303.86
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: d903fd6ad9b6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53f871e53a25
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 275.12
  default_time_us: 317.95
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 919ba12fda1b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ed3e9026797b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 11, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 283.98
  default_time_us: 346.77
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 7af5d34afb51
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 831222ce3211
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 106.36
  default_time_us: 113.26
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 5e29341f4ee7
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 3490e6883918
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 814c2ddebf6c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 110.79
  default_time_us: 117.03
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 958517e1c595
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 6a67360583dd
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 98456301e737
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 11, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 146.04
  default_time_us: 146.04
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 0c67a2cc754e
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e845f3ce049c
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7514554b82c1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 120, 28, 28], weight: [120, 1, 5, 5], layout: channels_first, padding: 2, groups: 120}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 28.33
  default_time_us: 28.33
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: d5ba3003cae2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ec78c9190f83
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 120, 28, 28], weight: [120, 1, 5, 5], layout: channels_first, padding: 2, groups: 120}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 26.89
  default_time_us: 26.89
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: 2463b4797d4b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5863aa12367f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 120, 28, 28], weight: [120, 1, 5, 5], layout: channels_first, padding: 2, groups: 120}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 2}
  time_us: 29.68
  default_time_us: 30.76
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: 6906bf566749
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a9a9c275308f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 120], weight: [120, 5, 5, 1], padding: 2, groups: 120}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 19.95
  default_time_us: 20.58
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: 97a6b5cd7f99
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f294d9597ca2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 120], weight: [120, 5, 5, 1], padding: 2, groups: 120}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 20.58
  default_time_us: 20.58
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: abdd68cdc53a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c00114e30760
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 120], weight: [120, 5, 5, 1], padding: 2, groups: 120}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 26}
  time_us: 25.01
  default_time_us: 28.53
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: ef47dbc3e7da
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7252456a5cf2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 112, 112, 16], weight: [16, 3, 3, 1], padding: 1, groups: 16}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 2, lanes: 32, warps: 4, resident: 3}
  time_us: 22.99
  default_time_us: 24.19
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 67f25e3e31be
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e83b75023dac
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 112, 112, 16], weight: [16, 3, 3, 1], padding: 1, groups: 16}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 2, lanes: 32, warps: 4, resident: 3}
  time_us: 22.86
  default_time_us: 24.74
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: c88df2d4d365
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b784681b1c9b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 112, 112, 16], weight: [16, 3, 3, 1], padding: 1, groups: 16}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 264}
  time_us: 25.6
  default_time_us: 27.88
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: d6333043a2ff
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6164c3ebc166
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 16, 112, 112], weight: [16, 1, 3, 3], layout: channels_first, padding: 1, groups: 16}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 24.06
  default_time_us: 24.06
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: b7dc0dcbde8a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4530f7028bf6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 16, 112, 112], weight: [16, 1, 3, 3], layout: channels_first, padding: 1, groups: 16}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 25.39
  default_time_us: 25.39
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 3a02aa6fb3f0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7d100dab1691
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 16, 112, 112], weight: [16, 1, 3, 3], layout: channels_first, padding: 1, groups: 16}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 16}
  time_us: 29.18
  default_time_us: 29.18
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: ba58cd4daed8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6e0d65f0b61a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 184], weight: [184, 3, 3, 1], padding: 1, groups: 184}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 7.66
  default_time_us: 7.66
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 335bfa5f78fd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ed339c141155
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 184], weight: [184, 3, 3, 1], padding: 1, groups: 184}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 7.82
  default_time_us: 7.82
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 0a255ada31b9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7782d679cfaa
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 184], weight: [184, 3, 3, 1], padding: 1, groups: 184}
  config: {strategy: depthwise, rows: 2, columns: 4, vector: 2, lanes: 16, warps: 8, resident: 2, splits: 44}
  time_us: 8.82
  default_time_us: 9.57
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: af2c33d00835
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e80fb6e246dc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 184, 14, 14], weight: [184, 1, 3, 3], layout: channels_first, padding: 1, groups: 184}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 7.73
  default_time_us: 12.13
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 85dcc6ae3516
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 62934fc6566f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 184, 14, 14], weight: [184, 1, 3, 3], layout: channels_first, padding: 1, groups: 184}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 7.97
  default_time_us: 12.33
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 6d61e1426511
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d328e9562980
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 184, 14, 14], weight: [184, 1, 3, 3], layout: channels_first, padding: 1, groups: 184}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 1}
  time_us: 13.25
  default_time_us: 13.25
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: 0536afa5a634
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6e0d65f0b61a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 192], weight: [192, 7, 7, 1], padding: 3, groups: 192}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 43.03
  default_time_us: 43.03
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 3d2cd86aaa9d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0973356a5c23
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 192], weight: [192, 7, 7, 1], padding: 3, groups: 192}
  config: {strategy: toeplitz, rows: 2, channels: 8, down: 1, across: 1, resident: 2, swapped: false, sharers: 1, splits: 11}
  time_us: 48.69
  default_time_us: 53.5
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: 9de36fb7e4b8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 251f9fc34730
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 200], weight: [200, 3, 3, 1], padding: 1, groups: 200}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 7.85
  default_time_us: 8.23
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 40c0d6333ca2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b41bcad32c71
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 200], weight: [200, 3, 3, 1], padding: 1, groups: 200}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 8.1
  default_time_us: 8.32
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: c8cd3de6016b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8fcee9b487de
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 200], weight: [200, 3, 3, 1], padding: 1, groups: 200}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 66}
  time_us: 9.68
  default_time_us: 11.17
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 219db8ecb7e6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6164c3ebc166
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 200, 14, 14], weight: [200, 1, 3, 3], layout: channels_first, padding: 1, groups: 200}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 8.17
  default_time_us: 12.94
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: bc01bada9494
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 62934fc6566f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 200, 14, 14], weight: [200, 1, 3, 3], layout: channels_first, padding: 1, groups: 200}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 8.46
  default_time_us: 13.21
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 67cc4338d4c9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d328e9562980
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 200, 14, 14], weight: [200, 1, 3, 3], layout: channels_first, padding: 1, groups: 200}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 1}
  time_us: 13.06
  default_time_us: 13.06
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: b012e8d3aa51
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6e0d65f0b61a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 240, 28, 28], weight: [240, 1, 3, 3], layout: channels_first, stride: 2, padding: 1, groups: 240}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 15.74
  default_time_us: 19.66
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: faf48de44e35
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c404ed1040ac
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 240, 28, 28], weight: [240, 1, 3, 3], layout: channels_first, stride: 2, padding: 1, groups: 240}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 31.95
  default_time_us: 31.95
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: dece04b0d8b1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 638b1e96423c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 240, 28, 28], weight: [240, 1, 3, 3], layout: channels_first, stride: 2, padding: 1, groups: 240}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 1}
  time_us: 19.96
  default_time_us: 23.0
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: 192219fb7265
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2d4cbdb5ed89
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 240], weight: [240, 3, 3, 1], stride: 2, padding: 1, groups: 240}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 14.29
  default_time_us: 16.41
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 6151c9c8a118
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 393c35d2ac8f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 240], weight: [240, 3, 3, 1], stride: 2, padding: 1, groups: 240}
  config: {strategy: depthwise, rows: 2, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 15.44
  default_time_us: 16.06
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 7d22414971c5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b84f1468ef2e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 240], weight: [240, 3, 3, 1], stride: 2, padding: 1, groups: 240}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 22}
  time_us: 16.33
  default_time_us: 17.37
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: cd8724abdb65
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cbff498a6774
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 384], weight: [384, 7, 7, 1], padding: 3, groups: 384}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 24.67
  default_time_us: 24.67
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 03f770b41104
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0973356a5c23
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 384], weight: [384, 7, 7, 1], padding: 3, groups: 384}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 3}
  time_us: 29.54
  default_time_us: 29.54
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: 2746a1d18dab
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3a75c6878cd9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 480], weight: [480, 3, 3, 1], padding: 1, groups: 480}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 13.65
  default_time_us: 14.14
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 1c6856acd766
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b41bcad32c71
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 480], weight: [480, 3, 3, 1], padding: 1, groups: 480}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 13.97
  default_time_us: 14.52
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 3b223825aa4d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8fcee9b487de
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 480], weight: [480, 3, 3, 1], padding: 1, groups: 480}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 33}
  time_us: 15.08
  default_time_us: 17.87
  fingerprint: 6d5adb13b6fe
  trials: 11
  launches: ac1529228ab1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6164c3ebc166
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 480, 14, 14], weight: [480, 1, 3, 3], layout: channels_first, padding: 1, groups: 480}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 16.51
  default_time_us: 26.21
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: 724bbeaebbd0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 62934fc6566f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 480, 14, 14], weight: [480, 1, 3, 3], layout: channels_first, padding: 1, groups: 480}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 16.9
  default_time_us: 26.74
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: b675e6a19367
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d328e9562980
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 480, 14, 14], weight: [480, 1, 3, 3], layout: channels_first, padding: 1, groups: 480}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 1}
  time_us: 21.49
  default_time_us: 24.27
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: bb9076465faf
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c409c405482f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 112, 112, 64], weight: [64, 3, 3, 1], stride: 2, padding: 1, groups: 64}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 45.25
  default_time_us: 49.3
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 22b7cf3210f5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 393c35d2ac8f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 112, 112, 64], weight: [64, 3, 3, 1], stride: 2, padding: 1, groups: 64}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 47.57
  default_time_us: 47.57
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 5ed22214bd6f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 218b6990932f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 112, 112, 64], weight: [64, 3, 3, 1], stride: 2, padding: 1, groups: 64}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 88}
  time_us: 49.95
  default_time_us: 53.76
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: ea659a8915f1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cbff498a6774
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 112, 112], weight: [64, 1, 3, 3], layout: channels_first, stride: 2, padding: 1, groups: 64}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 51.94
  default_time_us: 53.9
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 7a24d7eff041
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c404ed1040ac
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 112, 112], weight: [64, 1, 3, 3], layout: channels_first, stride: 2, padding: 1, groups: 64}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 68.13
  default_time_us: 68.13
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: d0c60d2a2bcc
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 638b1e96423c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 112, 112], weight: [64, 1, 3, 3], layout: channels_first, stride: 2, padding: 1, groups: 64}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 4}
  time_us: 56.08
  default_time_us: 56.88
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: b31fb393ebc9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f414e4623050
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 672], weight: [672, 3, 3, 1], padding: 1, groups: 672}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 17.64
  default_time_us: 17.64
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: d0748c25fb9b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ed339c141155
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 672], weight: [672, 5, 5, 1], stride: 2, padding: 2, groups: 672}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 15.28
  default_time_us: 16.34
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: 9b3664f83a70
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9af6cf46a199
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 672], weight: [672, 3, 3, 1], padding: 1, groups: 672}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 17.93
  default_time_us: 17.93
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 4ea1f959ac7b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7782d679cfaa
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 672], weight: [672, 5, 5, 1], stride: 2, padding: 2, groups: 672}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 14.57
  default_time_us: 14.57
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: bf343d1bc848
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e78f39171486
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 672], weight: [672, 3, 3, 1], padding: 1, groups: 672}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 24}
  time_us: 19.16
  default_time_us: 22.17
  fingerprint: 6d5adb13b6fe
  trials: 11
  launches: 5901e99760bb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6164c3ebc166
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 672], weight: [672, 5, 5, 1], stride: 2, padding: 2, groups: 672}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 4}
  time_us: 17.68
  default_time_us: 19.79
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: e162692b8291
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8d8e757354a0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 672, 14, 14], weight: [672, 1, 3, 3], layout: channels_first, padding: 1, groups: 672}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 22.15
  default_time_us: 35.27
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 3d5f11396185
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 62934fc6566f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 672, 14, 14], weight: [672, 1, 5, 5], layout: channels_first, stride: 2, padding: 2, groups: 672}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 25.03
  default_time_us: 27.54
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: b9c3c86cdd94
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 711381bbc810
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 672, 14, 14], weight: [672, 1, 3, 3], layout: channels_first, padding: 1, groups: 672}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 22.82
  default_time_us: 36.04
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: be5f8625e335
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d328e9562980
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 672, 14, 14], weight: [672, 1, 5, 5], layout: channels_first, stride: 2, padding: 2, groups: 672}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 31.78
  default_time_us: 31.78
  fingerprint: 6d5adb13b6fe
  trials: 1
  launches: 7fbcb914bac9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 79bebdce1844
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 672, 14, 14], weight: [672, 1, 3, 3], layout: channels_first, padding: 1, groups: 672}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 1}
  time_us: 29.56
  default_time_us: 33.25
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: c3aed23686de
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c409c405482f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 672, 14, 14], weight: [672, 1, 5, 5], layout: channels_first, stride: 2, padding: 2, groups: 672}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 1}
  time_us: 32.92
  default_time_us: 38.22
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: 3e3ddbe68681
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8f14197da36c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 72], weight: [72, 3, 3, 1], padding: 1, groups: 72}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 25.23
  default_time_us: 25.23
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 0a1c010a06d9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ed339c141155
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 72], weight: [72, 5, 5, 1], stride: 2, padding: 2, groups: 72}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 21.4
  default_time_us: 22.93
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: ae824073994b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4865588c1fcb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 72], weight: [72, 3, 3, 1], padding: 1, groups: 72}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 25.69
  default_time_us: 25.69
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: d91e760a6ad9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7782d679cfaa
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 72], weight: [72, 5, 5, 1], stride: 2, padding: 2, groups: 72}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 20.26
  default_time_us: 20.26
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: 00680a572b92
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e78f39171486
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 72], weight: [72, 3, 3, 1], padding: 1, groups: 72}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 132}
  time_us: 29.75
  default_time_us: 30.98
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 9d486c688e6f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6164c3ebc166
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 72], weight: [72, 5, 5, 1], stride: 2, padding: 2, groups: 72}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 26}
  time_us: 26.71
  default_time_us: 27.8
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: cd3bf225a8c9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8d8e757354a0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 72, 56, 56], weight: [72, 1, 3, 3], layout: channels_first, padding: 1, groups: 72}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 28.6
  default_time_us: 28.6
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 744f94ad387a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4530f7028bf6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 72, 56, 56], weight: [72, 1, 5, 5], layout: channels_first, stride: 2, padding: 2, groups: 72}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 28.21
  default_time_us: 38.6
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: ebf152623c79
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 711381bbc810
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 72, 56, 56], weight: [72, 1, 3, 3], layout: channels_first, padding: 1, groups: 72}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 30.01
  default_time_us: 30.01
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: d54540aabe9d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7d100dab1691
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 72, 56, 56], weight: [72, 1, 5, 5], layout: channels_first, stride: 2, padding: 2, groups: 72}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 23.57
  default_time_us: 23.57
  fingerprint: 6d5adb13b6fe
  trials: 1
  launches: 73d50afbaf26
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 79bebdce1844
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 72, 56, 56], weight: [72, 1, 3, 3], layout: channels_first, padding: 1, groups: 72}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 3}
  time_us: 35.7
  default_time_us: 35.7
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: d3f7d077e2b5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6e0d65f0b61a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 72, 56, 56], weight: [72, 1, 5, 5], layout: channels_first, stride: 2, padding: 2, groups: 72}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 3}
  time_us: 31.87
  default_time_us: 31.87
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: 2543353d758a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ffcb3a68159b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 768], weight: [768, 7, 7, 1], padding: 3, groups: 768}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 14.69
  default_time_us: 14.69
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: 8444a58243af
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dc6d03bb2387
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 768], weight: [768, 7, 7, 1], padding: 3, groups: 768}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 1}
  time_us: 27.7
  default_time_us: 27.7
  fingerprint: 6d5adb13b6fe
  trials: 1
  launches: c92db5e78f2a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e6b4a0cc5e6e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 77.86
  default_time_us: 77.86
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: dbaff427f0b5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0973356a5c23
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: toeplitz, rows: 2, channels: 8, down: 1, across: 1, resident: 2, swapped: false, sharers: 1, splits: 22}
  time_us: 85.47
  default_time_us: 112.18
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: fb1a0c7365f0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 251f9fc34730
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 960], weight: [960, 5, 5, 1], padding: 2, groups: 960}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 13.12
  default_time_us: 13.12
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: 85cfd7c1d114
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f294d9597ca2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 960], weight: [960, 5, 5, 1], padding: 2, groups: 960}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 13.4
  default_time_us: 13.4
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: 5a4cb1e079cf
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5565c5d0028b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 960], weight: [960, 5, 5, 1], padding: 2, groups: 960}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 3}
  time_us: 15.63
  default_time_us: 15.63
  fingerprint: 6d5adb13b6fe
  trials: 1
  launches: 92d586c3b1dc
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7252456a5cf2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 960, 7, 7], weight: [960, 1, 5, 5], layout: channels_first, padding: 2, groups: 960}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 17.31
  default_time_us: 17.31
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: 244768dcc918
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e075c7ba70e9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 960, 7, 7], weight: [960, 1, 5, 5], layout: channels_first, padding: 2, groups: 960}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 17.71
  default_time_us: 17.71
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: 1b7637aaad0c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5863aa12367f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 960, 7, 7], weight: [960, 1, 5, 5], layout: channels_first, padding: 2, groups: 960}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 1}
  time_us: 34.04
  default_time_us: 34.94
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: c36e80bffb1c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a9a9c275308f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 128, 3000], weight: [128, 128, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.77
  default_time_us: 11.77
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 17d32646120d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6d87bdf58665
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 128, 3000], weight: [128, 128, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.25
  default_time_us: 13.25
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 6f0b575d4143
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f7ee2b0c3a3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 128, 3002], weight: [64, 128, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.65
  default_time_us: 14.65
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: '785221522911'
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bb59b3977f7d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 128, 3002], weight: [64, 128, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 23.18
  default_time_us: 23.18
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 2571ebd2b292
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 359c6a792dfd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 128, 3005], weight: [256, 128, 10], layout: channels_first, stride: 5}
  config: {strategy: wgmma, tile_m: 256, tile_n: 88, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.23
  default_time_us: 24.23
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: e799677ec712
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6926fa0b0076
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 128, 3005], weight: [256, 128, 10], layout: channels_first, stride: 5}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 42.71
  default_time_us: 44.86
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 9b6f944629d5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dc31c0a09ae6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 128, 3005], weight: [256, 128, 10], layout: channels_first, stride: 5}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 6, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 30.86
  default_time_us: 35.84
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 19fd907e1a95
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1866ff7ad2cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 128, 600], weight: [256, 128, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 5.62
  default_time_us: 6.26
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 0537fa3ebcb6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3823b7fb1c2f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 128, 600], weight: [256, 128, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.31
  default_time_us: 7.31
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: b53a14914402
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f7ee2b0c3a3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 128, 81], weight: [512, 128, 7], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 3, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.19
  default_time_us: 10.37
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: a2f1a94165ca
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ae4b700fd092
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 128, 81], weight: [512, 128, 7], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.48
  default_time_us: 10.48
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: ee004782d8b6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 046630c41e9f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 16, 24000], weight: [32, 16, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.44
  default_time_us: 16.44
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: ad43990b5c3b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 29176bfeb5fe
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 16, 24000], weight: [32, 16, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 16, tile_k: 64, stages: 8, splits: 264, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.79
  default_time_us: 17.07
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 7b0e55d46c48
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e52012715532
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 24006, 1], weight: [32, 7, 1]}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 1, lanes: 16, warps: 8, resident: 2, splits: 132}
  time_us: 19.53
  default_time_us: 19.87
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: 54c671d7f80f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f854d4f43282
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 256, 600], weight: [256, 256, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.09
  default_time_us: 7.8
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: bb9f22da0869
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d5701e2bc590
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 256, 600], weight: [256, 256, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.58
  default_time_us: 10.22
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 2b4fe0947817
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ddff0f58fc0d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 256, 602], weight: [128, 256, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 88, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.11
  default_time_us: 12.34
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: 72eceac83802
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 96efca0b7ce9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 256, 602], weight: [128, 256, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.96
  default_time_us: 15.71
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 93e7053d128d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 011506dcbd7c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 256, 608], weight: [512, 256, 16], layout: channels_first, stride: 8}
  config: {strategy: wgmma, tile_m: 64, tile_n: 88, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 19.51
  default_time_us: 19.51
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 9bb6239a2f34
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bd1fbfc23f3e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 256, 608], weight: [512, 256, 16], layout: channels_first, stride: 8}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 23.71
  default_time_us: 23.71
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 308d52bad8ae
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 33f6d8f9ec71
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 256, 608], weight: [512, 256, 16], layout: channels_first, stride: 8}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.72
  default_time_us: 23.3
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 1cd2e78a99d2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0cab10bb13fb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 32, 12000], weight: [64, 32, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.48
  default_time_us: 15.48
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: d34a4d99c3a1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 79a99be02d98
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 32, 12000], weight: [64, 32, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 264, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.0
  default_time_us: 17.35
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: fe18278ffa79
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8205aa17f371
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 32, 24000], weight: [32, 32, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 19.1
  default_time_us: 19.1
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 04ef57679a58
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 94a006a3f55f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 32, 24000], weight: [32, 32, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.24
  default_time_us: 21.24
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: ae4e85257bf9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8205aa17f371
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 32, 24002], weight: [64, 32, 4], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 36.32
  default_time_us: 39.37
  fingerprint: 6d5adb13b6fe
  trials: 11
  launches: 355fc2eb1127
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1a1c2cb364c7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 32, 24002], weight: [64, 32, 4], layout: channels_first, stride: 2}
  config: {strategy: mma, tile_m: 128, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 2, warp_m: 32, warp_n: 32, gather: false, store_planes: true}
  time_us: 73.33
  default_time_us: 92.97
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 97c6b038e206
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: de63b52e38d6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 32, 24002], weight: [16, 32, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.04
  default_time_us: 22.04
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: f5a85aa6e5ac
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1b57c2510ca8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 32, 24002], weight: [64, 32, 4], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 38.89
  default_time_us: 39.84
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 0b05464deea9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d5f30a1abec8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 32, 24002], weight: [16, 32, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 96, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 35.1
  default_time_us: 35.1
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: 02e9298d8f0b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 12ca98e969f1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 32, 24006], weight: [1, 32, 7], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.12
  default_time_us: 22.97
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 5959b39a315e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 794bb9e368c5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 32, 24006], weight: [1, 32, 7], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 128, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 54.6
  default_time_us: 54.6
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: f1e87566474e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c2bd1d326a08
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 512, 81], weight: [128, 512, 7], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 88, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.12
  default_time_us: 8.51
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 54014c50c440
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 02f24da73ce0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 512, 81], weight: [128, 512, 7], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.54
  default_time_us: 10.54
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: c2768d988ab8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 046630c41e9f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 64, 12000], weight: [64, 64, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.65
  default_time_us: 18.65
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 3514e759cc87
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8c7d6f091de2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 64, 12000], weight: [64, 64, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 23.05
  default_time_us: 23.05
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 237359a40baa
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f7ee2b0c3a3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 64, 12002], weight: [32, 64, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.27
  default_time_us: 20.27
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: d942e0ab43af
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ef25358c1c6c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 64, 12002], weight: [32, 64, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 38.19
  default_time_us: 38.19
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: c9095fd0e888
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3edd3c902cc2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 64, 12004], weight: [128, 64, 8], layout: channels_first, stride: 4}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.06
  default_time_us: 37.06
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 002d549d0373
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4aee3a9601a5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 64, 12004], weight: [128, 64, 8], layout: channels_first, stride: 4}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 65.23
  default_time_us: 66.14
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 28669944543e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1594a60839b6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 64, 12004], weight: [128, 64, 8], layout: channels_first, stride: 4}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 42.75
  default_time_us: 42.75
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: e25659b3a436
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 46bebe962076
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 64, 3000], weight: [128, 64, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.97
  default_time_us: 9.13
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: dedb60a734b6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3823b7fb1c2f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 64, 3000], weight: [128, 64, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.52
  default_time_us: 10.52
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 50eb0e37db44
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f7ee2b0c3a3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 12, 12, 12, 128], weight: [64, 1, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 2.54
  default_time_us: 2.54
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: 3e824dfda731
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fae774d3e7e3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 12, 12, 12, 128], weight: [128, 3, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.31
  default_time_us: 8.66
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 141df22ed1be
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4130215706e8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 12, 12, 12, 128], weight: [64, 1, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 3.1
  default_time_us: 3.1
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 4e0e38a21fc6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 67c34e1b714d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 12, 12, 12, 128], weight: [64, 1, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 54, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 4.4
  default_time_us: 4.4
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 95af6fbc8dd7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 25d7c76313b3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 128, 12, 12, 12], weight: [128, 128, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.13
  default_time_us: 11.13
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: b8bdb7f4243e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0a8a144c592a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 128, 12, 12, 12], weight: [64, 128, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.32
  default_time_us: 2.32
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 59ef1e8dc551
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ec11e656afda
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 128, 12, 12, 12], weight: [128, 128, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.26
  default_time_us: 13.07
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 742efe368de5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 47164108aabb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 128, 12, 12, 12], weight: [64, 128, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.39
  default_time_us: 2.39
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: bab58ea78d85
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9a2e7ef4bc43
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 128, 12, 12, 12], weight: [128, 128, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.86
  default_time_us: 14.42
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 33aad28c01e2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fc7fd9082c4e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 128, 12, 12, 12], weight: [64, 128, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 54, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 4.07
  default_time_us: 4.07
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 89d8dee3ece6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f7ee2b0c3a3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [32, 16, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 85.6
  default_time_us: 91.71
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: a445acd09a67
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6b9c05c985c5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [16, 16, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 193.9
  default_time_us: 205.12
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: 342fd9c44dd1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9fb25c636229
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [32, 16, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 131.08
  default_time_us: 133.72
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 97faaef440b5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b4d8bef23b0d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [16, 16, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 207.54
  default_time_us: 235.36
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: c48255b66c45
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 59e4bb7da471
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [3, 16, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.72
  default_time_us: 28.72
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: 4a85989fad2c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d512185d3c7e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [32, 16, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 5, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 83.05
  default_time_us: 83.05
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: cf319f47a2eb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2c02ddd81136
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [16, 16, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 240, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 226.06
  default_time_us: 226.06
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 3320d9eb3a99
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 145111e5501f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [3, 16, 1, 1, 1], layout: channels_first}
  config: {strategy: unit, filters: 4, channels: 4, pixels: 2, pixel_lanes: 32, splits: 1056}
  time_us: 43.05
  default_time_us: 43.05
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: f04e55d76a6d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 496dc1f39024
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 24, 24, 24, 64], weight: [128, 3, 3, 3, 64], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.87
  default_time_us: 6.87
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: a0af7ac72c08
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 89da8aa69bbc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 24, 24, 24, 64], weight: [32, 1, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 64, stages: 5, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 4.41
  default_time_us: 4.6
  fingerprint: 6d5adb13b6fe
  trials: 11
  launches: 58337ef129ac
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e8b4bc010182
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 24, 24, 24, 64], weight: [128, 3, 3, 3, 64], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.53
  default_time_us: 11.55
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 904b3c194d48
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 523fe09e99b0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 24, 24, 24, 64], weight: [64, 3, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.84
  default_time_us: 13.84
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 347ad63adb2c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9d0c4099e918
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 24, 24, 24, 64], weight: [32, 1, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 5.29
  default_time_us: 5.29
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 0f39fb6e8bfe
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f2eae7b67ba5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 24, 24, 24, 64], weight: [128, 3, 3, 3, 64], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.57
  default_time_us: 8.32
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: e08b3f487c9f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fa77c05241c9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 24, 24, 24, 64], weight: [32, 1, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.3
  default_time_us: 6.3
  fingerprint: 6d5adb13b6fe
  trials: 11
  launches: 705d65aaf7c3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0acdfc75853d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [64, 32, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.3
  default_time_us: 24.71
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 94848d03fe77
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f0402622f07b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [32, 32, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 45.11
  default_time_us: 47.29
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: 2ff5732ed562
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 902f555f4b2f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [16, 32, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 16, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.17
  default_time_us: 10.28
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 6cb01b655d03
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7571d1b39ca7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [64, 32, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 64, stages: 5, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.31
  default_time_us: 35.37
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: d59732c5136d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7da11f039780
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [32, 32, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 46.02
  default_time_us: 47.9
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 1075df12529e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 929e326f211c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [16, 32, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.64
  default_time_us: 9.64
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: fb1a7af839c5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6fffaeaed517
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [64, 32, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 18, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.2
  default_time_us: 25.2
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 70dd0605fdd6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: afe957898a3c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [32, 32, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 288, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 53.12
  default_time_us: 53.12
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: '851785298592'
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ade3dfd2183c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [16, 32, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.26
  default_time_us: 11.26
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: a13bbbe21983
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8205aa17f371
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 4, 96, 96, 96], weight: [16, 4, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 152.79
  default_time_us: 158.28
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: a789686ecf4b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 80c576a9775b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 4, 96, 96, 96], weight: [16, 4, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 160, tile_k: 64, stages: 6, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: true}
  time_us: 217.74
  default_time_us: 217.74
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: 840fdf3ed4cc
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1d325ecd856d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 48, 48, 48, 32], weight: [64, 3, 3, 3, 32], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 14.57
  default_time_us: 14.57
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 363b158840a4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e0f6c1afe5ca
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 48, 48, 48, 32], weight: [16, 1, 1, 1, 32]}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.84
  default_time_us: 10.84
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 8cbb56fcbff7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5a62799d469c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 48, 48, 48, 32], weight: [64, 3, 3, 3, 32], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.41
  default_time_us: 20.41
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: 5c294da546c9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b03f8b3a9e2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 48, 48, 48, 32], weight: [32, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 33.51
  default_time_us: 34.4
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: 778cecfdcb9f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 981f6376f444
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 48, 48, 48, 32], weight: [16, 1, 1, 1, 32]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 12.03
  default_time_us: 12.42
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 257661835d65
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9c2c2bb6bc83
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 48, 48, 48, 32], weight: [64, 3, 3, 3, 32], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 9, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.82
  default_time_us: 15.71
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 9055bbacbfa8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 06550fdaa15d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 48, 48, 48, 32], weight: [16, 1, 1, 1, 32]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 528, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 14.78
  default_time_us: 19.13
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 5e6a511507c6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c700c6b87c4d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [128, 64, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.87
  default_time_us: 11.87
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 1a0502653b3c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f52cbb243798
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [64, 64, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.55
  default_time_us: 17.96
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: fa29ff1cca79
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 03778f85d331
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [32, 64, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 4.27
  default_time_us: 4.48
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 30b5c5e7105f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b0c31074e642
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [128, 64, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.47
  default_time_us: 18.15
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: be2660e86afe
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4afcae6085a6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [64, 64, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.61
  default_time_us: 18.61
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 2bfea3de74d8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3a95d9a105f1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [32, 64, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 4.28
  default_time_us: 4.43
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 4cddd92e59c3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5720c7e3450e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [128, 64, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.17
  default_time_us: 13.6
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 4f2f4d625ce2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 838aa8e55ca1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [64, 64, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 14, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.57
  default_time_us: 21.85
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 18aade6ce76a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cecf6cb52870
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [32, 64, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 5.93
  default_time_us: 5.93
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 0e6d082d2ca2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f7ee2b0c3a3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 96, 96, 96, 16], weight: [32, 3, 3, 3, 16], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 46.11
  default_time_us: 70.62
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: 8b34ecbe315b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: be8fec5a1995
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 96, 96, 96, 16], weight: [32, 3, 3, 3, 16], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 76.21
  default_time_us: 80.15
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: e750a7251d62
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: eca31de4cb33
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 96, 96, 96, 16], weight: [32, 3, 3, 3, 16], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 5, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 44.16
  default_time_us: 44.16
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: 5c1da07b9828
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8b74ce5181cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 96, 96, 96, 4], weight: [16, 3, 3, 3, 4], padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 141.82
  default_time_us: 146.94
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: 91ed27185107
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0ee027ffb096
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 96, 96, 96, 4], weight: [16, 3, 3, 3, 4], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 160, tile_k: 64, stages: 6, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: true}
  time_us: 258.38
  default_time_us: 258.38
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: ac920cb980f9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d0d8ab72e7e1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 78.51
  default_time_us: 78.51
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: d02483273ee5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 221de505a727
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 128, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.01
  default_time_us: 20.01
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 82b80d208ad5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 678aa9f80a2d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 75.3
  default_time_us: 75.3
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 2079af1ccc96
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d5663e5ba3cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 128, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.23
  default_time_us: 22.23
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 15ae4e3e28c9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f7ee2b0c3a3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 56.52
  default_time_us: 56.52
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 455137a01f5c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a8c0d7e10e8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 20.37
  default_time_us: 21.26
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: bea3cec2beab
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1e9c2a6a4ecd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 100.33
  default_time_us: 100.33
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: a9eb54bee66f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a8c0d7e10e8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, round_first: true}
  time_us: 386.54
  default_time_us: 386.54
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 1dfb743788a8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b01f1d1e58d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 512], weight: [256, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 198.46
  default_time_us: 198.46
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 8d95ff3dbdde
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a8c0d7e10e8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 384.61
  default_time_us: 384.61
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 8aae06896462
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a8c0d7e10e8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 512], weight: [256, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 41.47
  default_time_us: 42.07
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: fae88683345f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 813b3326412d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 426.3
  default_time_us: 437.2
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 0acca2221ee7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c629d5cf9a10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 256, 256], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 155.58
  default_time_us: 155.58
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 6f058e95b380
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 221de505a727
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 256, 256], weight: [3, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 32.31
  default_time_us: 43.23
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: ca8c110c0977
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 00b75efe2b57
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 128, 256, 256], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 162.53
  default_time_us: 162.53
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: e7fa9249746b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5828bc2d2fa6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 128, 256, 256], weight: [3, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 105.37
  default_time_us: 105.37
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: ef790621f665
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5828bc2d2fa6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 257, 257], weight: [128, 128, 3, 3], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 122.3
  default_time_us: 136.69
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: f684b6c2fccf
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b437ae0b2825
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 128, 257, 257], weight: [128, 128, 3, 3], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 14, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 97.87
  default_time_us: 99.57
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 3ab2a502ccf5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f7f47a9eeecf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 129, 129, 256], weight: [256, 3, 3, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 38.23
  default_time_us: 38.23
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 0c153d6fa903
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 18874f449cc4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 129, 129, 256], weight: [256, 3, 3, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 5, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 33.08
  default_time_us: 33.08
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 394cbcb17cd5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b0ec164d9e92
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 128, 128], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 137.95
  default_time_us: 139.5
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 04a9687fb6d8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b33943ff305a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 128, 128], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 141.88
  default_time_us: 141.88
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: bc9f7beefe10
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d5663e5ba3cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 129, 129], weight: [256, 256, 3, 3], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 79.24
  default_time_us: 83.95
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: d264d728d5c1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b437ae0b2825
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 129, 129], weight: [256, 256, 3, 3], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 5, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 66.48
  default_time_us: 66.48
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 942a2973ac80
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 318cd187a6e2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 256, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 106.77
  default_time_us: 106.77
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 991a903f07a8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a8c0d7e10e8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 289.02
  default_time_us: 299.09
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 7d75151e24da
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 620344a81b1e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 256, 256], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 557.12
  default_time_us: 584.0
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 8b4ccf7e16a1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 620344a81b1e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 77.5
  default_time_us: 82.21
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 6f2543041163
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cdb3d609e095
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 319.95
  default_time_us: 319.95
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: ecc7296eeb5b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d5663e5ba3cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 256, 256], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 542.59
  default_time_us: 542.59
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: dc34dadd5ac5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d5663e5ba3cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 74.75
  default_time_us: 80.7
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 567bd896d4c4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f7ee2b0c3a3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 225.34
  default_time_us: 228.62
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: a983219c9dcf
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a7b28d61679
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 256, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 434.32
  default_time_us: 434.32
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 0b8df3f3123c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a8c0d7e10e8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 77.26
  default_time_us: 81.87
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: c6452949278e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2c963d2b5b9f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 256, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 8, splits: 11, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 448.1
  default_time_us: 448.1
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: cf106019b9a8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d2dae36d3601
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 256, 3], weight: [128, 3, 3, 3], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 96, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 33.6
  default_time_us: 33.6
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 02f15ab18981
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c49b7c87184a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 64, 64], weight: [512, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 71.52
  default_time_us: 72.77
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: fc9c693fe787
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 071ac862feef
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 64, 64], weight: [512, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.97
  default_time_us: 12.32
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: e931df6949a4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 078e79e7cd30
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 64, 64], weight: [512, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 79.02
  default_time_us: 83.99
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 8c58d138fec5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d5663e5ba3cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 64, 64], weight: [512, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.98
  default_time_us: 14.96
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: ac74c7365787
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 882a55fda305
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 257, 257, 128], weight: [128, 3, 3, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 43.22
  default_time_us: 43.22
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 7173f8c9e3ec
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 18874f449cc4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 257, 257, 128], weight: [128, 3, 3, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 7, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.72
  default_time_us: 38.29
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 0ccdf3444528
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b27e19d40f7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 3, 256, 256], weight: [128, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 96, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 35.36
  default_time_us: 38.52
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 906f6ece0817
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 44b552f814da
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 32, 32, 4], weight: [512, 3, 3, 4], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 16, tile_k: 64, stages: 8, splits: 3, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.0
  default_time_us: 9.33
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 525605fb52e9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dbb3d07a97a7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 32, 32, 4], weight: [4, 1, 1, 4]}
  config: {strategy: unit, pixels: 1, channels: 4, pixel_lanes: 32, warps: 4}
  time_us: 1.84
  default_time_us: 1.95
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: e5b526fdabb7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 679fb0c2cfd7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 32, 32, 4], weight: [512, 3, 3, 4], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 7.73
  default_time_us: 7.73
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 97d1ea78d6d4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ff4db9d92291
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 32, 32, 4], weight: [4, 1, 1, 4]}
  config: {strategy: unit, filters: 4, channels: 4, pixels: 2, pixel_lanes: 32, splits: 8}
  time_us: 4.27
  default_time_us: 4.56
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: b5466fa91722
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: aea66603fedc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 32, 32, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.1
  default_time_us: 27.1
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 0762041a4416
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b21ee5bae5d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 32, 32, 512], weight: [8, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 5.26
  default_time_us: 5.48
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 0eb357f82a04
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ecd4bf98bd10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 32, 32, 8], weight: [8, 1, 1, 8]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 16, tile_k: 64, stages: 8, splits: 64, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 3.47
  default_time_us: 3.47
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: 99a34ec6c5f0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 92367b502f24
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 4, 32, 32], weight: [4, 4, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 8, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.44
  default_time_us: 2.44
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 6b3ae3bd3c3c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 42723aa53acc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 4, 32, 32], weight: [512, 4, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 8.72
  default_time_us: 8.72
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 7301d6b76bd2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c54be556b2c6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 4, 32, 32], weight: [4, 4, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 16, tile_k: 64, stages: 8, splits: 64, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 3.17
  default_time_us: 3.17
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: f273cf2e8771
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e52012715532
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 512, 128, 128], weight: [256, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 253.47
  default_time_us: 260.42
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 7441ba62a12e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 35d96196fe76
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 512, 128, 128], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 501.46
  default_time_us: 501.46
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 19b4b8495ef9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e47bb98be40e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 512, 128, 128], weight: [256, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 41.86
  default_time_us: 42.44
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 0cfac2cba740
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 078e79e7cd30
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 512, 128, 128], weight: [256, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 286.58
  default_time_us: 286.58
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: b6f07c612211
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d5663e5ba3cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 512, 128, 128], weight: [256, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 41.66
  default_time_us: 41.66
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 3861f9eb1d59
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 882a55fda305
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 512, 32, 32], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 36.1
  default_time_us: 36.1
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: f1be8f7f9ed3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 57db1f15afd3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 512, 32, 32], weight: [8, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 6.57
  default_time_us: 7.35
  fingerprint: 6d5adb13b6fe
  trials: 11
  launches: 9a29e4a27f16
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ce1731c7cf28
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 512, 32, 32], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 45.94
  default_time_us: 49.09
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 9464850f1531
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 61757c40f5d4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 512, 32, 32], weight: [8, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.84
  default_time_us: 13.04
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: fcf88c2f126c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e1d061602b77
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 512, 64, 64], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 122.7
  default_time_us: 122.7
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 1551396797ce
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e542d1fec39f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 512, 64, 64], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 140.38
  default_time_us: 160.89
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 6a5cf1fc7003
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 61757c40f5d4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 512, 65, 65], weight: [512, 512, 3, 3], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 64.37
  default_time_us: 74.75
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: caab52573485
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 343a573f5f7e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 512, 65, 65], weight: [512, 512, 3, 3], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 62.76
  default_time_us: 63.86
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: c1625cfd2489
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3fa32114c9a9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 64, 64, 256], weight: [512, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 53.56
  default_time_us: 53.56
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 3c79d6fffd7b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a8c0d7e10e8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 64, 64, 256], weight: [512, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.47
  default_time_us: 12.47
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: b7db79947151
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a7b28d61679
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 64, 64, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 99.46
  default_time_us: 99.46
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: bd152e973da7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a8c0d7e10e8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 64, 64, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 103.1
  default_time_us: 103.1
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 535be6f9b75f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c629d5cf9a10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 65, 65, 512], weight: [512, 3, 3, 512], stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.29
  default_time_us: 37.29
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 9668f6c338c0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 03c3e9a56adc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 65, 65, 512], weight: [512, 3, 3, 512], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.17
  default_time_us: 32.17
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: be583048cb5b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5a055aaf211d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 8, 32, 32], weight: [8, 8, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 8, tile_k: 16, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.06
  default_time_us: 2.06
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: fabb7afe7fd6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bdb268f92008
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 8, 32, 32], weight: [8, 8, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 16, tile_k: 64, stages: 8, splits: 64, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 3.21
  default_time_us: 3.21
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: bcc359f068e0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e52012715532
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 120], weight: [32, 1, 1, 120]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.4
  default_time_us: 2.43
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 50b59978b0e1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f40d07328505
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 120], weight: [480, 1, 1, 120]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 3.78
  default_time_us: 3.82
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: afda03dae60d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ae6472ce31fd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 120], weight: [32, 1, 1, 120]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.11
  default_time_us: 3.09
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: ca921c164188
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a7c4d731142e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 120], weight: [480, 1, 1, 120]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.33
  default_time_us: 3.4
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 7904492a9c07
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a7c4d731142e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 168], weight: [672, 1, 1, 168]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 4.02
  default_time_us: 4.02
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: d9bba054c988
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 94b09449da02
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 168], weight: [672, 1, 1, 168]}
  config: {strategy: mma, tile_m: 128, tile_n: 16, tile_k: 32, stages: 3, splits: 1, resident: 2, warp_m: 32, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.58
  default_time_us: 3.57
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: c1ad0a611bad
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53357c989ace
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 240], weight: [960, 1, 1, 240]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 6, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 4.0
  default_time_us: 4.0
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: 9bdc35ae8b38
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 94b09449da02
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 240], weight: [960, 1, 1, 240]}
  config: {strategy: mma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 3, splits: 1, resident: 3, warp_m: 32, warp_n: 32, gather: false, store_planes: false}
  time_us: 2.7
  default_time_us: 3.87
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 5af73a3a6d35
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a3ab1b1b2e3d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 24], weight: [72, 1, 1, 24]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 24, tile_k: 64, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.52
  default_time_us: 2.52
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: b82be1b4ad95
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d56469285462
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 24], weight: [72, 1, 1, 24]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.13
  default_time_us: 2.92
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 70027b8853d4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a7c4d731142e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 32], weight: [120, 1, 1, 32]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.48
  default_time_us: 2.51
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 585794fbdcbd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 909e7d64c296
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 32], weight: [120, 1, 1, 32]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.02
  default_time_us: 2.07
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: 1ae35b6a9c5a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ba3ccda72c9d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 480], weight: [120, 1, 1, 480]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 2.7
  default_time_us: 2.7
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: d1c98efaac0a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 79a7a107c0e1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 480], weight: [120, 1, 1, 480]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.34
  default_time_us: 3.43
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: def248eb6ad4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a7c4d731142e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 672], weight: [168, 1, 1, 672]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 2.87
  default_time_us: 2.87
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: cc9f1e7eba65
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 79a7a107c0e1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 672], weight: [168, 1, 1, 672]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.64
  default_time_us: 3.62
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 063e67bac265
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a7c4d731142e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 72], weight: [24, 1, 1, 72]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 2.42
  default_time_us: 2.42
  fingerprint: 6d5adb13b6fe
  trials: 17
  launches: cfe340c2be80
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c10599c7f356
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 72], weight: [24, 1, 1, 72]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.12
  default_time_us: 3.29
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 2bb2ffe638d5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a7c4d731142e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 960], weight: [240, 1, 1, 960]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 2.93
  default_time_us: 2.93
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: e2b1986e8a51
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 79a7a107c0e1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 960], weight: [240, 1, 1, 960]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.39
  default_time_us: 2.46
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: ad87c06ae738
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5c9d87a8774a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [2048, 1024, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 51.67
  default_time_us: 51.67
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 3d9ffeb8ad9b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2e32e7f4406f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [256, 1024, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.95
  default_time_us: 18.95
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: c68e4d491882
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bd30565f2ac8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [512, 1024, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 29.22
  default_time_us: 29.22
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 7226addaf915
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 13118257a6c8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [2048, 1024, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 79.72
  default_time_us: 79.72
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: ba377f5204c1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0d3d44fc9d8c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [256, 1024, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 23.41
  default_time_us: 24.71
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: f64d39f3394b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e2be788b7691
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [512, 1024, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.34
  default_time_us: 34.34
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: cca389996825
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e2be788b7691
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [2048, 1024, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 53.42
  default_time_us: 53.42
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: ef73fb4b0599
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 13bfcb221e5d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [256, 1024, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 176, tile_k: 64, stages: 4, splits: 11, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.78
  default_time_us: 28.78
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 695bc0c42efd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9baccd2a054c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [512, 1024, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 5, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 42.93
  default_time_us: 43.77
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: a61dfc0ddaac
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e184c90eff66
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 112, 112, 16], weight: [16, 1, 1, 16]}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.4
  default_time_us: 27.4
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 491ee700b01b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6084700ba539
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 112, 112, 16], weight: [64, 1, 1, 16]}
  config: {strategy: wgmma, tile_m: 384, tile_n: 64, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 55.62
  default_time_us: 55.62
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: f6e6122e8fd0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d1f123852388
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 112, 112, 16], weight: [16, 1, 1, 16]}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.68
  default_time_us: 28.68
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: bfbc61664b6f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 986d373b2057
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 112, 112, 16], weight: [64, 1, 1, 16]}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 47.06
  default_time_us: 47.74
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 3450f68c8e15
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e986d2327008
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 112, 112, 16], weight: [16, 1, 1, 16]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 528, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 40.47
  default_time_us: 40.47
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 27df1aa1a7a9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 05e00ceef114
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 112, 112, 16], weight: [64, 1, 1, 16]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 16, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 47.07
  default_time_us: 47.07
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 89f28c5d1d15
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1d8eb72b19aa
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 112, 14, 14], weight: [672, 112, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 176, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.16
  default_time_us: 13.16
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: 296ebb584420
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 18a6f7402558
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 112, 14, 14], weight: [672, 112, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 112, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.35
  default_time_us: 12.85
  fingerprint: 6d5adb13b6fe
  trials: 11
  launches: e9ec18765c22
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 314a1fc08370
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 112, 14, 14], weight: [672, 112, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 112, tile_k: 64, stages: 8, splits: 12, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.2
  default_time_us: 15.79
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 114c85e64a78
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f245edb916f8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 120, 28, 28], weight: [40, 120, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 40, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.41
  default_time_us: 8.67
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 166bba1cbf69
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dae5996f8250
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 120, 28, 28], weight: [40, 120, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.58
  default_time_us: 8.91
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 39ba016997be
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9b468d09e462
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 120, 28, 28], weight: [40, 120, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.56
  default_time_us: 9.56
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 9f6ffe720558
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f7ee2b0c3a3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 128, 32], weight: [32, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 58.03
  default_time_us: 61.93
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: 80b6d25c44de
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f0dfacc015c9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 128, 32], weight: [64, 2, 2, 32], stride: 2}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.0
  default_time_us: 37.0
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 194d15243921
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c234b0746c5e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 128, 32], weight: [32, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 58.71
  default_time_us: 62.78
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: 36237dbb0731
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 543ec3cd73c9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 128, 32], weight: [32, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 288, tile_k: 128, stages: 4, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 72.14
  default_time_us: 72.14
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: bd99cbc91a2a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 23c3c4df9233
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 128, 32], weight: [64, 2, 2, 32], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 38.64
  default_time_us: 38.64
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 323122827b4e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f3c61f66acdc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 128, 32], weight: [8, 1, 1, 32]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 528, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 48.46
  default_time_us: 48.46
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 722e227a2242
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 05e00ceef114
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 128, 3], weight: [32, 3, 3, 3], padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 47.79
  default_time_us: 49.44
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: c116568cca04
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bd15fc23e3f2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 128, 3], weight: [32, 3, 3, 3], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 96, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 58.15
  default_time_us: 58.15
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: a03cb2ea36a6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e94721774613
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 128, 64], weight: [32, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 85.66
  default_time_us: 86.98
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: ae388c905cc3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a3bb58a57f92
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 128, 64], weight: [32, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 80.46
  default_time_us: 80.46
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: 91d64881f4e8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1eee64e1d14f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 128, 64], weight: [32, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 133.06
  default_time_us: 133.06
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: db6b4946a258
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d00ca7f6a9a8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 16, 16], weight: [256, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.53
  default_time_us: 22.83
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 412a09515c0e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 071ac862feef
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 16, 16], weight: [256, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 26.1
  default_time_us: 26.1
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 8f56c61907da
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 57db1f15afd3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 16, 16], weight: [256, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.01
  default_time_us: 26.03
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: fea1b79c45e7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f7f47a9eeecf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 28, 28], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.52
  default_time_us: 38.37
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: b512982ba48a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 620344a81b1e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 28, 28], weight: [512, 128, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.71
  default_time_us: 25.71
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 4ed960645827
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f4efda3dc5aa
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 28, 28], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.52
  default_time_us: 38.91
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: a0e5c578bf18
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 071ac862feef
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 28, 28], weight: [512, 128, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.22
  default_time_us: 27.57
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: '361362595737'
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d5701e2bc590
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 28, 28], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 14, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 40.47
  default_time_us: 42.48
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 4f9057ab2d39
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f7f47a9eeecf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 28, 28], weight: [512, 128, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.77
  default_time_us: 29.26
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 3643ef6ab868
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 689fb8a9dd34
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 32, 32], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 48.72
  default_time_us: 48.72
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: f944ddd7520a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e00269379a0b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 32, 32], weight: [256, 128, 2, 2], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.42
  default_time_us: 25.42
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 4f7d736f6a89
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 071ac862feef
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 32, 32], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 49.96
  default_time_us: 49.96
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 8446bd02fab0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 091db1f27e83
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 32, 32], weight: [64, 128, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.97
  default_time_us: 9.97
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: eef12193ba0b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 956e1d2d29c0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 32, 32], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 49.68
  default_time_us: 49.68
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: f8501cae6748
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fcc3d3527d0e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 32, 32], weight: [256, 128, 2, 2], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.9
  default_time_us: 27.9
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: f48d20ce0ec3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 874413aec6e9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 32, 32], weight: [64, 128, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.55
  default_time_us: 12.55
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: de6eb876b851
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f7ee2b0c3a3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 56, 56], weight: [128, 128, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 73.35
  default_time_us: 73.35
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 62ed203faf90
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 620344a81b1e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 56, 56], weight: [128, 128, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 94.51
  default_time_us: 94.51
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 7f81dc92baa3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a4af9ac68434
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 56, 56], weight: [128, 128, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 75.25
  default_time_us: 75.25
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: cdbcf7964a79
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 859b0ebc51e7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 64, 64], weight: [64, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 107.04
  default_time_us: 107.04
  fingerprint: 6d5adb13b6fe
  trials: 11
  launches: 70338b6ac2d6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: eddf22dc0dc3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 64, 64], weight: [64, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 89.98
  default_time_us: 89.98
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 5fad5782b32f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 221de505a727
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 64, 64], weight: [64, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 111.87
  default_time_us: 117.39
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: a6ae3369c9ac
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5828bc2d2fa6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [2048, 1, 1, 1024], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.12
  default_time_us: 24.12
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 491a6e0c2115
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 064b7fdc849a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 14.81
  default_time_us: 14.81
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: a6b6bd7685b6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 66f5f04c3930
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [512, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.82
  default_time_us: 20.82
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 9a0b8c9c907f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c406030f1166
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [2048, 1, 1, 1024], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.75
  default_time_us: 32.53
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: ba5d3203e708
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 24d127d027d3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.96
  default_time_us: 15.96
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 2fcdde122c31
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a7b28d61679
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [512, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.54
  default_time_us: 22.54
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 9735e3da4089
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a7b28d61679
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [2048, 1, 1, 1024], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 19.5
  default_time_us: 19.5
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: d7e9d9574f75
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 88923557096c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.13
  default_time_us: 18.84
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 4aa71b72e8b0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b27e19d40f7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [512, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 4, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.82
  default_time_us: 24.82
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 0eb9060a12e0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6bbea7d8a0fe
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 112], weight: [672, 1, 1, 112]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 176, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 9.3
  default_time_us: 9.3
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: b15a122fce65
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: adf4a2ad6654
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 112], weight: [672, 1, 1, 112]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 11.16
  default_time_us: 11.16
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 13436db1ce7f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dc7103c196ab
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 112], weight: [672, 1, 1, 112]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 6, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.14
  default_time_us: 12.65
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 6bc3b4e2b19d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bb0f5185d83f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 184], weight: [80, 1, 1, 184]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 48, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 5.74
  default_time_us: 5.94
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 195b5259f079
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cfe6b953e578
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 184], weight: [80, 1, 1, 184]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 6.71
  default_time_us: 6.96
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 41ef4c3885e9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 92c460484ad1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 184], weight: [80, 1, 1, 184]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.09
  default_time_us: 7.09
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: c49bc924da07
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 26f6ec4db327
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 200], weight: [80, 1, 1, 200]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 7, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.18
  default_time_us: 6.4
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 649a9d300db9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6c831f997977
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 200], weight: [80, 1, 1, 200]}
  config: {strategy: wgmma, tile_m: 384, tile_n: 64, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 6.96
  default_time_us: 7.58
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 6d8d87e0ae05
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 24baf918d771
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 200], weight: [80, 1, 1, 200]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.51
  default_time_us: 7.85
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: d779c00e62c1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b27e19d40f7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 240], weight: [80, 1, 1, 240]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 7, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 5.7
  default_time_us: 5.81
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: fd0d0e384f87
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6c831f997977
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 240], weight: [80, 1, 1, 240]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 6.17
  default_time_us: 6.78
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 5c1390b60ef2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 26e01ce67ced
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 240], weight: [80, 1, 1, 240]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.43
  default_time_us: 7.43
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 1306909e9491
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bb0f5185d83f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 21.56
  default_time_us: 21.56
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 9e81d73b4456
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 66f5f04c3930
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 256], weight: [1024, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 15.22
  default_time_us: 15.4
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: fb0c7e415dc0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 66f5f04c3930
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 22.66
  default_time_us: 22.66
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: f85d61f15b1b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fd04386602f9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 256], weight: [1024, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 15.27
  default_time_us: 15.27
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 9fbd22a59819
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fd04386602f9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 7, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.95
  default_time_us: 26.68
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 39a8c0065501
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 60eea52fcaeb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 256], weight: [1024, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.71
  default_time_us: 16.97
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: eef58a1cd8cb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b27e19d40f7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 384], weight: [768, 2, 2, 384], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.61
  default_time_us: 15.61
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: bdb9357c4286
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 37c23fc68e5f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 480], weight: [112, 1, 1, 480]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 8.35
  default_time_us: 8.72
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: dead138fe8da
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d6030758ccb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 480], weight: [112, 1, 1, 480]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 8.01
  default_time_us: 8.3
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: ccf39dfe6a6a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 92c460484ad1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 480], weight: [112, 1, 1, 480]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.09
  default_time_us: 10.59
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 04d668adc7c6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 26f6ec4db327
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 512], weight: [512, 3, 3, 512], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 22.74
  default_time_us: 22.74
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 93dc40cff815
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: '551491215787'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 512], weight: [512, 3, 3, 512], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 26.14
  default_time_us: 26.14
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 403760da0724
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 48cceed27a5d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 512], weight: [512, 3, 3, 512], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.8
  default_time_us: 25.8
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 473692c62d1e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5a055aaf211d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 672], weight: [112, 1, 1, 672]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 10.3
  default_time_us: 10.85
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: f296625d5d8f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d6030758ccb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 672], weight: [112, 1, 1, 672]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 10.19
  default_time_us: 10.19
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: bfc1d06b90a5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fd04386602f9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 672], weight: [112, 1, 1, 672]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 12, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.53
  default_time_us: 12.95
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 35a98b7d44df
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b27e19d40f7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 80], weight: [184, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 96, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 6.0
  default_time_us: 6.32
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 88f34db378a8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3c8af574b5d8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 80], weight: [200, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 5.92
  default_time_us: 6.52
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: c604fd0b1af6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d6030758ccb6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 80], weight: [480, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 7.45
  default_time_us: 8.6
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 35f401b3b93a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 83aa7ebcb81a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 80], weight: [184, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.15
  default_time_us: 6.23
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: bfac136c854f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 62d33a3b4539
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 80], weight: [200, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 6.81
  default_time_us: 6.81
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: d8b5edd28f58
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d602a085cdb4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 80], weight: [480, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 9.22
  default_time_us: 9.34
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 2089895d1635
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dc7103c196ab
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 80], weight: [184, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.01
  default_time_us: 7.01
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 8c82641cbc5f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bb0f5185d83f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 80], weight: [200, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 7, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 7.54
  default_time_us: 7.9
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 3cc8ca887617
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 24ae15dd496b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 80], weight: [480, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.81
  default_time_us: 10.4
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: f394a0f852c3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bb0f5185d83f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 16, 112, 112], weight: [16, 16, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.17
  default_time_us: 21.17
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 16a29291957c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8e0de9cc0f9b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 16, 112, 112], weight: [64, 16, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 55.54
  default_time_us: 56.14
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: dd0c66ad0fa6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e4d66bc87b2c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 16, 112, 112], weight: [16, 16, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.73
  default_time_us: 21.73
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: e8f039767b8c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d512185d3c7e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 16, 112, 112], weight: [64, 16, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 46.68
  default_time_us: 47.89
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: f063d1857e95
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1b48a9d5fafb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 16, 112, 112], weight: [16, 16, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 16, tile_k: 64, stages: 8, splits: 264, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.71
  default_time_us: 23.28
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 92e19a994220
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e6590112611e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 16, 112, 112], weight: [64, 16, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 16, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 47.8
  default_time_us: 47.8
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: afa5d9a707ae
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e52012715532
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 16, 16, 128], weight: [256, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.22
  default_time_us: 17.33
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: d4ac75263197
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c406030f1166
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 16, 16, 128], weight: [256, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 18.44
  default_time_us: 18.44
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 0d78757f167f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53f0f14cae1d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 16, 16, 128], weight: [256, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.13
  default_time_us: 18.13
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: bdd15723c382
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c629d5cf9a10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 16, 16, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.91
  default_time_us: 28.3
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: d39265d90a0e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c406030f1166
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 16, 16, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 28.1
  default_time_us: 28.63
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: ea76bbc51e77
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53f0f14cae1d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 16, 16, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 30.51
  default_time_us: 31.53
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 2b9410e3b218
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c629d5cf9a10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 160, 7, 7], weight: [960, 160, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.12
  default_time_us: 10.12
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 83da63855e95
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: adb8702f29ad
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 160, 7, 7], weight: [960, 160, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.7
  default_time_us: 16.08
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 0b80b06e0693
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fabd817573e0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 160, 7, 7], weight: [960, 160, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.01
  default_time_us: 15.01
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: acbee1037a58
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6106b3fc8f1d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 184, 14, 14], weight: [80, 184, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.18
  default_time_us: 6.25
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: cf7409645b9f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0b22ec3a9f40
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 184, 14, 14], weight: [80, 184, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.24
  default_time_us: 7.42
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: f23cc8051f2e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53a066f70d1e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 184, 14, 14], weight: [80, 184, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.51
  default_time_us: 7.89
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 956a60789573
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 84f48463159a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 200, 14, 14], weight: [80, 200, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.44
  default_time_us: 6.51
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 209f24d02081
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0b22ec3a9f40
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 200, 14, 14], weight: [80, 200, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.07
  default_time_us: 7.51
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 175fa04fcea0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53a066f70d1e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 200, 14, 14], weight: [80, 200, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 112, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.17
  default_time_us: 8.17
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 0e43216df8ed
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f245edb916f8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 2048, 7, 7], weight: [512, 2048, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.23
  default_time_us: 25.23
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: d882231f1a64
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b635acdbb1ef
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 2048, 7, 7], weight: [512, 2048, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 23.54
  default_time_us: 23.54
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: e224667cf2e9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8b607f2cdf93
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 2048, 7, 7], weight: [512, 2048, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.53
  default_time_us: 28.53
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: c401191f5455
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e7511350c785
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 224, 224, 3], weight: [16, 3, 3, 3], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 37.05
  default_time_us: 37.83
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: 7e46ba7405c0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ec61acb50fca
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: true, interleave: false}
  time_us: 84.61
  default_time_us: 86.14
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: 813ef7fb77a2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4576acf97f5b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 224, 224, 3], weight: [16, 3, 3, 3], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 48, tile_k: 64, stages: 8, splits: 264, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 68.7
  default_time_us: 71.91
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 5fd9a12a13dd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c7d8b9b70aac
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 5, splits: 132, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 89.95
  default_time_us: 89.95
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 0e86547ec1a3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 83344fbc91e4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 224, 224, 3], weight: [96, 4, 4, 3], stride: 4}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 42.72
  default_time_us: 47.05
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: d7e87fdd2e12
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3f67e7e33396
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 24, 56, 56], weight: [72, 24, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 72, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.55
  default_time_us: 17.42
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 35af73f3d42b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: db3e74624d38
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 24, 56, 56], weight: [72, 24, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 24, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.8
  default_time_us: 16.8
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: fd7db9476b12
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7ec66bd86b05
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 24, 56, 56], weight: [72, 24, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.37
  default_time_us: 17.55
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 0e03776588cb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8205aa17f371
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 240, 14, 14], weight: [80, 240, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.38
  default_time_us: 6.38
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 3837adad16ea
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fb96c7874a5f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 240, 14, 14], weight: [80, 240, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.99
  default_time_us: 7.82
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: fe04815c8665
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53a066f70d1e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 240, 14, 14], weight: [80, 240, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 7, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.37
  default_time_us: 8.66
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 400ec15a0c7b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b540f4e66661
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 14, 14], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 30.32
  default_time_us: 30.32
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 819f447b2754
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 44e089add0d9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 14, 14], weight: [1024, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 176, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.19
  default_time_us: 21.19
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: ea958ddd6ef6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 204874362cc9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 14, 14], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 31.01
  default_time_us: 31.01
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: c452c0d54cd5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 58fee27ef09c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 14, 14], weight: [1024, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 19.37
  default_time_us: 19.37
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: c08bbea11afd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f1a9ba7b0596
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 14, 14], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 4, splits: 5, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 38.77
  default_time_us: 40.0
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: c22ba02d64ec
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e5e038301d00
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 14, 14], weight: [1024, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 7, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.77
  default_time_us: 29.92
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 8ef19ab2a1c6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c1c80417c3ef
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 16, 16], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 36.64
  default_time_us: 36.64
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 12a67dd226ae
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 071ac862feef
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 16, 16], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.1
  default_time_us: 37.1
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 85a55ed8b850
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 57db1f15afd3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 16, 16], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 42.42
  default_time_us: 42.42
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: bdf964cdb098
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d5663e5ba3cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 28, 28], weight: [256, 256, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 46.7
  default_time_us: 46.7
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: aebe80913a82
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 44e089add0d9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 28, 28], weight: [256, 256, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 57.91
  default_time_us: 57.91
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: d523e5d6d55f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a4af9ac68434
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 28, 28], weight: [256, 256, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 3, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 54.09
  default_time_us: 55.31
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 8294b02e76e6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 636b71716179
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 32, 32], weight: [128, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 86.68
  default_time_us: 88.77
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 8c2567e74011
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e00269379a0b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 32, 32], weight: [128, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 75.97
  default_time_us: 78.66
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 07ee8ead8a7d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 071ac862feef
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 32, 32], weight: [128, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 85.28
  default_time_us: 85.28
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 51eb6638f84b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d5663e5ba3cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 56, 56], weight: [512, 256, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 113.87
  default_time_us: 113.87
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 886cedf43fff
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 620344a81b1e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 56, 56], weight: [128, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 55.16
  default_time_us: 57.21
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 638201d7feb2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2db70e43d3a7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 56, 56], weight: [64, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 44.92
  default_time_us: 45.46
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 9a49aa58abc6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9cd271e1a20b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 56, 56], weight: [512, 256, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 157.5
  default_time_us: 157.5
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: bb6da45cf688
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 085d32371458
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 56, 56], weight: [128, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 58.89
  default_time_us: 62.03
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: b9ae7ecfcd8c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cdb3d609e095
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 56, 56], weight: [64, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 50.05
  default_time_us: 54.18
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 444a3d915705
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3d7e11c16f15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 56, 56], weight: [512, 256, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 121.02
  default_time_us: 121.02
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: c49f79d82726
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0d394078ca65
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 56, 56], weight: [128, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 57.79
  default_time_us: 57.79
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 41cdd01934f6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f7ee2b0c3a3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 56, 56], weight: [64, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 49.02
  default_time_us: 49.02
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 8228064744e0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f7ee2b0c3a3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 120], weight: [40, 1, 1, 120]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 40, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.32
  default_time_us: 10.23
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: dc5f40162d41
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 08e1c5d0fe2e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 120], weight: [40, 1, 1, 120]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 9.24
  default_time_us: 10.89
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 5896c5467c87
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f8bff3e6306f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 120], weight: [40, 1, 1, 120]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.89
  default_time_us: 10.89
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: cbdae3a03c04
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 26f6ec4db327
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 25.37
  default_time_us: 25.67
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 4eb60c6a793b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 66f5f04c3930
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 128], weight: [512, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 25.66
  default_time_us: 25.66
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 684a16c19d83
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 52a0eff784cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 26.28
  default_time_us: 26.59
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 6febe405eb92
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53f0f14cae1d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 128], weight: [512, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 24.73
  default_time_us: 25.55
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 3ecc5b6fc3f1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 65121409a8a9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.72
  default_time_us: 25.11
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: e90cc7fa1e57
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 76a9ad37a0c6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 128], weight: [512, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 26.42
  default_time_us: 28.11
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: c9638a64a071
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 26f6ec4db327
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 192], weight: [384, 2, 2, 192], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.29
  default_time_us: 18.29
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 00d846de5abd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8f7e9de438ef
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 192], weight: [384, 2, 2, 192], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.12
  default_time_us: 18.12
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: fdcf2e07e7ee
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 76a9ad37a0c6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 23.31
  default_time_us: 23.31
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 07f33966899c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 66f5f04c3930
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 26.27
  default_time_us: 26.27
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 4a4aea1aef07
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 18874f449cc4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 3, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 26.51
  default_time_us: 27.44
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: cf926bf5b5ea
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 60eea52fcaeb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 40], weight: [120, 1, 1, 40]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 9.92
  default_time_us: 11.94
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 2eca15c7f118
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e47996d83a27
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 40], weight: [240, 1, 1, 40]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 13.16
  default_time_us: 16.39
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: cdc3defac2c5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e47996d83a27
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 40], weight: [120, 1, 1, 40]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 40, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.06
  default_time_us: 12.24
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 6b7da257f32f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 851a948d55ce
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 40], weight: [240, 1, 1, 40]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 40, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.14
  default_time_us: 15.44
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 728d268b0428
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 851a948d55ce
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 40], weight: [120, 1, 1, 40]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 9.97
  default_time_us: 9.97
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: c3c637d6d4fd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f455976d0a7a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 40], weight: [240, 1, 1, 40]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 13.99
  default_time_us: 13.99
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: eeac7a5fbd78
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f455976d0a7a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 512], weight: [1024, 1, 1, 512], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.19
  default_time_us: 22.19
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 9881a5d28b5f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c406030f1166
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 512], weight: [128, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 24.15
  default_time_us: 24.97
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: b392e0d1bc6b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 63e02e4faf2a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 512], weight: [256, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 29.36
  default_time_us: 29.36
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: aaad4927cd8b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c406030f1166
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 512], weight: [1024, 1, 1, 512], stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.79
  default_time_us: 35.26
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 710725e4abea
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 03c3e9a56adc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 512], weight: [128, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 26.0
  default_time_us: 26.98
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: dced6b63aaa3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 813b3326412d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 512], weight: [256, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 31.98
  default_time_us: 32.51
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: c3b848d74350
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 813b3326412d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 512], weight: [1024, 1, 1, 512], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.23
  default_time_us: 24.23
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: fd5aba742942
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 331e058f0ceb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 512], weight: [128, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 26.55
  default_time_us: 28.36
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 410cfb6ab823
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 26f6ec4db327
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 512], weight: [256, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.49
  default_time_us: 32.49
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 17a900acbb26
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d0de6b9ab563
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 72], weight: [40, 1, 1, 72]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 40, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.93
  default_time_us: 9.02
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 5492e580e5af
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 08e1c5d0fe2e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 72], weight: [40, 1, 1, 72]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 8.38
  default_time_us: 9.92
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 6b70ecf790c7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f8bff3e6306f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 72], weight: [40, 1, 1, 72]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 9.56
  default_time_us: 10.4
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 4e82a6363ead
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f455976d0a7a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 3, 128, 128], weight: [32, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 47.36
  default_time_us: 50.15
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 475c8fc73b21
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 70a1b0981217
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 3, 128, 128], weight: [32, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 96, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 52.95
  default_time_us: 52.95
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: 033e5c750a96
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 44b552f814da
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 3, 224, 224], weight: [16, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 38.04
  default_time_us: 38.73
  fingerprint: 6d5adb13b6fe
  trials: 5
  launches: 4be2baa453f0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 70b86b47b085
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 3, 224, 224], weight: [64, 3, 7, 7], layout: channels_first, stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 91.81
  default_time_us: 94.78
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 8d2757550ba9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 55b31433070e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 3, 224, 224], weight: [16, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 48, tile_k: 64, stages: 6, splits: 528, resident: 2, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 41.45
  default_time_us: 46.63
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: f7af70bbb676
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b1e82c66b1bb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 3, 224, 224], weight: [64, 3, 7, 7], layout: channels_first, stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 5, splits: 132, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 90.93
  default_time_us: 90.93
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 30379f4102ee
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cd2c9a575d0f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 3, 224, 224], weight: [96, 3, 4, 4], layout: channels_first, stride: 4}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 42.83
  default_time_us: 45.98
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 6600ec60859f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 256bf0d69bd4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 128, 128], weight: [32, 32, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 95.1
  default_time_us: 102.58
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: 9a9252c80027
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 803fafb05312
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 128, 128], weight: [64, 32, 2, 2], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 87.82
  default_time_us: 87.82
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 5eb83b0c2cb8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c2ee7c48ba24
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 32, 128, 128], weight: [32, 32, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 110.0
  default_time_us: 110.0
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: 30c0af3df23c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ec7075446c0e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 32, 128, 128], weight: [8, 32, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 33.62
  default_time_us: 34.35
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: bf4abe0989f5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 81d9be724ded
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 128, 128], weight: [32, 32, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 288, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 111.94
  default_time_us: 111.94
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: db904151f6e3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1d6ec362c61f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 128, 128], weight: [64, 32, 2, 2], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 90.62
  default_time_us: 90.62
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 8d4310cdd0e6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 49b628963078
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 128, 128], weight: [8, 32, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 33.9
  default_time_us: 35.5
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 6b6b3bdaa305
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8205aa17f371
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 32, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 29.41
  default_time_us: 29.41
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 39ec44b96e17
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b01f1d1e58d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 32, 128], weight: [256, 2, 2, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.01
  default_time_us: 12.01
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: bc218e70b24c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c406030f1166
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 32, 32, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 29.63
  default_time_us: 29.63
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 0b41157a7e53
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a8c0d7e10e8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 32, 32, 128], weight: [64, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 10.44
  default_time_us: 10.7
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 42e4161974a6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1e9c2a6a4ecd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 32, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.92
  default_time_us: 28.92
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 2781736f2eda
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c629d5cf9a10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 32, 128], weight: [256, 2, 2, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.05
  default_time_us: 14.05
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 07c2a7a88a95
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 12c41a564bb8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 32, 128], weight: [64, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.65
  default_time_us: 12.65
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 2b8b12bb9e71
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 26f6ec4db327
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 32, 256], weight: [128, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 56.22
  default_time_us: 56.22
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: be64941fd4c1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b01f1d1e58d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 32, 32, 256], weight: [128, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 54.19
  default_time_us: 54.19
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: e471cdb5f3e9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a8c0d7e10e8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 32, 256], weight: [128, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 55.6
  default_time_us: 56.58
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: a1e4d8ae14eb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c629d5cf9a10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 32, 64], weight: [128, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.94
  default_time_us: 17.94
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 61cce94e98ef
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b01f1d1e58d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 32, 32, 64], weight: [128, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 19.12
  default_time_us: 20.03
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 6bc0c8fa4671
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1cf091250340
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 32, 64], weight: [128, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.94
  default_time_us: 17.94
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 67ca0befacc4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c629d5cf9a10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 64, 64], weight: [64, 32, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 36.71
  default_time_us: 36.71
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: 3d9dea087ba6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 228a447d6f8d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 32, 64, 64], weight: [64, 32, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 64, stages: 3, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 45.5
  default_time_us: 45.5
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: 789316e9c7b4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 21115bb94625
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 64, 64], weight: [64, 32, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 40.38
  default_time_us: 41.65
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: ea84e4c5276a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 70d71c8e5dde
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 384, 14, 14], weight: [768, 384, 2, 2], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.04
  default_time_us: 37.04
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 1da524b76bbe
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c32e7719c91a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 40, 28, 28], weight: [120, 40, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 120, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.36
  default_time_us: 9.99
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: e32753450d81
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b80718435392
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 40, 28, 28], weight: [240, 40, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.43
  default_time_us: 14.43
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 258d11ea4b76
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f4efda3dc5aa
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 40, 28, 28], weight: [120, 40, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 40, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.42
  default_time_us: 10.42
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: be06d1551045
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5400a9b0067e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 40, 28, 28], weight: [240, 40, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 40, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.37
  default_time_us: 14.8
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: c3b4588e93c4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f6c648af3626
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 40, 28, 28], weight: [120, 40, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 48, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.45
  default_time_us: 9.45
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 6afb0d674e85
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 58ce6fe34105
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 40, 28, 28], weight: [240, 40, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 48, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.44
  default_time_us: 13.44
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 5e59d141ba9d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 58ce6fe34105
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 480, 14, 14], weight: [112, 480, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 112, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.3
  default_time_us: 9.63
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 62701e1d22ab
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 520659ab8120
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 480, 14, 14], weight: [112, 480, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.82
  default_time_us: 11.16
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: 37259d264cd4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e7598b2b2925
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 480, 14, 14], weight: [112, 480, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 160, tile_k: 64, stages: 6, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.39
  default_time_us: 12.39
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: '804353743092'
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 41d892053db5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 512, 14, 14], weight: [512, 512, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 39.82
  default_time_us: 39.82
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: c4aa6851d595
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b635acdbb1ef
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 512, 14, 14], weight: [512, 512, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 52.92
  default_time_us: 53.95
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: e48307c09c86
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4ae6582790f0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 512, 14, 14], weight: [512, 512, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 52.06
  default_time_us: 52.06
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 867783d1d369
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3fa32114c9a9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 512, 28, 28], weight: [1024, 512, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 71.26
  default_time_us: 71.26
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 8dd9d71863c0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 44e089add0d9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 512, 28, 28], weight: [128, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.16
  default_time_us: 27.02
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: a0c5b514d168
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 16c34603816f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 512, 28, 28], weight: [256, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 31.35
  default_time_us: 31.35
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 677e188e7cec
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f4efda3dc5aa
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 512, 28, 28], weight: [1024, 512, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 86.08
  default_time_us: 86.08
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: a72d589ee556
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dd15e864c5f0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 512, 28, 28], weight: [128, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 26.45
  default_time_us: 27.55
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 685dfbbefa77
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cbccf35c97de
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 512, 28, 28], weight: [256, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.86
  default_time_us: 34.0
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 7c6526a1f37e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cbccf35c97de
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 512, 28, 28], weight: [1024, 512, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 4, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 74.64
  default_time_us: 74.64
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 17c1b9843e46
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 285e448f6751
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 512, 28, 28], weight: [128, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.85
  default_time_us: 30.07
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: d02d84b6cda0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 689fb8a9dd34
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 512, 28, 28], weight: [256, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 176, tile_k: 64, stages: 6, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.22
  default_time_us: 40.02
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 4dd1c418e109
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 552a384807d6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 512, 7, 7], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 30.95
  default_time_us: 30.95
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: b61ac4e1eb75
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b635acdbb1ef
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 512, 7, 7], weight: [2048, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.98
  default_time_us: 21.98
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: d72834f6d507
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2e32e7f4406f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 512, 7, 7], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 31.68
  default_time_us: 32.19
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 520388519cdb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b635acdbb1ef
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 512, 7, 7], weight: [2048, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.48
  default_time_us: 27.48
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: a600ac043c04
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f33102581656
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 512, 7, 7], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 40.75
  default_time_us: 42.76
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 556da8af6e1e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 88f5d599ab8f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 512, 7, 7], weight: [2048, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.4
  default_time_us: 28.57
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 38b624a6682f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7c95d3801728
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 128], weight: [128, 3, 3, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 30.92
  default_time_us: 30.92
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 2cd35454fa47
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c406030f1166
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 128], weight: [128, 3, 3, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 31.88
  default_time_us: 31.88
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 77676d707fbb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 18874f449cc4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 128], weight: [128, 3, 3, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 7, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 30.34
  default_time_us: 30.98
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 054e9de162ff
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b27e19d40f7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 24], weight: [72, 1, 1, 24]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 72, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: true, interleave: false}
  time_us: 18.5
  default_time_us: 18.5
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 0ea490361a99
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0a996e3466b5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 24], weight: [72, 1, 1, 24]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 24, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 17.59
  default_time_us: 18.19
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 8d977d92bab9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: da977824bc1b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 24], weight: [72, 1, 1, 24]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 18.99
  default_time_us: 19.78
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: de22b210f871
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f4b0431ee62a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 256], weight: [512, 1, 1, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 31.91
  default_time_us: 32.48
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: b7887f33bbe0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 66f5f04c3930
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 256], weight: [128, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 54.91
  default_time_us: 56.88
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 361201e5d439
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d3fbd803c19e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 256], weight: [64, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 45.0
  default_time_us: 46.62
  fingerprint: 6d5adb13b6fe
  trials: 11
  launches: 926ddbbb166f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c17ae1a42cf9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 256], weight: [512, 1, 1, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 60.06
  default_time_us: 60.06
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 9ac8339ce3a3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 24d127d027d3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 256], weight: [128, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 59.19
  default_time_us: 62.91
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: a9c00746a16d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2c963d2b5b9f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 256], weight: [64, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 48.36
  default_time_us: 48.36
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: dbcd0d66721d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a26f0006df7a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 256], weight: [512, 1, 1, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.94
  default_time_us: 32.94
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 963224629cbe
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 12c41a564bb8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 256], weight: [128, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 55.18
  default_time_us: 63.06
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 7403bbea31aa
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bb0f5185d83f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 256], weight: [64, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 47.3
  default_time_us: 47.3
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 886ae6ec78d3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 26f6ec4db327
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, round_first: true}
  time_us: 27.13
  default_time_us: 27.57
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: c9ec32b1712c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e4d8521bcc68
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 64], weight: [24, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 24, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.45
  default_time_us: 14.45
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 3a1a94982dea
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 95cb9f8f8154
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 47.64
  default_time_us: 49.07
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 0fa7c5be0cfd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5b59c9aa66cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 64], weight: [64, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 18.93
  default_time_us: 18.93
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: e2085b194f8f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a82a0c80b925
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 29.53
  default_time_us: 29.53
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 42db91729630
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b6d4501e0187
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 64], weight: [24, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 7, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: true, interleave: false}
  time_us: 14.56
  default_time_us: 15.18
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: b1ccb9c08993
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d2370a04688a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 45.62
  default_time_us: 47.04
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 4a5074b5f7cc
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 79a7a107c0e1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 64], weight: [64, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 19.19
  default_time_us: 19.38
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: acc38696b441
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 281d6ae0c4fe
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.16
  default_time_us: 27.16
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 6b61123799f0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c629d5cf9a10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 64], weight: [24, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.24
  default_time_us: 18.24
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 36bb5f978d1b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8d896cb116d6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 47.34
  default_time_us: 47.34
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: f6caea985deb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 26f6ec4db327
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 64], weight: [64, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 23.05
  default_time_us: 23.05
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 12d10859982e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 26f6ec4db327
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 72], weight: [24, 1, 1, 72]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 24, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 17.16
  default_time_us: 17.55
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: f40cdd76d9a8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e04830c4157b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 72], weight: [24, 1, 1, 72]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 72, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: true, interleave: false}
  time_us: 19.23
  default_time_us: 23.82
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 7f2cd42e6a7d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 94a2990bc205
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 72], weight: [24, 1, 1, 72]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 7, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 21.34
  default_time_us: 23.72
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: e2d1c765500b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 93b653753fe1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 96], weight: [192, 2, 2, 96], stride: 2}
  config: {strategy: wgmma, tile_m: 256, tile_n: 96, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.5
  default_time_us: 29.53
  fingerprint: 6d5adb13b6fe
  trials: 11
  launches: 21a27e248e37
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bd0ad5f5c82a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 96], weight: [192, 2, 2, 96], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 7, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.26
  default_time_us: 30.57
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 33754014a92a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 99515cc4c040
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 128, 128], weight: [32, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 64, stages: 3, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 149.54
  default_time_us: 149.54
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: 0f480134f5f0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 80f17f91f86a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 128, 128], weight: [32, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 131.55
  default_time_us: 131.55
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: 6fe3266017d7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6d968e2bdc27
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 128, 128], weight: [32, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 222.19
  default_time_us: 222.19
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 91d5ecc64d34
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dfb08e920c79
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 32, 32], weight: [128, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.45
  default_time_us: 28.45
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 055c451c0e6e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e00269379a0b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 32, 32], weight: [128, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.54
  default_time_us: 34.9
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 52d1e4f435ad
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e0f078ed11a9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 32, 32], weight: [128, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 30.6
  default_time_us: 30.6
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: bc12d28767c4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dfb08e920c79
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 56, 56], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 48.61
  default_time_us: 51.09
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: c001ea18a9c8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f1a34402e7b1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 56, 56], weight: [24, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 24, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.35
  default_time_us: 14.35
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 17ef6150f94b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6b2c3684c29d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 56, 56], weight: [256, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 50.35
  default_time_us: 54.33
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 72006ef4ee27
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b29faaa0af0d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 56, 56], weight: [64, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.76
  default_time_us: 19.75
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 80a7718cff92
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ea4daf0e29c8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 56, 56], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 52.15
  default_time_us: 52.78
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 71d6c7c0fc06
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7717d9d0a948
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 56, 56], weight: [24, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.31
  default_time_us: 13.46
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 9106bb27da67
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b58db54cfc8c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 56, 56], weight: [256, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 45.11
  default_time_us: 45.66
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: fffbe7a214f2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 90762a9593ae
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 56, 56], weight: [64, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.71
  default_time_us: 19.29
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 6c2f9fc03c74
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ef03b5884cc3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 56, 56], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 51.52
  default_time_us: 51.52
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: e9b259ea964a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dfb08e920c79
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 56, 56], weight: [24, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 264, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.55
  default_time_us: 16.9
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: db1ac77968d2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f7ee2b0c3a3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 56, 56], weight: [256, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 48.68
  default_time_us: 48.68
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 2ed7cdf981f4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f7ee2b0c3a3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 56, 56], weight: [64, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 23.16
  default_time_us: 23.16
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: ff779e884ac3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f7ee2b0c3a3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 64, 128], weight: [64, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 61.38
  default_time_us: 61.38
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 74a95c246f4d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f9e9138e7c02
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 64, 128], weight: [64, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 62.6
  default_time_us: 62.6
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: d7a22d5ad8a1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a8c0d7e10e8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 64, 128], weight: [64, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 53.81
  default_time_us: 53.81
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 3d6ea7f3adfc
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c629d5cf9a10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 64, 32], weight: [64, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 23.7
  default_time_us: 26.49
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: e3fa80a33c75
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ba8745b21bc4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 64, 32], weight: [64, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.7
  default_time_us: 27.7
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: ed6062821f96
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 78b115319527
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 64, 32], weight: [64, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 96, tile_k: 128, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.95
  default_time_us: 24.95
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: 49258f1cea77
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 31877198d6af
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 58.97
  default_time_us: 61.38
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 1b20f89e1e10
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b85870bd0c01
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 63.95
  default_time_us: 69.61
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: b970638ea27e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7717d9d0a948
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 64.37
  default_time_us: 64.37
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: d906dc74a78f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dfb08e920c79
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.52
  default_time_us: 35.43
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: ff0bb60ebe76
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 918b44598978
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 35.94
  default_time_us: 35.94
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 965cab567818
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a37ec14a6393
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.65
  default_time_us: 32.65
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 64b0c8885739
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c629d5cf9a10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 672, 14, 14], weight: [112, 672, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 112, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.48
  default_time_us: 11.6
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: f071a689fcd2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 520659ab8120
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 672, 14, 14], weight: [112, 672, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.75
  default_time_us: 13.75
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: ff3bdbe891f7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a31f5bac52c6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 672, 14, 14], weight: [112, 672, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 112, tile_k: 64, stages: 8, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.54
  default_time_us: 15.14
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 67bf482d45e8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f245edb916f8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 672, 7, 7], weight: [160, 672, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.64
  default_time_us: 10.54
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 93d4ffe09392
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d882cfcd7777
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 672, 7, 7], weight: [160, 672, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.05
  default_time_us: 10.35
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 72d78d04572c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5a7390758b2e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 672, 7, 7], weight: [160, 672, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.25
  default_time_us: 12.25
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 4516c0a24059
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6106b3fc8f1d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 160], weight: [960, 1, 1, 160]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 5.4
  default_time_us: 5.9
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: aabb0bf6e531
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9e7954e8a4f2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 160], weight: [960, 1, 1, 160]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 6.49
  default_time_us: 6.49
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 07497c38db3a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2c963d2b5b9f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 160], weight: [960, 1, 1, 160]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.6
  default_time_us: 7.74
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 6e3503bc61da
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b27e19d40f7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 2048], weight: [512, 1, 1, 2048]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 12.6
  default_time_us: 12.6
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 7250d901d7f1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: '551491215787'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 2048], weight: [512, 1, 1, 2048]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.6
  default_time_us: 13.6
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: a0e60930bfaf
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3f3fbbb35c6a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 2048], weight: [512, 1, 1, 2048]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.09
  default_time_us: 14.09
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 9bca256cce9f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 76dcdc2e642b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 22.22
  default_time_us: 22.22
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: a96b16519e4e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: '551491215787'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 512], weight: [2048, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.79
  default_time_us: 12.79
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 5e0bc61965c5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 064b7fdc849a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.29
  default_time_us: 25.29
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: c0bb6811d4bc
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b21ee5bae5d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 512], weight: [2048, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 13.61
  default_time_us: 13.61
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 54fc41aa7f12
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53f0f14cae1d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.58
  default_time_us: 25.58
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 2b42c3fc6fd4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5a055aaf211d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 512], weight: [2048, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.05
  default_time_us: 13.0
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: e9f616570a6a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 08e699e98c16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 672], weight: [160, 1, 1, 672]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 4.99
  default_time_us: 5.7
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 8b8345312936
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8e6ce5e734bc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 672], weight: [160, 1, 1, 672]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 5.57
  default_time_us: 5.74
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 94fd366ca386
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fb188a407107
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 672], weight: [160, 1, 1, 672]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.9
  default_time_us: 6.9
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 558b1cbd9143
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bb0f5185d83f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 960], weight: [160, 1, 1, 960]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 5.77
  default_time_us: 5.77
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: cff3cd7bb352
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 939e6e1297ee
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 960], weight: [160, 1, 1, 960]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 6.12
  default_time_us: 6.12
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 2d4633cfe91b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fb188a407107
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 960], weight: [160, 1, 1, 960]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.94
  default_time_us: 7.94
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: f93484fb3fcf
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 12c41a564bb8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 72, 28, 28], weight: [40, 72, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 40, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.87
  default_time_us: 7.85
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 48ab2396fb4a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dae5996f8250
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 72, 28, 28], weight: [40, 72, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 72, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.78
  default_time_us: 8.46
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 2012810a3c28
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4a1ebcd8e2d7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 72, 28, 28], weight: [40, 72, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 48, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.74
  default_time_us: 7.74
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 4f310a1753ae
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 58ce6fe34105
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 72, 56, 56], weight: [24, 72, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 24, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.18
  default_time_us: 16.18
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: 6df67ce340e8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 82b1096ad24b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 72, 56, 56], weight: [24, 72, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 72, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.2
  default_time_us: 16.19
  fingerprint: 6d5adb13b6fe
  trials: 11
  launches: 3c0feb47ac21
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8e6d3703285e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 72, 56, 56], weight: [24, 72, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 48, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.58
  default_time_us: 18.38
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 21e41ced2d01
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 58ce6fe34105
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 80, 14, 14], weight: [184, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 96, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.54
  default_time_us: 6.54
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: ce10b62bface
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b217bdd06fbc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 80, 14, 14], weight: [200, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 104, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.72
  default_time_us: 6.72
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 9c830a1eaf63
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 38d3a74afd77
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 80, 14, 14], weight: [480, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.94
  default_time_us: 10.07
  fingerprint: 6d5adb13b6fe
  trials: 6
  launches: e87e0460bbc7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9a7b6e62cf75
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 80, 14, 14], weight: [184, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.52
  default_time_us: 6.67
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 0d55c7e89b5b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0b53477600cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 80, 14, 14], weight: [200, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.99
  default_time_us: 7.15
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 3a2fb4d41aab
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0b53477600cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 80, 14, 14], weight: [480, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.96
  default_time_us: 10.15
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 7cd342f44ac6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e02e85e31e55
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 80, 14, 14], weight: [184, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 48, tile_k: 64, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.08
  default_time_us: 7.66
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 59a4bd14c926
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: '157544653574'
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 80, 14, 14], weight: [200, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.6
  default_time_us: 7.6
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 0d50366515f4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c44cac36d023
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 80, 14, 14], weight: [480, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.45
  default_time_us: 10.63
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: b658692e3915
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c44cac36d023
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 960, 7, 7], weight: [160, 960, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.02
  default_time_us: 12.02
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: dd55dea1e1c5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d882cfcd7777
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 960, 7, 7], weight: [160, 960, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.6
  default_time_us: 10.6
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 5f40386ec1ff
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5a7390758b2e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 960, 7, 7], weight: [160, 960, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.02
  default_time_us: 15.02
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 4360ee8dd019
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5e89832e2407
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [256, 128, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.26
  default_time_us: 36.67
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: ee1b298aa8cd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6363e87ce454
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [128, 128, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 79.35
  default_time_us: 89.12
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: b6927013dc51
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 03778f85d331
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [256, 128, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.52
  default_time_us: 15.52
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: dab99a4bc16f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 25c13d3cdcdc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [256, 128, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 44.41
  default_time_us: 44.41
  fingerprint: 6d5adb13b6fe
  trials: 13
  launches: 01215d263e35
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ea31f3f3f6ae
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [128, 128, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 80.7
  default_time_us: 88.48
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 48ad086e44f3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 992a9cc93551
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [256, 128, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.13
  default_time_us: 33.09
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 78497cc9785a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fdc70186fd8d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [256, 128, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 2, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.18
  default_time_us: 39.87
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 43cea8f2eba5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 879ad8cb03e1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [128, 128, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 82.01
  default_time_us: 82.01
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: f66490c8dcc5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cb66f345223c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [256, 128, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.15
  default_time_us: 17.15
  fingerprint: 6d5adb13b6fe
  trials: 17
  launches: 2fd30d7ca9cf
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6da425521617
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 16, 112, 112, 3], weight: [64, 3, 7, 7, 3], stride: [1, 2, 2], padding: [1, 3, 3]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 94.63
  default_time_us: 94.63
  fingerprint: 6d5adb13b6fe
  trials: 3
  launches: 30d88f7564ca
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 08a1680ca852
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 16, 112, 112, 3], weight: [64, 3, 7, 7, 3], stride: [1, 2, 2], padding: [1, 3, 3]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 5, splits: 44, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: true}
  time_us: 105.76
  default_time_us: 105.76
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: e89dfa8e980d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bcb1ccfad392
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [128, 3, 3, 3, 64], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 39.91
  default_time_us: 39.91
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 75bd8f7b3f56
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cc1d45287891
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [64, 3, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 123.28
  default_time_us: 123.28
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: bf8166321f1c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 491a22f40b1f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [128, 1, 1, 1, 64], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 9.03
  default_time_us: 9.35
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 19f11d4420ec
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ee66ce507abd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [128, 3, 3, 3, 64], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 63.91
  default_time_us: 68.04
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 77482ddba45a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e0ff0736c571
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [64, 3, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 129.34
  default_time_us: 129.34
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: e89b084537ce
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6306341b1509
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [128, 1, 1, 1, 64], stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.25
  default_time_us: 26.6
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 182d8152fde4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e0ff0736c571
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [128, 3, 3, 3, 64], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 9, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.01
  default_time_us: 60.81
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: a87541b872ce
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5c486cd05a2f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [64, 3, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 14, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 113.58
  default_time_us: 115.39
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: ba473c81fd8b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cda50c29b254
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [128, 1, 1, 1, 64], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.31
  default_time_us: 11.31
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 6b6d26a75005
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 25d7c76313b3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 2, 7, 7, 512], weight: [512, 3, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 3, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.97
  default_time_us: 25.0
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 0be5a13b0f35
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4f4e1b2ceea5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 2, 7, 7, 512], weight: [512, 3, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 3, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.25
  default_time_us: 26.0
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: af0a7fb5a2d8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b459134b7302
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 2, 7, 7, 512], weight: [512, 3, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.13
  default_time_us: 21.13
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 2de5debd5d35
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c190f1f4ca43
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [512, 256, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 176, tile_k: 64, stages: 6, splits: 3, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.04
  default_time_us: 27.04
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 903ae602075f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d87364e461e6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [256, 256, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 43.37
  default_time_us: 57.5
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: d735775f253b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1d84b96fec9e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [512, 256, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.69
  default_time_us: 7.69
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: b596aab99961
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7cea94491e51
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [512, 256, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.6
  default_time_us: 35.34
  fingerprint: 6d5adb13b6fe
  trials: 11
  launches: b23a22341c77
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6bbd67f18677
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [256, 256, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 43.54
  default_time_us: 65.9
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: bde9ecd810a9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6363e87ce454
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [512, 256, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.04
  default_time_us: 10.73
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: a14575ab80bd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f2d4c53f215a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [512, 256, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.56
  default_time_us: 27.56
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: ab35a2a14266
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1d38f7d2cd34
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [256, 256, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 44.23
  default_time_us: 44.23
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 3304f8aed670
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1d38f7d2cd34
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [512, 256, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.16
  default_time_us: 9.28
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: bae343255027
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 16ad1e5bb6c3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 3, 16, 112, 112], weight: [64, 3, 3, 7, 7], layout: channels_first, stride: [1, 2, 2], padding: [1, 3, 3]}
  config: {strategy: wgmma, tile_m: 384, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 100.17
  default_time_us: 100.17
  fingerprint: 6d5adb13b6fe
  trials: 2
  launches: 4cb7d93ba9f9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 15e5521d93bc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 3, 16, 112, 112], weight: [64, 3, 3, 7, 7], layout: channels_first, stride: [1, 2, 2], padding: [1, 3, 3]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 5, splits: 44, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: true}
  time_us: 110.13
  default_time_us: 110.13
  fingerprint: 6d5adb13b6fe
  trials: 4
  launches: ca7c6ba8c7ed
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0c56797fda4c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [512, 3, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 176, tile_k: 64, stages: 6, splits: 3, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.85
  default_time_us: 14.85
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 386ccc496895
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 717ef4dde674
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [256, 3, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.87
  default_time_us: 50.13
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: e26f92b9ecf1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1d981366e8d5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [512, 1, 1, 1, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 3.05
  default_time_us: 3.05
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 6fd78ffa48e3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fae774d3e7e3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [512, 3, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.63
  default_time_us: 20.63
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 5d8fdb43c95a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f0ea610516ca
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [256, 3, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 36.37
  default_time_us: 50.96
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 83f036fb76aa
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c2c4f717e581
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [512, 1, 1, 1, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.29
  default_time_us: 6.29
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 2b71a03e2723
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 74a4a6131a77
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [512, 3, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.84
  default_time_us: 13.03
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 9832f45d6109
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 42534125172d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [256, 3, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.87
  default_time_us: 38.59
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 4a15a25459ef
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5623607ee589
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [512, 1, 1, 1, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 4.34
  default_time_us: 4.34
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: f32a2227d936
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8a81a2a48c1b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 512, 2, 7, 7], weight: [512, 512, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 3, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 38.79
  default_time_us: 40.52
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: b6dcf93c4bee
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2ee8d697d0fb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 512, 2, 7, 7], weight: [512, 512, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 3, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 39.12
  default_time_us: 40.68
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 4dd5d948b798
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9230dc063668
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 512, 2, 7, 7], weight: [512, 512, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 45.01
  default_time_us: 47.17
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 7cc0f9335d66
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1d38f7d2cd34
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [128, 64, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 82.23
  default_time_us: 82.23
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 38da3cb63c7b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2e98b6c57955
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [64, 64, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 164.96
  default_time_us: 164.96
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 8061ab2960a0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 03778f85d331
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [128, 64, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 51.3
  default_time_us: 52.21
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 385a1b0afd4c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8f21797e384f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [128, 64, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 124.6
  default_time_us: 126.47
  fingerprint: 6d5adb13b6fe
  trials: 10
  launches: 45431b7cb641
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dc4f5e5e5465
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [64, 64, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 170.19
  default_time_us: 170.19
  fingerprint: 6d5adb13b6fe
  trials: 7
  launches: 3a6203224a79
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 992a9cc93551
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [128, 64, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 73.54
  default_time_us: 122.89
  fingerprint: 6d5adb13b6fe
  trials: 9
  launches: 1b11c024f36c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c97048169f36
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [128, 64, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 14, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 84.49
  default_time_us: 84.49
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: a419b72a6485
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cb66f345223c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [64, 64, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 29, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 181.14
  default_time_us: 181.14
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 3705c90b7812
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 892337642ccb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [128, 64, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 54.04
  default_time_us: 54.04
  fingerprint: 6d5adb13b6fe
  trials: 17
  launches: 10e69e102fff
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6da425521617
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [256, 3, 3, 3, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 20.05
  default_time_us: 21.2
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: ebb9ee8bfb2a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 002d5bc075de
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [128, 3, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 66.13
  default_time_us: 76.57
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 4ad895ef8624
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 720e44bfe2bf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [256, 1, 1, 1, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 4.47
  default_time_us: 4.94
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: c649fe029e78
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 89da8aa69bbc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [256, 3, 3, 3, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.86
  default_time_us: 28.86
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: dba1b02e315c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8f8110eb604b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [128, 3, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 70.71
  default_time_us: 73.62
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 6a279752ad77
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cf5759b8ab5f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [256, 1, 1, 1, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.21
  default_time_us: 10.27
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: ec079b4b684e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f0ea610516ca
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [256, 3, 3, 3, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.73
  default_time_us: 24.03
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: c11fce9f450d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 07e2babafc33
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [128, 3, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 64.87
  default_time_us: 64.87
  fingerprint: 6d5adb13b6fe
  trials: 14
  launches: 25c001d7a382
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1fe3201250ad
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [256, 1, 1, 1, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.09
  default_time_us: 6.09
  fingerprint: 6d5adb13b6fe
  trials: 15
  launches: 7fd50953c97f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 59eccd0ee18a
- device: NVIDIA H100 80GB HBM3
  problem: {op: binary_fill_holes, dtype: bool, input: [1024, 1024]}
  config: {strategy: packed, warps: 8, resident: 4}
  time_us: 291.0
  default_time_us: 291.0
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 1adbd610be97
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c1e4e0409b0e
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: db78df019fe1
- device: NVIDIA H100 80GB HBM3
  problem: {op: binary_dilation, dtype: bool, input: [256, 256, 256], iterations: 3}
  config: {strategy: packed, warps: 32, resident: 1}
  time_us: 78.92
  default_time_us: 87.14
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 10528dfd3385
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 55bb192df447
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 60556133d692
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 47.12
  default_time_us: 47.12
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 37aa7b6a8229
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 5d573d53a9c7
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d3a42341be83
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 64, warps: 4, resident: 3}
  time_us: 44.67
  default_time_us: 48.21
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: b81e00dfbe80
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: f37d864f2914
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b412e023f038
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 2, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 88}
  time_us: 53.04
  default_time_us: 54.38
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 5ab4e311ba05
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 70c35bfb5bdd
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7e2b9d087626
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: toeplitz, rows: 7, channels: 4, down: 1, across: 2, resident: 3, swapped: false}
  time_us: 54.81
  default_time_us: 61.13
  fingerprint: 6d5adb13b6fe
  trials: 20
  launches: 40df9146f2dd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b6ce8cbf370b
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e01b269e8f07
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: toeplitz, rows: 7, channels: 4, down: 1, across: 2, resident: 2, swapped: false}
  time_us: 54.8
  default_time_us: 61.35
  fingerprint: 6d5adb13b6fe
  trials: 20
  launches: 12a5eae4b93a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b6ce8cbf370b
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e01b269e8f07
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: toeplitz, rows: 4, channels: 8, down: 1, across: 2, resident: 1, swapped: false, sharers: 1, splits: 4}
  time_us: 71.47
  default_time_us: 71.47
  fingerprint: 6d5adb13b6fe
  trials: 20
  launches: 0baa4c08e86c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: efc0eeda03f5
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 64ab466303a9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 45.96
  default_time_us: 46.47
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 7b096c54bc7e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2bc8b6fd4254
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 46.75
  default_time_us: 46.75
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 3ae924065628
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ae31c68d6678
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 128, stages: 5, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 43.83
  default_time_us: 44.72
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: ae011be5f388
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8579b5758a10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 64, warps: 4, resident: 2}
  time_us: 43.19
  default_time_us: 68.4
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 2b38e9c5be22
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 6e871eb07d00
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d54277654205
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 16, vector: 2, lanes: 32, warps: 4, resident: 3}
  time_us: 42.98
  default_time_us: 68.97
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: a6bc8d36a566
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 58d8e38870f8
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dbf8d2b24355
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 16, vector: 2, lanes: 16, warps: 8, resident: 1, splits: 8}
  time_us: 47.18
  default_time_us: 47.18
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 003e329ec003
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 2f453f142de0
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bfea33bb61c8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 59.39
  default_time_us: 64.87
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: fc636c2f1903
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: ae7f3078c776
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3142c12464a1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 61.2
  default_time_us: 68.97
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: c745bc0f64f2
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 89ed48b84d1f
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5e23c14474e7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 4, columns: 7, vector: 4, lanes: 32, warps: 8, resident: 1, splits: 44}
  time_us: 77.47
  default_time_us: 89.09
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: ab9a2cb0726f
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: c43606c06cbb
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e58d12b7e7f8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 128, tile_n: 48, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.42
  default_time_us: 39.19
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: f04dbfb89674
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7282975bd128
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 256, tile_n: 48, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 29.42
  default_time_us: 39.98
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: c21ac69c1ea0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 41e3dbaabbd9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 128, stages: 3, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 41.56
  default_time_us: 43.36
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: d2560f5dea2e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5560be793994
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 4, columns: 1, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 66.27
  default_time_us: 71.59
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 8b215d24981f
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 019f7470b668
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a173c6c5a5d2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 69.59
  default_time_us: 69.59
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 8948f59ef78a
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 9142fe47849e
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 41ea845293ab
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 2, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 66}
  time_us: 74.05
  default_time_us: 78.88
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: a0420e8106a1
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 3efc391e138e
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 313f78e59b39
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 71.14
  default_time_us: 71.14
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 323e6bd3d735
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 37d64cedc318
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c31aca9b5871
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 73.93
  default_time_us: 73.93
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: dbaff427f0b5
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 2a6b3b323671
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c59b6bffcff1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 16, warps: 8, resident: 2, splits: 12}
  time_us: 110.26
  default_time_us: 111.37
  fingerprint: 6d5adb13b6fe
  trials: 8
  launches: 972a01948619
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: f60f46a9fa74
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5305713d2e69
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 3, splits: 4, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1}
  time_us: 4.29
  default_time_us: 4.67
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: fb48b49e31c0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6aeeb32122fd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 3, splits: 4, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1}
  time_us: 4.87
  default_time_us: 5.18
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: f61b677dbf23
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 820e9bae9917
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 3.34
  default_time_us: 3.5
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 0de720c9b1f2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 26f6f443ed38
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 8, vector: 1, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 50.2
  default_time_us: 57.79
  fingerprint: 51c091028f0c
  trials: 8
  launches: 46daf78a074b
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 0e98e702299c
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b16ab4040a93
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 8, vector: 1, channel_block: 64, taps: 3, load_vector: 8}
  time_us: 64.52
  default_time_us: 73.9
  fingerprint: 51c091028f0c
  trials: 8
  launches: 51629aa38016
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 60e9d7799bea
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e46c3222fc2b
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 39.93
  default_time_us: 39.93
  fingerprint: 51c091028f0c
  trials: 8
  launches: 7d6a6ebffd4e
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 5a08d7e83b1e
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 000ee2fc1651
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 51.9
  default_time_us: 57.53
  fingerprint: 51c091028f0c
  trials: 8
  launches: fe4d4e0e8412
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 44709dd1b187
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d1969b43746b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float16, input: [128, 16, 16, 256], weight: [256, 4, 4, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, round_first: true}
  time_us: 55.78
  default_time_us: 57.28
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 97f035c44d59
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e22a6c60ad4e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float16, input: [16, 1024, 256], weight: [256, 16, 128], stride: 8, padding: 4}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, round_first: true}
  time_us: 30.19
  default_time_us: 30.78
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 43414169d788
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 69bad6677de3
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 100.84
  default_time_us: 106.31
  fingerprint: 51c091028f0c
  trials: 8
  launches: 19f964b288e6
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 858faf54c30a
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dc1ac9a2bf79
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 178.92
  default_time_us: 178.92
  fingerprint: 51c091028f0c
  trials: 8
  launches: c255aedae638
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 0979ff54824c
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 653a141307ab
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: unit, warps: 8, rows: 2, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 75.16
  default_time_us: 84.04
  fingerprint: 51c091028f0c
  trials: 8
  launches: 00bd4c44c6dd
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: c37a434ba0da
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 50f1b3be6f3b
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 153.27
  default_time_us: 153.27
  fingerprint: 51c091028f0c
  trials: 8
  launches: cb5f5fb3f0ad
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 151f4abeeff0
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e114796aa6f1
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: unit, warps: 2, rows: 4, columns: 2, vector: 8, channel_block: 1024, taps: 1}
  time_us: 63.17
  default_time_us: 66.62
  fingerprint: 51c091028f0c
  trials: 8
  launches: 957cb4a69307
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 595cfa30fa52
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6cc62b2cbf89
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 4, load_vector: 8}
  time_us: 72.89
  default_time_us: 90.22
  fingerprint: 51c091028f0c
  trials: 8
  launches: ad855f69043c
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 84f96829b632
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0b230c8b5bee
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 1, columns: 2, vector: 8, channel_block: 1024, taps: 1}
  time_us: 59.25
  default_time_us: 60.12
  fingerprint: 51c091028f0c
  trials: 8
  launches: a25dadda4b36
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 85ceebed90b8
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 33fea86d1d6e
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: unit, warps: 2, rows: 2, columns: 1, vector: 8, channel_block: 1024, taps: 2}
  time_us: 57.35
  default_time_us: 58.57
  fingerprint: 51c091028f0c
  trials: 8
  launches: 1ec5c5f082e1
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: d41f5fd8fecd
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: aed913f60ac1
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: unit, warps: 8, rows: 1, columns: 1, vector: 8, channel_block: 1024, taps: 1}
  time_us: 64.96
  default_time_us: 65.88
  fingerprint: 51c091028f0c
  trials: 8
  launches: 636fff7ce784
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: d4e202918b5f
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b6258dcfee9f
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 90.14
  default_time_us: 118.82
  fingerprint: 51c091028f0c
  trials: 8
  launches: 657bdd157a43
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 49ad23e5afdc
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b137b5c39d49
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 8, rows: 2, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 42.6
  default_time_us: 43.66
  fingerprint: 51c091028f0c
  trials: 8
  launches: 52423be1f630
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 769948d974f8
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 80033e0285d9
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 4, columns: 2, vector: 8, channel_block: 1024, taps: 1}
  time_us: 69.76
  default_time_us: 71.85
  fingerprint: 51c091028f0c
  trials: 8
  launches: 55ed6d6765c1
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 81a3c498f290
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9a07028d5661
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 33.87
  default_time_us: 33.87
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 9a3b4d6e7155
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f19ee2fa27ca
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, round_first: true}
  time_us: 36.05
  default_time_us: 36.05
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 1517f3c60af9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f22c04f5cb3a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 35.7
  default_time_us: 35.7
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: e89f7a9544d6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4d9a840f3989
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 2, gather_rows: true}
  time_us: 20.66
  default_time_us: 21.39
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 33236245ced5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fc474d45bb3f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 40, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_rows: true}
  time_us: 26.42
  default_time_us: 34.32
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 24ef797c271e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1b84ee9af292
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 7, splits: 44, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, interleave: true}
  time_us: 31.09
  default_time_us: 32.15
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: da3629e189c6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 659986230c64
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 2, rows: 8, columns: 8, vector: 1, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 66.96
  default_time_us: 82.73
  fingerprint: 51c091028f0c
  trials: 8
  launches: 74fff7bf0b69
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 014d32bc7098
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6d47ac4eaca0
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 74.4
  default_time_us: 76.38
  fingerprint: 51c091028f0c
  trials: 8
  launches: 891c07b6ce7c
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 9628d25114d4
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0b65d940076c
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 2, rows: 8, columns: 8, vector: 1, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 59.76
  default_time_us: 60.78
  fingerprint: 51c091028f0c
  trials: 8
  launches: 0468181a6bfe
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 92573947ebd3
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bbc88d5d087c
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 2, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 60.01
  default_time_us: 62.69
  fingerprint: 51c091028f0c
  trials: 8
  launches: 7042d045e8e1
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: a790aee0beb2
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a3cd9f620807
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 256, 256], size: [171, 171], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 8, columns: 8, vector: 1, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 71.4
  default_time_us: 73.02
  fingerprint: 51c091028f0c
  trials: 8
  launches: 994e63c1b00e
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 0e98e702299c
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b16ab4040a93
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [16, 64, 256, 256], size: [171, 171], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 8, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 54.01
  default_time_us: 62.86
  fingerprint: 51c091028f0c
  trials: 8
  launches: 653d3c168601
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 4d1548ebba10
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 570ec1d72993
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float16, input: [16, 64, 64, 256], weight: [256, 2, 2, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 46.42
  default_time_us: 46.97
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: ed14a3481670
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 82628029cd72
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 2, round_first: true, tma_store: true}
  time_us: 92.37
  default_time_us: 108.66
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: d9463141779b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ea9ba55a7d04
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 128.66
  default_time_us: 128.66
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 42ed57d61e63
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fc0ef464128a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 288, tile_k: 128, stages: 4, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, share_x: true, interleave: true}
  time_us: 80.71
  default_time_us: 80.71
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 3c2b956b254d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 070490c481fa
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 8, columns: 8, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 112.89
  default_time_us: 136.82
  fingerprint: 51c091028f0c
  trials: 8
  launches: 4529d1dbe5ba
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: a6a9297876ae
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8efaf25d21bc
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 133.68
  default_time_us: 142.07
  fingerprint: 51c091028f0c
  trials: 8
  launches: 5126ad558332
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: baa632cb1711
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 194961f9d967
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 87.89
  default_time_us: 89.02
  fingerprint: 51c091028f0c
  trials: 8
  launches: 3771c5db1295
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: f31183b1aa2e
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5c8d17272166
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 4, columns: 4, vector: 2, channel_block: 64, taps: 2, load_vector: 8}
  time_us: 99.94
  default_time_us: 114.18
  fingerprint: 51c091028f0c
  trials: 8
  launches: 05030a84bf86
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 8cceb4c0fbb6
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2e2aa4ddb241
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, stream_k: true, cluster_m: 2, round_first: true}
  time_us: 380.7
  default_time_us: 387.61
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 6176c701eea2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d874d1fee820
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, stream_k: true, cluster_m: 2, round_first: true}
  time_us: 382.47
  default_time_us: 388.26
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: b553ffd9da9a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 117551ccc3d3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 128, stages: 4, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 2, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 396.23
  default_time_us: 400.99
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 0296684371d3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a3b785f76c29
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [4, 512, 128, 128], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, store_planes: true, vector: 4}
  time_us: 438.01
  default_time_us: 455.46
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 37e4b5bb8a71
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a92d7b10aa57
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 14.9
  default_time_us: 14.9
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: b130f33f9529
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f61bccad74dd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.31
  default_time_us: 16.31
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: be9abc4ad6d7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6b4b9324e3ca
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 128, stages: 4, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.95
  default_time_us: 18.75
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 49e0ddfd10c3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 65ff9cb1657f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 22.43
  default_time_us: 22.43
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: e1c6e1794cc8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f61bccad74dd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 22.6
  default_time_us: 22.6
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 745d258aef8d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 388343e1c5ea
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 5, splits: 3, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 26.01
  default_time_us: 26.66
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 79336f3e8dea
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 271531c7044e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, round_first: true, tma_store: true, gather_rows: true}
  time_us: 80.17
  default_time_us: 84.67
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: b6da556427e6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 18a10afaa3ad
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 24, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 169.47
  default_time_us: 169.47
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 98e800cd964f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3ab0aa36fb22
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 128, stages: 3, splits: 132, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_rows: true, interleave: true}
  time_us: 78.77
  default_time_us: 88.59
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 3131d7618c12
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 90230e9f7c65
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 256, 14, 14], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, store_planes: true, vector: 8, round_first: true}
  time_us: 30.37
  default_time_us: 30.37
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 639fd74bce32
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 91bbb05b4223
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 25.23
  default_time_us: 25.82
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: fba87710b7a1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f61bccad74dd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 26.16
  default_time_us: 27.01
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 001d996bd3f4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 388343e1c5ea
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 14, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 25.0
  default_time_us: 25.0
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 43fbf90c0ee2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 08cb8c82f243
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 23.31
  default_time_us: 23.31
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: cca677107ccb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f61bccad74dd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, round_first: true}
  time_us: 26.41
  default_time_us: 26.41
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 37389a3aa89a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 541630762f43
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 3, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.05
  default_time_us: 27.57
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 0b5be82fbefd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 846cc573e7b0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, round_first: true}
  time_us: 27.75
  default_time_us: 28.08
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: f3f2c81c8cdb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: debd194ce6ab
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 46.78
  default_time_us: 48.65
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 95d4f2461947
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 637e84cc12c1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, round_first: true}
  time_us: 29.17
  default_time_us: 29.75
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: b620018698e0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53be609aecf2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 45.82
  default_time_us: 47.36
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: e5cabb70d9a3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7804146bce21
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, share_x: true, interleave: true}
  time_us: 25.95
  default_time_us: 27.02
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: e3cdf5736e1a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f8c51ed1ffb0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, interleave: true}
  time_us: 45.91
  default_time_us: 47.24
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: 12fbf70dcad0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8c3a90834bd3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 64, 56, 56], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: true, store_planes: true, vector: 8, keep_weight: true, round_first: true}
  time_us: 48.01
  default_time_us: 49.49
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: c5a289886aad
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4a1fc8799ede
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 64, 56, 56], weight: [256, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, store_planes: true, vector: 8}
  time_us: 50.88
  default_time_us: 54.42
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 38af902e6ddd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ac87d39cda04
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 22.8
  default_time_us: 22.8
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: b8425f14c2a4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 04d54270b0ad
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, round_first: true}
  time_us: 25.38
  default_time_us: 25.38
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: c117535d740e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 784f687e704e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.33
  default_time_us: 25.33
  fingerprint: 6d5adb13b6fe
  trials: 36
  launches: c1038394c62a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0bc8b5494631
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 8, columns: 8, vector: 2, channel_block: 1024, taps: 1, load_vector: 4}
  time_us: 61.56
  default_time_us: 91.45
  fingerprint: 51c091028f0c
  trials: 8
  launches: d66879efe550
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: c26fb5e35504
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6f9686e23dd8
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 2, columns: 2, vector: 2, channel_block: 64, taps: 8, load_vector: 8}
  time_us: 87.19
  default_time_us: 98.95
  fingerprint: 51c091028f0c
  trials: 8
  launches: 506672b439d6
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: f6d0f4a956db
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5f285ebeef6b
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 4, columns: 1, vector: 8, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 56.67
  default_time_us: 58.31
  fingerprint: 51c091028f0c
  trials: 8
  launches: b988567e975c
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 56bae58d897a
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 79f350537ff6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float16, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 1, columns: 1, vector: 2, channel_block: 64, taps: 8, load_vector: 8}
  time_us: 63.96
  default_time_us: 72.93
  fingerprint: 51c091028f0c
  trials: 8
  launches: 33b6f129e14b
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: f676e2ec7e26
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9f09a354c6ec
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 82.01
  default_time_us: 82.01
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: b461004e374a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c0f677ce8a89
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 81.56
  default_time_us: 81.56
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 626bfd1f1148
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 450faf22fb38
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 29}
  time_us: 86.97
  default_time_us: 88.44
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: d56350aae169
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b1b90d2c319
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: toeplitz, rows: 7, channels: 2, down: 1, across: 2, resident: 2, swapped: false}
  time_us: 195.71
  default_time_us: 195.71
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 44db49e6363a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5dee018c7773
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: toeplitz, rows: 7, channels: 2, down: 1, across: 2, resident: 2, swapped: false}
  time_us: 196.18
  default_time_us: 196.18
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 574bb770068d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5dee018c7773
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: toeplitz, rows: 4, channels: 2, down: 1, across: 2, resident: 3, swapped: false, sharers: 1, splits: 9}
  time_us: 256.68
  default_time_us: 341.47
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 47e4589052b7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53cbdfe31e7d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [8, 1080, 1920, 3], weight: [3, 5, 5, 1], padding: 2, groups: 3}
  config: {strategy: stencil, rows: 1, columns: 4, lanes: 8, depth: 1, warps: 2}
  time_us: 147.77
  default_time_us: 245.69
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 745302b7c8d1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 025d303db214
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 141.85
  default_time_us: 141.85
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 06164ca4e580
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 51e09e0b02de
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 146.23
  default_time_us: 150.36
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 441b980c58b3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9fa1dd05ed9b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: unit, filters: 4, channels: 4, pixels: 8, pixel_lanes: 1, splits: 469}
  time_us: 151.0
  default_time_us: 178.15
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: aaa35c810c5f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b6aaf8d40a7d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 16, vector: 2, lanes: 32, warps: 4, resident: 2}
  time_us: 52.95
  default_time_us: 52.95
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: f990eb1335e6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b56534c7f24f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 32, warps: 4, resident: 2}
  time_us: 53.48
  default_time_us: 57.16
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: fbc98dff4904
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 28f6c94f0d44
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 16, vector: 2, lanes: 16, warps: 8, resident: 1, splits: 8}
  time_us: 56.64
  default_time_us: 56.64
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 0965418ab5ad
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a7abf4e45449
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 4}
  time_us: 85.38
  default_time_us: 87.23
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 124cb6d83d2b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e1f073e62f79
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 4}
  time_us: 89.1
  default_time_us: 92.32
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: a70b0ffb8574
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b2300bd569f9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 8, columns: 4, vector: 4, lanes: 16, warps: 4, resident: 1, splits: 66}
  time_us: 118.21
  default_time_us: 125.88
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: b54b18f578d7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6c4b6c76d594
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 384, tile_n: 24, tile_k: 8, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 71.39
  default_time_us: 84.78
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 6a1e4550ca95
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7823b85fb531
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 384, tile_n: 24, tile_k: 8, stages: 7, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 71.29
  default_time_us: 78.81
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 038f7fad72a4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 36f89c4b7bb2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 48, tile_n: 64, tile_k: 32, stages: 5, splits: 9, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 128.94
  default_time_us: 186.62
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: ebcf5409860c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 177eb07717db
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 127.8
  default_time_us: 135.66
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 517550f9d8f2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 54d19036f5e4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 32, warps: 8, resident: 3}
  time_us: 135.06
  default_time_us: 138.86
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 74999cb82f57
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 47ca1385b171
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 2, lanes: 16, warps: 8, resident: 1, splits: 44}
  time_us: 137.01
  default_time_us: 137.01
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 82e4269887fb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5ad59ee89ec0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 8, warps: 4, resident: 3}
  time_us: 83.42
  default_time_us: 93.27
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 1c2cfa05998c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6261357ac9ca
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 16, warps: 4, resident: 3}
  time_us: 86.84
  default_time_us: 92.78
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: eadc24ceafe4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ff5dd1f35d17
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 18}
  time_us: 132.17
  default_time_us: 169.08
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: abee946911cb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 026777d61e79
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 6, splits: 12, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.69
  default_time_us: 10.69
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 6c59938613d7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 51fd5f9a2c09
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 16, stages: 6, splits: 9, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.83
  default_time_us: 12.39
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 3449cbf2f3b0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1075ef002656
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 88, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 8.35
  default_time_us: 8.35
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 3f4a80e654d4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8a3e9f05973f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 256, 256, 256, 1], weight: [1, 5, 5, 5, 1], padding: 2}
  config: {strategy: stencil, rows: 2, columns: 12, lanes: 4, depth: 4, warps: 4}
  time_us: 146.75
  default_time_us: 155.9
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: fd8452e4dd08
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bfa4d1566373
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 1, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 77.01
  default_time_us: 83.25
  fingerprint: 51c091028f0c
  trials: 8
  launches: a70dfe0635a6
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: dccfae43c32a
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2b53fe1830a5
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 2, vector: 2, channel_block: 64, taps: 3, load_vector: 4}
  time_us: 90.97
  default_time_us: 104.91
  fingerprint: 51c091028f0c
  trials: 8
  launches: b670478d0110
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8eb9009a9230
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 8cd8d3d9de6f
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 8, rows: 4, columns: 1, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 76.04
  default_time_us: 78.05
  fingerprint: 51c091028f0c
  trials: 8
  launches: e6b9955d9c82
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 75d2c5f84b08
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8c4203600e8e
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [1, 4096, 4096, 1], size: [6144, 6144], mode: nearest}
  config: {strategy: staged, warps: 2, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 2, load_vector: 4}
  time_us: 80.36
  default_time_us: 87.47
  fingerprint: 51c091028f0c
  trials: 8
  launches: 37be17946dfb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2e3358711fbc
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: ab77bc067429
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 4096, 4096, 1], weight: [1, 15, 15, 1], padding: 7}
  config: {strategy: stencil, rows: 2, columns: 12, lanes: 8, depth: 1, warps: 4}
  time_us: 163.89
  default_time_us: 163.89
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: d766f62f2921
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 648779539b18
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 8192, 8192, 1], weight: [1, 3, 3, 1], padding: 1}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 32, warps: 8, resident: 3}
  time_us: 183.97
  default_time_us: 222.79
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 66a4007fb20e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7871cb1cbcfc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float32, input: [128, 16, 16, 256], weight: [256, 4, 4, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 240.9
  default_time_us: 249.56
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 132804c061c2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f40837544c54
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float32, input: [16, 1024, 256], weight: [256, 16, 128], stride: 8, padding: 4}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 127.05
  default_time_us: 131.6
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: bd9c7b53c2c3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4c24a8791eac
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 8, rows: 4, columns: 1, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 187.34
  default_time_us: 192.16
  fingerprint: 51c091028f0c
  trials: 8
  launches: 0590f0b9c03f
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 7feb46571a3b
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0b7e46847fcb
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 1, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 246.87
  default_time_us: 274.0
  fingerprint: 51c091028f0c
  trials: 8
  launches: d8450b7233b0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4abd91ab1f33
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 2bbcf1e9d414
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 1, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 147.66
  default_time_us: 159.36
  fingerprint: 51c091028f0c
  trials: 8
  launches: 760d8fc8acd2
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: f8b905c18008
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c9ef800cf139
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 8, columns: 2, vector: 4, channel_block: 1024, taps: 1}
  time_us: 212.5
  default_time_us: 249.43
  fingerprint: 51c091028f0c
  trials: 8
  launches: 09317eeeebec
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d058ce8222d3
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 40446e974507
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 116.18
  default_time_us: 120.94
  fingerprint: 51c091028f0c
  trials: 8
  launches: 0c3111038489
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: acc9d397aa5f
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b230bf6ffe8c
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 122.52
  default_time_us: 152.68
  fingerprint: 51c091028f0c
  trials: 8
  launches: afaebecde8ce
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9592d27356d0
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 6ef115402df4
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 1, columns: 4, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 116.42
  default_time_us: 117.75
  fingerprint: 51c091028f0c
  trials: 8
  launches: 4850bf81c341
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: a53dda391778
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6863c9877d15
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 128, 128, 64], size: [256, 256], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 4, columns: 1, vector: 4, channel_block: 1024, taps: 2}
  time_us: 111.22
  default_time_us: 111.22
  fingerprint: 51c091028f0c
  trials: 8
  launches: a90351cf27d6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b2d56f1a64f0
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e05d8cb0090d
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: unit, warps: 4, rows: 4, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 128.5
  default_time_us: 128.5
  fingerprint: 51c091028f0c
  trials: 8
  launches: f1b586cc9146
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 5b3f6cd6e852
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 810bbb42f9b5
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: bilinear}
  config: {strategy: unit, warps: 2, rows: 2, columns: 2, vector: 4, channel_block: 1024, taps: 1}
  time_us: 145.39
  default_time_us: 213.68
  fingerprint: 51c091028f0c
  trials: 8
  launches: 166e0768eeb7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0458d0c2a5ce
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 7c7edf1eedc6
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 1, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 82.45
  default_time_us: 83.29
  fingerprint: 51c091028f0c
  trials: 8
  launches: 482f60ae9f92
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: db53d66ae0a5
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 982e5a0f1fe4
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 256, 256, 64], size: [171, 171], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 4, columns: 1, vector: 4, channel_block: 1024, taps: 1}
  time_us: 134.25
  default_time_us: 134.25
  fingerprint: 51c091028f0c
  trials: 8
  launches: 852c4999b615
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4f719d764e4f
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 537450483e9a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 1, cluster_n: 2, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 165.19
  default_time_us: 168.64
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 89ebc54d6b5b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c959455804bb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 170.67
  default_time_us: 170.67
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: fdf03cdd3581
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 01ecb8a1017a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 32, stages: 5, splits: 11, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, cluster_m: 2, interleave: true}
  time_us: 197.17
  default_time_us: 199.45
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 82bc1664366b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7f4a6366bf02
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 32, stages: 3, splits: 1, resident: 2, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 45.29
  default_time_us: 46.8
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 18ccfcfa1cc5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6d68de11fea5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 40, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 60.16
  default_time_us: 75.11
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: ed07003be358
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 99c4f987260f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 80, tile_n: 192, tile_k: 32, stages: 4, splits: 66, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1}
  time_us: 60.69
  default_time_us: 60.69
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: b6e439d401e7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 65e641baf57a
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 117.36
  default_time_us: 117.36
  fingerprint: 51c091028f0c
  trials: 8
  launches: b86a71918271
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 2ab522eb2b56
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e753ef45e522
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 117.96
  default_time_us: 117.96
  fingerprint: 51c091028f0c
  trials: 8
  launches: 7ae53145132d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0c1032773970
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 174bb515248e
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 117.28
  default_time_us: 117.28
  fingerprint: 51c091028f0c
  trials: 8
  launches: 253284e2fbf1
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 013970982989
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 975e735f243e
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [16, 64, 128, 128], size: [256, 256], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 1, channel_block: 64, taps: 2, load_vector: 4}
  time_us: 112.02
  default_time_us: 112.02
  fingerprint: 51c091028f0c
  trials: 8
  launches: c4eb2ba14066
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0562ac5f2e67
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: b0d07a8e1f25
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 256, 256], size: [171, 171], mode: bilinear, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 8, columns: 2, vector: 1, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 127.98
  default_time_us: 127.98
  fingerprint: 51c091028f0c
  trials: 8
  launches: d880c09e81a9
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 3beb4094e5b8
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 98feada5fae5
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [16, 64, 256, 256], size: [171, 171], mode: nearest, layout: channels_first}
  config: {strategy: staged, warps: 4, rows: 2, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 101.22
  default_time_us: 133.39
  fingerprint: 51c091028f0c
  trials: 8
  launches: 34a094732936
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: a354c38f0918
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5455de0fa5d2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float32, input: [16, 64, 64, 256], weight: [256, 2, 2, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 146.18
  default_time_us: 150.26
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 3cc6c1c4f239
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 828da4596533
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 397.93
  default_time_us: 432.53
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: ce926e140269
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e49b0097782b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 505.13
  default_time_us: 515.94
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: c868f09e6f2c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9de841ccd20b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 32, stages: 5, splits: 26, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, interleave: true}
  time_us: 617.03
  default_time_us: 617.03
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 78168d0c7674
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 839f4f6e1f79
- device: NVIDIA H100 80GB HBM3
  problem: {op: gaussian_filter, dtype: float32, input: [256, 256, 256], sigma: 1.5}
  config: {strategy: staged, warps: 4, run: 8, kib: 36, fused: 2, fixed: true}
  time_us: 136.52
  default_time_us: 142.74
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 96a0d9bc6d74
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ce3982628d8d
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: eabcb18fdff9
- device: NVIDIA H100 80GB HBM3
  problem: {op: gaussian_laplace, dtype: float32, input: [256, 256, 256], sigma: 1}
  config: {strategy: staged, warps: 16, run: 8, kib: 110, fused: 3, fixed: true}
  time_us: 370.58
  default_time_us: 408.61
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 4392c7a3dbf1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 383b1b02dc4f
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 8f172e5cd413
- device: NVIDIA H100 80GB HBM3
  problem: {op: median_filter, dtype: float32, input: [256, 256, 256], size: 3}
  config: {strategy: staged, warps: 4, run: 8, kib: 36, fused: 1, fixed: true}
  time_us: 285.82
  default_time_us: 291.41
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 1580100415a1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1ce1b5e4b863
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 15683c5ff81a
- device: NVIDIA H100 80GB HBM3
  problem: {op: morphological_gradient, dtype: float32, input: [256, 256, 256], size: 3}
  config: {strategy: staged, warps: 8, run: 8, kib: 36, fused: 3, fixed: true}
  time_us: 184.37
  default_time_us: 216.88
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 20a5551e8f93
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 577c8ed30bc9
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 7dfe0ee82e9e
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 173.48
  default_time_us: 173.48
  fingerprint: 51c091028f0c
  trials: 8
  launches: 75f59fe1175f
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 2ab522eb2b56
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e753ef45e522
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 4, columns: 4, vector: 1, channel_block: 64, taps: 4, load_vector: 4}
  time_us: 192.88
  default_time_us: 192.88
  fingerprint: 51c091028f0c
  trials: 8
  launches: f9cd02402671
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0c1032773970
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 174bb515248e
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 173.87
  default_time_us: 173.87
  fingerprint: 51c091028f0c
  trials: 8
  launches: 772c2b93efe7
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 013970982989
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 975e735f243e
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 4, columns: 1, vector: 4, channel_block: 64, taps: 2, load_vector: 4}
  time_us: 178.39
  default_time_us: 185.12
  fingerprint: 51c091028f0c
  trials: 8
  launches: 9be13666a8cc
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c8e229e0c072
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 477855c75659
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 16, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2097.06
  default_time_us: 2216.5
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: c17dc4fb21ef
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 89f7b8dd1a07
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 1957.74
  default_time_us: 2157.62
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: e44edb96f412
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e9fdaf2e8972
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 4, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 2293.36
  default_time_us: 2510.22
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 58b9a3070546
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cc1a74f0b64c
- device: NVIDIA H100 80GB HBM3
  problem: {op: correlate, dtype: float32, input: [4096, 4096], weights: [5, 5]}
  config: {strategy: stencil, rows: 2, columns: 12, lanes: 8, depth: 1, warps: 4}
  time_us: 60.18
  default_time_us: 60.18
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 30431413262a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 97324f682603
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 12d40b1a8d62
- device: NVIDIA H100 80GB HBM3
  problem: {op: gaussian_filter, dtype: float32, input: [4096, 4096], sigma: 12}
  config: {strategy: staged, warps: 8, run: 8, kib: 54, fused: 1, fixed: true}
  time_us: 270.99
  default_time_us: 270.99
  fingerprint: 780dea92d2ca
  trials: 12
  launches: df15d87d7f02
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 67de017c8cdf
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 250b05bc4ec6
- device: NVIDIA H100 80GB HBM3
  problem: {op: gaussian_filter, dtype: float32, input: [4096, 4096], sigma: 2}
  config: {strategy: staged, warps: 8, run: 4, kib: 54, fused: 2, fixed: true}
  time_us: 87.2
  default_time_us: 95.55
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 0ff236dd9787
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5ec3870532cd
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: d903ce648333
- device: NVIDIA H100 80GB HBM3
  problem: {op: gaussian_gradient_magnitude, dtype: float32, input: [4096, 4096], sigma: 1.5}
  config: {strategy: staged, warps: 8, run: 8, kib: 54, fused: 2, fixed: true}
  time_us: 128.54
  default_time_us: 128.54
  fingerprint: 780dea92d2ca
  trials: 12
  launches: f8d6adb0373a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 02796d8a64bd
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 661c7ccfb540
- device: NVIDIA H100 80GB HBM3
  problem: {op: laplace, dtype: float32, input: [4096, 4096]}
  config: {strategy: staged, warps: 8, run: 16, kib: 24, fused: 2, fixed: true}
  time_us: 60.07
  default_time_us: 64.45
  fingerprint: 780dea92d2ca
  trials: 12
  launches: cd930c3eaf16
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: af9f8ff5ebd2
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 2e3f14e9774d
- device: NVIDIA H100 80GB HBM3
  problem: {op: median_filter, dtype: float32, input: [4096, 4096], size: 3}
  config: {strategy: staged, warps: 8, run: 8, kib: 110, fused: 1, fixed: true}
  time_us: 75.44
  default_time_us: 79.8
  fingerprint: 780dea92d2ca
  trials: 12
  launches: bc762331cb1b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ac0c76f3b1b0
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 254518e343a2
- device: NVIDIA H100 80GB HBM3
  problem: {op: minimum_filter, dtype: float32, input: [4096, 4096], size: 51}
  config: {strategy: staged, warps: 16, run: 16, kib: 220, fused: 2, fixed: true}
  time_us: 88.19
  default_time_us: 100.98
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 0325ee64e231
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3e491960c340
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 4c2689a9eca7
- device: NVIDIA H100 80GB HBM3
  problem: {op: sobel, dtype: float32, input: [4096, 4096]}
  config: {strategy: staged, warps: 8, run: 16, kib: 24, fused: 2, fixed: true}
  time_us: 59.8
  default_time_us: 62.61
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 6a0b2ed77efe
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b4e8f1752691
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: b3f2c0938fb2
- device: NVIDIA H100 80GB HBM3
  problem: {op: uniform_filter, dtype: float32, input: [4096, 4096], size: 51}
  config: {strategy: staged, warps: 16, run: 16, kib: 110, fused: 2, fixed: true}
  time_us: 94.76
  default_time_us: 107.89
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 3416a951d747
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 72e2180c033d
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: fcadb61e19e1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 1048576, 1], weight: [1, 127, 1], padding: 63}
  config: {strategy: stencil, rows: 2, columns: 20, lanes: 128, depth: 1, warps: 4}
  time_us: 366.58
  default_time_us: 371.11
  fingerprint: 6d5adb13b6fe
  trials: 12
  launches: 0ebafc9f8f9d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 26e5bf4fb712
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 49.21
  default_time_us: 49.21
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 361b96e75330
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cd969df8a7b1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 53.16
  default_time_us: 53.16
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: beac504638e9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 089a57064acb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 8, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 57.58
  default_time_us: 57.58
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 192fa72a55a7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 69f74de6f6d8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 97.74
  default_time_us: 100.28
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: e806adef64af
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2b6a5db2f567
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 106.72
  default_time_us: 106.72
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: becb6f7936bc
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 497c7f8108ec
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 113.67
  default_time_us: 129.09
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 93e3c5cebaad
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 831222ce3211
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 221.14
  default_time_us: 221.14
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: a4c5d2c18885
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d461d275ee08
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 384, tile_n: 24, tile_k: 32, stages: 3, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 310.61
  default_time_us: 310.61
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 274a65ba862c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b69cb80dd2fc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 32, stages: 6, splits: 66, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, cluster_n: 2}
  time_us: 476.69
  default_time_us: 482.81
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: fb77018cfa03
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5af3c861b003
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 94.09
  default_time_us: 102.26
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: b5c50cd16585
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 80e55c8d037a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 94.99
  default_time_us: 103.49
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: ba5645654588
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9b824688d1c3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 14, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 118.5
  default_time_us: 135.72
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 16e18d51e181
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 69f74de6f6d8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 102.55
  default_time_us: 102.55
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 93f29b751b2e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cd969df8a7b1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 112.32
  default_time_us: 112.32
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 00b691cbc9c4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e0a88e110feb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 115.9
  default_time_us: 139.95
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: fa2a066cdba5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 831222ce3211
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 102.94
  default_time_us: 108.15
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: cf5f196e1173
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 058e185d2097
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 99.82
  default_time_us: 103.97
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: c2d93f5c5909
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1e9a9146acef
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 106.28
  default_time_us: 111.29
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 4985aa0d6512
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e9fdaf2e8972
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 32, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 93.47
  default_time_us: 94.5
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: dfd13adf0cb7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 96ada89eec82
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 32, stages: 5, splits: 44, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 166.51
  default_time_us: 166.51
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: 58eea6d10994
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 16262c15d745
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: staged, tile_m: 128, tile_n: 64, tile_k: 16, stages: 3, splits: 198, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 147.44
  default_time_us: 147.44
  fingerprint: 6d5adb13b6fe
  trials: 16
  launches: ae09cac5a495
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9bc3cbd3433a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 1, cluster_n: 2, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 110.12
  default_time_us: 115.9
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 0d555642cebf
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c882f09dc963
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 1, cluster_n: 2, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 111.72
  default_time_us: 129.24
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 4648d27f6c52
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5200010ab2eb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 116.98
  default_time_us: 122.68
  fingerprint: 6d5adb13b6fe
  trials: 24
  launches: 112561671be3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a415ab5749f7
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 4, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 111.0
  default_time_us: 112.39
  fingerprint: 51c091028f0c
  trials: 8
  launches: 77eb2e4b9ceb
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: f25cb23393a0
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9f7223bf9e61
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: bilinear}
  config: {strategy: staged, warps: 2, rows: 2, columns: 2, vector: 2, channel_block: 64, taps: 8, load_vector: 4}
  time_us: 155.85
  default_time_us: 170.65
  fingerprint: 51c091028f0c
  trials: 8
  launches: f7fe1ddb8960
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6a60a575d4ed
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 49da2a4f790d
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: staged, warps: 4, rows: 2, columns: 2, vector: 4, channel_block: 64, taps: 1, load_vector: 4}
  time_us: 110.65
  default_time_us: 112.58
  fingerprint: 51c091028f0c
  trials: 8
  launches: 2921b601096c
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: d40f79e12dbe
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7c3e1aa9590c
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate_backward, dtype: float32, input: [8, 64, 128, 19], size: [512, 1024], mode: nearest}
  config: {strategy: unit, warps: 2, rows: 1, columns: 1, vector: 1, channel_block: 1024, taps: 8}
  time_us: 112.13
  default_time_us: 129.76
  fingerprint: 51c091028f0c
  trials: 8
  launches: 1fa05a71b813
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c1f63f92a40f
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: bb04d302c560
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 6, splits: 6, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 5.63
  default_time_us: 5.63
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 6eb3ab2e9336
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 7de9d2c4c880
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5d299012d43a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 5, splits: 6, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1}
  time_us: 8.8
  default_time_us: 8.97
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: e380d5a5c582
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 82c07feaec43
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 24f3980b1d0c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 88, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 7.23
  default_time_us: 7.23
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 1dc9f1a9fb94
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 08b3ccac7fa1
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9ffeb60b9512
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: tf32, input: [128, 16, 16, 256], weight: [256, 4, 4, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 123.12
  default_time_us: 125.95
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 4480789f2310
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: d3da9a8f0a40
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 99b3333bdf9f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: tf32, input: [16, 1024, 256], weight: [256, 16, 128], stride: 8, padding: 4}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 2}
  time_us: 65.44
  default_time_us: 70.5
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 24c1d0a53961
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: ce78c9b8f9be
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 63849de1f5aa
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 62.66
  default_time_us: 62.66
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 4ebc9798def7
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e97b6f3362d7
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 184b1250e467
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 2}
  time_us: 74.84
  default_time_us: 77.6
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: b1b7031fd30b
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 21294103e1a9
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 0db06e3df665
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 86.4
  default_time_us: 86.4
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: f5fcee29d28f
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: db3fcdfa5bd9
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b402dfdad9b8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2}
  time_us: 32.82
  default_time_us: 32.82
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 8efcd283892c
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 3039d6768529
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ea36fcb3cd8b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 48, tile_k: 32, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 56.13
  default_time_us: 56.13
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: f531deb3d4f2
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: dc7a769b3da2
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5316af43445c
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 80, tile_n: 64, tile_k: 32, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2}
  time_us: 48.45
  default_time_us: 49.59
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: bdb26a99b358
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 15b5a31386fc
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 23c2c27adf65
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: tf32, input: [16, 64, 64, 256], weight: [256, 2, 2, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 96.58
  default_time_us: 97.83
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 32d6ac4e2a59
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 5a6dcc9504a4
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 987d90e7cd79
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 159.22
  default_time_us: 159.22
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: eedd340bdb95
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: c565e8883040
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2dc6dc7407d9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 225.86
  default_time_us: 225.86
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: f82001e4c62b
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: ad50840dfbf4
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fe59b3469728
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 32, stages: 8, splits: 37, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 403.11
  default_time_us: 466.18
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 6dbd5ed22047
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 54083d2ee73b
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7b532be6b6eb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 720.83
  default_time_us: 720.83
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 22a6590ef361
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 614c72c34f98
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f4fda05a50e0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 797.84
  default_time_us: 797.84
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 56bb51fe066e
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 7a44227e00e7
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6790afdc41a2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 4, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 949.8
  default_time_us: 949.8
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 662c62c8aa61
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e845f3ce049c
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7514554b82c1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 27.48
  default_time_us: 28.09
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 178d410ea988
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: ee83cb6ba5a8
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b4a9f38aa3b7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 32.05
  default_time_us: 32.05
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 00920baaa0c8
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 041ff07d063d
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53f38a986eb2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 5, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 40.42
  default_time_us: 42.0
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 807870aa7944
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 4312f519cf2f
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 196e0bcc4f85
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 40.45
  default_time_us: 40.45
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 2b13b70ca9a7
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: dcdf37358554
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c890eda1d88d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 43.75
  default_time_us: 43.75
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: ba7d0dfcc4b3
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 63636ca127e1
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 31be12a86632
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 5, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 59.15
  default_time_us: 59.15
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: a6679ac16736
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e845f3ce049c
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7514554b82c1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2}
  time_us: 160.48
  default_time_us: 162.82
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 4f00e24f3857
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 60876da030d7
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 82e7bda0bdad
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 256.83
  default_time_us: 289.91
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 2e412d4069f6
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 3289eabef5e6
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a84e0dd055cc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 32, stages: 4, splits: 132, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1}
  time_us: 330.52
  default_time_us: 334.58
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 21c5acdf507d
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 1663c349a48c
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c0ab710ffe9e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 45.3
  default_time_us: 50.51
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 477ce414c11c
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: f932ca1bb6b3
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1a38d17700cc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 49.41
  default_time_us: 54.24
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 2a8529207abb
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e2d60786d8e5
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: eb6d6feaf816
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 22, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 65.13
  default_time_us: 65.13
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 5b31b571bbbf
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e845f3ce049c
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7514554b82c1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 45.79
  default_time_us: 45.79
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 3d8217101efb
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: dcdf37358554
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c890eda1d88d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 2}
  time_us: 53.51
  default_time_us: 56.1
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 496f8f575717
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 014ad2bcf269
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 48b9b0fa0941
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 5, splits: 5, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 60.62
  default_time_us: 60.62
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 744bc4dad369
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e845f3ce049c
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7514554b82c1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 50.08
  default_time_us: 51.6
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: f8399fb4a94d
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: f932ca1bb6b3
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1a38d17700cc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 98.93
  default_time_us: 101.56
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 9e06a629c19f
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: d8b3abc39972
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6e40b31e23e1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 52.48
  default_time_us: 53.52
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 2380415f1d5b
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e2d60786d8e5
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: eb6d6feaf816
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 89.88
  default_time_us: 94.01
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 4d97a6c41e39
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 5bd640635e8f
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 011220b7e8c5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 6, splits: 29, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 96.24
  default_time_us: 110.66
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: fcfbd88b99a6
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: fe3d75ba0970
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e16b09365471
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: mma, tile_m: 64, tile_n: 64, tile_k: 16, stages: 3, splits: 99, resident: 2, warp_m: 32, warp_n: 32}
  time_us: 96.07
  default_time_us: 98.51
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: 01f7afff2d8f
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 8556b424c9d0
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a94d6274b9e0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 45.1
  default_time_us: 45.1
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: c43190121b3e
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 83d111062250
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d1a0e264065f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: tf32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 54.71
  default_time_us: 54.71
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: b3a3cd3a8434
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: de40d3fb520e
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: edd13009dbb2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: tf32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 104, tile_n: 192, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 48.27
  default_time_us: 48.27
  fingerprint: 6d5adb13b6fe
  trials: 32
  launches: f1da13ebe665
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: ef3add426e90
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 934e4db187e8
- device: NVIDIA H100 80GB HBM3
  problem: {op: median_filter, dtype: uint16, input: [2048, 2048], size: 21}
  config: {strategy: sliding, warps: 4, run: 8, kib: 110, fused: 1, fixed: true}
  time_us: 1043.73
  default_time_us: 1043.73
  fingerprint: 780dea92d2ca
  trials: 12
  launches: c27c1f41d166
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 19531b808e4b
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: a2575ceee272
- device: NVIDIA H100 80GB HBM3
  problem: {op: gaussian_filter, dtype: uint16, input: [256, 256, 256], sigma: 1.5}
  config: {strategy: staged, warps: 8, run: 8, kib: 54, fused: 2, fixed: true}
  time_us: 168.81
  default_time_us: 168.81
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 47973e7c20f0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bdf3edb85ed4
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 5f7a6fd09652
- device: NVIDIA H100 80GB HBM3
  problem: {op: percentile_filter, dtype: uint16, input: [400, 256, 256], percentile: 20, size: [101, 1, 1]}
  config: {strategy: sliding, warps: 1, run: 8, kib: 12, fused: 1, fixed: true}
  time_us: 1678.53
  default_time_us: 1678.53
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 163f57099638
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5d7595bf523b
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: bb6f065ac60e
- device: NVIDIA H100 80GB HBM3
  problem: {op: median_filter, dtype: uint16, input: [4096, 4096], size: 3}
  config: {strategy: staged, warps: 8, run: 8, kib: 72, fused: 1, fixed: true}
  time_us: 64.05
  default_time_us: 66.18
  fingerprint: 780dea92d2ca
  trials: 12
  launches: c7347de63e0d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c49b5c7c4c39
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: f88c7d054fd4
- device: NVIDIA H100 80GB HBM3
  problem: {op: minimum_filter, dtype: uint16, input: [4096, 4096], size: 51}
  config: {strategy: staged, warps: 8, run: 4, kib: 54, fused: 1, fixed: true}
  time_us: 87.27
  default_time_us: 98.6
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 9705c27ccf42
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dc75093ac72e
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 25332bea0e8d
- device: NVIDIA H100 80GB HBM3
  problem: {op: uniform_filter, dtype: uint16, input: [4096, 4096], size: 51}
  config: {strategy: staged, warps: 8, run: 4, kib: 54, fused: 1, fixed: true}
  time_us: 124.86
  default_time_us: 141.52
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 9705c27ccf42
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: eea0359b5a72
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 10d009760c44
- device: NVIDIA H100 80GB HBM3
  problem: {op: white_tophat, dtype: uint16, input: [4096, 4096], size: 25}
  config: {strategy: staged, warps: 8, run: 16, kib: 72, fused: 2, fixed: true}
  time_us: 108.47
  default_time_us: 118.65
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 636a4778afbb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3da4142d2d8e
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e44da280edc6
- device: NVIDIA H100 80GB HBM3
  problem: {op: gaussian_filter, dtype: uint16, input: [8, 32, 512, 512], sigma: [0, 1, 2, 2]}
  config: {strategy: staged, warps: 4, run: 8, kib: 36, fused: 2, fixed: true}
  time_us: 610.81
  default_time_us: 622.09
  fingerprint: 780dea92d2ca
  trials: 12
  launches: e2c05d2bd0ea
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 25de250f559d
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: ef4d5f60b3a9
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: bilinear}
  config: {strategy: staged, warps: 4, rows: 8, columns: 4, vector: 2, channel_block: 64, taps: 1, load_vector: 8}
  time_us: 78.72
  default_time_us: 81.13
  fingerprint: 51c091028f0c
  trials: 8
  launches: 3d0bd928d178
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: a0a34699e264
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 539c7f7a367b
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 4, columns: 1, vector: 8, channel_block: 1024, taps: 1}
  time_us: 43.64
  default_time_us: 43.64
  fingerprint: 51c091028f0c
  trials: 8
  launches: e4dcf0f4d162
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: b5dcecc84ea7
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ddbf57a58834
- device: NVIDIA H100 80GB HBM3
  problem: {op: maximum_filter, dtype: uint8, input: [256, 256, 256], size: 5}
  config: {strategy: staged, warps: 8, run: 16, kib: 54, fused: 2, fixed: true}
  time_us: 63.06
  default_time_us: 64.34
  fingerprint: 780dea92d2ca
  trials: 12
  launches: b959ed2a32c5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c229a9328b07
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 671a4f54d7c9
- device: NVIDIA H100 80GB HBM3
  problem: {op: uniform_filter, dtype: uint8, input: [256, 256, 256], size: 5}
  config: {strategy: staged, warps: 8, run: 8, kib: 54, fused: 2, fixed: true}
  time_us: 129.3
  default_time_us: 129.3
  fingerprint: 780dea92d2ca
  trials: 12
  launches: b959ed2a32c5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d6f425e4bf95
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 2dd80bbab3a5
- device: NVIDIA H100 80GB HBM3
  problem: {op: gaussian_filter, dtype: uint8, input: [3000, 4000, 3], sigma: [1.5, 1.5, 0]}
  config: {strategy: staged, warps: 8, run: 8, kib: 110, fused: 2, fixed: true}
  time_us: 233.75
  default_time_us: 233.75
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 790bd802f70f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: db8beabc6b3d
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: c0be2c1b2f58
- device: NVIDIA H100 80GB HBM3
  problem: {op: median_filter, dtype: uint8, input: [3000, 4000, 3], size: [5, 5, 1]}
  config: {strategy: staged, warps: 8, run: 8, kib: 54, fused: 1, fixed: true}
  time_us: 483.29
  default_time_us: 483.29
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 0a283cecfb16
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 45740a3b24b0
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 59b5555e2630
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: bilinear}
  config: {strategy: mma, warps: 4, rows: 432, columns: 2, steps: 1, splits: 1, load_vector: 16, stages: 2, resident: 3}
  time_us: 88.8
  default_time_us: 88.8
  fingerprint: 51c091028f0c
  trials: 20
  launches: 240cbbd2fb2c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: bd85f65bc746
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 8dbc2ab3bbd5
- device: NVIDIA H100 80GB HBM3
  problem: {op: interpolate, dtype: uint8, input: [4, 1080, 1920, 3], size: [2160, 3840], mode: nearest}
  config: {strategy: unit, warps: 4, rows: 8, columns: 1, vector: 8, channel_block: 1024, taps: 1}
  time_us: 72.18
  default_time_us: 73.17
  fingerprint: 51c091028f0c
  trials: 8
  launches: a146202e4be2
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: a13f238abe53
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c6b90cfd0a48
- device: NVIDIA H100 80GB HBM3
  problem: {op: correlate, dtype: uint8, input: [4096, 4096], weights: [5, 5]}
  config: {strategy: stencil, rows: 1, columns: 20, lanes: 8, depth: 1, warps: 4}
  time_us: 88.27
  default_time_us: 88.27
  fingerprint: 780dea92d2ca
  trials: 12
  launches: ddb563b3ce40
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6be3f1017f30
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 4e05aa8fd9dd
- device: NVIDIA H100 80GB HBM3
  problem: {op: gaussian_filter, dtype: uint8, input: [4096, 4096], sigma: 2}
  config: {strategy: staged, warps: 4, run: 8, kib: 36, fused: 2, fixed: true}
  time_us: 109.48
  default_time_us: 113.15
  fingerprint: 780dea92d2ca
  trials: 12
  launches: 0037f2bdf098
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 62cc1c91c233
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: dcac9c0fb0b6
