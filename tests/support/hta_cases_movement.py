"""What each of HTA's operators on shapes, images and regions means, in NumPy."""

import math

import numpy as np

from support.hta_oracle import (
    INF,
    REFLECT,
    SAME,
    SYMMETRIC,
    VALID,
    Near,
    Q,
    bilinear,
    case,
    f32,
    floats,
    i32,
    integers,
    quantized,
    rng,
    sized,
)

X, XI, XQ = floats(2, 4, 6, 12), integers(2, 4, 6, 12), quantized(2, 4, 6, 12)
PLAIN = {"f": X, "int32": XI}


def graphs():
    for name in ("INPUT", "OUTPUT", "Nop", "Variable"):
        case(name, [X, XQ.codes, XI], X, XQ.codes, XI)
    case("Const", [XQ.codes], XQ.codes)
    case("Sink", [X, XI])
    case("Assign", [X * 0, X, XQ.codes * 0, XQ.codes], X, XQ.codes)
    inputs = [X, f32(0), f32(0), i32(1), *XQ.all, i32(0)]
    case("QuantizeINPUT_f_to_8", inputs, Near(X, moved=True), *XQ.all)
    case("DequantizeOUTPUT_8tof", XQ.all * 2, *XQ.same(XQ.real) * 2)
    for name in ("Convert_to", "Convert_from"):
        case(name, [XQ.codes, i32(3), i32(1)], XQ.codes)


def shapes():
    case("Shape_int32", [X[0]], i32([1, 4, 6, 12]))
    case("Rank_int32", [X, i32(3)], i32(3))
    for numbers, result in [
        ((2, 11, 3), [2, 5, 8]),
        ((5, -1, -2), [5, 3, 1]),
        ((4, 4, 1), [4]),
        ((3, 0, 5), [3, 2, 1]),
    ]:
        case("Range_int32", map(i32, numbers), i32(result))
    case("Flatten", [XI], XI.ravel())
    case("Flatten", [XI, i32([2, -1])], XI.ravel())
    case("QuantizedFlatten", XQ.all, *XQ.same(XQ.codes.ravel()))
    for shape in ([-1], [3, -1, 8], [4, 2, 12, 6]):
        case("Reshape", [X, i32(shape)], X.reshape(shape))
        for x in (XQ, Q(XI, -9, 9)):
            case(
                "QuantizedReshape", [x.codes, i32(shape), *x.range], *x.same(x.codes.reshape(shape))
            )
    for suffix, x in PLAIN.items():
        case(f"ExpandDims_{suffix}", [x, i32(1)], x)
    for perms, whole in (([1, 0], (0, 1, 3, 2)), ([2, 0, 1], (0, 3, 1, 2)), ([3, 2, 0, 1],) * 2):
        for name, x in (("Transpose_f", X), ("Transpose_int32", XI), ("Permute_f", X)):
            case(name, [x, i32(perms)], x.transpose(whole))
        inputs = [XQ.codes, i32(perms), *XQ.range]
        case("QuantizedPermute_8", inputs, *XQ.same(XQ.codes.transpose(whole)))


def slices():
    for start, size, index in [
        ([2, 3], [3, -1], np.s_[..., 2:5, 3:]),
        ([1, 0, 5, 2], [1, -1, 1, 4], np.s_[1:, :, 5:, 2:6]),
    ]:
        for suffix, x in (PLAIN | {"8": XQ.codes}).items():
            case(f"Slice_{suffix}", [x, i32(start), i32(size)], x[index])
        inputs = [XQ.codes, i32(start), i32(size), *XQ.range]
        case("QuantizedSlice_8", inputs, *XQ.same(XQ.codes[index]))
    for *numbers, index in [
        ([1, 2], [6, 13], [2, 4], 0, 0, 0, np.s_[..., 1:6:2, 2::4]),
        ([-1, 4, -3], [0, -7, -1], [-1, -2, 1], 0, 0, 0, np.s_[:, 3:0:-1, 4::-2, -3:-1]),
        (
            [1, 1, 1, 1],
            [0, 0, 0, 5],
            [1, -1, 9, 2],
            0b1010,
            0b0011,
            0b0100,
            np.s_[1:, ::-1, 1, :5:2],
        ),
    ]:
        for suffix, x in PLAIN.items():
            given = numbers if any(numbers[3:]) else numbers[:3]
            case(f"StridedSlice_{suffix}", [x, *map(i32, given)], x[index])
        inputs = [XQ.codes, *map(i32, numbers), *XQ.range]
        case("QuantizedStridedSlice_8", inputs, *XQ.same(XQ.codes[index]))
    part = XQ.codes[1:, 1:3, 2:5, 4:9]
    inputs = [*XQ.all, i32([1, 1, 2, 4]), i32(XQ.codes.strides), i32(part.copy().strides), part]
    case("QuantizedCrop_8", inputs, *XQ.same(part))


