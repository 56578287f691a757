"""Telling a network drive from a local one."""

import os
import re
import sys
from pathlib import Path

LINUX_MOUNTS = Path("/proc/self/mounts")
_NETWORK_TYPES = {
    *("nfs", "nfs4", "cifs", "smb3", "smbfs", "afs", "ceph", "lustre", "gfs2", "ocfs2", "ncpfs"),
    *("9p", "vboxsf", "virtiofs", "fuse.vmhgfs-fuse"),  # a virtual machine's view of its host's folders
    *("fuse.sshfs", "fuse.glusterfs", "fuse.ceph-fuse", "fuse.rclone", "fuse.gvfsd-fuse"),
}


def is_on_network(path: Path) -> bool:
    """Whether the path is on a network drive. The answer is False where the system does not say."""
    try:
        real = path.resolve()
        if sys.platform == "win32":
            # Resolving turns a mapped drive's letter into \\server\share.
            return real.drive.startswith("\\\\") and not real.drive.endswith(":")
        mounts = _macos_mounts() if sys.platform == "darwin" else _linux_mounts()
    except OSError:
        return False
    return next((mounts[place] for place in map(str, (real, *real.parents)) if place in mounts), False)


def _linux_mounts() -> dict[str, bool]:
    """Whether each mount point is a network drive. A later mount hides an earlier one."""
    mounts = {}
    for line in LINUX_MOUNTS.read_bytes().splitlines():
        _, escaped, kind, *_ = line.split(b" ")
        place = re.sub(rb"\\([0-3][0-7]{2})", lambda octal: bytes([int(octal[1], 8)]), escaped)
        mounts[os.fsdecode(place)] = os.fsdecode(kind) in _NETWORK_TYPES
    return mounts


def _macos_mounts() -> dict[str, bool]:
    import subprocess

    listing = os.fsdecode(subprocess.run(["/sbin/mount"], capture_output=True).stdout)
    found = re.findall(r"^.+? on (/.*) \((.*)\)$", listing, re.MULTILINE)
    return {place: "local" not in flags.split(", ") for place, flags in found}
