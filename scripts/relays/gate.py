"""Stands in front of a relay on loopback, and gives it faults. As a program, it cannot count."""

import argparse
import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus

from websockets.asyncio.client import connect
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response


class Gate:
    """Events of the kinds in `answers` go no further: they get that refusal, or a yes for ""."""

    def __init__(
        self,
        behind: str,
        answers: Mapping[int, str] | None = None,
        *,
        counts: bool = True,
        port: int = 0,
    ) -> None:
        self.is_shut = False  # to new connections
        self.cap: int | None = None  # on the events in one answer
        self.notices: dict[str, str] = {}  # by verb: all that such a message gets
        self._behind, self._answers, self._counts, self._port = behind, answers or {}, counts, port

    async def __aenter__(self) -> "Gate":
        self._server = await serve(
            self._attend, "127.0.0.1", self._port, process_request=self._admit, close_timeout=0.1
        )
        self.url = f"ws://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_error: object) -> None:
        self._server.close()
        await self._server.wait_closed()

    def _admit(self, player: ServerConnection, _request: Request) -> Response | None:
        return player.respond(HTTPStatus.SERVICE_UNAVAILABLE, "") if self.is_shut else None

    async def _attend(self, player: ServerConnection) -> None:
        async with connect(self._behind, proxy=None, close_timeout=0.1) as relay:

            async def answer() -> None:
                with suppress(ConnectionClosed):
                    async for text in relay:
                        await player.send(text)

            answering = asyncio.create_task(answer())
            with suppress(ConnectionClosed):
                async for text in player:
                    verb, subject, *filters = json.loads(text)
                    if verb in self.notices:
                        await player.send(json.dumps(["NOTICE", self.notices[verb]]))
                    elif verb == "REQ" and self.cap:
                        limit = min(filters[0].get("limit", self.cap), self.cap)
                        await relay.send(json.dumps([verb, subject, filters[0] | {"limit": limit}]))
                    elif verb == "EVENT" and subject["kind"] in self._answers:
                        refusal = self._answers[subject["kind"]]
                        await player.send(json.dumps(["OK", subject["id"], not refusal, refusal]))
                    elif verb != "COUNT" or self._counts:
                        await relay.send(text)
            answering.cancel()


async def stand_before(url: str, port: int) -> None:
    async with Gate(url, counts=False, port=port):
        await asyncio.Event().wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the relay to stand in front of")
    parser.add_argument("port", type=int)
    arguments = parser.parse_args()
    asyncio.run(stand_before(arguments.url, arguments.port))


if __name__ == "__main__":
    main()
