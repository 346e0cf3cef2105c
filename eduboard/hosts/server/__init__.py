"""The app's server. Its pages run Voilà's scripts, each with a kernel of its own that only its visitor can reach."""

from eduboard.hosts.server.room import Door
from eduboard.hosts.server.running import serve

__all__ = ["Door", "serve"]
