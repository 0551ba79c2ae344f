"""The ports of `freecell.online` on asyncio, with other libraries than the browser uses."""

import asyncio
import base64
import json
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

import nostr_sdk
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from freecell.online.events import Event
from freecell.online.pool import Pool
from freecell.online.ports import Listener
from freecell.timer import Cancel

_NONCE_BYTES = 12


def connected_pool(urls: Sequence[str]) -> Pool:
    pool = Pool(urls, NativeDevice(), NativeNetwork(), NativeCrypto())
    pool.connect()
    return pool


async def until(is_true: Callable[[], object], seconds: float = 60) -> None:
    async with asyncio.timeout(seconds):
        while not is_true():
            await asyncio.sleep(0.01)


class NativeDevice:
    def now(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    def random_below(self, limit: int) -> int:
        return secrets.randbelow(limit)

    def later(self, seconds: float, work: Callable[[], None]) -> Cancel:
        return asyncio.get_running_loop().call_later(seconds, work).cancel


class NativeSocket:
    def __init__(self, url: str, listener: Listener) -> None:
        self._unsent: asyncio.Queue[str] = asyncio.Queue()
        self._task = asyncio.create_task(self._run(url, listener))

    def send(self, text: str) -> None:
        self._unsent.put_nowait(text)

    def close(self) -> None:
        self._task.cancel()

    async def _run(self, url: str, listener: Listener) -> None:
        async def write() -> None:
            with suppress(WebSocketException):
                while True:
                    await socket.send(await self._unsent.get())

        with suppress(OSError, WebSocketException):
            async with connect(url, proxy=None, close_timeout=1) as socket:
                writing = asyncio.create_task(write())
                try:
                    listener.opened()
                    async for text in socket:
                        if isinstance(text, str):
                            listener.heard(text)
                finally:
                    writing.cancel()
        listener.closed()


class NativeNetwork:
    def connect(self, url: str, listener: Listener) -> NativeSocket:
        return NativeSocket(url, listener)

    def clock_error(self) -> float:
        return 0


class NativeCrypto:
    def new_secret_key(self) -> str:
        return str(nostr_sdk.Keys.generate().secret_key().to_hex())

    def public_key(self, secret_key: str) -> str:
        return str(nostr_sdk.Keys.parse(secret_key).public_key().to_hex())

    def sign(self, event: Event, secret_key: str) -> str:
        return str(nostr_sdk.Keys.parse(secret_key).sign_schnorr(bytes.fromhex(event.id)))

    def verify(self, event: Event) -> bool:
        try:
            return bool(nostr_sdk.Event.from_json(json.dumps(event._asdict())).verify_signature())
        except nostr_sdk.NostrSdkError:
            return False

    def seal(self, text: str, secret: str, then: Callable[[str], None]) -> None:
        self.seal_bytes(text.encode(), secret, then)

    def unseal(self, sealed: str, secret: str, then: Callable[[str], None]) -> None:
        self.unseal_bytes(sealed, secret, lambda data: then(data.decode(errors="replace")))

    def seal_bytes(self, data: bytes, secret: str, then: Callable[[str], None]) -> None:
        nonce = secrets.token_bytes(_NONCE_BYTES)
        then(base64.b64encode(nonce + _cipher(secret).encrypt(nonce, data, None)).decode())

    def unseal_bytes(self, sealed: str, secret: str, then: Callable[[bytes], None]) -> None:
        opened = b""
        with suppress(ValueError, InvalidTag):
            data = base64.b64decode(sealed)
            opened = _cipher(secret).decrypt(data[:_NONCE_BYTES], data[_NONCE_BYTES:], None)
        then(opened)


def _cipher(secret: str) -> AESGCM:
    return AESGCM(HKDF(SHA256(), 32, salt=None, info=b"fc1:seal").derive(bytes.fromhex(secret)))
