# Layers recorded from models of timm, torchvision, MONAI, transformers and diffusers, with directions and layouts drawn
# at random. The cost models of convolution are fitted to their timings.
defaults: {dtype: bfloat16}
problems:
  resnet34-0: {input: [256, 3, 224, 224], weight: [64, 3, 7, 7], stride: 2, padding: 3, layout: channels_first, op: [conv, conv_backward_data, conv_backward_weight]}
  resnet34-1: {input: [256, 64, 56, 56], weight: [64, 64, 3, 3], padding: 1, layout: channels_first, op: [conv, conv_backward_data]}
  resnet34-2: {input: [256, 56, 56, 64], weight: [128, 3, 3, 64], stride: 2, padding: 1, op: [conv, conv_backward_data]}
  resnet34-3: {input: [256, 128, 28, 28], weight: [128, 128, 3, 3], padding: 1, layout: channels_first, op: conv}
  resnet34-4: {input: [256, 64, 56, 56], weight: [128, 64, 1, 1], stride: 2, layout: channels_first, op: [conv, conv_backward_weight]}
  resnet34-5: {input: [256, 28, 28, 128], weight: [256, 3, 3, 128], stride: 2, padding: 1, op: [conv, conv_backward_weight]}
  resnet34-6: {input: [256, 256, 14, 14], weight: [256, 256, 3, 3], padding: 1, layout: channels_first, op: [conv, conv_backward_data]}
  resnet34-7: {input: [256, 28, 28, 128], weight: [256, 1, 1, 128], stride: 2, op: [conv, conv_backward_weight]}
  resnet34-8: {input: [256, 14, 14, 256], weight: [512, 3, 3, 256], stride: 2, padding: 1, op: [conv_backward_data, conv_backward_weight]}
  resnet34-9: {input: [256, 7, 7, 512], weight: [512, 3, 3, 512], padding: 1, op: [conv, conv_backward_data]}
  resnet34-10: {input: [256, 14, 14, 256], weight: [512, 1, 1, 256], stride: 2, op: [conv, conv_backward_data]}
  resnet101-1: {input: [32, 64, 56, 56], weight: [64, 64, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  resnet101-3: {input: [32, 64, 56, 56], weight: [256, 64, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  resnet101-4: {input: [32, 256, 56, 56], weight: [64, 256, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  resnet101-6: {input: [32, 56, 56, 128], weight: [128, 3, 3, 128], stride: 2, padding: 1, op: [conv, conv_backward_weight]}
  resnet101-8: {input: [32, 256, 56, 56], weight: [512, 256, 1, 1], stride: 2, layout: channels_first, op: [conv, conv_backward_weight]}
  resnet101-11: {input: [32, 512, 28, 28], weight: [256, 512, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  resnet101-12: {input: [32, 256, 28, 28], weight: [256, 256, 3, 3], stride: 2, padding: 1, layout: channels_first, op: [conv, conv_backward_weight]}
  resnet101-15: {input: [32, 1024, 14, 14], weight: [256, 1024, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  resnet101-17: {input: [32, 1024, 14, 14], weight: [512, 1024, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  resnet101-18: {input: [32, 14, 14, 512], weight: [512, 3, 3, 512], stride: 2, padding: 1, op: [conv, conv_backward_weight]}
  resnet101-20: {input: [32, 1024, 14, 14], weight: [2048, 1024, 1, 1], stride: 2, layout: channels_first, op: [conv, conv_backward_weight]}
  densenet121-1: {input: [64, 64, 56, 56], weight: [128, 64, 1, 1], layout: channels_first, op: [conv, conv_backward_data, conv_backward_weight]}
  densenet121-8: {input: [64, 256, 56, 56], weight: [128, 256, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  densenet121-11: {input: [64, 160, 28, 28], weight: [128, 160, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  densenet121-17: {input: [64, 28, 28, 352], weight: [128, 1, 1, 352], op: [conv_backward_data, conv_backward_weight]}
  densenet121-27: {input: [64, 14, 14, 352], weight: [128, 1, 1, 352], op: [conv, conv_backward_data, conv_backward_weight]}
  densenet121-28: {input: [64, 14, 14, 384], weight: [128, 1, 1, 384], op: [conv_backward_data, conv_backward_weight]}
  densenet121-32: {input: [64, 14, 14, 512], weight: [128, 1, 1, 512], op: [conv, conv_backward_data]}
  densenet121-41: {input: [64, 800, 14, 14], weight: [128, 800, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  densenet121-42: {input: [64, 832, 14, 14], weight: [128, 832, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  densenet121-59: {input: [64, 7, 7, 800], weight: [128, 1, 1, 800], op: [conv, conv_backward_weight]}
  densenet121-65: {input: [64, 992, 7, 7], weight: [128, 992, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  regnety-8: {input: [64, 1, 1, 72], weight: [18, 1, 1, 72], bias: true, op: [conv_backward_data, conv_backward_weight]}
  regnety-9: {input: [64, 18, 1, 1], weight: [72, 18, 1, 1], bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  regnety-16: {input: [64, 28, 28, 216], weight: [216, 3, 3, 24], padding: 1, groups: 9, op: conv}
  regnety-17: {input: [64, 216, 1, 1], weight: [54, 216, 1, 1], bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  regnety-20: {input: [64, 576, 28, 28], weight: [576, 24, 3, 3], stride: 2, padding: 1, groups: 24, layout: channels_first, op: [conv, conv_backward_data, conv_backward_weight]}
  regnety-22: {input: [64, 1, 1, 54], weight: [576, 1, 1, 54], bias: true, op: [conv, conv_backward_data]}
  regnety-23: {input: [64, 576, 14, 14], weight: [576, 576, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  regnety-26: {input: [64, 1, 1, 576], weight: [144, 1, 1, 576], bias: true, op: [conv, conv_backward_data]}
  regnety-27: {input: [64, 1, 1, 144], weight: [576, 1, 1, 144], bias: true, op: [conv, conv_backward_weight]}
  regnety-28: {input: [64, 14, 14, 576], weight: [1512, 1, 1, 576], op: [conv, conv_backward_data]}
  regnety-32: {input: [64, 1512, 7, 7], weight: [1512, 1512, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  efficientnet-2: {input: [32, 1, 1, 40], weight: [10, 1, 1, 40], bias: true, op: [conv, conv_backward_weight]}
  efficientnet-5: {input: [32, 150, 150, 24], weight: [24, 3, 3, 1], padding: 1, groups: 24, op: [conv, conv_backward_data]}
  efficientnet-14: {input: [32, 32, 75, 75], weight: [192, 32, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  efficientnet-16: {input: [32, 192, 1, 1], weight: [8, 192, 1, 1], bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  efficientnet-17: {input: [32, 1, 1, 8], weight: [192, 1, 1, 8], bias: true, op: [conv, conv_backward_data]}
  efficientnet-18: {input: [32, 192, 75, 75], weight: [32, 192, 1, 1], layout: channels_first, op: conv}
  efficientnet-23: {input: [32, 288, 1, 1], weight: [12, 288, 1, 1], bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  efficientnet-25: {input: [32, 288, 38, 38], weight: [48, 288, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  efficientnet-37: {input: [32, 816, 1, 1], weight: [34, 816, 1, 1], bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  efficientnet-46: {input: [32, 1392, 10, 10], weight: [232, 1392, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  efficientnet-51: {input: [32, 1, 1, 2304], weight: [96, 1, 1, 2304], bias: true, op: [conv, conv_backward_data]}
  efficientnetv2-1: {input: [32, 144, 144, 24], weight: [24, 3, 3, 24], padding: 1, op: [conv, conv_backward_weight]}
  efficientnetv2-8: {input: [32, 36, 36, 64], weight: [256, 3, 3, 64], padding: 1, op: conv}
  efficientnetv2-9: {input: [32, 256, 36, 36], weight: [64, 256, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  efficientnetv2-14: {input: [32, 256, 18, 18], weight: [128, 256, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  efficientnetv2-15: {input: [32, 128, 18, 18], weight: [512, 128, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  efficientnetv2-16: {input: [32, 512, 18, 18], weight: [512, 1, 3, 3], padding: 1, groups: 512, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  efficientnetv2-18: {input: [32, 32, 1, 1], weight: [512, 32, 1, 1], bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  efficientnetv2-22: {input: [32, 1, 1, 768], weight: [32, 1, 1, 768], bias: true, op: [conv, conv_backward_data, conv_backward_weight]}
  efficientnetv2-28: {input: [32, 40, 1, 1], weight: [960, 40, 1, 1], bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  efficientnetv2-29: {input: [32, 960, 18, 18], weight: [160, 960, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  efficientnetv2-31: {input: [32, 960, 9, 9], weight: [256, 960, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  mobilenetv2-2: {input: [128, 112, 112, 32], weight: [16, 1, 1, 32], op: [conv, conv_backward_weight]}
  mobilenetv2-5: {input: [128, 96, 56, 56], weight: [24, 96, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  mobilenetv2-7: {input: [128, 56, 56, 144], weight: [144, 3, 3, 1], padding: 1, groups: 144, op: [conv_backward_data, conv_backward_weight]}
  mobilenetv2-8: {input: [128, 56, 56, 144], weight: [24, 1, 1, 144], op: [conv_backward_data, conv_backward_weight]}
  mobilenetv2-12: {input: [128, 28, 28, 192], weight: [192, 3, 3, 1], padding: 1, groups: 192, op: [conv, conv_backward_weight]}
  mobilenetv2-15: {input: [128, 192, 14, 14], weight: [64, 192, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  mobilenetv2-16: {input: [128, 14, 14, 64], weight: [384, 1, 1, 64], op: [conv, conv_backward_weight]}
  mobilenetv2-25: {input: [128, 160, 7, 7], weight: [960, 160, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  mobilenetv2-26: {input: [128, 960, 7, 7], weight: [960, 1, 3, 3], padding: 1, groups: 960, layout: channels_first, op: [conv, conv_backward_weight]}
  mobilenetv2-27: {input: [128, 7, 7, 960], weight: [160, 1, 1, 960], op: [conv, conv_backward_weight]}
  mobilenetv2-29: {input: [128, 320, 7, 7], weight: [1280, 320, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  mobilenetv4-2: {input: [64, 128, 64, 64], weight: [48, 128, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  mobilenetv4-3: {input: [64, 48, 64, 64], weight: [48, 1, 3, 3], padding: 1, groups: 48, layout: channels_first, op: conv}
  mobilenetv4-5: {input: [64, 192, 64, 64], weight: [192, 1, 5, 5], stride: 2, padding: 2, groups: 192, layout: channels_first, op: [conv, conv_backward_weight]}
  mobilenetv4-7: {input: [64, 80, 32, 32], weight: [80, 1, 3, 3], padding: 1, groups: 80, layout: channels_first, op: [conv, conv_backward_weight]}
  mobilenetv4-9: {input: [64, 160, 32, 32], weight: [160, 1, 3, 3], padding: 1, groups: 160, layout: channels_first, op: [conv, conv_backward_weight]}
  mobilenetv4-10: {input: [64, 32, 32, 160], weight: [80, 1, 1, 160], op: conv}
  mobilenetv4-11: {input: [64, 32, 32, 80], weight: [480, 1, 1, 80], op: [conv, conv_backward_data]}
  mobilenetv4-15: {input: [64, 160, 16, 16], weight: [640, 160, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  mobilenetv4-20: {input: [64, 320, 16, 16], weight: [160, 320, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  mobilenetv4-29: {input: [64, 8, 8, 256], weight: [256, 3, 3, 1], padding: 1, groups: 256, op: [conv, conv_backward_weight]}
  mobilenetv4-32: {input: [64, 512, 8, 8], weight: [256, 512, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  inception3-0: {input: [64, 299, 299, 3], weight: [32, 3, 3, 3], stride: 2, op: [conv, conv_backward_weight]}
  inception3-2: {input: [64, 32, 147, 147], weight: [64, 32, 3, 3], padding: 1, layout: channels_first, op: [conv, conv_backward_data]}
  inception3-9: {input: [64, 35, 35, 96], weight: [96, 3, 3, 96], padding: 1, op: [conv, conv_backward_data]}
  inception3-12: {input: [64, 35, 35, 256], weight: [48, 1, 1, 256], op: [conv_backward_data, conv_backward_weight]}
  inception3-16: {input: [64, 96, 35, 35], weight: [96, 96, 3, 3], stride: 2, layout: channels_first, op: [conv, conv_backward_data]}
  inception3-19: {input: [64, 17, 17, 128], weight: [128, 1, 7, 128], padding: [0, 3], op: [conv_backward_data, conv_backward_weight]}
  inception3-20: {input: [64, 128, 17, 17], weight: [192, 128, 7, 1], padding: [3, 0], layout: channels_first, op: [conv, conv_backward_weight]}
  inception3-33: {input: [64, 8, 8, 1280], weight: [384, 1, 1, 1280], op: [conv, conv_backward_weight]}
  inception3-37: {input: [64, 448, 8, 8], weight: [384, 448, 3, 3], padding: 1, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  inception3-38: {input: [64, 1280, 8, 8], weight: [192, 1280, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  inception3-41: {input: [64, 2048, 8, 8], weight: [448, 2048, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  xception-1: {input: [32, 149, 149, 32], weight: [64, 3, 3, 32], op: [conv, conv_backward_weight]}
  xception-3: {input: [32, 64, 147, 147], weight: [128, 64, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  xception-4: {input: [32, 147, 147, 128], weight: [128, 3, 3, 1], padding: 1, groups: 128, op: [conv, conv_backward_weight]}
  xception-8: {input: [32, 74, 74, 128], weight: [256, 1, 1, 128], op: [conv_backward_data, conv_backward_weight]}
  xception-11: {input: [32, 128, 74, 74], weight: [256, 128, 1, 1], stride: 2, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  xception-12: {input: [32, 37, 37, 256], weight: [256, 3, 3, 1], padding: 1, groups: 256, op: [conv_backward_data, conv_backward_weight]}
  xception-15: {input: [32, 728, 37, 37], weight: [728, 728, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  xception-16: {input: [32, 37, 37, 256], weight: [728, 1, 1, 256], stride: 2, op: [conv, conv_backward_data]}
  xception-20: {input: [32, 19, 19, 728], weight: [1024, 1, 1, 728], stride: 2, op: [conv, conv_backward_weight]}
  xception-23: {input: [32, 10, 10, 1536], weight: [1536, 3, 3, 1], padding: 1, groups: 1536, op: [conv, conv_backward_data]}
  xception-24: {input: [32, 1536, 10, 10], weight: [2048, 1536, 1, 1], layout: channels_first, op: [conv, conv_backward_data, conv_backward_weight]}
  darknet-1: {input: [8, 32, 512, 512], weight: [64, 32, 3, 3], stride: 2, padding: 1, layout: channels_first, op: [conv, conv_backward_data]}
  darknet-11: {input: [8, 128, 128, 128], weight: [256, 128, 3, 3], stride: 2, padding: 1, layout: channels_first, op: [conv, conv_backward_data]}
  darknet-12: {input: [8, 64, 64, 256], weight: [256, 1, 1, 256], op: [conv_backward_data, conv_backward_weight]}
  darknet-13: {input: [8, 128, 64, 64], weight: [128, 128, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  darknet-14: {input: [8, 128, 64, 64], weight: [128, 128, 3, 3], padding: 1, layout: channels_first, op: [conv, conv_backward_data, conv_backward_weight]}
  darknet-15: {input: [8, 64, 64, 256], weight: [512, 3, 3, 256], stride: 2, padding: 1, op: conv}
  darknet-16: {input: [8, 512, 32, 32], weight: [512, 512, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  darknet-17: {input: [8, 256, 32, 32], weight: [256, 256, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  darknet-18: {input: [8, 256, 32, 32], weight: [256, 256, 3, 3], padding: 1, layout: channels_first, op: [conv, conv_backward_weight]}
  darknet-20: {input: [8, 16, 16, 1024], weight: [1024, 1, 1, 1024], op: [conv_backward_data, conv_backward_weight]}
  darknet-22: {input: [8, 16, 16, 512], weight: [512, 3, 3, 512], padding: 1, op: [conv, conv_backward_data]}
  hrnet-1: {input: [16, 128, 128, 64], weight: [64, 3, 3, 64], stride: 2, padding: 1, op: [conv, conv_backward_data]}
  hrnet-8: {input: [16, 32, 64, 64], weight: [32, 32, 3, 3], padding: 1, layout: channels_first, op: [conv, conv_backward_weight]}
  hrnet-10: {input: [16, 32, 32, 64], weight: [32, 1, 1, 64], op: [conv, conv_backward_data]}
  hrnet-13: {input: [16, 128, 16, 16], weight: [128, 128, 3, 3], padding: 1, layout: channels_first, op: conv}
  hrnet-15: {input: [16, 128, 16, 16], weight: [64, 128, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  hrnet-20: {input: [16, 256, 8, 8], weight: [32, 256, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  hrnet-24: {input: [16, 16, 16, 32], weight: [256, 3, 3, 32], stride: 2, padding: 1, op: [conv, conv_backward_data, conv_backward_weight]}
  hrnet-28: {input: [16, 64, 64, 32], weight: [128, 1, 1, 32], op: [conv, conv_backward_weight]}
  hrnet-29: {input: [16, 32, 32, 64], weight: [64, 1, 1, 64], op: [conv, conv_backward_weight]}
  hrnet-31: {input: [16, 128, 64, 64], weight: [256, 128, 3, 3], stride: 2, padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  hrnet-34: {input: [16, 256, 32, 32], weight: [512, 256, 3, 3], stride: 2, padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  vgg-0: {input: [8, 3, 224, 224], weight: [64, 3, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  vgg-1: {input: [8, 224, 224, 64], weight: [64, 3, 3, 64], padding: 1, bias: true, op: [conv_backward_data, conv_backward_weight]}
  vgg-2: {input: [8, 64, 112, 112], weight: [128, 64, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  vgg-3: {input: [8, 128, 112, 112], weight: [128, 128, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  vgg-4: {input: [8, 56, 56, 128], weight: [256, 3, 3, 128], padding: 1, bias: true, op: [conv, conv_backward_data]}
  vgg-5: {input: [8, 256, 56, 56], weight: [256, 256, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  vgg-6: {input: [8, 256, 28, 28], weight: [512, 256, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  vgg-7: {input: [8, 28, 28, 512], weight: [512, 3, 3, 512], padding: 1, bias: true, op: [conv, conv_backward_weight]}
  vgg-8: {input: [8, 512, 14, 14], weight: [512, 512, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  vgg-9: {input: [8, 7, 7, 512], weight: [4096, 7, 7, 512], bias: true, op: [conv, conv_backward_weight]}
  vgg-10: {input: [8, 1, 1, 4096], weight: [4096, 1, 1, 4096], bias: true, op: [conv_backward_data, conv_backward_weight]}
  convnext-0: {input: [32, 3, 224, 224], weight: [128, 3, 4, 4], stride: 4, bias: true, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  convnext-1: {input: [32, 56, 56, 128], weight: [128, 7, 7, 1], padding: 3, groups: 128, bias: true, op: [conv, conv_backward_data]}
  convnext-2: {input: [32, 56, 56, 128], weight: [256, 2, 2, 128], stride: 2, bias: true, op: conv}
  convnext-3: {input: [32, 256, 28, 28], weight: [256, 1, 7, 7], padding: 3, groups: 256, bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  convnext-4: {input: [32, 28, 28, 256], weight: [512, 2, 2, 256], stride: 2, bias: true, op: [conv, conv_backward_weight]}
  convnext-5: {input: [32, 512, 14, 14], weight: [512, 1, 7, 7], padding: 3, groups: 512, bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  convnext-6: {input: [32, 14, 14, 512], weight: [1024, 2, 2, 512], stride: 2, bias: true, op: [conv, conv_backward_data]}
  convnext-7: {input: [32, 7, 7, 1024], weight: [1024, 7, 7, 1], padding: 3, groups: 1024, bias: true, op: [conv, conv_backward_data]}
  resnet18-0: {input: [1, 3, 224, 224], weight: [64, 3, 7, 7], stride: 2, padding: 3, layout: channels_first, op: [conv, conv_backward_data]}
  resnet18-1: {input: [1, 56, 56, 64], weight: [64, 3, 3, 64], padding: 1, op: [conv, conv_backward_weight]}
  resnet18-2: {input: [1, 64, 56, 56], weight: [128, 64, 3, 3], stride: 2, padding: 1, layout: channels_first, op: [conv, conv_backward_weight]}
  resnet18-3: {input: [1, 128, 28, 28], weight: [128, 128, 3, 3], padding: 1, layout: channels_first, op: [conv, conv_backward_weight]}
  resnet18-4: {input: [1, 64, 56, 56], weight: [128, 64, 1, 1], stride: 2, layout: channels_first, op: [conv, conv_backward_data]}
  resnet18-5: {input: [1, 28, 28, 128], weight: [256, 3, 3, 128], stride: 2, padding: 1, op: [conv, conv_backward_weight]}
  resnet18-6: {input: [1, 256, 14, 14], weight: [256, 256, 3, 3], padding: 1, layout: channels_first, op: [conv, conv_backward_weight]}
  resnet18-7: {input: [1, 128, 28, 28], weight: [256, 128, 1, 1], stride: 2, layout: channels_first, op: [conv, conv_backward_data, conv_backward_weight]}
  resnet18-8: {input: [1, 256, 14, 14], weight: [512, 256, 3, 3], stride: 2, padding: 1, layout: channels_first, op: [conv, conv_backward_data]}
  resnet18-9: {input: [1, 512, 7, 7], weight: [512, 512, 3, 3], padding: 1, layout: channels_first, op: conv}
  resnet18-10: {input: [1, 256, 14, 14], weight: [512, 256, 1, 1], stride: 2, layout: channels_first, op: [conv, conv_backward_weight]}
  deeplab-0: {input: [4, 3, 520, 520], weight: [64, 3, 7, 7], stride: 2, padding: 3, layout: channels_first, op: [conv, conv_backward_data, conv_backward_weight]}
  deeplab-2: {input: [4, 64, 130, 130], weight: [64, 64, 3, 3], padding: 1, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  deeplab-3: {input: [4, 64, 130, 130], weight: [256, 64, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  deeplab-6: {input: [4, 128, 130, 130], weight: [128, 128, 3, 3], stride: 2, padding: 1, layout: channels_first, op: [conv, conv_backward_weight]}
  deeplab-8: {input: [4, 256, 130, 130], weight: [512, 256, 1, 1], stride: 2, layout: channels_first, op: [conv, conv_backward_data]}
  deeplab-9: {input: [4, 512, 65, 65], weight: [128, 512, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  deeplab-10: {input: [4, 128, 65, 65], weight: [128, 128, 3, 3], padding: 1, layout: channels_first, op: [conv, conv_backward_data]}
  deeplab-14: {input: [4, 512, 65, 65], weight: [1024, 512, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  deeplab-16: {input: [4, 65, 65, 256], weight: [256, 3, 3, 256], padding: 2, dilation: 2, op: [conv_backward_data, conv_backward_weight]}
  deeplab-22: {input: [4, 512, 65, 65], weight: [512, 512, 3, 3], padding: 4, dilation: 4, layout: channels_first, op: conv}
  deeplab-27: {input: [4, 2048, 1, 1], weight: [256, 2048, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  r2plus1d-2: {input: [4, 64, 16, 56, 56], weight: [144, 64, 1, 3, 3], padding: [0, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  r2plus1d-6: {input: [4, 128, 8, 28, 28], weight: [230, 128, 1, 3, 3], padding: [0, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  r2plus1d-8: {input: [4, 64, 16, 56, 56], weight: [128, 64, 1, 1, 1], stride: 2, layout: channels_first, op: [conv, conv_backward_weight]}
  r2plus1d-9: {input: [4, 128, 8, 28, 28], weight: [288, 128, 1, 3, 3], padding: [0, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  r2plus1d-11: {input: [4, 128, 8, 28, 28], weight: [460, 128, 1, 3, 3], stride: [1, 2, 2], padding: [0, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  r2plus1d-14: {input: [4, 460, 4, 14, 14], weight: [256, 460, 3, 1, 1], padding: [1, 0, 0], layout: channels_first, op: conv}
  r2plus1d-16: {input: [4, 256, 4, 14, 14], weight: [576, 256, 1, 3, 3], padding: [0, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  r2plus1d-17: {input: [4, 4, 14, 14, 576], weight: [256, 3, 1, 1, 576], padding: [1, 0, 0], op: [conv, conv_backward_data, conv_backward_weight]}
  r2plus1d-21: {input: [4, 2, 7, 7, 921], weight: [512, 3, 1, 1, 921], padding: [1, 0, 0], op: [conv, conv_backward_weight]}
  r2plus1d-22: {input: [4, 256, 4, 14, 14], weight: [512, 256, 1, 1, 1], stride: 2, layout: channels_first, op: [conv, conv_backward_data]}
  r2plus1d-24: {input: [4, 2, 7, 7, 1152], weight: [512, 3, 1, 1, 1152], padding: [1, 0, 0], op: [conv, conv_backward_data]}
  mc3-0: {input: [8, 3, 16, 112, 112], weight: [64, 3, 3, 7, 7], stride: [1, 2, 2], padding: [1, 3, 3], layout: channels_first, op: [conv, conv_backward_weight]}
  mc3-1: {input: [8, 16, 56, 56, 64], weight: [64, 3, 3, 3, 64], padding: 1, op: [conv, conv_backward_data]}
  mc3-2: {input: [8, 16, 56, 56, 64], weight: [128, 1, 3, 3, 64], stride: [1, 2, 2], padding: [0, 1, 1], op: [conv, conv_backward_weight]}
  mc3-3: {input: [8, 16, 28, 28, 128], weight: [128, 1, 3, 3, 128], padding: [0, 1, 1], op: [conv, conv_backward_data]}
  mc3-4: {input: [8, 16, 56, 56, 64], weight: [128, 1, 1, 1, 64], stride: [1, 2, 2], op: [conv, conv_backward_data]}
  mc3-5: {input: [8, 16, 28, 28, 128], weight: [256, 1, 3, 3, 128], stride: [1, 2, 2], padding: [0, 1, 1], op: [conv, conv_backward_data]}
  mc3-6: {input: [8, 256, 16, 14, 14], weight: [256, 256, 1, 3, 3], padding: [0, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  mc3-7: {input: [8, 128, 16, 28, 28], weight: [256, 128, 1, 1, 1], stride: [1, 2, 2], layout: channels_first, op: [conv, conv_backward_data]}
  mc3-8: {input: [8, 256, 16, 14, 14], weight: [512, 256, 1, 3, 3], stride: [1, 2, 2], padding: [0, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  mc3-9: {input: [8, 16, 7, 7, 512], weight: [512, 1, 3, 3, 512], padding: [0, 1, 1], op: [conv, conv_backward_data]}
  mc3-10: {input: [8, 256, 16, 14, 14], weight: [512, 256, 1, 1, 1], stride: [1, 2, 2], layout: channels_first, op: [conv, conv_backward_weight]}
  dynunet-0: {input: [2, 64, 64, 64, 1], weight: [32, 3, 3, 3, 1], padding: 1, op: [conv_backward_data, conv_backward_weight]}
  dynunet-2: {input: [2, 32, 64, 64, 64], weight: [64, 32, 3, 3, 3], stride: 2, padding: 1, layout: channels_first, op: [conv, conv_backward_weight]}
  dynunet-3: {input: [2, 64, 32, 32, 32], weight: [64, 64, 3, 3, 3], padding: 1, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  dynunet-4: {input: [2, 32, 32, 32, 64], weight: [128, 3, 3, 3, 64], stride: 2, padding: 1, op: [conv_backward_data, conv_backward_weight]}
  dynunet-5: {input: [2, 128, 16, 16, 16], weight: [128, 128, 3, 3, 3], padding: 1, layout: channels_first, op: [conv, conv_backward_weight]}
  dynunet-10: {input: [2, 320, 4, 4, 4], weight: [320, 256, 2, 2, 2], stride: 2, layout: channels_first, op: conv_transpose}
  dynunet-11: {input: [2, 512, 8, 8, 8], weight: [256, 512, 3, 3, 3], padding: 1, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  dynunet-13: {input: [2, 256, 16, 16, 16], weight: [128, 256, 3, 3, 3], padding: 1, layout: channels_first, op: [conv, conv_backward_data, conv_backward_weight]}
  dynunet-14: {input: [2, 16, 16, 16, 128], weight: [128, 2, 2, 2, 64], stride: 2, op: conv_transpose}
  dynunet-17: {input: [2, 64, 64, 64, 64], weight: [32, 64, 3, 3, 3], padding: 1, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  dynunet-18: {input: [2, 64, 64, 64, 32], weight: [3, 1, 1, 1, 32], bias: true, op: conv}
  vnet-0: {input: [1, 1, 64, 64, 64], weight: [16, 1, 5, 5, 5], padding: 2, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  vnet-2: {input: [1, 32, 32, 32, 32], weight: [32, 32, 5, 5, 5], padding: 2, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  vnet-3: {input: [1, 32, 32, 32, 32], weight: [64, 32, 2, 2, 2], stride: 2, layout: channels_first, op: [conv, conv_backward_weight]}
  vnet-7: {input: [1, 128, 8, 8, 8], weight: [256, 128, 2, 2, 2], stride: 2, layout: channels_first, op: [conv, conv_backward_data]}
  vnet-9: {input: [1, 256, 4, 4, 4], weight: [256, 128, 2, 2, 2], stride: 2, bias: true, layout: channels_first, op: conv_transpose}
  vnet-10: {input: [1, 256, 8, 8, 8], weight: [256, 256, 5, 5, 5], padding: 2, layout: channels_first, op: conv}
  vnet-13: {input: [1, 16, 16, 16, 128], weight: [128, 2, 2, 2, 32], stride: 2, bias: true, op: conv_transpose}
  vnet-14: {input: [1, 64, 32, 32, 32], weight: [64, 64, 5, 5, 5], padding: 2, layout: channels_first, op: [conv, conv_backward_weight]}
  vnet-15: {input: [1, 32, 32, 32, 64], weight: [64, 2, 2, 2, 16], stride: 2, bias: true, op: conv_transpose}
  vnet-17: {input: [1, 64, 64, 64, 32], weight: [1, 5, 5, 5, 32], padding: 2, op: [conv, conv_backward_data]}
  vnet-18: {input: [1, 64, 64, 64, 1], weight: [1, 1, 1, 1, 1], bias: true, op: [conv, conv_backward_data]}
  basicunet-2: {input: [16, 32, 128, 128], weight: [32, 32, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  basicunet-3: {input: [16, 64, 64, 32], weight: [64, 3, 3, 32], padding: 1, bias: true, op: [conv, conv_backward_data]}
  basicunet-6: {input: [16, 128, 32, 32], weight: [128, 128, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  basicunet-7: {input: [16, 128, 16, 16], weight: [256, 128, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  basicunet-8: {input: [16, 256, 16, 16], weight: [256, 256, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  basicunet-9: {input: [16, 256, 16, 16], weight: [256, 128, 2, 2], stride: 2, bias: true, layout: channels_first, op: conv_transpose}
  basicunet-10: {input: [16, 32, 32, 256], weight: [128, 3, 3, 256], padding: 1, bias: true, op: [conv, conv_backward_weight]}
  basicunet-12: {input: [16, 64, 64, 128], weight: [64, 3, 3, 128], padding: 1, bias: true, op: [conv, conv_backward_data]}
  basicunet-13: {input: [16, 64, 64, 64], weight: [64, 2, 2, 32], stride: 2, bias: true, op: conv_transpose}
  basicunet-14: {input: [16, 64, 128, 128], weight: [32, 64, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  basicunet-16: {input: [16, 64, 256, 256], weight: [32, 64, 3, 3], padding: 1, bias: true, layout: channels_first, op: conv}
  wav2vec2-0: {input: [4, 1, 80000], weight: [512, 1, 10], stride: 5, layout: channels_first, op: [conv, conv_backward_data]}
  wav2vec2-1: {input: [4, 512, 15999], weight: [512, 512, 3], stride: 2, layout: channels_first, op: [conv, conv_backward_weight]}
  wav2vec2-2: {input: [4, 7999, 512], weight: [512, 3, 512], stride: 2, op: [conv_backward_data, conv_backward_weight]}
  wav2vec2-3: {input: [4, 512, 3999], weight: [512, 512, 3], stride: 2, layout: channels_first, op: [conv, conv_backward_weight]}
  wav2vec2-4: {input: [4, 1999, 512], weight: [512, 3, 512], stride: 2, op: [conv, conv_backward_data]}
  wav2vec2-5: {input: [4, 512, 999], weight: [512, 512, 2], stride: 2, layout: channels_first, op: [conv, conv_backward_weight]}
  wav2vec2-6: {input: [4, 499, 512], weight: [512, 2, 512], stride: 2, op: conv}
  wav2vec2-7: {input: [4, 249, 768], weight: [768, 128, 48], padding: 64, groups: 16, bias: true, op: [conv, conv_backward_data]}
  hifigan-0: {input: [16, 80, 64], weight: [512, 80, 7], padding: 3, bias: true, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  hifigan-6: {input: [16, 256, 256], weight: [256, 256, 7], padding: 9, dilation: 3, bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  hifigan-13: {input: [16, 1024, 128], weight: [128, 3, 128], padding: 3, dilation: 3, bias: true, op: [conv, conv_backward_data, conv_backward_weight]}
  hifigan-14: {input: [16, 128, 1024], weight: [128, 128, 3], padding: 5, dilation: 5, bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  hifigan-16: {input: [16, 128, 1024], weight: [128, 128, 7], padding: 9, dilation: 3, bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  hifigan-24: {input: [16, 4096, 64], weight: [64, 3, 64], padding: 5, dilation: 5, bias: true, op: conv}
  hifigan-26: {input: [16, 4096, 64], weight: [64, 7, 64], padding: 9, dilation: 3, bias: true, op: [conv, conv_backward_data, conv_backward_weight]}
  hifigan-28: {input: [16, 4096, 64], weight: [64, 11, 64], padding: 5, bias: true, op: [conv_backward_data, conv_backward_weight]}
  hifigan-29: {input: [16, 64, 4096], weight: [64, 64, 11], padding: 15, dilation: 3, bias: true, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  hifigan-33: {input: [16, 16384, 32], weight: [32, 3, 32], padding: 3, dilation: 3, bias: true, op: [conv, conv_backward_weight]}
  hifigan-34: {input: [16, 16384, 32], weight: [32, 3, 32], padding: 5, dilation: 5, bias: true, op: [conv_backward_data, conv_backward_weight]}
  whisper-0: {input: [8, 80, 3000], weight: [384, 80, 3], padding: 1, bias: true, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  whisper-1: {input: [8, 3000, 384], weight: [384, 3, 384], stride: 2, padding: 1, bias: true, op: [conv, conv_backward_data]}
  ddpm-0: {input: [8, 64, 64, 3], weight: [224, 3, 3, 3], padding: 1, bias: true, op: [conv, conv_backward_data]}
  ddpm-1: {input: [8, 224, 64, 64], weight: [224, 224, 3, 3], padding: 1, bias: true, layout: channels_first, op: conv}
  ddpm-2: {input: [8, 224, 64, 64], weight: [224, 224, 3, 3], stride: 2, padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  ddpm-8: {input: [8, 672, 16, 16], weight: [672, 672, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  ddpm-16: {input: [8, 1568, 8, 8], weight: [896, 1568, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  ddpm-23: {input: [8, 16, 16, 1120], weight: [672, 3, 3, 1120], padding: 1, bias: true, op: [conv, conv_backward_data]}
  ddpm-25: {input: [8, 32, 32, 672], weight: [672, 3, 3, 672], padding: 1, bias: true, op: [conv, conv_backward_weight]}
  ddpm-26: {input: [8, 1120, 32, 32], weight: [448, 1120, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  ddpm-29: {input: [8, 896, 32, 32], weight: [448, 896, 1, 1], bias: true, layout: channels_first, op: conv}
  ddpm-31: {input: [8, 672, 32, 32], weight: [448, 672, 1, 1], bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  ddpm-35: {input: [8, 64, 64, 448], weight: [224, 3, 3, 448], padding: 1, bias: true, op: [conv, conv_backward_data]}
  vqgan-0: {input: [2, 3, 64, 64], weight: [512, 3, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_data, conv_backward_weight]}
  vqgan-1: {input: [2, 64, 64, 512], weight: [512, 3, 3, 512], padding: 1, bias: true, op: [conv_backward_data, conv_backward_weight]}
  vqgan-2: {input: [2, 512, 128, 128], weight: [512, 512, 3, 3], padding: 1, bias: true, layout: channels_first, op: conv}
  vqgan-3: {input: [2, 128, 128, 512], weight: [256, 3, 3, 512], padding: 1, bias: true, op: conv}
  vqgan-4: {input: [2, 128, 128, 256], weight: [256, 3, 3, 256], padding: 1, bias: true, op: [conv, conv_backward_data]}
  vqgan-5: {input: [2, 512, 128, 128], weight: [256, 512, 1, 1], bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  vqgan-6: {input: [2, 256, 256, 256], weight: [256, 256, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  vqgan-7: {input: [2, 256, 256, 256], weight: [128, 3, 3, 256], padding: 1, bias: true, op: conv}
  vqgan-8: {input: [2, 128, 256, 256], weight: [128, 128, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  vqgan-9: {input: [2, 256, 256, 256], weight: [128, 1, 1, 256], bias: true, op: [conv, conv_backward_weight]}
  vqgan-10: {input: [2, 256, 256, 128], weight: [3, 3, 3, 128], padding: 1, bias: true, op: [conv, conv_backward_data]}
