"""A copy of one process's observations, kept current from the changes of `src/changes.ts`."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray


class Mirror:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self.array = np.zeros(shape, np.uint8)
        flat = self.array.reshape(-1)
        whole_words = flat.size // 4 * 4
        self._words, self._tail = flat[:whole_words].view(np.int32), flat[whole_words:]

    def parts(self) -> Iterator[NDArray[Any]]:
        """The arrays that a frame's changes fill in turn. They are applied after the last."""
        count = np.empty(1, np.int32)
        yield count
        indices, values = np.empty((2, count[0]), np.int32)
        yield from (indices, values, self._tail)
        self._words[indices] = values
