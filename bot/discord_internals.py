"""Every use of a name that discord.py does not promise to keep.

pyproject.toml admits only the releases on which these are known to work. Check this file before admitting another.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from copy import copy
from typing import Any, cast

import discord
from discord.http import HTTPClient, Route, handle_message_parameters
from discord.webhook.async_ import async_context

from bot.direct_session import DirectSession

Json = dict[str, Any]
#: Is given a route such as "POST /channels/{channel_id}/messages", and the request, which it must await.
Wrapper = Callable[[str, Awaitable[Any]], Awaitable[Any]]

_EPHEMERAL = discord.MessageFlags(ephemeral=True).value
_PRIVATE_ID = "private_message_id"
# The event loop keeps only weak references to tasks.
_abandoned: set[asyncio.Task[None]] = set()


def wrap_requests(client: discord.Client, wrapper: Wrapper, on_reply: Callable[[], None]) -> None:
    """Pass every request through `wrapper`, and make it safe to cancel. Calling this again replaces the wrapper.

    discord.py has two ways out: one for the bot's token, and one for interactions' tokens that all clients share.
    `on_reply` is called as each request of the first kind ends.
    """
    http, adapter = client.http, async_context.get()

    async def with_bot_token(route: Route, *, direct: bool = False, **options: Any) -> Any:
        sender = _with_direct_session(http) if direct else http
        try:
            return await wrapper(f"{route.method} {route.path}", _request_safely(sender, route, options))
        finally:
            on_reply()

    async def with_interaction_token(route: Route, *arguments: Any, **options: Any) -> Any:
        request = type(adapter).request(adapter, route, *arguments, **options)
        return await wrapper(f"{route.method} {route.path}", request)

    http.request = with_bot_token  # type: ignore[method-assign]
    adapter.request = with_interaction_token  # type: ignore[method-assign]


def _with_direct_session(http: Any) -> Any:
    """For one request. The copy shares the client's rate limits."""
    twin = copy(http)
    twin._HTTPClient__session = DirectSession(http._HTTPClient__session)
    return twin


async def _request_safely(http: HTTPClient, route: Route, options: Json) -> Any:
    """On a global 429, a request shuts a gate, sleeps, and opens it. Cancelled in its sleep, it never opens it.

    So the request is a task of its own, which its caller may leave at any time.
    """
    await _global_limit_over(http)
    request = asyncio.create_task(type(http).request(http, route, **options))
    try:
        return await asyncio.shield(request)
    except asyncio.CancelledError:
        cleanup = asyncio.create_task(_cancel_when_safe(http, request))
        _abandoned.add(cleanup)
        cleanup.add_done_callback(_abandoned.discard)
        raise


async def _cancel_when_safe(http: HTTPClient, request: asyncio.Task[Any]) -> None:
    await _global_limit_over(http)
    request.cancel()
    await asyncio.gather(request, return_exceptions=True)


async def _global_limit_over(http: HTTPClient) -> None:
    # There is no gate before a real login.
    while (gate := http._global_over) and not gate.is_set():
        await gate.wait()


def field_errors(error: discord.HTTPException) -> Json:
    """The `errors` of a refusal's body. The public `text` mixes them with sentences that may quote a value."""
    return getattr(error, "_errors", None) or {}


def ignore_message_edits(client: discord.Client) -> None:
    """Every table edit comes back as an event, from which discord.py would build a message for no listener."""
    client._connection.parsers["MESSAGE_UPDATE"] = lambda _: None


def skip_clicked_messages(client: discord.Client) -> None:
    """A click brings its whole message, which is the dearest part to parse. Read `private_message_id` instead."""
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def parse_without_message(event: Json) -> None:
        message = event.get("message")
        if message and "data" in event:
            private_id = int(message["id"]) if message.get("flags", 0) & _EPHEMERAL else None
            event = {key: value for key, value in event.items() if key != "message"}
            event["data"] = event["data"] | {_PRIVATE_ID: private_id}
        parse(event)

    parsers["INTERACTION_CREATE"] = parse_without_message


