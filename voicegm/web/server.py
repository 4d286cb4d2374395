"""The pages on uvicorn, over HTTP and HTTPS at once."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager

import uvicorn
from starlette.routing import Route

from voicegm.errors import VoicegmError
from voicegm.server.local_devices import LocalDevices
from voicegm.server.tables import Tables
from voicegm.system import network
from voicegm.web import app, certificate

_MOST_CONNECTIONS = 900


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C is the command's to handle, since it runs more than this server."""
        yield


@asynccontextmanager
async def serving(
    hall: Tables,
    computer: LocalDevices,
    plain: socket.socket,
    host: str,
    warn: Callable[[str], None],
    *,
    https: bool,
    routes: Sequence[Route] = (),
) -> AsyncIterator[int | None]:
    """Serve the pages, and give the port of HTTPS, which is the next one if that is free."""
    port = plain.getsockname()[1]
    hall.address = f"{network.in_url(network.reachable(host))}:{port}"
    listeners: dict[socket.socket, str | None] = {plain: None}
    secure_port = None
    try:
        if https:
            pem, secure = str(certificate.key_and_certificate()), _next_to(host, port)
            listeners[secure], secure_port = pem, secure.getsockname()[1]
    except VoicegmError as error:
        warn(f"{error}. Phones can type, but cannot use their microphone.")
    pages = app.make(hall, computer, host, secure_port)
    pages.routes.extend(routes)  # another front's
    servers = [
        _Server(
            uvicorn.Config(
                pages,
                ssl_certfile=pem,
                log_config=None,
                log_level="error",
                access_log=False,  # a picture's address would name an opaque card
                lifespan="off",
                ws="none",
                proxy_headers=False,  # or a guest could name any address, and escape the limits
                server_header=False,
                limit_concurrency=_MOST_CONNECTIONS,
                timeout_keep_alive=30,
                timeout_graceful_shutdown=2,
            )
        )
        for pem in listeners.values()
    ]
    running = [asyncio.create_task(s.serve([on])) for s, on in zip(servers, listeners, strict=True)]
    try:
        yield secure_port
    finally:
        for stream in list(pages.state.streams):
            stream.end()
        for server in servers:
            server.should_exit = True
        await asyncio.gather(*running, return_exceptions=True)


def _next_to(host: str, port: int) -> socket.socket:
    try:
        return network.listen(host, (port + 1) % 65536, "--port")
    except VoicegmError:
        return network.listen(host, 0, "--port")
