version: 1
entries:
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1, bias: true, activation: relu, residual: true}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 25.76
  default_time_us: 26.67
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: bc7ac6868e71
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 0f1efc035493
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 222d8fb91d26
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float16, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1, bias: true, activation: relu, residual: true}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 36.51
  default_time_us: 39.58
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 0689aefd8868
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: a9ea34d982fd
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 087456fe84b1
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
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 423.79
  default_time_us: 452.6
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 54ff9fc76206
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 80bed3d7d830
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f303b9c57ce1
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
  config: {strategy: wgmma, tile_m: 192, tile_n: 128, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1}
  time_us: 58.02
  default_time_us: 59.4
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 77f3b16ac0d0
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e2342c0ce19b
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fd4dfb35dc60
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
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 295.69
  default_time_us: 295.69
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 0544144af758
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 7e1573ce6771
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cd969df8a7b1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 286.51
  default_time_us: 286.51
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: e912fc667d46
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e2f9c502003d
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 497c7f8108ec
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [8, 65, 65, 256], weight: [256, 3, 3, 256], padding: 6, dilation: 6}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 11, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 287.03
  default_time_us: 287.03
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 6fe2cd62767a
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: b61bced4c2ec
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 69f74de6f6d8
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
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 46.44
  default_time_us: 46.44
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 20e41a3388a7
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: bf53860bf9a0
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 819c786cb421
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 47.45
  default_time_us: 47.45
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 3ae924065628
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: dfcc503a9cb9
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c843e88062d0
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 64, stages: 6, splits: 14, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 58.61
  default_time_us: 74.65
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 1e93cd0a010e
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 9955c95e36e3
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 19e687ef3f16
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
  config: {strategy: wgmma, tile_m: 128, tile_n: 48, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: true, teams: 2}
  time_us: 28.02
  default_time_us: 40.6
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: f04dbfb89674
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: f214954ba393
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 7282975bd128
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float16, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 192, tile_n: 48, tile_k: 64, stages: 3, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 29.7
  default_time_us: 41.08
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: bada4a4df677
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 3c36cc2d107d
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d22d742d10e1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 64, stages: 5, splits: 11, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 41.45
  default_time_us: 43.07
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: b5da33de4cbf
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 8465666c8140
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 415a0424088c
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
  config: {strategy: wgmma, tile_m: 64, tile_n: 128, tile_k: 64, stages: 4, splits: 1, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 3.36
  default_time_us: 3.57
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
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 47.56
  default_time_us: 47.56
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: cd3dc7e499ef
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: d185a68bd546
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 57a3f556232d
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
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 64, stages: 4, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 2}
  time_us: 122.16
  default_time_us: 122.16
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 42ed57d61e63
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: db59852c966a
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 10f96b0a5eaf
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
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 4, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 410.65
  default_time_us: 410.65
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 5e47c1e5e72e
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 09aa1cc10566
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e953dfec92e2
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
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 16.98
  default_time_us: 16.98
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: be9abc4ad6d7
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 921029c6707b
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: c53fffe3da6b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float16, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 64, stages: 8, splits: 4, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 18.25
  default_time_us: 18.25
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 0b605cd023b6
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: ef6f5f7da266
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 14d0294c8bde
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
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 64, stages: 6, splits: 3, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 26.69
  default_time_us: 27.56
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 0b5be82fbefd
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: b6dc1f165f7a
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
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 64, stages: 6, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 23.68
  default_time_us: 23.68
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 7b0d25c26851
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 9765017926d9
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: f933daadae28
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
  config: {strategy: wgmma, tile_m: 128, tile_n: 192, tile_k: 64, stages: 5, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 25.75
  default_time_us: 25.75
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: c1038394c62a
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 8d7deedf2810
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
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 6, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1}
  time_us: 141.62
  default_time_us: 141.62
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 06164ca4e580
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: c5f2d1525f58
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 51e09e0b02de
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: wgmma, tile_m: 384, tile_n: 16, tile_k: 16, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1}
  time_us: 145.89
  default_time_us: 147.44
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 441b980c58b3
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 11d3eb63e7b5
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 9fa1dd05ed9b
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 56, 56, 128], weight: [128, 3, 3, 4], padding: 1, groups: 32}
  config: {strategy: unit, filters: 4, channels: 4, pixels: 4, pixel_lanes: 1, splits: 234}
  time_us: 165.82
  default_time_us: 177.15
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: e1e23b10f023
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: a32ba74edca1
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 3a09b893812c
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
  config: {strategy: wgmma, tile_m: 128, tile_n: 48, tile_k: 16, stages: 3, splits: 1, resident: 2, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1}
  time_us: 73.6
  default_time_us: 79.73
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: cd7f56f274c4
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: a269c8ca9b79
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b0c41188f637
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 128, tile_n: 48, tile_k: 16, stages: 3, splits: 1, resident: 2, warpgroups: 2, fold_taps: false, share_taps: true, teams: 1}
  time_us: 76.72
  default_time_us: 84.67
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 3de3f42b54db
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e0ad88b607fa
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: b5d7c7d33390
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 28, 28, 192], weight: [192, 3, 3, 24], padding: 1, groups: 8}
  config: {strategy: wgmma, tile_m: 48, tile_n: 64, tile_k: 32, stages: 5, splits: 9, resident: 2, warpgroups: 1, fold_taps: false, share_taps: false, teams: 1}
  time_us: 127.66
  default_time_us: 168.06
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: ebcf5409860c
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: f7e0ffbb48e6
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
  config: {strategy: wgmma, tile_m: 128, tile_n: 64, tile_k: 32, stages: 6, splits: 12, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 10.76
  default_time_us: 10.76
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 6c59938613d7
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 105dfbcdbaa5
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 51fd5f9a2c09
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [1, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 3, splits: 9, resident: 1, warpgroups: 1, fold_taps: false, share_taps: true, teams: 1}
  time_us: 12.06
  default_time_us: 12.44
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 7ec9bc84cae0
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: f09bb4bc8f7b
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 88772137802b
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
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 228.85
  default_time_us: 228.85
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 41e7c7622e0d
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 61bb2dc0355d
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 828da4596533
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_transpose, dtype: float32, input: [16, 1024, 256], weight: [256, 16, 128], stride: 8, padding: 4}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 125.47
  default_time_us: 125.47
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: b6e389fea83a
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: ca426e9e7f29
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4e607326c27c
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
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 148.28
  default_time_us: 148.28
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 73359d298608
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 9e25c2fec687
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: adfba5c8ccdc
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [16, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 158.56
  default_time_us: 158.56
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 7e9b8c6a3529
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: ca426e9e7f29
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 4e607326c27c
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
  config: {strategy: wgmma, tile_m: 64, tile_n: 80, tile_k: 32, stages: 3, splits: 1, resident: 2, warpgroups: 1, fold_taps: true, share_taps: false, teams: 1}
  time_us: 45.59
  default_time_us: 47.34
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 18ccfcfa1cc5
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 3670afe5760a
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 6d68de11fea5
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [16, 61, 67, 37], weight: [75, 3, 3, 37], padding: 1}
  config: {strategy: wgmma, tile_m: 256, tile_n: 48, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: true, share_taps: false, teams: 1}
  time_us: 63.48
  default_time_us: 77.51
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 67b331603f8e
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: b10cc8543201
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: ca294cde3ad5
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
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 145.28
  default_time_us: 145.28
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 3cc6c1c4f239
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 61bb2dc0355d
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 828da4596533
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 389.92
  default_time_us: 389.92
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 3d941e18fd9b
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 5767c29dd68d
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: a9aeb177b5c6
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [2, 64, 64, 64, 32], weight: [64, 3, 3, 3, 32], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 32, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: true, teams: 1}
  time_us: 525.61
  default_time_us: 525.61
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 5bf70ade80df
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 5c856d4fcb92
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 2fe7eccb5e39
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
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 2167.39
  default_time_us: 2167.39
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: f09a15f10c2d
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 1dd9ec00fdfd
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 47f35b440c10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 2082.42
  default_time_us: 2082.42
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 45264276fbf2
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: d3ba3c3dc0c8
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 089a57064acb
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
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 48.28
  default_time_us: 48.28
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 361b96e75330
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 7e1573ce6771
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cd969df8a7b1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 58.5
  default_time_us: 58.5
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: beac504638e9
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: d3ba3c3dc0c8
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
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 102.66
  default_time_us: 102.66
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 4b18efbc79af
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 7e1573ce6771
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cd969df8a7b1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 103.3
  default_time_us: 103.3
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: becb6f7936bc
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e2f9c502003d
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 497c7f8108ec
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 112.42
  default_time_us: 112.42
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 3cd3919232d0
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: b61bced4c2ec
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 69f74de6f6d8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: true, share_taps: false, teams: 1}
  time_us: 225.73
  default_time_us: 225.73
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: a4c5d2c18885
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 1ffc5b4731f2
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: d461d275ee08
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3}
  config: {strategy: wgmma, tile_m: 256, tile_n: 32, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 331.57
  default_time_us: 364.28
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 77e7b3998539
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: bf5caa1c184d
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: fa7528e2a592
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
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 97.74
  default_time_us: 97.74
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: cee36a3684f7
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 1dd9ec00fdfd
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 47f35b440c10
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 94.85
  default_time_us: 94.85
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 35c1c060c392
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: d3ba3c3dc0c8
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 089a57064acb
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
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 100.07
  default_time_us: 100.07
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 93f29b751b2e
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 7e1573ce6771
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cd969df8a7b1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 111.05
  default_time_us: 117.52
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 00b691cbc9c4
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 018618ec8edb
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: e0a88e110feb
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  config: {strategy: wgmma, tile_m: 128, tile_n: 128, tile_k: 32, stages: 4, splits: 7, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 109.2
  default_time_us: 109.2
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 6d3107aef076
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: b61bced4c2ec
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 69f74de6f6d8
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 105.33
  default_time_us: 105.33
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: eb2171c814e9
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 7e1573ce6771
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: cd969df8a7b1
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv, dtype: float32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 97.18
  default_time_us: 100.68
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: c2d93f5c5909
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 611ac949b273
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 1e9a9146acef
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 64, tile_k: 32, stages: 5, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 108.4
  default_time_us: 108.4
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: d9c05d1e426d
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: e2f9c502003d
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 497c7f8108ec
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  config: {strategy: wgmma, tile_m: 64, tile_n: 64, tile_k: 32, stages: 8, splits: 1, resident: 1, warpgroups: 1, fold_taps: false, share_taps: false, teams: 2}
  time_us: 93.36
  default_time_us: 94.52
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 21ece3582b74
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 766548c2cc67
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 060107d1ac4c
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
  config: {strategy: wgmma, tile_m: 128, tile_n: 104, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 2, fold_taps: false, share_taps: false, teams: 1}
  time_us: 111.29
  default_time_us: 111.29
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 0f113e9c53b9
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 4b654f6e6f4f
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: dd0f14adf965
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_data, dtype: float32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 192, tile_n: 80, tile_k: 32, stages: 4, splits: 1, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 115.62
  default_time_us: 126.34
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: c5f40ef8f4ba
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: 5ddd390d4df4
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 263312e51a5d
- device: NVIDIA H100 80GB HBM3
  problem: {op: conv_backward_weight, dtype: float32, input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  config: {strategy: wgmma, tile_m: 64, tile_n: 192, tile_k: 32, stages: 5, splits: 2, resident: 1, warpgroups: 3, fold_taps: false, share_taps: false, teams: 1}
  time_us: 122.21
  default_time_us: 122.21
  fingerprint: 0fbd2af0d606
  trials: 32
  launches: 660ce5b64b03
  code:
    Python 3.11, numba 0.68.1, numba-cuda 0.30.4, NVVM 13.5.79, nvJitLink 13.5: a9920f7f394a
    Python 3.12, numba 0.68.0, numba-cuda 0.30.4, NVVM 13.0.88, nvJitLink 13.0: 16262c15d745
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
