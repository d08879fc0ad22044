version: 1
entries:
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1, bias: true, activation: relu, residual: true}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.01
  default_time_us: 29.81
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: e3361f1bea00
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b866757d2670
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1, bias: true, activation: relu, residual: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.94
  default_time_us: 37.3
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: a9e9243cf92e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fa6c093a2fb4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64], bias: true, activation: relu, residual: true}
  config: {strategy: wgmma, tile_m: 384, tile_n: 64, tile_k: 64, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 84.98
  default_time_us: 88.0
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 0c4a90769816
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 952d6dfd8425
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1, bias: true, activation: silu, residual: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 444.83
  default_time_us: 479.15
  fingerprint: 0fbd2af0d606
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
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 384], weight: [384, 7, 7, 1], padding: 3, groups: 384, bias: true}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 24.36
  default_time_us: 24.36
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 768], weight: [768, 7, 7, 1], padding: 3, groups: 768, bias: true}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 14.63
  default_time_us: 14.63
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96, bias: true}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 76.15
  default_time_us: 76.15
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 1, 24006], weight: [32, 1, 7], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 20.19
  default_time_us: 20.92
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 128, 3000], weight: [128, 128, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.04
  default_time_us: 12.41
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [16, 128, 3000], weight: [128, 64, 8], layout: channels_first, stride: 4, bias: true}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 66.0
  default_time_us: 67.41
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 128, 3002], weight: [64, 128, 3], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.88
  default_time_us: 15.88
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 128, 3005], weight: [256, 128, 10], layout: channels_first, stride: 5, bias: true}
  config: {strategy: wgmma, tile_m: 256, tile_n: 88, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.19
  default_time_us: 24.19
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 128, 600], weight: [256, 128, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.16
  default_time_us: 6.81
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 128, 81], weight: [512, 128, 7], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 88, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.82
  default_time_us: 8.82
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 16, 24000], weight: [32, 16, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.58
  default_time_us: 15.58
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 256, 600], weight: [256, 256, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.2
  default_time_us: 7.94
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [16, 256, 600], weight: [256, 128, 10], layout: channels_first, stride: 5, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 43.6
  default_time_us: 44.6
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 256, 602], weight: [128, 256, 3], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.6
  default_time_us: 13.91
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 256, 608], weight: [512, 256, 16], layout: channels_first, stride: 8, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 88, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.65
  default_time_us: 20.65
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 32, 12000], weight: [64, 32, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 384, tile_n: 64, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.91
  default_time_us: 13.91
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 32, 24000], weight: [32, 32, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 19.67
  default_time_us: 19.67
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 32, 24002], weight: [64, 32, 4], layout: channels_first, stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 36.5
  default_time_us: 39.19
  trials: 11
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 32, 24002], weight: [16, 32, 3], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 16, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 19.69
  default_time_us: 19.69
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 32, 24006], weight: [1, 32, 7], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 8, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.06
  default_time_us: 18.06
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 512, 81], weight: [128, 512, 7], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 3, splits: 3, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.54
  default_time_us: 10.54
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 64, 12000], weight: [64, 64, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.76
  default_time_us: 18.76
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [16, 64, 12000], weight: [64, 32, 4], layout: channels_first, stride: 2, bias: true}
  config: {strategy: mma, tile_m: 128, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 2, warp_m: 32, warp_n: 32, gather: false, store_planes: true}
  time_us: 73.52
  default_time_us: 93.44
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 64, 12002], weight: [32, 64, 3], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.76
  default_time_us: 21.02
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 64, 12004], weight: [128, 64, 8], layout: channels_first, stride: 4, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.98
  default_time_us: 37.98
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 64, 3000], weight: [128, 64, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.6
  default_time_us: 10.06
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [16, 75, 512], weight: [512, 16, 256], stride: 8, bias: true}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.82
  default_time_us: 11.82
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [3, 16, 1, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 384, tile_n: 8, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.12
  default_time_us: 32.12
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 128, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 78.39
  default_time_us: 78.39
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 128, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.97
  default_time_us: 20.97
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 433.52
  default_time_us: 433.52
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 128, 256, 256], weight: [128, 128, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 150.66
  default_time_us: 150.66
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 128, 256, 256], weight: [3, 128, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 8, tile_k: 64, stages: 5, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 68.55
  default_time_us: 68.55
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 128, 257, 257], weight: [128, 128, 3, 3], layout: channels_first, stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 98.38
  default_time_us: 98.38
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 129, 129, 256], weight: [256, 3, 3, 256], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 30.8
  default_time_us: 30.8
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 128, 128], weight: [256, 256, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 139.0
  default_time_us: 139.0
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 129, 129], weight: [256, 256, 3, 3], layout: channels_first, stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 60.64
  default_time_us: 60.64
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 256, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 280.1
  default_time_us: 280.1
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 256, 256], weight: [256, 256, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 551.49
  default_time_us: 570.08
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 256, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 75.1
  default_time_us: 76.1
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 256, 256], weight: [256, 3, 3, 256], padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 458.62
  default_time_us: 458.62
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 256, 3], weight: [128, 3, 3, 3], padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: true, interleave: false}
  time_us: 31.43
  default_time_us: 36.3
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 64, 64], weight: [512, 256, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 67.88
  default_time_us: 69.58
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 256, 64, 64], weight: [512, 256, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 176, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.62
  default_time_us: 12.88
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 257, 257, 128], weight: [128, 3, 3, 128], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 40.14
  default_time_us: 40.72
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 3, 256, 256], weight: [128, 3, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 33.46
  default_time_us: 41.45
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 32, 32, 4], weight: [512, 3, 3, 4], padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: true, interleave: false}
  time_us: 6.42
  default_time_us: 7.09
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 32, 32, 4], weight: [4, 1, 1, 4], bias: true}
  config: {strategy: unit, pixels: 1, channels: 4, pixel_lanes: 32, warps: 4}
  time_us: 1.82
  default_time_us: 1.9
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 32, 32, 8], weight: [8, 1, 1, 8], bias: true}
  config: {strategy: unit, pixels: 4, channels: 4, pixel_lanes: 8, warps: 4}
  time_us: 2.06
  default_time_us: 2.37
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 4, 32, 32], weight: [512, 4, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 6.66
  default_time_us: 7.45
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 4, 32, 32], weight: [4, 4, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 8, tile_k: 16, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.47
  default_time_us: 2.47
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 512, 128, 128], weight: [256, 512, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 270.5
  default_time_us: 274.93
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 512, 128, 128], weight: [256, 512, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 39.99
  default_time_us: 39.99
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 512, 32, 32], weight: [512, 512, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 35.89
  default_time_us: 35.89
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 512, 32, 32], weight: [8, 512, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 8, tile_k: 64, stages: 5, splits: 6, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.58
  default_time_us: 12.58
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 512, 64, 64], weight: [512, 512, 3, 3], layout: channels_first, padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 127.77
  default_time_us: 127.77
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 512, 65, 65], weight: [512, 512, 3, 3], layout: channels_first, stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 47.49
  default_time_us: 47.49
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 64, 64, 512], weight: [512, 3, 3, 512], padding: 1, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 102.85
  default_time_us: 102.85
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 65, 65, 512], weight: [512, 3, 3, 512], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 28.14
  default_time_us: 28.14
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 8, 32, 32], weight: [8, 8, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 8, tile_k: 16, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.1
  default_time_us: 2.1
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 120], weight: [32, 1, 1, 120], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.37
  default_time_us: 2.42
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 120], weight: [480, 1, 1, 120], bias: true}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.67
  default_time_us: 2.75
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 168], weight: [672, 1, 1, 168], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.94
  default_time_us: 2.94
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 240], weight: [960, 1, 1, 240], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.82
  default_time_us: 2.88
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 24], weight: [72, 1, 1, 24], bias: true}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.0
  default_time_us: 2.26
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 32], weight: [120, 1, 1, 32], bias: true}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.01
  default_time_us: 2.39
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 480], weight: [120, 1, 1, 480], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 3.28
  default_time_us: 3.28
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 672], weight: [168, 1, 1, 672], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 3.69
  default_time_us: 3.78
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 72], weight: [24, 1, 1, 72], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 24, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.28
  default_time_us: 2.32
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1, 1, 960], weight: [240, 1, 1, 960], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 6, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 3.76
  default_time_us: 3.81
  trials: 11
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 128, 32], weight: [8, 1, 1, 32], bias: true}
  config: {strategy: wgmma, tile_m: 384, tile_n: 8, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.5
  default_time_us: 34.5
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 32, 32], weight: [64, 128, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.03
  default_time_us: 11.45
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 384], weight: [768, 2, 2, 384], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 160, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 13.65
  default_time_us: 13.65
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [64, 16, 16, 256], weight: [256, 2, 2, 128], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.31
  default_time_us: 16.31
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 224, 224, 3], weight: [96, 4, 4, 3], stride: 4, bias: true}
  config: {strategy: wgmma, tile_m: 256, tile_n: 96, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: true, interleave: false}
  time_us: 38.57
  default_time_us: 38.57
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [64, 256, 16, 16], weight: [256, 128, 2, 2], layout: channels_first, stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 36.47
  default_time_us: 36.96
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 192], weight: [384, 2, 2, 192], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.56
  default_time_us: 15.56
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 3, 224, 224], weight: [96, 3, 4, 4], layout: channels_first, stride: 4, bias: true}
  config: {strategy: wgmma, tile_m: 256, tile_n: 96, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 38.5
  default_time_us: 38.5
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 128, 128], weight: [8, 32, 1, 1], layout: channels_first, bias: true}
  config: {strategy: wgmma, tile_m: 256, tile_n: 8, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.46
  default_time_us: 34.26
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 32, 128], weight: [64, 1, 1, 128], bias: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 11.17
  default_time_us: 11.67
  trials: 11
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 96], weight: [192, 2, 2, 96], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 24.02
  default_time_us: 24.02
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 32, 2, 2], layout: channels_first, stride: 2, bias: true}
  config: {strategy: mma, tile_m: 128, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 2, warp_m: 32, warp_n: 32, gather: false, store_planes: true}
  time_us: 120.69
  default_time_us: 120.69
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 2, 2, 32], stride: 2, bias: true}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 41.88
  default_time_us: 41.88
  trials: 4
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
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 9769ae2a27fd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 67ae685ab916
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 2, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 58.82
  default_time_us: 62.85
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 05f8804f4ba7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6acd061bc94d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 256, tile_n: 128, tile_k: 64, stages: 4, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 57.44
  default_time_us: 57.44
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: e3ff0ea2f844
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f252aba02cbc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 263.55
  default_time_us: 303.86
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: d903fd6ad9b6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53f871e53a25
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 275.12
  default_time_us: 317.95
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 919ba12fda1b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ed3e9026797b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 11, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 283.98
  default_time_us: 346.77
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 7af5d34afb51
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 831222ce3211
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: tf32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 106.36
  default_time_us: 113.26
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 120, 28, 28], weight: [120, 1, 5, 5], layout: channels_first, padding: 2, groups: 120}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 26.89
  default_time_us: 26.89
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 120, 28, 28], weight: [120, 1, 5, 5], layout: channels_first, padding: 2, groups: 120}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 2}
  time_us: 29.68
  default_time_us: 30.76
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 120], weight: [120, 5, 5, 1], padding: 2, groups: 120}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 19.95
  default_time_us: 20.58
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 120], weight: [120, 5, 5, 1], padding: 2, groups: 120}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 20.58
  default_time_us: 20.58
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 120], weight: [120, 5, 5, 1], padding: 2, groups: 120}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 26}
  time_us: 25.01
  default_time_us: 28.53
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 112, 112, 16], weight: [16, 3, 3, 1], padding: 1, groups: 16}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 2, lanes: 32, warps: 4, resident: 3}
  time_us: 22.99
  default_time_us: 24.19
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 112, 112, 16], weight: [16, 3, 3, 1], padding: 1, groups: 16}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 2, lanes: 32, warps: 4, resident: 3}
  time_us: 22.86
  default_time_us: 24.74
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 112, 112, 16], weight: [16, 3, 3, 1], padding: 1, groups: 16}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 264}
  time_us: 25.6
  default_time_us: 27.88
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 16, 112, 112], weight: [16, 1, 3, 3], layout: channels_first, padding: 1, groups: 16}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 24.06
  default_time_us: 24.06
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 16, 112, 112], weight: [16, 1, 3, 3], layout: channels_first, padding: 1, groups: 16}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 25.39
  default_time_us: 25.39
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 16, 112, 112], weight: [16, 1, 3, 3], layout: channels_first, padding: 1, groups: 16}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 16}
  time_us: 29.18
  default_time_us: 29.18
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 184], weight: [184, 3, 3, 1], padding: 1, groups: 184}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 7.66
  default_time_us: 7.66
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 184], weight: [184, 3, 3, 1], padding: 1, groups: 184}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 7.82
  default_time_us: 7.82
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 184], weight: [184, 3, 3, 1], padding: 1, groups: 184}
  config: {strategy: depthwise, rows: 2, columns: 4, vector: 2, lanes: 16, warps: 8, resident: 2, splits: 44}
  time_us: 8.82
  default_time_us: 9.57
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 184, 14, 14], weight: [184, 1, 3, 3], layout: channels_first, padding: 1, groups: 184}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 7.73
  default_time_us: 12.13
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 184, 14, 14], weight: [184, 1, 3, 3], layout: channels_first, padding: 1, groups: 184}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 7.97
  default_time_us: 12.33
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 184, 14, 14], weight: [184, 1, 3, 3], layout: channels_first, padding: 1, groups: 184}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 1}
  time_us: 13.25
  default_time_us: 13.25
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 192], weight: [192, 7, 7, 1], padding: 3, groups: 192}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 43.03
  default_time_us: 43.03
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 192], weight: [192, 7, 7, 1], padding: 3, groups: 192}
  config: {strategy: toeplitz, rows: 2, channels: 8, down: 1, across: 1, resident: 2, swapped: false, sharers: 1, splits: 11}
  time_us: 48.69
  default_time_us: 53.5
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 200], weight: [200, 3, 3, 1], padding: 1, groups: 200}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 7.85
  default_time_us: 8.23
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 200], weight: [200, 3, 3, 1], padding: 1, groups: 200}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 8.1
  default_time_us: 8.32
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 200], weight: [200, 3, 3, 1], padding: 1, groups: 200}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 66}
  time_us: 9.68
  default_time_us: 11.17
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 200, 14, 14], weight: [200, 1, 3, 3], layout: channels_first, padding: 1, groups: 200}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 8.17
  default_time_us: 12.94
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 200, 14, 14], weight: [200, 1, 3, 3], layout: channels_first, padding: 1, groups: 200}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 8.46
  default_time_us: 13.21
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 200, 14, 14], weight: [200, 1, 3, 3], layout: channels_first, padding: 1, groups: 200}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 1}
  time_us: 13.06
  default_time_us: 13.06
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 240, 28, 28], weight: [240, 1, 3, 3], layout: channels_first, stride: 2, padding: 1, groups: 240}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 15.74
  default_time_us: 19.66
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 240, 28, 28], weight: [240, 1, 3, 3], layout: channels_first, stride: 2, padding: 1, groups: 240}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 31.95
  default_time_us: 31.95
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 240, 28, 28], weight: [240, 1, 3, 3], layout: channels_first, stride: 2, padding: 1, groups: 240}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 1}
  time_us: 19.96
  default_time_us: 23.0
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 240], weight: [240, 3, 3, 1], stride: 2, padding: 1, groups: 240}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 14.29
  default_time_us: 16.41
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 240], weight: [240, 3, 3, 1], stride: 2, padding: 1, groups: 240}
  config: {strategy: depthwise, rows: 2, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 15.44
  default_time_us: 16.06
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 240], weight: [240, 3, 3, 1], stride: 2, padding: 1, groups: 240}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 22}
  time_us: 16.33
  default_time_us: 17.37
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 384], weight: [384, 7, 7, 1], padding: 3, groups: 384}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 24.67
  default_time_us: 24.67
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 384], weight: [384, 7, 7, 1], padding: 3, groups: 384}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 3}
  time_us: 29.54
  default_time_us: 29.54
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 480], weight: [480, 3, 3, 1], padding: 1, groups: 480}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 13.65
  default_time_us: 14.14
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 480], weight: [480, 3, 3, 1], padding: 1, groups: 480}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 13.97
  default_time_us: 14.52
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 480], weight: [480, 3, 3, 1], padding: 1, groups: 480}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 33}
  time_us: 15.08
  default_time_us: 17.87
  trials: 11
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 480, 14, 14], weight: [480, 1, 3, 3], layout: channels_first, padding: 1, groups: 480}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 16.51
  default_time_us: 26.21
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 480, 14, 14], weight: [480, 1, 3, 3], layout: channels_first, padding: 1, groups: 480}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 16.9
  default_time_us: 26.74
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 480, 14, 14], weight: [480, 1, 3, 3], layout: channels_first, padding: 1, groups: 480}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 1}
  time_us: 21.49
  default_time_us: 24.27
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 112, 112, 64], weight: [64, 3, 3, 1], stride: 2, padding: 1, groups: 64}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 45.25
  default_time_us: 49.3
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 112, 112, 64], weight: [64, 3, 3, 1], stride: 2, padding: 1, groups: 64}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 47.57
  default_time_us: 47.57
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 112, 112, 64], weight: [64, 3, 3, 1], stride: 2, padding: 1, groups: 64}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 88}
  time_us: 49.95
  default_time_us: 53.76
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 112, 112], weight: [64, 1, 3, 3], layout: channels_first, stride: 2, padding: 1, groups: 64}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 51.94
  default_time_us: 53.9
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 112, 112], weight: [64, 1, 3, 3], layout: channels_first, stride: 2, padding: 1, groups: 64}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 68.13
  default_time_us: 68.13
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 112, 112], weight: [64, 1, 3, 3], layout: channels_first, stride: 2, padding: 1, groups: 64}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 4}
  time_us: 56.08
  default_time_us: 56.88
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 672], weight: [672, 3, 3, 1], padding: 1, groups: 672}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 17.64
  default_time_us: 17.64
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 672], weight: [672, 5, 5, 1], stride: 2, padding: 2, groups: 672}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 15.28
  default_time_us: 16.34
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 672], weight: [672, 3, 3, 1], padding: 1, groups: 672}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 17.93
  default_time_us: 17.93
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 672], weight: [672, 5, 5, 1], stride: 2, padding: 2, groups: 672}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 14.57
  default_time_us: 14.57
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 672], weight: [672, 3, 3, 1], padding: 1, groups: 672}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 24}
  time_us: 19.16
  default_time_us: 22.17
  trials: 11
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 672], weight: [672, 5, 5, 1], stride: 2, padding: 2, groups: 672}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 4}
  time_us: 17.68
  default_time_us: 19.79
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 672, 14, 14], weight: [672, 1, 3, 3], layout: channels_first, padding: 1, groups: 672}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 22.15
  default_time_us: 35.27
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 672, 14, 14], weight: [672, 1, 5, 5], layout: channels_first, stride: 2, padding: 2, groups: 672}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 25.03
  default_time_us: 27.54
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 672, 14, 14], weight: [672, 1, 3, 3], layout: channels_first, padding: 1, groups: 672}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 22.82
  default_time_us: 36.04
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 672, 14, 14], weight: [672, 1, 5, 5], layout: channels_first, stride: 2, padding: 2, groups: 672}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 31.78
  default_time_us: 31.78
  trials: 1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 672, 14, 14], weight: [672, 1, 3, 3], layout: channels_first, padding: 1, groups: 672}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 1}
  time_us: 29.56
  default_time_us: 33.25
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 672, 14, 14], weight: [672, 1, 5, 5], layout: channels_first, stride: 2, padding: 2, groups: 672}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 1}
  time_us: 32.92
  default_time_us: 38.22
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 72], weight: [72, 3, 3, 1], padding: 1, groups: 72}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 25.23
  default_time_us: 25.23
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 72], weight: [72, 5, 5, 1], stride: 2, padding: 2, groups: 72}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 21.4
  default_time_us: 22.93
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 72], weight: [72, 3, 3, 1], padding: 1, groups: 72}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 25.69
  default_time_us: 25.69
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 72], weight: [72, 5, 5, 1], stride: 2, padding: 2, groups: 72}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 20.26
  default_time_us: 20.26
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 72], weight: [72, 3, 3, 1], padding: 1, groups: 72}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 132}
  time_us: 29.75
  default_time_us: 30.98
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 72], weight: [72, 5, 5, 1], stride: 2, padding: 2, groups: 72}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 26}
  time_us: 26.71
  default_time_us: 27.8
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 72, 56, 56], weight: [72, 1, 3, 3], layout: channels_first, padding: 1, groups: 72}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 28.6
  default_time_us: 28.6
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 72, 56, 56], weight: [72, 1, 5, 5], layout: channels_first, stride: 2, padding: 2, groups: 72}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 28.21
  default_time_us: 38.6
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 72, 56, 56], weight: [72, 1, 3, 3], layout: channels_first, padding: 1, groups: 72}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 30.01
  default_time_us: 30.01
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 72, 56, 56], weight: [72, 1, 5, 5], layout: channels_first, stride: 2, padding: 2, groups: 72}
  config: {strategy: depthwise, rows: 8, columns: 1, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 23.57
  default_time_us: 23.57
  trials: 1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 72, 56, 56], weight: [72, 1, 3, 3], layout: channels_first, padding: 1, groups: 72}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 3}
  time_us: 35.7
  default_time_us: 35.7
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 72, 56, 56], weight: [72, 1, 5, 5], layout: channels_first, stride: 2, padding: 2, groups: 72}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 3}
  time_us: 31.87
  default_time_us: 31.87
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 768], weight: [768, 7, 7, 1], padding: 3, groups: 768}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 14.69
  default_time_us: 14.69
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 768], weight: [768, 7, 7, 1], padding: 3, groups: 768}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 1}
  time_us: 27.7
  default_time_us: 27.7
  trials: 1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 77.86
  default_time_us: 77.86
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: toeplitz, rows: 2, channels: 8, down: 1, across: 1, resident: 2, swapped: false, sharers: 1, splits: 22}
  time_us: 85.47
  default_time_us: 112.18
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 960], weight: [960, 5, 5, 1], padding: 2, groups: 960}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 13.12
  default_time_us: 13.12
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 960], weight: [960, 5, 5, 1], padding: 2, groups: 960}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 13.4
  default_time_us: 13.4
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 960], weight: [960, 5, 5, 1], padding: 2, groups: 960}
  config: {strategy: depthwise, rows: 1, columns: 7, vector: 4, lanes: 16, warps: 8, resident: 2, splits: 3}
  time_us: 15.63
  default_time_us: 15.63
  trials: 1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 960, 7, 7], weight: [960, 1, 5, 5], layout: channels_first, padding: 2, groups: 960}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 17.31
  default_time_us: 17.31
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 960, 7, 7], weight: [960, 1, 5, 5], layout: channels_first, padding: 2, groups: 960}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 1, warps: 4, resident: 3}
  time_us: 17.71
  default_time_us: 17.71
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 960, 7, 7], weight: [960, 1, 5, 5], layout: channels_first, padding: 2, groups: 960}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 1, lanes: 1, warps: 8, resident: 2, splits: 1}
  time_us: 34.04
  default_time_us: 34.94
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 128, 3000], weight: [128, 128, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.77
  default_time_us: 11.77
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 128, 3000], weight: [128, 128, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.25
  default_time_us: 13.25
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 128, 3002], weight: [64, 128, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.65
  default_time_us: 14.65
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 128, 3002], weight: [64, 128, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 23.18
  default_time_us: 23.18
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 128, 3005], weight: [256, 128, 10], layout: channels_first, stride: 5}
  config: {strategy: wgmma, tile_m: 256, tile_n: 88, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.23
  default_time_us: 24.23
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 128, 3005], weight: [256, 128, 10], layout: channels_first, stride: 5}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 42.71
  default_time_us: 44.86
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 128, 3005], weight: [256, 128, 10], layout: channels_first, stride: 5}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 6, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 30.86
  default_time_us: 35.84
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 128, 600], weight: [256, 128, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 5.62
  default_time_us: 6.26
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 128, 600], weight: [256, 128, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.31
  default_time_us: 7.31
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 128, 81], weight: [512, 128, 7], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 3, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.19
  default_time_us: 10.37
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 128, 81], weight: [512, 128, 7], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.48
  default_time_us: 10.48
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 16, 24000], weight: [32, 16, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.44
  default_time_us: 16.44
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 16, 24000], weight: [32, 16, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 16, tile_k: 64, stages: 8, splits: 264, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.79
  default_time_us: 17.07
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 24006, 1], weight: [32, 7, 1]}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 1, lanes: 16, warps: 8, resident: 2, splits: 132}
  time_us: 19.53
  default_time_us: 19.87
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 256, 600], weight: [256, 256, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.09
  default_time_us: 7.8
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 256, 600], weight: [256, 256, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.58
  default_time_us: 10.22
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 256, 602], weight: [128, 256, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 88, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.11
  default_time_us: 12.34
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 256, 602], weight: [128, 256, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.96
  default_time_us: 15.71
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 256, 608], weight: [512, 256, 16], layout: channels_first, stride: 8}
  config: {strategy: wgmma, tile_m: 64, tile_n: 88, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 19.51
  default_time_us: 19.51
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 256, 608], weight: [512, 256, 16], layout: channels_first, stride: 8}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 23.71
  default_time_us: 23.71
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 256, 608], weight: [512, 256, 16], layout: channels_first, stride: 8}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.72
  default_time_us: 23.3
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 32, 12000], weight: [64, 32, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.48
  default_time_us: 15.48
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 32, 12000], weight: [64, 32, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 264, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.0
  default_time_us: 17.35
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 32, 24000], weight: [32, 32, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 19.1
  default_time_us: 19.1
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 32, 24000], weight: [32, 32, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.24
  default_time_us: 21.24
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 32, 24002], weight: [64, 32, 4], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 36.32
  default_time_us: 39.37
  trials: 11
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 32, 24002], weight: [64, 32, 4], layout: channels_first, stride: 2}
  config: {strategy: mma, tile_m: 128, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 2, warp_m: 32, warp_n: 32, gather: false, store_planes: true}
  time_us: 73.33
  default_time_us: 92.97
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 32, 24002], weight: [16, 32, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.04
  default_time_us: 22.04
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 32, 24002], weight: [64, 32, 4], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 38.89
  default_time_us: 39.84
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 32, 24002], weight: [16, 32, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 96, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 35.1
  default_time_us: 35.1
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 32, 24006], weight: [1, 32, 7], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.12
  default_time_us: 22.97
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 32, 24006], weight: [1, 32, 7], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 128, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 54.6
  default_time_us: 54.6
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 512, 81], weight: [128, 512, 7], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 88, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.12
  default_time_us: 8.51
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 512, 81], weight: [128, 512, 7], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.54
  default_time_us: 10.54
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 64, 12000], weight: [64, 64, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.65
  default_time_us: 18.65
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 64, 12000], weight: [64, 64, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 23.05
  default_time_us: 23.05
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 64, 12002], weight: [32, 64, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.27
  default_time_us: 20.27
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 64, 12002], weight: [32, 64, 3], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 38.19
  default_time_us: 38.19
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [16, 64, 12004], weight: [128, 64, 8], layout: channels_first, stride: 4}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.06
  default_time_us: 37.06
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 64, 12004], weight: [128, 64, 8], layout: channels_first, stride: 4}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 65.23
  default_time_us: 66.14
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 64, 12004], weight: [128, 64, 8], layout: channels_first, stride: 4}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 42.75
  default_time_us: 42.75
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [16, 64, 3000], weight: [128, 64, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.97
  default_time_us: 9.13
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [16, 64, 3000], weight: [128, 64, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.52
  default_time_us: 10.52
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 12, 12, 12, 128], weight: [64, 1, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 2.54
  default_time_us: 2.54
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 12, 12, 12, 128], weight: [128, 3, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.31
  default_time_us: 8.66
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 12, 12, 12, 128], weight: [64, 1, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 3.1
  default_time_us: 3.1
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 12, 12, 12, 128], weight: [64, 1, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 54, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 4.4
  default_time_us: 4.4
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 128, 12, 12, 12], weight: [128, 128, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.13
  default_time_us: 11.13
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 128, 12, 12, 12], weight: [64, 128, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.32
  default_time_us: 2.32
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 128, 12, 12, 12], weight: [128, 128, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.26
  default_time_us: 13.07
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 128, 12, 12, 12], weight: [64, 128, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.39
  default_time_us: 2.39
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 128, 12, 12, 12], weight: [128, 128, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.86
  default_time_us: 14.42
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 128, 12, 12, 12], weight: [64, 128, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 54, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 4.07
  default_time_us: 4.07
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [32, 16, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 85.6
  default_time_us: 91.71
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [16, 16, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 193.9
  default_time_us: 205.12
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [32, 16, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 131.08
  default_time_us: 133.72
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [16, 16, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 207.54
  default_time_us: 235.36
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [3, 16, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.72
  default_time_us: 28.72
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [32, 16, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 5, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 83.05
  default_time_us: 83.05
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [16, 16, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 240, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 226.06
  default_time_us: 226.06
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 16, 96, 96, 96], weight: [3, 16, 1, 1, 1], layout: channels_first}
  config: {strategy: unit, filters: 4, channels: 4, pixels: 2, pixel_lanes: 32, splits: 1056}
  time_us: 43.05
  default_time_us: 43.05
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 24, 24, 24, 64], weight: [128, 3, 3, 3, 64], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.87
  default_time_us: 6.87
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 24, 24, 24, 64], weight: [32, 1, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 64, stages: 5, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 4.41
  default_time_us: 4.6
  trials: 11
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 24, 24, 24, 64], weight: [128, 3, 3, 3, 64], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.53
  default_time_us: 11.55
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 24, 24, 24, 64], weight: [64, 3, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.84
  default_time_us: 13.84
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 24, 24, 24, 64], weight: [32, 1, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 5.29
  default_time_us: 5.29
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 24, 24, 24, 64], weight: [128, 3, 3, 3, 64], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.57
  default_time_us: 8.32
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 24, 24, 24, 64], weight: [32, 1, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.3
  default_time_us: 6.3
  trials: 11
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [64, 32, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.3
  default_time_us: 24.71
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [32, 32, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 45.11
  default_time_us: 47.29
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [16, 32, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 16, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.17
  default_time_us: 10.28
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [64, 32, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 64, stages: 5, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.31
  default_time_us: 35.37
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [32, 32, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 46.02
  default_time_us: 47.9
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [16, 32, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.64
  default_time_us: 9.64
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [64, 32, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 18, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.2
  default_time_us: 25.2
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [32, 32, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 288, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 53.12
  default_time_us: 53.12
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 32, 48, 48, 48], weight: [16, 32, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.26
  default_time_us: 11.26
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 4, 96, 96, 96], weight: [16, 4, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 152.79
  default_time_us: 158.28
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 4, 96, 96, 96], weight: [16, 4, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 160, tile_k: 64, stages: 6, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: true}
  time_us: 217.74
  default_time_us: 217.74
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 48, 48, 48, 32], weight: [64, 3, 3, 3, 32], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 14.57
  default_time_us: 14.57
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 48, 48, 48, 32], weight: [16, 1, 1, 1, 32]}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.84
  default_time_us: 10.84
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 48, 48, 48, 32], weight: [64, 3, 3, 3, 32], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.41
  default_time_us: 20.41
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 48, 48, 48, 32], weight: [32, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 33.51
  default_time_us: 34.4
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 48, 48, 48, 32], weight: [16, 1, 1, 1, 32]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 12.03
  default_time_us: 12.42
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 48, 48, 48, 32], weight: [64, 3, 3, 3, 32], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 9, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.82
  default_time_us: 15.71
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 48, 48, 48, 32], weight: [16, 1, 1, 1, 32]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 528, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 14.78
  default_time_us: 19.13
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [128, 64, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.87
  default_time_us: 11.87
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [64, 64, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.55
  default_time_us: 17.96
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [32, 64, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 4.27
  default_time_us: 4.48
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [128, 64, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.47
  default_time_us: 18.15
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [64, 64, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.61
  default_time_us: 18.61
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [32, 64, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 4.28
  default_time_us: 4.43
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [128, 64, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.17
  default_time_us: 13.6
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [64, 64, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 14, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.57
  default_time_us: 21.85
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 64, 24, 24, 24], weight: [32, 64, 1, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 5.93
  default_time_us: 5.93
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 96, 96, 96, 16], weight: [32, 3, 3, 3, 16], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 46.11
  default_time_us: 70.62
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [2, 96, 96, 96, 16], weight: [32, 3, 3, 3, 16], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 76.21
  default_time_us: 80.15
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 96, 96, 96, 16], weight: [32, 3, 3, 3, 16], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 5, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 44.16
  default_time_us: 44.16
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [2, 96, 96, 96, 4], weight: [16, 3, 3, 3, 4], padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 141.82
  default_time_us: 146.94
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [2, 96, 96, 96, 4], weight: [16, 3, 3, 3, 4], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 160, tile_k: 64, stages: 6, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: true}
  time_us: 258.38
  default_time_us: 258.38
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 78.51
  default_time_us: 78.51
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 128, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.01
  default_time_us: 20.01
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 75.3
  default_time_us: 75.3
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 128, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.23
  default_time_us: 22.23
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 56.52
  default_time_us: 56.52
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 128], weight: [256, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 20.37
  default_time_us: 21.26
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 100.33
  default_time_us: 100.33
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, round_first: true}
  time_us: 386.54
  default_time_us: 386.54
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 1dfb743788a8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b01f1d1e58d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 512], weight: [256, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 198.46
  default_time_us: 198.46
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 384.61
  default_time_us: 384.61
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 128, 512], weight: [256, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 41.47
  default_time_us: 42.07
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 426.3
  default_time_us: 437.2
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 256, 256], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 155.58
  default_time_us: 155.58
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 256, 256], weight: [3, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 32.31
  default_time_us: 43.23
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 128, 256, 256], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 162.53
  default_time_us: 162.53
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 128, 256, 256], weight: [3, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 105.37
  default_time_us: 105.37
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 128, 257, 257], weight: [128, 128, 3, 3], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 122.3
  default_time_us: 136.69
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 128, 257, 257], weight: [128, 128, 3, 3], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 14, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 97.87
  default_time_us: 99.57
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 129, 129, 256], weight: [256, 3, 3, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 38.23
  default_time_us: 38.23
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 129, 129, 256], weight: [256, 3, 3, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 5, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 33.08
  default_time_us: 33.08
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 128, 128], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 137.95
  default_time_us: 139.5
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 128, 128], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 141.88
  default_time_us: 141.88
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 129, 129], weight: [256, 256, 3, 3], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 79.24
  default_time_us: 83.95
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 129, 129], weight: [256, 256, 3, 3], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 5, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 66.48
  default_time_us: 66.48
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 256, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 106.77
  default_time_us: 106.77
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 289.02
  default_time_us: 299.09
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 256, 256], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 557.12
  default_time_us: 584.0
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 77.5
  default_time_us: 82.21
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 319.95
  default_time_us: 319.95
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 256, 256], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 542.59
  default_time_us: 542.59
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 74.75
  default_time_us: 80.7
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 225.34
  default_time_us: 228.62
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 256, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 434.32
  default_time_us: 434.32
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 256, 256], weight: [128, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 77.26
  default_time_us: 81.87
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 256, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 8, splits: 11, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 448.1
  default_time_us: 448.1
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 256, 3], weight: [128, 3, 3, 3], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 96, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 33.6
  default_time_us: 33.6
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 64, 64], weight: [512, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 71.52
  default_time_us: 72.77
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 256, 64, 64], weight: [512, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.97
  default_time_us: 12.32
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 64, 64], weight: [512, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 79.02
  default_time_us: 83.99
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 256, 64, 64], weight: [512, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.98
  default_time_us: 14.96
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 257, 257, 128], weight: [128, 3, 3, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 43.22
  default_time_us: 43.22
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 257, 257, 128], weight: [128, 3, 3, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 7, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.72
  default_time_us: 38.29
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 3, 256, 256], weight: [128, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 96, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 35.36
  default_time_us: 38.52
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 32, 32, 4], weight: [512, 3, 3, 4], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 16, tile_k: 64, stages: 8, splits: 3, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.0
  default_time_us: 9.33
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 32, 32, 4], weight: [4, 1, 1, 4]}
  config: {strategy: unit, pixels: 1, channels: 4, pixel_lanes: 32, warps: 4}
  time_us: 1.84
  default_time_us: 1.95
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 32, 32, 4], weight: [512, 3, 3, 4], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 7.73
  default_time_us: 7.73
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 32, 32, 4], weight: [4, 1, 1, 4]}
  config: {strategy: unit, filters: 4, channels: 4, pixels: 2, pixel_lanes: 32, splits: 8}
  time_us: 4.27
  default_time_us: 4.56
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 32, 32, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.1
  default_time_us: 27.1
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 32, 32, 512], weight: [8, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 5.26
  default_time_us: 5.48
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 32, 32, 8], weight: [8, 1, 1, 8]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 16, tile_k: 64, stages: 8, splits: 64, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 3.47
  default_time_us: 3.47
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 4, 32, 32], weight: [4, 4, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 8, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.44
  default_time_us: 2.44
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 4, 32, 32], weight: [512, 4, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 8.72
  default_time_us: 8.72
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 4, 32, 32], weight: [4, 4, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 16, tile_k: 64, stages: 8, splits: 64, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 3.17
  default_time_us: 3.17
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 512, 128, 128], weight: [256, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 253.47
  default_time_us: 260.42
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 512, 128, 128], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 4, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 501.46
  default_time_us: 501.46
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 512, 128, 128], weight: [256, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 41.86
  default_time_us: 42.44
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 512, 128, 128], weight: [256, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 286.58
  default_time_us: 286.58
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 512, 128, 128], weight: [256, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 41.66
  default_time_us: 41.66
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 512, 32, 32], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 36.1
  default_time_us: 36.1
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 512, 32, 32], weight: [8, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 6.57
  default_time_us: 7.35
  trials: 11
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 512, 32, 32], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 45.94
  default_time_us: 49.09
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 512, 32, 32], weight: [8, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.84
  default_time_us: 13.04
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 512, 64, 64], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 122.7
  default_time_us: 122.7
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 512, 64, 64], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 140.38
  default_time_us: 160.89
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 512, 65, 65], weight: [512, 512, 3, 3], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 64.37
  default_time_us: 74.75
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 512, 65, 65], weight: [512, 512, 3, 3], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 62.76
  default_time_us: 63.86
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 64, 64, 256], weight: [512, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 53.56
  default_time_us: 53.56
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 64, 64, 256], weight: [512, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.47
  default_time_us: 12.47
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 64, 64, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 99.46
  default_time_us: 99.46
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 64, 64, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 103.1
  default_time_us: 103.1
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 65, 65, 512], weight: [512, 3, 3, 512], stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.29
  default_time_us: 37.29
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 65, 65, 512], weight: [512, 3, 3, 512], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.17
  default_time_us: 32.17
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [4, 8, 32, 32], weight: [8, 8, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 8, tile_k: 16, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.06
  default_time_us: 2.06
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [4, 8, 32, 32], weight: [8, 8, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 16, tile_k: 64, stages: 8, splits: 64, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 3.21
  default_time_us: 3.21
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 120], weight: [32, 1, 1, 120]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.4
  default_time_us: 2.43
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 120], weight: [480, 1, 1, 120]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 3.78
  default_time_us: 3.82
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 120], weight: [32, 1, 1, 120]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.11
  default_time_us: 3.09
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 120], weight: [480, 1, 1, 120]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.33
  default_time_us: 3.4
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 168], weight: [672, 1, 1, 168]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 4.02
  default_time_us: 4.02
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 168], weight: [672, 1, 1, 168]}
  config: {strategy: mma, tile_m: 128, tile_n: 16, tile_k: 32, stages: 3, splits: 1, resident: 2, warp_m: 32, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.58
  default_time_us: 3.57
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 240], weight: [960, 1, 1, 240]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 6, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 4.0
  default_time_us: 4.0
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 240], weight: [960, 1, 1, 240]}
  config: {strategy: mma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 3, splits: 1, resident: 3, warp_m: 32, warp_n: 32, gather: false, store_planes: false}
  time_us: 2.7
  default_time_us: 3.87
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 24], weight: [72, 1, 1, 24]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 24, tile_k: 64, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.52
  default_time_us: 2.52
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 24], weight: [72, 1, 1, 24]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.13
  default_time_us: 2.92
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 32], weight: [120, 1, 1, 32]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.48
  default_time_us: 2.51
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 32], weight: [120, 1, 1, 32]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.02
  default_time_us: 2.07
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 480], weight: [120, 1, 1, 480]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 2.7
  default_time_us: 2.7
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 480], weight: [120, 1, 1, 480]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.34
  default_time_us: 3.43
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 672], weight: [168, 1, 1, 672]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 2.87
  default_time_us: 2.87
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 672], weight: [168, 1, 1, 672]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.64
  default_time_us: 3.62
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 72], weight: [24, 1, 1, 72]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 2.42
  default_time_us: 2.42
  trials: 17
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 72], weight: [24, 1, 1, 72]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 2.12
  default_time_us: 3.29
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1, 1, 960], weight: [240, 1, 1, 960]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 2.93
  default_time_us: 2.93
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1, 1, 960], weight: [240, 1, 1, 960]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 2.39
  default_time_us: 2.46
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [2048, 1024, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 51.67
  default_time_us: 51.67
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [256, 1024, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.95
  default_time_us: 18.95
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [512, 1024, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 29.22
  default_time_us: 29.22
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [2048, 1024, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 79.72
  default_time_us: 79.72
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [256, 1024, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 23.41
  default_time_us: 24.71
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [512, 1024, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.34
  default_time_us: 34.34
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [2048, 1024, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 53.42
  default_time_us: 53.42
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [256, 1024, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 176, tile_k: 64, stages: 4, splits: 11, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.78
  default_time_us: 28.78
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 1024, 14, 14], weight: [512, 1024, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 5, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 42.93
  default_time_us: 43.77
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 112, 112, 16], weight: [16, 1, 1, 16]}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.4
  default_time_us: 27.4
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 112, 112, 16], weight: [64, 1, 1, 16]}
  config: {strategy: wgmma, tile_m: 384, tile_n: 64, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 55.62
  default_time_us: 55.62
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 112, 112, 16], weight: [16, 1, 1, 16]}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.68
  default_time_us: 28.68
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 112, 112, 16], weight: [64, 1, 1, 16]}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 47.06
  default_time_us: 47.74
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 112, 112, 16], weight: [16, 1, 1, 16]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 528, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 40.47
  default_time_us: 40.47
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 112, 112, 16], weight: [64, 1, 1, 16]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 16, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 47.07
  default_time_us: 47.07
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 112, 14, 14], weight: [672, 112, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 176, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.16
  default_time_us: 13.16
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 112, 14, 14], weight: [672, 112, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 112, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.35
  default_time_us: 12.85
  trials: 11
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 112, 14, 14], weight: [672, 112, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 112, tile_k: 64, stages: 8, splits: 12, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.2
  default_time_us: 15.79
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 120, 28, 28], weight: [40, 120, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 40, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.41
  default_time_us: 8.67
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 120, 28, 28], weight: [40, 120, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.58
  default_time_us: 8.91
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 120, 28, 28], weight: [40, 120, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.56
  default_time_us: 9.56
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 128, 32], weight: [32, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 58.03
  default_time_us: 61.93
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 128, 32], weight: [64, 2, 2, 32], stride: 2}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.0
  default_time_us: 37.0
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 128, 32], weight: [32, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 58.71
  default_time_us: 62.78
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 128, 32], weight: [32, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 288, tile_k: 128, stages: 4, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 72.14
  default_time_us: 72.14
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 128, 32], weight: [64, 2, 2, 32], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 38.64
  default_time_us: 38.64
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 128, 32], weight: [8, 1, 1, 32]}
  config: {strategy: mma, tile_m: 32, tile_n: 32, tile_k: 32, stages: 3, splits: 528, resident: 4, warp_m: 16, warp_n: 16, gather: false, store_planes: false}
  time_us: 48.46
  default_time_us: 48.46
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 128, 3], weight: [32, 3, 3, 3], padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 47.79
  default_time_us: 49.44
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 128, 3], weight: [32, 3, 3, 3], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 96, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 58.15
  default_time_us: 58.15
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 128, 64], weight: [32, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 85.66
  default_time_us: 86.98
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 128, 64], weight: [32, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 80.46
  default_time_us: 80.46
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 128, 64], weight: [32, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 133.06
  default_time_us: 133.06
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 16, 16], weight: [256, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.53
  default_time_us: 22.83
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 16, 16], weight: [256, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 26.1
  default_time_us: 26.1
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 16, 16], weight: [256, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.01
  default_time_us: 26.03
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 28, 28], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.52
  default_time_us: 38.37
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 28, 28], weight: [512, 128, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.71
  default_time_us: 25.71
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 28, 28], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.52
  default_time_us: 38.91
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 28, 28], weight: [512, 128, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.22
  default_time_us: 27.57
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 28, 28], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 14, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 40.47
  default_time_us: 42.48
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 28, 28], weight: [512, 128, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.77
  default_time_us: 29.26
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 32, 32], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 48.72
  default_time_us: 48.72
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 32, 32], weight: [256, 128, 2, 2], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.42
  default_time_us: 25.42
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 32, 32], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 49.96
  default_time_us: 49.96
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 32, 32], weight: [64, 128, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.97
  default_time_us: 9.97
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 32, 32], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 49.68
  default_time_us: 49.68
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 32, 32], weight: [256, 128, 2, 2], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.9
  default_time_us: 27.9
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 32, 32], weight: [64, 128, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.55
  default_time_us: 12.55
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 56, 56], weight: [128, 128, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 73.35
  default_time_us: 73.35
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 56, 56], weight: [128, 128, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 94.51
  default_time_us: 94.51
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 56, 56], weight: [128, 128, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 75.25
  default_time_us: 75.25
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 128, 64, 64], weight: [64, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 107.04
  default_time_us: 107.04
  trials: 11
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 128, 64, 64], weight: [64, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 89.98
  default_time_us: 89.98
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 128, 64, 64], weight: [64, 128, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 111.87
  default_time_us: 117.39
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [2048, 1, 1, 1024], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.12
  default_time_us: 24.12
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 14.81
  default_time_us: 14.81
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [512, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.82
  default_time_us: 20.82
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [2048, 1, 1, 1024], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.75
  default_time_us: 32.53
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.96
  default_time_us: 15.96
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [512, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.54
  default_time_us: 22.54
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [2048, 1, 1, 1024], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 19.5
  default_time_us: 19.5
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.13
  default_time_us: 18.84
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 1024], weight: [512, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 4, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.82
  default_time_us: 24.82
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 112], weight: [672, 1, 1, 112]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 176, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 9.3
  default_time_us: 9.3
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 112], weight: [672, 1, 1, 112]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 11.16
  default_time_us: 11.16
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 112], weight: [672, 1, 1, 112]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 6, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.14
  default_time_us: 12.65
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 184], weight: [80, 1, 1, 184]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 48, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 5.74
  default_time_us: 5.94
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 184], weight: [80, 1, 1, 184]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 6.71
  default_time_us: 6.96
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 184], weight: [80, 1, 1, 184]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.09
  default_time_us: 7.09
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 200], weight: [80, 1, 1, 200]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 7, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.18
  default_time_us: 6.4
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 200], weight: [80, 1, 1, 200]}
  config: {strategy: wgmma, tile_m: 384, tile_n: 64, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 6.96
  default_time_us: 7.58
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 200], weight: [80, 1, 1, 200]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.51
  default_time_us: 7.85
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 240], weight: [80, 1, 1, 240]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 7, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 5.7
  default_time_us: 5.81
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 240], weight: [80, 1, 1, 240]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 6.17
  default_time_us: 6.78
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 240], weight: [80, 1, 1, 240]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.43
  default_time_us: 7.43
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 21.56
  default_time_us: 21.56
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 9e81d73b4456
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 66f5f04c3930
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 256], weight: [1024, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 15.22
  default_time_us: 15.4
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 22.66
  default_time_us: 22.66
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 256], weight: [1024, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 15.27
  default_time_us: 15.27
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 7, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.95
  default_time_us: 26.68
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 256], weight: [1024, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.71
  default_time_us: 16.97
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 384], weight: [768, 2, 2, 384], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.61
  default_time_us: 15.61
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 480], weight: [112, 1, 1, 480]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 8.35
  default_time_us: 8.72
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 480], weight: [112, 1, 1, 480]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 8.01
  default_time_us: 8.3
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 480], weight: [112, 1, 1, 480]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.09
  default_time_us: 10.59
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 512], weight: [512, 3, 3, 512], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 22.74
  default_time_us: 22.74
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 512], weight: [512, 3, 3, 512], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 26.14
  default_time_us: 26.14
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 512], weight: [512, 3, 3, 512], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.8
  default_time_us: 25.8
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 672], weight: [112, 1, 1, 672]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 10.3
  default_time_us: 10.85
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 672], weight: [112, 1, 1, 672]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 10.19
  default_time_us: 10.19
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 672], weight: [112, 1, 1, 672]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 12, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.53
  default_time_us: 12.95
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 80], weight: [184, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 96, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 6.0
  default_time_us: 6.32
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 80], weight: [200, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 5.92
  default_time_us: 6.52
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 14, 14, 80], weight: [480, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 7.45
  default_time_us: 8.6
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 80], weight: [184, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.15
  default_time_us: 6.23
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 80], weight: [200, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 6.81
  default_time_us: 6.81
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 14, 14, 80], weight: [480, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 9.22
  default_time_us: 9.34
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 80], weight: [184, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.01
  default_time_us: 7.01
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 80], weight: [200, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 7, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 7.54
  default_time_us: 7.9
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 14, 14, 80], weight: [480, 1, 1, 80]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.81
  default_time_us: 10.4
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 16, 112, 112], weight: [16, 16, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.17
  default_time_us: 21.17
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 16, 112, 112], weight: [64, 16, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 55.54
  default_time_us: 56.14
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 16, 112, 112], weight: [16, 16, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.73
  default_time_us: 21.73
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 16, 112, 112], weight: [64, 16, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 46.68
  default_time_us: 47.89
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 16, 112, 112], weight: [16, 16, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 16, tile_k: 64, stages: 8, splits: 264, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.71
  default_time_us: 23.28
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 16, 112, 112], weight: [64, 16, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 16, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 47.8
  default_time_us: 47.8
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 16, 16, 128], weight: [256, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.22
  default_time_us: 17.33
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 16, 16, 128], weight: [256, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 18.44
  default_time_us: 18.44
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 16, 16, 128], weight: [256, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.13
  default_time_us: 18.13
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 16, 16, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.91
  default_time_us: 28.3
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 16, 16, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 28.1
  default_time_us: 28.63
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 16, 16, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 30.51
  default_time_us: 31.53
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 160, 7, 7], weight: [960, 160, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.12
  default_time_us: 10.12
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 160, 7, 7], weight: [960, 160, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.7
  default_time_us: 16.08
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 160, 7, 7], weight: [960, 160, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.01
  default_time_us: 15.01
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 184, 14, 14], weight: [80, 184, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.18
  default_time_us: 6.25
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 184, 14, 14], weight: [80, 184, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.24
  default_time_us: 7.42
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 184, 14, 14], weight: [80, 184, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.51
  default_time_us: 7.89
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 200, 14, 14], weight: [80, 200, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.44
  default_time_us: 6.51
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 200, 14, 14], weight: [80, 200, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.07
  default_time_us: 7.51
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 200, 14, 14], weight: [80, 200, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 112, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.17
  default_time_us: 8.17
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 2048, 7, 7], weight: [512, 2048, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.23
  default_time_us: 25.23
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 2048, 7, 7], weight: [512, 2048, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 23.54
  default_time_us: 23.54
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 2048, 7, 7], weight: [512, 2048, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.53
  default_time_us: 28.53
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 224, 224, 3], weight: [16, 3, 3, 3], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 37.05
  default_time_us: 37.83
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: true, interleave: false}
  time_us: 84.61
  default_time_us: 86.14
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 224, 224, 3], weight: [16, 3, 3, 3], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 48, tile_k: 64, stages: 8, splits: 264, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 68.7
  default_time_us: 71.91
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 5, splits: 132, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 89.95
  default_time_us: 89.95
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 224, 224, 3], weight: [96, 4, 4, 3], stride: 4}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 42.72
  default_time_us: 47.05
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 24, 56, 56], weight: [72, 24, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 72, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.55
  default_time_us: 17.42
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 24, 56, 56], weight: [72, 24, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 24, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.8
  default_time_us: 16.8
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 24, 56, 56], weight: [72, 24, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.37
  default_time_us: 17.55
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 240, 14, 14], weight: [80, 240, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.38
  default_time_us: 6.38
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 240, 14, 14], weight: [80, 240, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.99
  default_time_us: 7.82
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 240, 14, 14], weight: [80, 240, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 7, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.37
  default_time_us: 8.66
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 14, 14], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 30.32
  default_time_us: 30.32
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 14, 14], weight: [1024, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 176, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.19
  default_time_us: 21.19
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 14, 14], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 31.01
  default_time_us: 31.01
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 14, 14], weight: [1024, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 19.37
  default_time_us: 19.37
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 14, 14], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 4, splits: 5, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 38.77
  default_time_us: 40.0
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 14, 14], weight: [1024, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 7, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.77
  default_time_us: 29.92
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 16, 16], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 36.64
  default_time_us: 36.64
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 16, 16], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.1
  default_time_us: 37.1
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 16, 16], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 42.42
  default_time_us: 42.42
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 28, 28], weight: [256, 256, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 46.7
  default_time_us: 46.7
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 28, 28], weight: [256, 256, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 57.91
  default_time_us: 57.91
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 28, 28], weight: [256, 256, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 3, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 54.09
  default_time_us: 55.31
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 32, 32], weight: [128, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 86.68
  default_time_us: 88.77
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 32, 32], weight: [128, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 75.97
  default_time_us: 78.66
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 32, 32], weight: [128, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 384, tile_k: 64, stages: 7, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 85.28
  default_time_us: 85.28
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 56, 56], weight: [512, 256, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 113.87
  default_time_us: 113.87
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 56, 56], weight: [128, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 55.16
  default_time_us: 57.21
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 256, 56, 56], weight: [64, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 44.92
  default_time_us: 45.46
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 56, 56], weight: [512, 256, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 157.5
  default_time_us: 157.5
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 56, 56], weight: [128, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 58.89
  default_time_us: 62.03
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 256, 56, 56], weight: [64, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 50.05
  default_time_us: 54.18
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 56, 56], weight: [512, 256, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 121.02
  default_time_us: 121.02
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 56, 56], weight: [128, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 57.79
  default_time_us: 57.79
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 256, 56, 56], weight: [64, 256, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 49.02
  default_time_us: 49.02
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 120], weight: [40, 1, 1, 120]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 40, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 8.32
  default_time_us: 10.23
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 120], weight: [40, 1, 1, 120]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 9.24
  default_time_us: 10.89
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 120], weight: [40, 1, 1, 120]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.89
  default_time_us: 10.89
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 25.37
  default_time_us: 25.67
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 128], weight: [512, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 25.66
  default_time_us: 25.66
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 26.28
  default_time_us: 26.59
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 128], weight: [512, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 24.73
  default_time_us: 25.55
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.72
  default_time_us: 25.11
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 128], weight: [512, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 26.42
  default_time_us: 28.11
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 192], weight: [384, 2, 2, 192], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.29
  default_time_us: 18.29
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 192], weight: [384, 2, 2, 192], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.12
  default_time_us: 18.12
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 23.31
  default_time_us: 23.31
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 26.27
  default_time_us: 26.27
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 3, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 26.51
  default_time_us: 27.44
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 40], weight: [120, 1, 1, 40]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 9.92
  default_time_us: 11.94
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 40], weight: [240, 1, 1, 40]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 13.16
  default_time_us: 16.39
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 40], weight: [120, 1, 1, 40]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 40, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.06
  default_time_us: 12.24
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 40], weight: [240, 1, 1, 40]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 40, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.14
  default_time_us: 15.44
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 40], weight: [120, 1, 1, 40]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 9.97
  default_time_us: 9.97
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 40], weight: [240, 1, 1, 40]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 13.99
  default_time_us: 13.99
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 512], weight: [1024, 1, 1, 512], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.19
  default_time_us: 22.19
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 512], weight: [128, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 24.15
  default_time_us: 24.97
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 512], weight: [256, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 29.36
  default_time_us: 29.36
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 512], weight: [1024, 1, 1, 512], stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.79
  default_time_us: 35.26
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 512], weight: [128, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 26.0
  default_time_us: 26.98
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 512], weight: [256, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 31.98
  default_time_us: 32.51
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 512], weight: [1024, 1, 1, 512], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.23
  default_time_us: 24.23
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 512], weight: [128, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 26.55
  default_time_us: 28.36
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 512], weight: [256, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.49
  default_time_us: 32.49
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 28, 28, 72], weight: [40, 1, 1, 72]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 40, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.93
  default_time_us: 9.02
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 28, 28, 72], weight: [40, 1, 1, 72]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 8.38
  default_time_us: 9.92
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 28, 28, 72], weight: [40, 1, 1, 72]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 9.56
  default_time_us: 10.4
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 3, 128, 128], weight: [32, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 47.36
  default_time_us: 50.15
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 3, 128, 128], weight: [32, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 96, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 52.95
  default_time_us: 52.95
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 3, 224, 224], weight: [16, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 38.04
  default_time_us: 38.73
  trials: 5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 3, 224, 224], weight: [64, 3, 7, 7], layout: channels_first, stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 91.81
  default_time_us: 94.78
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 3, 224, 224], weight: [16, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 48, tile_k: 64, stages: 6, splits: 528, resident: 2, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 41.45
  default_time_us: 46.63
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 3, 224, 224], weight: [64, 3, 7, 7], layout: channels_first, stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 5, splits: 132, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 90.93
  default_time_us: 90.93
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 3, 224, 224], weight: [96, 3, 4, 4], layout: channels_first, stride: 4}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 42.83
  default_time_us: 45.98
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 128, 128], weight: [32, 32, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 384, tile_n: 32, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 95.1
  default_time_us: 102.58
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 128, 128], weight: [64, 32, 2, 2], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 87.82
  default_time_us: 87.82
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 32, 128, 128], weight: [32, 32, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 110.0
  default_time_us: 110.0
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 32, 128, 128], weight: [8, 32, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 16, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 33.62
  default_time_us: 34.35
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 128, 128], weight: [32, 32, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 288, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 111.94
  default_time_us: 111.94
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 128, 128], weight: [64, 32, 2, 2], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 90.62
  default_time_us: 90.62
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 128, 128], weight: [8, 32, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 33.9
  default_time_us: 35.5
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 32, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 29.41
  default_time_us: 29.41
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 32, 128], weight: [256, 2, 2, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.01
  default_time_us: 12.01
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 32, 32, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 29.63
  default_time_us: 29.63
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 32, 32, 128], weight: [64, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 10.44
  default_time_us: 10.7
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 32, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.92
  default_time_us: 28.92
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 32, 128], weight: [256, 2, 2, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.05
  default_time_us: 14.05
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 32, 128], weight: [64, 1, 1, 128]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.65
  default_time_us: 12.65
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 32, 256], weight: [128, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 56.22
  default_time_us: 56.22
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 32, 32, 256], weight: [128, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 54.19
  default_time_us: 54.19
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 32, 256], weight: [128, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 55.6
  default_time_us: 56.58
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 32, 64], weight: [128, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.94
  default_time_us: 17.94
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 32, 32, 64], weight: [128, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 19.12
  default_time_us: 20.03
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 32, 64], weight: [128, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.94
  default_time_us: 17.94
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 32, 64, 64], weight: [64, 32, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 36.71
  default_time_us: 36.71
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 32, 64, 64], weight: [64, 32, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 64, stages: 3, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 45.5
  default_time_us: 45.5
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 32, 64, 64], weight: [64, 32, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 40.38
  default_time_us: 41.65
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 384, 14, 14], weight: [768, 384, 2, 2], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.04
  default_time_us: 37.04
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 40, 28, 28], weight: [120, 40, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 120, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.36
  default_time_us: 9.99
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 40, 28, 28], weight: [240, 40, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.43
  default_time_us: 14.43
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 40, 28, 28], weight: [120, 40, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 40, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.42
  default_time_us: 10.42
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 40, 28, 28], weight: [240, 40, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 40, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.37
  default_time_us: 14.8
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 40, 28, 28], weight: [120, 40, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 48, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.45
  default_time_us: 9.45
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 40, 28, 28], weight: [240, 40, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 48, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.44
  default_time_us: 13.44
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 480, 14, 14], weight: [112, 480, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 112, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.3
  default_time_us: 9.63
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 480, 14, 14], weight: [112, 480, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.82
  default_time_us: 11.16
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 480, 14, 14], weight: [112, 480, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 160, tile_k: 64, stages: 6, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.39
  default_time_us: 12.39
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 512, 14, 14], weight: [512, 512, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 39.82
  default_time_us: 39.82
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 512, 14, 14], weight: [512, 512, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 52.92
  default_time_us: 53.95
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 512, 14, 14], weight: [512, 512, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 52.06
  default_time_us: 52.06
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 512, 28, 28], weight: [1024, 512, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 71.26
  default_time_us: 71.26
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 512, 28, 28], weight: [128, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.16
  default_time_us: 27.02
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 512, 28, 28], weight: [256, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 31.35
  default_time_us: 31.35
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 512, 28, 28], weight: [1024, 512, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 86.08
  default_time_us: 86.08
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 512, 28, 28], weight: [128, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 26.45
  default_time_us: 27.55
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 512, 28, 28], weight: [256, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.86
  default_time_us: 34.0
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 512, 28, 28], weight: [1024, 512, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 4, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 74.64
  default_time_us: 74.64
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 512, 28, 28], weight: [128, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.85
  default_time_us: 30.07
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 512, 28, 28], weight: [256, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 176, tile_k: 64, stages: 6, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.22
  default_time_us: 40.02
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 512, 7, 7], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 30.95
  default_time_us: 30.95
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 512, 7, 7], weight: [2048, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.98
  default_time_us: 21.98
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 512, 7, 7], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 31.68
  default_time_us: 32.19
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 512, 7, 7], weight: [2048, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.48
  default_time_us: 27.48
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 512, 7, 7], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 6, splits: 2, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 40.75
  default_time_us: 42.76
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 512, 7, 7], weight: [2048, 512, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.4
  default_time_us: 28.57
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 128], weight: [128, 3, 3, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 30.92
  default_time_us: 30.92
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 128], weight: [128, 3, 3, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 31.88
  default_time_us: 31.88
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 128], weight: [128, 3, 3, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 7, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 30.34
  default_time_us: 30.98
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 24], weight: [72, 1, 1, 24]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 72, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: true, interleave: false}
  time_us: 18.5
  default_time_us: 18.5
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 24], weight: [72, 1, 1, 24]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 24, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 17.59
  default_time_us: 18.19
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 24], weight: [72, 1, 1, 24]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 18.99
  default_time_us: 19.78
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 256], weight: [512, 1, 1, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 31.91
  default_time_us: 32.48
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 256], weight: [128, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 54.91
  default_time_us: 56.88
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 256], weight: [64, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 45.0
  default_time_us: 46.62
  trials: 11
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 256], weight: [512, 1, 1, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 60.06
  default_time_us: 60.06
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 256], weight: [128, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 59.19
  default_time_us: 62.91
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 256], weight: [64, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 256, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 48.36
  default_time_us: 48.36
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 256], weight: [512, 1, 1, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 8, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.94
  default_time_us: 32.94
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 256], weight: [128, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 55.18
  default_time_us: 63.06
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 256], weight: [64, 1, 1, 256]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 47.3
  default_time_us: 47.3
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, round_first: true}
  time_us: 27.13
  default_time_us: 27.57
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: c9ec32b1712c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e4d8521bcc68
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 64], weight: [24, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 24, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.45
  default_time_us: 14.45
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 47.64
  default_time_us: 49.07
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 0fa7c5be0cfd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5b59c9aa66cf
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 64], weight: [64, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 18.93
  default_time_us: 18.93
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 29.53
  default_time_us: 29.53
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 64], weight: [24, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 7, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: true, interleave: false}
  time_us: 14.56
  default_time_us: 15.18
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 45.62
  default_time_us: 47.04
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 64], weight: [64, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 19.19
  default_time_us: 19.38
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.16
  default_time_us: 27.16
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 64], weight: [24, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.24
  default_time_us: 18.24
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 47.34
  default_time_us: 47.34
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 64], weight: [64, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 23.05
  default_time_us: 23.05
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 56, 56, 72], weight: [24, 1, 1, 72]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 24, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 17.16
  default_time_us: 17.55
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 72], weight: [24, 1, 1, 72]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 72, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: true, interleave: false}
  time_us: 19.23
  default_time_us: 23.82
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 72], weight: [24, 1, 1, 72]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 7, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: false}
  time_us: 21.34
  default_time_us: 23.72
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 56, 56, 96], weight: [192, 2, 2, 96], stride: 2}
  config: {strategy: wgmma, tile_m: 256, tile_n: 96, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.5
  default_time_us: 29.53
  trials: 11
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 56, 56, 96], weight: [192, 2, 2, 96], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 7, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.26
  default_time_us: 30.57
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 128, 128], weight: [32, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 32, tile_k: 64, stages: 3, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 149.54
  default_time_us: 149.54
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 128, 128], weight: [32, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 131.55
  default_time_us: 131.55
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 128, 128], weight: [32, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 222.19
  default_time_us: 222.19
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 32, 32], weight: [128, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.45
  default_time_us: 28.45
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 32, 32], weight: [128, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.54
  default_time_us: 34.9
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 32, 32], weight: [128, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 30.6
  default_time_us: 30.6
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 56, 56], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 48.61
  default_time_us: 51.09
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 56, 56], weight: [24, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 24, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.35
  default_time_us: 14.35
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 56, 56], weight: [256, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 50.35
  default_time_us: 54.33
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 56, 56], weight: [64, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.76
  default_time_us: 19.75
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 56, 56], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 52.15
  default_time_us: 52.78
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 56, 56], weight: [24, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.31
  default_time_us: 13.46
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 56, 56], weight: [256, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 45.11
  default_time_us: 45.66
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 56, 56], weight: [64, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.71
  default_time_us: 19.29
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 56, 56], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 51.52
  default_time_us: 51.52
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 56, 56], weight: [24, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 264, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.55
  default_time_us: 16.9
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 56, 56], weight: [256, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 48.68
  default_time_us: 48.68
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 56, 56], weight: [64, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 23.16
  default_time_us: 23.16
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 64, 128], weight: [64, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 61.38
  default_time_us: 61.38
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 64, 128], weight: [64, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 62.6
  default_time_us: 62.6
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 64, 128], weight: [64, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 53.81
  default_time_us: 53.81
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 64, 32], weight: [64, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 23.7
  default_time_us: 26.49
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 64, 32], weight: [64, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.7
  default_time_us: 27.7
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 64, 32], weight: [64, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 96, tile_k: 128, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.95
  default_time_us: 24.95
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 58.97
  default_time_us: 61.38
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 63.95
  default_time_us: 69.61
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 64.37
  default_time_us: 64.37
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.52
  default_time_us: 35.43
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 35.94
  default_time_us: 35.94
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 64, 64, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.65
  default_time_us: 32.65
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 672, 14, 14], weight: [112, 672, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 112, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.48
  default_time_us: 11.6
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 672, 14, 14], weight: [112, 672, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.75
  default_time_us: 13.75
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 672, 14, 14], weight: [112, 672, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 112, tile_k: 64, stages: 8, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.54
  default_time_us: 15.14
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 672, 7, 7], weight: [160, 672, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.64
  default_time_us: 10.54
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 672, 7, 7], weight: [160, 672, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.05
  default_time_us: 10.35
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 672, 7, 7], weight: [160, 672, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.25
  default_time_us: 12.25
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 160], weight: [960, 1, 1, 160]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 5.4
  default_time_us: 5.9
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 160], weight: [960, 1, 1, 160]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 6.49
  default_time_us: 6.49
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 160], weight: [960, 1, 1, 160]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.6
  default_time_us: 7.74
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 2048], weight: [512, 1, 1, 2048]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 12.6
  default_time_us: 12.6
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 2048], weight: [512, 1, 1, 2048]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 13.6
  default_time_us: 13.6
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 2048], weight: [512, 1, 1, 2048]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.09
  default_time_us: 14.09
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 22.22
  default_time_us: 22.22
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 512], weight: [2048, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.79
  default_time_us: 12.79
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.29
  default_time_us: 25.29
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 512], weight: [2048, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 13.61
  default_time_us: 13.61
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.58
  default_time_us: 25.58
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 512], weight: [2048, 1, 1, 512]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.05
  default_time_us: 13.0
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 672], weight: [160, 1, 1, 672]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 4.99
  default_time_us: 5.7
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 672], weight: [160, 1, 1, 672]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 5.57
  default_time_us: 5.74
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 672], weight: [160, 1, 1, 672]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.9
  default_time_us: 6.9
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 7, 7, 960], weight: [160, 1, 1, 960]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 5.77
  default_time_us: 5.77
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 7, 7, 960], weight: [160, 1, 1, 960]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 6.12
  default_time_us: 6.12
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 7, 7, 960], weight: [160, 1, 1, 960]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.94
  default_time_us: 7.94
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 72, 28, 28], weight: [40, 72, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 40, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.87
  default_time_us: 7.85
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 72, 28, 28], weight: [40, 72, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 72, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.78
  default_time_us: 8.46
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 72, 28, 28], weight: [40, 72, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 48, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.74
  default_time_us: 7.74
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 72, 56, 56], weight: [24, 72, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 24, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.18
  default_time_us: 16.18
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 72, 56, 56], weight: [24, 72, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 72, tile_k: 32, stages: 8, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: true, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.2
  default_time_us: 16.19
  trials: 11
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 72, 56, 56], weight: [24, 72, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 48, tile_k: 64, stages: 8, splits: 132, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: true, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.58
  default_time_us: 18.38
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 80, 14, 14], weight: [184, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 96, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.54
  default_time_us: 6.54
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 80, 14, 14], weight: [200, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 192, tile_n: 104, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.72
  default_time_us: 6.72
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 80, 14, 14], weight: [480, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.94
  default_time_us: 10.07
  trials: 6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 80, 14, 14], weight: [184, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.52
  default_time_us: 6.67
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 80, 14, 14], weight: [200, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.99
  default_time_us: 7.15
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 80, 14, 14], weight: [480, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: true, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.96
  default_time_us: 10.15
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 80, 14, 14], weight: [184, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 48, tile_k: 64, stages: 8, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.08
  default_time_us: 7.66
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 80, 14, 14], weight: [200, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 64, stages: 8, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.6
  default_time_us: 7.6
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 80, 14, 14], weight: [480, 80, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.45
  default_time_us: 10.63
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [64, 960, 7, 7], weight: [160, 960, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.02
  default_time_us: 12.02
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [64, 960, 7, 7], weight: [160, 960, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.6
  default_time_us: 10.6
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [64, 960, 7, 7], weight: [160, 960, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 5, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.02
  default_time_us: 15.02
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [256, 128, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.26
  default_time_us: 36.67
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [128, 128, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 79.35
  default_time_us: 89.12
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [256, 128, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 15.52
  default_time_us: 15.52
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [256, 128, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 44.41
  default_time_us: 44.41
  trials: 13
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [128, 128, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 80.7
  default_time_us: 88.48
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [256, 128, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 18.13
  default_time_us: 33.09
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [256, 128, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 2, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.18
  default_time_us: 39.87
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [128, 128, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 82.01
  default_time_us: 82.01
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 128, 8, 28, 28], weight: [256, 128, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.15
  default_time_us: 17.15
  trials: 17
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 16, 112, 112, 3], weight: [64, 3, 7, 7, 3], stride: [1, 2, 2], padding: [1, 3, 3]}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 94.63
  default_time_us: 94.63
  trials: 3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 16, 112, 112, 3], weight: [64, 3, 7, 7, 3], stride: [1, 2, 2], padding: [1, 3, 3]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 5, splits: 44, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: true}
  time_us: 105.76
  default_time_us: 105.76
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [128, 3, 3, 3, 64], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 39.91
  default_time_us: 39.91
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [64, 3, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 123.28
  default_time_us: 123.28
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [128, 1, 1, 1, 64], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 9.03
  default_time_us: 9.35
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [128, 3, 3, 3, 64], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 63.91
  default_time_us: 68.04
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [64, 3, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 129.34
  default_time_us: 129.34
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [128, 1, 1, 1, 64], stride: 2}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.25
  default_time_us: 26.6
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [128, 3, 3, 3, 64], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 9, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 37.01
  default_time_us: 60.81
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [64, 3, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 14, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 113.58
  default_time_us: 115.39
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 16, 56, 56, 64], weight: [128, 1, 1, 1, 64], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.31
  default_time_us: 11.31
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 2, 7, 7, 512], weight: [512, 3, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 3, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 22.97
  default_time_us: 25.0
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 2, 7, 7, 512], weight: [512, 3, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 3, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 24.25
  default_time_us: 26.0
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 2, 7, 7, 512], weight: [512, 3, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.13
  default_time_us: 21.13
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [512, 256, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 176, tile_k: 64, stages: 6, splits: 3, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.04
  default_time_us: 27.04
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [256, 256, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 43.37
  default_time_us: 57.5
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [512, 256, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 7.69
  default_time_us: 7.69
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [512, 256, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.6
  default_time_us: 35.34
  trials: 11
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [256, 256, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 43.54
  default_time_us: 65.9
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [512, 256, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.04
  default_time_us: 10.73
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [512, 256, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.56
  default_time_us: 27.56
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [256, 256, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 44.23
  default_time_us: 44.23
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 256, 4, 14, 14], weight: [512, 256, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.16
  default_time_us: 9.28
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 3, 16, 112, 112], weight: [64, 3, 3, 7, 7], layout: channels_first, stride: [1, 2, 2], padding: [1, 3, 3]}
  config: {strategy: wgmma, tile_m: 384, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: true, interleave: false}
  time_us: 100.17
  default_time_us: 100.17
  trials: 2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 3, 16, 112, 112], weight: [64, 3, 3, 7, 7], layout: channels_first, stride: [1, 2, 2], padding: [1, 3, 3]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 64, stages: 5, splits: 44, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: true, interleave: true}
  time_us: 110.13
  default_time_us: 110.13
  trials: 4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [512, 3, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 176, tile_k: 64, stages: 6, splits: 3, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 14.85
  default_time_us: 14.85
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [256, 3, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 256, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 34.87
  default_time_us: 50.13
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [512, 1, 1, 1, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 3.05
  default_time_us: 3.05
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [512, 3, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 20.63
  default_time_us: 20.63
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [256, 3, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 36.37
  default_time_us: 50.96
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [512, 1, 1, 1, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.29
  default_time_us: 6.29
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [512, 3, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 12.84
  default_time_us: 13.03
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [256, 3, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 32.87
  default_time_us: 38.59
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 4, 14, 14, 256], weight: [512, 1, 1, 1, 256], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 4.34
  default_time_us: 4.34
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 512, 2, 7, 7], weight: [512, 512, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 3, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 38.79
  default_time_us: 40.52
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 512, 2, 7, 7], weight: [512, 512, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 3, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 39.12
  default_time_us: 40.68
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 512, 2, 7, 7], weight: [512, 512, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 45.01
  default_time_us: 47.17
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [128, 64, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 82.23
  default_time_us: 82.23
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [64, 64, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 164.96
  default_time_us: 164.96
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [128, 64, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 51.3
  default_time_us: 52.21
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [128, 64, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 124.6
  default_time_us: 126.47
  trials: 10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [64, 64, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: true, vector: 2, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 170.19
  default_time_us: 170.19
  trials: 7
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [128, 64, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: true, gather_gradient: false, store_planes: true, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 73.54
  default_time_us: 122.89
  trials: 9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [128, 64, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 14, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 84.49
  default_time_us: 84.49
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [64, 64, 3, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 29, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 181.14
  default_time_us: 181.14
  trials: 8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 64, 16, 56, 56], weight: [128, 64, 1, 1, 1], layout: channels_first, stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 66, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: true, store_planes: false, vector: 8, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 54.04
  default_time_us: 54.04
  trials: 17
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [256, 3, 3, 3, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 20.05
  default_time_us: 21.2
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [128, 3, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 66.13
  default_time_us: 76.57
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [256, 1, 1, 1, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 4.47
  default_time_us: 4.94
  trials: 16
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [256, 3, 3, 3, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 28.86
  default_time_us: 28.86
  trials: 12
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [128, 3, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 70.71
  default_time_us: 73.62
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [256, 1, 1, 1, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 9.21
  default_time_us: 10.27
  trials: 15
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [256, 3, 3, 3, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 21.73
  default_time_us: 24.03
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [128, 3, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 64.87
  default_time_us: 64.87
  trials: 14
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: bfloat16, input: [8, 8, 28, 28, 128], weight: [256, 1, 1, 1, 128], stride: 2}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 8, splits: 16, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 6.09
  default_time_us: 6.09
  trials: 15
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 7b096c54bc7e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2bc8b6fd4254
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 46.75
  default_time_us: 46.75
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 3ae924065628
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ae31c68d6678
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 128, stages: 5, splits: 22, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 43.83
  default_time_us: 44.72
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: ae011be5f388
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8579b5758a10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 64, warps: 4, resident: 2}
  time_us: 43.19
  default_time_us: 68.4
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: f04dbfb89674
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7282975bd128
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 256, tile_n: 48, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 29.42
  default_time_us: 39.98
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: c21ac69c1ea0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 41e3dbaabbd9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 128, stages: 3, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 41.56
  default_time_us: 43.36
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: d2560f5dea2e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5560be793994
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 4, columns: 1, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 66.27
  default_time_us: 71.59
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: fb48b49e31c0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6aeeb32122fd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 32, tile_k: 64, stages: 3, splits: 4, resident: 2, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1}
  time_us: 4.87
  default_time_us: 5.18
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: f61b677dbf23
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 820e9bae9917
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 3.34
  default_time_us: 3.5
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 97f035c44d59
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e22a6c60ad4e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float16, input: [16, 1024, 256], weight: [256, 16, 128], stride: 8, padding: 4}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, round_first: true}
  time_us: 30.19
  default_time_us: 30.78
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 9a3b4d6e7155
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f19ee2fa27ca
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, round_first: true}
  time_us: 36.05
  default_time_us: 36.05
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 1517f3c60af9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f22c04f5cb3a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 35.7
  default_time_us: 35.7
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: e89f7a9544d6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4d9a840f3989
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 80, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 2, gather_rows: true}
  time_us: 20.66
  default_time_us: 21.39
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 33236245ced5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fc474d45bb3f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 40, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_rows: true}
  time_us: 26.42
  default_time_us: 34.32
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 24ef797c271e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1b84ee9af292
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 7, splits: 44, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, interleave: true}
  time_us: 31.09
  default_time_us: 32.15
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: ed14a3481670
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 82628029cd72
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 2, round_first: true, tma_store: true}
  time_us: 92.37
  default_time_us: 108.66
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: d9463141779b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ea9ba55a7d04
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 128.66
  default_time_us: 128.66
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 42ed57d61e63
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fc0ef464128a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 288, tile_k: 128, stages: 4, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, share_x: true, interleave: true}
  time_us: 80.71
  default_time_us: 80.71
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 6176c701eea2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d874d1fee820
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, stream_k: true, cluster_m: 2, round_first: true}
  time_us: 382.47
  default_time_us: 388.26
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: b553ffd9da9a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 117551ccc3d3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 128, stages: 4, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: true, stream_k: false, cluster_m: 1, cluster_n: 2, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 396.23
  default_time_us: 400.99
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 0296684371d3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a3b785f76c29
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [4, 512, 128, 128], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, store_planes: true, vector: 4}
  time_us: 438.01
  default_time_us: 455.46
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 37e4b5bb8a71
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a92d7b10aa57
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 14.9
  default_time_us: 14.9
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: b130f33f9529
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f61bccad74dd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: false, gather_rows: false, interleave: false}
  time_us: 16.31
  default_time_us: 16.31
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: be9abc4ad6d7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6b4b9324e3ca
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 128, stages: 4, splits: 4, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 17.95
  default_time_us: 18.75
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 49e0ddfd10c3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 65ff9cb1657f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 22.43
  default_time_us: 22.43
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: e1c6e1794cc8
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f61bccad74dd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 22.6
  default_time_us: 22.6
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 745d258aef8d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 388343e1c5ea
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 5, splits: 3, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 26.01
  default_time_us: 26.66
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 79336f3e8dea
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 271531c7044e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 32, stages: 7, splits: 1, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 2, round_first: true, tma_store: true, gather_rows: true}
  time_us: 80.17
  default_time_us: 84.67
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: b6da556427e6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 18a10afaa3ad
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 24, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 169.47
  default_time_us: 169.47
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 98e800cd964f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3ab0aa36fb22
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 64, tile_n: 224, tile_k: 128, stages: 3, splits: 132, resident: 1, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_rows: true, interleave: true}
  time_us: 78.77
  default_time_us: 88.59
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 3131d7618c12
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 90230e9f7c65
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 256, 14, 14], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, store_planes: true, vector: 8, round_first: true}
  time_us: 30.37
  default_time_us: 30.37
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 639fd74bce32
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 91bbb05b4223
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 25.23
  default_time_us: 25.82
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: fba87710b7a1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f61bccad74dd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 26.16
  default_time_us: 27.01
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 001d996bd3f4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 388343e1c5ea
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 14, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 25.0
  default_time_us: 25.0
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 43fbf90c0ee2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 08cb8c82f243
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 23.31
  default_time_us: 23.31
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: cca677107ccb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f61bccad74dd
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, round_first: true}
  time_us: 26.41
  default_time_us: 26.41
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 37389a3aa89a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 541630762f43
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 3, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 27.05
  default_time_us: 27.57
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 0b5be82fbefd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 846cc573e7b0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, round_first: true}
  time_us: 27.75
  default_time_us: 28.08
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: f3f2c81c8cdb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: debd194ce6ab
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 46.78
  default_time_us: 48.65
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 95d4f2461947
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 637e84cc12c1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, round_first: true}
  time_us: 29.17
  default_time_us: 29.75
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: b620018698e0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53be609aecf2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, round_first: true, tma_store: true}
  time_us: 45.82
  default_time_us: 47.36
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: e5cabb70d9a3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7804146bce21
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 8, splits: 44, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, share_x: true, interleave: true}
  time_us: 25.95
  default_time_us: 27.02
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: e3cdf5736e1a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f8c51ed1ffb0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 33, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, interleave: true}
  time_us: 45.91
  default_time_us: 47.24
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: 12fbf70dcad0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8c3a90834bd3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 64, 56, 56], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2, gather_x: true, store_planes: true, vector: 8, keep_weight: true, round_first: true}
  time_us: 48.01
  default_time_us: 49.49
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: c5a289886aad
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4a1fc8799ede
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 64, 56, 56], weight: [256, 64, 1, 1], layout: channels_first}
  config: {strategy: wgmma, tile_m: 256, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: true, store_planes: true, vector: 8}
  time_us: 50.88
  default_time_us: 54.42
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 38af902e6ddd
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ac87d39cda04
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: true, tma_store: true, gather_rows: false, interleave: false}
  time_us: 22.8
  default_time_us: 22.8
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: b8425f14c2a4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 04d54270b0ad
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, round_first: true}
  time_us: 25.38
  default_time_us: 25.38
  fingerprint: 0fbd2af0d606
  trials: 36
  launches: c117535d740e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 784f687e704e
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 25.33
  default_time_us: 25.33
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: b461004e374a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c0f677ce8a89
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 32, warps: 4, resident: 2}
  time_us: 81.56
  default_time_us: 81.56
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: 626bfd1f1148
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 450faf22fb38
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 29}
  time_us: 86.97
  default_time_us: 88.44
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: d56350aae169
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4b1b90d2c319
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: toeplitz, rows: 7, channels: 2, down: 1, across: 2, resident: 2, swapped: false}
  time_us: 195.71
  default_time_us: 195.71
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: 44db49e6363a
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5dee018c7773
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: toeplitz, rows: 7, channels: 2, down: 1, across: 2, resident: 2, swapped: false}
  time_us: 196.18
  default_time_us: 196.18
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: 574bb770068d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5dee018c7773
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [32, 28, 28, 256], weight: [256, 27, 27, 1], padding: 13, groups: 256}
  config: {strategy: toeplitz, rows: 4, channels: 2, down: 1, across: 2, resident: 3, swapped: false, sharers: 1, splits: 9}
  time_us: 256.68
  default_time_us: 341.47
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: 47e4589052b7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 53cbdfe31e7d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [8, 1080, 1920, 3], weight: [3, 5, 5, 1], padding: 2, groups: 3}
  config: {strategy: stencil, rows: 1, columns: 4, lanes: 8, depth: 1, warps: 2}
  time_us: 147.77
  default_time_us: 245.69
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: 745302b7c8d1
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 025d303db214
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 141.85
  default_time_us: 141.85
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 06164ca4e580
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 51e09e0b02de
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 146.23
  default_time_us: 150.36
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 441b980c58b3
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9fa1dd05ed9b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: unit, filters: 4, channels: 4, pixels: 8, pixel_lanes: 1, splits: 469}
  time_us: 151.0
  default_time_us: 178.15
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: aaa35c810c5f
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b6aaf8d40a7d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 16, vector: 2, lanes: 32, warps: 4, resident: 2}
  time_us: 52.95
  default_time_us: 52.95
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: f990eb1335e6
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b56534c7f24f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 32, warps: 4, resident: 2}
  time_us: 53.48
  default_time_us: 57.16
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: fbc98dff4904
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 28f6c94f0d44
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [32, 1024, 512], weight: [512, 31, 1], padding: 15, groups: 512}
  config: {strategy: depthwise, rows: 1, columns: 16, vector: 2, lanes: 16, warps: 8, resident: 1, splits: 8}
  time_us: 56.64
  default_time_us: 56.64
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: 0965418ab5ad
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a7abf4e45449
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 4}
  time_us: 85.38
  default_time_us: 87.23
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: 124cb6d83d2b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e1f073e62f79
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 4, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 4}
  time_us: 89.1
  default_time_us: 92.32
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: a70b0ffb8574
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b2300bd569f9
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [8, 16, 56, 56, 56], weight: [56, 3, 3, 3, 1], padding: 1, groups: 56}
  config: {strategy: depthwise, rows: 8, columns: 4, vector: 4, lanes: 16, warps: 4, resident: 1, splits: 66}
  time_us: 118.21
  default_time_us: 125.88
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: b54b18f578d7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6c4b6c76d594
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 384, tile_n: 24, tile_k: 8, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 71.39
  default_time_us: 84.78
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 6a1e4550ca95
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7823b85fb531
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 384, tile_n: 24, tile_k: 8, stages: 7, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 71.29
  default_time_us: 78.81
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 038f7fad72a4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 36f89c4b7bb2
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 48, tile_n: 64, tile_k: 32, stages: 5, splits: 9, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 128.94
  default_time_us: 186.62
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: ebcf5409860c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 177eb07717db
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 2, columns: 2, vector: 4, lanes: 32, warps: 4, resident: 3}
  time_us: 127.8
  default_time_us: 135.66
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: 517550f9d8f2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 54d19036f5e4
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 32, warps: 8, resident: 3}
  time_us: 135.06
  default_time_us: 138.86
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: 74999cb82f57
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 47ca1385b171
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 112, 112, 96], weight: [96, 3, 3, 1], stride: 2, padding: 1, groups: 96}
  config: {strategy: depthwise, rows: 4, columns: 4, vector: 2, lanes: 16, warps: 8, resident: 1, splits: 44}
  time_us: 137.01
  default_time_us: 137.01
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: 82e4269887fb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5ad59ee89ec0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 4, lanes: 8, warps: 4, resident: 3}
  time_us: 83.42
  default_time_us: 93.27
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: 1c2cfa05998c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6261357ac9ca
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 14, vector: 2, lanes: 16, warps: 4, resident: 3}
  time_us: 86.84
  default_time_us: 92.78
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: eadc24ceafe4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ff5dd1f35d17
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96}
  config: {strategy: depthwise, rows: 1, columns: 4, vector: 4, lanes: 16, warps: 8, resident: 1, splits: 18}
  time_us: 132.17
  default_time_us: 169.08
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: abee946911cb
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 026777d61e79
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 6, splits: 12, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 10.69
  default_time_us: 10.69
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 6c59938613d7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 51fd5f9a2c09
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 16, stages: 6, splits: 9, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 11.83
  default_time_us: 12.39
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 3449cbf2f3b0
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1075ef002656
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 88, tile_n: 64, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 8.35
  default_time_us: 8.35
  fingerprint: 0fbd2af0d606
  trials: 16
  launches: 3f4a80e654d4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 8a3e9f05973f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 256, 256, 256, 1], weight: [1, 5, 5, 5, 1], padding: 2}
  config: {strategy: stencil, rows: 2, columns: 12, lanes: 4, depth: 4, warps: 4}
  time_us: 146.75
  default_time_us: 155.9
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: d766f62f2921
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 648779539b18
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [1, 8192, 8192, 1], weight: [1, 3, 3, 1], padding: 1}
  config: {strategy: depthwise, rows: 8, columns: 2, vector: 1, lanes: 32, warps: 8, resident: 3}
  time_us: 183.97
  default_time_us: 222.79
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: 66a4007fb20e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7871cb1cbcfc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float32, input: [128, 16, 16, 256], weight: [256, 4, 4, 128], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 240.9
  default_time_us: 249.56
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 132804c061c2
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f40837544c54
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float32, input: [16, 1024, 256], weight: [256, 16, 128], stride: 8, padding: 4}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 127.05
  default_time_us: 131.6
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 89ebc54d6b5b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c959455804bb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 170.67
  default_time_us: 170.67
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: fdf03cdd3581
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 01ecb8a1017a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 32, stages: 5, splits: 11, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, cluster_m: 2, interleave: true}
  time_us: 197.17
  default_time_us: 199.45
  fingerprint: 0fbd2af0d606
  trials: 16
  launches: 82bc1664366b
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7f4a6366bf02
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 32, stages: 3, splits: 1, resident: 2, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 45.29
  default_time_us: 46.8
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 18ccfcfa1cc5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6d68de11fea5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 40, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 60.16
  default_time_us: 75.11
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: ed07003be358
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 99c4f987260f
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 80, tile_n: 192, tile_k: 32, stages: 4, splits: 66, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1}
  time_us: 60.69
  default_time_us: 60.69
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 3cc6c1c4f239
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 828da4596533
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 397.93
  default_time_us: 432.53
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: ce926e140269
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e49b0097782b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 3, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 505.13
  default_time_us: 515.94
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: c868f09e6f2c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9de841ccd20b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 32, stages: 5, splits: 26, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, interleave: true}
  time_us: 617.03
  default_time_us: 617.03
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: c17dc4fb21ef
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 89f7b8dd1a07
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 1957.74
  default_time_us: 2157.62
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: e44edb96f412
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e9fdaf2e8972
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 4, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 2293.36
  default_time_us: 2510.22
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
  trials: 12
  launches: 0ebafc9f8f9d
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 26e5bf4fb712
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 49.21
  default_time_us: 49.21
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 361b96e75330
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cd969df8a7b1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 53.16
  default_time_us: 53.16
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: beac504638e9
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 089a57064acb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 8, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 57.58
  default_time_us: 57.58
  fingerprint: 0fbd2af0d606
  trials: 16
  launches: 192fa72a55a7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 69f74de6f6d8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 97.74
  default_time_us: 100.28
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: e806adef64af
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2b6a5db2f567
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 106.72
  default_time_us: 106.72
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: becb6f7936bc
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 497c7f8108ec
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 113.67
  default_time_us: 129.09
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 93e3c5cebaad
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 831222ce3211
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 221.14
  default_time_us: 221.14
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: a4c5d2c18885
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d461d275ee08
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 384, tile_n: 24, tile_k: 32, stages: 3, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 310.61
  default_time_us: 310.61
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 274a65ba862c
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b69cb80dd2fc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 32, stages: 6, splits: 66, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1, cluster_n: 2}
  time_us: 476.69
  default_time_us: 482.81
  fingerprint: 0fbd2af0d606
  trials: 16
  launches: fb77018cfa03
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5af3c861b003
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 94.09
  default_time_us: 102.26
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: b5c50cd16585
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 80e55c8d037a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 94.99
  default_time_us: 103.49
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: ba5645654588
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9b824688d1c3
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 14, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 118.5
  default_time_us: 135.72
  fingerprint: 0fbd2af0d606
  trials: 16
  launches: 16e18d51e181
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 69f74de6f6d8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 102.55
  default_time_us: 102.55
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 93f29b751b2e
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cd969df8a7b1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 112.32
  default_time_us: 112.32
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 00b691cbc9c4
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e0a88e110feb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: true}
  time_us: 115.9
  default_time_us: 139.95
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: fa2a066cdba5
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 831222ce3211
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 102.94
  default_time_us: 108.15
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: cf5f196e1173
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 058e185d2097
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 99.82
  default_time_us: 103.97
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: c2d93f5c5909
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1e9a9146acef
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 2, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 2, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 106.28
  default_time_us: 111.29
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 4985aa0d6512
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e9fdaf2e8972
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 192, tile_n: 32, tile_k: 32, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: false, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 93.47
  default_time_us: 94.5
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: dfd13adf0cb7
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 96ada89eec82
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 32, stages: 5, splits: 44, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 166.51
  default_time_us: 166.51
  fingerprint: 0fbd2af0d606
  trials: 16
  launches: 58eea6d10994
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 16262c15d745
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: staged, tile_m: 128, tile_n: 64, tile_k: 16, stages: 3, splits: 198, resident: 3, thread_m: 8, thread_n: 8}
  time_us: 147.44
  default_time_us: 147.44
  fingerprint: 0fbd2af0d606
  trials: 16
  launches: ae09cac5a495
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9bc3cbd3433a
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 1, cluster_n: 2, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 110.12
  default_time_us: 115.9
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 0d555642cebf
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c882f09dc963
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 1, cluster_n: 2, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 111.72
  default_time_us: 129.24
  fingerprint: 0fbd2af0d606
  trials: 24
  launches: 4648d27f6c52
  code:
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 5200010ab2eb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1, gather_x: false, gather_gradient: false, store_planes: false, vector: 1, short_step: false, keep_weight: false, share_x: false, stream_k: true, cluster_m: 1, cluster_n: 1, tma_planes: false, round_first: false, tma_store: false, gather_rows: false, interleave: false}
  time_us: 116.98
  default_time_us: 122.68
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
  fingerprint: 0fbd2af0d606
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
