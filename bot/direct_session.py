"""A shorter way through aiohttp, for the requests that every move makes and whose replies nobody reads.

The session's own pool, and aiohttp's own writer and parser, do the work. Left out is what `ClientSession` adds to each
request: a second task, a parsed URL, a time limit, proxies, redirects, cookies, and every trace hook but
`on_request_end`. docs/performance.md has the gain.

aiohttp does not promise to keep these layers, so pyproject.toml admits only the releases on which they are tested.
"""

import asyncio
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple, Self, cast

from aiohttp import ClientError, ClientRequest, ClientSession, FormData, TraceRequestEndParams
from aiohttp.client_proto import ResponseHandler
from aiohttp.http import HttpProcessingError, StreamWriter
from yarl import URL


class Reply(NamedTuple):
    """As much of a `ClientResponse` as discord.py uses."""

    status: int
    reason: str
    headers: Mapping[str, str]
    body: bytes

    async def text(self, encoding: str) -> str:
        # Only a refusal is read. A success brings back the whole message, which discord.py would parse.
        return "null" if self.status < 300 else self.body.decode(encoding)


class DirectSession:
    """Stands in for discord.py's session for one request. discord.py still does the rate limits and retries."""

    def __init__(self, session: ClientSession) -> None:
        self._session = session

    def request(self, method: str, url: str, *, data: str | FormData, headers: dict[str, str], **others: None) -> Self:
        assert not any(others.values()), "a proxy or a query needs a real session"
        self._request = method, url, data, headers
        return self

    async def __aenter__(self) -> Reply:
        method, url, data, given = self._request
        scheme, _, host, path = url.split("/", 3)
        usual = _usual_request(f"{scheme}//{host}", self._session)
        headers = usual.headers.copy()
        headers.update(given)
        if isinstance(data, str):
            body = data.encode()
        else:
            form = data()
            body, headers["Content-Type"] = await form.as_bytes(), form.content_type
        headers["Content-Length"] = str(len(body))
        reply = await self._exchange(usual, f"{method} /{path} HTTP/1.1", headers, body)
        for trace in self._session.trace_configs:
            ended = TraceRequestEndParams(method, URL(url), headers, cast(Any, reply))
            await trace.on_request_end.send(self._session, trace.trace_config_ctx(), ended)
        return reply

    async def __aexit__(self, *_error: object) -> None:
        pass

    async def _exchange(self, usual: ClientRequest, first_line: str, headers: Any, body: bytes) -> Reply:
        if not (pool := self._session.connector):
            raise ClientError("the session is closed")
        connection = await pool.connect(usual, [], self._session.timeout)
        try:
            protocol = cast(ResponseHandler, connection.protocol)
            protocol.set_response_params(read_until_eof=True)
            writer = StreamWriter(protocol, usual.loop)
            await writer.write_headers(first_line, headers)
            await writer.write_eof(body)
            head, content = await protocol.read()
            while head.code < 200:
                head, content = await protocol.read()
            reply = Reply(head.code, head.reason, head.headers, await content.read())
            connection.release()
        except HttpProcessingError as error:
            raise ClientError("the reply is not HTTP") from error
        finally:
            connection.close()  # unless it was released: a late reply must not reach the next request
        return reply


@lru_cache(maxsize=1)
def _usual_request(origin: str, session: ClientSession) -> ClientRequest:
    """It tells the pool which connection is wanted, and has the headers that every request carries."""
    return ClientRequest("GET", URL(origin), loop=asyncio.get_running_loop(), session=session)
