"""`voicegm serve` and `voicegm party`."""

import asyncio
import signal
from argparse import Namespace
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, closing, suppress

from voicegm import network
from voicegm.cli.common import report, settings, warn
from voicegm.table import equipment
from voicegm.table.evening import check_own_words
from voicegm.table.hall.computer import Computer
from voicegm.table.hall.hall import Hall
from voicegm.web import server

_PORT = 8765

Front = Callable[[Hall], AbstractAsyncContextManager[object]]


def serve(args: Namespace) -> None:
    _run(args, [])


def _run(args: Namespace, fronts: list[Front]) -> None:
    """Runs the pages and these other fronts on the same tables, until it is interrupted."""
    config = settings(args)
    with network.listen(args.host, _PORT if args.port is None else args.port, "--port") as plain:
        judges = equipment.judges(config.lang)
        check_own_words(judges, config)

        async def main() -> None:
            async with AsyncExitStack() as stack:
                hall = stack.enter_context(closing(Hall(judges, config, warn)))
                computer = stack.enter_context(closing(Computer(config, warn, mute=args.mute)))
                secure_port = await stack.enter_async_context(
                    server.serving(hall, computer, plain, args.host, warn, https=not args.no_https)
                )
                for front in fronts:
                    await stack.enter_async_context(front(hall))
                url = f"http://{hall.address}"
                fields = {"event": "serving", "url": url, "https_port": secure_port}
                report(args, fields, f"Open {url} on the table's screen. Ctrl-C saves and stops.")
                await hall.run()

        with asyncio.Runner() as runner:
            task = runner.get_loop().create_task(main())
            with suppress(NotImplementedError):  # on Windows, the runner's own Ctrl-C does this
                runner.get_loop().add_signal_handler(signal.SIGTERM, task.cancel)
            try:
                runner.run(asyncio.wait_for(task, None))
            except asyncio.CancelledError as error:
                raise KeyboardInterrupt from error
