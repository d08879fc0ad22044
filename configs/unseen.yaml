# Layers of real networks that have no shipped winner of their own, and that the heuristic was not fitted to.
defaults: {op: conv, dtype: float16}
problems:
  alexnet-conv2: {input: [128, 27, 27, 64], weight: [192, 5, 5, 64], padding: 2}
  vgg-conv3: {input: [32, 56, 56, 128], weight: [256, 3, 3, 128], padding: 1, dtype: tf32}
  vgg-conv5: {input: [24, 14, 14, 512], weight: [512, 3, 3, 512], padding: 1, op: conv_backward_weight}
  inception-1x7: {input: [32, 17, 17, 160], weight: [160, 1, 7, 160], padding: [0, 3]}
  inception-5x5: {input: [32, 35, 35, 48], weight: [64, 5, 5, 48], padding: 2, op: conv_backward_data}
  densenet-growth: {input: [48, 28, 28, 128], weight: [32, 3, 3, 128], padding: 1}
  densenet-bottleneck: {input: [48, 14, 14, 736], weight: [128, 1, 1, 736], op: conv_backward_weight, dtype: tf32}
  resnet-shortcut: {input: [96, 56, 56, 256], weight: [512, 1, 1, 256], stride: 2, op: conv_backward_data}
  resnet-cifar: {input: [256, 32, 32, 16], weight: [16, 3, 3, 16], padding: 1, dtype: float32}
  wide-resnet: {input: [128, 16, 16, 320], weight: [320, 3, 3, 320], padding: 1, op: conv_backward_data, dtype: bfloat16}
  resnext-14: {input: [32, 14, 14, 512], weight: [512, 3, 3, 16], padding: 1, groups: 32}
  regnet-14: {input: [64, 14, 14, 432], weight: [432, 3, 3, 48], padding: 1, groups: 9, op: conv_backward_weight}
  mobilenet-project: {input: [96, 14, 14, 576], weight: [96, 1, 1, 576], bias: true}
  mobilenet-14: {input: [96, 14, 14, 384], weight: [384, 3, 3, 1], padding: 1, groups: 384, dtype: float32}
  efficientnet-5x5: {input: [48, 28, 28, 240], weight: [240, 5, 5, 1], padding: 2, groups: 240}
  efficientnet-down: {input: [48, 56, 56, 144], weight: [144, 5, 5, 1], stride: 2, padding: 2, groups: 144, op: conv_backward_data}
  convnext-14: {input: [32, 14, 14, 768], weight: [768, 7, 7, 1], padding: 3, groups: 768, op: conv_backward_weight}
  convnext-down: {input: [32, 28, 28, 384], weight: [768, 2, 2, 384], stride: 2, bias: true, dtype: bfloat16}
  yolo-down: {input: [16, 80, 80, 128], weight: [256, 3, 3, 128], stride: 2, padding: 1, bias: true, activation: silu}
  yolo-head: {input: [16, 40, 40, 512], weight: [255, 1, 1, 512], bias: true}
  retinanet-tower: {input: [2, 100, 152, 256], weight: [256, 3, 3, 256], padding: 1, dtype: float32}
  deeplab-aspp: {input: [4, 33, 33, 2048], weight: [256, 3, 3, 2048], padding: 12, dilation: 12, dtype: tf32}
  unet-encoder: {input: [4, 142, 142, 128], weight: [256, 3, 3, 128], op: conv_backward_weight, dtype: float32}
  pix2pix-up: {input: [16, 32, 32, 512], weight: [512, 4, 4, 128], stride: 2, padding: 1, op: conv_transpose, dtype: tf32}
  cyclegan-block: {input: [1, 64, 64, 256], weight: [256, 3, 3, 256], padding: 1, padding_mode: reflect}
  esrgan-dense: {input: [4, 128, 128, 160], weight: [32, 3, 3, 160], padding: 1}
  diffusion-32: {input: [2, 32, 32, 640], weight: [640, 3, 3, 640], padding: 1, bias: true}
  wav2vec-features: {input: [8, 15999, 512], weight: [512, 3, 512], stride: 2, op: conv_backward_data}
  hifigan-up: {input: [8, 4096, 128], weight: [128, 4, 64], stride: 2, padding: 1, op: conv_transpose}
  hifigan-block: {input: [8, 4096, 128], weight: [128, 11, 128], padding: 15, dilation: 3, dtype: float32}
  c3d-conv3: {input: [4, 8, 28, 28, 128], weight: [256, 3, 3, 3, 128], padding: 1}
  vnet-down: {input: [2, 32, 64, 64, 32], weight: [64, 2, 2, 2, 32], stride: 2, op: conv_backward_weight, dtype: tf32}
