"""Kernels read and write these element types."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import ml_dtypes
import numpy as np


@dataclass(frozen=True)
class DType:
    name: str
    size: int
    ptx: str

    @cached_property
    def numpy(self) -> np.dtype[Any]:
        return np.dtype(ml_dtypes.bfloat16 if self.name == "bfloat16" else self.name)

    @property
    def accumulator(self) -> "DType":
        """Returns the type in which values of this type are accumulated."""
        return FLOAT64 if self == FLOAT64 else FLOAT32

    @property
    def is_complex(self) -> bool:
        return self.name.startswith("complex")

    @property
    def part(self) -> "DType":
        """Returns the type of a real or an imaginary part."""
        return BY_NAME[f"float{4 * self.size}"] if self.is_complex else self

    @property
    def carrier(self) -> "DType":
        """Returns a type of the same size whose loads and stores change no bit."""
        return {1: UINT8, 2: UINT16, 4: INT32, 8: INT64}[self.size]

    @property
    def fits_float32(self) -> bool:
        return self.size <= (2 if self.is_integer else 4)

    @property
    def is_half(self) -> bool:
        return self.size == 2 and not self.is_integer

    @property
    def is_integer(self) -> bool:
        return "f" not in self.ptx

    def __repr__(self) -> str:
        return self.name


FLOAT16 = DType("float16", 2, "f16")
BFLOAT16 = DType("bfloat16", 2, "bf16")
FLOAT32 = DType("float32", 4, "f32")
FLOAT64 = DType("float64", 8, "f64")
BOOL = DType("bool", 1, "u8")
UINT8 = DType("uint8", 1, "u8")
UINT16 = DType("uint16", 2, "u16")
INT32 = DType("int32", 4, "s32")
INT64 = DType("int64", 8, "s64")

FLOATS = (FLOAT32, FLOAT16, BFLOAT16, FLOAT64)
INTEGERS = (
    BOOL,
    *(
        DType(f"{kind}{8 * size}", size, f"{sign}{8 * size}")
        for kind, sign in (("uint", "u"), ("int", "s"))
        for size in (1, 2, 4, 8)
    ),
)
COMPLEX = (DType("complex64", 8, "f32"), DType("complex128", 16, "f64"))
RESAMPLED = (*FLOATS, *INTEGERS)
BY_NAME = {dtype.name: dtype for dtype in (*FLOATS, *INTEGERS, *COMPLEX)}
