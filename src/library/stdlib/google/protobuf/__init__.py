"""Its other members are refused."""

import google  # type: ignore[import-not-found]

__getattr__ = google.__getattr__
