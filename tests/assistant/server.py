"""A scripted Messages API on loopback. It answers 400 to what the real one is documented to reject.

def test_it(server):                  # `from tests.assistant.server import server`; sets a dummy key and the URL
    server.script(Say("text"), Say({"structured": "reply"}), Fail(529))
    ...
    assert "secret" not in server.sent
"""

import hashlib
import json
import threading
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpcore2
import pytest

KEY = "dummy-key-for-loopback"
_ALL_EFFORTS = ("low", "medium", "high", "xhigh", "max")
MODELS = dict.fromkeys(("claude-sonnet-5-6", "claude-opus-5-6", "claude-haiku-5-5"), (_ALL_EFFORTS, 128_000)) | {
    "claude-sonnet-4-6": (("low", "medium", "high", "max"), 64_000),
    "claude-opus-4-5-20251101": (("low", "medium", "high"), 64_000),
    "claude-haiku-4-5": ((), 64_000),
    "local-model": ((), 128_000),
}
"""Each with the efforts that it takes, and its most output tokens."""
_FIELDS = {"model", "max_tokens", "messages", "system", "stream", "tools", "tool_choice", "output_config", "thinking"}
_FIELDS |= {"cache_control", "metadata", "stop_sequences"}
_UNSUPPORTED = {"minimum", "maximum", "minLength", "maxLength", "maxItems", "oneOf"}
_ERRORS = {400: "invalid_request_error", 401: "authentication_error", 404: "not_found_error"}
_ERRORS |= {429: "rate_limit_error", 529: "overloaded_error"}


@dataclass
class Say:
    """A streamed reply that starts with a signed thinking block. A dict is sent as JSON."""

    text: str | dict = ""
    calls: list[tuple[str, dict]] = field(default_factory=list)
    stop: str = ""
    tokens: int = 0
    ending: str = "complete"
    """Or, after the text: `early` closes cleanly, `reset` breaks off, `overloaded` is an error event, `hang` waits."""
    without: tuple[str, ...] = ()
    """Kinds of event that the server leaves out."""


@dataclass
class Fail:
    status: int
    retry_after: str | None = "0"
    message: str = "scripted failure"
    error_code: str = ""
    headers: dict = field(default_factory=dict)


@dataclass
class Page:
    """What a Wi-Fi login page answers to anything."""

    html: str = "<html>Sign in</html>"


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.replies, self.requests, self.rejections = [], [], []
        self.otherwise = None
        """The reply once the script has run out."""
        self.hanging, self.closing = threading.Event(), threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def script(self, *replies):
        """Each is a `Say`, a `Fail`, a `Page`, or a function from the request's body to one."""
        self.replies += replies

    @property
    def sent(self):
        return json.dumps(self.requests, ensure_ascii=False)

    def data(self, index=-1):
        """The last data block of a request."""
        texts = [block.get("text", "") for message in self.requests[index]["messages"] for block in message["content"]]
        return json.loads([text for text in texts if text.startswith("<data>")][-1][6:-7])

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


# Each request would load them again.
_certificates = cache(httpcore2.default_ssl_context)


@pytest.fixture
def server(monkeypatch):
    import anthropic  # noqa: F401 - now, or its seconds would count against a test's patience

    running = Server()
    monkeypatch.setenv("ANTHROPIC_BASE_URL", running.url)
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setattr(httpcore2, "default_ssl_context", _certificates)
    yield running
    running.close()
    assert not running.rejections


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(body)
        self.close_connection = True
        if self.headers["authorization"] != f"Bearer {KEY}" and self.headers["x-api-key"] != KEY:
            return self._fail(Fail(401, None, "invalid key"))
        if self.path != "/v1/messages" or body.get("model") not in MODELS:
            return self._fail(Fail(404, None, "not found"))
        reply = self.server.replies.pop(0) if self.server.replies else self.server.otherwise
        if fault := next(faults(body), None if reply else "the script has no reply left"):
            self.server.rejections.append(fault)
            return self._fail(Fail(400, None, fault))
        reply = reply(body) if callable(reply) else reply
        if isinstance(reply, Page):
            return self._send(200, {"content-type": "text/html"}, reply.html)
        return self._fail(reply) if isinstance(reply, Fail) else self._stream(reply, body)

    def _fail(self, failure):
        error = {"type": _ERRORS.get(failure.status, "api_error"), "message": failure.message}
        error |= {"details": {"error_code": failure.error_code}} if failure.error_code else {}
        headers = {"content-type": "application/json", "retry-after": failure.retry_after} | failure.headers
        self._send(failure.status, headers, json.dumps({"type": "error", "error": error}))

    def _send(self, status, headers, text=None):
        self.send_response(status)
        length = {"transfer-encoding": "chunked"} if text is None else {"content-length": len(text.encode())}
        for name, value in (headers | length | {"connection": "close"}).items():
            if value is not None:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write((text or "").encode())

    def _stream(self, say, body):
        self._send(200, {"content-type": "text/event-stream"})
        for event in (event for event in _events(say, body) if event["type"] not in say.without):
            chunk = f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode()
            self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
        if say.ending == "hang":
            self.server.hanging.set()
            self.server.closing.wait()
        elif say.ending != "reset":
            self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *_):
        pass