def private_message_id(interaction: discord.Interaction) -> int | None:
    """The id of the clicked message, if that is a private one."""
    data: Any = interaction.data or {}
    return cast(int | None, data.get(_PRIVATE_ID))


def let_go_of(interaction: discord.Interaction) -> None:
    """It and its response refer to each other, so only a collection would free them. It is not to be answered again."""
    with suppress(AttributeError):
        del interaction._cs_response  # type: ignore[attr-defined]


async def update_clicked_message(interaction: discord.Interaction, payload: Json) -> None:
    """As `InteractionResponse.edit_message`, which asks for the message back and parses it."""
    kind = discord.InteractionResponseType.message_update
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
    await _request_unread(route, interaction._session, {"type": kind.value, "data": payload})
    interaction.response._response_type = kind


class BuiltLayout(discord.ui.LayoutView):
    """Components that are already JSON. It is stopped, so discord.py keeps nothing and one listener gets the clicks."""

    def __init__(self, components: list[Json]) -> None:
        super().__init__(timeout=None)
        self._built = components
        self.stop()

    def to_components(self) -> list[Json]:
        return self._built

    def has_components_v2(self) -> bool:
        return True


async def edit_message(client: discord.Client, channel_id: int, message_id: int, **changes: Any) -> None:
    """As `PartialMessage.edit`, without parsing a reply that nobody reads. It needs `wrap_requests`."""
    route = Route("PATCH", "/channels/{channel_id}/messages/{message_id}", channel_id=channel_id, message_id=message_id)
    with handle_message_parameters(**changes) as parameters:
        body: Json = {"form": parameters.multipart} if parameters.files else {"json": parameters.payload}
        await client.http.request(route, direct=True, files=parameters.files, **body)
    for file in parameters.files or ():
        del file.fp.close  # discord.py leaves the file holding its own method, which only a collection would free


async def request_webhook_message(
    webhook: discord.Webhook, method: str, message_id: int | None, payload: Json | None = None
) -> None:
    """Edit or delete an interaction's follow-up or, with no id, its answer.

    The public methods would parse each reply, three times a move. This layer still does the rate limits and retries.
    """
    path = "/webhooks/{webhook_id}/{webhook_token}/messages/" + ("{message_id}" if message_id else "@original")
    route = Route(method, path, webhook_id=webhook.id, webhook_token=webhook.token, message_id=message_id)
    await _request_unread(route, webhook.session, payload)


def _request_unread(route: Route, session: Any, payload: Json | None) -> Awaitable[object]:
    """A deletion has no body, which the direct session needs."""
    return async_context.get().request(
        route, cast(Any, DirectSession(session)) if payload else session, payload=payload
    )


async def fetch_thread_member(client: discord.Client, thread_id: int, user_id: int) -> None:
    """As `Thread.fetch_member`, for a thread that is not in the cache. Raises `NotFound` for anyone else."""
    await client.http.get_thread_member(thread_id, user_id)


def chosen_users(interaction: discord.Interaction) -> list[discord.Member | discord.User]:
    """Whom a user select was given, with their roles. discord.py builds these only for a live view."""
    data: Any = interaction.data
    resolved = discord.app_commands.Namespace._get_resolved_items(interaction, data.get("resolved", {}))
    return [each for each in resolved.values() if isinstance(each, discord.Member | discord.User)]


async def fetch_commands(client: discord.Client) -> list[Json]:
    """As JSON, since the public classes lose fields and do not know every type of command.

    Discord leaves the translations out unless it is asked for them, which discord.py cannot do.
    """
    route = Route("GET", "/applications/{application_id}/commands", application_id=client.application_id)
    return [dict(command) for command in await client.http.request(route, params={"with_localizations": "true"})]


async def overwrite_commands(client: discord.Client, commands: list[Json]) -> None:
    """As `CommandTree.sync`, which cannot send a command that is not in the tree."""
    assert client.application_id
    await client.http.bulk_upsert_global_commands(client.application_id, commands)
