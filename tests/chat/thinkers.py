"""Standing between the bot and its thinkers, to watch them, hold them up or answer for them."""

from bot.processes import JobUnfinished


class Spy:
    def __init__(self, club, monkeypatch):
        self.club, self._run = club, club.bot.tables.thinkers.run
        self.jobs = []
        self.busy = False
        self.replies = []  # given in place of the next answers. A function is handed the job
        self.meanwhile = {}  # by the number of a job, what is awaited while it is thought about
        monkeypatch.setattr(club.bot.tables.thinkers, "run", self._instead)

    @property
    def asked(self):
        return [job.func.__name__ for job in self.jobs]

    def edit(self, number, change):
        """Change the table during a job. It would hang if the channel's lock were held."""

        async def meanwhile():
            async with self.club.bot.tables.edit(self.club.channel.id) as table:
                change(table)

        self.meanwhile[number] = meanwhile

    async def _instead(self, job, **limits):
        self.jobs.append(job)
        if meanwhile := self.meanwhile.get(len(self.jobs)):
            await meanwhile()
        if self.busy:
            raise JobUnfinished("The workers are busy.")
        if self.replies:
            return reply(job) if callable(reply := self.replies.pop(0)) else reply
        return await self._run(job, **limits)
