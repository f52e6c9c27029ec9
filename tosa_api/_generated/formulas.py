# Generated from api_spec.yaml by scripts/generate_api.py. Do not edit.
# ruff: noqa
"""Each operator's expressions as Python: what `verify` and `make-tests` work out for a call."""

from tosa_api import _formulas
from tosa_api._formulas import Accuracy, Condition, Formulas
from tosa_api._generated import enums
from tosa_api._generated.enums import DType, Op

FORMULAS: dict[Op, Formulas] = {
    Op.ARGMAX: Formulas(
        shapes={
            "output": lambda call: [call['input'].shape[_i if _i < call['axis'] else _i + 1] for _i in range(_formulas.rank(call['input']) - 1)],
        },
        errors=(
            Condition("axis_out_of_range", lambda call: call['axis'] < 0 or call['axis'] >= _formulas.rank(call['input'])),
        ),
        accuracy=(
            Accuracy("exact"),
        ),
    ),
    Op.ARGMIN: Formulas(
        shapes={
            "output": lambda call: [call['input'].shape[_i if _i < call['axis'] else _i + 1] for _i in range(_formulas.rank(call['input']) - 1)],
        },
        errors=(
            Condition("axis_out_of_range", lambda call: call['axis'] < 0 or call['axis'] >= _formulas.rank(call['input'])),
        ),
        accuracy=(
            Accuracy("exact"),
        ),
    ),
    Op.AVG_POOL2D: Formulas(
        dimensions={'N': (0, 0), 'IH': (0, 1), 'IW': (0, 2), 'C': (0, 3)},
        lets={
            "span_y": lambda call: call['IH'] + call['pad'][0] + call['pad'][1] - call['kernel'][0],
            "span_x": lambda call: call['IW'] + call['pad'][2] + call['pad'][3] - call['kernel'][1],
        },
        shapes={
            "input": lambda call: [call['N'], call['IH'], call['IW'], call['C']],
            "input_zp": lambda call: [1],
            "output_zp": lambda call: [1],
            "output": lambda call: [call['N'], call['span_y'] // call['stride'][0] + 1, call['span_x'] // call['stride'][1] + 1, call['C']],
        },
        parts={"kernel": ('y', 'x'), "stride": ('y', 'x'), "pad": ('top', 'bottom', 'left', 'right')},
        errors=(
            Condition("input_zp_not_zero", lambda call: call['T'] != DType.INT8 and any(call['input_zp'])),
            Condition("output_zp_not_zero", lambda call: call['T'] != DType.INT8 and any(call['output_zp'])),
            Condition("kernel_too_small", lambda call: min(call['kernel']) < 1),
            Condition("stride_too_small", lambda call: min(call['stride']) < 1),
            Condition("pad_negative", lambda call: min(call['pad']) < 0),
            Condition("pad_too_large", lambda call: max(call['pad'][0], call['pad'][1]) >= call['kernel'][0] or max(call['pad'][2], call['pad'][3]) >= call['kernel'][1]),
            Condition("kernel_too_large", lambda call: call['span_y'] < 0 or call['span_x'] < 0),
            Condition("stride_inexact", lambda call: call['span_y'] % call['stride'][0] != 0 or call['span_x'] % call['stride'][1] != 0),
        ),
        accuracy=(
            Accuracy("dot_product", parameters={"terms": lambda call: call['kernel'][0] * call['kernel'][1], "accumulator": lambda call: call['Acc']}, window={"input": lambda call: [call['kernel'][0], call['kernel'][1], call['C']]}),
        ),
        draws={
            'usual': lambda call, chance: chance.one_of(0, 0, 0, 0, 0, 1, 2, 3),
            'C': lambda call, chance: chance.one_of(8, 16, 32, 64) if call['usual'] else chance.extent(),
            'kernel': lambda call, chance: [[chance.extent(), 2, 3, 3][call['usual']] for _i in range(2)],
            'stride': lambda call, chance: [[chance.amount(1), 2, 1, 2][call['usual']] for _i in range(2)],
            'pad': lambda call, chance: [[chance.one_of(0, chance.between(0, call['kernel'][_i // 2] - 1), call['kernel'][_i // 2] - 1), 0, 1, _i % 2][call['usual']] for _i in range(4)],
            'IH': lambda call, chance: chance.extent() * call['stride'][0] - call['stride'][0] + call['kernel'][0] - call['pad'][0] - call['pad'][1],
            'IW': lambda call, chance: chance.extent() * call['stride'][1] - call['stride'][1] + call['kernel'][1] - call['pad'][2] - call['pad'][3],
            'input_zp': lambda call, chance: chance.edge(call['T']) if call['T'] == DType.INT8 else 0,
            'output_zp': lambda call, chance: chance.edge(call['T']) if call['T'] == DType.INT8 else 0,
        },
    ),
    Op.AVG_POOL2D_ADAPTIVE: Formulas(
        dimensions={'N': (0, 0), 'IH': (0, 1), 'IW': (0, 2), 'C': (0, 3)},
        lets={
            "span_y": lambda call: call['IH'] + call['pad'][0] + call['pad'][1] - call['kernel'][0],
            "span_x": lambda call: call['IW'] + call['pad'][2] + call['pad'][3] - call['kernel'][1],
        },
        shapes={
            "input": lambda call: [call['N'], call['IH'], call['IW'], call['C']],
            "input_zp": lambda call: [1],
            "output_zp": lambda call: [1],
            "kernel": lambda call: [2],
            "stride": lambda call: [2],
            "pad": lambda call: [4],
            "output": lambda call: [call['N'], call['span_y'] // call['stride'][0] + 1, call['span_x'] // call['stride'][1] + 1, call['C']],
        },
        parts={"kernel": ('y', 'x'), "stride": ('y', 'x'), "pad": ('top', 'bottom', 'left', 'right')},
        errors=(
            Condition("input_zp_not_zero", lambda call: call['T'] != DType.INT8 and any(call['input_zp'])),
            Condition("output_zp_not_zero", lambda call: call['T'] != DType.INT8 and any(call['output_zp'])),
            Condition("kernel_too_small", lambda call: min(call['kernel']) < 1),
            Condition("stride_too_small", lambda call: min(call['stride']) < 1),
            Condition("pad_negative", lambda call: min(call['pad']) < 0),
            Condition("pad_too_large", lambda call: max(call['pad'][0], call['pad'][1]) >= call['kernel'][0] or max(call['pad'][2], call['pad'][3]) >= call['kernel'][1]),
            Condition("kernel_too_large", lambda call: call['span_y'] < 0 or call['span_x'] < 0),
            Condition("stride_inexact", lambda call: call['span_y'] % call['stride'][0] != 0 or call['span_x'] % call['stride'][1] != 0),
        ),
        accuracy=(
            Accuracy("dot_product", parameters={"terms": lambda call: call['kernel'][0] * call['kernel'][1], "accumulator": lambda call: call['Acc']}, window={"input": lambda call: [call['kernel'][0], call['kernel'][1], call['C']]}),
        ),
        draws={
            'usual': lambda call, chance: chance.one_of(0, 0, 0, 0, 0, 1, 2, 3),
            'C': lambda call, chance: chance.one_of(8, 16, 32, 64) if call['usual'] else chance.extent(),
            'kernel': lambda call, chance: [[chance.extent(), 2, 3, 3][call['usual']] for _i in range(2)],
            'stride': lambda call, chance: [[chance.amount(1), 2, 1, 2][call['usual']] for _i in range(2)],
            'pad': lambda call, chance: [[chance.one_of(0, chance.between(0, call['kernel'][_i // 2] - 1), call['kernel'][_i // 2] - 1), 0, 1, _i % 2][call['usual']] for _i in range(4)],
            'IH': lambda call, chance: chance.extent() * call['stride'][0] - call['stride'][0] + call['kernel'][0] - call['pad'][0] - call['pad'][1],
            'IW': lambda call, chance: chance.extent() * call['stride'][1] - call['stride'][1] + call['kernel'][1] - call['pad'][2] - call['pad'][3],
            'input_zp': lambda call, chance: chance.edge(call['T']) if call['T'] == DType.INT8 else 0,
            'output_zp': lambda call, chance: chance.edge(call['T']) if call['T'] == DType.INT8 else 0,
        },
    ),
    Op.CONV2D: Formulas(
        dimensions={'N': (0, 0), 'IH': (0, 1), 'IW': (0, 2), 'IC': (0, 3), 'OC': (1, 0), 'KH': (1, 1), 'KW': (1, 2), 'BC': (2, 0)},
        lets={
            "span_y": lambda call: call['IH'] - 1 + call['pad'][0] + call['pad'][1] - (call['KH'] - 1) * call['dilation'][0],
            "span_x": lambda call: call['IW'] - 1 + call['pad'][2] + call['pad'][3] - (call['KW'] - 1) * call['dilation'][1],
            "OH": lambda call: call['span_y'] // call['stride'][0] + 1,
            "OW": lambda call: call['span_x'] // call['stride'][1] + 1,
        },
        shapes={
            "input": lambda call: [call['N'], call['IH'], call['IW'], call['IC']],
            "weight": lambda call: [call['OC'], call['KH'], call['KW'], call['IC']],
            "bias": lambda call: [call['BC']],
            "input_zp": lambda call: [1],
            "weight_zp": lambda call: [1],
            "output": lambda call: [call['N'], call['OH'], call['OW'], call['OC']],
        },
        parts={"pad": ('top', 'bottom', 'left', 'right'), "stride": ('y', 'x'), "dilation": ('y', 'x')},
        errors=(
            Condition("input_zp_not_zero", lambda call: call['In'] != DType.INT8 and any(call['input_zp'])),
            Condition("weight_zp_not_zero", lambda call: call['Weight'] != DType.INT8 and any(call['weight_zp'])),
            Condition("bias_length", lambda call: call['BC'] != call['OC'] and call['BC'] != 1),
            Condition("pad_negative", lambda call: min(call['pad']) < 0),
            Condition("stride_too_small", lambda call: min(call['stride']) < 1),
            Condition("dilation_too_small", lambda call: min(call['dilation']) < 1),
            Condition("kernel_too_large", lambda call: call['span_y'] < 0 or call['span_x'] < 0),
            Condition("stride_inexact", lambda call: call['span_y'] % call['stride'][0] != 0 or call['span_x'] % call['stride'][1] != 0),
        ),
        accuracy=(
            Accuracy("dot_product", parameters={"terms": lambda call: call['KH'] * call['KW'] * call['IC'], "accumulator": lambda call: call['Acc'], "bias": lambda call: call['bias']}, window={"input": lambda call: [call['KH'], call['KW'], call['IC']], "weight": lambda call: [call['KH'], call['KW'], call['IC']]}),
        ),
        draws={
            'BC': lambda call, chance: chance.one_of(1, call['OC'], call['OC']),
            'input_zp': lambda call, chance: chance.edge(call['In']) if call['In'] == DType.INT8 else 0,
            'weight_zp': lambda call, chance: chance.edge(call['Weight']) if call['Weight'] == DType.INT8 else 0,
            'KH': lambda call, chance: [chance.extent(), 1, 3, 3][call['usual']],
            'KW': lambda call, chance: [chance.extent(), 1, 3, 3][call['usual']],
            'IH': lambda call, chance: chance.extent() * call['stride'][0] - call['stride'][0] + (call['KH'] - 1) * call['dilation'][0] + 1 - call['pad'][0] - call['pad'][1],
            'IW': lambda call, chance: chance.extent() * call['stride'][1] - call['stride'][1] + (call['KW'] - 1) * call['dilation'][1] + 1 - call['pad'][2] - call['pad'][3],
            'usual': lambda call, chance: chance.one_of(0, 0, 0, 0, 0, 1, 2, 3),
            'stride': lambda call, chance: [[chance.amount(1), 1, 1, 2][call['usual']] for _i in range(2)],
            'dilation': lambda call, chance: [1 if call['usual'] else chance.amount(1) for _i in range(2)],
            'pad': lambda call, chance: [[chance.amount(0), 0, 1, _i % 2][call['usual']] for _i in range(4)],
            'IC': lambda call, chance: chance.one_of(8, 16, 32, 64) if call['usual'] else chance.extent(),
            'OC': lambda call, chance: chance.one_of(8, 16, 32, 64) if call['usual'] else chance.extent(),
        },
    ),
    Op.CONV3D: Formulas(
        dimensions={'N': (0, 0), 'ID': (0, 1), 'IH': (0, 2), 'IW': (0, 3), 'IC': (0, 4), 'OC': (1, 0), 'KD': (1, 1), 'KH': (1, 2), 'KW': (1, 3), 'BC': (2, 0)},
        lets={
            "span_y": lambda call: call['IH'] - 1 + call['pad'][2] + call['pad'][3] - (call['KH'] - 1) * call['dilation'][1],
            "span_x": lambda call: call['IW'] - 1 + call['pad'][4] + call['pad'][5] - (call['KW'] - 1) * call['dilation'][2],
            "OH": lambda call: call['span_y'] // call['stride'][1] + 1,
            "OW": lambda call: call['span_x'] // call['stride'][2] + 1,
            "span_d": lambda call: call['ID'] - 1 + call['pad'][0] + call['pad'][1] - (call['KD'] - 1) * call['dilation'][0],
            "OD": lambda call: call['span_d'] // call['stride'][0] + 1,
        },
        shapes={
            "input": lambda call: [call['N'], call['ID'], call['IH'], call['IW'], call['IC']],
            "weight": lambda call: [call['OC'], call['KD'], call['KH'], call['KW'], call['IC']],
            "bias": lambda call: [call['BC']],
            "input_zp": lambda call: [1],
            "weight_zp": lambda call: [1],
            "output": lambda call: [call['N'], call['OD'], call['OH'], call['OW'], call['OC']],
        },
        parts={"pad": ('d0', 'd1', 'top', 'bottom', 'left', 'right'), "stride": ('d', 'y', 'x'), "dilation": ('d', 'y', 'x')},
        errors=(
            Condition("input_zp_not_zero", lambda call: call['In'] != DType.INT8 and any(call['input_zp'])),
            Condition("weight_zp_not_zero", lambda call: call['Weight'] != DType.INT8 and any(call['weight_zp'])),
            Condition("bias_length", lambda call: call['BC'] != call['OC'] and call['BC'] != 1),
            Condition("pad_negative", lambda call: min(call['pad']) < 0),
            Condition("stride_too_small", lambda call: min(call['stride']) < 1),
            Condition("dilation_too_small", lambda call: min(call['dilation']) < 1),
            Condition("kernel_too_large", lambda call: call['span_d'] < 0 or call['span_y'] < 0 or call['span_x'] < 0),
            Condition("stride_inexact", lambda call: call['span_d'] % call['stride'][0] != 0 or call['span_y'] % call['stride'][1] != 0 or call['span_x'] % call['stride'][2] != 0),
        ),
        accuracy=(
            Accuracy("dot_product", parameters={"terms": lambda call: call['KD'] * call['KH'] * call['KW'] * call['IC'], "accumulator": lambda call: call['Acc'], "bias": lambda call: call['bias']}, window={"input": lambda call: [call['KD'], call['KH'], call['KW'], call['IC']], "weight": lambda call: [call['KD'], call['KH'], call['KW'], call['IC']]}),
        ),
        draws={
            'BC': lambda call, chance: chance.one_of(1, call['OC'], call['OC']),
            'input_zp': lambda call, chance: chance.edge(call['In']) if call['In'] == DType.INT8 else 0,
            'weight_zp': lambda call, chance: chance.edge(call['Weight']) if call['Weight'] == DType.INT8 else 0,
            'KH': lambda call, chance: chance.extent(),
            'KW': lambda call, chance: chance.extent(),
            'IH': lambda call, chance: chance.extent() * call['stride'][1] - call['stride'][1] + (call['KH'] - 1) * call['dilation'][1] + 1 - call['pad'][2] - call['pad'][3],
            'IW': lambda call, chance: chance.extent() * call['stride'][2] - call['stride'][2] + (call['KW'] - 1) * call['dilation'][2] + 1 - call['pad'][4] - call['pad'][5],
            'KD': lambda call, chance: chance.extent(),
            'ID': lambda call, chance: chance.extent() * call['stride'][0] - call['stride'][0] + (call['KD'] - 1) * call['dilation'][0] + 1 - call['pad'][0] - call['pad'][1],
        },
    ),
    Op.DEPTHWISE_CONV2D: Formulas(
        dimensions={'N': (0, 0), 'IH': (0, 1), 'IW': (0, 2), 'C': (0, 3), 'KH': (1, 0), 'KW': (1, 1), 'M': (1, 3), 'BC': (2, 0)},
        lets={
            "span_y": lambda call: call['IH'] - 1 + call['pad'][0] + call['pad'][1] - (call['KH'] - 1) * call['dilation'][0],
            "span_x": lambda call: call['IW'] - 1 + call['pad'][2] + call['pad'][3] - (call['KW'] - 1) * call['dilation'][1],
            "OH": lambda call: call['span_y'] // call['stride'][0] + 1,
            "OW": lambda call: call['span_x'] // call['stride'][1] + 1,
            "OC": lambda call: call['C'] * call['M'],
        },
        shapes={
            "input": lambda call: [call['N'], call['IH'], call['IW'], call['C']],
            "weight": lambda call: [call['KH'], call['KW'], call['C'], call['M']],
            "bias": lambda call: [call['BC']],
            "input_zp": lambda call: [1],
            "weight_zp": lambda call: [1],
            "output": lambda call: [call['N'], call['OH'], call['OW'], call['OC']],
        },
        parts={"pad": ('top', 'bottom', 'left', 'right'), "stride": ('y', 'x'), "dilation": ('y', 'x')},
        errors=(
            Condition("input_zp_not_zero", lambda call: call['In'] != DType.INT8 and any(call['input_zp'])),
            Condition("weight_zp_not_zero", lambda call: call['Weight'] != DType.INT8 and any(call['weight_zp'])),
            Condition("bias_length", lambda call: call['BC'] != call['OC'] and call['BC'] != 1),
            Condition("pad_negative", lambda call: min(call['pad']) < 0),
            Condition("stride_too_small", lambda call: min(call['stride']) < 1),
            Condition("dilation_too_small", lambda call: min(call['dilation']) < 1),
            Condition("kernel_too_large", lambda call: call['span_y'] < 0 or call['span_x'] < 0),
            Condition("stride_inexact", lambda call: call['span_y'] % call['stride'][0] != 0 or call['span_x'] % call['stride'][1] != 0),
        ),
        accuracy=(
            Accuracy("dot_product", parameters={"terms": lambda call: call['KH'] * call['KW'], "accumulator": lambda call: call['Acc'], "bias": lambda call: call['bias']}, window={"input": lambda call: [call['KH'], call['KW'], 1], "weight": lambda call: [call['KH'], call['KW'], 1, 1]}),
        ),
        draws={
            'BC': lambda call, chance: chance.one_of(1, call['OC'], call['OC']),
            'input_zp': lambda call, chance: chance.edge(call['In']) if call['In'] == DType.INT8 else 0,
            'weight_zp': lambda call, chance: chance.edge(call['Weight']) if call['Weight'] == DType.INT8 else 0,
            'KH': lambda call, chance: [chance.extent(), 1, 3, 3][call['usual']],
            'KW': lambda call, chance: [chance.extent(), 1, 3, 3][call['usual']],
            'IH': lambda call, chance: chance.extent() * call['stride'][0] - call['stride'][0] + (call['KH'] - 1) * call['dilation'][0] + 1 - call['pad'][0] - call['pad'][1],
            'IW': lambda call, chance: chance.extent() * call['stride'][1] - call['stride'][1] + (call['KW'] - 1) * call['dilation'][1] + 1 - call['pad'][2] - call['pad'][3],
            'usual': lambda call, chance: chance.one_of(0, 0, 0, 0, 0, 1, 2, 3),
            'stride': lambda call, chance: [[chance.amount(1), 1, 1, 2][call['usual']] for _i in range(2)],
            'dilation': lambda call, chance: [1 if call['usual'] else chance.amount(1) for _i in range(2)],
            'pad': lambda call, chance: [[chance.amount(0), 0, 1, _i % 2][call['usual']] for _i in range(4)],
            'C': lambda call, chance: chance.one_of(8, 16, 32, 64) if call['usual'] else chance.extent(),
            'M': lambda call, chance: 1 if call['usual'] else chance.extent(),
        },
    ),
    Op.TRANSPOSE_CONV2D: Formulas(
        dimensions={'N': (0, 0), 'IH': (0, 1), 'IW': (0, 2), 'IC': (0, 3), 'OC': (1, 0), 'KH': (1, 1), 'KW': (1, 2), 'BC': (2, 0)},
        lets={
            "OH": lambda call: (call['IH'] - 1) * call['stride'][0] + call['out_pad'][0] + call['out_pad'][1] + call['KH'],
            "OW": lambda call: (call['IW'] - 1) * call['stride'][1] + call['out_pad'][2] + call['out_pad'][3] + call['KW'],
        },
        shapes={
            "input": lambda call: [call['N'], call['IH'], call['IW'], call['IC']],
            "weight": lambda call: [call['OC'], call['KH'], call['KW'], call['IC']],
            "bias": lambda call: [call['BC']],
            "input_zp": lambda call: [1],
            "weight_zp": lambda call: [1],
            "output": lambda call: [call['N'], call['OH'], call['OW'], call['OC']],
        },
        parts={"out_pad": ('top', 'bottom', 'left', 'right'), "stride": ('y', 'x')},
        errors=(
            Condition("input_zp_not_zero", lambda call: call['In'] != DType.INT8 and any(call['input_zp'])),
            Condition("weight_zp_not_zero", lambda call: call['Weight'] != DType.INT8 and any(call['weight_zp'])),
            Condition("bias_length", lambda call: call['BC'] != call['OC'] and call['BC'] != 1),
            Condition("out_pad_too_small", lambda call: min(call['out_pad'][0], call['out_pad'][1]) <= -call['KH'] or min(call['out_pad'][2], call['out_pad'][3]) <= -call['KW']),
            Condition("stride_too_small", lambda call: min(call['stride']) < 1),
        ),
        accuracy=(
            Accuracy("dot_product", parameters={"terms": lambda call: call['KH'] * call['KW'] * call['IC'], "accumulator": lambda call: call['Acc'], "bias": lambda call: call['bias']}, window={"input": lambda call: [call['KH'], call['KW'], call['IC']], "weight": lambda call: [call['KH'], call['KW'], call['IC']]}),
        ),
        draws={
            'BC': lambda call, chance: chance.one_of(1, call['OC'], call['OC']),
            'input_zp': lambda call, chance: chance.edge(call['In']) if call['In'] == DType.INT8 else 0,
            'weight_zp': lambda call, chance: chance.edge(call['Weight']) if call['Weight'] == DType.INT8 else 0,
            'usual': lambda call, chance: chance.one_of(0, 0, 0, 0, 0, 1, 2, 3),
            'KH': lambda call, chance: call['usual'] + 1 if call['usual'] else chance.extent(),
            'KW': lambda call, chance: call['usual'] + 1 if call['usual'] else chance.extent(),
            'stride': lambda call, chance: [2 if call['usual'] else chance.amount(1) for _i in range(2)],
            'out_pad': lambda call, chance: [[chance.one_of(0, chance.between(1 - (call['KH'] if _i < 2 else call['KW']), 3)), 0, _i % 2 - 1, -1][call['usual']] for _i in range(4)],
        },
    ),
    Op.FULLY_CONNECTED: Formulas(
        dimensions={'N': (0, 0), 'IC': (0, 1), 'OC': (1, 0), 'BC': (2, 0)},
        shapes={
            "input": lambda call: [call['N'], call['IC']],
            "weight": lambda call: [call['OC'], call['IC']],
            "bias": lambda call: [call['BC']],
            "input_zp": lambda call: [1],
            "weight_zp": lambda call: [1],
            "output": lambda call: [call['N'], call['OC']],
        },
        errors=(
            Condition("input_zp_not_zero", lambda call: call['In'] != DType.INT8 and any(call['input_zp'])),
            Condition("weight_zp_not_zero", lambda call: call['Weight'] != DType.INT8 and any(call['weight_zp'])),
            Condition("bias_length", lambda call: call['BC'] != call['OC'] and call['BC'] != 1),
        ),
        accuracy=(
            Accuracy("dot_product", parameters={"terms": lambda call: call['IC'], "bias": lambda call: call['bias']}, window={"input": lambda call: [call['IC']], "weight": lambda call: [call['IC']]}),
        ),
    ),
    Op.FFT2D: Formulas(
        dimensions={'N': (0, 0), 'H': (0, 1), 'W': (0, 2)},
        shapes={
            "input_real": lambda call: [call['N'], call['H'], call['W']],
            "input_imag": lambda call: [call['N'], call['H'], call['W']],
            "output_real": lambda call: [call['N'], call['H'], call['W']],
            "output_imag": lambda call: [call['N'], call['H'], call['W']],
        },
        errors=(
            Condition("not_power_of_two", lambda call: not _formulas.is_power_of_two(call['H']) or not _formulas.is_power_of_two(call['W'])),
        ),
        accuracy=(
            Accuracy("dot_product", parameters={"terms": lambda call: 2 * call['H'] * call['W']}, window={"input_real": lambda call: [call['H'], call['W']], "input_imag": lambda call: [call['H'], call['W']]}),
        ),
        draws={
            'H': lambda call, chance: 1 << chance.between(0, 5),
            'W': lambda call, chance: 1 << chance.between(0, 5),
        },
    ),
    Op.RFFT2D: Formulas(
        dimensions={'N': (0, 0), 'H': (0, 1), 'W': (0, 2)},
        shapes={
            "input_real": lambda call: [call['N'], call['H'], call['W']],
            "output_real": lambda call: [call['N'], call['H'], call['W'] // 2 + 1],
            "output_imag": lambda call: [call['N'], call['H'], call['W'] // 2 + 1],
        },
        errors=(
            Condition("not_power_of_two", lambda call: not _formulas.is_power_of_two(call['H']) or not _formulas.is_power_of_two(call['W'])),
        ),
        accuracy=(
            Accuracy("dot_product", parameters={"terms": lambda call: call['H'] * call['W']}, window={"input_real": lambda call: [call['H'], call['W']]}),
        ),
        draws={
            'H': lambda call, chance: 1 << chance.between(0, 5),
            'W': lambda call, chance: 1 << chance.between(0, 5),
        },
    ),
    Op.MATMUL: Formulas(
        lets={
            "R": lambda call: max(_formulas.rank(call['A']), _formulas.rank(call['B'])),
            "H": lambda call: call['A'].shape[-2],
            "C": lambda call: call['A'].shape[-1],
            "depth": lambda call: call['B'].shape[-2],
            "W": lambda call: call['B'].shape[-1],
        },
        shapes={
            "A_zp": lambda call: [1],
            "B_zp": lambda call: [1],
            "output": lambda call: [call['H'] if _i == call['R'] - 2 else call['W'] if _i == call['R'] - 1 else max(call['A'].shape[_i - call['R']], call['B'].shape[_i - call['R']]) for _i in range(call['R'])],
        },
        errors=(
            Condition("not_one_batch_axis", lambda call: _formulas.rank(call['A']) != 3 or _formulas.rank(call['B']) != 3 or call['A'].shape[0] != call['B'].shape[0], until="1.0"),
            Condition("rank_too_low", lambda call: min(_formulas.rank(call['A']), _formulas.rank(call['B'])) < 2),
            Condition("depth_mismatch", lambda call: call['depth'] != call['C']),
            Condition("batch_mismatch", lambda call: any((min(call['A'].shape[_i - call['R']], call['B'].shape[_i - call['R']]) > 1 and call['A'].shape[_i - call['R']] != call['B'].shape[_i - call['R']] for _i in range(call['R'] - 2)))),
            Condition("A_zp_not_zero", lambda call: call['TA'] != DType.INT8 and any(call['A_zp'])),
            Condition("B_zp_not_zero", lambda call: call['TB'] != DType.INT8 and any(call['B_zp'])),
        ),
        accuracy=(
            Accuracy("dot_product", parameters={"terms": lambda call: call['C']}, window={"A": lambda call: [call['C']], "B": lambda call: [call['C'], 1]}),
        ),
        draws={
            'batches': lambda call, chance: [chance.between(1, 3) for _i in range(chance.one_of(1, 1, 1, 0, 2))],
            'A.shape': lambda call, chance: [chance.one_of(_n, _n, _n, 1) for _n in call['batches']] + [chance.extent(), chance.extent()],
            'A_zp': lambda call, chance: chance.edge(call['TA']) if call['TA'] == DType.INT8 else 0,
            'B_zp': lambda call, chance: chance.edge(call['TB']) if call['TB'] == DType.INT8 else 0,
            'B.shape': lambda call, chance: [chance.one_of(_n, _n, _n, 1) for _n in call['batches']] + [call['C'], chance.extent()],
        },
    ),
    Op.MATMUL_T: Formulas(
        lets={
            "R": lambda call: max(_formulas.rank(call['A']), _formulas.rank(call['B'])),
            "H": lambda call: call['A'].shape[-2],
            "C": lambda call: call['A'].shape[-1],
            "depth": lambda call: call['B'].shape[-1],
            "W": lambda call: call['B'].shape[-2],
        },
        shapes={
            "A_zp": lambda call: [1],
            "B_zp": lambda call: [1],
            "output": lambda call: [call['H'] if _i == call['R'] - 2 else call['W'] if _i == call['R'] - 1 else max(call['A'].shape[_i - call['R']], call['B'].shape[_i - call['R']]) for _i in range(call['R'])],
        },
        errors=(
            Condition("rank_too_low", lambda call: min(_formulas.rank(call['A']), _formulas.rank(call['B'])) < 2),
            Condition("depth_mismatch", lambda call: call['depth'] != call['C']),
            Condition("batch_mismatch", lambda call: any((min(call['A'].shape[_i - call['R']], call['B'].shape[_i - call['R']]) > 1 and call['A'].shape[_i - call['R']] != call['B'].shape[_i - call['R']] for _i in range(call['R'] - 2)))),
            Condition("A_zp_not_zero", lambda call: call['TA'] != DType.INT8 and any(call['A_zp'])),
            Condition("B_zp_not_zero", lambda call: call['TB'] != DType.INT8 and any(call['B_zp'])),
        ),
        accuracy=(
            Accuracy("dot_product", parameters={"terms": lambda call: call['C']}, window={"A": lambda call: [call['C']], "B": lambda call: [call['C']]}),
        ),
        draws={
            'batches': lambda call, chance: [chance.between(1, 3) for _i in range(chance.one_of(1, 1, 1, 0, 2))],
            'A.shape': lambda call, chance: [chance.one_of(_n, _n, _n, 1) for _n in call['batches']] + [chance.extent(), chance.extent()],
            'A_zp': lambda call, chance: chance.edge(call['TA']) if call['TA'] == DType.INT8 else 0,
            'B_zp': lambda call, chance: chance.edge(call['TB']) if call['TB'] == DType.INT8 else 0,
            'B.shape': lambda call, chance: [chance.one_of(_n, _n, _n, 1) for _n in call['batches']] + [chance.extent(), call['C']],
        },
    ),
    Op.MAX_POOL2D: Formulas(
        dimensions={'N': (0, 0), 'IH': (0, 1), 'IW': (0, 2), 'C': (0, 3)},
        lets={
            "span_y": lambda call: call['IH'] + call['pad'][0] + call['pad'][1] - call['kernel'][0],
            "span_x": lambda call: call['IW'] + call['pad'][2] + call['pad'][3] - call['kernel'][1],
        },
        shapes={
            "input": lambda call: [call['N'], call['IH'], call['IW'], call['C']],
            "output": lambda call: [call['N'], call['span_y'] // call['stride'][0] + 1, call['span_x'] // call['stride'][1] + 1, call['C']],
        },
        parts={"kernel": ('y', 'x'), "stride": ('y', 'x'), "pad": ('top', 'bottom', 'left', 'right')},
        errors=(
            Condition("kernel_too_small", lambda call: min(call['kernel']) < 1),
            Condition("stride_too_small", lambda call: min(call['stride']) < 1),
            Condition("pad_negative", lambda call: min(call['pad']) < 0),
            Condition("pad_too_large", lambda call: max(call['pad'][0], call['pad'][1]) >= call['kernel'][0] or max(call['pad'][2], call['pad'][3]) >= call['kernel'][1]),
            Condition("kernel_too_large", lambda call: call['span_y'] < 0 or call['span_x'] < 0),
            Condition("stride_inexact", lambda call: call['span_y'] % call['stride'][0] != 0 or call['span_x'] % call['stride'][1] != 0),
        ),
        accuracy=(
            Accuracy("exact"),
        ),
        draws={
            'usual': lambda call, chance: chance.one_of(0, 0, 0, 0, 0, 1, 2, 3),
            'C': lambda call, chance: chance.one_of(8, 16, 32, 64) if call['usual'] else chance.extent(),
            'kernel': lambda call, chance: [[chance.extent(), 2, 3, 3][call['usual']] for _i in range(2)],
            'stride': lambda call, chance: [[chance.amount(1), 2, 1, 2][call['usual']] for _i in range(2)],
            'pad': lambda call, chance: [[chance.one_of(0, chance.between(0, call['kernel'][_i // 2] - 1), call['kernel'][_i // 2] - 1), 0, 1, _i % 2][call['usual']] for _i in range(4)],
            'IH': lambda call, chance: chance.extent() * call['stride'][0] - call['stride'][0] + call['kernel'][0] - call['pad'][0] - call['pad'][1],
            'IW': lambda call, chance: chance.extent() * call['stride'][1] - call['stride'][1] + call['kernel'][1] - call['pad'][2] - call['pad'][3],
        },
    ),
    Op.MAX_POOL2D_ADAPTIVE: Formulas(
        dimensions={'N': (0, 0), 'IH': (0, 1), 'IW': (0, 2), 'C': (0, 3)},
        lets={
            "span_y": lambda call: call['IH'] + call['pad'][0] + call['pad'][1] - call['kernel'][0],
            "span_x": lambda call: call['IW'] + call['pad'][2] + call['pad'][3] - call['kernel'][1],
        },
        shapes={
            "input": lambda call: [call['N'], call['IH'], call['IW'], call['C']],
            "kernel": lambda call: [2],
            "stride": lambda call: [2],
            "pad": lambda call: [4],
            "output": lambda call: [call['N'], call['span_y'] // call['stride'][0] + 1, call['span_x'] // call['stride'][1] + 1, call['C']],
        },
        parts={"kernel": ('y', 'x'), "stride": ('y', 'x'), "pad": ('top', 'bottom', 'left', 'right')},
        errors=(
            Condition("kernel_too_small", lambda call: min(call['kernel']) < 1),
            Condition("stride_too_small", lambda call: min(call['stride']) < 1),
            Condition("pad_negative", lambda call: min(call['pad']) < 0),
            Condition("pad_too_large", lambda call: max(call['pad'][0], call['pad'][1]) >= call['kernel'][0] or max(call['pad'][2], call['pad'][3]) >= call['kernel'][1]),
            Condition("kernel_too_large", lambda call: call['span_y'] < 0 or call['span_x'] < 0),
            Condition("stride_inexact", lambda call: call['span_y'] % call['stride'][0] != 0 or call['span_x'] % call['stride'][1] != 0),
        ),
        accuracy=(
            Accuracy("exact"),
        ),
        draws={
            'usual': lambda call, chance: chance.one_of(0, 0, 0, 0, 0, 1, 2, 3),
            'C': lambda call, chance: chance.one_of(8, 16, 32, 64) if call['usual'] else chance.extent(),
            'kernel': lambda call, chance: [[chance.extent(), 2, 3, 3][call['usual']] for _i in range(2)],
            'stride': lambda call, chance: [[chance.amount(1), 2, 1, 2][call['usual']] for _i in range(2)],
            'pad': lambda call, chance: [[chance.one_of(0, chance.between(0, call['kernel'][_i // 2] - 1), call['kernel'][_i // 2] - 1), 0, 1, _i % 2][call['usual']] for _i in range(4)],
            'IH': lambda call, chance: chance.extent() * call['stride'][0] - call['stride'][0] + call['kernel'][0] - call['pad'][0] - call['pad'][1],
            'IW': lambda call, chance: chance.extent() * call['stride'][1] - call['stride'][1] + call['kernel'][1] - call['pad'][2] - call['pad'][3],
        },
    ),
    Op.CLAMP: Formulas(
        streams=1,
        errors=(
            Condition("bounds_reversed", lambda call: call['max_val'] < call['min_val']),
            Condition("bound_is_nan", lambda call: _formulas.is_nan(call['min_val']) or _formulas.is_nan(call['max_val'])),
        ),
        accuracy=(
            Accuracy("exact"),
        ),
    ),
    Op.ERF: Formulas(
        streams=1,
        accuracy=(
            Accuracy("ulp", parameters={"ulp": lambda call: 5}),
        ),
    ),
    Op.SIGMOID: Formulas(
        streams=1,
        accuracy=(
            Accuracy("abs_error", parameters={"special_values": lambda call: True}),
        ),
    ),
    Op.TANH: Formulas(
        streams=1,
        accuracy=(
            Accuracy("abs_error", parameters={"base_bound": lambda call: 12 if call['T'] == DType.FP32 else 4, "lower_bound": lambda call: 0.5, "special_values": lambda call: True}),
        ),
    ),
    Op.ADD: Formulas(
        streams=2,
        accuracy=(
            Accuracy("ulp", parameters={"ulp": lambda call: 1 if call['T'] == DType.BF16 else 0.5}),
        ),
    ),
    Op.ARITHMETIC_RIGHT_SHIFT: Formulas(
        streams=2,
        draws={
            'input2.within': lambda call, chance: [0, _formulas.bits(call['T']) - 1],
        },
    ),
    Op.BITWISE_AND: Formulas(
        streams=2,
    ),
    Op.BITWISE_OR: Formulas(
        streams=2,
    ),
    Op.BITWISE_XOR: Formulas(
        streams=2,
    ),
    Op.INTDIV: Formulas(
        streams=2,
    ),
    Op.LOGICAL_AND: Formulas(
        streams=2,
    ),
    Op.LOGICAL_LEFT_SHIFT: Formulas(
        streams=2,
        draws={
            'input2.within': lambda call, chance: [0, _formulas.bits(call['T']) - 1],
        },
    ),
    Op.LOGICAL_RIGHT_SHIFT: Formulas(
        streams=2,
        draws={
            'input2.within': lambda call, chance: [0, _formulas.bits(call['T']) - 1],
        },
    ),
    Op.LOGICAL_OR: Formulas(
        streams=2,
    ),
    Op.LOGICAL_XOR: Formulas(
        streams=2,
    ),
    Op.MAXIMUM: Formulas(
        streams=2,
        accuracy=(
            Accuracy("exact"),
        ),
    ),
    Op.MINIMUM: Formulas(
        streams=2,
        accuracy=(
            Accuracy("exact"),
        ),
    ),
    Op.MUL: Formulas(
        shapes={
            "shift": lambda call: [1],
        },
        streams=2,
        accuracy=(
            Accuracy("ulp", parameters={"ulp": lambda call: 1 if call['In'] == DType.BF16 else 0.5}),
        ),
        draws={
            'shift': lambda call, chance: chance.one_of(0, 1, 31, 32, 63, chance.between(0, 63)) if call['In'] == DType.INT32 else 0,
            'input1.within': lambda call, chance: [-2147483647 if call['shift'][0] == 63 else -2147483648, 2147483647],
        },
    ),
    Op.POW: Formulas(
        streams=2,
        accuracy=(
            Accuracy("precomputed"),
        ),
    ),
    Op.SUB: Formulas(
        streams=2,
        accuracy=(
            Accuracy("ulp", parameters={"ulp": lambda call: 1 if call['T'] == DType.BF16 else 0.5}),
        ),
    ),
    Op.TABLE: Formulas(
        dimensions={'TABLE_SIZE': (1, 0)},
        lets={
            "entries": lambda call: 256 if call['In'] == DType.INT8 else 513,
        },
        shapes={
            "table": lambda call: [call['TABLE_SIZE']],
            "output": lambda call: call['input1'].shape,
        },
        draws={
            'TABLE_SIZE': lambda call, chance: call['entries'],
            'table': lambda call, chance: [chance.between(-128, 127) for _i in range(256)] if call['In'] == DType.INT8 else chance.one_of([chance.between(-16384, 16383) for _i in range(513)], [chance.one_of(-32768, -1) for _i in range(513)], [min(128 * _i - 32768 + chance.between(0, 99), 32767) for _i in range(513)]),
        },
    ),
    Op.SELECT: Formulas(
        streams=3,
        accuracy=(
            Accuracy("exact"),
        ),
    ),
    Op.EQUAL: Formulas(
        streams=2,
        accuracy=(
            Accuracy("exact"),
        ),
    ),
    Op.GREATER: Formulas(
        streams=2,
        accuracy=(
            Accuracy("exact"),
        ),
    ),
    Op.GREATER_EQUAL: Formulas(
        streams=2,
        accuracy=(
            Accuracy("exact"),
        ),
    ),
    Op.ABS: Formulas(
        streams=1,
        accuracy=(
            Accuracy("exact", parameters={"special_values": lambda call: True}),
        ),
    ),
    Op.BITWISE_NOT: Formulas(
        streams=1,
    ),
    Op.CEIL: Formulas(
        streams=1,
        accuracy=(
            Accuracy("ulp", parameters={"ulp": lambda call: 0.5, "special_values": lambda call: True}),
        ),
    ),
    Op.CLZ: Formulas(
        streams=1,
    ),
    Op.COS: Formulas(
        streams=1,
        accuracy=(
            Accuracy("abs_error", parameters={"bound_as_magnitude": lambda call: True, "normal_divisor": lambda call: 2, "special_values": lambda call: True, "base_bound": lambda call: 1}),
        ),
    ),
    Op.EXP: Formulas(
        streams=1,
        accuracy=(
            Accuracy("abs_error", parameters={"base_bound": lambda call: 3 if call['T'] == DType.FP32 else 1, "special_values": lambda call: True}),
        ),
    ),
    Op.FLOOR: Formulas(
        streams=1,
        accuracy=(
            Accuracy("ulp", parameters={"ulp": lambda call: 0.5, "special_values": lambda call: True}),
        ),
    ),
    Op.LOG: Formulas(
        streams=1,
        accuracy=(
            Accuracy("abs_error", parameters={"lower_bound": lambda call: 0.5, "special_values": lambda call: True}),
        ),
    ),
    Op.LOGICAL_NOT: Formulas(
        streams=1,
    ),
    Op.NEGATE: Formulas(
        shapes={
            "input1_zp": lambda call: [1],
            "output_zp": lambda call: [1],
        },
        streams=1,
        errors=(
            Condition("input1_zp_not_zero", lambda call: call['T'] != DType.INT8 and any(call['input1_zp'])),
            Condition("output_zp_not_zero", lambda call: call['T'] != DType.INT8 and any(call['output_zp'])),
        ),
        accuracy=(
            Accuracy("exact", parameters={"special_values": lambda call: True}),
        ),
        draws={
            'input1_zp': lambda call, chance: chance.edge(call['T']) if call['T'] == DType.INT8 else 0,
            'output_zp': lambda call, chance: chance.edge(call['T']) if call['T'] == DType.INT8 else 0,
        },
    ),
    Op.RECIPROCAL: Formulas(
        streams=1,
        accuracy=(
            Accuracy("ulp", parameters={"ulp": lambda call: 1, "special_values": lambda call: True}),
        ),
    ),
    Op.RSQRT: Formulas(
        streams=1,
        accuracy=(
            Accuracy("ulp", parameters={"ulp": lambda call: 2, "special_values": lambda call: True}),
        ),
    ),
    Op.SIN: Formulas(
        streams=1,
        accuracy=(
            Accuracy("abs_error", parameters={"bound_as_magnitude": lambda call: True, "normal_divisor": lambda call: 2, "special_values": lambda call: True, "base_bound": lambda call: 2, "least_normals": lambda call: 3.141592653589793}),
        ),
    ),
    Op.REDUCE_ALL: Formulas(
        shapes={
            "output": lambda call: [1 if _i == call['axis'] else call['input'].shape[_i] for _i in range(_formulas.rank(call['input']))],
        },
        errors=(
            Condition("axis_out_of_range", lambda call: call['axis'] < 0 or call['axis'] >= _formulas.rank(call['input'])),
        ),
    ),
    Op.REDUCE_ANY: Formulas(
        shapes={
            "output": lambda call: [1 if _i == call['axis'] else call['input'].shape[_i] for _i in range(_formulas.rank(call['input']))],
        },
        errors=(
            Condition("axis_out_of_range", lambda call: call['axis'] < 0 or call['axis'] >= _formulas.rank(call['input'])),
        ),
    ),
    Op.REDUCE_MAX: Formulas(
        shapes={
            "output": lambda call: [1 if _i == call['axis'] else call['input'].shape[_i] for _i in range(_formulas.rank(call['input']))],
        },
        errors=(
            Condition("axis_out_of_range", lambda call: call['axis'] < 0 or call['axis'] >= _formulas.rank(call['input'])),
        ),
        accuracy=(
            Accuracy("exact"),
        ),
    ),
    Op.REDUCE_MIN: Formulas(
        shapes={
            "output": lambda call: [1 if _i == call['axis'] else call['input'].shape[_i] for _i in range(_formulas.rank(call['input']))],
        },
        errors=(
            Condition("axis_out_of_range", lambda call: call['axis'] < 0 or call['axis'] >= _formulas.rank(call['input'])),
        ),
        accuracy=(
            Accuracy("exact"),
        ),
    ),
    Op.REDUCE_PRODUCT: Formulas(
        shapes={
            "output": lambda call: [1 if _i == call['axis'] else call['input'].shape[_i] for _i in range(_formulas.rank(call['input']))],
        },
        errors=(
            Condition("axis_out_of_range", lambda call: call['axis'] < 0 or call['axis'] >= _formulas.rank(call['input'])),
        ),
        accuracy=(
            Accuracy("product", parameters={"n": lambda call: call['input'].shape[call['axis']]}),
        ),
    ),
    Op.REDUCE_SUM: Formulas(
        shapes={
            "output": lambda call: [1 if _i == call['axis'] else call['input'].shape[_i] for _i in range(_formulas.rank(call['input']))],
        },
        errors=(
            Condition("axis_out_of_range", lambda call: call['axis'] < 0 or call['axis'] >= _formulas.rank(call['input'])),
        ),
        accuracy=(
            Accuracy("dot_product", parameters={"terms": lambda call: call['input'].shape[call['axis']], "accumulator": lambda call: DType.FP32 if call['T'] == DType.BF16 else call['T']}, window={"input": lambda call: [call['input'].shape[_i] if _i == call['axis'] else 1 for _i in range(_formulas.rank(call['input']))]}),
        ),
    ),
    Op.CONCAT: Formulas(
        lets={
            "first": lambda call: call['input1'][0],
            "largest": lambda call: 9223372036854775807,
        },
        shapes={
            "output": lambda call: [sum((_t.shape[_i] for _t in call['input1'])) if _i == call['axis'] else call['first'].shape[_i] for _i in range(_formulas.rank(call['first']))],
        },
        errors=(
            Condition("axis_out_of_range", lambda call: call['axis'] < 0 or call['axis'] >= _formulas.rank(call['first'])),
            Condition("rank_mismatch", lambda call: any((_formulas.rank(_t) != _formulas.rank(call['first']) for _t in call['input1']))),
            Condition("shape_mismatch", lambda call: any((_i != call['axis'] and max((_formulas.or_else(_t.shape[_i], 0) for _t in call['input1'])) > min((_formulas.or_else(_t.shape[_i], call['largest']) for _t in call['input1'])) for _i in range(_formulas.rank(call['first']))))),
        ),
        accuracy=(
            Accuracy("copy"),
        ),
        draws={
            'common': lambda call, chance: chance.any_shape(),
            'axis': lambda call, chance: chance.between(0, len(call['common']) - 1),
            'input1.shape': lambda call, chance: [[chance.between(1, 4) if _i == call['axis'] else call['common'][_i] for _i in range(len(call['common']))] for _t in range(chance.one_of(1, 2, 3, 5, 64))],
        },
    ),
    Op.PAD: Formulas(
        shapes={
            "pad_const": lambda call: [1],
            "output": lambda call: [call['padding'][2 * _i] + call['input1'].shape[_i] + call['padding'][2 * _i + 1] for _i in range(_formulas.rank(call['input1']))],
        },
        errors=(
            Condition("rank_zero", lambda call: _formulas.rank(call['input1']) == 0),
            Condition("padding_length", lambda call: len(call['padding']) != 2 * _formulas.rank(call['input1'])),
            Condition("padding_negative", lambda call: min(call['padding']) < 0),
        ),
        accuracy=(
            Accuracy("copy"),
        ),
        draws={
            'padding': lambda call, chance: [chance.one_of(0, 1, chance.between(0, 3)) for _i in range(2 * _formulas.rank(call['input1']))],
            'pad_const': lambda call, chance: chance.edge(call['T']),
        },
    ),
    Op.RESHAPE: Formulas(
        lets={
            "stated": lambda call: _formulas.prod((_d for _d in call['shape'] if _d != -1)),
        },
        shapes={
            "output": lambda call: [_formulas.size(call['input1']) // call['stated'] if _d == -1 else _d for _d in call['shape']],
        },
        errors=(
            Condition("size_not_positive", lambda call: any((_d < 1 and _d != -1 for _d in call['shape'])) or sum((1 for _d in call['shape'] if _d == -1)) > 1),
            Condition("size_mismatch", lambda call: _formulas.size(call['input1']) % call['stated'] != 0 if any((_d == -1 for _d in call['shape'])) else _formulas.size(call['input1']) != call['stated'] or call['stated'] % _formulas.prod((_formulas.or_else(_d, 1) for _d in call['input1'].shape)) != 0),
        ),
        accuracy=(
            Accuracy("copy"),
        ),
        draws={
            'block': lambda call, chance: 32 if _formulas.is_block_scale(call['T']) else 1,
            'sizes': lambda call, chance: chance.factors(_formulas.size(call['input1']) // call['block'], len(chance.any_shape())),
            'shape': lambda call, chance: call['sizes'][:-1] + [call['block'] * _n for _n in call['sizes'][-1:]],
        },
    ),
    Op.REVERSE: Formulas(
        shapes={
            "output": lambda call: call['input1'].shape,
        },
        errors=(
            Condition("axis_out_of_range", lambda call: call['axis'] < 0 or call['axis'] >= _formulas.rank(call['input1'])),
        ),
        accuracy=(
            Accuracy("copy"),
        ),
    ),
    Op.SLICE: Formulas(
        shapes={
            "output": lambda call: call['size'],
        },
        errors=(
            Condition("rank_zero", lambda call: _formulas.rank(call['input1']) == 0),
            Condition("length_mismatch", lambda call: len(call['start']) != _formulas.rank(call['input1']) or len(call['size']) != _formulas.rank(call['input1'])),
            Condition("start_negative", lambda call: min(call['start']) < 0),
            Condition("size_not_positive", lambda call: min(call['size']) < 1),
            Condition("out_of_bounds", lambda call: any((call['start'][_i] + call['size'][_i] > call['input1'].shape[_i] for _i in range(_formulas.rank(call['input1']))))),
            Condition("start_inside_block", lambda call: _formulas.is_block_scale(call['T']) and call['start'][-1] % 32 != 0),
        ),
        accuracy=(
            Accuracy("copy"),
        ),
        draws={
            'step': lambda call, chance: [32 if _formulas.is_block_scale(call['T']) and _i == _formulas.rank(call['input1']) - 1 else 1 for _i in range(_formulas.rank(call['input1']))],
            'start': lambda call, chance: [call['step'][_i] * chance.one_of(0, chance.between(0, call['input1'].shape[_i] // call['step'][_i] - 1)) for _i in range(_formulas.rank(call['input1']))],
            'size': lambda call, chance: [chance.one_of(call['input1'].shape[_i] - call['start'][_i], call['step'][_i] * chance.between(1, (call['input1'].shape[_i] - call['start'][_i]) // call['step'][_i])) for _i in range(_formulas.rank(call['input1']))],
        },
    ),
    Op.TILE: Formulas(
        shapes={
            "output": lambda call: [call['input1'].shape[_i] * call['multiples'][_i] for _i in range(_formulas.rank(call['input1']))],
        },
        errors=(
            Condition("rank_zero", lambda call: _formulas.rank(call['input1']) == 0),
            Condition("length_mismatch", lambda call: len(call['multiples']) != _formulas.rank(call['input1'])),
            Condition("multiple_not_positive", lambda call: min(call['multiples']) < 1),
        ),
        accuracy=(
            Accuracy("copy"),
        ),
        draws={
            'multiples': lambda call, chance: [chance.one_of(1, chance.between(1, 3)) for _n in call['input1'].shape],
        },
    ),
    Op.TRANSPOSE: Formulas(
        shapes={
            "output": lambda call: [call['input1'].shape[_p] for _p in call['perms']],
        },
        errors=(
            Condition("rank_zero", lambda call: _formulas.rank(call['input1']) == 0),
            Condition("not_a_permutation", lambda call: len(call['perms']) != _formulas.rank(call['input1']) or any((not any((_p == _i for _p in call['perms'])) for _i in range(_formulas.rank(call['input1']))))),
            Condition("last_axis_moved", lambda call: _formulas.is_block_scale(call['T']) and call['perms'][-1] != _formulas.rank(call['input1']) - 1),
        ),
        accuracy=(
            Accuracy("copy"),
        ),
        draws={
            'perms': lambda call, chance: chance.shuffled(range(_formulas.rank(call['input1']))),
        },
    ),
    Op.GATHER: Formulas(
        dimensions={'N': (0, 0), 'K': (0, 1), 'C': (0, 2), 'W': (1, 1)},
        shapes={
            "values": lambda call: [call['N'], call['K'], call['C']],
            "indices": lambda call: [call['N'], call['W']],
            "output": lambda call: [call['N'], call['W'], call['C']],
        },
        accuracy=(
            Accuracy("copy"),
        ),
        draws={
            'W': lambda call, chance: max(chance.extent(), call['K'] // 1024),
            'indices.within': lambda call, chance: [0, call['K'] - 1],
        },
    ),
    Op.ROW_GATHER: Formulas(
        dimensions={'N': (0, 0), 'K': (0, 1), 'C': (0, 2), 'W': (1, 1)},
        shapes={
            "values": lambda call: [call['N'], call['K'], call['C']],
            "indices": lambda call: [call['N'], call['W']],
            "row_count": lambda call: [1],
            "output": lambda call: [call['N'], call['W'] * call['row_count'][0], call['C']],
        },
        errors=(
            Condition("row_count_not_positive", lambda call: call['row_count'][0] < 1),
        ),
        accuracy=(
            Accuracy("copy"),
        ),
        draws={
            'row_count': lambda call, chance: chance.between(1, min(call['K'], 4)),
            'indices.within': lambda call, chance: [0, call['K'] - call['row_count'][0]],
        },
    ),
    Op.SCATTER: Formulas(
        dimensions={'N': (0, 0), 'K': (0, 1), 'C': (0, 2), 'W': (1, 1)},
        shapes={
            "values_in": lambda call: [call['N'], call['K'], call['C']],
            "indices": lambda call: [call['N'], call['W']],
            "input": lambda call: [call['N'], call['W'], call['C']],
            "values_out": lambda call: [call['N'], call['K'], call['C']],
        },
        accuracy=(
            Accuracy("copy"),
        ),
        draws={
            'W': lambda call, chance: chance.one_of(call['K'], chance.between(1, call['K'])),
            'indices': lambda call, chance: [_i for _n in range(call['N']) for _i in chance.shuffled(range(call['K']))[:call['W']]],
        },
    ),
    Op.RESIZE: Formulas(
        dimensions={'N': (0, 0), 'IH': (0, 1), 'IW': (0, 2), 'C': (0, 3)},
        lets={
            "span_y": lambda call: (call['IH'] - 1) * call['scale'][0] - call['offset'][0] + call['border'][0],
            "span_x": lambda call: (call['IW'] - 1) * call['scale'][2] - call['offset'][1] + call['border'][1],
            "OH": lambda call: call['span_y'] // call['scale'][1] + 1,
            "OW": lambda call: call['span_x'] // call['scale'][3] + 1,
        },
        shapes={
            "input": lambda call: [call['N'], call['IH'], call['IW'], call['C']],
            "scale": lambda call: [4],
            "offset": lambda call: [2],
            "border": lambda call: [2],
            "output": lambda call: [call['N'], call['OH'], call['OW'], call['C']],
        },
        parts={"scale": ('y_n', 'y_d', 'x_n', 'x_d'), "offset": ('y', 'x'), "border": ('y', 'x')},
        errors=(
            Condition("scale_not_positive", lambda call: min(call['scale']) < 1),
            Condition("numerator_too_large", lambda call: max(call['scale'][0], call['scale'][2]) > 2048),
            Condition("denominator_too_large", lambda call: call['scale'][1] >= 16 * call['scale'][0] or call['scale'][3] >= 16 * call['scale'][2]),
            Condition("offset_out_of_range", lambda call: not (-call['scale'][0] <= call['offset'][0] < 16 * call['scale'][0] and -call['scale'][2] <= call['offset'][1] < 16 * call['scale'][2])),
            Condition("border_out_of_range", lambda call: not (-16 * call['scale'][0] <= call['border'][0] < call['scale'][0] and -16 * call['scale'][2] <= call['border'][1] < call['scale'][2])),
            Condition("scale_inexact", lambda call: call['span_y'] % call['scale'][1] != 0 or call['span_x'] % call['scale'][3] != 0),
            Condition("image_too_large", lambda call: call['IH'] >= 16384 or call['IW'] >= 16384 or call['OH'] >= 16384 or (call['OW'] >= 16384)),
        ),
        accuracy=(
            Accuracy("copy", when=lambda call: call['mode'] == enums.ResizeMode.NEAREST, since="1.1"),
            Accuracy("max_relative", parameters={"scale": lambda call: 0.006, "ulp_bound": lambda call: 20}),
        ),
        draws={
            'usual': lambda call, chance: chance.one_of(0, 0, 0, 0, 0, 1, 2, 3),
            'factor': lambda call, chance: chance.one_of(2, 2, 3, 4),
            'finest': lambda call, chance: 256 if call['In'] == DType.BF16 and call['mode'] == enums.ResizeMode.NEAREST else 2048,
            'up': lambda call, chance: [[chance.one_of(chance.between(1, 8), 2 << chance.between(0, 3), chance.between(1, call['finest']), call['finest'], 256), call['factor'], call['factor'], 2 * call['factor']][call['usual']] for _i in range(2)],
            'down': lambda call, chance: [[chance.one_of(1, 2, chance.between(1, 8), chance.between(_n // 4 + 1, 2 * _n), 16 * _n - 1), 1, 1, 2][call['usual']] for _n in call['up']],
            'scale': lambda call, chance: [call['up'][0], call['down'][0], call['up'][1], call['down'][1]],
            'offset': lambda call, chance: [[chance.one_of(0, -_n, chance.between(-_n, 0), chance.between(-_n, _n), 1 - _n // 2, 16 * _n - 1), 0, 0, 1 - call['factor']][call['usual']] for _n in call['up']],
            'beyond': lambda call, chance: [[chance.one_of(0, _n - 1, chance.between(-_n, _n - 1), -16 * _n), _n - 1, 0, call['factor'] - 1][call['usual']] for _n in call['up']],
            'border': lambda call, chance: [call['beyond'][_i] - ((call['input'].shape[1 + _i] - 1) * call['up'][_i] - call['offset'][_i] + call['beyond'][_i]) % call['down'][_i] for _i in range(2)],
        },
    ),
    Op.CAST: Formulas(
        streams=1,
        errors=(
            Condition("unsigned_not_integer", lambda call: call['input_unsigned'] and call['In'] not in (DType.INT8, DType.INT16, DType.INT32, DType.INT64)),
        ),
        accuracy=(
            Accuracy("to_block", parameters={"ulp": lambda call: 2 if call['Out'] == DType.BS32_FP8UE8M0_FP8E4M3 else 1}, when=lambda call: _formulas.is_block_scale(call['Out'])),
            Accuracy("from_block", when=lambda call: _formulas.is_block_scale(call['In'])),
            Accuracy("ulp", parameters={"ulp": lambda call: 0.5, "ulp_lower": lambda call: 1, "keeps_sign": lambda call: True}, when=lambda call: _formulas.is_float(call['In']) and _formulas.is_float(call['Out'])),
            Accuracy("ulp", parameters={"ulp": lambda call: 0.5}, when=lambda call: _formulas.is_float(call['Out'])),
            Accuracy("exact", parameters={"nan_unpredictable": lambda call: call['Out'] != DType.BOOL}),
        ),
    ),
    Op.RESCALE: Formulas(
        dimensions={'NC': (1, 0)},
        lets={
            "in_zp": lambda call: call['input_zp'][0] % (65536 if call['In'] == DType.INT16 else 256) if call['input_unsigned'] else call['input_zp'][0],
            "out_zp": lambda call: call['output_zp'][0] % (65536 if call['Out'] == DType.INT16 else 256) if call['output_unsigned'] else call['output_zp'][0],
            "channels": lambda call: call['input'].shape[-1] if call['per_channel'] else 1,
        },
        shapes={
            "multiplier": lambda call: [call['NC']],
            "shift": lambda call: [call['NC']],
            "input_zp": lambda call: [1],
            "output_zp": lambda call: [1],
            "output": lambda call: call['input'].shape,
        },
        errors=(
            Condition("input_zp_invalid", lambda call: call['In'] != DType.INT8 and call['in_zp'] != 0 and (not (call['In'] == DType.INT16 and call['input_unsigned'] and (call['in_zp'] == 32768)))),
            Condition("output_zp_invalid", lambda call: call['Out'] != DType.INT8 and call['out_zp'] != 0 and (not (call['Out'] == DType.INT16 and call['output_unsigned'] and (call['out_zp'] == 32768)))),
            Condition("scale32_on_int48", lambda call: call['scale32'] and call['In'] == DType.INT48),
            Condition("double_round_16", lambda call: not call['scale32'] and call['rounding_mode'] == enums.RoundingMode.DOUBLE_ROUND),
            Condition("both_unsigned", lambda call: call['input_unsigned'] and call['output_unsigned'], since="1.0"),
            Condition("unsigned_too_wide", lambda call: (call['input_unsigned'] or call['output_unsigned']) and (call['In'] in (DType.INT32, DType.INT48) or call['Out'] == DType.INT32), since="1.0"),
            Condition("old_unsigned_too_wide", lambda call: call['input_unsigned'] and (call['In'] in (DType.INT32, DType.INT48) or (call['In'] == DType.INT16 and call['Out'] == DType.INT32)) or (call['output_unsigned'] and (call['Out'] == DType.INT32 or (call['In'] == DType.INT32 and call['Out'] == DType.INT16))), until="0.90"),
            Condition("per_channel_scalar", lambda call: call['per_channel'] and _formulas.rank(call['input']) == 0, since="1.0"),
            Condition("channel_count", lambda call: call['NC'] != max(call['channels'], 1)),
        ),
        accuracy=(
            Accuracy("rescale_inexact", when=lambda call: call['rounding_mode'] == enums.RoundingMode.INEXACT_ROUND),
        ),
        draws={
            'scale32': lambda call, chance: call['In'] != DType.INT48 and chance.one_of(True, True, False),
            'per_channel': lambda call, chance: _formulas.rank(call['input']) > 0 and chance.one_of(True, False),
            'NC': lambda call, chance: call['channels'],
            'narrow': lambda call, chance: _formulas.bits(call['In']) < 32 and _formulas.bits(call['Out']) < 32,
            'input_unsigned': lambda call, chance: call['narrow'] and chance.one_of(True, False, False),
            'output_unsigned': lambda call, chance: call['narrow'] and (not call['input_unsigned']) and chance.one_of(True, False),
            'input_zp': lambda call, chance: chance.edge(call['In']) if call['In'] == DType.INT8 else chance.one_of(0, -32768) if call['input_unsigned'] else 0,
            'output_zp': lambda call, chance: chance.edge(call['Out']) if call['Out'] == DType.INT8 else chance.one_of(0, -32768) if call['output_unsigned'] else 0,
            'width': lambda call, chance: 31 if call['scale32'] else 15,
            'half': lambda call, chance: 1 << call['width'] - 1,
            'multiplier': lambda call, chance: [chance.one_of(call['half'], call['half'] + 1, 2 * call['half'] - 1, chance.between(call['half'], 2 * call['half'] - 1), chance.between(call['half'], 2 * call['half'] - 1), chance.one_of(0, 1, chance.between(0, call['half']))) for _c in range(call['NC'])],
            'fitting': lambda call, chance: call['width'] + _formulas.bits(call['In']) - _formulas.bits(call['Out']),
            'shift': lambda call, chance: [chance.one_of(call['width'] + chance.between(-1, 4), call['width'] + chance.between(-1, 4), max(2, min(62, call['fitting'] + chance.between(-3, 1))), chance.one_of(2, 62, chance.between(2, 62))) for _c in range(call['NC'])],
            'reach': lambda call, chance: [1 << _s - 1 if call['scale32'] else 1 << _s + 15 for _s in call['shift']],
            'input.within': lambda call, chance: [[call['in_zp'] - _n for _n in call['reach']], [call['in_zp'] + _n - 1 for _n in call['reach']]],
        },
    ),
    Op.CONST: Formulas(
        accuracy=(
            Accuracy("copy"),
        ),
    ),
    Op.CONST_SHAPE: Formulas(
    ),
    Op.IDENTITY: Formulas(
        shapes={
            "output": lambda call: call['input1'].shape,
        },
        accuracy=(
            Accuracy("copy"),
        ),
    ),
    Op.CUSTOM: Formulas(
    ),
    Op.COND_IF: Formulas(
    ),
    Op.WHILE_LOOP: Formulas(
    ),
    Op.VARIABLE: Formulas(
    ),
    Op.VARIABLE_WRITE: Formulas(
    ),
    Op.VARIABLE_READ: Formulas(
        accuracy=(
            Accuracy("copy"),
        ),
    ),
    Op.DIM: Formulas(
        shapes={
            "output": lambda call: [1],
        },
        errors=(
            Condition("axis_out_of_range", lambda call: call['axis'] < 0 or call['axis'] >= _formulas.rank(call['input1'])),
        ),
        accuracy=(
            Accuracy("exact"),
        ),
    ),
    Op.CONCAT_SHAPE: Formulas(
        lets={
            "length": lambda call: sum((len(_s) for _s in call['input'])),
        },
        shapes={
            "output": lambda call: [call['length']],
        },
        errors=(
            Condition("empty_shape", lambda call: any((len(_s) == 0 for _s in call['input']))),
        ),
    ),
    Op.SLICE_SHAPE: Formulas(
        dimensions={'L': (0, 0)},
        shapes={
            "input": lambda call: [call['L']],
            "start": lambda call: [1],
            "size": lambda call: [1],
            "output": lambda call: call['size'],
        },
        errors=(
            Condition("start_negative", lambda call: call['start'][0] < 0),
            Condition("size_not_positive", lambda call: call['size'][0] < 1),
            Condition("out_of_bounds", lambda call: call['start'][0] + call['size'][0] > call['L']),
        ),
        draws={
            'start': lambda call, chance: chance.between(0, call['L'] - 1),
            'size': lambda call, chance: chance.between(1, call['L'] - call['start'][0]),
        },
    ),
    Op.ADD_SHAPE: Formulas(
        dimensions={'L': (0, 0)},
        shapes={
            "input1": lambda call: [call['L']],
            "input2": lambda call: [call['L']],
        },
        streams=2,
    ),
    Op.SUB_SHAPE: Formulas(
        dimensions={'L': (0, 0)},
        shapes={
            "input1": lambda call: [call['L']],
            "input2": lambda call: [call['L']],
        },
        streams=2,
    ),
    Op.MUL_SHAPE: Formulas(
        dimensions={'L': (0, 0)},
        shapes={
            "input1": lambda call: [call['L']],
            "input2": lambda call: [call['L']],
        },
        streams=2,
    ),
    Op.DIV_SHAPE: Formulas(
        dimensions={'L': (0, 0)},
        shapes={
            "input1": lambda call: [call['L']],
            "input2": lambda call: [call['L']],
        },
        streams=2,
    ),
    Op.DIV_CEIL_SHAPE: Formulas(
        dimensions={'L': (0, 0)},
        shapes={
            "input1": lambda call: [call['L']],
            "input2": lambda call: [call['L']],
        },
        streams=2,
    ),
    Op.DIV_FLOOR_SHAPE: Formulas(
        dimensions={'L': (0, 0)},
        shapes={
            "input1": lambda call: [call['L']],
            "input2": lambda call: [call['L']],
        },
        streams=2,
    ),
    Op.MOD_SHAPE: Formulas(
        dimensions={'L': (0, 0)},
        shapes={
            "input1": lambda call: [call['L']],
            "input2": lambda call: [call['L']],
        },
        streams=2,
    ),
    Op.MAX_SHAPE: Formulas(
        dimensions={'L': (0, 0)},
        shapes={
            "input1": lambda call: [call['L']],
            "input2": lambda call: [call['L']],
        },
        streams=2,
    ),
    Op.MIN_SHAPE: Formulas(
        dimensions={'L': (0, 0)},
        shapes={
            "input1": lambda call: [call['L']],
            "input2": lambda call: [call['L']],
        },
        streams=2,
    ),
    Op.EXP2_SHAPE: Formulas(
        dimensions={'L': (0, 0)},
        shapes={
            "input": lambda call: [call['L']],
        },
        streams=1,
    ),
    Op.LOG2_CEIL_SHAPE: Formulas(
        dimensions={'L': (0, 0)},
        shapes={
            "input": lambda call: [call['L']],
        },
        streams=1,
    ),
    Op.LOG2_FLOOR_SHAPE: Formulas(
        dimensions={'L': (0, 0)},
        shapes={
            "input": lambda call: [call['L']],
        },
        streams=1,
    ),
    Op.ASSERT_EQUAL_SHAPE: Formulas(
        dimensions={'L': (0, 0)},
        shapes={
            "input1": lambda call: [call['L']],
            "input2": lambda call: [call['L']],
        },
        errors=(
            Condition("shapes_differ", lambda call: any((call['input1'][_i] != call['input2'][_i] and (not (call['allow_broadcast'] and 1 in (call['input1'][_i], call['input2'][_i]))) for _i in range(call['L'])))),
        ),
        draws={
            'input2': lambda call, chance: [chance.one_of(_n, 1) if call['allow_broadcast'] else _n for _n in call['input1']],
        },
    ),
    Op.CAST_FROM_BLOCK_SCALED: Formulas(
        shapes={
            "output_data": lambda call: call['input_data'].shape,
        },
        errors=(
            Condition("result_is_scaled", lambda call: _formulas.is_block_scale(call['Out']) and (not call['regroups'])),
            Condition("wrong_block_size", lambda call: call['block_size'] != enums.BlockSize.BLOCK_SIZE_32),
            Condition("partial_block", lambda call: _formulas.rank(call['input_data']) == 0 or call['input_data'].shape[-1] % 32 != 0),
            Condition("scales_mismatch", lambda call: _formulas.rank(call['input_scale']) != _formulas.rank(call['input_data']) or any((call['input_data'].shape[_i] != call['input_scale'].shape[_i] * (32 if _i == _formulas.rank(call['input_data']) - 1 else 1) for _i in range(_formulas.rank(call['input_data']))))),
        ),
        accuracy=(
            Accuracy("from_block"),
        ),
        draws={
            'blocks': lambda call, chance: chance.any_shape() or [1],
            'input_scale.shape': lambda call, chance: call['blocks'],
            'input_data.shape': lambda call, chance: call['blocks'][:-1] + [32 * call['blocks'][-1]],
        },
    ),
    Op.CAST_TO_BLOCK_SCALED: Formulas(
        shapes={
            "output_data": lambda call: call['input_data'].shape,
            "output_scale": lambda call: [call['input_data'].shape[_i] // (32 if _i == _formulas.rank(call['input_data']) - 1 else 1) for _i in range(_formulas.rank(call['input_data']))],
        },
        errors=(
            Condition("input_is_scaled", lambda call: _formulas.is_block_scale(call['In']) and (not call['regroups'])),
            Condition("wrong_block_size", lambda call: call['block_size'] != enums.BlockSize.BLOCK_SIZE_32),
            Condition("partial_block", lambda call: _formulas.rank(call['input_data']) == 0 or call['input_data'].shape[-1] % 32 != 0),
        ),
        accuracy=(
            Accuracy("to_block", parameters={"ulp": lambda call: 2 if call['Out'] == DType.FP8E4M3 else 1}),
        ),
        draws={
            'blocks': lambda call, chance: chance.any_shape() or [1],
            'input_data.shape': lambda call, chance: call['blocks'][:-1] + [32 * call['blocks'][-1]],
        },
    ),
    Op.CONV2D_BLOCK_SCALED: Formulas(
        dimensions={'N': (0, 0), 'IH': (0, 1), 'IW': (0, 2), 'IC': (0, 3), 'BLOCKS': (1, 3), 'OC': (2, 0), 'KH': (2, 1), 'KW': (2, 2), 'BC': (4, 0)},
        lets={
            "span_y": lambda call: call['IH'] - 1 + call['pad'][0] + call['pad'][1] - (call['KH'] - 1) * call['dilation'][0],
            "span_x": lambda call: call['IW'] - 1 + call['pad'][2] + call['pad'][3] - (call['KW'] - 1) * call['dilation'][1],
            "OH": lambda call: call['span_y'] // call['stride'][0] + 1,
            "OW": lambda call: call['span_x'] // call['stride'][1] + 1,
        },
        shapes={
            "input_data": lambda call: [call['N'], call['IH'], call['IW'], call['IC']],
            "input_scale": lambda call: [call['N'], call['IH'], call['IW'], call['BLOCKS']],
            "weight_data": lambda call: [call['OC'], call['KH'], call['KW'], call['IC']],
            "weight_scale": lambda call: [call['OC'], call['KH'], call['KW'], call['BLOCKS']],
            "bias": lambda call: [call['BC']],
            "pad": lambda call: [4],
            "stride": lambda call: [2],
            "dilation": lambda call: [2],
            "output": lambda call: [call['N'], call['OH'], call['OW'], call['OC']],
        },
        parts={"pad": ('top', 'bottom', 'left', 'right'), "stride": ('y', 'x'), "dilation": ('y', 'x')},
        errors=(
            Condition("wrong_block_size", lambda call: call['block_size'] != enums.BlockSize.BLOCK_SIZE_32),
            Condition("scales_mismatch", lambda call: call['IC'] != 32 * call['BLOCKS']),
            Condition("bias_length", lambda call: call['BC'] != call['OC'] and call['BC'] != 1),
            Condition("pad_negative", lambda call: min(call['pad']) < 0),
            Condition("stride_too_small", lambda call: min(call['stride']) < 1),
            Condition("dilation_too_small", lambda call: min(call['dilation']) < 1),
            Condition("kernel_too_large", lambda call: call['span_y'] < 0 or call['span_x'] < 0),
            Condition("stride_inexact", lambda call: call['span_y'] % call['stride'][0] != 0 or call['span_x'] % call['stride'][1] != 0),
        ),
        accuracy=(
            Accuracy("dot_product", parameters={"terms": lambda call: call['KH'] * call['KW'] * call['IC'], "bias": lambda call: call['bias']}, window={"input_data": lambda call: [call['KH'], call['KW'], call['IC']], "weight_data": lambda call: [call['KH'], call['KW'], call['IC']]}),
        ),
        draws={
            'KH': lambda call, chance: [chance.extent(), 1, 3, 3][call['usual']],
            'KW': lambda call, chance: [chance.extent(), 1, 3, 3][call['usual']],
            'IH': lambda call, chance: chance.extent() * call['stride'][0] - call['stride'][0] + (call['KH'] - 1) * call['dilation'][0] + 1 - call['pad'][0] - call['pad'][1],
            'IW': lambda call, chance: chance.extent() * call['stride'][1] - call['stride'][1] + (call['KW'] - 1) * call['dilation'][1] + 1 - call['pad'][2] - call['pad'][3],
            'usual': lambda call, chance: chance.one_of(0, 0, 0, 0, 0, 1, 2, 3),
            'stride': lambda call, chance: [[chance.amount(1), 1, 1, 2][call['usual']] for _i in range(2)],
            'dilation': lambda call, chance: [1 if call['usual'] else chance.amount(1) for _i in range(2)],
            'pad': lambda call, chance: [[chance.amount(0), 0, 1, _i % 2][call['usual']] for _i in range(4)],
            'BC': lambda call, chance: chance.one_of(1, call['OC'], call['OC']),
            'IC': lambda call, chance: 32 * call['BLOCKS'],
        },
    ),
    Op.MATMUL_T_BLOCK_SCALED: Formulas(
        dimensions={'N': (0, 0), 'H': (0, 1), 'C': (0, 2), 'BLOCKS': (1, 2), 'D': (2, 0), 'W': (2, 1)},
        shapes={
            "A_data": lambda call: [call['N'], call['H'], call['C']],
            "A_scale": lambda call: [call['N'], call['H'], call['BLOCKS']],
            "B_data": lambda call: [call['D'], call['W'], call['C']],
            "B_scale": lambda call: [call['D'], call['W'], call['BLOCKS']],
            "output_data": lambda call: [call['N'], call['H'], call['W']],
        },
        errors=(
            Condition("wrong_block_size", lambda call: call['block_size'] != enums.BlockSize.BLOCK_SIZE_32),
            Condition("scales_mismatch", lambda call: call['C'] != 32 * call['BLOCKS']),
            Condition("batch_mismatch", lambda call: call['D'] != call['N'] and call['D'] != 1),
        ),
        accuracy=(
            Accuracy("dot_product", parameters={"terms": lambda call: call['C']}, window={"A_data": lambda call: [call['C']], "B_data": lambda call: [call['C']]}),
        ),
        draws={
            'C': lambda call, chance: 32 * call['BLOCKS'],
            'D': lambda call, chance: chance.one_of(1, call['N']),
        },
    ),
    Op.RESHAPE_BLOCK_SCALED: Formulas(
        accuracy=(
            Accuracy("copy"),
        ),
    ),
    Op.ROW_GATHER_BLOCK_SCALED: Formulas(
        dimensions={'N': (1, 0), 'W': (1, 1)},
        shapes={
            "indices": lambda call: [call['N'], call['W']],
            "row_count": lambda call: [1],
        },
        accuracy=(
            Accuracy("copy"),
        ),
    ),
    Op.RESERVED: Formulas(
    ),
}
