"""A real `cardnight` process, logged in to the loopback Discord."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]


class BotProcess:
    """Runs `cardnight ARGUMENTS` in `folder`, where its log is kept and, unless `database_url` is given, its database.

    `settings` are named as in `Settings`. Leaving the block kills the process and its workers.
    """

    def __init__(self, discord, folder, *arguments, module="tests.loopback.launch", environment=None, **settings):
        self.database_url = settings.setdefault("database_url", f"sqlite:///{folder / 'cardnight.db'}")
        self._command = [sys.executable, "-m", module, *map(str, arguments)]
        self._folder = folder
        self._environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("CARDNIGHT_")},
            **{f"CARDNIGHT_{name.upper()}": str(value) for name, value in settings.items()},
            **discord.environment,
            "PYTHONPATH": str(ROOT),
            **(environment or {}),
        }
        self._log = folder / f"process-{id(self)}.log"
        self._process = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def log(self):
        """Everything written to either stream, over all restarts."""
        return self._log.read_text(errors="replace")

    async def start(self):
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *self._command, cwd=self._folder, env=self._environment, stdout=log, stderr=log, start_new_session=True
            )

    async def exit_code(self, seconds=60):
        return await asyncio.wait_for(self._process.wait(), seconds)

    async def terminate(self, seconds=60):
        self._process.terminate()
        return await self.exit_code(seconds)

    async def kill(self):
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
            await self._process.wait()