def joins():
    other = quantized(2, 4, 6, 12, low=-3, high=0.4)
    pair = [XQ.codes, other.codes, *map(f32, (-1, -3, 2, 0.4))]
    for axis in range(4):
        more = X.take([0], axis)
        case("Concat_f", [i32(axis), X, more, X], np.concatenate([X, more, X], axis))
        for suffix, x in PLAIN.items():
            case(f"ConcatV2_{suffix}", [x, -x, i32(axis)], np.concatenate([x, -x], axis))
            case(f"Split_{suffix}", [i32(axis - 4), x], *np.split(x, 2, axis), outputs=2)
        for name in ("QuantizedConcat_8", "QuantizedConcat_8_nond32"):
            case(name, [i32(axis), *pair], Near(np.concatenate([XQ.real, other.real], axis), -3, 2))
        case("Pack_int32", [i32(axis), XI[:1], XI[1:]], np.stack(XI, axis))
    case("Pack_int32", [i32(-2), XI[:1], XI[1:]], np.stack(XI, 2))
    case("QuantizedSplit_8", [i32(2), *XQ.all], *np.split(XQ.codes, 3, 2), *XQ.range, outputs=5)

    def shuffled(x, groups):
        return x[..., np.arange(x.shape[3]).reshape(groups, -1).T.ravel()]

    for suffix, x in PLAIN.items():
        case(f"ChannelShuffle_{suffix}", [i32(3), x], shuffled(x, 3))
        parts = np.split(shuffled(np.concatenate([x, -x], 3), 4), 3, 3)
        case(f"ChannelShuffle_{suffix}", [i32(4), x, -x], *parts, outputs=3)
    case("QuantizedChannelShuffle_8", [i32(4), *XQ.all], *XQ.same(shuffled(XQ.codes, 4)))
    values = shuffled(np.concatenate([XQ.real, other.real], 3), 2)
    case("QuantizedChannelShuffle_8", [i32(2), *pair], Near(values, -3, 2, moved=True))


def lookups():
    def each(name, indices, pick, rest, function, padding=0):
        for suffix, x in PLAIN.items():
            case(f"{name}_{suffix}", [indices, pick(x), *rest], function(pick(x)), padding=padding)
        inputs = [indices, *XQ.same(pick(XQ.codes)), *rest]
        case(f"{name}_8", inputs, *XQ.same(function(pick(XQ.codes))), padding=padding)

    grid, row = np.array([[0, 3, 1], [2, 2, 0]]), np.array([5, -2, 9, 1])
    for name in ("Gather", "Table"):
        each(name, i32(grid), lambda x: x[:1], [], lambda t: t[0][grid], SAME)
        each(name, i32(row), lambda x: x[:1], [], lambda t: t[0][[3, 0, 3, 1]], VALID)
    each("Gather", i32(grid), lambda x: x[:1], [i32(2)], lambda t: t[0][:, grid])
    each("Gather", i32(2), lambda x: x[:1], [i32(2)], lambda t: t[0, :, 2])
    each("Gather", i32([1, 4]), lambda x: x[:1], [i32(2), i32(2)], lambda t: t[0][:, [[1, 4]]])
    each("Gather", i32([0, 0, 0]), lambda x: x[:1], [i32(0)], lambda t: t[[0, 0, 0]])
    indices = i32([[0, 1, 1, 7, -1], [1, 0, 3, 2, 1]])
    turns, runs = [[0, 3, 1, 5, 0], [1, 2, 1, 4, 1]], [[0, 1, 1, 5, 2], [1, 0, 1, 4, 3]]
    for divide, rows in enumerate((turns, runs)):
        rest = [i32([2, 2, 2, 4]), i32(divide)]
        each("Table", indices, lambda x: x[:1, :1], rest, lambda t, r=rows: t[0, 0][np.array(r)])
    picks = np.arange(5) % 4, np.clip(indices[0, 0], 0, 5)
    each("Table", indices, lambda x: x[:1], [i32([1, 4, 6])], lambda t: t[0][picks])


def pads():
    for pairs in ([[1, 0], [2, 3], [0, 1], [4, 2]], [[1, 1], [0, 2]]):
        last, first = [[0, 0]] * (4 - len(pairs)) + pairs, pairs + [[0, 0]] * (4 - len(pairs))
        case("Pad_f", [X, i32(pairs)], np.pad(X, last))
        for value, code in (([], 85), ([f32(1)], 170), ([f32(-INF)], 0), ([f32(2.01)], 255)):
            result = np.pad(XQ.codes, last, constant_values=code)
            case("QuantizedPad_8", [*XQ.all, i32(pairs), *value], *XQ.same(result))
        for padding, mode in ((REFLECT, "reflect"), (SYMMETRIC, "symmetric")):
            case("MirrorPad_f", [X, i32(pairs)], np.pad(X, first, mode), padding=padding)
    framed = np.pad(XQ.codes, [(0, 0), (2, 2), (1, 1), (0, 0)])
    case("Quantizedpad2d_frame_8p", [XQ.codes, floats(3, 2, 12, 1), *XQ.range], *XQ.same(framed))


