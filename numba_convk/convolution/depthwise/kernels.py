"""In these kernels neighbouring threads take neighbouring channels, or patches in channels-first (NCHW) memory."""

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from numba_convk import ptx
from numba_convk.convolution.common import phases
from numba_convk.convolution.common.epilogue import Epilogue, Output, Row, finisher, row_finder
from numba_convk.convolution.common.index_maps import Sliding, View, unflattener
from numba_convk.convolution.depthwise.sliding_windows import Patch, patch_multiplier, walked_finder
from numba_convk.dtypes import DType
from numba_convk.ptx import DeviceFunction, Divisor, Registers, accumulation, cuda, device_function, int32


class Patches(NamedTuple):
    """The outputs are shared out in patches. A band is the channels that lie side by side in a block."""

    lanes: Divisor
    bands: Divisor
    counts: tuple[Divisor, ...]
    """Each axis has this many patches."""
    extents: tuple[int, ...]
    """Each axis has this many outputs."""
    images: int
    channels: int
    multiplier: Divisor
    """This many channels of the result read the same channels of the input."""


class Filters(NamedTuple):
    view: View
    """The view's `image` stride goes from group to group, and its `channel` stride through the multiplier."""
    summed: int
    """Each output sums over this many channels of the input."""
    summed_stride: int


@dataclass(frozen=True)
class DepthwiseKey:
    patch: Patch
    epilogue: Epilogue
    threads: int
    weight_dtype: DType
    has_multiplier: bool
    chunked: bool


@cache
def _stepper(patch: Patch) -> DeviceFunction:
    """`step(address, view, row, column)` goes that far along the patch's axes."""
    last = patch.rank - 1
    has_rows = patch.rows is not None
    index = ptx.index_type(patch.index64)
    along = ptx.address_stepper(patch.index64)

    @device_function
    def step(address: int, view: View, row: int, column: int) -> int:
        line = along(address, row, view.space[index(last - 1)]) if has_rows else address
        return along(line, column, view.space[index(last)])

    return step


@cache
def _patch_finder(patch: Patch) -> DeviceFunction:
    """`find(patches, nth, position)` fills in the first output, and returns what is left over."""
    last = patch.rank - 1
    height = patch.height.outputs
    width = patch.columns.outputs
    has_rows = patch.rows is not None
    unflatten = unflattener(patch.rank, patch.index64)
    index = ptx.index_type(patch.index64)

    @device_function
    def find(patches: Patches, nth: int, position: Registers) -> int:
        rest = unflatten(nth, patches.counts, position)
        for axis in range(last - has_rows, last + 1):
            position[axis] = index(position[axis] * (width if axis == last else height))
        return rest

    return find


