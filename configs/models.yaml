# The convolutions of `convk bench-models` at its default batch, in both memory formats, as `ck.record` found them.
defaults: {op: [conv, conv_backward_data, conv_backward_weight], dtype: bfloat16}
problems:
  resnet50-1: {input: [64, 3, 224, 224], weight: [64, 3, 7, 7], layout: channels_first, stride: 2, padding: 3, op: [conv, conv_backward_weight]}
  resnet50-2: {input: [64, 64, 56, 56], weight: [64, 64, 1, 1], layout: channels_first}
  resnet50-3: {input: [64, 64, 56, 56], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  resnet50-4: {input: [64, 64, 56, 56], weight: [256, 64, 1, 1], layout: channels_first}
  resnet50-5: {input: [64, 256, 56, 56], weight: [64, 256, 1, 1], layout: channels_first}
  resnet50-6: {input: [64, 256, 56, 56], weight: [128, 256, 1, 1], layout: channels_first}
  resnet50-7: {input: [64, 128, 56, 56], weight: [128, 128, 3, 3], layout: channels_first, stride: 2, padding: 1}
  resnet50-8: {input: [64, 128, 28, 28], weight: [512, 128, 1, 1], layout: channels_first}
  resnet50-9: {input: [64, 256, 56, 56], weight: [512, 256, 1, 1], layout: channels_first, stride: 2}
  resnet50-10: {input: [64, 512, 28, 28], weight: [128, 512, 1, 1], layout: channels_first}
  resnet50-11: {input: [64, 128, 28, 28], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  resnet50-12: {input: [64, 512, 28, 28], weight: [256, 512, 1, 1], layout: channels_first}
  resnet50-13: {input: [64, 256, 28, 28], weight: [256, 256, 3, 3], layout: channels_first, stride: 2, padding: 1}
  resnet50-14: {input: [64, 256, 14, 14], weight: [1024, 256, 1, 1], layout: channels_first}
  resnet50-15: {input: [64, 512, 28, 28], weight: [1024, 512, 1, 1], layout: channels_first, stride: 2}
  resnet50-16: {input: [64, 1024, 14, 14], weight: [256, 1024, 1, 1], layout: channels_first}
  resnet50-17: {input: [64, 256, 14, 14], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  resnet50-18: {input: [64, 1024, 14, 14], weight: [512, 1024, 1, 1], layout: channels_first}
  resnet50-19: {input: [64, 512, 14, 14], weight: [512, 512, 3, 3], layout: channels_first, stride: 2, padding: 1}
  resnet50-20: {input: [64, 512, 7, 7], weight: [2048, 512, 1, 1], layout: channels_first}
  resnet50-21: {input: [64, 1024, 14, 14], weight: [2048, 1024, 1, 1], layout: channels_first, stride: 2}
  resnet50-22: {input: [64, 2048, 7, 7], weight: [512, 2048, 1, 1], layout: channels_first}
  resnet50-23: {input: [64, 512, 7, 7], weight: [512, 512, 3, 3], layout: channels_first, padding: 1}
  resnet50-24: {input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3, op: [conv, conv_backward_weight]}
  resnet50-25: {input: [64, 56, 56, 64], weight: [64, 1, 1, 64]}
  resnet50-26: {input: [64, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1}
  resnet50-27: {input: [64, 56, 56, 64], weight: [256, 1, 1, 64]}
  resnet50-28: {input: [64, 56, 56, 256], weight: [64, 1, 1, 256]}
  resnet50-29: {input: [64, 56, 56, 256], weight: [128, 1, 1, 256]}
  resnet50-30: {input: [64, 56, 56, 128], weight: [128, 3, 3, 128], stride: 2, padding: 1}
  resnet50-31: {input: [64, 28, 28, 128], weight: [512, 1, 1, 128]}
  resnet50-32: {input: [64, 56, 56, 256], weight: [512, 1, 1, 256], stride: 2}
  resnet50-33: {input: [64, 28, 28, 512], weight: [128, 1, 1, 512]}
  resnet50-34: {input: [64, 28, 28, 128], weight: [128, 3, 3, 128], padding: 1}
  resnet50-35: {input: [64, 28, 28, 512], weight: [256, 1, 1, 512]}
  resnet50-36: {input: [64, 28, 28, 256], weight: [256, 3, 3, 256], stride: 2, padding: 1}
  resnet50-37: {input: [64, 14, 14, 256], weight: [1024, 1, 1, 256]}
  resnet50-38: {input: [64, 28, 28, 512], weight: [1024, 1, 1, 512], stride: 2}
  resnet50-39: {input: [64, 14, 14, 1024], weight: [256, 1, 1, 1024]}
  resnet50-40: {input: [64, 14, 14, 256], weight: [256, 3, 3, 256], padding: 1}
  resnet50-41: {input: [64, 14, 14, 1024], weight: [512, 1, 1, 1024]}
  resnet50-42: {input: [64, 14, 14, 512], weight: [512, 3, 3, 512], stride: 2, padding: 1}
  resnet50-43: {input: [64, 7, 7, 512], weight: [2048, 1, 1, 512]}
  resnet50-44: {input: [64, 14, 14, 1024], weight: [2048, 1, 1, 1024], stride: 2}
  resnet50-45: {input: [64, 7, 7, 2048], weight: [512, 1, 1, 2048]}
  resnet50-46: {input: [64, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1}
  convnext_tiny-1: {input: [64, 3, 224, 224], weight: [96, 3, 4, 4], layout: channels_first, stride: 4, bias: true, op: [conv, conv_backward_weight]}
  convnext_tiny-2: {input: [64, 56, 56, 96], weight: [96, 7, 7, 1], padding: 3, groups: 96, bias: true}
  convnext_tiny-3: {input: [64, 56, 56, 96], weight: [192, 2, 2, 96], stride: 2, bias: true}
  convnext_tiny-4: {input: [64, 28, 28, 192], weight: [192, 7, 7, 1], padding: 3, groups: 192, bias: true}
  convnext_tiny-5: {input: [64, 28, 28, 192], weight: [384, 2, 2, 192], stride: 2, bias: true}
  convnext_tiny-6: {input: [64, 14, 14, 384], weight: [384, 7, 7, 1], padding: 3, groups: 384, bias: true}
  convnext_tiny-7: {input: [64, 14, 14, 384], weight: [768, 2, 2, 384], stride: 2, bias: true, op: [conv, conv_backward_weight]}
  convnext_tiny-8: {input: [64, 7, 7, 768], weight: [768, 7, 7, 1], padding: 3, groups: 768, bias: true}
  convnext_tiny-9: {input: [64, 384, 14, 14], weight: [768, 384, 2, 2], layout: channels_first, stride: 2, op: conv_backward_data}
  convnext_tiny-10: {input: [64, 224, 224, 3], weight: [96, 4, 4, 3], stride: 4, bias: true, op: [conv, conv_backward_weight]}
  unet-1: {input: [64, 3, 128, 128], weight: [32, 3, 3, 3], layout: channels_first, padding: 1, op: [conv, conv_backward_weight]}
  unet-2: {input: [64, 32, 128, 128], weight: [32, 32, 3, 3], layout: channels_first, padding: 1}
  unet-3: {input: [64, 32, 64, 64], weight: [64, 32, 3, 3], layout: channels_first, padding: 1}
  unet-4: {input: [64, 64, 64, 64], weight: [64, 64, 3, 3], layout: channels_first, padding: 1}
  unet-5: {input: [64, 64, 32, 32], weight: [128, 64, 3, 3], layout: channels_first, padding: 1}
  unet-6: {input: [64, 128, 32, 32], weight: [128, 128, 3, 3], layout: channels_first, padding: 1}
  unet-7: {input: [64, 128, 16, 16], weight: [256, 128, 3, 3], layout: channels_first, padding: 1}
  unet-8: {input: [64, 256, 16, 16], weight: [256, 256, 3, 3], layout: channels_first, padding: 1}
  unet-9: {input: [64, 256, 16, 16], weight: [256, 128, 2, 2], layout: channels_first, stride: 2, bias: true, op: conv_transpose}
  unet-10: {input: [64, 256, 32, 32], weight: [128, 256, 3, 3], layout: channels_first, padding: 1}
  unet-11: {input: [64, 128, 32, 32], weight: [64, 128, 1, 1], layout: channels_first, bias: true}
  unet-12: {input: [64, 128, 64, 64], weight: [64, 128, 3, 3], layout: channels_first, padding: 1}
  unet-13: {input: [64, 64, 64, 64], weight: [64, 32, 2, 2], layout: channels_first, stride: 2, bias: true, op: conv_transpose}
  unet-14: {input: [64, 64, 128, 128], weight: [32, 64, 3, 3], layout: channels_first, padding: 1}
  unet-15: {input: [64, 32, 128, 128], weight: [8, 32, 1, 1], layout: channels_first, bias: true}
  unet-16: {input: [64, 32, 128, 128], weight: [64, 32, 2, 2], layout: channels_first, stride: 2, op: [conv, conv_backward_weight]}
  unet-17: {input: [64, 128, 32, 32], weight: [256, 128, 2, 2], layout: channels_first, stride: 2, op: [conv, conv_backward_weight]}
  unet-18: {input: [64, 128, 128, 3], weight: [32, 3, 3, 3], padding: 1, op: [conv, conv_backward_weight]}
  unet-19: {input: [64, 128, 128, 32], weight: [32, 3, 3, 32], padding: 1}
  unet-20: {input: [64, 64, 64, 32], weight: [64, 3, 3, 32], padding: 1}
  unet-21: {input: [64, 64, 64, 64], weight: [64, 3, 3, 64], padding: 1}
  unet-22: {input: [64, 32, 32, 64], weight: [128, 3, 3, 64], padding: 1}
  unet-23: {input: [64, 32, 32, 128], weight: [128, 3, 3, 128], padding: 1}
  unet-24: {input: [64, 16, 16, 128], weight: [256, 3, 3, 128], padding: 1}
  unet-25: {input: [64, 16, 16, 256], weight: [256, 3, 3, 256], padding: 1}
  unet-26: {input: [64, 16, 16, 256], weight: [256, 2, 2, 128], stride: 2, bias: true, op: conv_transpose}
  unet-27: {input: [64, 32, 32, 256], weight: [128, 3, 3, 256], padding: 1}
  unet-28: {input: [64, 32, 32, 128], weight: [64, 1, 1, 128], bias: true}
  unet-29: {input: [64, 64, 64, 128], weight: [64, 3, 3, 128], padding: 1}
  unet-30: {input: [64, 64, 64, 64], weight: [64, 2, 2, 32], stride: 2, bias: true, op: conv_transpose}
  unet-31: {input: [64, 128, 128, 64], weight: [32, 3, 3, 64], padding: 1}
  unet-32: {input: [64, 128, 128, 32], weight: [8, 1, 1, 32], bias: true, op: [conv, conv_backward_weight]}
  unet-33: {input: [64, 128, 128, 32], weight: [64, 2, 2, 32], stride: 2, op: [conv, conv_backward_weight]}
  unet-34: {input: [64, 32, 32, 128], weight: [256, 2, 2, 128], stride: 2, op: [conv, conv_backward_weight]}
  mobilenet_v3_large-1: {input: [64, 3, 224, 224], weight: [16, 3, 3, 3], layout: channels_first, stride: 2, padding: 1, op: [conv, conv_backward_weight]}
  mobilenet_v3_large-2: {input: [64, 16, 112, 112], weight: [16, 1, 3, 3], layout: channels_first, padding: 1, groups: 16}
  mobilenet_v3_large-3: {input: [64, 16, 112, 112], weight: [16, 16, 1, 1], layout: channels_first}
  mobilenet_v3_large-4: {input: [64, 16, 112, 112], weight: [64, 16, 1, 1], layout: channels_first}
  mobilenet_v3_large-5: {input: [64, 64, 112, 112], weight: [64, 1, 3, 3], layout: channels_first, stride: 2, padding: 1, groups: 64}
  mobilenet_v3_large-6: {input: [64, 64, 56, 56], weight: [24, 64, 1, 1], layout: channels_first}
  mobilenet_v3_large-7: {input: [64, 24, 56, 56], weight: [72, 24, 1, 1], layout: channels_first}
  mobilenet_v3_large-8: {input: [64, 72, 56, 56], weight: [72, 1, 3, 3], layout: channels_first, padding: 1, groups: 72}
  mobilenet_v3_large-9: {input: [64, 72, 56, 56], weight: [24, 72, 1, 1], layout: channels_first}
  mobilenet_v3_large-10: {input: [64, 72, 56, 56], weight: [72, 1, 5, 5], layout: channels_first, stride: 2, padding: 2, groups: 72}
  mobilenet_v3_large-11: {input: [64, 1, 1, 72], weight: [24, 1, 1, 72], bias: true}
  mobilenet_v3_large-12: {input: [64, 1, 1, 24], weight: [72, 1, 1, 24], bias: true}
  mobilenet_v3_large-13: {input: [64, 72, 28, 28], weight: [40, 72, 1, 1], layout: channels_first}
  mobilenet_v3_large-14: {input: [64, 40, 28, 28], weight: [120, 40, 1, 1], layout: channels_first}
  mobilenet_v3_large-15: {input: [64, 120, 28, 28], weight: [120, 1, 5, 5], layout: channels_first, padding: 2, groups: 120}
  mobilenet_v3_large-16: {input: [64, 1, 1, 120], weight: [32, 1, 1, 120], bias: true}
  mobilenet_v3_large-17: {input: [64, 1, 1, 32], weight: [120, 1, 1, 32], bias: true}
  mobilenet_v3_large-18: {input: [64, 120, 28, 28], weight: [40, 120, 1, 1], layout: channels_first}
  mobilenet_v3_large-19: {input: [64, 40, 28, 28], weight: [240, 40, 1, 1], layout: channels_first}
  mobilenet_v3_large-20: {input: [64, 240, 28, 28], weight: [240, 1, 3, 3], layout: channels_first, stride: 2, padding: 1, groups: 240}
  mobilenet_v3_large-21: {input: [64, 240, 14, 14], weight: [80, 240, 1, 1], layout: channels_first}
  mobilenet_v3_large-22: {input: [64, 80, 14, 14], weight: [200, 80, 1, 1], layout: channels_first}
  mobilenet_v3_large-23: {input: [64, 200, 14, 14], weight: [200, 1, 3, 3], layout: channels_first, padding: 1, groups: 200}
  mobilenet_v3_large-24: {input: [64, 200, 14, 14], weight: [80, 200, 1, 1], layout: channels_first}
  mobilenet_v3_large-25: {input: [64, 80, 14, 14], weight: [184, 80, 1, 1], layout: channels_first}
  mobilenet_v3_large-26: {input: [64, 184, 14, 14], weight: [184, 1, 3, 3], layout: channels_first, padding: 1, groups: 184}
  mobilenet_v3_large-27: {input: [64, 184, 14, 14], weight: [80, 184, 1, 1], layout: channels_first}
  mobilenet_v3_large-28: {input: [64, 80, 14, 14], weight: [480, 80, 1, 1], layout: channels_first}
  mobilenet_v3_large-29: {input: [64, 480, 14, 14], weight: [480, 1, 3, 3], layout: channels_first, padding: 1, groups: 480}
  mobilenet_v3_large-30: {input: [64, 1, 1, 480], weight: [120, 1, 1, 480], bias: true}
  mobilenet_v3_large-31: {input: [64, 1, 1, 120], weight: [480, 1, 1, 120], bias: true}
  mobilenet_v3_large-32: {input: [64, 480, 14, 14], weight: [112, 480, 1, 1], layout: channels_first}
  mobilenet_v3_large-33: {input: [64, 112, 14, 14], weight: [672, 112, 1, 1], layout: channels_first}
  mobilenet_v3_large-34: {input: [64, 672, 14, 14], weight: [672, 1, 3, 3], layout: channels_first, padding: 1, groups: 672}
  mobilenet_v3_large-35: {input: [64, 1, 1, 672], weight: [168, 1, 1, 672], bias: true}
  mobilenet_v3_large-36: {input: [64, 1, 1, 168], weight: [672, 1, 1, 168], bias: true}
  mobilenet_v3_large-37: {input: [64, 672, 14, 14], weight: [112, 672, 1, 1], layout: channels_first}
  mobilenet_v3_large-38: {input: [64, 672, 14, 14], weight: [672, 1, 5, 5], layout: channels_first, stride: 2, padding: 2, groups: 672}
  mobilenet_v3_large-39: {input: [64, 672, 7, 7], weight: [160, 672, 1, 1], layout: channels_first}
  mobilenet_v3_large-40: {input: [64, 160, 7, 7], weight: [960, 160, 1, 1], layout: channels_first}
  mobilenet_v3_large-41: {input: [64, 960, 7, 7], weight: [960, 1, 5, 5], layout: channels_first, padding: 2, groups: 960}
  mobilenet_v3_large-42: {input: [64, 1, 1, 960], weight: [240, 1, 1, 960], bias: true}
  mobilenet_v3_large-43: {input: [64, 1, 1, 240], weight: [960, 1, 1, 240], bias: true}
  mobilenet_v3_large-44: {input: [64, 960, 7, 7], weight: [160, 960, 1, 1], layout: channels_first}
  mobilenet_v3_large-45: {input: [64, 224, 224, 3], weight: [16, 3, 3, 3], stride: 2, padding: 1, op: [conv, conv_backward_weight]}
  mobilenet_v3_large-46: {input: [64, 112, 112, 16], weight: [16, 3, 3, 1], padding: 1, groups: 16}
  mobilenet_v3_large-47: {input: [64, 112, 112, 16], weight: [16, 1, 1, 16]}
  mobilenet_v3_large-48: {input: [64, 112, 112, 16], weight: [64, 1, 1, 16]}
  mobilenet_v3_large-49: {input: [64, 112, 112, 64], weight: [64, 3, 3, 1], stride: 2, padding: 1, groups: 64}
  mobilenet_v3_large-50: {input: [64, 56, 56, 64], weight: [24, 1, 1, 64]}
  mobilenet_v3_large-51: {input: [64, 56, 56, 24], weight: [72, 1, 1, 24]}
  mobilenet_v3_large-52: {input: [64, 56, 56, 72], weight: [72, 3, 3, 1], padding: 1, groups: 72}
  mobilenet_v3_large-53: {input: [64, 56, 56, 72], weight: [24, 1, 1, 72]}
  mobilenet_v3_large-54: {input: [64, 56, 56, 72], weight: [72, 5, 5, 1], stride: 2, padding: 2, groups: 72}
  mobilenet_v3_large-55: {input: [64, 28, 28, 72], weight: [40, 1, 1, 72]}
  mobilenet_v3_large-56: {input: [64, 28, 28, 40], weight: [120, 1, 1, 40]}
  mobilenet_v3_large-57: {input: [64, 28, 28, 120], weight: [120, 5, 5, 1], padding: 2, groups: 120}
  mobilenet_v3_large-58: {input: [64, 28, 28, 120], weight: [40, 1, 1, 120]}
  mobilenet_v3_large-59: {input: [64, 28, 28, 40], weight: [240, 1, 1, 40]}
  mobilenet_v3_large-60: {input: [64, 28, 28, 240], weight: [240, 3, 3, 1], stride: 2, padding: 1, groups: 240}
  mobilenet_v3_large-61: {input: [64, 14, 14, 240], weight: [80, 1, 1, 240]}
  mobilenet_v3_large-62: {input: [64, 14, 14, 80], weight: [200, 1, 1, 80]}
  mobilenet_v3_large-63: {input: [64, 14, 14, 200], weight: [200, 3, 3, 1], padding: 1, groups: 200}
  mobilenet_v3_large-64: {input: [64, 14, 14, 200], weight: [80, 1, 1, 200]}
  mobilenet_v3_large-65: {input: [64, 14, 14, 80], weight: [184, 1, 1, 80]}
  mobilenet_v3_large-66: {input: [64, 14, 14, 184], weight: [184, 3, 3, 1], padding: 1, groups: 184}
  mobilenet_v3_large-67: {input: [64, 14, 14, 184], weight: [80, 1, 1, 184]}
  mobilenet_v3_large-68: {input: [64, 14, 14, 80], weight: [480, 1, 1, 80]}
  mobilenet_v3_large-69: {input: [64, 14, 14, 480], weight: [480, 3, 3, 1], padding: 1, groups: 480}
  mobilenet_v3_large-70: {input: [64, 14, 14, 480], weight: [112, 1, 1, 480]}
  mobilenet_v3_large-71: {input: [64, 14, 14, 112], weight: [672, 1, 1, 112]}
  mobilenet_v3_large-72: {input: [64, 14, 14, 672], weight: [672, 3, 3, 1], padding: 1, groups: 672}
  mobilenet_v3_large-73: {input: [64, 14, 14, 672], weight: [112, 1, 1, 672]}
  mobilenet_v3_large-74: {input: [64, 14, 14, 672], weight: [672, 5, 5, 1], stride: 2, padding: 2, groups: 672}
  mobilenet_v3_large-75: {input: [64, 7, 7, 672], weight: [160, 1, 1, 672]}
  mobilenet_v3_large-76: {input: [64, 7, 7, 160], weight: [960, 1, 1, 160]}
  mobilenet_v3_large-77: {input: [64, 7, 7, 960], weight: [960, 5, 5, 1], padding: 2, groups: 960}
  mobilenet_v3_large-78: {input: [64, 7, 7, 960], weight: [160, 1, 1, 960]}
  r3d_18-1: {input: [8, 3, 16, 112, 112], weight: [64, 3, 3, 7, 7], layout: channels_first, stride: [1, 2, 2], padding: [1, 3, 3], op: [conv, conv_backward_weight]}
  r3d_18-2: {input: [8, 64, 16, 56, 56], weight: [64, 64, 3, 3, 3], layout: channels_first, padding: 1}
  r3d_18-3: {input: [8, 64, 16, 56, 56], weight: [128, 64, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  r3d_18-4: {input: [8, 128, 8, 28, 28], weight: [128, 128, 3, 3, 3], layout: channels_first, padding: 1}
  r3d_18-5: {input: [8, 64, 16, 56, 56], weight: [128, 64, 1, 1, 1], layout: channels_first, stride: 2}
  r3d_18-6: {input: [8, 128, 8, 28, 28], weight: [256, 128, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  r3d_18-7: {input: [8, 256, 4, 14, 14], weight: [256, 256, 3, 3, 3], layout: channels_first, padding: 1}
  r3d_18-8: {input: [8, 128, 8, 28, 28], weight: [256, 128, 1, 1, 1], layout: channels_first, stride: 2}
  r3d_18-9: {input: [8, 256, 4, 14, 14], weight: [512, 256, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  r3d_18-10: {input: [8, 512, 2, 7, 7], weight: [512, 512, 3, 3, 3], layout: channels_first, padding: 1}
  r3d_18-11: {input: [8, 256, 4, 14, 14], weight: [512, 256, 1, 1, 1], layout: channels_first, stride: 2}
  r3d_18-12: {input: [8, 16, 112, 112, 3], weight: [64, 3, 7, 7, 3], stride: [1, 2, 2], padding: [1, 3, 3], op: [conv, conv_backward_weight]}
  r3d_18-13: {input: [8, 16, 56, 56, 64], weight: [64, 3, 3, 3, 64], padding: 1}
  r3d_18-14: {input: [8, 16, 56, 56, 64], weight: [128, 3, 3, 3, 64], stride: 2, padding: 1}
  r3d_18-15: {input: [8, 8, 28, 28, 128], weight: [128, 3, 3, 3, 128], padding: 1}
  r3d_18-16: {input: [8, 16, 56, 56, 64], weight: [128, 1, 1, 1, 64], stride: 2}
  r3d_18-17: {input: [8, 8, 28, 28, 128], weight: [256, 3, 3, 3, 128], stride: 2, padding: 1}
  r3d_18-18: {input: [8, 4, 14, 14, 256], weight: [256, 3, 3, 3, 256], padding: 1}
  r3d_18-19: {input: [8, 8, 28, 28, 128], weight: [256, 1, 1, 1, 128], stride: 2}
  r3d_18-20: {input: [8, 4, 14, 14, 256], weight: [512, 3, 3, 3, 256], stride: 2, padding: 1}
  r3d_18-21: {input: [8, 2, 7, 7, 512], weight: [512, 3, 3, 3, 512], padding: 1}
  r3d_18-22: {input: [8, 4, 14, 14, 256], weight: [512, 1, 1, 1, 256], stride: 2}
  vae-1: {input: [4, 3, 256, 256], weight: [128, 3, 3, 3], layout: channels_first, padding: 1, bias: true, op: [conv, conv_backward_weight]}
  vae-2: {input: [4, 128, 256, 256], weight: [128, 128, 3, 3], layout: channels_first, padding: 1, bias: true}
  vae-3: {input: [4, 128, 257, 257], weight: [128, 128, 3, 3], layout: channels_first, stride: 2, bias: true}
  vae-4: {input: [4, 128, 128, 128], weight: [256, 128, 3, 3], layout: channels_first, padding: 1, bias: true}
  vae-5: {input: [4, 256, 128, 128], weight: [256, 256, 3, 3], layout: channels_first, padding: 1, bias: true}
  vae-6: {input: [4, 128, 128, 128], weight: [256, 128, 1, 1], layout: channels_first, bias: true}
  vae-7: {input: [4, 256, 129, 129], weight: [256, 256, 3, 3], layout: channels_first, stride: 2, bias: true}
  vae-8: {input: [4, 256, 64, 64], weight: [512, 256, 3, 3], layout: channels_first, padding: 1, bias: true}
  vae-9: {input: [4, 512, 64, 64], weight: [512, 512, 3, 3], layout: channels_first, padding: 1, bias: true}
  vae-10: {input: [4, 256, 64, 64], weight: [512, 256, 1, 1], layout: channels_first, bias: true}
  vae-11: {input: [4, 512, 65, 65], weight: [512, 512, 3, 3], layout: channels_first, stride: 2, bias: true}
  vae-12: {input: [4, 512, 32, 32], weight: [512, 512, 3, 3], layout: channels_first, padding: 1, bias: true}
  vae-13: {input: [4, 512, 32, 32], weight: [8, 512, 3, 3], layout: channels_first, padding: 1, bias: true}
  vae-14: {input: [4, 8, 32, 32], weight: [8, 8, 1, 1], layout: channels_first, bias: true}
  vae-15: {input: [4, 4, 32, 32], weight: [4, 4, 1, 1], layout: channels_first, bias: true}
  vae-16: {input: [4, 4, 32, 32], weight: [512, 4, 3, 3], layout: channels_first, padding: 1, bias: true, op: [conv, conv_backward_weight]}
  vae-17: {input: [4, 64, 64, 512], weight: [512, 3, 3, 512], padding: 1, bias: true}
  vae-18: {input: [4, 128, 128, 512], weight: [512, 3, 3, 512], padding: 1, bias: true}
  vae-19: {input: [4, 512, 128, 128], weight: [256, 512, 3, 3], layout: channels_first, padding: 1, bias: true}
  vae-20: {input: [4, 512, 128, 128], weight: [256, 512, 1, 1], layout: channels_first, bias: true}
  vae-21: {input: [4, 256, 256, 256], weight: [256, 256, 3, 3], layout: channels_first, padding: 1, bias: true}
  vae-22: {input: [4, 256, 256, 256], weight: [128, 256, 3, 3], layout: channels_first, padding: 1, bias: true}
  vae-23: {input: [4, 256, 256, 256], weight: [128, 256, 1, 1], layout: channels_first, bias: true}
  vae-24: {input: [4, 128, 256, 256], weight: [3, 128, 3, 3], layout: channels_first, padding: 1, bias: true}
  vae-25: {input: [4, 512, 128, 128], weight: [512, 512, 3, 3], layout: channels_first, padding: 1, op: conv_backward_data}
  vae-26: {input: [4, 32, 32, 512], weight: [512, 3, 3, 512], padding: 1, op: conv_backward_data}
  vae-27: {input: [4, 32, 32, 4], weight: [512, 3, 3, 4], padding: 1, bias: true}
  vae-28: {input: [4, 256, 256, 3], weight: [128, 3, 3, 3], padding: 1, bias: true, op: [conv, conv_backward_weight]}
  vae-29: {input: [4, 257, 257, 128], weight: [128, 3, 3, 128], stride: 2, bias: true}
  vae-30: {input: [4, 129, 129, 256], weight: [256, 3, 3, 256], stride: 2, bias: true}
  vae-31: {input: [4, 65, 65, 512], weight: [512, 3, 3, 512], stride: 2, bias: true}
  vae-32: {input: [4, 32, 32, 8], weight: [8, 1, 1, 8], bias: true, op: [conv, conv_backward_weight]}
  vae-33: {input: [4, 32, 32, 4], weight: [4, 1, 1, 4], bias: true}
  vae-34: {input: [4, 256, 256, 256], weight: [256, 3, 3, 256], padding: 1, bias: true}
  vae-35: {input: [4, 256, 256, 128], weight: [128, 3, 3, 128], padding: 1, op: conv_backward_data}
  vae-36: {input: [4, 256, 256, 256], weight: [128, 1, 1, 256], op: conv_backward_data}
  vae-37: {input: [4, 256, 256, 256], weight: [128, 3, 3, 256], padding: 1, op: conv_backward_data}
  vae-38: {input: [4, 128, 128, 256], weight: [256, 3, 3, 256], padding: 1, op: conv_backward_data}
  vae-39: {input: [4, 128, 128, 512], weight: [256, 1, 1, 512], op: conv_backward_data}
  vae-40: {input: [4, 128, 128, 512], weight: [256, 3, 3, 512], padding: 1, op: conv_backward_data}
  vae-41: {input: [4, 32, 32, 512], weight: [8, 3, 3, 512], padding: 1, op: conv_backward_data}
  vae-42: {input: [4, 64, 64, 256], weight: [512, 1, 1, 256], op: conv_backward_data}
  vae-43: {input: [4, 64, 64, 256], weight: [512, 3, 3, 256], padding: 1, op: conv_backward_data}
  vae-44: {input: [4, 128, 128, 128], weight: [256, 1, 1, 128], op: conv_backward_data}
  vae-45: {input: [4, 128, 128, 128], weight: [256, 3, 3, 128], padding: 1, op: conv_backward_data}
  segresnet-1: {input: [2, 4, 96, 96, 96], weight: [16, 4, 3, 3, 3], layout: channels_first, padding: 1, op: [conv, conv_backward_weight]}
  segresnet-2: {input: [2, 16, 96, 96, 96], weight: [16, 16, 3, 3, 3], layout: channels_first, padding: 1}
  segresnet-3: {input: [2, 16, 96, 96, 96], weight: [32, 16, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  segresnet-4: {input: [2, 32, 48, 48, 48], weight: [32, 32, 3, 3, 3], layout: channels_first, padding: 1}
  segresnet-5: {input: [2, 32, 48, 48, 48], weight: [64, 32, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  segresnet-6: {input: [2, 64, 24, 24, 24], weight: [64, 64, 3, 3, 3], layout: channels_first, padding: 1}
  segresnet-7: {input: [2, 64, 24, 24, 24], weight: [128, 64, 3, 3, 3], layout: channels_first, stride: 2, padding: 1}
  segresnet-8: {input: [2, 128, 12, 12, 12], weight: [128, 128, 3, 3, 3], layout: channels_first, padding: 1}
  segresnet-9: {input: [2, 128, 12, 12, 12], weight: [64, 128, 1, 1, 1], layout: channels_first}
  segresnet-10: {input: [2, 64, 24, 24, 24], weight: [32, 64, 1, 1, 1], layout: channels_first}
  segresnet-11: {input: [2, 32, 48, 48, 48], weight: [16, 32, 1, 1, 1], layout: channels_first}
  segresnet-12: {input: [2, 16, 96, 96, 96], weight: [3, 16, 1, 1, 1], layout: channels_first, bias: true}
  segresnet-13: {input: [2, 96, 96, 96, 4], weight: [16, 3, 3, 3, 4], padding: 1, op: [conv, conv_backward_weight]}
  segresnet-14: {input: [2, 96, 96, 96, 16], weight: [32, 3, 3, 3, 16], stride: 2, padding: 1}
  segresnet-15: {input: [2, 48, 48, 48, 32], weight: [64, 3, 3, 3, 32], stride: 2, padding: 1}
  segresnet-16: {input: [2, 24, 24, 24, 64], weight: [128, 3, 3, 3, 64], stride: 2, padding: 1}
  segresnet-17: {input: [2, 12, 12, 12, 128], weight: [64, 1, 1, 1, 128]}
  segresnet-18: {input: [2, 24, 24, 24, 64], weight: [32, 1, 1, 1, 64]}
  segresnet-19: {input: [2, 48, 48, 48, 32], weight: [16, 1, 1, 1, 32]}
  segresnet-20: {input: [2, 48, 48, 48, 32], weight: [32, 3, 3, 3, 32], padding: 1, op: conv_backward_data}
  segresnet-21: {input: [2, 24, 24, 24, 64], weight: [64, 3, 3, 3, 64], padding: 1, op: conv_backward_data}
  segresnet-22: {input: [2, 12, 12, 12, 128], weight: [128, 3, 3, 3, 128], padding: 1, op: conv_backward_data}
  encodec-1: {input: [16, 1, 24006], weight: [32, 1, 7], layout: channels_first, bias: true, op: conv}
  encodec-2: {input: [16, 24006, 1], weight: [32, 7, 1], op: conv_backward_weight}
  encodec-3: {input: [16, 32, 24002], weight: [16, 32, 3], layout: channels_first, bias: true}
  encodec-4: {input: [16, 16, 24000], weight: [32, 16, 1], layout: channels_first, bias: true}
  encodec-5: {input: [16, 32, 24000], weight: [32, 32, 1], layout: channels_first, bias: true}
  encodec-6: {input: [16, 32, 24002], weight: [64, 32, 4], layout: channels_first, stride: 2, bias: true}
  encodec-7: {input: [16, 32, 24002], weight: [64, 32, 4], layout: channels_first, stride: 2, op: conv}
  encodec-8: {input: [16, 64, 12002], weight: [32, 64, 3], layout: channels_first, bias: true}
  encodec-9: {input: [16, 32, 12000], weight: [64, 32, 1], layout: channels_first, bias: true}
  encodec-10: {input: [16, 64, 12000], weight: [64, 64, 1], layout: channels_first, bias: true}
  encodec-11: {input: [16, 64, 12004], weight: [128, 64, 8], layout: channels_first, stride: 4, bias: true}
  encodec-12: {input: [16, 64, 12004], weight: [128, 64, 8], layout: channels_first, stride: 4, op: conv}
  encodec-13: {input: [16, 128, 3002], weight: [64, 128, 3], layout: channels_first, bias: true}
  encodec-14: {input: [16, 64, 3000], weight: [128, 64, 1], layout: channels_first, bias: true}
  encodec-15: {input: [16, 128, 3000], weight: [128, 128, 1], layout: channels_first, bias: true}
  encodec-16: {input: [16, 128, 3005], weight: [256, 128, 10], layout: channels_first, stride: 5, bias: true}
  encodec-17: {input: [16, 128, 3005], weight: [256, 128, 10], layout: channels_first, stride: 5, op: conv}
  encodec-18: {input: [16, 256, 602], weight: [128, 256, 3], layout: channels_first, bias: true}
  encodec-19: {input: [16, 128, 600], weight: [256, 128, 1], layout: channels_first, bias: true}
  encodec-20: {input: [16, 256, 600], weight: [256, 256, 1], layout: channels_first, bias: true}
  encodec-21: {input: [16, 256, 608], weight: [512, 256, 16], layout: channels_first, stride: 8, bias: true}
  encodec-22: {input: [16, 256, 608], weight: [512, 256, 16], layout: channels_first, stride: 8, op: conv}
  encodec-23: {input: [16, 512, 81], weight: [128, 512, 7], layout: channels_first, bias: true}
  encodec-24: {input: [16, 128, 81], weight: [512, 128, 7], layout: channels_first, bias: true}
  encodec-25: {input: [16, 75, 512], weight: [512, 16, 256], stride: 8, bias: true, op: conv_transpose}
  encodec-26: {input: [16, 256, 600], weight: [256, 128, 10], layout: channels_first, stride: 5, bias: true, op: conv_transpose}
  encodec-27: {input: [16, 128, 3000], weight: [128, 64, 8], layout: channels_first, stride: 4, bias: true, op: conv_transpose}
  encodec-28: {input: [16, 64, 12000], weight: [64, 32, 4], layout: channels_first, stride: 2, bias: true, op: conv_transpose}
  encodec-29: {input: [16, 32, 24006], weight: [1, 32, 7], layout: channels_first, bias: true}
