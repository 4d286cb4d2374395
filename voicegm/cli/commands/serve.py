"""`voicegm serve`, and the running of the pages, which `party` shares."""

import asyncio
import signal
import socket
from argparse import Namespace
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing, suppress
from typing import Any

from starlette.routing import Route

from voicegm.cli.common import report, settings, warn
from voicegm.config import Config
from voicegm.errors import VoicegmError
from voicegm.server.local_devices import LocalDevices
from voicegm.server.tables import Tables
from voicegm.session import equipment
from voicegm.session.evening import check_own_words
from voicegm.smart_speakers.access import Access
from voicegm.smart_speakers.home_assistant import service
from voicegm.smart_speakers.home_assistant.warm_up import warm_up
from voicegm.system import desktop, network
from voicegm.web import server
from voicegm.words.memory import Memory

_PORT = 8765
_RETRY = 1.0  # seconds
STOP = "Ctrl-C saves and stops."

# Runs beside the pages until it is cancelled. It is given the fields of the first line to report.
Front = Callable[[Tables, dict[str, Any]], Awaitable[None]]


def serve(args: Namespace) -> None:
    config, access = settings(args), Access(args.allow)
    if args.wyoming is None and (args.allow or args.wyoming_host != "127.0.0.1"):
        raise VoicegmError("--allow and --wyoming-host go with --wyoming PORT")
    with ExitStack() as stack:
        pages, wyoming = stack.enter_context(listen(args)), None
        if args.wyoming is not None:
            options = "--wyoming or --wyoming-host"
            wyoming = stack.enter_context(network.listen(args.wyoming_host, args.wyoming, options))

        async def front(hall: Tables, fields: dict[str, Any]) -> None:
            text = f"Open {fields['url']} on the table's screen."
            async with AsyncExitStack() as running:
                if wyoming:
                    await running.enter_async_context(service.serving(hall, wyoming, access, warn))
                    bound, port = wyoming.getsockname()[:2]
                    host = network.reachable(bound)
                    fields |= {"wyoming_host": host, "wyoming_port": port}
                    text += f" Home Assistant's Wyoming host is {host}, and its port is {port}."
                report(args, fields, f"{text} {STOP}")
                if not (args.no_browser or args.json or wyoming):
                    desktop.open_pages(*pages.getsockname()[:2])
                await asyncio.gather(hall.run(), *([warm_up(hall)] if wyoming else []))

        run(args, config, pages, front)


def listen(args: Namespace) -> socket.socket:
    return network.listen(args.host, _PORT if args.port is None else args.port, "--port")


@asynccontextmanager
async def _never_waiting(memory: Memory) -> AsyncIterator[None]:
    """Keep trying to save the memory, since to wait for its lock would stop every table."""

    async def keep_saving() -> None:
        while True:
            await asyncio.sleep(_RETRY)
            with suppress(VoicegmError):  # a damaged file is reported by the next change
                memory.save()

    memory.waits = False
    saving = asyncio.create_task(keep_saving())
    try:
        yield
    finally:
        saving.cancel()
        memory.waits = True
        memory.save()


def run(
    args: Namespace,
    config: Config,
    plain: socket.socket,
    front: Front,
    routes: Sequence[Route] = (),
) -> None:
    """Run the pages and one other front on the same tables, until it is interrupted."""
    judges = equipment.judges(config.lang)
    check_own_words(judges, config)

    async def main() -> None:
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(_never_waiting(judges.memory))
            hall = stack.enter_context(closing(Tables(judges, config, warn)))
            computer = stack.enter_context(closing(LocalDevices(hall.workers, mute=args.mute)))
            secure_port = await stack.enter_async_context(
                server.serving(
                    hall, computer, plain, args.host, warn, https=not args.no_https, routes=routes
                )
            )
            url = f"http://{hall.address}"
            await front(hall, {"event": "serving", "url": url, "https_port": secure_port})

    with asyncio.Runner() as runner:
        task = runner.get_loop().create_task(main())
        with suppress(NotImplementedError):  # on Windows, the runner's own Ctrl-C does this
            runner.get_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        try:
            runner.run(asyncio.wait_for(task, None))
        except asyncio.CancelledError as error:
            raise KeyboardInterrupt from error