@cache
def conv_depthwise(key: DepthwiseKey) -> Any:
    patch = key.patch
    threads = key.threads
    has_multiplier = key.has_multiplier
    chunked = key.chunked
    rank = patch.rank
    index64 = patch.index64
    vector = patch.vector
    walked = patch.walked_axes
    has_rows = patch.rows is not None
    height = patch.height.outputs
    width = patch.columns.outputs
    row_taps = patch.height.taps
    column_taps = patch.columns.taps
    count = patch.output_count
    tap_count = patch.tap_count
    out_vector = key.epilogue.vector
    real = ptx.accumulator_type(patch.dtype)
    index = ptx.index_type(index64)
    divide = ptx.divider(index64)
    walker = phases.walker(walked, index64, patch.columns.shift is not None)
    walk_size = max(walker.size, 1)
    start_walk = walker.start_at
    advance = walker.advance
    tap_of = walker.tap
    find_patch = _patch_finder(patch)
    find_walked = walked_finder(patch)
    step = _stepper(patch)
    multiply = patch_multiplier(patch, False)
    load_weight = ptx.loader(key.weight_dtype, vector, "global")
    clear = accumulation.clearer(count)
    drain = accumulation.drainer(count)
    finish = finisher(key.epilogue)

    @device_function
    def write(
        values: Registers, patches: Patches, output: Output, image: int, position: Registers, channel: int
    ) -> None:
        out = image * output.out.image
        residual = image * output.residual.image
        rows_left = index(1)
        columns_left = index(1)
        for axis in range(rank):
            out += position[axis] * output.out.space[axis]
            residual += position[axis] * output.residual.space[axis]
            rows_left, columns_left = columns_left, index(patches.extents[axis] - position[axis])
        out = output.out.address + index(out + channel * output.out.channel)
        residual = output.residual.address + index(residual + channel * output.residual.channel)
        bias = output.bias + index(channel * output.bias_stride)
        for i in range(height):
            for j in range(width):
                exists = (not has_rows or i < rows_left) & (j < columns_left)
                row = Row(step(out, output.out, i, j), step(residual, output.residual, i, j), bias, exists)
                for v in range(0, vector, out_vector):
                    finish(output, row, v, values, (i * width + j) * vector + v, True)

    @cuda.jit
    def kernel(x: Sliding, filters: Filters, patches: Patches, output: Output) -> None:
        nth, lane = divide(cuda.blockIdx.x * threads + cuda.threadIdx.x, patches.lanes)
        position = cuda.local.array(rank, index)
        walk = cuda.local.array(walk_size, index)
        image, band = divide(find_patch(patches, nth, position), patches.bands)
        channel = index((band * patches.lanes.value + lane) * vector)
        group, in_group = divide(channel, patches.multiplier) if has_multiplier else (channel, index(0))
        accumulators = cuda.local.array(count, real)
        total = cuda.local.array(count, real)
        weights = cuda.local.array(tap_count, real)
        clear(accumulators)
        clear(total)
        ptx.wait_for_previous_kernel()
        if (image >= index(patches.images)) | (channel >= index(patches.channels)):
            return
        summed = index(filters.summed if has_multiplier else 1)
        for term in range(summed):
            source = x.view.address + index(image * x.view.image + (group * summed + term) * x.view.channel)
            own = group * filters.view.image + in_group * filters.view.channel + term * filters.summed_stride
            for _ in range(start_walk(x, walk, position)):
                offset, found = find_walked(x, walk, position)
                tap = own
                for axis in range(walked):
                    tap += tap_of(x, walk, axis) * filters.view.space[axis]
                if found:
                    for i in range(row_taps):
                        for j in range(column_taps):
                            address = step(filters.view.address + index(tap), filters.view, i, j)
                            load_weight(weights, (i * column_taps + j) * vector, address)
                    multiply(accumulators, weights, x, source + offset, position, (image, group * summed + term))
                if chunked:
                    drain(accumulators, total)
                advance(walk, True)
        if chunked:
            drain(total, accumulators)
        write(accumulators, patches, output, image, position, channel)

    return kernel


class Shares(NamedTuple):
    """Blocks are numbered by split-K slice, tap along the walked axes, and band."""

    taps: Divisor
    patches: int
    patches_each: int
    sharers: int
    """This many threads of a block have the same channels."""
    halvings: int
    """The tree reduction over the sharers takes this many steps."""


