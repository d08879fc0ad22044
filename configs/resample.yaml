# Planes, colour pictures and volumes, as imaging pipelines resample them.
problems:
  plane-turn-0: {op: affine_transform, input: [4096, 4096], order: 0, dtype: [float32, uint8]}
  plane-turn-1: {op: affine_transform, input: [4096, 4096], order: 1, dtype: [float32, uint16]}
  plane-turn-3: {op: affine_transform, input: [4096, 4096], order: 3, dtype: [float32, uint8]}
  plane-zoom-1: {op: zoom, input: [3000, 4000], size: [4500, 6000], order: 1, dtype: [float32, uint16]}
  plane-zoom-3: {op: zoom, input: [3000, 4000], size: [4500, 6000], order: 3}
  plane-shift-3: {op: shift, input: [4096, 4096], order: 3, mode: nearest}
  plane-warp-1: {op: map_coordinates, input: [4096, 4096], order: 1, mode: reflect, coordinates_dtype: float32}
  photo-turn-1: {op: affine_transform, input: [3000, 4000, 3], axes: [0, 1], order: 1, dtype: uint8}
  volume-zoom-0: {op: zoom, input: [120, 512, 512], size: [300, 359, 359], order: 0, dtype: int32}
  volume-zoom-1: {op: zoom, input: [120, 512, 512], size: [300, 359, 359], order: 1, dtype: [float32, int16]}
  volume-zoom-3: {op: zoom, input: [120, 512, 512], size: [300, 359, 359], order: 3, dtype: [float32, int16]}
  volume-turn-0: {op: affine_transform, input: [256, 256, 256], order: 0, dtype: uint8}
  volume-turn-1: {op: affine_transform, input: [256, 256, 256], order: 1, dtype: [float32, int16]}
  volume-turn-3: {op: affine_transform, input: [256, 256, 256], order: 3}
  volume-warp-3: {op: map_coordinates, input: [192, 192, 192], order: 3, coordinates_dtype: float32}
  plane-prefilter: {op: spline_filter, input: [4096, 4096]}
