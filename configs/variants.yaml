# Layers of dense.yaml with a fused epilogue, in bfloat16, and in channels-first memory.
defaults: {op: conv, dtype: float16, padding: 1}
problems:
  fused-56-3x3: {input: [64, 56, 56, 64], weight: [64, 3, 3, 64], bias: true, residual: true, activation: relu}
  fused-56-1x1: {input: [64, 56, 56, 64], weight: [256, 1, 1, 64], padding: 0, bias: true, residual: true, activation: relu}
  fused-14-3x3: {input: [64, 14, 14, 256], weight: [256, 3, 3, 256], bias: true, residual: true, activation: relu}
  fused-vae: {input: [4, 128, 128, 512], weight: [512, 3, 3, 512], bias: true, residual: true, activation: silu}
  bfloat-56-3x3: {input: [64, 56, 56, 64], weight: [64, 3, 3, 64], dtype: bfloat16}
  bfloat-56-1x1: {input: [64, 56, 56, 64], weight: [256, 1, 1, 64], padding: 0, dtype: bfloat16}
  bfloat-14-3x3: {input: [64, 14, 14, 256], weight: [256, 3, 3, 256], dtype: bfloat16}
  bfloat-vae: {input: [4, 128, 128, 512], weight: [512, 3, 3, 512], dtype: bfloat16}
  planar-56-3x3: {input: [64, 64, 56, 56], weight: [64, 64, 3, 3], layout: channels_first}
  planar-56-1x1: {input: [64, 64, 56, 56], weight: [256, 64, 1, 1], padding: 0, layout: channels_first}
  planar-14-3x3: {input: [64, 256, 14, 14], weight: [256, 256, 3, 3], layout: channels_first}
  planar-vae: {input: [4, 512, 128, 128], weight: [512, 512, 3, 3], layout: channels_first}
