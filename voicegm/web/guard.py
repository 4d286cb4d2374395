"""What every request must pass, and what every response carries."""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from voicegm.web.limits import Limits

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_HOME_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa")  # none can be bought


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits, host: str) -> None:
        self._app, self._limits = app, limits
        machine = socket.gethostname().lower().partition(".")[0]
        self._names = {"localhost", host.lower(), *(machine + domain for domain in _HOME_DOMAINS)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self._app
        if refusal := self._refusal(scope):
            app = JSONResponse({"error": refusal[1]}, refusal[0], {"Connection": "close"})
        await app(scope, receive, with_headers)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not self._limits.requests.take((scope.get("client") or ("",))[0]):
            return 429, "too_fast"
        if not self._is_ours(host):
            return 421, "wrong_host"
        if headers.get("origin") not in (None, f"{scope['scheme']}://{host}"):
            return 403, "wrong_origin"
        elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        return (403, "wrong_origin") if elsewhere and scope["path"].startswith("/api/") else None

    def _is_ours(self, host: str) -> bool:
        """Another site can point a name of its own at us, but cannot own an address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False
