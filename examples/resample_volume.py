"""Brings a CT volume and its labels to even spacing, and then tilts both alike. The volume is synthetic."""

import argparse

import numpy as np
from numba import cuda

from numba_convk import ndimage

AIR = -1000
SPACING = np.array([2.5, 0.8, 0.8])
"""These are millimetres between slices, rows and columns."""


def phantom(size: int) -> tuple[np.ndarray, np.ndarray]:
    """Gives a ball of tissue around a ball of bone, in Hounsfield units and as labels."""
    shape = np.array([size // 3, size, size])
    offsets = (np.indices(shape).T - (shape - 1) / 2) * SPACING
    radius = np.linalg.norm(offsets, axis=-1).T / (size * SPACING[1])
    labels = np.int32(radius < 0.4) + (radius < 0.2)
    return np.int16([AIR, 40, 900])[labels], labels


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=384, help="rows and columns of a slice")
    volume, labels = phantom(parser.parse_args().size)
    print(
        f"{volume.shape} voxels of {SPACING.tolist()} mm hold {(labels == 2).sum() * SPACING.prod():,.0f} mm³ of bone"
    )

    # Labels take order 0, as a blend of two would be a third. With `grid_mode`, the volume keeps its outer edges.
    volume = ndimage.zoom(cuda.to_device(volume), SPACING, order=3, mode="mirror", grid_mode=True)
    labels = ndimage.zoom(cuda.to_device(labels), SPACING, order=0, mode="mirror", grid_mode=True)
    volume = ndimage.rotate(volume, 15, reshape=False, order=1, cval=AIR).copy_to_host()
    labels = ndimage.rotate(labels, 15, reshape=False, order=0).copy_to_host()
    bone = volume[labels == 2]
    print(f"{volume.shape} voxels of 1 mm hold {bone.size:,} mm³ of bone, at {np.median(bone):.0f} HU")


if __name__ == "__main__":
    main()