def blocks():
    def offsets(x, height, width):
        return [x[:, i::height, j::width] for i, j in np.ndindex(height, width)]

    for suffix, x, ends, zero in (("f", X, [], 0), ("8", XQ.codes, XQ.range, 85)):
        for block, edges in (([3, 2], [[1, 1], [0, 2]]), ([2], [[2, 0]])):
            padded = np.pad(x, [[0, 0], *edges, [0, 0], [0, 0]][:4], constant_values=zero)
            batches = np.concatenate(offsets(padded, *[*block, 1][:2]), 0)
            case(f"SpaceToBatchND_{suffix}", [x, i32(block), i32(edges), *ends], batches, *ends)
            case(f"BatchToSpaceND_{suffix}", [batches, i32(block), i32(edges), *ends], x, *ends)
        for block in ([2], [4, 3]):
            deep = np.concatenate(offsets(x, block[0], block[-1]), 3)
            case(f"SpaceToDepth_{suffix}", [x, i32(block), *ends], deep, *ends)
            inputs = [deep, i32(block), *ends]
            case(f"DepthToSpace_{suffix}", inputs, x, *ends)
            case(f"DepthToSpace_{suffix}", [*inputs, i32([1, 0, 2, 1])], x[:, 1:, 2:5], *ends)
    images, sheet = quantized(5, 2, 3, 2), np.full((1, 5, 13, 2), 170, np.uint8)
    for index, image in enumerate(images.codes):
        top, left = index // 3 * 3, index % 3 * 5
        sheet[0, top : top + 2, left : left + 3] = image
    inputs = [*images.all, np.ones((1, 1, 2, 1), np.float32), sized(2, 3)]
    case("Implode_8", inputs, *images.same(sheet), f32([5, 2, 3, 2]))


def resizes():
    for size in ((7, 5), (2, 15)):
        rows, columns = (np.arange(n) * m / n for n, m in zip(size, (4, 6), strict=True))
        result = X[:, rows.astype(int)][:, :, columns.astype(int)]
        case("ResizeNearestNeighbor_f", [X, i32(size)], result)
        corners = np.linspace(0, 3, size[0]), np.linspace(0, 5, size[1])
        for flag, at in (([], (rows, columns)), ([i32(1)], corners)):
            case("ResizeBilinear_f", [X, i32(size), *flag], bilinear(X, *at))
            inputs = [XQ.codes, i32(size), *XQ.range, *flag]
            case("QuantizedResizeBilinear_8", inputs, Near(bilinear(XQ.real, *at), -1, 2))
    for keep, height in ((0, 10), (1, 14)):
        operands = [f32(1.5), f32(2.5), f32(7), i32(keep), floats(2, height, 9, 12)]
        # nnlib keeps one row more than the scaled image has, where there is room.
        at, border = (np.arange(10 + keep) / 2.5, np.arange(9) / 1.5), (2 * keep, keep)
        plain, codes = (
            np.pad(bilinear(x, *at), [(0, 0), border, (0, 0), (0, 0)], constant_values=7)
            for x in (X, XQ.codes)
        )
        case("ResizeUnitSquare_f", [X, *operands], plain)
        result = Near((codes - 85) * XQ.step, -1, 2)
        case("ResizeUnitSquare_8", [XQ.codes, *operands, *XQ.range], result)


def colours():
    pixels, frames = XQ.codes[..., :4], quantized(2, 4, 6, 3).codes
    planes = frames.ravel()[:72].reshape(2, 36).astype(int)
    y = 256 * planes[:, :24].reshape(2, 4, 6) + 128
    v, u = (planes[:, i::2].reshape(2, 2, 3).repeat(2, 1).repeat(2, 2) - 128 for i in (24, 25))
    rgb = np.stack([y + 359 * v, y - 88 * u - 183 * v, y + 454 * u], axis=3) // 256
    for flag, order in enumerate((1, -1)):
        inputs = [pixels, i32(flag), *XQ.range]
        case("RgbaToRgb_8", inputs, *XQ.same(pixels[..., :3][..., ::order]))
        case("Argb32ToRgb_8", inputs, *XQ.same(pixels[..., 1:][..., ::order]))
        result = rgb.clip(0, 255).astype(np.uint8)[..., ::order]
        case("Nv21ToRgb_8", [frames, i32(flag)], result, 0.0, 255.0)


