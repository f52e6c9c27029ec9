"""Arm NN's enums. The numbers are ours and never change, so a new member comes last."""

from enum import Enum, auto


class DataLayout(Enum):
    """The order of an image's axes."""

    NCHW = auto()
    NHWC = auto()
    NDHWC = auto()
    NCDHW = auto()


class ActivationFunction(Enum):
    """What an Activation layer computes."""

    Sigmoid = auto()
    TanH = auto()
    ReLu = auto()
    BoundedReLu = auto()
    LeakyReLu = auto()
    HardSwish = auto()
    Gelu = auto()
    Linear = auto()
    SoftReLu = auto()
    Abs = auto()
    Sqrt = auto()
    Square = auto()
    Elu = auto()


class BinaryOperation(Enum):
    """What an ElementwiseBinary layer computes."""

    Add = auto()
    Maximum = auto()
    Minimum = auto()
    Mul = auto()
    Sub = auto()
    SqDiff = auto()
    Div = auto()
    Power = auto()


class UnaryOperation(Enum):
    """What an ElementwiseUnary layer computes."""

    Exp = auto()
    Rsqrt = auto()
    Log = auto()
    Abs = auto()
    Sqrt = auto()
    Neg = auto()
    LogicalNot = auto()
    Sin = auto()
    Ceil = auto()


class ReduceOperation(Enum):
    """What a Reduce layer computes."""

    Sum = auto()
    Max = auto()
    Mean = auto()
    Min = auto()
    Prod = auto()


class PoolingAlgorithm(Enum):
    """What a Pooling2d layer computes."""

    Max = auto()
    Average = auto()
    L2 = auto()


class PaddingMethod(Enum):
    """Whether a pool's padding counts as zeros (IgnoreValue), or not at all."""

    IgnoreValue = auto()
    Exclude = auto()


class OutputShapeRounding(Enum):
    """Whether a pool keeps a last, partial window."""

    Floor = auto()
    Ceiling = auto()


class PaddingMode(Enum):
    """What a Pad layer adds."""

    Constant = auto()
    Reflect = auto()
    Symmetric = auto()


class ResizeMethod(Enum):
    """How a Resize layer samples."""

    Bilinear = auto()
    NearestNeighbor = auto()


class NormalizationAlgorithmChannel(Enum):
    """Whether a Normalization layer sums across channels, or within each."""

    Across = auto()
    Within = auto()


class NormalizationAlgorithmMethod(Enum):
    """What a Normalization layer computes."""

    LocalBrightness = auto()
    LocalContrast = auto()
