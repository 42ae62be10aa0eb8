"""Wine 8 refuses these socket options, which Windows takes. The SDK sets each one that Python names."""

import _socket

for name in ("TCP_KEEPIDLE", "TCP_KEEPINTVL", "TCP_KEEPCNT"):
    vars(_socket).pop(name, None)
