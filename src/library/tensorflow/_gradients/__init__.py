"""Automatic differentiation, on the tapes of autodiff/."""
