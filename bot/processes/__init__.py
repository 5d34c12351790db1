"""Work in other processes, so that drawing and thinking never keep a player waiting."""

from bot.processes.child import Job, JobUnfinished
from bot.processes.pool import CORES, ProcessPool
from bot.processes.thinkers import Thinkers

__all__ = ["CORES", "Job", "JobUnfinished", "ProcessPool", "Thinkers"]
