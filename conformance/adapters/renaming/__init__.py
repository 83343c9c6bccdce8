"""What the adapters share that run JAX's spelling on another library.

They rename calls, and no more. A check or a transform of their own would be graded as the
library's, so whatever has no counterpart there is reported as unsupported.
"""
