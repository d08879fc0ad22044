# Layers recorded as those of layers-fitted.yaml were, from other models. They judge a fit, so fit nothing to them.
defaults: {dtype: bfloat16}
problems:
  resnext-2: {input: [32, 256, 56, 56], weight: [256, 8, 3, 3], padding: 1, groups: 32, layout: channels_first, op: [conv, conv_backward_weight]}
  resnext-7: {input: [32, 256, 56, 56], weight: [512, 256, 1, 1], stride: 2, layout: channels_first, op: [conv, conv_backward_data, conv_backward_weight]}
  resnext-8: {input: [32, 28, 28, 512], weight: [512, 3, 3, 16], padding: 1, groups: 32, op: [conv_backward_data, conv_backward_weight]}
  resnext-11: {input: [32, 1024, 14, 14], weight: [1024, 1024, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  resnext-15: {input: [32, 14, 14, 2048], weight: [2048, 3, 3, 64], stride: 2, padding: 1, groups: 32, op: [conv_backward_data, conv_backward_weight]}
  resnext-16: {input: [32, 2048, 7, 7], weight: [2048, 2048, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  resnext-17: {input: [32, 14, 14, 1024], weight: [2048, 1, 1, 1024], stride: 2, op: [conv, conv_backward_weight]}
  ghostnet-23: {input: [128, 1, 1, 32], weight: [120, 1, 1, 32], bias: true, op: [conv, conv_backward_data]}
  ghostnet-25: {input: [128, 40, 28, 28], weight: [120, 40, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  ghostnet-34: {input: [128, 14, 14, 200], weight: [40, 1, 1, 200], op: [conv_backward_data, conv_backward_weight]}
  ghostnet-36: {input: [128, 14, 14, 92], weight: [92, 3, 3, 1], padding: 1, groups: 92, op: [conv, conv_backward_data, conv_backward_weight]}
  ghostnet-42: {input: [128, 14, 14, 480], weight: [56, 1, 1, 480], op: [conv, conv_backward_weight]}
  ghostnet-48: {input: [128, 672, 1, 1], weight: [168, 672, 1, 1], bias: true, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  ghostnet-60: {input: [128, 240, 1, 1], weight: [960, 240, 1, 1], bias: true, layout: channels_first, op: conv}
  repvgg-4: {input: [64, 56, 56, 128], weight: [128, 1, 1, 128], op: [conv, conv_backward_data]}
  repvgg-5: {input: [64, 56, 56, 128], weight: [128, 3, 3, 128], padding: 1, op: [conv, conv_backward_weight]}
  repvgg-8: {input: [64, 28, 28, 256], weight: [256, 1, 1, 256], op: [conv_backward_data, conv_backward_weight]}
  repvgg-9: {input: [64, 256, 28, 28], weight: [256, 256, 3, 3], padding: 1, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  repvgg-10: {input: [64, 256, 28, 28], weight: [512, 256, 1, 1], stride: 2, layout: channels_first, op: [conv, conv_backward_data]}
  repvgg-12: {input: [64, 14, 14, 512], weight: [512, 1, 1, 512], op: [conv_backward_data, conv_backward_weight]}
  repvgg-14: {input: [64, 512, 14, 14], weight: [2048, 512, 1, 1], stride: 2, layout: channels_first, op: [conv, conv_backward_weight]}
  dla-0: {input: [8, 512, 512, 3], weight: [16, 7, 7, 3], padding: 3, op: conv}
  dla-1: {input: [8, 16, 512, 512], weight: [16, 16, 3, 3], padding: 1, layout: channels_first, op: [conv, conv_backward_data]}
  dla-3: {input: [8, 32, 128, 128], weight: [64, 32, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  dla-4: {input: [8, 32, 256, 256], weight: [64, 32, 3, 3], stride: 2, padding: 1, layout: channels_first, op: [conv, conv_backward_data, conv_backward_weight]}
  dla-5: {input: [8, 128, 128, 64], weight: [64, 3, 3, 64], padding: 1, op: [conv, conv_backward_weight]}
  dla-6: {input: [8, 128, 128, 128], weight: [64, 128, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  dla-17: {input: [8, 256, 16, 16], weight: [512, 256, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  rexnet-18: {input: [64, 450, 28, 28], weight: [92, 450, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  rexnet-33: {input: [64, 750, 14, 14], weight: [142, 750, 1, 1], layout: channels_first, op: conv}
  rexnet-50: {input: [64, 1158, 14, 14], weight: [1158, 1, 3, 3], stride: 2, padding: 1, groups: 1158, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  rexnet-52: {input: [64, 96, 1, 1], weight: [1158, 96, 1, 1], bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  rexnet-53: {input: [64, 1158, 7, 7], weight: [210, 1158, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  rexnet-67: {input: [64, 121, 1, 1], weight: [1458, 121, 1, 1], bias: true, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  rexnet-74: {input: [64, 7, 7, 277], weight: [1920, 1, 1, 277], op: conv}
  res2net-0: {input: [64, 224, 224, 3], weight: [64, 7, 7, 3], stride: 2, padding: 3, op: [conv, conv_backward_data]}
  res2net-3: {input: [64, 56, 56, 104], weight: [256, 1, 1, 104], op: [conv, conv_backward_data, conv_backward_weight]}
  res2net-15: {input: [64, 28, 28, 512], weight: [1024, 1, 1, 512], stride: 2, op: [conv_backward_data, conv_backward_weight]}
  res2net-18: {input: [64, 14, 14, 1024], weight: [832, 1, 1, 1024], op: [conv, conv_backward_data, conv_backward_weight]}
  res2net-20: {input: [64, 832, 7, 7], weight: [2048, 832, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  res2net-21: {input: [64, 1024, 14, 14], weight: [2048, 1024, 1, 1], stride: 2, layout: channels_first, op: [conv, conv_backward_weight]}
  res2net-22: {input: [64, 7, 7, 2048], weight: [832, 1, 1, 2048], op: [conv, conv_backward_data]}
  vovnet-4: {input: [32, 768, 56, 56], weight: [256, 768, 1, 1], layout: channels_first, op: [conv, conv_backward_data, conv_backward_weight]}
  vovnet-7: {input: [32, 28, 28, 160], weight: [160, 3, 3, 160], padding: 1, op: [conv, conv_backward_weight]}
  vovnet-8: {input: [32, 1056, 28, 28], weight: [512, 1056, 1, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  vovnet-14: {input: [32, 14, 14, 1728], weight: [768, 1, 1, 1728], op: [conv, conv_backward_data]}
  vovnet-17: {input: [32, 224, 7, 7], weight: [224, 224, 3, 3], padding: 1, layout: channels_first, op: [conv, conv_backward_weight]}
  vovnet-18: {input: [32, 1888, 7, 7], weight: [1024, 1888, 1, 1], layout: channels_first, op: [conv, conv_backward_data]}
  vovnet-20: {input: [32, 7, 7, 2144], weight: [1024, 1, 1, 2144], op: [conv, conv_backward_data]}
  inception4-2: {input: [32, 32, 147, 147], weight: [64, 32, 3, 3], padding: 1, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  inception4-13: {input: [32, 35, 35, 384], weight: [384, 3, 3, 384], stride: 2, op: [conv, conv_backward_data, conv_backward_weight]}
  inception4-16: {input: [32, 35, 35, 224], weight: [256, 3, 3, 224], stride: 2, op: [conv, conv_backward_weight]}
  inception4-17: {input: [32, 17, 17, 1024], weight: [384, 1, 1, 1024], op: [conv, conv_backward_weight]}
  inception4-19: {input: [32, 192, 17, 17], weight: [224, 192, 1, 7], padding: [0, 3], layout: channels_first, op: conv}
  inception4-32: {input: [32, 8, 8, 384], weight: [256, 1, 3, 384], padding: [0, 1], op: [conv, conv_backward_data]}
  inception4-36: {input: [32, 8, 8, 512], weight: [256, 1, 3, 512], padding: [0, 1], op: [conv, conv_backward_data]}
  s3d-2: {input: [4, 64, 8, 56, 56], weight: [64, 64, 1, 1, 1], layout: channels_first, op: conv}
  s3d-9: {input: [4, 192, 8, 28, 28], weight: [16, 192, 1, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  s3d-29: {input: [4, 512, 4, 14, 14], weight: [112, 512, 1, 1, 1], layout: channels_first, op: conv}
  s3d-32: {input: [4, 512, 4, 14, 14], weight: [24, 512, 1, 1, 1], layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  s3d-46: {input: [4, 4, 14, 14, 160], weight: [320, 1, 3, 3, 160], padding: [0, 1, 1], op: [conv, conv_backward_weight]}
  s3d-47: {input: [4, 320, 4, 14, 14], weight: [320, 320, 3, 1, 1], padding: [1, 0, 0], layout: channels_first, op: [conv, conv_backward_data]}
  s3d-55: {input: [4, 2, 7, 7, 320], weight: [320, 3, 1, 1, 320], padding: [1, 0, 0], op: [conv, conv_backward_weight]}
  raft-0: {input: [4, 3, 368, 496], weight: [64, 3, 7, 7], stride: 2, padding: 3, bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  raft-2: {input: [4, 184, 248, 64], weight: [96, 3, 3, 64], stride: 2, padding: 1, bias: true, op: [conv, conv_backward_weight]}
  raft-3: {input: [4, 92, 124, 96], weight: [96, 3, 3, 96], padding: 1, bias: true, op: [conv, conv_backward_weight]}
  raft-4: {input: [4, 184, 248, 64], weight: [96, 1, 1, 64], stride: 2, bias: true, op: [conv, conv_backward_weight]}
  raft-5: {input: [4, 96, 92, 124], weight: [128, 96, 3, 3], stride: 2, padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  raft-7: {input: [4, 96, 92, 124], weight: [128, 96, 1, 1], stride: 2, bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  raft-8: {input: [4, 46, 62, 128], weight: [256, 1, 1, 128], bias: true, op: [conv, conv_backward_data]}
  attentionunet-4: {input: [2, 32, 48, 48, 48], weight: [64, 32, 3, 3, 3], stride: 2, padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  attentionunet-5: {input: [2, 64, 24, 24, 24], weight: [64, 64, 3, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  attentionunet-7: {input: [2, 12, 12, 12, 128], weight: [128, 3, 3, 3, 128], padding: 1, bias: true, op: [conv, conv_backward_weight]}
  attentionunet-8: {input: [2, 128, 12, 12, 12], weight: [128, 64, 3, 3, 3], stride: 2, padding: 1, output_padding: 1, bias: true, layout: channels_first, op: conv_transpose}
  attentionunet-14: {input: [2, 48, 48, 48, 16], weight: [1, 1, 1, 1, 16], bias: true, op: [conv, conv_backward_weight]}
  attentionunet-18: {input: [2, 8, 96, 96, 96], weight: [1, 8, 1, 1, 1], bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  attentionunet-20: {input: [2, 96, 96, 96, 16], weight: [2, 1, 1, 1, 16], bias: true, op: [conv, conv_backward_weight]}
  dac-9: {input: [4, 384, 5504], weight: [384, 384, 7], padding: 9, dilation: 3, bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  dac-12: {input: [4, 22016, 192], weight: [192, 7, 192], padding: 3, bias: true, op: [conv, conv_backward_data]}
  dac-13: {input: [4, 192, 22016], weight: [192, 192, 1], bias: true, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  dac-14: {input: [4, 192, 22016], weight: [192, 192, 7], padding: 9, dilation: 3, bias: true, layout: channels_first, op: [conv_backward_data, conv_backward_weight]}
  dac-15: {input: [4, 192, 22016], weight: [192, 192, 7], padding: 27, dilation: 9, bias: true, layout: channels_first, op: conv}
  dac-16: {input: [4, 192, 22016], weight: [192, 96, 4], stride: 2, padding: 1, bias: true, layout: channels_first, op: conv_transpose}
  dac-20: {input: [4, 96, 44032], weight: [96, 96, 7], padding: 27, dilation: 9, bias: true, layout: channels_first, op: [conv, conv_backward_data]}
  conformer-0: {input: [8, 1, 48000], weight: [512, 1, 10], stride: 5, layout: channels_first, op: [conv, conv_backward_weight]}
  conformer-2: {input: [8, 4799, 512], weight: [512, 3, 512], stride: 2, op: [conv, conv_backward_data]}
  conformer-3: {input: [8, 512, 2399], weight: [512, 512, 3], stride: 2, layout: channels_first, op: conv}
  conformer-4: {input: [8, 1199, 512], weight: [512, 3, 512], stride: 2, op: [conv, conv_backward_weight]}
  conformer-5: {input: [8, 512, 599], weight: [512, 512, 2], stride: 2, layout: channels_first, op: [conv, conv_backward_data]}
  conformer-6: {input: [8, 299, 512], weight: [512, 2, 512], stride: 2, op: [conv_backward_data, conv_backward_weight]}
  conformer-7: {input: [8, 768, 149], weight: [1536, 768, 1], layout: channels_first, op: [conv, conv_backward_weight]}
  taesd-0: {input: [2, 3, 512, 512], weight: [64, 3, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_data, conv_backward_weight]}
  taesd-1: {input: [2, 64, 512, 512], weight: [64, 64, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  taesd-5: {input: [2, 128, 128, 64], weight: [64, 3, 3, 64], padding: 1, bias: true, op: [conv, conv_backward_weight]}
  taesd-6: {input: [2, 128, 128, 64], weight: [64, 3, 3, 64], stride: 2, padding: 1, op: conv}
  taesd-7: {input: [2, 64, 64, 64], weight: [64, 64, 3, 3], padding: 1, bias: true, layout: channels_first, op: [conv, conv_backward_weight]}
  taesd-8: {input: [2, 64, 64, 64], weight: [4, 3, 3, 64], padding: 1, bias: true, op: [conv, conv_backward_weight]}
  taesd-11: {input: [2, 64, 256, 256], weight: [64, 64, 3, 3], padding: 1, layout: channels_first, op: [conv, conv_backward_weight]}
