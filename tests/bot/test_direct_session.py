"""The direct way through aiohttp, against servers of the test's own that answer in raw bytes."""

import asyncio
import gzip
import re
import ssl
from contextlib import asynccontextmanager
from io import BytesIO

import aiohttp
import pytest
import trustme

from bot.delivery.errors import FAILURES
from bot.direct_session import DirectSession

JSON = {"Content-Type": "application/json"}
REFUSAL = '{"message": "Déjà vu"}'.encode()
PACKED = gzip.compress(REFUSAL)
NO_CONTENT = b"HTTP/1.1 204 No Content\r\n\r\n"
HANG_UP = object()
RANDOM_BOUNDARY = re.compile(rb"[0-9a-f]{32}")


def refusal(body=REFUSAL, headers=b""):
    return b"HTTP/1.1 404 Not Found\r\n%sContent-Length: %d\r\n\r\n%s" % (headers, len(body), body)


class Server:
    """Each request gets the next of `replies`: pieces that are bytes to send, an event to wait for, or `HANG_UP`."""

    def __init__(self, replies):
        self.replies, self.requests, self.connections, self.asked = iter(replies), [], [], asyncio.Event()

    async def serve(self, reader, writer):
        self.connections.append(writer)
        while line := await reader.readline():
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))
            head, body = (RANDOM_BOUNDARY.sub(b"boundary", each) for each in (head, body))
            self.requests.append((line, sorted(head.splitlines()), body))
            self.asked.set()
            for piece in next(self.replies):
                if piece is HANG_UP:
                    writer.close()
                elif isinstance(piece, asyncio.Event):
                    await piece.wait()
                else:
                    writer.write(piece)
                    await asyncio.sleep(0.002)


@asynccontextmanager
async def serving(*replies, tls=None):
    server = Server(replies)
    async with await asyncio.start_server(server.serve, "127.0.0.1", 0, ssl=tls) as listener:
        server.url = f"{'https' if tls else 'http'}://127.0.0.1:{listener.sockets[0].getsockname()[1]}/a/b/@original"
        try:
            yield server
        finally:
            for connection in server.connections:
                connection.close()


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as opened:
        yield opened


async def send(session, server, data='{"card": "8♥"}', headers=JSON):
    async with session.request("PATCH", server.url, data=data, headers=headers) as reply:
        return reply.status, await reply.text(encoding="utf-8")


def picture_form():
    form = aiohttp.FormData(quote_fields=False)
    form.add_field("payload_json", '{"card": "8♥"}')
    form.add_field("files[0]", BytesIO(bytes(range(256)) * 400), filename="table.png", content_type="image/png")
    return {"data": form, "headers": {"User-Agent": "DiscordBot", "Authorization": "Bot token"}}


@pytest.mark.parametrize("request_of", [dict, picture_form], ids=["json", "form"])
async def test_it_sends_what_the_session_would_on_the_same_connection(session, request_of):
    async with serving(*[[NO_CONTENT]] * 3) as server:
        for sender in (session, DirectSession(session), session):
            assert (await send(sender, server, **request_of()))[0] == 204

    assert server.requests == [server.requests[0]] * 3
    assert len(server.connections) == 1


@pytest.mark.parametrize(
    "pieces",
    [
        [refusal()[:20], refusal()[20:-4], refusal()[-4:]],
        [refusal(PACKED, b"Content-Encoding: gzip\r\n")],
        [
            b"HTTP/1.1 404 Gone\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n" % (len(REFUSAL), REFUSAL),
            b"0\r\n\r\n",
        ],
        [b"HTTP/1.1 103 Early Hints\r\n\r\n", refusal()],
        [b"HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n" + REFUSAL, HANG_UP],
    ],
    ids=["in pieces", "compressed", "chunked", "after an early hint", "ended by hanging up"],
)
async def test_a_refusal_is_read_whole_however_it_comes(session, pieces):
    async with serving(pieces, [NO_CONTENT]) as server:
        assert await send(DirectSession(session), server) == (404, REFUSAL.decode())
        assert (await send(DirectSession(session), server))[0] == 204


@pytest.mark.parametrize(
    "pieces", [[HANG_UP], [refusal()[:-4], HANG_UP], [b"Hello there\r\n\r\n"]], ids=["none", "cut off", "not HTTP"]
)
async def test_a_broken_reply_is_a_failure_that_the_bot_knows_and_spoils_no_other(session, pieces):
    async with serving(pieces, [NO_CONTENT]) as server:
        with pytest.raises(FAILURES):
            await send(DirectSession(session), server)
        assert (await send(DirectSession(session), server))[0] == 204


async def test_the_late_reply_to_a_cancelled_request_reaches_no_other(session):
    late = asyncio.Event()
    async with serving([late, refusal()], [late, NO_CONTENT]) as server:
        given_up = asyncio.create_task(send(DirectSession(session), server))
        await server.asked.wait()
        given_up.cancel()
        await asyncio.wait([given_up])
        asyncio.get_running_loop().call_later(0.02, late.set)

        assert (await send(DirectSession(session), server))[0] == 204


async def test_a_closed_session_sends_nothing(session):
    await session.close()
    async with serving() as server:
        with pytest.raises(FAILURES):
            await send(DirectSession(session), server)
    assert not server.connections


async def test_it_speaks_tls_and_only_to_a_server_that_it_trusts(session):
    authority, shown = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(shown)
    authority.configure_trust(trusted := ssl.create_default_context())

    async with serving([NO_CONTENT], tls=shown) as server:
        with pytest.raises(aiohttp.ClientConnectorCertificateError):
            await send(DirectSession(session), server)
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trusted)) as trusting:
            assert (await send(DirectSession(trusting), server))[0] == 204
