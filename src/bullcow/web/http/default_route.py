"""Finding the default routes in the system's routing table. No packet is sent."""

import re
import subprocess
import sys
from pathlib import Path

LINUX_TABLES = Path("/proc/net")
_NETSTAT_SECONDS = 3

# These match a default route's line, by IP version. Headings are of no use, since Windows translates them.
_LINUX = {
    4: r"^(?P<adapter>\S+)\s+0{8}\s+(?:\S+\s+){4}(?P<metric>\d+)\s+0{8}\s",
    6: r"^0{32} 00 (?:\S+ ){3}(?P<metric>[0-9a-f]+) (?:\S+ ){3} *(?P<adapter>\S+)",
}
_WINDOWS = {
    4: r"^ *0\.0\.0\.0 +0\.0\.0\.0 .* (?P<adapter>\d+(?:\.\d+){3}) +(?P<metric>\d+)\s*$",
    6: r"^ *(?P<adapter>\d+) +(?P<metric>\d+) +::/0\s",
}
_MACOS = {  # Its table has no metric, and lists the best route first.
    4: r"^default +(?:[\d.]+|link#\d+) +\S+ +(?P<adapter>\S+)",
    6: r"^default +\S*:\S* +\S+ +(?P<adapter>\S+)",
}


def default_routes(ip_version: int) -> list[str]:
    """The adapters that have a default route, best first, or none if the table cannot be read.

    Each is given as its table gives it: by name or, on Windows, by address or index.
    """
    try:
        if sys.platform == "linux":
            patterns, table = (
                _LINUX,
                (LINUX_TABLES / ("route" if ip_version == 4 else "ipv6_route")).read_bytes(),
            )
        else:
            patterns = _WINDOWS if sys.platform == "win32" else _MACOS
            table = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=_NETSTAT_SECONDS).stdout
    except (OSError, subprocess.TimeoutExpired):
        return []
    routes = re.finditer(patterns[ip_version], table.decode(errors="replace"), re.MULTILINE)
    # One table's metrics are hexadecimal, and reading decimal ones that way keeps their order.
    ordered = sorted(routes, key=lambda route: int(route.groupdict().get("metric", "0"), 16))
    return [route["adapter"] for route in ordered]
