# Planes, colour pictures, volumes and time series, as imaging pipelines filter them.
problems:
  plane-blur: {op: gaussian_filter, input: [4096, 4096], sigma: 2, dtype: [float32, uint8]}
  plane-background: {op: gaussian_filter, input: [4096, 4096], sigma: 12}
  photo-blur: {op: gaussian_filter, input: [3000, 4000, 3], sigma: [1.5, 1.5, 0], dtype: uint8}
  volume-blur: {op: gaussian_filter, input: [256, 256, 256], sigma: 1.5, dtype: [float32, uint16]}
  series-blur: {op: gaussian_filter, input: [8, 32, 512, 512], sigma: [0, 1, 2, 2], dtype: uint16}
  plane-edges: {op: [sobel, laplace], input: [4096, 4096]}
  plane-gradient: {op: gaussian_gradient_magnitude, input: [4096, 4096], sigma: 1.5}
  volume-blobs: {op: gaussian_laplace, input: [256, 256, 256], sigma: 1}
  plane-weights: {op: correlate, input: [4096, 4096], weights: [5, 5], dtype: [float32, uint8]}
  plane-box: {op: [uniform_filter, minimum_filter], input: [4096, 4096], size: 51, dtype: [float32, uint16]}
  volume-box: {op: [uniform_filter, maximum_filter], input: [256, 256, 256], size: 5, dtype: uint8}
  plane-median-3: {op: median_filter, input: [4096, 4096], size: 3, dtype: [float32, uint16]}
  plane-median-21: {op: median_filter, input: [2048, 2048], size: 21, dtype: uint16}
  photo-median: {op: median_filter, input: [3000, 4000, 3], size: [5, 5, 1], dtype: uint8}
  volume-median: {op: median_filter, input: [256, 256, 256], size: 3}
  series-baseline: {op: percentile_filter, input: [400, 256, 256], percentile: 20, size: [101, 1, 1], dtype: uint16}
  plane-disc: {op: grey_dilation, input: [4096, 4096], footprint: [7, 7], count: 37, dtype: uint8}
  plane-tophat: {op: white_tophat, input: [4096, 4096], size: 25, dtype: uint16}
  volume-outline: {op: morphological_gradient, input: [256, 256, 256], size: 3}
  plane-mask: {op: binary_opening, input: [4096, 4096], structure: [5, 5], count: 21, dtype: bool}
  volume-mask: {op: binary_dilation, input: [256, 256, 256], iterations: 3, dtype: bool}
  plane-holes: {op: binary_fill_holes, input: [1024, 1024], dtype: bool}
