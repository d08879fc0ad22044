# Channels-first data, 8-bit pictures, and antialiased shrinking.
defaults: {op: interpolate, mode: [nearest, bilinear], dtype: [float32, float16]}
problems:
  planar-features-x2:
    {op: [interpolate, interpolate_backward], layout: channels_first, input: [16, 64, 128, 128], size: [256, 256]}
  planar-features-down: {layout: channels_first, input: [16, 64, 256, 256], size: [171, 171]}
  bytes-4k: {dtype: uint8, input: [4, 1080, 1920, 3], size: [2160, 3840]}
  bytes-720p: {dtype: uint8, input: [16, 1080, 1920, 3], size: [720, 1280]}
  shrink-720p:
    {mode: [bicubic, lanczos3], antialias: true, dtype: [float32, uint8], input: [16, 1080, 1920, 3], size: [720, 1280]}
  shrink-224:
    {mode: [bicubic, lanczos3], antialias: true, dtype: [float32, uint8], input: [16, 1080, 1920, 3], size: [224, 224]}