def regions():
    x = quantized(1, 6, 8, 3)
    rows, columns = (np.s_[1:4], np.s_[3:6]), (np.s_[3:6], np.s_[6:8])
    cells = [[x.codes[0, r, c].max((0, 1)) for c in columns] + [[85] * 3] for r in rows]
    inputs = [x.codes, f32([0, 5, 2, 22, 9]), sized(2, 3), f32(0.5), *x.range]
    case("QuantizedRoiPool_8", inputs, *x.same(np.array([cells], np.uint8)))

    def aligned(values, roi, samples):
        result = np.zeros((2, 3, 3))
        cell = np.maximum(roi[[3, 2]] - roi[[1, 0]], 1) / (2, 3)
        counts = [samples or math.ceil(side) for side in cell]
        for i, j, r, c in np.ndindex(2, 3, *counts):
            y, z = roi[[1, 0]] + cell * (np.array([i, j]) + (np.array([r, c]) + 0.5) / counts)
            if -1 <= y <= 6 and -1 <= z <= 8:
                result[i, j] += bilinear(values, [y], [z])[0, 0, 0] / math.prod(counts)
        return result

    rois = f32([[0, 1, 2, 13, 9], [0, -5, 3, 22, 15], [0, 4, 4, 4, 5], [0, 0, 0, 3, 3]])
    for samples in (0, 2):
        values = np.array([aligned(x.real, roi[1:] * 0.5, samples) for roi in rois[0, 0]])
        rest, shape = [rois, sized(2, 3), f32(0.5), i32(samples)], f32(values.shape)
        case("RoiAlign_f", [f32(x.real), *rest], values, shape)
        ended = np.concatenate([values[:2], 0 * values[2:]])
        case("QuantizedRoiAlign_8", [*x.all, *rest], Near(ended, -1, 2), shape)


def moved(box, delta, image, inset):
    corners = [0] * 4
    for i in (0, 1):
        side, log = box[i + 2] - box[i] + 1, delta[i + 2]
        centre = box[i] + side / 2 + side * delta[i]
        side *= 1 + log + log * log / 2 if abs(log) < 1 else math.exp(log)
        corners[i::2] = np.clip([centre - side / 2, centre + side / 2 - inset], 0, image[i] - 1)
    return corners


def overlap(a, b):
    def area(x1, y1, x2, y2):
        return max(x2 - x1 + 1, 0) * max(y2 - y1 + 1, 0)

    shared = area(*np.maximum(a, b)[:2], *np.minimum(a, b)[2:])
    return shared / (area(*a) + area(*b) - shared)


def boxes():
    anchors, deltas = np.array([[-8, -8, 8, 8], [-4, -12, 4, 12]]), floats(1, 3, 4, 8) * 0.6
    for inset, depth, wanted in ((0, 2, 5), (1, 4, 30)):
        scores, found = f32(rng.random((1, 3, 4, depth))), []
        for i, j, k in np.ndindex(3, 4, 2):
            placed = anchors[k] + 8 * np.array([j, i, j, i])
            box = moved(placed, deltas[0, i, j, 4 * k :], (40, 30), inset)
            if min(box[2] - box[0], box[3] - box[1]) + 1 >= 6:
                found.append((scores[0, i, j, depth - 2 + k], box))
        kept = []
        for score, box in sorted(found, reverse=True)[:15]:
            if len(kept) < wanted and all(overlap(box, other) < 0.3 for _, other in kept):
                kept.append((score, box))
        rows = kept + [(0, [-1] * 4)] * (wanted - len(kept))
        rois = f32([[0, *box] for _, box in rows])
        rois[0, 0, 0, 0] = len(kept) * (depth == 4)
        inputs = [scores, deltas, f32([30, 40, 150]), f32(anchors), f32(8), i32(wanted), i32(15)]
        inputs += [f32(0.3), f32(4), i32(inset)]
        case("Proposal_f", inputs, rois, f32([score for score, _ in rows]), float(len(kept)))
    rois, deltas = f32([[0, 4, 6, 30, 20], [0, -1, -1, -1, -1], [0, 10, 2, 70, 50]]), floats(3, 8)
    weights = np.array([4, 4, 1, 0.8])
    for flag in (0, 1):
        result = np.full((3, 2, 4), -1.0)
        for i, k in ((0, 0), (0, 1), (2, 0), (2, 1)):
            delta = deltas[0, 0, i, 4 * k : 4 * k + 4] / weights
            result[i, k] = np.multiply(
                moved(rois[0, 0, i, 1:] / 2, delta, (40, 31), flag), 1 + flag
            )
        inputs = [rois, deltas, f32([61, 80, 2]), f32(weights), i32(flag), i32(flag)]
        case("Bbox_Transform_f", inputs, result.reshape(3, 8), 2.0)


for add_cases in (
    graphs,
    shapes,
    slices,
    joins,
    lookups,
    pads,
    blocks,
    resizes,
    colours,
    regions,
    boxes,
):
    add_cases()
