#pragma once

#include <ATen/core/Tensor.h>

// Includes LibTorch, so only this folder's own files and their tests include it. A `truth` or a `baseline` is
// [eye, 1, y, x]: 0, 1, or NaN where it is not known.
namespace retinacast {

/// The log odds of atrophy [eye, 1, y, x]: the difference between the two classes' maxima over the members.
at::Tensor ensembleMargin(const at::Tensor& activations);

/// Each pixel's published weight in the loss: 15 within one pixel of the lesion's border on either side, 6 elsewhere,
/// and 0 where the truth is not known.
at::Tensor lossWeights(const at::Tensor& truth);

/// A factor from 1, amid a pixel's own class, to 11 amid the other. Without it, a satellite or a hole is too small for
/// its loss to matter.
at::Tensor rarityFactors(const at::Tensor& truth);

/// The weighted log loss, divided by the sum of the weights, plus the Dice loss over the whole batch. With several
/// answers in `margins` [eye, answer, y, x], the mean of their losses.
at::Tensor forecastLoss(const at::Tensor& margins, const at::Tensor& truth, const at::Tensor& weights);

/// The mean over the eyes of the Dice loss outside the baseline lesion, so that standing still earns nothing.
at::Tensor growthLoss(const at::Tensor& margin, const at::Tensor& truth, const at::Tensor& baseline);

} // namespace retinacast