@cache
def conv_depthwise_weight(key: DepthwiseKey) -> Any:
    patch = key.patch
    threads = key.threads
    has_multiplier = key.has_multiplier
    rank = patch.rank
    index64 = patch.index64
    vector = patch.vector
    walked = patch.walked_axes
    dtype = patch.dtype.accumulator
    height = patch.height.outputs
    width = patch.columns.outputs
    has_rows = patch.rows is not None
    count = patch.tap_count
    gradient_count = patch.output_count
    taps = patch.tap_count // vector
    vector_bytes = vector * dtype.size
    real = ptx.accumulator_type(dtype)
    index = ptx.index_type(index64)
    divide = ptx.divider(index64)
    walker = phases.walker(walked, index64, False)
    out_vector = key.epilogue.vector
    walk_size = max(walker.size, 1)
    start_walk = walker.start
    seek = walker.seek
    find_patch = _patch_finder(patch)
    find_walked = walked_finder(patch)
    step = _stepper(patch)
    multiply = patch_multiplier(patch, True)
    load_gradient = ptx.loader(patch.dtype, vector, guarded=True)
    load_shared = ptx.loader(dtype, vector, "shared")
    store_shared = ptx.storer(dtype, vector, "shared")
    clear = accumulation.clearer(count)
    find_row = row_finder(key.epilogue)
    finish = finisher(key.epilogue)

    @device_function
    def load_gradients(values: Registers, gradient: View, patches: Patches, offset: int, position: Registers) -> None:
        """A patch that would pass the end moves back, and counts what it then repeats as zero.

        Outputs past the end would count as zero too, but could meet a NaN that belongs to no window.
        """
        rows_repeated = index(0)
        columns_repeated = index(0)
        at = offset
        for axis in range(rank):
            if axis >= walked:
                over = max(
                    index(position[axis] + (width if axis == rank - 1 else height) - patches.extents[axis]), index(0)
                )
                rows_repeated = columns_repeated
                columns_repeated = over
                position[axis] = index(position[axis] - over)
            at += position[axis] * gradient.space[axis]
        for i in range(height):
            for j in range(width):
                is_new = (not has_rows or i >= rows_repeated) & (j >= columns_repeated)
                load_gradient(
                    values, (i * width + j) * vector, step(gradient.address + index(at), gradient, i, j), is_new
                )

    @device_function
    def add_up_block(accumulators: Registers, shares: Shares, sharer: int, lanes: int) -> None:
        other = cuda.local.array(vector, real)
        own = ptx.shared_base() + cuda.threadIdx.x * vector_bytes
        for level in range(int32(shares.halvings)):
            half = int32(1 << shares.halvings - 1 - level)
            if half <= sharer < min(2 * half, shares.sharers):
                for i in range(taps):
                    store_shared(own + (i * (threads // 2) - half * lanes) * vector_bytes, accumulators, i * vector)
            cuda.syncthreads()
            if sharer < min(half, shares.sharers - half):
                for i in range(taps):
                    load_shared(other, 0, own + i * (threads // 2) * vector_bytes)
                    for v in range(vector):
                        accumulators[i * vector + v] += other[v]
            cuda.syncthreads()

    @cuda.jit
    def kernel(x: Sliding, gradient: View, patches: Patches, shares: Shares, output: Output) -> None:
        sharer, lane = divide(cuda.threadIdx.x, patches.lanes)
        rest, band = divide(cuda.blockIdx.x, patches.bands)
        split, tap = divide(rest, shares.taps)
        channel = index((band * patches.lanes.value + lane) * vector)
        group = divide(channel, patches.multiplier)[0] if has_multiplier else channel
        wanted = (sharer < shares.sharers) & (channel < index(patches.channels))
        position = cuda.local.array(rank, index)
        walk = cuda.local.array(walk_size, index)
        accumulators = cuda.local.array(count, real)
        gradients = cuda.local.array(gradient_count, real)
        start_walk(x, walk, 0)
        seek(x, walk, tap)
        clear(accumulators)
        ptx.wait_for_previous_kernel()
        ptx.release_next_kernel()
        nth = index(split * shares.patches_each + sharer)
        end = index(min((split + 1) * shares.patches_each, shares.patches) if wanted else 0)
        while nth < end:
            image = find_patch(patches, nth, position)
            offset, found = find_walked(x, walk, position)
            if found:
                load_gradients(
                    gradients, gradient, patches, image * gradient.image + channel * gradient.channel, position
                )
                source = x.view.address + index(image * x.view.image + group * x.view.channel + offset)
                multiply(gradients, accumulators, x, source, position, (0, 0))
            nth = index(nth + shares.sharers)
        add_up_block(accumulators, shares, sharer, patches.lanes.value)
        if wanted & (sharer == 0):
            for i in range(taps):
                for v in range(0, vector, out_vector):
                    row = find_row(output, tap * taps + i, 0, 0, split)
                    finish(output, row, channel + v, accumulators, i * vector + v, True)

    return kernel