def _events(say, body):
    usage = {"input_tokens": say.tokens or len(json.dumps(body)) // 4, "output_tokens": 1}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": body["model"], "content": []}
    yield {"type": "message_start", "message": message | {"stop_reason": None, "usage": usage}}
    text = say.text if isinstance(say.text, str) else json.dumps(say.text, ensure_ascii=False)
    signature = {"type": "signature_delta", "signature": _signature(body, len(body["messages"]))}
    blocks = [({"type": "thinking", "thinking": "", "signature": ""}, [signature])]
    if text:
        pieces = [{"type": "text_delta", "text": text[at : at + 24]} for at in range(0, len(text), 24)]
        blocks.append(({"type": "text", "text": ""}, pieces))
    for number, (name, arguments) in enumerate(say.calls):
        call = {"type": "tool_use", "id": f"toolu_{len(body['messages'])}_{number}", "name": name, "input": {}}
        blocks.append((call, [{"type": "input_json_delta", "partial_json": json.dumps(arguments)}]))
    for index, (block, deltas) in enumerate(blocks):
        yield {"type": "content_block_start", "index": index, "content_block": block}
        yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
        yield {"type": "content_block_stop", "index": index}
    if say.ending == "overloaded":
        yield {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}
    elif say.ending == "complete":
        stop = say.stop or ("tool_use" if say.calls else "end_turn")
        yield {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": 10}}
        yield {"type": "message_stop"}


def _signature(body, position):
    """A thinking block is bound to all that came before it."""
    prefix = [body.get("system"), body.get("tools"), body["messages"][:position]]
    return hashlib.sha256(json.dumps(prefix, sort_keys=True).encode()).hexdigest()


def faults(body):
    yield from (f"{name}: extra inputs are not permitted" for name in body.keys() - _FIELDS)
    efforts, most_tokens = MODELS[body["model"]]
    if not isinstance(body.get("max_tokens"), int) or not 0 < body["max_tokens"] <= most_tokens:
        yield "max_tokens: required, and at most the model's limit"
    if body.get("cache_control", {"type": "ephemeral"}) != {"type": "ephemeral"}:
        yield "cache_control: unknown"
    if body.get("thinking", {"type": "adaptive"})["type"] != "adaptive":
        yield "thinking: budgets and disabling are not supported"
    if body.get("tool_choice", {}).get("type") in ("any", "tool"):
        yield "tool_choice: forcing is not supported"
    config = body.get("output_config", {})
    if "effort" in config and config["effort"] not in efforts:
        yield "output_config.effort: not supported by this model"
    strict = [tool["input_schema"] for tool in body.get("tools", []) if tool.get("strict")]
    yield from _schema_faults([config.get("format", {}).get("schema"), *strict])
    messages = body.get("messages") or [{"role": ""}]
    if (messages[0]["role"], messages[-1]["role"]) != ("user", "user"):
        yield "messages: must start and end with the user; prefill is not supported"
        return
    open_calls = set()
    for position, message in enumerate(messages):
        blocks = message["content"]
        blocks = [{"type": "text", "text": blocks}] if isinstance(blocks, str) else blocks
        if not blocks or any(block["type"] == "text" and not block["text"].strip() for block in blocks):
            yield f"messages.{position}: content must not be empty"
        if any(block.keys() - {"type", "text", "citations", "cache_control"} for block in blocks if "text" in block):
            yield f"messages.{position}: extra inputs are not permitted"
        if open_calls != {block["tool_use_id"] for block in blocks if block["type"] == "tool_result"}:
            yield f"messages.{position}: each tool_use needs its tool_result in the next message"
        open_calls = {block["id"] for block in blocks if block["type"] == "tool_use"}
        if open_calls and (not body.get("tools") or blocks[0]["type"] != "thinking"):
            yield f"messages.{position}: a tool call needs `tools` and its thinking block"
        if any(block["signature"] != _signature(body, position) for block in blocks if block["type"] == "thinking"):
            yield f"messages.{position}: what came before this thinking block has changed"


def _schema_faults(node):
    if isinstance(node, dict):
        if node.get("type") == "object" and node.get("additionalProperties") is not False:
            yield "schema: additionalProperties must be false"
        yield from (f"schema: {word} is not supported" for word in node.keys() & _UNSUPPORTED)
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _schema_faults(child)
